#pragma once

#include "furiko/core/lists.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/model/motion_edits.h"

#include <functional>

namespace furiko::test {

inline KeyIds allKeysOf(const Motion &motion)
{
    KeyIds keys;
    for (const Curve &curve : motion.curves)
        std::ranges::transform(curve.keys, std::inserter(keys, keys.end()), &CurveKey::id);
    return keys;
}

/// Makes several edits of all keys of a motion3.json, each followed by its reverse. Returns the names of
/// those after which the file is not the same, byte for byte.
inline std::vector<std::string> editsThatLeaveATrace(const std::string &bytes, const ParameterTable &table)
{
    Motion original = readMotion3(bytes, {});
    original.original = bytes;
    const KeyIds keys = allKeysOf(original);
    const std::vector<std::pair<std::string, std::function<void(Motion &, float sign)>>> edits{
        {"move",
         [&](Motion &own, float sign) {
             moveKeys(own, keys, {.seconds = sign * 0.1f, .value = sign * 0.25f}, table);
         }},
        {"scale",
         [&](Motion &own, float sign) {
             moveKeys(own, keys, {.timeScale = sign > 0 ? 2 : 0.5f, .valueScale = sign > 0 ? 0.5f : 2},
                      table);
         }},
        {"reverse", [&](Motion &own, float) { reverseKeys(own, keys); }},
        {"mirror", [&](Motion &own, float) { mirrorKeys(own, keys, table); }},
        {"lengthen",
         [&](Motion &own, float sign) { own.duration = sign > 0 ? own.duration + 1 : original.duration; }},
    };
    std::vector<std::string> failures;
    for (const auto &[name, edit] : edits) {
        Motion motion = original;
        edit(motion, 1);
        if (name != "mirror" && name != "reverse" && !keys.empty() && writeMotion3(motion) == bytes)
            failures.push_back(name + " did nothing");
        edit(motion, -1);
        if (writeMotion3(motion) != bytes)
            failures.push_back(name);
    }
    return failures;
}

} // namespace furiko::test
