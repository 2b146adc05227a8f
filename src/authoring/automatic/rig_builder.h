#pragma once

#include "art/layer_meshes.h"
#include "art/paint_profile.h"
#include "furiko/core/diagnostic.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/document/generators.h"

#include <functional>
#include <map>
#include <set>

namespace furiko {

/// Returns where a point of the drawing goes at the given parameter values. Values are shares of each
/// parameter's maximum, and points are in model units.
using Field = std::function<Vec2(Vec2 point, std::span<const float> values)>;

/// Returns the factor on an opacity at the given parameter values.
using Fade = std::function<float(std::span<const float> values)>;

/// Builds a rig from the top down, in model units. Every deformer is undistorted in the default pose.
class RigBuilder
{
public:
    /// Identifies a deformer to put objects in, or model space.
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

    /// Returns the meshes that have one of the roles.
    std::vector<int> withRole(std::initializer_list<Role> roles) const;
    /// Returns the bounds of the meshes' paint in model units. Only shown meshes count, if there are any.
    Box boundsOf(std::span<const int> meshes) const;
    Box boundsOf(int mesh) const { return boundsOf({&mesh, 1}); }
    /// Returns whether the finished rig will draw the mesh at rest.
    bool showsAtRest(int mesh) const { return !sources[mesh].isHidden && sources[mesh].shownBy.empty(); }
    /// Returns the side that a mesh is on, which is never ByPlace.
    LayerSide sideOf(int mesh) const;
    /// Returns whether a point of the mesh belongs to that side.
    bool isOn(LayerSide side, int mesh, Vec2 point) const;
    /// Returns the profile of the meshes' paint on that side. Only shown meshes count, if there are any.
    PaintProfile profileOf(std::span<const int> meshes, LayerSide side = LayerSide::Both) const;
    /// Returns the bounds of the meshes' vertices.
    Box reachOf(std::span<const int> meshes) const;

    /// Returns an axis with keys at the parameter's ends, and at 0 if that is between them.
    Axis axis(const std::string &parameter) const;
    Axis axis(Standard parameter) const { return axis(standardId(parameter)); }

    Frame addWarp(const std::string &id, const Frame &parent, const Box &box, int cells,
                  const std::vector<Axis> &axes, const Field &field);
    /// Adds a rotation deformer that turns by `degrees` at the parameter's maximum.
    Frame addRotation(const std::string &id, const Frame &parent, Vec2 pivot, const Axis &turning,
                      float degrees);
    /// Gives a mesh keyforms of its own. It must not have been placed yet.
    void shape(int mesh, const std::vector<Axis> &axes, const Field &field, const Fade &fade = {});
    void fade(int mesh, const std::vector<Axis> &axes, const Fade &fade) { shape(mesh, axes, {}, fade); }
    /// Makes a mesh fade in or out as a parameter rises. It must not have been placed yet.
    void toggle(int mesh, const Axis &axis, bool shows);
    /// Draws a mesh just over another.
    void putOver(int mesh, int other);
    /// Puts a mesh into a frame. Call it once for each mesh.
    void place(int mesh, const Frame &parent);
    /// Replaces a mesh's masks, because two lists would add up instead of narrowing each other.
    void setMasks(int mesh, std::vector<int> masks);

    Rig rig;
    std::span<const SourceLayer> sources;
    FaceSettings settings;
    Box face;               ///< The box is empty if nothing of a head was found.
    float middle = 0;       ///< This is the x of the face's middle.
    std::set<int> overfull; ///< These meshes had no room for some of their keyforms.

private:
    Box findFace() const;

    /// Wraps a mesh in warps that do nothing but fade it, and returns the innermost.
    Frame fadingFrameFor(int mesh, Frame frame);

    const Textures &m_textures;
    /// Each toggle doubles the keyforms, so those that a mesh has no room for wait here for a warp of their
    /// own.
    std::map<int, std::vector<std::pair<Axis, bool>>> m_waitingToggles;
};

// These functions build the automatic rig. Those for the face add mesh keyforms, and run before rigHead().

/// Rigs blinking, smiling, gaze and the jelly wobble.
void rigEyes(RigBuilder &builder, Diagnostics &notes);
void rigBrows(RigBuilder &builder);
void rigMouth(RigBuilder &builder);
/// Rigs the head's turn and roll and the sway of the hair. Returns the meshes that it has placed.
std::vector<int> rigHead(RigBuilder &builder, const RigBuilder::Frame &body);

inline constexpr const char *highlightParameter = "ParamEyeHighlight";
inline constexpr std::array vowelParameters{"ParamA", "ParamI", "ParamU", "ParamE", "ParamO"};
inline constexpr const char *cheekParameter = "ParamCheek";

} // namespace furiko
