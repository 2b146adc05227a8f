#pragma once

#include "rigging/tools/point_tool.h"

#include <QLineF>

namespace furiko {

/// Splits the current mesh along a line that is dragged across it.
class KnifeTool : public PointTool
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
    bool endGesture() override { return std::exchange(m_line, std::nullopt).has_value(); }

    std::optional<QLineF> m_line;
};

} // namespace furiko
