#pragma once

#include "furiko/rig/brushes.h"
#include "rigging/tools/point_tool.h"

namespace furiko {

/// Pushes or smooths the points of the selection. Each stroke is one undo step.
class BrushTool : public PointTool
{
    Q_OBJECT

public:
    using PointTool::PointTool;

    void press(const QPointF &point, Qt::KeyboardModifiers modifiers) override;
    void move(const QPointF &point) override;
    void release(const QPointF &point) override;
    bool takes(const QKeyEvent &event) const override;
    void useKey(const QKeyEvent &event) override;
    void paint(QPainter &painter) override;
    QString hint() const override;

private:
    bool endGesture() override { return std::exchange(m_isDown, false); }
    void dab(Vec2 from, Vec2 to);
    std::vector<float> weightsAt(Vec2 centre, std::span<const Vec2> points) const;

    bool m_isDown = false;
    Qt::KeyboardModifiers m_modifiers;
    QPointF m_at;
    // These hold the state of the current stroke. They are empty until the mouse has moved.
    NamedValues m_pose;
    std::vector<Handles> m_start;
    std::vector<Smoother> m_smoothers;
    Offsets m_offsets;
};

} // namespace furiko
