#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/document/recipes.h"
#include "layer_meshes.h"

#include <functional>

namespace furiko {

/// Where a point of the drawing goes when each of some parameters is at a value. Values are shares of the
/// parameter's maximum, and points are in model units.
using Field = std::function<Vec2(Vec2 point, std::span<const float> values)>;

/// Builds a rig from the top down, in model units. Every deformer is undistorted in the default pose.
class RigBuilder
{
public:
    /// A deformer to put things in, or model space.
    struct Frame {
        int deformer = noIndex;
        Vec2 origin;
        Vec2 unit{1, 1};

        Vec2 local(Vec2 point) const
        {
            return {(point.x - origin.x) / unit.x, (point.y - origin.y) / unit.y};
        }
    };

    RigBuilder(Rig flat, std::span<const SourceLayer> layers)
        : rig(std::move(flat))
        , sources(layers)
    {}

    /// The meshes that have one of the roles.
    std::vector<int> withRole(std::initializer_list<Role> roles) const;
    /// Of the paint, in model units; of what is shown, if anything is.
    Box boundsOf(std::span<const int> meshes) const;
    Box boundsOf(int mesh) const { return boundsOf({&mesh, 1}); }
    /// Of the vertices.
    Box reachOf(std::span<const int> meshes) const;

    /// With keys at its ends, and at 0 if that is between them.
    Axis axis(const std::string &parameter) const;
    Axis axis(Standard parameter) const { return axis(standardId(parameter)); }

    Frame addWarp(const std::string &id, const Frame &parent, const Box &box, int cells,
                  const std::vector<Axis> &axes, const Field &field);
    /// It turns by `degrees` at the parameter's maximum.
    Frame addRotation(const std::string &id, const Frame &parent, Vec2 pivot, const Axis &turning,
                      float degrees);
    /// Gives a mesh keyforms of its own. It must not have been placed yet.
    void shape(int mesh, const std::vector<Axis> &axes, const Field &field);
    /// Once for each mesh.
    void place(int mesh, const Frame &frame);
    void addMasks(int mesh, std::span<const int> masks);

    Rig rig;
    std::span<const SourceLayer> sources;

private:
    static void apply(std::span<Vec2> points, const std::vector<Axis> &axes, std::span<const float> values,
                      const Field &field);
};

/// Blinking, looking about and jelly, as keyforms of the meshes of both eyes.
void rigEyes(RigBuilder &builder, float faceCentre, Diagnostics &notes);

} // namespace furiko
