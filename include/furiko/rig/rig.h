#pragma once

// A model's rig as plain values, holding all that a moc3 means. Model space has +y pointing down.
// Objects refer to each other, and to parameters, by position.

#include "furiko/core/geometry.h"
#include "furiko/core/parameters.h"
#include "furiko/core/shared.h"

#include <array>
#include <cstdint>
#include <variant>

namespace furiko {

using Rgb = std::array<float, 3>;

/// What deformers pass down to the meshes in them, besides their shape.
struct Look {
    float opacity = 1;
    Rgb multiply{1, 1, 1};
    Rgb screen{0, 0, 0};

    bool operator==(const Look &) const = default;
};

/// The values of one parameter at which an object has keyforms, strictly ascending.
struct Axis {
    int parameter = 0;
    std::vector<float> keys;

    auto operator<=>(const Axis &) const = default;
};

/// Caps the weight of a blend shape by a piecewise-linear function of a parameter.
struct ShapeLimit {
    int parameter = 0;
    std::vector<Vec2> points; ///< The parameter's value, ascending, and the cap there.

    bool operator==(const ShapeLimit &) const = default;
};

/// Differences that are added to an object's keyforms.
template <typename Form>
struct BlendShape {
    Axis axis;
    int base = 0;            ///< The key that adds nothing.
    std::vector<Form> forms; ///< One for each key.
    std::vector<ShapeLimit> limits;

    bool operator==(const BlendShape &) const = default;
};

/// All that parameters do to an object. Outside the keys of any axis it is switched off.
template <typename Form>
struct Keyed {
    std::vector<Axis> axes;
    std::vector<Form> forms; ///< One for each combination of keys; the first axis varies fastest.
    std::vector<BlendShape<Form>> shapes;

    bool operator==(const Keyed &) const = default;
};

struct PartForm {
    float order = 500;

    bool operator==(const PartForm &) const = default;
};

struct WarpForm {
    Look look;
    std::vector<Vec2> points; ///< Row by row, in the parent's space.

    bool operator==(const WarpForm &) const = default;
};

struct RotationForm {
    Look look;
    Vec2 origin;     ///< In the parent's space.
    float angle = 0; ///< Degrees, clockwise.
    float scale = 1;
    bool flipX = false;
    bool flipY = false;

    bool operator==(const RotationForm &) const = default;
};

struct MeshForm {
    Look look;
    float order = 500;
    std::vector<Vec2> points; ///< In the parent's space.

    bool operator==(const MeshForm &) const = default;
};

struct GlueForm {
    float intensity = 1;

    bool operator==(const GlueForm &) const = default;
};

/// In the order of their numbers in a moc3. Additive and Multiplicative leave alpha alone.
enum class ColorBlend : std::uint8_t {
    Normal,
    Additive,
    Multiplicative,
    Add,
    AddGlow,
    Darken,
    Multiply,
    ColorBurn,
    LinearBurn,
    Lighten,
    Screen,
    ColorDodge,
    Overlay,
    SoftLight,
    HardLight,
    LinearLight,
    Hue,
    Color,
};
inline constexpr std::array<std::string_view, 18> colorBlendNames{
    "normal",   "additive",   "multiplicative", "add",          "add_glow", "darken",
    "multiply", "color_burn", "linear_burn",    "lighten",      "screen",   "color_dodge",
    "overlay",  "soft_light", "hard_light",     "linear_light", "hue",      "color"};

/// Of the three modes that every moc3 version has, the one that looks most like it.
constexpr ColorBlend nearestPlainBlend(ColorBlend blend)
{
    using enum ColorBlend;
    if (blend == Additive || blend == Add || blend == AddGlow || (blend >= Lighten && blend <= ColorDodge))
        return Additive;
    return blend == Normal || blend >= Overlay ? Normal : Multiplicative;
}

enum class AlphaBlend : std::uint8_t { Over, Atop, Out, ConjointOver, DisjointOver };

/// How a mesh or a layer goes onto what is behind it.
struct Compositing {
    ColorBlend color = ColorBlend::Normal;
    AlphaBlend alpha = AlphaBlend::Over;
    std::vector<int> masks; ///< Meshes whose texture alpha it is clipped to.
    bool invertedMask = false;

    /// Whether it is beyond the three modes that every moc3 version has.
    bool isExtended() const
    {
        return color == ColorBlend::Normal ? alpha != AlphaBlend::Over : color > ColorBlend::Multiplicative;
    }

    bool operator==(const Compositing &) const = default;
};

/// Makes a part into a layer: its contents are drawn together, and then composited as one image.
struct Offscreen {
    Compositing compositing;
    Keyed<Look> keyed; ///< On the axes of its part.

    bool operator==(const Offscreen &) const = default;
};

inline constexpr int noIndex = -1;

struct Part {
    std::string id;
    std::string name; ///< What the rigger calls it; may be empty.
    int parent = noIndex;
    bool visible = true; ///< Whether its opacity starts at 1 or at 0.
    bool enabled = true;
    Keyed<PartForm> keyed{.forms = {PartForm()}};
    std::optional<Offscreen> offscreen;
    bool locked = false; ///< Against picking and dragging in the editor.

    bool operator==(const Part &) const = default;
};

/// A lattice. Its children live in a space in which it covers 0…1 both ways.
struct Warp {
    int columns = 1; ///< Cells, not points.
    int rows = 1;
    bool bilinear = true;
    Keyed<WarpForm> keyed;

    bool operator==(const Warp &) const = default;
};

/// Its children are offsets from its origin, before it turns and scales them.
struct Rotation {
    float baseAngle = 0;
    Keyed<RotationForm> keyed;

    bool operator==(const Rotation &) const = default;
};

struct Deformer {
    std::string id;
    int part = noIndex;
    int parent = noIndex;
    bool enabled = true;
    std::variant<Warp, Rotation> kind;
    std::string name;
    bool locked = false;

    bool operator==(const Deformer &) const = default;
};

/// Clockwise on screen where it faces front.
using Triangle = std::array<std::uint16_t, 3>;

struct Mesh {
    std::string id;
    int part = noIndex;
    int parent = noIndex; ///< A deformer.
    bool enabled = true;
    int texture = 0;
    bool doubleSided = true;
    Compositing compositing;
    std::vector<Vec2> uvs; ///< One for each vertex; (0, 0) is the texture's top left.
    std::vector<Triangle> triangles;
    Keyed<MeshForm> keyed;
    std::string name;
    bool locked = false;

    bool operator==(const Mesh &) const = default;
};

/// Draws pairs of vertices of two meshes toward each other.
struct Glue {
    struct Pair {
        std::array<std::uint16_t, 2> vertices{};
        std::array<float, 2> weights{};

        bool operator==(const Pair &) const = default;
    };

    std::string id;
    std::array<int, 2> meshes{};
    std::vector<Pair> pairs;
    Keyed<GlueForm> keyed;

    bool operator==(const Glue &) const = default;
};

/// Meshes and parts that are sorted among themselves by draw order. Ties keep the order of the items.
struct DrawGroup {
    struct Item {
        int index = 0;       ///< A mesh; or a part, if it has a group.
        int group = noIndex; ///< The part's contents, which come later in the rig's list.

        bool operator==(const Item &) const = default;
    };

    std::vector<Item> items;
    int lowestOrder = 0; ///< An item that is switched off sorts as this.
    int highestOrder = 1000;

    bool operator==(const DrawGroup &) const = default;
};

/// The picture that the model was drawn on, in pixels.
struct Canvas {
    Vec2 size{1000, 1000};
    Vec2 origin{500, 500}; ///< Of model space, from the top left.
    float pixelsPerUnit = 1000;
    bool yUp = false; ///< The rig's points have +y up, and are mirrored once they are posed.

    /// In model units.
    Box bounds() const { return {origin / -pixelsPerUnit, (size - origin) / pixelsPerUnit}; }

    bool operator==(const Canvas &) const = default;
};

struct RigParameter : Parameter {
    bool repeats = false; ///< It wraps around instead of stopping at its ends.
    int decimals = 3;     ///< A value is at a key if it is within a unit of this decimal place.

    bool operator==(const RigParameter &) const = default;
};

/// Parents come before their children. Copies share their objects.
struct Rig {
    Canvas canvas;
    std::vector<RigParameter> parameters;
    std::vector<Shared<Part>> parts;
    std::vector<Shared<Deformer>> deformers;
    std::vector<Shared<Mesh>> meshes;
    std::vector<Shared<Glue>> glues;
    std::vector<DrawGroup> groups;     ///< The first is the root. Every mesh is in exactly one.
    bool shapesMovePointsOnly = false; ///< As in moc3 version 4, where blend shapes clamp nothing either.

    ParameterTable parameterTable() const { return ParameterTable({parameters.begin(), parameters.end()}); }
    std::optional<int> partIndex(std::string_view id) const;

    bool operator==(const Rig &) const = default;
};

} // namespace furiko
