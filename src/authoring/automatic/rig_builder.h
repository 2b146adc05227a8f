#pragma once

#include "art/layer_meshes.h"
#include "art/paint_profile.h"
#include "furiko/core/diagnostic.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/document/generators.h"

#include <functional>
#include <set>

namespace furiko {

/// Where a point of the drawing goes when each of some parameters is at a value. Values are shares of the
/// parameter's maximum, and points are in model units.
using Field = std::function<Vec2(Vec2 point, std::span<const float> values)>;

/// What an opacity is multiplied by at such values.
using Fade = std::function<float(std::span<const float> values)>;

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

    RigBuilder(Rig flat, const Generators &generators, const Textures &textures);

    /// The meshes that have one of the roles.
    std::vector<int> withRole(std::initializer_list<Role> roles) const;
    /// Of the paint, in model units; of what is shown, if anything is.
    Box boundsOf(std::span<const int> meshes) const;
    Box boundsOf(int mesh) const { return boundsOf({&mesh, 1}); }
    /// Whether it is drawn at rest, as the rig will have it.
    bool showsAtRest(int mesh) const { return !sources[mesh].isHidden && sources[mesh].shownBy.empty(); }
    /// Never ByPlace.
    LayerSide sideOf(int mesh) const;
    /// Whether a point of the mesh belongs to that side.
    bool isOn(LayerSide side, int mesh, Vec2 point) const;
    /// Of the meshes' paint on one side, or with Both of all of it; of what is shown, if anything is.
    PaintProfile profileOf(std::span<const int> meshes, LayerSide side = LayerSide::Both) const;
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
    void shape(int mesh, const std::vector<Axis> &axes, const Field &field, const Fade &fade = {});
    void fade(int mesh, const std::vector<Axis> &axes, const Fade &fade) { shape(mesh, axes, {}, fade); }
    /// Once for each mesh.
    void place(int mesh, const Frame &frame);
    /// In place of any that it has, as two lists would add up and not narrow each other.
    void setMasks(int mesh, std::vector<int> masks);

    Rig rig;
    std::span<const SourceLayer> sources;
    FaceSettings settings;
    Box face;               ///< Empty if nothing of a head was found.
    float middle = 0;       ///< Of the face, from left to right.
    std::set<int> overfull; ///< The meshes that had no room for some of their keyforms.

private:
    Box findFace() const;

    const Textures &m_textures;
};

// The parts of the automatic rig. Those of the face are keyforms of its meshes, and come before the head.

/// Blinking, smiling, looking about and jelly.
void rigEyes(RigBuilder &builder, Diagnostics &notes);
void rigBrows(RigBuilder &builder);
void rigMouth(RigBuilder &builder);
/// Turning, rolling and the sway of the hair. Returns the meshes that it has placed.
std::vector<int> rigHead(RigBuilder &builder, const RigBuilder::Frame &body);

inline constexpr const char *highlightParameter = "ParamEyeHighlight";
inline constexpr const char *cheekParameter = "ParamCheek";

} // namespace furiko
