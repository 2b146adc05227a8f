#pragma once

#include "furiko/document/generators.h"
#include "furiko/rig/brushes.h"
#include "rigging/tools/point_tool.h"

#include "furiko/commands/shape_commands.h"
#include <QPolygonF>

namespace furiko {

/// Picks meshes, and chooses points with a box or a lasso. It drags the chosen points, the box around them,
/// rotation deformers and joints.
class ShapeTool : public PointTool
{
    Q_OBJECT

public:
    ShapeTool(Session &session, Playback &playback, ModelView &canvas);

    void press(const QPointF &point, Qt::KeyboardModifiers modifiers) override;
    void move(const QPointF &point) override;
    void release(const QPointF &point) override;
    bool takes(const QKeyEvent &event) const override;
    void useKey(const QKeyEvent &event) override;
    void paint(QPainter &painter) override;
    QString hint() const override;

private:
    enum class Gesture { None, Enclose, Points, Box, Turn, Pivot, Joint };

    /// Describes a handle of the box. `shares` places it in the box; a handle without shares turns the box.
    struct BoxHandle {
        std::optional<Vec2> shares;
        Vec2 place;
    };

    bool endGesture() override { return std::exchange(m_gesture, Gesture::None) != Gesture::None; }

    /// Returns the origin and the end of the arm of the current object, if that is a rotation deformer.
    std::optional<std::array<Vec2, 2>> arm() const;
    std::optional<Skeleton> skeleton() const;
    std::vector<std::vector<float>> weightsOf(std::span<const Handles> all) const;
    /// Returns the box around the chosen points. It is empty unless several points are chosen.
    Box chosenBox(std::span<const Handles> all) const;
    std::vector<BoxHandle> handlesOf(const Box &box) const;

    bool grabPoint(std::span<const Handles> all);
    void beginShaping();
    MovePoints dragCommand(const BoxDrag &drag) const;
    Request turnCommand() const;
    std::vector<Vec2> enclosure() const;
    void finishEnclosing();

    void paintBox(QPainter &painter, const Box &box) const;

    Gesture m_gesture = Gesture::None;
    bool m_moved = false;
    Qt::KeyboardModifiers m_modifiers;
    QPointF m_from, m_to;
    QPolygonF m_lasso;
    std::optional<Vec2> m_boxHandle;
    // These hold the state from when the drag began.
    NamedValues m_pose;
    std::vector<Handles> m_start;
    std::vector<std::vector<float>> m_weights;
    Skeleton m_skeleton;
    int m_joint = 0;
};

} // namespace furiko
