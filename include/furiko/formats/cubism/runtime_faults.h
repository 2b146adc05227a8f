#pragma once

#include "furiko/formats/bytes.h"
#include "furiko/formats/text/json.h"
#include "furiko/physics/group.h"

namespace furiko {

// These functions handle JSON faults that Furiko forgives and runtimes do not. Each throws Error.

enum class JsonKind { Motion, Physics, UserData, Manifest, Other };

struct RuntimeFaults {
    struct WrongCount {
        std::string key;
        int stated = 0;
        int actual = 0;
    };

    Diagnostics syntax; ///< Each is a kind of syntax that makes the native parser drop the file.
    std::optional<WrongCount> lowCount;      ///< This is the first count in Meta that is too low.
    std::optional<WrongCount> highCount;     ///< This is the first too high count that a runtime enforces.
    std::vector<std::string> onePointCurves; ///< These are the ids of curves that have no segment.
    bool hasUngroupedMotions = false; ///< The Motions of a model3.json are a list, not an object of groups.
    bool hasCurvesOutOfOrder = false;
    bool hasShortDictionary = false;         ///< The dictionary names fewer groups than the physics has.
    std::vector<std::string> unknownTargets; ///< Curves name these targets, which are unknown.
    std::vector<std::string> meshes;         ///< The user data refers to these meshes.
};

RuntimeFaults runtimeFaultsOf(std::string_view bytes, const std::filesystem::path &file, JsonKind kind);

/// Returns the file in Cubism Editor's layout, with true counts, with its curves in order, and with a segment
/// in each curve. Every member stays.
std::string repairedJson(std::string_view bytes, const std::filesystem::path &file, JsonKind kind);

/// Gives a file's Meta the true counts of what the file has.
void recount(Json &file, JsonKind kind);

} // namespace furiko
