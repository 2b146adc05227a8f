#pragma once

#include "preview/canvas_tool.h"
#include "preview/pointer.h"
#include "rigging/tools/hands.h"

#include <QImage>
#include <QTimer>

class QAction;

namespace furiko {

class Animation;

/// Keys the head, the body and the arms by dragging on the stage, and paints the onion skin.
class HeadTool : public CanvasTool
{
    Q_OBJECT

public:
    /// `onionSkin` is the checkable action that switches that on.
    HeadTool(Animation &animation, ModelView &canvas, const QAction &onionSkin);

    void paint(QPainter &painter) override;
    QString hint() const override;
    void press(const QPointF &point, Qt::KeyboardModifiers modifiers) override;
    void move(const QPointF &point) override;
    void release(const QPointF &point) override;
    bool takes(const QKeyEvent &event) const override;
    void useKey(const QKeyEvent &event) override;

private:
    struct Drag {
        QPointF from;
        Qt::KeyboardModifiers modifiers;
        std::vector<float> values; ///< The parameters had these values when the drag began.
        bool hasMoved = false;
    };

    void dropOnionSkin();
    void drawOnionSkin();

    Animation &m_animation;
    const QAction &m_showsOnionSkin;
    PreviewPointer m_pointer; ///< While no motion is being edited, the mouse plays with the model.
    Hands m_hands;
    std::optional<Drag> m_drag;
    bool m_hasKeyed = false;
    std::vector<QImage> m_ghosts;
    std::optional<float> m_ghostTime; ///< The onion skin is that of this moment, or is about to be.
    QTimer m_ghostDelay;              ///< The onion skin is drawn only once a drag or a scrub rests.
};

} // namespace furiko
