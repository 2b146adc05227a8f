#pragma once

// These plain values hold a model's rig, with all that a moc3 means. Model space has +y pointing down.
// Objects refer to each other, and to parameters, by index.

#include "furiko/core/geometry.h"
#include "furiko/core/parameters.h"
#include "furiko/core/shared.h"

#include <array>
#include <cstdint>
#include <variant>

namespace furiko {

using Rgb = std::array<float, 3>;

/// Holds the opacity and the colours that deformers pass down to their meshes.
struct Look {
    float opacity = 1;
    Rgb multiply{1, 1, 1};
    Rgb screen{0, 0, 0};

    bool operator==(const Look &) const = default;
};

/// Lists the values of one parameter at which an object has keyforms, strictly ascending.
struct Axis {
    int parameter = 0;
    std::vector<float> keys;

    auto operator<=>(const Axis &) const = default;
};

/// Caps the weight of a blend shape by a piecewise-linear function of a parameter.
struct ShapeLimit {
    int parameter = 0;
    std::vector<Vec2> points; ///< Each x is a parameter value, ascending, and y is the cap there.

    bool operator==(const ShapeLimit &) const = default;
};

/// Holds differences that are added to an object's keyforms.
template <typename Form>
struct BlendShape {
    Axis axis;
    int base = 0;            ///< This key adds nothing.
    std::vector<Form> forms; ///< Each key has one form.
    std::vector<ShapeLimit> limits;

    bool operator==(const BlendShape &) const = default;
};

/// Holds all that parameters do to an object. Outside the keys of any axis, the object is switched off.
template <typename Form>
struct Keyed {
    std::vector<Axis> axes;
    std::vector<Form> forms; ///< Each combination of keys has one form. The first axis varies fastest.
    std::vector<BlendShape<Form>> shapes;

    bool operator==(const Keyed &) const = default;
};

struct PartForm {
    float order = 500;

    bool operator==(const PartForm &) const = default;
};

struct WarpForm {
    Look look;
    std::vector<Vec2> points; ///< The points run row by row, in the parent's space.

    bool operator==(const WarpForm &) const = default;
};

struct RotationForm {
    Look look;
    Vec2 origin;     ///< The origin is in the parent's space.
    float angle = 0; ///< The angle is in degrees, clockwise.
    float scale = 1;
    bool flipX = false;
    bool flipY = false;

    bool operator==(const RotationForm &) const = default;
};

struct MeshForm {
    Look look;
    float order = 500;
    std::vector<Vec2> points; ///< The points are in the parent's space.

    bool operator==(const MeshForm &) const = default;
};

struct GlueForm {
    float intensity = 1;

    bool operator==(const GlueForm &) const = default;
};

/// The modes are in the order of their numbers in a moc3. Additive and Multiplicative leave alpha alone.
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

/// Returns the mode that looks most like `blend`, among the three that every moc3 version has.
constexpr ColorBlend nearestPlainBlend(ColorBlend blend)
{
    using enum ColorBlend;
    if (blend == Additive || blend == Add || blend == AddGlow || (blend >= Lighten && blend <= ColorDodge))
        return Additive;
    return blend == Normal || blend >= Overlay ? Normal : Multiplicative;
}

enum class AlphaBlend : std::uint8_t { Over, Atop, Out, ConjointOver, DisjointOver };

/// Describes how a mesh or a layer is drawn onto what is behind it.
struct Compositing {
    ColorBlend color = ColorBlend::Normal;
    AlphaBlend alpha = AlphaBlend::Over;
    std::vector<int> masks; ///< The drawing is clipped to the texture alpha of these meshes.
    bool invertedMask = false;

    /// Returns whether the mode is beyond the three that every moc3 version has.
    bool isExtended() const
    {
        return color == ColorBlend::Normal ? alpha != AlphaBlend::Over : color > ColorBlend::Multiplicative;
    }

    bool operator==(const Compositing &) const = default;
};

/// Makes a part into a layer: its contents are drawn together, and then composited as one image.
struct Offscreen {
    Compositing compositing;
    Keyed<Look> keyed; ///< The keyforms use the axes of the part.

    bool operator==(const Offscreen &) const = default;
};

inline constexpr int noIndex = -1;

struct Part {
    std::string id;
    std::string name; ///< The rigger chooses this display name. It may be empty.
    int parent = noIndex;
    bool visible = true; ///< This decides whether the part's opacity starts at 1 or at 0.
    bool enabled = true;
    Keyed<PartForm> keyed{.forms = {PartForm()}};
    std::optional<Offscreen> offscreen;
    bool locked = false; ///< A locked part cannot be picked or dragged in the editor.

    bool operator==(const Part &) const = default;
};

/// Deforms its children with a lattice, which covers 0…1 both ways in their space.
struct Warp {
    int columns = 1; ///< Columns and rows count cells, not points.
    int rows = 1;
    bool bilinear = true;
    Keyed<WarpForm> keyed;

    bool operator==(const Warp &) const = default;
};

/// Rotates and scales its children, whose points are offsets from its origin.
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

/// A front-facing triangle runs clockwise on screen.
using Triangle = std::array<std::uint16_t, 3>;

struct Mesh {
    std::string id;
    int part = noIndex;
    int parent = noIndex; ///< The parent is a deformer.
    bool enabled = true;
    int texture = 0;
    bool doubleSided = true;
    Compositing compositing;
    std::vector<Vec2> uvs; ///< Each vertex has one. (0, 0) is the texture's top left.
    std::vector<Triangle> triangles;
    Keyed<MeshForm> keyed;
    std::string name;
    bool locked = false;

    bool operator==(const Mesh &) const = default;
};

/// Pulls pairs of vertices of two meshes toward each other.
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

/// Lists meshes and parts that are sorted among themselves by draw order. Ties keep the order of the items.
struct DrawGroup {
    struct Item {
        int index = 0;       ///< This indexes a part if `group` is set, and a mesh otherwise.
        int group = noIndex; ///< This group holds the part's contents, and comes later in the rig's list.

        bool operator==(const Item &) const = default;
    };

    std::vector<Item> items;
    int lowestOrder = 0; ///< An item that is switched off sorts with this order.
    int highestOrder = 1000;

    bool operator==(const DrawGroup &) const = default;
};

/// Describes the picture that the model was drawn on, in pixels.
struct Canvas {
    Vec2 size{1000, 1000};
    Vec2 origin{500, 500}; ///< The origin of model space lies this far from the top left.
    float pixelsPerUnit = 1000;
    bool yUp = false; ///< The rig's points have +y up, and are mirrored once they are posed.

    /// Returns the canvas's rectangle in model units.
    Box bounds() const { return {origin / -pixelsPerUnit, (size - origin) / pixelsPerUnit}; }

    bool operator==(const Canvas &) const = default;
};

struct RigParameter : Parameter {
    bool repeats = false; ///< The value wraps around instead of stopping at the ends of its range.
    int decimals = 3;     ///< A value is at a key if it is within a unit of this decimal place.

    bool operator==(const RigParameter &) const = default;
};

/// Holds a whole rig. Parents come before their children in each list. Copies share their objects.
struct Rig {
    Canvas canvas;
    std::vector<RigParameter> parameters;
    std::vector<Shared<Part>> parts;
    std::vector<Shared<Deformer>> deformers;
    std::vector<Shared<Mesh>> meshes;
    std::vector<Shared<Glue>> glues;
    std::vector<DrawGroup> groups;     ///< The first group is the root. Every mesh is in exactly one group.
    bool shapesMovePointsOnly = false; ///< Blend shapes of moc3 version 4 only move points, unclamped.

    ParameterTable parameterTable() const { return ParameterTable({parameters.begin(), parameters.end()}); }
    std::optional<int> partIndex(std::string_view id) const;

    bool operator==(const Rig &) const = default;
};

} // namespace furiko
