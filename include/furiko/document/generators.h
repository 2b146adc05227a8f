#pragma once

#include "furiko/rig/objects.h"
#include "furiko/sim/setup.h"

#include <algorithm>
#include <filesystem>
#include <map>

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
    SideHair,
    TopHair,
    Pupil,
    Highlight,
    Crease,
    ShutEye,
    SmilingEye,
    Cheek,
    UpperLip,
    LowerLip,
    MouthInside,
    Teeth,
    Tongue,
    Earring,
    Ribbon,
    Tie,
    Chest,
    Trousers,
};
inline constexpr std::array<std::string_view, 39> roleNames{
    "other",     "front_hair", "back_hair", "iris",         "eye_white", "lash",     "eye",
    "face",      "brow",       "nose",      "mouth",        "ear",       "headwear", "neck",
    "top",       "bottom",     "arm",       "leg",          "tail",      "wing",     "background",
    "side_hair", "top_hair",   "pupil",     "highlight",    "crease",    "shut_eye", "smiling_eye",
    "cheek",     "upper_lip",  "lower_lip", "mouth_inside", "teeth",     "tongue",   "earring",
    "ribbon",    "tie",        "chest",     "trousers"};

/// The character's own. A layer may hold both eyes, or both brows.
enum class LayerSide { ByPlace, Left, Right, Both };
inline constexpr std::array<std::string_view, 4> layerSideNames{"by_place", "left", "right", "both"};

/// A parameter that shows layers which are off at rest.
struct Toggle {
    std::string parameter;
    std::string name;
    std::string path; ///< Of the layer or the folder.

    bool operator==(const Toggle &) const = default;
};

/// How far the automatic rig moves the face. 1 is usual.
struct FaceSettings {
    static constexpr float most = 1.6f;

    float turnDepth = 1;
    float mouthOpening = 1;
    float eyeCurve = 1;

    bool operator==(const FaceSettings &) const = default;
};

struct FaceField {
    const char *name;
    float FaceSettings::*member;
};
inline constexpr std::array<FaceField, 3> faceFields{{{"turn_depth", &FaceSettings::turnDepth},
                                                      {"mouth_opening", &FaceSettings::mouthOpening},
                                                      {"eye_curve", &FaceSettings::eyeCurve}}};

/// A layer of the art that became a mesh. Its pixels are in the mesh's texture.
struct SourceLayer {
    std::string mesh;
    std::string path; ///< Its folders and its name; no two layers have the same.
    Role role = Role::Other;
    Box onCanvas;          ///< Its painted part, in whole pixels.
    Vec2 inTexture;        ///< Where the top left of that is.
    float paintedArea = 0; ///< Pixels, each counted by its alpha.
    LayerSide side = LayerSide::ByPlace;
    int artId = 0;            ///< What the paint program knows it by, or 0.
    std::uint32_t digest = 0; ///< Of its pixels.
    bool isHidden = false;    ///< In the art.
    bool isGenerated = false; ///< Furiko has painted it, as it does the inside of a mouth.
    bool hasOwnMesh = false;  ///< The rigger has chosen its vertices.
    std::string variant;      ///< The path of the whole mouth that it is part of, if the art has several.
    std::vector<std::string> shownBy, hiddenBy; ///< The parameters of toggles.

    // How the art draws it.
    float opacity = 1;
    float order = 0;
    ColorBlend blend = ColorBlend::Normal;
    std::vector<std::string> bases; ///< The meshes that it is clipped to.
    bool isMasked = false;          ///< By those. Otherwise the clipping is in its pixels.

    bool operator==(const SourceLayer &) const = default;
};

/// A layer whose mesh the rigger deleted. This is enough to know it again when the art is reloaded.
struct DeletedLayer {
    std::string path;
    Role role = Role::Other;
    Box onCanvas; ///< Empty if its place is not known.
    int artId = 0;
    std::uint32_t digest = 0;
    bool isGenerated = false;

    static DeletedLayer from(const SourceLayer &layer)
    {
        return {layer.path, layer.role, layer.onCanvas, layer.artId, layer.digest, layer.isGenerated};
    }

    bool operator==(const DeletedLayer &) const = default;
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
    bool isAutomatic = false; ///< It came of a role, and has not been changed since.

    bool operator==(const Swing &) const = default;
};

/// Bones that bend meshes, each from one joint to the next.
struct Skeleton {
    static constexpr int mostBones = 4;

    std::string id;
    std::string name;
    std::vector<std::string> meshes;
    std::vector<Vec2> joints; ///< From the root to the tip, in model units.
    bool isAutomatic = false; ///< As of a swing.

    bool operator==(const Skeleton &) const = default;
};

/// How a bake moves one mesh. Whatever the mesh's keyforms do beyond this was done by hand.
struct BakedMesh {
    std::string id;
    // The mesh may get other vertices later, so these are the ones that the offsets belong to.
    std::vector<Vec2> uvs;
    std::vector<Triangle> triangles;
    /// For each parameter of the bake, the offsets of the vertices at its minimum and then those at its
    /// maximum, in model units.
    std::vector<std::vector<Vec2>> offsets;

    bool operator==(const BakedMesh &) const = default;
};

/// What baking a piece made, and how well that plays.
struct Bake {
    std::string piece;
    std::vector<std::string> parameters; ///< One for each mode but the last that lifts.
    std::string liftParameter;           ///< Empty if nothing goes up and down.
    std::vector<std::string> inputs;     ///< Those that it was driven by.
    // On motion that the fit did not see.
    float r2 = 0;
    float amplitude = 0;
    float lag = 0; ///< Seconds.
    // To tell when it is stale: digests of its settings, and of its meshes under the inputs.
    std::string settingsDigest;
    std::vector<float> shapeDigest;
    Shared<std::vector<BakedMesh>> meshes;

    std::vector<std::string> allParameters() const
    {
        std::vector<std::string> all = parameters;
        if (!liftParameter.empty())
            all.push_back(liftParameter);
        return all;
    }

    bool operator==(const Bake &) const = default;
};

struct Generators {
    std::filesystem::path art; ///< Absolute; empty if there is none.
    float density = 1;         ///< Of the meshes.
    std::vector<SourceLayer> layers;
    std::vector<DeletedLayer> deletedLayers;
    std::vector<Toggle> toggles;
    FaceSettings face;
    /// The automatic rig as it was last built. What the model has beyond that is the rigger's, and outlasts a
    /// rebuild.
    std::optional<Shared<Rig>> automatic;
    /// The rigger's ids for parameters of that rig.
    std::map<std::string, std::string> renamedParameters;
    std::vector<Swing> swings;
    std::vector<Skeleton> skeletons;
    Setup simulation;
    std::vector<Bake> bakes; ///< At most one for each piece.

    bool operator==(const Generators &) const = default;
};

} // namespace furiko
