#include "animate/sheet_painter.h"

#include "look/curves.h"
#include "look/flat_style.h"
#include "look/icons.h"
#include "look/text.h"
#include "look/theme.h"
#include "session/animation.h"
#include "session/playback.h"
#include "widgets/controls.h"

#include <QPainter>

namespace furiko {
namespace {

/// A smooth key is round, a straight one is a diamond and a stepped one is square. Stamping them is many
/// times quicker than drawing each.
QPixmap keyStamp(Easing easing, const QColor &fill, const QColor &edge, qreal radius, qreal pixelRatio)
{
    constexpr int side = 16;
    QPixmap stamp(QSize(side, side) * pixelRatio);
    stamp.setDevicePixelRatio(pixelRatio);
    stamp.fill(Qt::transparent);
    QPainter painter(&stamp);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.rotate(easing == Easing::Linear ? 45 : 0);
    const QRectF box(-radius, -radius, 2 * radius, 2 * radius);
    easing == Easing::Bezier ? painter.drawEllipse(box)
                             : painter.drawRect(box.adjusted(0.6, 0.6, -0.6, -0.6));
    return stamp;
}

} // namespace

SheetPainter::SheetPainter(QPainter &painter, const QPalette &palette, const SheetLayout &layout,
                           const Animation &animation)
    : m_painter(painter)
    , m_palette(palette)
    , m_layout(layout)
    , m_animation(animation)
    , m_motion(*animation.motion())
    , m_table(*animation.playback().player().scene().parameters)
    , m_swing(animation.takes().swing() ? &**animation.takes().swing() : nullptr)
{}

void SheetPainter::paintStill(const Sound *sound) const
{
    const QRectF time = m_layout.ruler.united(m_layout.body).united(m_layout.swing);
    m_painter.fillRect(time.adjusted(0, m_layout.ruler.height(), 0, 0), m_palette.base());
    m_painter.setClipRect(m_layout.names);
    for (const int row : m_layout.rowsInView())
        paintRowName(row);
    m_painter.setClipRect(m_layout.body);
    for (const int row : m_layout.showsGraph ? std::vector<int>() : m_layout.rowsInView())
        paintRow(row);
    m_painter.setClipRect(time);
    paintTimeGrid();
    m_painter.setClipRect(m_layout.body);
    if (m_layout.showsGraph)
        paintGraph();
    m_painter.setClipping(false);
    paintEvents();
    if (sound)
        paintSound(*sound);
    paintSwing();
    m_painter.setClipRect(time);
    paintOutsideShade();
    m_painter.setClipRect(m_layout.body);
    paintMarks();
    m_painter.setClipping(false);
}

void SheetPainter::paintTimeGrid() const
{
    const QRectF &ruler = m_layout.ruler;
    const double spacing = tickSpacing(fieldWidth(7) / m_layout.pixelsPerSecond);
    const double frame = 1 / std::max(1.0, double{m_motion.fps});
    const auto forEachTick = [&](double step, const auto &paint) {
        for (auto tick = static_cast<int>(std::max(0.0, m_layout.firstTime / step - 1));; ++tick) {
            const qreal x = std::round(m_layout.xOf(static_cast<float>(tick * step)));
            if (x > ruler.right())
                break;
            paint(x, tick * step);
        }
    };
    if (frame * m_layout.pixelsPerSecond >= 5)
        forEachTick(frame, [&](qreal x, double) {
            m_painter.fillRect(QRectF(x, ruler.bottom() - 3, 1, 3), lineColor(m_palette));
        });
    m_painter.setPen(mutedColor(m_palette));
    forEachTick(spacing, [&](qreal x, double time) {
        m_painter.fillRect(QRectF(x, ruler.bottom() - 7, 1, m_layout.swing.bottom() - ruler.bottom() + 7),
                           withAlpha(lineColor(m_palette), 0.55f));
        if (const QString label = tr("%1 s").arg(shortNumber(time, 3));
            x + 4 + m_painter.fontMetrics().horizontalAdvance(label) <= ruler.right())
            m_painter.drawText(QRectF(x + 4, ruler.top(), fieldWidth(8), ruler.height()), Qt::AlignVCenter,
                               label);
    });
}

void SheetPainter::paintOutsideShade() const
{
    const std::optional<TimeSpan> &area = m_animation.session().keySelection().workArea;
    const auto [from, to] = area.value_or(TimeSpan(0, m_motion.duration));
    const QRectF &ruler = m_layout.ruler;
    const auto shade = [&](qreal left, qreal right) {
        if (right > left)
            m_painter.fillRect(QRectF(QPointF(left, ruler.bottom()), QPointF(right, m_layout.swing.bottom())),
                               withAlpha(m_palette.color(QPalette::Window), 0.6f));
    };
    shade(ruler.left(), m_layout.xOf(from));
    shade(m_layout.xOf(to), ruler.right());
    // The bar is the work area, and its ends are what the user drags.
    const QColor color = withAlpha(area ? accentColor(m_palette) : mutedColor(m_palette), area ? 0.9f : 0.5f);
    m_painter.fillRect(
        QRectF(QPointF(m_layout.xOf(from), ruler.top() + 1), QPointF(m_layout.xOf(to), ruler.top() + 3)),
        color);
    for (const float end : {from, to})
        m_painter.fillRect(QRectF(m_layout.xOf(end) - 2, ruler.top() + 1, 4, ruler.height() / 3), color);
}

void SheetPainter::paintRowName(int index) const
{
    const SheetRow &row = m_layout.rows[index];
    const QRectF box = m_layout.rowRect(index).intersected(m_layout.names.adjusted(0, -100, 0, 100));
    const bool isSelected =
        !row.isHeading && findIn(m_animation.session().keySelection().rows, row.curves.front());
    const QColor window = m_palette.color(QPalette::Window), text = m_palette.color(QPalette::Text);
    m_painter.fillRect(box, isSelected      ? selectionTint(m_palette)
                            : row.isHeading ? mixed(window, text, 0.05f)
                                            : window);
    const auto iconAt = [&](qreal left) { return QRectF(left, box.center().y() - 7, 14, 14).toRect(); };
    QRectF room = box.adjusted(index == 0 ? 8 : 22, 0, -4, 0);
    const bool isKeyed = row.isHeading || m_motion.curve(row.curves.front());
    if (row.isHeading && index > 0)
        icon(row.isFolded ? "folded" : "unfolded").paint(&m_painter, iconAt(box.left() + 5));
    if (row.overridden == Override::Physics || (row.overridden != Override::None && isKeyed)) {
        room.setRight(room.right() - 16);
        (isKeyed ? severityIcon(Severity::Warning) : icon("physics"))
            .paint(&m_painter, iconAt(room.right() + 1));
    }
    for (int plot = 0; plot < std::ssize(m_layout.plots) && !row.isHeading; ++plot) {
        if (CurveName::of(*m_layout.plots[plot].curve) == row.curves.front())
            m_painter.fillRect(QRectF(box.left() + 8, box.center().y() - 1.5, 10, 3),
                               OutputLook(plot, m_palette).color());
    }
    const QFont usual = m_painter.font();
    m_painter.setFont(row.isHeading ? boldFont(usual) : usual);
    m_painter.setPen(isKeyed ? text : mutedColor(m_palette));
    m_painter.drawText(
        room, Qt::AlignVCenter | Qt::TextSingleLine,
        m_painter.fontMetrics().elidedText(row.label, Qt::ElideRight, static_cast<int>(room.width())));
    m_painter.setFont(usual);
}

QPolygonF SheetPainter::lineOf(const QRectF &box, float end, const std::function<qreal(float)> &shareAt) const
{
    const qreal left = std::max(box.left(), m_layout.xOf(0)),
                right = std::min(box.right(), m_layout.xOf(end));
    QPolygonF line;
    for (int step = 0; left < right && left + 2 * step < right + 2; ++step) {
        const qreal x = std::min(left + 2 * step, right);
        line << QPointF(x, box.center().y()
                               - std::clamp(shareAt(m_layout.timeAt(x)), -20.0, 20.0) * box.height() / 2);
    }
    return thinned(line);
}

QPolygonF SheetPainter::swingLineOf(std::size_t output, const QRectF &box) const
{
    const Parameter &range = m_table[m_swing->parameters()[output]];
    return lineOf(box, m_motion.duration,
                  [&](float time) { return SheetLayout::shareOf(range, m_swing->valueAt(output, time)); });
}

void SheetPainter::paintRow(int index) const
{
    const SheetRow &row = m_layout.rows[index];
    const QRectF box = m_layout.rowRect(index).adjusted(m_layout.names.width(), 0, 0, 0);
    const QColor base = m_palette.color(QPalette::Base);
    if (row.isHeading)
        return m_painter.fillRect(box, mixed(base, m_palette.color(QPalette::Text), 0.06f));
    const CurveName &name = row.curves.front();
    if (findIn(m_animation.session().keySelection().rows, name))
        m_painter.fillRect(box, withAlpha(selectionTint(m_palette), 0.45f));
    m_painter.fillRect(QRectF(box.left(), box.bottom() - 1, box.width(), 1),
                       withAlpha(lineColor(m_palette), 0.3f));
    const QRectF plot = box.adjusted(0, 2, 0, -3);
    m_painter.setRenderHint(QPainter::Antialiasing);
    if (const Curve *curve = m_motion.curve(name)) {
        const Parameter range = rangeOf(name, m_table);
        m_painter.setPen(QPen(withAlpha(mutedColor(m_palette), 0.7f), 0));
        m_painter.drawPolyline(
            lineOf(plot, std::max(m_motion.duration, curve->keys.back().point.x), [&](float time) {
                return SheetLayout::shareOf(range,
                                            range.clamped(curve->valueAt(time, m_motion.restrictedBeziers)));
            }));
    }
    const std::optional<int> parameter =
        row.overridden == Override::Physics && m_swing ? m_table.indexOf(name.id) : std::nullopt;
    if (const std::optional<int> output =
            parameter ? indexIn(m_swing->parameters(), *parameter) : std::nullopt) {
        m_painter.setPen(QPen(accentColor(m_palette), 0));
        m_painter.drawPolyline(swingLineOf(*output, plot));
    }
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

void SheetPainter::paintGraph() const
{
    const QRectF &body = m_layout.body;
    const QRectF plot(QPointF(body.left(), m_layout.yOfShare(1)),
                      QPointF(body.right(), m_layout.yOfShare(-1)));
    m_painter.setPen(mutedColor(m_palette));
    for (const double side : {-1, 0, 1}) {
        const double share = m_layout.middleShare + side / m_layout.valueZoom;
        const qreal y = std::round(m_layout.yOfShare(share));
        m_painter.fillRect(QRectF(body.left(), y, body.width(), 1), withAlpha(lineColor(m_palette), 0.7f));
        // Curves with different ranges share the graph, which is then marked in percent.
        const auto valueOf = [&](const SheetLayout::Plot &own) {
            return shortNumber(own.range.middle() + share * own.range.halfRange(), 2);
        };
        const bool areAlike =
            !m_layout.plots.empty() && std::ranges::all_of(m_layout.plots, [&](const auto &own) {
                return valueOf(own) == valueOf(m_layout.plots.front());
            });
        m_painter.drawText(
            QPointF(m_layout.timeLeft() + 8, std::max(y - 3, body.top() + m_painter.fontMetrics().ascent())),
            areAlike ? valueOf(m_layout.plots.front()) : shortNumber(100 * share, 0) + u'%');
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; const SheetLayout::Plot &own : m_layout.plots) {
        const QPolygonF line =
            lineOf(plot, std::max(m_motion.duration, own.curve->keys.back().point.x), [&](float time) {
                return SheetLayout::shareOf(own.range, own.curve->valueAt(time, m_motion.restrictedBeziers));
            });
        m_painter.setPen(QPen(OutputLook(index++, m_palette).color(), 0));
        m_painter.drawPolyline(line); // Two hairlines are far quicker than one wide line.
        if (m_layout.plots.size() <= 8)
            m_painter.drawPolyline(line.translated(0.3, 0.6));
    }
    m_painter.setPen(QPen(m_palette.color(QPalette::Text), 0));
    m_painter.setBrush(m_palette.base());
    for (const SheetLayout::Handle &handle : m_layout.handles) {
        m_painter.drawLine(handle.key, handle.tip);
        m_painter.drawEllipse(handle.tip, 3.0, 3.0);
    }
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

void SheetPainter::paintMarks() const
{
    const KeyIds &selected = m_animation.session().keySelection().keys;
    if (const QRectF &box = m_layout.selectionBox; !box.isNull()) {
        m_painter.fillRect(box, withAlpha(selectionColor, 0.07f));
        for (const qreal x : {box.left() - 1, box.right() - 1})
            m_painter.fillRect(QRectF(x, box.top(), 2, box.height()), withAlpha(selectionColor, 0.75f));
        for (const qreal y : {box.top(), box.bottom()})
            m_painter.fillRect(QRectF(box.left(), y, box.width(), 1),
                               withAlpha(selectionColor, m_layout.showsGraph ? 0.75f : 0.2f));
    }
    std::map<std::tuple<Easing, QRgb, bool>, QPixmap> stamps;
    const QColor text = m_palette.color(QPalette::Text), muted = mutedColor(m_palette);
    for (const SheetLayout::Mark &mark : m_layout.marks) {
        const bool isSelected =
            std::ranges::all_of(mark.keys, [&](int key) { return selected.contains(key); });
        const QColor color = m_layout.showsGraph ? OutputLook(mark.plot, m_palette).color()
                             : isSelected        ? QColor(selectionColor)
                             : mark.isOfHeading  ? muted
                                                 : text;
        const Easing shape = mark.isOfHeading ? Easing::Linear : mark.easing;
        QPixmap &stamp = stamps[{shape, color.rgb(), isSelected}];
        if (stamp.isNull())
            stamp = keyStamp(shape, color,
                             isSelected && m_layout.showsGraph ? text : m_palette.color(QPalette::Base),
                             !m_layout.showsGraph ? 4.8
                             : isSelected         ? 5.6
                                                  : 3.4,
                             m_painter.device()->devicePixelRatio());
        m_painter.drawPixmap(mark.at.toPoint() - QPoint(8, 8), stamp);
    }
}

void SheetPainter::paintLaneName(const QRectF &lane, const QString &name) const
{
    const QRectF room(m_layout.names.left() + 8, lane.top(), m_layout.names.width() - 12, lane.height());
    m_painter.setPen(mutedColor(m_palette));
    m_painter.drawText(
        room, Qt::AlignVCenter | Qt::TextSingleLine,
        m_painter.fontMetrics().elidedText(name, Qt::ElideMiddle, static_cast<int>(room.width())));
}

void SheetPainter::paintEvents() const
{
    const QRectF &lane = m_layout.events;
    if (lane.height() == 0)
        return;
    paintLaneName(lane, tr("Events"));
    m_painter.setClipRect(lane);
    m_painter.setPen(m_palette.color(QPalette::Text));
    for (std::size_t i = 0; i < m_motion.events.size(); ++i) {
        const qreal x = std::round(m_layout.xOf(m_motion.events[i].time));
        const qreal next =
            i + 1 < m_motion.events.size() ? m_layout.xOf(m_motion.events[i + 1].time) : lane.right();
        m_painter.fillRect(QRectF(x - 1, lane.top() + 2, 3, lane.height() - 4), accentColor(m_palette));
        const QRectF room(x + 5, lane.top(), std::max(0.0, next - x - 8), lane.height());
        m_painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                           m_painter.fontMetrics().elidedText(toQString(m_motion.events[i].text),
                                                              Qt::ElideRight,
                                                              static_cast<int>(room.width())));
    }
    m_painter.setClipping(false);
}

void SheetPainter::paintSound(const Sound &sound) const
{
    constexpr std::size_t mostLooks = 200; // A column of a long sound is judged by some of its samples.
    const QRectF &lane = m_layout.sound;
    paintLaneName(lane, pathText(pathFromUtf8(m_motion.sound->name).filename()));
    const QColor color = withAlpha(mutedColor(m_palette), 0.8f);
    for (auto x = static_cast<int>(lane.left()); x < lane.right(); ++x) {
        const std::span<const float> samples = sound.between(m_layout.timeAt(x), m_layout.timeAt(x + 1));
        float peak = 0;
        for (std::size_t i = 0; i < samples.size(); i += samples.size() / mostLooks + 1)
            peak = std::max(peak, std::abs(samples[i]));
        if (const qreal reach = 0.5 + std::sqrt(peak) * (lane.height() / 2 - 2); !samples.empty())
            m_painter.fillRect(QRectF(x, lane.center().y() - reach, 1, 2 * reach), color);
    }
}

/// It shows the outputs of the selected rows, or else those that swing the most.
void SheetPainter::paintSwing() const
{
    constexpr std::size_t mostLines = 6;
    const QRectF &lane = m_layout.swing;
    if (lane.height() == 0 || !m_swing)
        return;
    m_painter.fillRect(QRectF(m_layout.names.left(), lane.top(), lane.right() - m_layout.names.left(), 1),
                       lineColor(m_palette));
    paintLaneName(lane, m_swing->isClosed() ? tr("Physics, looping") : tr("Physics, from rest"));
    std::vector<std::pair<qreal, std::size_t>> ranked;
    for (std::size_t output = 0; output < m_swing->parameters().size(); ++output) {
        const Parameter &range = m_table[m_swing->parameters()[output]];
        qreal travel = findIn(m_animation.session().keySelection().rows, CurveName{.id = range.id}) ? 1e9 : 0;
        const int stride = m_swing->frameCount() / 32 + 1;
        for (int frame = stride; frame < m_swing->frameCount(); frame += stride)
            travel += std::abs(SheetLayout::shareOf(range, m_swing->valueOf(output, frame))
                               - SheetLayout::shareOf(range, m_swing->valueOf(output, frame - stride)));
        ranked.emplace_back(-travel, output);
    }
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), mostLines));
    m_painter.setClipRect(lane);
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (const auto &[rank, output] : ranked) {
        m_painter.setPen(QPen(
            withAlpha(accentColor(m_palette), ranked.front().first < -1e8 && rank > -1e8 ? 0.25f : 0.85f),
            0));
        m_painter.drawPolyline(swingLineOf(output, lane.adjusted(0, 4, 0, -3)));
    }
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setClipping(false);
}

void SheetPainter::paintPlayhead() const
{
    const QRectF &ruler = m_layout.ruler;
    const float time = m_animation.time();
    m_painter.setPen(m_palette.color(QPalette::Text));
    m_painter.drawText(
        QRectF(m_layout.names.left() + 8, ruler.top(), m_layout.names.width() - 8, ruler.height()),
        Qt::AlignVCenter | Qt::TextSingleLine,
        tr("%1 s, frame %2").arg(time, 0, 'f', 2).arg(std::lround(time * m_motion.fps)));
    const qreal x = std::round(m_layout.xOf(m_animation.playback().player().takeTime()));
    if (x < ruler.left() || x > ruler.right())
        return;
    m_painter.fillRect(QRectF(x, ruler.center().y(), 1, m_layout.swing.bottom() - ruler.center().y()),
                       accentColor(m_palette));
    paintBox(m_painter, QRectF(x - 4, ruler.center().y(), 9, ruler.height() / 2), accentColor(m_palette));
}

} // namespace furiko
