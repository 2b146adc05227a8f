#pragma once

#include "furiko/formats/bytes.h"
#include "furiko/model/motion.h"
#include "furiko/model/part_sets.h"

namespace furiko {

inline constexpr std::uintmax_t motion3SizeLimit = 256 * megabyte;
inline constexpr int motion3ValueLimit = 24'000'000;

class JsonNode;

/// A fade time in seconds. One that is negative counts as absent.
std::optional<float> readFade(const JsonNode &node, std::string_view key);

/// Returns the two keys that hold the value of a lone point for a whole motion. Runtimes need a segment.
std::vector<CurveKey> heldKeys(float value, float duration);

// Each reads its file however it was saved, and throws Error. `file` is for messages, and gives the name.

/// A curve of an unknown Target is passed over. The others are put in the order of their targets. A
/// curve that is a lone point gets heldKeys().
Motion readMotion3(std::string_view bytes, const std::filesystem::path &file);
Expression readExp3(std::string_view bytes, const std::filesystem::path &file);
PartSets readPose3(std::string_view bytes, const std::filesystem::path &file);

/// Cubism Editor's layout, with true counts and nothing that the official parser rejects.
std::string writeMotion3(const Motion &motion);
std::string writeExp3(const Expression &expression);
std::string writePose3(const PartSets &sets);

} // namespace furiko
