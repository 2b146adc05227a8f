#pragma once

#include "furiko/commands/shape_commands.h"
#include "furiko/rig/deformer_edits.h"
#include "preview/canvas_tool.h"
#include "session/session.h"

namespace furiko {

class Playback;
class Session;

/// What the tools that work on the points of the selection share.
class PointTool : public CanvasTool
{
    Q_OBJECT

public:
    PointTool(Session &session, Playback &playback, ModelView &canvas);

protected:
    /// What can be dragged of one object, in model units.
    struct Handles {
        ObjectRef object;
        std::vector<Vec2> points;
        std::optional<BezierGrid> grid; ///< The points are its handles, and not the warp's own.
    };
    using Offsets = std::vector<std::vector<Vec2>>; ///< For each point of each of some Handles.

    /// Of the selected objects that are shown and not locked, the current one last. What is inside another of
    /// them moves with that, and is left out.
    std::vector<Handles> handles() const;

    /// A shape can be edited only at its keys, so the sliders go to the nearest. Returns the pose, for a
    /// command.
    NamedValues goToKeys();
    /// For keyform_move.
    MovePoints moveCommand(const NamedValues &pose, std::span<const Handles> all,
                           const Offsets &offsets) const;

    /// Forgets the gesture that is under way. Returns whether there was one.
    virtual bool endGesture() = 0;
    void cancel();

    /// The outlines of the selected meshes, the wires of all that can be dragged, and what is glued to them.
    void paintSelection(QPainter &painter, std::span<const Handles> all) const;
    /// The more a point follows a drag, the more it has of the selection's colour.
    void paintPoints(QPainter &painter, const Handles &own, std::span<const float> weights,
                     std::optional<int> hovered = {}) const;
    /// Why there is nothing to drag.
    QString idleHint() const;

    Playback &m_playback;

private:
    void paintOnionSkin(QPainter &painter) const;
    void paintLattice(QPainter &painter, std::span<const Vec2> points, int columns, int alpha) const;
    void paintGlue(QPainter &painter, int mesh) const;

    std::vector<ObjectRef> m_objects; ///< That a gesture is for.
    Tool m_tool = Tool::Select;
};

} // namespace furiko
