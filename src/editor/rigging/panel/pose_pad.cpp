#include "rigging/panel/pose_pad.h"

#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyform_edits.h"
#include "look/flat_style.h"
#include "look/text.h"
#include "look/theme.h"
#include "session/playback.h"
#include "session/session.h"

#include <QMouseEvent>
#include <QPainter>

namespace furiko {

namespace {

constexpr int padSide = 88;
constexpr qreal padInset = 10;

} // namespace

PosePad::PosePad(Session &session, Playback &playback)
    : m_playback(playback)
    , m_session(session)
{
    setAccessibleName(tr("Pad for two parameters"));
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(padSide);
    connect(&session, &Session::stageChanged, this, [this] {
        setEnabled(pair().has_value());
        update();
    });
    connect(&playback, &Playback::framePlayed, this, qOverload<>(&QWidget::update));
}

QSize PosePad::sizeHint() const
{
    return {2 * padSide, padSide};
}

std::optional<std::array<int, 2>> PosePad::pair() const
{
    return m_session.parameter() ? pairOf(m_session.rig().parameterTable(), *m_session.parameter())
                                 : std::nullopt;
}

QRectF PosePad::square() const
{
    return {width() - padSide + padInset, padInset, padSide - 2 * padInset, padSide - 2 * padInset};
}

std::vector<float> PosePad::stopsOf(int parameter) const
{
    const std::vector<Axis> axes = m_session.currentObject()
                                       ? allAxesOf(m_session.rig(), *m_session.currentObject())
                                       : std::vector<Axis>();
    const Parameter &range = m_session.rig().parameters[parameter];
    const std::optional<int> axis = axisOn(axes, parameter);
    return axis ? axes[*axis].keys : std::vector{range.minimum, range.defaultValue, range.maximum};
}

QPointF PosePad::pointOf(float x, float y) const
{
    const auto shareOf = [this](int which, float value) {
        const Parameter &range = m_session.rig().parameters[(*pair())[which]];
        return range.halfRange() > 0 ? (value - range.minimum) / (2 * range.halfRange()) : 0.5f;
    };
    return square().bottomLeft() + QPointF(shareOf(0, x), -shareOf(1, y)) * square().width();
}

void PosePad::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (!pair()) { // The pad keeps its place, so that choosing a parameter moves nothing.
        paintBox(painter, square().adjusted(-padInset + 1, -padInset + 1, padInset - 1, padInset - 1), {},
                 lineColor(palette()));
        painter.setPen(mutedColor(palette()));
        painter.drawText(rect().adjusted(0, 0, -padSide - 6, 0), Qt::AlignVCenter | Qt::TextWordWrap,
                         tr("Choose a parameter that has an X and a Y to move both here."));
        return;
    }
    const auto [across, up] = *pair();
    painter.setRenderHint(QPainter::Antialiasing);
    paintBox(painter, square().adjusted(-padInset + 1, -padInset + 1, padInset - 1, padInset - 1),
             palette().color(QPalette::Base), hasFocus() ? accentColor(palette()) : lineColor(palette()));
    const std::vector<Axis> axes = m_session.currentObject()
                                       ? allAxesOf(m_session.rig(), *m_session.currentObject())
                                       : std::vector<Axis>();
    painter.setPen(Qt::NoPen);
    painter.setBrush(axisOn(axes, across) && axisOn(axes, up) ? QColor(selectionColor)
                                                              : lineColor(palette()));
    for (const float x : stopsOf(across)) {
        for (const float y : stopsOf(up))
            painter.drawEllipse(pointOf(x, y), 2.5, 2.5);
    }
    const std::span<const float> pose = m_playback.player().pose();
    painter.setPen(QPen(palette().color(QPalette::Text), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(pointOf(pose[across], pose[up]), 6, 6);

    painter.setPen(mutedColor(palette()));
    const auto line = [&](const char *arrow, int parameter) {
        return fontMetrics().elidedText(arrow + toQString(m_session.rig().parameters[parameter].label()),
                                        Qt::ElideRight, width() - padSide - 6);
    };
    painter.drawText(rect(), Qt::AlignVCenter, line("↔ ", across) + u'\n' + line("↕ ", up));
}

void PosePad::mouseMoveEvent(QMouseEvent *event)
{
    constexpr qreal snapPixels = 7;
    const QPointF at = event->position() - square().bottomLeft();
    for (int which = 0; which < 2 && pair() && at.x() > -3 * padInset; ++which) {
        const int parameter = (*pair())[which];
        const Parameter &range = m_session.rig().parameters[parameter];
        const auto perPixel = static_cast<float>(2 * range.halfRange() / square().width());
        const float value =
            range.clamped(range.minimum + static_cast<float>(which == 0 ? at.x() : -at.y()) * perPixel);
        const float stop =
            std::ranges::min(stopsOf(parameter), {}, [=](float key) { return std::abs(key - value); });
        m_playback.control()->setPose(parameter,
                                      std::abs(stop - value) < snapPixels * perPixel ? stop : value);
    }
}

/// An arrow goes to the next key that way.
void PosePad::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (!pair() || key < Qt::Key_Left || key > Qt::Key_Down)
        return QWidget::keyPressEvent(event);
    const int parameter = (*pair())[key == Qt::Key_Up || key == Qt::Key_Down ? 1 : 0];
    const std::vector<float> stops = stopsOf(parameter);
    const float value = m_playback.player().pose()[parameter];
    const auto next = key == Qt::Key_Right || key == Qt::Key_Up
                          ? std::ranges::upper_bound(stops, value) - stops.begin()
                          : std::ranges::lower_bound(stops, value) - stops.begin() - 1;
    m_playback.control()->setPose(parameter,
                                  stops[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(stops) - 1)]);
}

} // namespace furiko
