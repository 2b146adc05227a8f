#pragma once

#include "furiko/formats/bytes.h"
#include "furiko/formats/text/json.h"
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
/// targets. A curve that is a lone point gets heldKeys(). The motion has no `original`.
Motion readMotion3(std::string_view bytes, const std::filesystem::path &file);
/// Reads what writeStoredMotion3() wrote.
Motion readStoredMotion3(std::string_view bytes, const std::filesystem::path &file);
Expression readExp3(std::string_view bytes, const std::filesystem::path &file);
PartSets readPose3(std::string_view bytes, const std::filesystem::path &file);

/// Writes a motion for runtimes, over its `original` if it has one. Only what was edited changes there. Each
/// curve that is written runs from 0 to the duration, and the counts are true.
std::string writeMotion3(const Motion &motion);
/// Writes the keys exactly as they are, even a lone one or those beyond the end, for a project.
std::string writeStoredMotion3(const Motion &motion);

// These two write Cubism Editor's layout, with nothing that the official parser rejects.
std::string writeExp3(const Expression &expression);
std::string writePose3(const PartSets &sets);

/// Writes a fade into an object of JSON, or takes it out, unless it is as it was `before`.
void putFade(Json &owner, const char *key, std::optional<float> fade, std::optional<float> before);

} // namespace furiko
