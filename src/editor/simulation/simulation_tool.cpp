#include "simulation/simulation_tool.h"

#include "furiko/sim/fabric.h"
#include "furiko/sim/wind.h"
#include "look/theme.h"
#include "preview/model_view.h"
#include "session/session.h"
#include "simulation/simulator.h"
#include "widgets/controls.h"

#include "furiko/commands/generator_commands.h"
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace furiko {

namespace {

constexpr float particleSeconds = 0.9f;

} // namespace

SimulationTool::SimulationTool(Session &session, Playback &playback, Simulator &simulator, ModelView &canvas)
    : CanvasTool(session, canvas)
    , m_simulator(simulator)
    , m_pointer(playback)
{
    canvas.addSource([&simulator] { return simulator.isRunning() ? &simulator.drawList() : nullptr; });
    canvas.addSides([&simulator] {
        return simulator.isComparing()
                   ? std::optional(ModelView::Sides{&simulator.bakedDrawList(), tr("Baked"), tr("Simulated")})
                   : std::nullopt;
    });
    connect(&simulator, &Simulator::changed, this, [&] {
        canvas.followSides();
        if (simulator.isRunning())
            canvas.showChange();
    });
    connect(&simulator, &Simulator::stepped, this, &SimulationTool::moveWindParticles);
    connect(&session, &Session::historyChanged, this, &SimulationTool::cancel);
    connect(&simulator, &Simulator::changed, this, [this] {
        if (!m_simulator.isRunning())
            cancel();
    });
}

/// Of the selected piece, if that is on.
const Body *SimulationTool::body() const
{
    return m_session.currentPiece() ? m_simulator.world().bodyOf(m_session.currentPiece()->id) : nullptr;
}

/// By an end of its axis, or as a whole by its middle or its outline.
bool SimulationTool::grabCollider(const QPointF &point)
{
    const std::span<const Capsule> capsules = m_simulator.world().capsules();
    for (m_collider = static_cast<int>(capsules.size()) - 1; m_collider >= 0; --m_collider) {
        const Capsule &capsule = capsules[m_collider];
        const std::optional<int> handle =
            handleAt(std::array{mix(capsule.from, capsule.to, 0.5f), capsule.from, capsule.to}, point);
        const float fromOutline = std::abs(norm(capsule.offsetOf(toModel(point))) - capsule.radius);
        if (handle || fromOutline * m_canvas.view().pixelsPerUnit < grip / 2) {
            m_ends = {handle != 2, handle != 1};
            m_session.selectCollider(m_simulator.setup().colliders[m_collider].id);
            return true;
        }
    }
    return false;
}

std::array<Vec2, 2> SimulationTool::shoveTo(const QPointF &point) const
{
    const Vec2 shift = toModel(point) - toModel(m_from);
    return {m_ends[0] ? shift : Vec2{}, m_ends[1] ? shift : Vec2{}};
}

void SimulationTool::press(const QPointF &point, Qt::KeyboardModifiers modifiers)
{
    m_from = point;
    m_modifiers = modifiers;
    if (m_simulator.brush().target != Simulator::Brush::Nothing && body()) {
        m_gesture = Gesture::Paint;
        m_stroke.clear();
        dabAt(point);
    } else if (grabCollider(point)) {
        m_gesture = Gesture::Collider;
    } else {
        m_gesture = Gesture::Pull;
        m_pointer.press(point);
    }
}

/// The piece is in motion, so the dab goes where the nearest particle is at rest.
void SimulationTool::dabAt(const QPointF &point)
{
    const Simulator::Brush &brush = m_simulator.brush();
    if (!body() || body()->positions().empty())
        return;
    const std::span<const Vec2> positions = body()->positions();
    const auto nearest =
        std::ranges::min_element(positions, {}, [&](Vec2 own) { return norm(own - toModel(point)); });
    const Dab dab{body()->fabric().particles[nearest - positions.begin()].rest + toModel(point) - *nearest,
                  brush.radius / m_canvas.view().pixelsPerUnit,
                  m_modifiers.testFlag(Qt::ShiftModifier) ? 1 - brush.value : brush.value};
    m_from = point;
    if (norm(*nearest - toModel(point)) > dab.radius)
        return;
    m_stroke.push_back(dab);
    const std::string &id = m_session.currentPiece()->id;
    m_session.preview(brush.target == Simulator::Brush::Pins ? PaintPiece{id, m_stroke}
                                                             : PaintPiece{id, {}, m_stroke});
}

void SimulationTool::move(const QPointF &point)
{
    m_mouse = point;
    if (m_gesture == Gesture::Pull)
        m_pointer.move(point, m_canvas.rect());
    else if (m_gesture == Gesture::Collider)
        m_simulator.shove(m_collider, shoveTo(point));
    else if (m_gesture == Gesture::Paint && QLineF(point, m_from).length() > m_simulator.brush().radius / 3)
        dabAt(point);
}

void SimulationTool::release(const QPointF &point)
{
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (gesture == Gesture::Paint) {
        m_session.commitPreview();
    } else if (gesture == Gesture::Collider) {
        Collider collider = m_simulator.setup().colliders[m_collider];
        collider.from += shoveTo(point)[0];
        collider.to += shoveTo(point)[1];
        m_simulator.shove(m_collider, {});
        m_session.run(PutCollider{collider.id, collider});
    } else if (gesture == Gesture::Pull && m_pointer.release()) {
        selectAt(point, m_modifiers);
    }
}

void SimulationTool::cancel()
{
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (gesture == Gesture::Paint)
        m_session.cancelPreview();
    else if (gesture == Gesture::Collider && m_collider < std::ssize(m_simulator.world().capsules()))
        m_simulator.shove(m_collider, {});
    m_pointer.release();
}

bool SimulationTool::takes(const QKeyEvent &event) const
{
    return m_gesture != Gesture::None
               ? cancelsGesture(&event)
               : event.key() == Qt::Key_Escape && m_simulator.brush().target != Simulator::Brush::Nothing;
}

void SimulationTool::useKey(const QKeyEvent &)
{
    Simulator::Brush brush = m_simulator.brush();
    brush.target = Simulator::Brush::Nothing;
    m_gesture == Gesture::None ? m_simulator.setBrush(brush) : cancel();
}

QString SimulationTool::hint() const
{
    if (m_simulator.brush().target != Simulator::Brush::Nothing && body())
        return tr("Drag over the piece to paint. Shift paints the opposite, and Esc puts the brush away.");
    return m_simulator.setup().pieces.empty()
               ? tr("Click the meshes to simulate (Shift adds), and press Add in the panel.")
               : tr("Drag to shake the model, or drag a collider. A click selects a mesh.");
}

void SimulationTool::moveWindParticles(float seconds)
{
    constexpr std::size_t particleCount = 70;
    const World &world = m_simulator.world();
    const float metre = unitsPerMetre(m_session.rig().canvas);
    const Box visible{toModel({}), toModel(m_canvas.rect().bottomRight())};
    m_windParticles.resize(world.setup().wind.speed > 0 ? particleCount : 0, {.age = 2 * particleSeconds});
    for (WindParticle &particle : m_windParticles) {
        particle.age += seconds;
        if (particle.age > particleSeconds)
            particle = {visible.at({m_random.between(0, 1), m_random.between(0, 1)}),
                        {},
                        -m_random.between(0, particleSeconds)};
        particle.velocity = windAt(world.setup().wind, particle.place / metre, world.time()) * metre;
        particle.place += particle.velocity * (particle.age > 0 ? seconds : 0);
    }
}

void SimulationTool::paint(QPainter &painter)
{
    paintWind(painter);
    for (const std::string &id :
         m_simulator.isComparing() ? std::vector<std::string>() : m_session.selectedMeshes())
        m_canvas.paintSelected(painter, *indexOf(m_session.rig(), {ObjectRef::MeshKind, id}));
    if (body())
        paintPiece(painter);
    paintColliders(painter);
    painter.setClipping(false);
}

void SimulationTool::paintWind(QPainter &painter) const
{
    for (const WindParticle &particle : m_windParticles) {
        painter.setPen(
            QPen(withAlpha(lowerColor, std::max(0.0f, 0.8f * std::sin(pi * particle.age / particleSeconds))),
                 1.5));
        painter.drawLine(toPixels(particle.place), toPixels(particle.place - particle.velocity * 0.06f));
    }
}

/// With a brush, what it paints; otherwise just the pins that hold fast.
void SimulationTool::paintPiece(QPainter &painter) const
{
    const Simulator::Brush &brush = m_simulator.brush();
    const Fabric &fabric = body()->fabric();
    const std::vector<float> stiffness = brush.target == Simulator::Brush::Stiffness
                                             ? stiffnessMap(*m_session.currentPiece(), fabric)
                                             : std::vector<float>();
    for (std::size_t i = 0; i < fabric.particles.size(); ++i) {
        const float value = stiffness.empty() ? fabric.particles[i].pin : stiffness[i];
        if (brush.target != Simulator::Brush::Nothing)
            paintHandle(painter, toPixels(body()->positions()[i]), 2 + 2.5 * value,
                        mixed(lowerColor, upperColor, value));
        else if (value == 1 && !m_simulator.isComparing())
            paintHandle(painter, toPixels(body()->positions()[i]), 2, upperColor);
    }
    if (brush.target != Simulator::Brush::Nothing && m_canvas.underMouse())
        paintHandle(painter, m_mouse, brush.radius,
                    withAlpha(mixed(lowerColor, upperColor, brush.value), 0.3f));
}

void SimulationTool::paintColliders(QPainter &painter) const
{
    const World &world = m_simulator.world();
    for (std::size_t i = 0; i < world.capsules().size(); ++i) {
        const Collider &collider = world.setup().colliders[i];
        const Capsule &capsule = world.capsules()[i];
        const QLineF axis(toPixels(capsule.from), toPixels(capsule.to));
        const qreal radius = capsule.radius * m_canvas.view().pixelsPerUnit;
        const bool isTouched = std::ranges::any_of(world.contacts(), [&](const Contact &contact) {
            return contact.pair.second == collider.id && contact.phase != Contact::End;
        });
        const QColor color = isTouched                        ? QColor(0xF0E442)
                             : collider.mode == Collider::Off ? QColor(Qt::gray)
                                                              : QColor(0x00C896);

        QPainterPath outline;
        outline.addRoundedRect(-radius, -radius, axis.length() + 2 * radius, 2 * radius, radius, radius);
        painter.setPen(QPen(color, collider.id == m_session.currentCollider()->id ? 2.5 : 1.2,
                            collider.mode == Collider::Solid ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(withAlpha(color, isTouched ? 0.4f : 0.12f));
        painter.drawPath(QTransform::fromTranslate(axis.x1(), axis.y1()).rotate(-axis.angle()).map(outline));
        for (const QPointF &handle : {axis.p1(), axis.p2(), axis.center()})
            paintHandle(painter, handle, 4.5, color);
    }
}

} // namespace furiko
