#pragma once

#include "furiko/commands/shape_commands.h"
#include "rigging/tools/point_tool.h"

namespace furiko {

/// Adds, slides and deletes the vertices and the edges of the current mesh, over a picture that stays as it
/// is.
class MeshTool : public PointTool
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
    bool endGesture() override { return std::exchange(m_dragged, std::nullopt).has_value(); }

    std::optional<Handles> mesh() const;
    std::optional<std::array<int, 2>> edgeAt(const Handles &own, const QPointF &point) const;
    EditMesh command(EditMesh::Action action, const std::vector<int> &vertices) const;

    QPointF m_from, m_at;
    std::optional<int> m_dragged;
    bool m_moved = false;
};

} // namespace furiko
