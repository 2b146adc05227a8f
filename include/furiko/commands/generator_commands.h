#pragma once

#include "furiko/authoring/skeleton.h"
#include "furiko/commands/command.h"

namespace furiko {

// These commands are about swings, skeletons and simulations. Each `define` describes its command and that
// one's fields.

struct PutSwing {
    std::optional<std::string> id; ///< Without an id, the command creates a new item.
    Patch<Swing> values;
    FURIKO_COMMAND(Swing);
};

struct DeleteSwing {
    std::string id;
    bool keepsKeyforms = false;
    FURIKO_COMMAND(std::string);
};

struct PutSkeleton {
    std::optional<std::string> id; ///< Without an id, the command creates a new item.
    Patch<Skeleton> values;
    Limb limb{};
    FURIKO_COMMAND(Skeleton);
};

struct ReachWithArm {
    std::string id;
    Vec2 point;
    NamedValues at;
    FURIKO_COMMAND(NamedValues);
};

struct DeleteSkeleton {
    std::string id;
    FURIKO_COMMAND(std::string);
};

struct PutPiece {
    std::optional<std::string> id; ///< Without an id, the command creates a new item.
    Patch<Piece> values;
    FURIKO_COMMAND(std::string);
};

struct PaintPiece {
    std::string id;
    std::vector<Dab> pins, stiffness;
    FURIKO_COMMAND();
};

struct DeletePiece {
    std::string id;
    FURIKO_COMMAND(std::string);
};

struct BakePieces {
    struct Baked {
        Bake bake;
        float seconds = 0;
    };
    std::string id; ///< Without an id, all enabled pieces are baked.
    FURIKO_COMMAND(std::vector<Baked>);
};

struct PutCollider {
    std::optional<std::string> id; ///< Without an id, the command creates a new item.
    Patch<Collider> values;
    bool isCapsule = false;
    std::map<std::string, bool> actsOn;
    FURIKO_COMMAND(Collider);
};

struct DeleteCollider {
    std::string id;
    FURIKO_COMMAND(std::string);
};

struct SetWind {
    Patch<Wind> values;
    FURIKO_COMMAND(Wind);
};

} // namespace furiko
