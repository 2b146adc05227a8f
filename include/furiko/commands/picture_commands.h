#pragma once

#include "furiko/authoring/suggest.h"
#include "furiko/commands/take_commands.h"
#include "furiko/tuning/feel.h"
#include "furiko/tuning/swing_path.h"

namespace furiko {

// These commands are about the swing as it is seen on the picture. Each `define` describes its command and
// that one's fields.

struct TracePath {
    struct Traced {
        SwingPath path;
        std::vector<std::string> meshes;
        Vec2 root;
        std::vector<Vec2> tips;
    };

    GroupKey group{};
    TakeChoice take;
    float flick = 0;

    FURIKO_COMMAND(std::vector<Traced>);
};

struct ShapePath {
    GroupKey group{};
    PathWish wish;
    TakeChoice take;

    FURIKO_COMMAND(Shaping);
};

struct MatchSwing {
    struct Report {
        float errorBefore = 0, error = 0;
    };

    GroupKey group{};
    std::optional<std::string> like;
    std::optional<std::filesystem::path> path;
    TakeChoice take;

    FURIKO_COMMAND(Report);
};

struct ListVariations {
    struct Cell {
        Adjustment adjustment;
        Feel feel;
    };

    GroupKey group{};
    float spread = 1;

    FURIKO_COMMAND(std::vector<Cell>);
};

struct SuggestPhysics {
    struct Proposed {
        Suggestion suggestion;
        std::optional<GroupKey> added;
    };

    std::vector<std::string> skipped;
    bool applies = true;
    Translator translate; ///< The window names the groups in the user's language.

    FURIKO_COMMAND(std::vector<Proposed>);
};

struct PutRegion {
    std::optional<std::string> name;
    Vec2 centre, radii;
    Translator translate;

    FURIKO_COMMAND();
};

struct SuggestRegions {
    Translator translate;

    FURIKO_COMMAND();
};

struct DeleteRegions {
    std::vector<std::string> names;

    FURIKO_COMMAND();
};

} // namespace furiko
