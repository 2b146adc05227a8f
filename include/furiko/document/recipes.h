#pragma once

#include "furiko/rig/objects.h"
#include "furiko/sim/setup.h"

#include <filesystem>

namespace furiko {

// What Furiko's generators were told. Their results are in the rig and the groups, so opening a project
// reruns none.

/// What the automatic rig takes a layer for.
enum class Role {
    Other,
    FrontHair,
    BackHair,
    Iris,
    EyeWhite,
    Lash,
    Eye,
    Face,
    Brow,
    Nose,
    Mouth,
    Ear,
    Headwear,
    Neck,
    Top,
    Bottom,
    Arm,
    Leg,
    Tail,
    Wing,
    Background,
};
inline constexpr std::array<std::string_view, 21> roleNames{
    "other", "front_hair", "back_hair", "iris",  "eye_white", "lash",     "eye",
    "face",  "brow",       "nose",      "mouth", "ear",       "headwear", "neck",
    "top",   "bottom",     "arm",       "leg",   "tail",      "wing",     "background"};

/// A layer of the art that became a mesh. Its pixels are in the mesh's texture.
struct SourceLayer {
    std::string mesh;
    std::string path; ///< Its folders and its name; no two layers have the same.
    Role role = Role::Other;
    Box onCanvas;          ///< Its painted part, in whole pixels.
    Vec2 inTexture;        ///< Where the top left of that is.
    float paintedArea = 0; ///< Pixels, each counted by its alpha.

    bool operator==(const SourceLayer &) const = default;
};

enum class SwingPreset { Hair, Accessory, Cloth };
inline constexpr std::array<std::string_view, 3> swingPresetNames{"hair", "accessory", "cloth"};

struct Swing {
    static constexpr int mostSegments = 3;

    std::string id;
    std::string name;
    std::vector<ObjectRef> objects; ///< What swings.
    std::vector<std::string> warps; ///< Those that were put around them.
    Box bounds;                     ///< Of the objects at rest, in model units.
    Side root = Side::Top;
    SwingPreset preset = SwingPreset::Hair;
    bool sideways = true;
    bool upAndDown = false;
    int segments = 1;
    float reach = 0; ///< How far the tip goes sideways, as a share of the length.
    float lift = 0;  ///< The same up and down.
    float softness = 0;
    float parallel = 0;

    bool operator==(const Swing &) const = default;
};

/// Bones that bend meshes, each from one joint to the next.
struct Skeleton {
    static constexpr int mostBones = 4;

    std::string id;
    std::string name;
    std::vector<std::string> meshes;
    std::vector<Vec2> joints; ///< From the root to the tip, in model units.

    bool operator==(const Skeleton &) const = default;
};

/// What baking a piece made, and how well that plays.
struct Bake {
    std::string piece;
    std::vector<std::string> parameters; ///< One for each sideways mode.
    std::string liftParameter;           ///< Empty if nothing goes up and down.
    std::vector<std::string> inputs;     ///< Those that it was driven by.
    // On motion that the fit did not see.
    float r2 = 0;
    float amplitude = 0;
    float lag = 0; ///< Seconds.
    // To tell when it is stale: digests of its settings, and of its meshes under the inputs.
    std::string settingsDigest;
    std::vector<float> shapeDigest;

    std::vector<std::string> allParameters() const
    {
        std::vector<std::string> all = parameters;
        if (!liftParameter.empty())
            all.push_back(liftParameter);
        return all;
    }

    bool operator==(const Bake &) const = default;
};

struct Recipes {
    std::filesystem::path art; ///< Absolute; empty if there is none.
    float density = 1;         ///< Of the meshes.
    std::vector<SourceLayer> layers;
    std::vector<std::string> deletedLayers; ///< The paths of those whose meshes the rigger deleted.
    bool isHandEdited = false;              ///< Since the automatic rig was built.
    std::vector<Swing> swings;
    std::vector<Skeleton> skeletons;
    Setup simulation;
    std::vector<Bake> bakes; ///< At most one for each piece.

    bool operator==(const Recipes &) const = default;
};

} // namespace furiko
