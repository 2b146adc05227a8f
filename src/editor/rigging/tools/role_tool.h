#pragma once

#include "furiko/document/generators.h"
#include "preview/canvas_tool.h"

#include <QRectF>

class QMenu;

namespace furiko {

class Playback;
class Session;

/// Labels the layers with the roles and the sides that the automatic rig takes them to have. A click on a
/// label, or on the picture, offers others.
class RoleTool : public CanvasTool
{
    Q_OBJECT

public:
    RoleTool(Session &session, const Playback &playback, ModelView &canvas);

    void press(const QPointF &point, Qt::KeyboardModifiers modifiers) override;
    void move(const QPointF &point) override { m_at = point; }
    void release(const QPointF &point) override;
    bool takes(const QKeyEvent &event) const override;
    void useKey(const QKeyEvent &event) override;
    void paint(QPainter &painter) override;
    QString hint() const override;

    struct Label {
        QString text;
        Role role = Role::Other;
        std::vector<ObjectRef> meshes; ///< These meshes have the label's role and are on the label's side.
        QPointF target;
        QRectF box;
    };

    /// Returns the labels, laid out in two columns at the edges of the view.
    std::vector<Label> labels() const;

private:
    const Playback &m_playback;
    QMenu *m_menu;
    QPointF m_at;
    Qt::KeyboardModifiers m_modifiers;
};

} // namespace furiko
