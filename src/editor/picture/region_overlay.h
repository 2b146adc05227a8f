#pragma once

#include "furiko/rig/poser.h"
#include "preview/overlay.h"

#include <QPointF>
#include <optional>

class QAction;

namespace furiko {

class ModelView;
class Session;
struct Region;

/// Shows the regions to keep clear on the model in its default pose, while `marks` is checked. A drag marks
/// another.
class RegionOverlay : public Overlay
{
    Q_OBJECT

public:
    RegionOverlay(Session &session, ModelView &canvas, QAction *marks);

    bool isActive() const override;
    void paint(QPainter &painter) override;
    QString hint() const override;
    void press(const QPointF &point, Qt::KeyboardModifiers) override;
    void move(const QPointF &point) override;
    void release(const QPointF &point) override;
    bool takes(const QKeyEvent &event) const override;
    void useKey(const QKeyEvent &event) override;

private:
    const Region *chosen() const;
    Region dragged() const;

    Session &m_session;
    ModelView &m_canvas;
    QAction *m_marks;
    Poser m_rest;
    std::string m_chosen;
    std::optional<QPointF> m_from;
    QPointF m_to;
};

} // namespace furiko
