#pragma once

#include "furiko/formats/bytes.h"
#include "furiko/model/motion.h"
#include "furiko/model/part_sets.h"

namespace furiko {

inline constexpr std::uintmax_t motion3SizeLimit = 256 * megabyte;
inline constexpr int motion3ValueLimit = 24'000'000;

class JsonNode;

/// Reads a fade time in seconds. A negative time counts as absent.
std::optional<float> readFade(const JsonNode &node, std::string_view key);

/// Returns the two keys that hold the value of a lone point for a whole motion. Runtimes need a segment.
std::vector<CurveKey> heldKeys(float value, float duration);

// Each reader accepts a file however it was saved, and throws Error. `file` is for messages and the name.

/// Reads a motion. Curves of an unknown Target are skipped, and the others are put in the order of their
/// targets. A curve that is a lone point gets heldKeys().
Motion readMotion3(std::string_view bytes, const std::filesystem::path &file);
Expression readExp3(std::string_view bytes, const std::filesystem::path &file);
PartSets readPose3(std::string_view bytes, const std::filesystem::path &file);

/// Writes Cubism Editor's layout, with true counts and nothing that the official parser rejects.
std::string writeMotion3(const Motion &motion);
std::string writeExp3(const Expression &expression);
std::string writePose3(const PartSets &sets);

} // namespace furiko
