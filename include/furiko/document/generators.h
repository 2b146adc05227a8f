#pragma once

#include "furiko/rig/objects.h"
#include "furiko/sim/setup.h"

#include <algorithm>
#include <filesystem>
#include <map>

namespace furiko {

// These types hold the settings of Furiko's generators. The results are in the rig and the groups, so
// opening a project does not generate them again.

/// A role tells the automatic rig which part of the figure a layer shows.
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
    ShutMouth,
};
inline constexpr std::array<std::string_view, 40> roleNames{
    "other",     "front_hair", "back_hair", "iris",         "eye_white", "lash",     "eye",
    "face",      "brow",       "nose",      "mouth",        "ear",       "headwear", "neck",
    "top",       "bottom",     "arm",       "leg",          "tail",      "wing",     "background",
    "side_hair", "top_hair",   "pupil",     "highlight",    "crease",    "shut_eye", "smiling_eye",
    "cheek",     "upper_lip",  "lower_lip", "mouth_inside", "teeth",     "tongue",   "earring",
    "ribbon",    "tie",        "chest",     "trousers",     "shut_mouth"};

/// Left and right are the character's own. A layer may hold both eyes, or both brows.
enum class LayerSide { ByPlace, Left, Right, Both };
inline constexpr std::array<std::string_view, 4> layerSideNames{"by_place", "left", "right", "both"};

/// A toggle is a parameter that shows layers which are off at rest.
struct Toggle {
    std::string parameter;
    std::string name;
    std::string path; ///< This names the layer or the folder that is shown.

    bool operator==(const Toggle &) const = default;
};

/// These factors scale how far the automatic rig moves the face. The usual value is 1.
struct FaceSettings {
    static constexpr float most = 1.6f;

    float turnDepth = 1;
    float mouthOpening = 1;
    float eyeCurve = 1;
    float mouthWidth = 1; ///< This and the curve shape the mouth while it is shut.
    float mouthCurve = 1;

    bool operator==(const FaceSettings &) const = default;
};

struct FaceField {
    const char *name;
    float FaceSettings::*member;
};
inline constexpr std::array<FaceField, 5> faceFields{{{"turn_depth", &FaceSettings::turnDepth},
                                                      {"mouth_opening", &FaceSettings::mouthOpening},
                                                      {"eye_curve", &FaceSettings::eyeCurve},
                                                      {"mouth_width", &FaceSettings::mouthWidth},
                                                      {"mouth_curve", &FaceSettings::mouthCurve}}};

/// A source layer is a layer of the art that became a mesh. Its pixels are in the mesh's texture.
struct SourceLayer {
    std::string mesh;
    std::string path; ///< The path joins the layer's folders and its name, and is unique.
    Role role = Role::Other;
    Box onCanvas;          ///< This box bounds the paint, in whole pixels.
    Vec2 inTexture;        ///< The top left of `onCanvas` lies here in the texture.
    float paintedArea = 0; ///< The area is in pixels, and each pixel counts by its alpha.
    LayerSide side = LayerSide::ByPlace;
    float travel = 1;         ///< In a turn, the layer moves against the face by this share of its usual way.
    int artId = 0;            ///< The paint program gave the layer this id. It is 0 if there is none.
    std::uint32_t digest = 0; ///< This is a hash of the layer's pixels.
    bool isHidden = false;    ///< The layer is hidden in the art.
    bool isGenerated = false; ///< Furiko has painted the layer, as it does the inside of a mouth.
    bool hasOwnMesh = false;  ///< The rigger has chosen the mesh's vertices.
    std::string variant;      ///< If the art has several whole mouths, this is the path of the layer's.
    std::vector<std::string> shownBy, hiddenBy; ///< These name the parameters of toggles.

    // These say how the art draws the layer.
    float opacity = 1;
    float order = 0;
    ColorBlend blend = ColorBlend::Normal;
    std::vector<std::string> bases; ///< The layer is clipped to these meshes.
    bool isMasked = false;          ///< The bases are masks. Otherwise the clipping is in the pixels.

    bool operator==(const SourceLayer &) const = default;
};

/// This record lets a reload of the art recognise a layer whose mesh the rigger has deleted.
struct DeletedLayer {
    std::string path;
    Role role = Role::Other;
    Box onCanvas; ///< The box is empty if the layer's place is not known.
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
    static constexpr float mostReach = 0.6f, mostLift = 0.17f;

    std::string id;
    std::string name;
    std::vector<ObjectRef> objects; ///< These objects swing.
    std::vector<std::string> warps; ///< The swing has put these warps around the objects.
    Box bounds;                     ///< This box bounds the objects at rest, in model units.
    Side root = Side::Top;
    SwingPreset preset = SwingPreset::Hair;
    bool sideways = true;
    bool upAndDown = false;
    int segments = 1;
    float reach = 0; ///< The tip goes this far sideways, as a share of the length.
    float lift = 0;  ///< The tip goes this far up and down, as a share of the length.
    float softness = 0;
    float parallel = 0;
    bool isAutomatic = false; ///< The swing was made for a role, and has not been changed since.

    bool operator==(const Swing &) const = default;
};

/// A tail and a wing swing by physics. An arm is posed, and turns much further.
enum class Limb { Tail, Wing, Arm };
inline constexpr std::array<std::string_view, 3> limbNames{"tail", "wing", "arm"};

/// A skeleton bends meshes with bones, each of which runs from one joint to the next.
struct Skeleton {
    static constexpr int mostBones = 4;

    std::string id;
    std::string name;
    std::vector<std::string> meshes;
    std::vector<Vec2> joints; ///< The joints run from the root to the tip, in model units.
    bool isAutomatic = false; ///< The skeleton was made for a role, and has not been changed since.

    // Only an arm has these.
    bool isArm = false;
    std::vector<std::string> props;     ///< These meshes go with the last bone, wherever they lie.
    std::vector<std::string> rotations; ///< Each bone has one, inside that of the bone before.
    std::vector<std::string> bent;      ///< These meshes lie across a joint, and so have keyforms.

    bool operator==(const Skeleton &) const = default;
};

/// This records how a bake moves one mesh. Whatever the mesh's keyforms do beyond this was done by hand.
struct BakedMesh {
    std::string id;
    // The mesh may get other vertices later, so these are the ones that the offsets belong to.
    std::vector<Vec2> uvs;
    std::vector<Triangle> triangles;
    /// Each parameter of the bake has two lists: the vertices' offsets at its minimum, and then those at its
    /// maximum. They are in model units.
    std::vector<std::vector<Vec2>> offsets;

    bool operator==(const BakedMesh &) const = default;
};

/// A bake records what was made from a simulated piece, and how closely that follows the simulation.
struct Bake {
    std::string piece;
    std::vector<std::string> parameters; ///< Each mode has one, except for the mode that lifts.
    std::string liftParameter;           ///< This is empty if nothing goes up and down.
    std::vector<std::string> inputs;     ///< These parameters drove the simulation.
    // These are measured on motion that the fit did not see.
    float r2 = 0;
    float amplitude = 0;
    float lag = 0; ///< The lag is in seconds.
    // The bake is stale once its settings, or its meshes under the inputs, no longer match these digests.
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
    std::filesystem::path art; ///< The path is absolute, or empty if there is no art.
    float density = 1;         ///< A higher density makes finer meshes.
    std::vector<SourceLayer> layers;
    std::vector<DeletedLayer> deletedLayers;
    std::vector<Toggle> toggles;
    FaceSettings face;
    /// This is the automatic rig as it was last built; every model that is made from art has one. What the
    /// model has beyond it is the rigger's work, and outlasts a rebuild.
    std::optional<Shared<Rig>> automatic;
    /// This maps the automatic rig's parameter ids to those that the rigger has given them.
    std::map<std::string, std::string> renamedParameters;
    std::vector<Swing> swings;
    std::vector<Skeleton> skeletons;
    Setup simulation;
    std::vector<Bake> bakes; ///< Each piece has at most one bake.

    bool operator==(const Generators &) const = default;
};

} // namespace furiko
