#include "animate/head_tool.h"

#include "furiko/core/standard_parameters.h"
#include "furiko/playback/motion_poser.h"
#include "furiko/render/cpu_renderer.h"
#include "look/icons.h"
#include "preview/model_view.h"
#include "session/animation.h"
#include "session/playback.h"
#include "widgets/controls.h"

#include <QAction>
#include <QApplication>
#include <QPainter>

namespace furiko {
namespace {

/// Tints a picture, and clears it where it looks like the present one, so that only what moves shows.
Image ghostOf(Image picture, const Image &present, QRgb tint)
{
    for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
        const Rgba own = picture.pixels[i], now = present.pixels[i];
        const int difference = std::abs(own.r - now.r) + std::abs(own.g - now.g) + std::abs(own.b - now.b)
                               + std::abs(own.a - now.a);
        const int opacity = std::min(difference * 2, 255) * (255 - now.a * 2 / 5) / 255 * 5 / 9;
        const auto channel = [&](int value, int tinted) {
            return static_cast<std::uint8_t>((value * 2 + tinted * own.a * 3 / 255) / 5 * opacity / 255);
        };
        picture.pixels[i] = {channel(own.r, qRed(tint)), channel(own.g, qGreen(tint)),
                             channel(own.b, qBlue(tint)), static_cast<std::uint8_t>(own.a * opacity / 255)};
    }
    return picture;
}

} // namespace

HeadTool::HeadTool(Animation &animation, ModelView &canvas, const QAction &onionSkin)
    : CanvasTool(animation.session(), canvas)
    , m_animation(animation)
    , m_showsOnionSkin(onionSkin)
    , m_pointer(animation.playback())
    , m_hands(animation.playback(), canvas)
{
    m_ghostDelay.setSingleShot(true);
    m_ghostDelay.setInterval(80);
    connect(&m_ghostDelay, &QTimer::timeout, this, &HeadTool::drawOnionSkin);
    connect(&onionSkin, &QAction::toggled, this, &HeadTool::dropOnionSkin);
    connect(&animation, &Animation::changed, this, &HeadTool::dropOnionSkin);
    connect(&m_session, &Session::keySelectionChanged, this, &HeadTool::dropOnionSkin);
    connect(&canvas, &ModelView::cameraMoved, this, &HeadTool::dropOnionSkin);
    connect(&animation.playback(), &Playback::framePlayed, this, [this] {
        if (m_showsOnionSkin.isChecked() && m_ghostTime != m_animation.playback().player().takeTime())
            dropOnionSkin();
    });
}

void HeadTool::dropOnionSkin()
{
    m_ghostTime = m_animation.playback().player().takeTime();
    if (!std::exchange(m_ghosts, {}).empty())
        m_canvas.updateOverlays();
    if (m_showsOnionSkin.isChecked() && isActive())
        m_ghostDelay.start();
}

/// It shows the poses at the key before the playhead and at the key after it.
void HeadTool::drawOnionSkin()
{
    const Player &player = m_animation.playback().player();
    const Shared<BakedSwing> *swing = m_animation.takes().swing();
    if (!m_animation.motion() || !swing || !player.scene().model || !m_showsOnionSkin.isChecked())
        return;
    std::vector<std::pair<float, QRgb>> moments;
    for (const bool isLater : {false, true}) {
        if (const std::optional<float> time = m_animation.neighbouringKey(isLater))
            moments.emplace_back(*time, isLater ? upperColor : lowerColor);
    }
    const auto draw = [moments, scene = player.scene(), take = *m_animation.takes().take(), baked = *swing,
                       now = player.takeTime(),
                       pose = std::vector(player.pose().begin(), player.pose().end()), view = m_canvas.view(),
                       size = m_canvas.size()](Progress &) {
        MotionPoser poser(scene, take, baked, pose);
        const auto pictureAt = [&](float time) {
            Image picture(size.width(), size.height());
            CpuRenderer().draw(poser.at(time), (*scene.model)->textures, view, {}, picture);
            return picture;
        };
        const Image present = pictureAt(now);
        return mapped(moments, [&](const auto &moment) {
            return toQImage(ghostOf(pictureAt(moment.first), present, moment.second));
        });
    };
    m_session.tasks().start<std::vector<QImage>>(
        this, {}, draw, [this, time = m_ghostTime](const Result<std::vector<QImage>> &ghosts) {
            if (ghosts && time == m_ghostTime && !m_ghostDelay.isActive() && m_showsOnionSkin.isChecked()) {
                m_ghosts = *ghosts;
                m_canvas.updateOverlays();
            }
        });
}

void HeadTool::paint(QPainter &painter)
{
    for (const QImage &ghost : m_ghosts)
        painter.drawImage(0, 0, ghost);
    if (m_animation.motion() && m_animation.playback().player().isPaused())
        m_hands.paint(painter, m_session.document());
    for (const ObjectRef &object : m_session.objects()) {
        if (const std::optional<int> mesh =
                object.kind == ObjectRef::MeshKind ? indexOf(m_session.rig(), object) : std::nullopt)
            m_canvas.paintSelected(painter, *mesh);
    }
}

QString HeadTool::hint() const
{
    return m_hasKeyed || !m_animation.motion()
               ? QString()
               : tr("Drag to turn the head and key it at the playhead. With "
                    "Shift it tilts, and with Ctrl the body moves. A ring moves an arm.");
}

void HeadTool::press(const QPointF &point, Qt::KeyboardModifiers modifiers)
{
    const std::span<const float> values = m_animation.playback().player().values();
    if (!m_animation.motion())
        return m_pointer.press(point);
    m_drag = {point, modifiers, {values.begin(), values.end()}};
    m_hands.letGo();
    m_hands.grab(point, m_session.document());
}

void HeadTool::move(const QPointF &point)
{
    if (!m_animation.motion())
        return m_pointer.move(point, m_canvas.rect());
    const ParameterTable &table = *m_session.document().parameters;
    if (!m_drag || std::ssize(m_drag->values) != table.size())
        return;
    const QPointF offset = point - m_drag->from;
    m_drag->hasMoved |= offset.manhattanLength() >= QApplication::startDragDistance();
    if (!m_drag->hasMoved)
        return;
    const qreal fullTurn = std::min(m_canvas.width(), m_canvas.height()) / 4.0;
    NamedValues values;
    const auto turn = [&](Standard ofHead, Standard ofBody, qreal pixels) {
        if (const std::optional<int> index =
                indexOf(table, m_drag->modifiers.testFlag(Qt::ControlModifier) ? ofBody : ofHead))
            values[table[*index].id] =
                rounded(m_drag->values[*index] + pixels / fullTurn * table[*index].halfRange(), 2);
    };
    if (m_hands.isHeld()) {
        values = m_hands.dragTo(point, m_session.document());
    } else if (m_drag->modifiers.testFlag(Qt::ShiftModifier)) {
        turn(Standard::AngleZ, Standard::BodyAngleZ, offset.x());
    } else {
        turn(Standard::AngleX, Standard::BodyAngleX, offset.x());
        turn(Standard::AngleY, Standard::BodyAngleY, -offset.y());
    }
    if (!values.empty())
        m_animation.setValues(values, true);
}

void HeadTool::release(const QPointF &point)
{
    m_pointer.release();
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (drag && drag->hasMoved) {
        m_hasKeyed = true;
        m_session.commitPreview();
    } else if (drag) {
        selectAt(point, drag->modifiers);
    }
}

bool HeadTool::takes(const QKeyEvent &event) const
{
    return m_drag && cancelsGesture(&event);
}

void HeadTool::useKey(const QKeyEvent &)
{
    m_drag.reset();
    m_session.cancelPreview();
}

} // namespace furiko
