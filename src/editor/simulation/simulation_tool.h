#pragma once

#include "furiko/core/random.h"
#include "furiko/sim/body.h"
#include "preview/canvas_tool.h"
#include "preview/pointer.h"

namespace furiko {

class Session;
class Simulator;

/// Drags colliders, paints pins and stiffness, and otherwise pulls or picks the model. It shows the wind.
class SimulationTool : public CanvasTool
{
    Q_OBJECT

public:
    SimulationTool(Session &session, Playback &playback, Simulator &simulator, ModelView &canvas);

    void press(const QPointF &point, Qt::KeyboardModifiers modifiers) override;
    void move(const QPointF &point) override;
    void release(const QPointF &point) override;
    bool takes(const QKeyEvent &event) const override;
    void useKey(const QKeyEvent &event) override;
    void paint(QPainter &painter) override;
    QString hint() const override;

private:
    enum class Gesture { None, Pull, Paint, Collider };
    struct WindParticle {
        Vec2 place;
        Vec2 velocity;
        float age = 0;
    };

    const Body *body() const;
    bool grabCollider(const QPointF &point);
    std::array<Vec2, 2> shoveTo(const QPointF &point) const;
    void dabAt(const QPointF &point);
    void cancel();
    void moveWindParticles(float seconds);

    void paintWind(QPainter &painter) const;
    void paintPiece(QPainter &painter) const;
    void paintColliders(QPainter &painter) const;

    Simulator &m_simulator;
    PreviewPointer m_pointer;
    std::vector<Dab> m_stroke;
    Gesture m_gesture = Gesture::None;
    Qt::KeyboardModifiers m_modifiers;
    QPointF m_from, m_mouse;
    int m_collider = 0;
    std::array<bool, 2> m_ends{}; ///< Tells which ends of the collider are being dragged.
    std::vector<WindParticle> m_windParticles;
    Random m_random{1};
};

} // namespace furiko
