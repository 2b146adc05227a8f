#pragma once

#include "furiko/authoring/rig_review.h"
#include "furiko/commands/command.h"

namespace furiko {

// These commands are about a model's objects, art, parameters and expressions. Each `define` describes its
// command and that one's fields.

struct SetObjects {
    std::vector<ObjectRef> objects;
    std::optional<std::string> name;
    std::optional<bool> shown, locked;
    std::optional<ColorBlend> blend;
    FURIKO_COMMAND();
};

struct MoveObjects {
    std::vector<ObjectRef> objects;
    std::optional<std::string> deformer, part;
    FURIKO_COMMAND();
};

struct WrapObjects {
    std::vector<ObjectRef> objects;
    enum Kind { InWarp, InRotation } kind{};
    FURIKO_COMMAND(std::string);
};

struct MaskMeshes {
    std::vector<ObjectRef> objects;
    std::optional<std::string> mask;
    bool isOn = true;
    std::optional<bool> inverted;
    FURIKO_COMMAND();
};

struct DeleteObjects {
    std::vector<ObjectRef> objects;
    FURIKO_COMMAND();
};

struct DuplicateObjects {
    std::vector<ObjectRef> objects;
    bool flips = false;
    FURIKO_COMMAND(std::vector<ObjectRef>);
};

struct MirrorObjects {
    std::optional<std::vector<ObjectRef>> objects;
    enum From { Left, Right } from{};
    std::optional<ObjectRef> onto;
    FURIKO_COMMAND();
};

struct AddPart {
    std::vector<ObjectRef> objects;
    std::string name;
    FURIKO_COMMAND(std::string);
};

struct AddToggle {
    std::vector<ObjectRef> objects;
    std::optional<std::string> name;
    bool isOnAtRest = false;
    FURIKO_COMMAND(std::vector<std::string>);
};

struct AddOutfitSet {
    std::vector<ObjectRef> objects;
    FURIKO_COMMAND(std::vector<std::string>);
};

struct SetHitArea {
    std::vector<ObjectRef> objects;
    std::string name;
    FURIKO_COMMAND();
};

struct SetPoseGroup {
    std::vector<ObjectRef> objects;
    FURIKO_COMMAND();
};

struct SetRole {
    std::vector<ObjectRef> objects;
    std::optional<Role> role;
    std::optional<LayerSide> side;
    std::optional<float> travel;
    FURIKO_COMMAND();
};

struct CheckRig {
    FURIKO_COMMAND(RigReview);
};

struct AdjustFace {
    Patch<FaceSettings> face;
    FURIKO_COMMAND();
};

struct ReloadArt {
    std::optional<std::filesystem::path> path;
    bool restoresDeleted = false, isDryRun = false;
    FURIKO_COMMAND();
};

struct SetDensity {
    float density = 1;
    FURIKO_COMMAND();
};

struct PutParameter {
    std::string id;
    bool isNew = false;
    Patch<Parameter> values;
    std::optional<std::string> newId;
    FURIKO_COMMAND(std::string);
};

struct DeleteParameter {
    std::string id;
    FURIKO_COMMAND();
};

struct PutExpression {
    std::string name;
    NamedValues pose;
    FURIKO_COMMAND();
};

struct DeleteExpression {
    std::string name;
    FURIKO_COMMAND();
};

} // namespace furiko
