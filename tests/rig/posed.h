#pragma once

#include "furiko/rig/objects.h"
#include "support/catch.h"

#include <map>

template <>
struct Catch::StringMaker<furiko::Vec2> {
    static std::string convert(furiko::Vec2 point)
    {
        return '(' + std::to_string(point.x) + ", " + std::to_string(point.y) + ')';
    }
};

namespace furiko::test {

inline ObjectRef meshRef(std::string id)
{
    return {ObjectRef::MeshKind, std::move(id)};
}

inline ObjectRef deformerRef(std::string id)
{
    return {ObjectRef::DeformerKind, std::move(id)};
}

/// Returns a mesh's vertices in model units. Parameters that `values` does not name are at their defaults.
inline std::vector<Vec2> posedMesh(const Rig &rig, const std::string &id,
                                   const std::map<std::string, float> &values = {})
{
    const ParameterTable table = rig.parameterTable();
    std::vector<float> pose = table.defaultPose();
    for (const auto &[parameter, value] : values)
        pose[table.indexOf(parameter).value()] = value;
    Poser poser(rig);
    const std::span<const Vec2> points = poser.pose(pose).verticesOf(indexOf(rig, meshRef(id)).value());
    return {points.begin(), points.end()};
}

/// A point that compares equal to any other that differs from it only by rounding.
struct Near {
    float x = 0;
    float y = 0;

    friend bool operator==(Vec2 point, Near wanted) { return norm(point - Vec2{wanted.x, wanted.y}) < 1e-5f; }
};

/// Returns twice the area of a triangle, which is positive if it faces front.
inline float doubleAreaOf(const Triangle &triangle, std::span<const Vec2> points)
{
    return cross(points[triangle[1]] - points[triangle[0]], points[triangle[2]] - points[triangle[0]]);
}

} // namespace furiko::test

template <>
struct Catch::StringMaker<furiko::test::Near> {
    static std::string convert(furiko::test::Near wanted)
    {
        return StringMaker<furiko::Vec2>::convert({wanted.x, wanted.y});
    }
};
