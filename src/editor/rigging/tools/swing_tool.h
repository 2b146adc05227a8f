#pragma once

#include "furiko/document/generators.h"
#include "preview/canvas_tool.h"

namespace furiko {

class Playback;

/// Shows the session's draft of a swing at rest and at both ends, with a handle for each of its values.
class SwingTool : public CanvasTool
{
    Q_OBJECT

public:
    SwingTool(Session &session, Playback &playback, ModelView &canvas);

    void press(const QPointF &point, Qt::KeyboardModifiers modifiers) override;
    void move(const QPointF &point) override;
    void release(const QPointF &point) override;
    bool takes(const QKeyEvent &event) const override;
    void useKey(const QKeyEvent &event) override;
    void paint(QPainter &painter) override;
    QString hint() const override;

    struct Handle {
        float Swing::*value;
        QString name;
        Vec2 place;
    };
    std::vector<Handle> handles() const;

private:
    const Playback &m_playback;
    std::optional<float Swing::*> m_dragged;
    Swing m_before;
    QPointF m_from;
};

} // namespace furiko
