#pragma once

#include "rigging/tools/hands.h"
#include "rigging/tools/point_tool.h"

namespace furiko {

/// Draws the bones of an arm by clicks, adds, moves and removes joints, and poses an arm by its hand.
class BoneTool : public PointTool
{
    Q_OBJECT

public:
    BoneTool(Session &session, Playback &playback, ModelView &canvas);

    void press(const QPointF &point, Qt::KeyboardModifiers modifiers) override;
    void move(const QPointF &point) override;
    void release(const QPointF &point) override;
    bool takes(const QKeyEvent &event) const override;
    void useKey(const QKeyEvent &event) override;
    void paint(QPainter &painter) override;
    QString hint() const override;

private:
    bool endGesture() override;
    const Skeleton *skeleton() const;
    bool isAtRest() const;
    /// Returns whether the press was on a joint or on a bone.
    bool editJoints(const Skeleton &own, const QPointF &point, Qt::KeyboardModifiers modifiers);
    void finish();

    Hands m_hands;
    std::vector<Vec2> m_joints; ///< These joints are being drawn, or one of them is being dragged.
    std::optional<int> m_dragged;
    QPointF m_at;
};

} // namespace furiko
