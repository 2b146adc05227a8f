#pragma once

#include "furiko/formats/bytes.h"
#include "furiko/physics/group.h"

namespace furiko {

// What Furiko forgives in the JSON of a model, and a runtime does not. Each throws Error.

enum class JsonKind { Motion, Physics, UserData, Other };

struct RuntimeFaults {
    struct LowCount {
        std::string key;
        int stated = 0;
        int actual = 0;
    };

    Diagnostics syntax;               ///< Each kind of thing for which the native parser drops the file.
    std::optional<LowCount> lowCount; ///< The first in Meta.
    bool hasCurvesOutOfOrder = false;
    bool hasShortDictionary = false;         ///< It names fewer groups than the physics has.
    std::vector<std::string> unknownTargets; ///< Of curves.
    std::vector<std::string> meshes;         ///< Those that user data is for.
};

RuntimeFaults runtimeFaultsOf(std::string_view bytes, const std::filesystem::path &file, JsonKind kind);

/// In Cubism Editor's layout, with true counts and with its curves in order. Every member stays.
std::string repairedJson(std::string_view bytes, const std::filesystem::path &file, JsonKind kind);

} // namespace furiko
