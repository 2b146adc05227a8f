#pragma once

#include "furiko/formats/bytes.h"
#include "furiko/formats/text/json.h"
#include "furiko/physics/group.h"

namespace furiko {

// What Furiko forgives in the JSON of a model, and a runtime does not. Each throws Error.

enum class JsonKind { Motion, Physics, UserData, Manifest, Other };

struct RuntimeFaults {
    struct WrongCount {
        std::string key;
        int stated = 0;
        int actual = 0;
    };

    Diagnostics syntax;                  ///< Each kind of thing for which the native parser drops the file.
    std::optional<WrongCount> lowCount;  ///< The first in Meta.
    std::optional<WrongCount> highCount; ///< The first in Meta, of those that a runtime holds the file to.
    std::vector<std::string> onePointCurves; ///< The ids of curves that have no segment.
    bool hasUngroupedMotions = false; ///< The Motions of a model3.json are a list, and no object of groups.
    bool hasCurvesOutOfOrder = false;
    bool hasShortDictionary = false;         ///< It names fewer groups than the physics has.
    std::vector<std::string> unknownTargets; ///< Of curves.
    std::vector<std::string> meshes;         ///< Those that user data is for.
};

RuntimeFaults runtimeFaultsOf(std::string_view bytes, const std::filesystem::path &file, JsonKind kind);

/// Returns the file in Cubism Editor's layout, with true counts, with its curves in order, and with a segment
/// in each curve. Every member stays.
std::string repairedJson(std::string_view bytes, const std::filesystem::path &file, JsonKind kind);

/// Gives a file's Meta the true counts of what the file has.
void recount(Json &file, JsonKind kind);

} // namespace furiko
