#pragma once

#include "furiko/commands/shape_commands.h"
#include "furiko/rig/deformer_edits.h"
#include "preview/canvas_tool.h"
#include "session/session.h"

namespace furiko {

class Playback;
class Session;

/// This is the base class of the tools that work on the points of the selected objects.
class PointTool : public CanvasTool
{
    Q_OBJECT

public:
    PointTool(Session &session, Playback &playback, ModelView &canvas);

protected:
    /// Holds the points of one object that can be dragged, in model units.
    struct Handles {
        ObjectRef object;
        std::vector<Vec2> points;
        std::optional<BezierGrid> grid; ///< If this is set, `points` are its handles, not the warp's points.
    };
    using Offsets = std::vector<std::vector<Vec2>>; ///< Holds an offset for each point of each Handles.

    /// Returns the handles of the selected objects that are shown and not locked, the current object last. An
    /// object inside another selected object is left out, because it moves with that object.
    std::vector<Handles> handles() const;

    /// Moves the sliders to the nearest keys, because a shape can be edited only at its keys. Returns the
    /// resulting pose, as commands expect it.
    NamedValues goToKeys();
    /// Returns the command that moves the handles by `offsets` at `pose`.
    MovePoints moveCommand(const NamedValues &pose, std::span<const Handles> all,
                           const Offsets &offsets) const;

    /// Forgets the gesture that is under way. Returns whether there was one.
    virtual bool endGesture() = 0;
    void cancel();

    /// Paints the outlines of the selected meshes, the wires of the handles, and what is glued to them.
    void paintSelection(QPainter &painter, std::span<const Handles> all) const;
    /// Paints an object's points. The more a point follows a drag, the more it has of the selection colour.
    void paintPoints(QPainter &painter, const Handles &own, std::span<const float> weights,
                     std::optional<int> hovered = {}) const;
    /// Returns a hint if a drag would change the shape at rest, because the keys are on a deformer around the
    /// object.
    std::optional<QString> keysHint() const;
    /// Returns a hint that explains why there is nothing to drag.
    QString idleHint() const;

    Playback &m_playback;

private:
    void paintOnionSkin(QPainter &painter) const;
    void paintLattice(QPainter &painter, std::span<const Vec2> points, int columns, int alpha) const;
    void paintGlue(QPainter &painter, int mesh) const;

    std::vector<ObjectRef> m_objects; ///< A gesture applies to these objects, and ends if they change.
    Tool m_tool = Tool::Select;
};

} // namespace furiko
