#pragma once

#include "furiko/rig/objects.h"

namespace furiko {

// These plain values describe what is simulated. Places and radii are in model units, with the model at rest.
// Materials and wind are in metres and seconds, for a canvas that is `canvasMetres` high.

inline constexpr float canvasMetres = 1.8f;

/// Stiffnesses are for a sheet of unit density: each is the square of the speed of a wave.
struct Material {
    enum Kind { Springs, Elements };

    Kind kind = Springs;
    float stretch = 0; ///< This stiffness acts along the grain, from root to tip. Only Springs uses it.
    float shear = 0;   ///< This stiffens every edge, or each element against any change of shape.
    float bend = 0;    ///< This stiffness acts across edges. Only Springs uses it.
    float area = 0;
    float memory = 0;  ///< Memory alone would spring the piece back to its drawn shape at this rate, in Hz.
    float damping = 0; ///< Damping is in seconds. It acts within the piece, not on its movement as a whole.
    float drag = 0;    ///< The air slows the piece at this rate per second.
    float gravity = 1; ///< This multiplies the earth's gravity.

    bool operator==(const Material &) const = default;
};

/// Describes a number of a material, a piece, a collider or the wind, with its name in files and its limits.
template <typename Owner>
struct BoundedField {
    std::string_view name;
    float Owner::*value;
    float least;
    float most;
    const char *label = ""; ///< This FURIKO_TEXT is shown to the user.
};

inline constexpr std::array<BoundedField<Material>, 8> materialFields{
    {{"stretch", &Material::stretch, 0, 400, FURIKO_TEXT("stretch")},
     {"shear", &Material::shear, 0, 20, FURIKO_TEXT("shear")},
     {"bend", &Material::bend, 0, 10, FURIKO_TEXT("bend")},
     {"area", &Material::area, 0, 40, FURIKO_TEXT("area")},
     {"memory", &Material::memory, 0, 4, FURIKO_TEXT("memory")},
     {"damping", &Material::damping, 0, 0.3f, FURIKO_TEXT("damping")},
     {"drag", &Material::drag, 0, 15, FURIKO_TEXT("air drag")},
     {"gravity", &Material::gravity, 0, 4, FURIKO_TEXT("gravity")}}};

struct NamedMaterial {
    std::string_view name;
    Material material;
};

inline constexpr std::array<NamedMaterial, 8> materials{{
    {"fine_hair", {Material::Springs, 120, 0.25f, 0.1f, 0.8f, 0.4f, 0.14f, 3.2f, 0.9f}},
    {"hair", {Material::Springs, 160, 0.45f, 0.2f, 1.2f, 0.5f, 0.12f, 2.5f}},
    {"thick_hair", {Material::Springs, 200, 0.9f, 0.4f, 2, 0.6f, 0.1f, 2}},
    {"silk", {Material::Springs, 80, 0.06f, 0.02f, 0.3f, 0.3f, 0.1f, 4.5f, 0.7f}},
    {"cotton", {Material::Springs, 120, 0.15f, 0.04f, 0.6f, 0.4f, 0.05f, 3.2f}},
    {"denim", {Material::Springs, 250, 0.6f, 0.25f, 2.5f, 0.6f, 0.07f, 2.5f}},
    {"leather", {Material::Springs, 350, 1.6f, 0.8f, 6, 0.8f, 0.09f, 2}},
    {"jelly", {Material::Elements, 0, 0.8f, 0, 6, 1.2f, 0.015f, 1.2f}},
}};

/// Returns the material of that name, which must be in `materials`.
Material materialNamed(std::string_view name);

/// Records one touch of a brush. A dab stores a place and not a vertex, so it survives remeshing.
struct Dab {
    Vec2 at;
    float radius = 0;
    float value = 0; ///< The value runs from 0 to 1.

    bool operator==(const Dab &) const = default;
};

/// Groups meshes that are simulated as one body.
struct Piece {
    static constexpr int dabLimit = 20'000;
    static constexpr int particleLimit = 10'000;

    std::string id;
    std::string name;
    std::vector<std::string> meshes;
    Material material;
    Side root = Side::Top;
    float hold = 0.2f; ///< This share of the length, from the root, is fully pinned.
    std::vector<Dab> pins;
    std::vector<Dab> stiffness; ///< A value of 0.5 keeps the material's, 0 gives an eighth, 1 eight times.
    bool enabled = true;
    std::vector<std::string> ignored; ///< The piece ignores the colliders with these ids.

    bool operator==(const Piece &) const = default;
};

inline constexpr std::array<BoundedField<Piece>, 1> pieceFields{
    {{"hold", &Piece::hold, 0, 0.9f, FURIKO_TEXT("held share")}}};

/// A collider is a capsule, or a circle if its ends coincide.
struct Collider {
    enum Mode { Solid, Sensor, Off };

    std::string id;
    std::string name;
    std::optional<ObjectRef> anchor; ///< This deformer or mesh carries the collider.
    Vec2 from;
    Vec2 to;
    float radius = 0.05f;
    float friction = 0.2f;
    Mode mode = Solid;
    std::vector<std::string> ignored; ///< The collider ignores the pieces with these ids.

    bool operator==(const Collider &) const = default;
};

inline constexpr std::array<std::string_view, 3> colliderModeNames{"solid", "sensor", "off"};
inline constexpr std::array<BoundedField<Collider>, 2> colliderFields{
    {{"radius", &Collider::radius, 0.001f, 10, FURIKO_TEXT("radius")},
     {"friction", &Collider::friction, 0, 1, FURIKO_TEXT("friction")}}};

/// Returns whether both are switched on, and neither ignores the other.
bool meet(const Piece &piece, const Collider &collider);

struct Wind {
    static constexpr int mostOctaves = 6;

    float speed = 0;
    float direction = 0; ///< The direction is in degrees, clockwise from blowing to the right.
    float gusts = 0.8f;  ///< The strength of the gusts is a share of the speed.
    float size = 1;      ///< The largest gusts are this many metres across.
    float rate = 0.8f;   ///< This many of the largest gusts come in a second.
    float lacunarity = 2;
    float persistence = 0.5f;
    int octaves = 3;
    int seed = 1;

    bool operator==(const Wind &) const = default;
};

inline constexpr std::array<BoundedField<Wind>, 7> windFields{
    {{"speed", &Wind::speed, 0, 6, FURIKO_TEXT("speed")},
     {"direction", &Wind::direction, -180, 180, FURIKO_TEXT("direction")},
     {"gusts", &Wind::gusts, 0, 2, FURIKO_TEXT("gusts")},
     {"size", &Wind::size, 0.1f, 4, FURIKO_TEXT("gust size")},
     {"rate", &Wind::rate, 0.05f, 4, FURIKO_TEXT("gust rate")},
     {"lacunarity", &Wind::lacunarity, 1, 4, FURIKO_TEXT("layer shrink")},
     {"persistence", &Wind::persistence, 0, 1, FURIKO_TEXT("layer strength")}}};

struct Setup {
    static constexpr int limit = 200; ///< A setup may have this many pieces, and as many colliders.

    std::vector<Piece> pieces;
    std::vector<Collider> colliders;
    Wind wind;

    // Both look-ups return null for an unknown id.
    const Piece *piece(std::string_view id) const;
    const Collider *collider(std::string_view id) const;

    bool operator==(const Setup &) const = default;
};

/// Returns the setup with every number clamped to its limits, and with dangling references removed.
[[nodiscard]] Setup tidied(Setup setup, const Rig &rig);

} // namespace furiko
