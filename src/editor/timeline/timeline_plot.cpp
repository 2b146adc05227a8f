#include "timeline/timeline_plot.h"

#include "furiko/core/text.h"
#include "furiko/tuning/group_with_upstream.h"
#include "look/curves.h"
#include "look/flat_style.h"
#include "look/text.h"
#include "look/theme.h"
#include "session/playback.h"
#include "session/session.h"
#include "session/take_selector.h"
#include "widgets/controls.h"
#include "widgets/parameter_picker.h"

#include "furiko/playback/take_playing.h"
#include <QMouseEvent>
#include <QPainter>

namespace furiko {
namespace {

struct GroupTracks {
    std::vector<TimelinePlot::Track> inputs, outputs;
};

GroupTracks tracksOf(const Document &document, GroupKey key, const Shared<Take> &take, const Player &player)
{
    const GroupWithUpstream chain(document, Status(document), key);
    if (!chain.canPlay())
        return {};
    const ParameterTable &table = chain.table();
    std::vector<float> pose = table.defaultPose();
    for (int i = 0; i < table.size(); ++i) {
        if (const std::optional<int> posed = player.scene().parameters->indexOf(table[i].id))
            pose[i] = player.pose()[*posed];
    }

    const BakedTake baked(chain.groups(), table, chain.fps, take, pose);
    const auto trackOf = [&](const std::string &id) {
        return TimelinePlot::Track{*table.find(id), baked.valuesOf(*table.indexOf(id))};
    };
    GroupTracks tracks;
    for (const Input &input : chain.group().inputs)
        tracks.inputs.push_back(trackOf(input.parameter));
    for (const Output &output : chain.group().outputs)
        tracks.outputs.push_back(trackOf(output.parameter));
    return tracks;
}

} // namespace

TimelinePlot::TimelinePlot(Session &session, Playback &playback, TakeSelector &takes)
    : m_session(session)
    , m_playback(playback)
    , m_takes(takes)
{
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setFont(smallFont(font()));
    setMinimumHeight(3 * controlHeight());
    connect(&session, &Session::changed, this, &TimelinePlot::simulate);
    connect(&takes, &TakeSelector::changed, this, &TimelinePlot::simulate);
    connect(&playback, &Playback::framePlayed, this, &TimelinePlot::followFrame);
}

void TimelinePlot::simulate()
{
    if (!isVisible())
        return;
    const Player &player = m_playback.player();
    const std::optional<Shared<Take>> &take = m_takes.take();
    const auto tracksIn = [&](const Document *document) {
        const std::optional<GroupKey> key = m_session.selection().current;
        return document && take && key ? tracksOf(*document, *key, *take, player) : GroupTracks();
    };
    GroupTracks shown = tracksIn(&m_session.document());
    m_inputs = std::move(shown.inputs);
    m_outputs = std::move(shown.outputs);
    m_ghosts = tracksIn(m_session.otherSide()).outputs;
    m_measured.clear();
    for (const Track &output : m_takes.measured() ? m_outputs : std::vector<Track>()) {
        Track &track = m_measured.emplace_back(output);
        const Curve *curve = m_takes.measured()->take->curve(Curve::Target::Parameter, output.parameter.id);
        const TakeClock clock(**take, player.scene().fps);
        for (int frame = 0; float &value : track.values)
            value = curve ? curve->valueAt(clock.timeOf(frame++)) : 0;
    }
    m_pose.assign(player.pose().begin(), player.pose().end());
    m_curves = {};
    setCursor(take ? Qt::SplitHCursor : Qt::ArrowCursor);
    update();
}

void TimelinePlot::followFrame()
{
    if (!std::ranges::equal(m_pose, m_playback.player().pose()))
        simulate();
    else if (m_takes.take() || m_playback.player().recorder())
        update();
}

void TimelinePlot::changeEvent(QEvent *event)
{
    m_curves = {};
    QWidget::changeEvent(event);
}

void TimelinePlot::showEvent(QShowEvent *)
{
    simulate();
}

float TimelinePlot::duration() const
{
    const TakeClock clock(**m_takes.take(), m_playback.player().scene().fps);
    return clock.timeOf(clock.frameCount - 1);
}

QRectF TimelinePlot::plotRect() const
{
    return QRectF(rect()).adjusted(10, fontMetrics().height() + 8, -10, -fontMetrics().height() - 5);
}

qreal TimelinePlot::xOf(float time) const
{
    return plotRect().left() + plotRect().width() * time / duration();
}

/// Where there are many frames to a pixel, only the highest and the lowest of them.
QPolygonF TimelinePlot::curveOf(const Track &track) const
{
    const QRectF plot = plotRect();
    const auto count = std::ssize(track.values);
    const auto stride =
        std::max<qsizetype>(1, qRound(static_cast<qreal>(count) / std::max(1.0, plot.width())));
    QPolygonF curve;
    for (auto from = track.values.begin(); from != track.values.end();) {
        const auto to = from + std::min<qsizetype>(stride, track.values.end() - from);
        const auto [lowest, highest] = std::minmax_element(from, to);
        for (const auto &at : {std::min(lowest, highest), std::max(lowest, highest)}) {
            const float share = track.parameter.halfRange() > 0
                                    ? (*at - track.parameter.middle()) / track.parameter.halfRange()
                                    : 0;
            const QPointF point(plot.left()
                                    + plot.width() * static_cast<qreal>(at - track.values.begin())
                                          / static_cast<qreal>(count - 1),
                                plot.center().y() - plot.height() / 2 * std::clamp(share, -1.0f, 1.0f));
            if (curve.isEmpty() || curve.back() != point)
                curve.append(point);
        }
        from = to;
    }
    return curve;
}

void TimelinePlot::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(painter, rect(), palette().color(QPalette::Base), {}, 6);
    if (!m_takes.take()) {
        const TakeRecorder *recorder = m_playback.player().recorder();
        painter.setPen(recorder ? severityColor(palette(), Severity::Error) : mutedColor(palette()));
        painter.drawText(
            rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
            m_playback.player().recordsFace()
                ? tr("Recording your face, %1 s. Press R to stop.").arg(recorder->duration(), 0, 'f', 1)
            : recorder
                ? tr("Recording, %1 s. Move the mouse over the stage or move sliders, and press R to stop.")
                      .arg(recorder->duration(), 0, 'f', 1)
                : tr("A take is a movement that repeats exactly, to tune against. Pick one under the stage, "
                     "or press R "
                     "to record the mouse."));
        return;
    }

    if (m_curves.size() != size() * devicePixelRatio()) {
        m_curves = QPixmap(size() * devicePixelRatio());
        m_curves.setDevicePixelRatio(devicePixelRatio());
        m_curves.fill(Qt::transparent);
        QPainter cached(&m_curves);
        cached.setFont(font());
        paintAxes(cached);
        paintCurves(cached);
    }
    painter.drawPixmap(0, 0, m_curves);
    paintPlayhead(painter);
}

void TimelinePlot::paintAxes(QPainter &painter) const
{
    const QRectF plot = plotRect();
    const double spacing =
        tickSpacing(duration() * static_cast<double>(fieldWidth(7)) / std::max(1.0, plot.width()));
    for (int tick = 0; tick * spacing <= duration(); ++tick) {
        const qreal x = std::round(xOf(static_cast<float>(tick * spacing)));
        painter.fillRect(QRectF(x, plot.top(), 1, plot.height()), withAlpha(lineColor(palette()), 0.4f));
        painter.setPen(mutedColor(palette()));
        const QString label = tr("%1 s").arg(shortNumber(tick * spacing, 3));
        if (x + fontMetrics().horizontalAdvance(label) < width())
            painter.drawText(QPointF(x - 3, plot.bottom() + 2 + fontMetrics().ascent()), label);
    }
    painter.setPen(QPen(withAlpha(mutedColor(palette()), 0.6f), 1, Qt::DashLine));
    for (const qreal y : {plot.top(), plot.bottom()})
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y).toLine());
}

void TimelinePlot::paintCurves(QPainter &painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(withAlpha(palette().color(QPalette::Text), 0.2f), 0));
    for (const Track &input : m_inputs)
        painter.drawPolyline(curveOf(input));

    const std::optional<int> emphasized = m_session.selection().output;
    for (const std::vector<Track> *tracks : {&m_ghosts, &m_outputs}) {
        for (int i = 0; i < std::ssize(*tracks); ++i) {
            const bool isGhost = tracks == &m_ghosts;
            const QPolygonF curve = thinned(curveOf((*tracks)[i]));
            // A wide pen takes very long over a crowded curve.
            QPen pen = OutputLook(i, palette()).pen(isGhost || curve.size() > 800 ? 0 : 1.6);
            pen.setColor(
                withAlpha(pen.color(), (isGhost ? 0.5f : 1) * (emphasized.value_or(i) == i ? 1 : 0.25f)));
            painter.setPen(pen);
            painter.drawPolyline(curve);
        }
    }
    for (int i = 0; i < std::ssize(m_measured); ++i) {
        painter.setPen(
            QPen(withAlpha(mixed(OutputLook(i, palette()).color(), palette().color(QPalette::Text), 0.6f),
                           emphasized.value_or(i) == i ? 1 : 0.25f),
                 0, Qt::DashLine));
        painter.drawPolyline(thinned(curveOf(m_measured[i])));
    }
    if (const TakeSelector::Measured *measured = m_takes.measured()) {
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(
            plotRect().adjusted(4, 2, -4, -2), Qt::AlignRight | Qt::AlignTop,
            tr("Dashed: VTube Studio, which differed by %1%").arg(shortNumber(measured->percent, 1)));
    }
}

void TimelinePlot::paintPlayhead(QPainter &painter) const
{
    const float time = m_playback.player().takeTime();
    const QRectF plot = plotRect();
    painter.fillRect(QRectF(std::round(xOf(time)) - 0.5, plot.top() - 3, 2, plot.height() + 6),
                     accentColor(palette()));

    QRect line(10, 3, width() - 20, fontMetrics().height());
    const QString clock = tr("%1 / %2 s").arg(time, 0, 'f', 2).arg(duration(), 0, 'f', 2);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(line, Qt::AlignRight, clock);
    line.setRight(line.right() - fieldWidth(15));

    // The legend starts at the selected output, in case not all fit.
    const int first = std::ssize(m_outputs) > 4 ? m_session.selection().output.value_or(0) : 0;
    for (int i = first; i < std::ssize(m_outputs) && line.width() > fieldWidth(14); ++i) {
        const Track &track = m_outputs[i];
        const float value = track.values[std::min<std::size_t>(
            track.values.size() - 1,
            qRound(time / duration() * static_cast<float>(track.values.size() - 1)))];
        const QString name = elidedParameter(toQString(track.parameter.label()), fontMetrics(),
                                             std::min(fieldWidth(18), line.width() - fieldWidth(7)));
        OutputLook(i, palette()).paintMark(painter, QPointF(line.left() + 4, line.center().y() + 1), 3.5);
        painter.drawText(
            line.adjusted(13, 0, 0, 0), Qt::TextSingleLine,
            QStringLiteral("%1  %2").arg(name, QString::number(rounded(value, 2) + 0.0f, 'f', 2)));
        line.setLeft(line.left() + fontMetrics().horizontalAdvance(name) + fieldWidth(8));
    }
}

void TimelinePlot::scrubTo(float time)
{
    m_playback.control()->setPaused(true);
    m_playback.control()->seek(time);
    update();
}

void TimelinePlot::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void TimelinePlot::mouseMoveEvent(QMouseEvent *event)
{
    if (m_takes.take() && event->buttons().testFlag(Qt::LeftButton))
        scrubTo(static_cast<float>((event->position().x() - plotRect().left()) / plotRect().width())
                * duration());
}

void TimelinePlot::keyPressEvent(QKeyEvent *event)
{
    if (!m_takes.take()) {
        QWidget::keyPressEvent(event);
        return;
    }
    const Player &player = m_playback.player();
    const float step = TakeClock(*player.take(), player.scene().fps)
                           .timeOf(event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    switch (event->key()) {
    case Qt::Key_Left:
        scrubTo(player.takeTime() - step);
        break;
    case Qt::Key_Right:
        scrubTo(player.takeTime() + step);
        break;
    case Qt::Key_Home:
        scrubTo(0);
        break;
    case Qt::Key_End:
        scrubTo(duration());
        break;
    case Qt::Key_Space:
        m_playback.control()->setPaused(!player.isPaused());
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace furiko
