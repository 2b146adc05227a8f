#include "physics/response/response_plot.h"

#include "furiko/core/text.h"
#include "furiko/tuning/fit.h"
#include "look/curves.h"
#include "look/flat_style.h"
#include "look/text.h"
#include "look/theme.h"
#include "widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>

namespace furiko {

namespace {

constexpr float mostZoom = 128;
constexpr float headroom = 1.22f; // The plot's edge, in half ranges: room to see what is clipped.

/// -1 at the parameter's minimum and 1 at its maximum.
float rangeShareOf(float value, const Parameter &parameter)
{
    const float share = (value - parameter.middle()) / parameter.halfRange();
    return std::isnan(share) ? 0 : share;
}

} // namespace

ResponsePlot::ResponsePlot()
{
    setAccessibleName(tr("Response curve"));
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    setFont(smallFont(font()));
}

void ResponsePlot::showResponse(Shared<Response> response, std::optional<Shared<Response>> ghost,
                                std::optional<int> emphasized, bool isPreview)
{
    m_response = std::move(response);
    m_ghost = std::move(ghost);
    if (!m_drag) // The curve must stay under the mouse, and shrink visibly during any other gesture.
        fitZoom(isPreview ? m_zoom : mostZoom);
    m_emphasized = emphasized < std::ssize(m_response->outputs) ? emphasized : std::nullopt;
    update();
}

/// A small swing is magnified, about where it rests, by a power of two.
void ResponsePlot::fitZoom(float most)
{
    const std::vector<OutputResponse> &outputs = m_response->outputs;
    m_centre = outputs.empty() ? 0 : rangeShareOf(outputs.front().values.front(), outputs.front().parameter);
    float farthest = 0;
    for (const Shared<Response> &response : {m_response, m_ghost.value_or(m_response)}) {
        for (const OutputResponse &output : response->outputs) {
            for (const float value : output.values)
                farthest = std::max(farthest, std::abs(rangeShareOf(value, output.parameter) - m_centre));
        }
    }
    m_zoom = 1;
    while (farthest > 0 && m_zoom < most && 2 * m_zoom * farthest < 0.9f)
        m_zoom *= 2;
    if (m_zoom == 1)
        m_centre = 0;
}

/// From -1 to 1 between the dashed lines.
float ResponsePlot::shareOf(float value, const Parameter &parameter) const
{
    return std::clamp((rangeShareOf(value, parameter) - m_centre) * m_zoom, -2 * headroom, 2 * headroom);
}

QRectF ResponsePlot::plotRect() const
{
    return QRectF(rect()).adjusted(10, fontMetrics().height() - 2, -10, -fontMetrics().height() - 2);
}

QPointF ResponsePlot::pointOf(int frame, float share) const
{
    const QRectF plot = plotRect();
    return {plot.left() + plot.width() * frame / (frameCount() - 1),
            plot.center().y() - plot.height() / 2 * share / headroom};
}

QPolygonF ResponsePlot::curveOf(const std::vector<float> &values, const Parameter &parameter) const
{
    const QPointF origin = pointOf(0, 0);
    const QPointF unit = pointOf(1, 1) - origin;
    QPolygonF curve(std::ssize(values));
    for (int frame = 0; frame < curve.size(); ++frame)
        curve[frame] = origin + QPointF(unit.x() * frame, unit.y() * shareOf(values[frame], parameter));
    return thinned(curve);
}

void ResponsePlot::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(painter, rect(), palette().color(QPalette::Base), {}, 6);
    if (m_response->strength.empty())
        return;
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(plotRect().adjusted(-4, 0, 4, 0));
    paintSettling(painter);
    paintCurves(painter);
    painter.setClipping(false);
    paintHover(painter);
    paintPeak(painter);

    const QString message = m_response->outputs.empty() ? tr("A curve appears here for each output.")
                            : !m_response->movesInputs  ? tr("This motion does not move the group's inputs.")
                                                        : QString();
    painter.setPen(mutedColor(palette()));
    if (readOut().isEmpty())
        painter.drawText(QPointF(10, fontMetrics().ascent() + 4),
                         fontMetrics().elidedText(m_caption, Qt::ElideRight, width() - 20));
    painter.drawText(QRectF(pointOf(0, 0), pointOf(frameCount() - 1, -1)), Qt::AlignCenter | Qt::TextWordWrap,
                     message);
}

void ResponsePlot::paintAxes(QPainter &painter) const
{
    const QRectF plot = plotRect();
    const QColor line = lineColor(palette());
    for (int frame = 0; frame < frameCount(); frame += Response::framesPerSecond / 2) {
        const qreal x = std::round(pointOf(frame, 0).x());
        painter.fillRect(QRectF(x, plot.top(), 1, plot.height()), withAlpha(line, 0.4f));
        if (frame % Response::framesPerSecond == 0) {
            painter.setPen(mutedColor(palette()));
            painter.drawText(QRectF(x - 3, plot.bottom(), 60, fontMetrics().height()),
                             tr("%1 s").arg(frame / Response::framesPerSecond));
        }
    }
    for (const float share : {-1.0f, 0.0f, 1.0f}) {
        painter.setPen(share == 0 ? QPen(line)
                                  : QPen(withAlpha(mutedColor(palette()), 0.7f), 1, Qt::DashLine));
        painter.drawLine(pointOf(0, share).toPoint(), pointOf(frameCount() - 1, share).toPoint());
    }
    if (m_zoom > 1) {
        painter.setPen(accentColor(palette()));
        painter.drawText(plot.adjusted(0, pointOf(0, 1).y() - plot.top(), -2, 0),
                         Qt::AlignRight | Qt::AlignTop,
                         tr("magnified: ±%1%").arg(shortNumber(100 / m_zoom, 1)));
    }
}

void ResponsePlot::paintSettling(QPainter &painter) const
{
    const int release = qRound(m_response->releaseTime * Response::framesPerSecond);
    const qreal shift = pointOf(release, 0).x() - pointOf(0, 0).x();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(mutedColor(palette()), 0.13f));
    for (std::size_t i = 0; i < std::min(m_aftermath.size(), m_response->outputs.size()); ++i) {
        const OutputResponse &output = m_response->outputs[i];
        if (m_aftermath[i].empty())
            continue;
        QPolygonF shade = curveOf(m_aftermath[i], output.parameter).translated(shift, 0);
        const qreal rest = pointOf(0, shareOf(output.values.front(), output.parameter)).y();
        shade << QPointF(shade.back().x(), rest);
        shade << QPointF(shift + pointOf(0, 0).x(), rest);
        painter.drawPolygon(shade);
    }
    painter.setRenderHint(QPainter::Antialiasing);

    if (const std::optional<float> settle = m_feel[Measure::Settle]) {
        const qreal x = std::round(pointOf(release + qRound(*settle * Response::framesPerSecond), 0).x());
        const QRectF plot = plotRect();
        const QString text = tr("settled");
        const int width = fontMetrics().horizontalAdvance(text);
        painter.fillRect(QRectF(x, plot.top(), 1, plot.height()), accentColor(palette()));
        painter.setPen(accentColor(palette()));
        painter.drawText(QPointF(x + 4 + width < plot.right() ? x + 4 : x - 4 - width,
                                 plot.bottom() - fontMetrics().descent() - 1),
                         text);
    }
}

void ResponsePlot::paintCurves(QPainter &painter) const
{
    QPolygonF motion =
        curveOf(m_response->strength, {.minimum = -m_zoom * (1 + m_centre),
                                       .maximum = m_zoom * (1 - m_centre)}); // It is never magnified.
    motion << pointOf(frameCount() - 1, 0) << pointOf(0, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(palette().color(QPalette::Text), 0.07f));
    painter.drawPolygon(motion);

    const auto stroke = [&](int index, const std::vector<float> &values, const Parameter &parameter,
                            qreal width, float opacity) {
        QPen pen = OutputLook(index, palette()).pen(width);
        pen.setColor(
            withAlpha(pen.color(), m_emphasized.value_or(index) == index ? opacity : opacity * 0.3f));
        painter.setPen(pen);
        painter.drawPolyline(curveOf(values, parameter));
    };
    if (const int lead = m_emphasized.value_or(0); lead < std::ssize(m_response->outputs)) {
        const OutputResponse &output = m_response->outputs[lead];
        QPolygonF area = curveOf(output.values, output.parameter);
        area << QPointF(area.back().x(), area.front().y());
        painter.setRenderHint(QPainter::Antialiasing, false); // The curve covers its edge.
        painter.setBrush(withAlpha(OutputLook(lead, palette()).color(), 0.13f));
        painter.drawPolygon(area);
        painter.setRenderHint(QPainter::Antialiasing);
    }
    for (int i = 0; m_ghost && i < std::ssize((*m_ghost)->outputs); ++i)
        stroke(i, (*m_ghost)->outputs[i].values, (*m_ghost)->outputs[i].parameter, 1, 0.4f);
    for (int i = 0; i < std::ssize(m_response->outputs); ++i) {
        const OutputResponse &output = m_response->outputs[i];
        if (clips(output.peakPercent))
            stroke(i, output.unclamped, output.parameter, 1, 0.5f);
        stroke(i, output.values, output.parameter, m_emphasized == i ? 2.2 : 1.6, 1);
    }
}

int ResponsePlot::hoveredFrame() const
{
    const qreal share = (m_pointer->x() - plotRect().left()) / plotRect().width();
    return std::clamp(qRound(share * (frameCount() - 1)), 0, frameCount() - 1);
}

std::optional<int> ResponsePlot::hoveredOutput() const
{
    if (!m_pointer || m_response->outputs.empty() || m_drag || isOnPeak(*m_pointer))
        return std::nullopt;
    const auto distance = [&, frame = hoveredFrame()](const OutputResponse &output) {
        return std::abs(pointOf(frame, shareOf(output.values[frame], output.parameter)).y() - m_pointer->y());
    };
    return m_emphasized.value_or(std::ranges::min_element(m_response->outputs, {}, distance)
                                 - m_response->outputs.begin());
}

QString ResponsePlot::readOut() const
{
    const std::optional<int> index = hoveredOutput();
    if (!index)
        return {};
    const OutputResponse &output = m_response->outputs[*index];
    const int frame = hoveredFrame();
    return tr("%1 s · %2 %3 · peak %4%")
        .arg(QString::number(1.0 * frame / Response::framesPerSecond, 'f', 2),
             toQString(output.parameter.label()), QString::number(rounded(output.values[frame], 2), 'f', 2),
             shortNumber(output.peakPercent, 0));
}

void ResponsePlot::paintHover(QPainter &painter) const
{
    const std::optional<int> index = hoveredOutput();
    if (!index)
        return;
    const QRectF plot = plotRect();
    const OutputResponse &output = m_response->outputs[*index];
    const QPointF point = pointOf(hoveredFrame(), shareOf(output.values[hoveredFrame()], output.parameter));
    painter.fillRect(QRectF(std::round(point.x()), plot.top(), 1, plot.height()), mutedColor(palette()));
    OutputLook(*index, palette())
        .paintMark(painter, {point.x(), std::clamp(point.y(), plot.top(), plot.bottom())}, 4);

    const QString text = fontMetrics().elidedText(readOut(), Qt::ElideMiddle, width() - 30);
    QRectF box(0, 3, fontMetrics().horizontalAdvance(text) + 12, fontMetrics().height() + 2);
    box.moveRight(plot.right());
    paintBox(painter, box, palette().color(QPalette::Button));
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
}

void ResponsePlot::mouseMoveEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    setCursor(m_drag || isOnPeak(*m_pointer) ? Qt::SizeAllCursor : Qt::ArrowCursor);
    update();
    if (!m_drag)
        return;

    const QPointF offset = *m_pointer - m_drag->start;
    m_drag->hasMoved |= offset.manhattanLength() >= 3;
    const QPointF unit =
        pointOf(Response::framesPerSecond, 0.01f * m_zoom) - pointOf(0, 0); // A second, and a percent.
    Feel wish;
    wish[Measure::Lag] =
        std::max(0.02f, *m_drag->feel[Measure::Lag] + static_cast<float>(offset.x() / unit.x()));
    wish[Measure::FirstPeak] =
        std::max(1.0f, *m_drag->feel[Measure::FirstPeak]
                           + static_cast<float>(m_drag->outward * offset.y() / -unit.y()));
    if (m_drag->hasMoved)
        emit peakMoved(wish);
}

void ResponsePlot::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || !isOnPeak(event->position()))
        return;
    const OutputResponse &output = m_response->outputs[*m_peakOutput];
    const qreal restY = pointOf(0, shareOf(output.unclamped.front(), output.parameter)).y();
    m_drag = {event->position(), m_feel, peakHandle()->y() > restY ? 1.0 : -1.0};
}

void ResponsePlot::mouseReleaseEvent(QMouseEvent *)
{
    if (const std::optional<PeakDrag> drag = std::exchange(m_drag, std::nullopt); drag && drag->hasMoved)
        emit peakDropped();
    update();
}

void ResponsePlot::keyPressEvent(QKeyEvent *event)
{
    if (m_drag && cancelsGesture(event)) {
        m_drag.reset();
        emit peakCancelled();
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool ResponsePlot::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && m_drag) // No command may run in the middle of it.
        event->accept();
    return (event->type() == QEvent::ShortcutOverride && m_drag) || QWidget::event(event);
}

void ResponsePlot::showPeak(std::optional<int> output, const Feel &feel)
{
    m_peakOutput = output;
    m_feel = feel;
    update();
}

std::optional<QPointF> ResponsePlot::peakHandle() const
{
    const float frame =
        m_feel[Measure::Lag].value_or(static_cast<float>(frameCount())) * Response::framesPerSecond;
    if (!m_peakOutput || *m_peakOutput >= std::ssize(m_response->outputs)
        || frame >= static_cast<float>(frameCount() - 1))
        return std::nullopt;
    const OutputResponse &output = m_response->outputs[*m_peakOutput];
    const float share =
        std::clamp(shareOf(output.unclamped[qRound(frame)], output.parameter), -headroom, headroom);
    return QPointF(pointOf(0, 0).x() + frame * (pointOf(1, 0) - pointOf(0, 0)).x(), pointOf(0, share).y());
}

bool ResponsePlot::isOnPeak(const QPointF &point) const
{
    const std::optional<QPointF> handle = peakHandle();
    return handle && QLineF(*handle, point).length() <= 9;
}

void ResponsePlot::paintPeak(QPainter &painter) const
{
    const std::optional<QPointF> handle = peakHandle();
    if (!handle)
        return;
    const qreal radius = m_drag || (m_pointer && isOnPeak(*m_pointer)) ? 5.5 : 4;
    painter.setPen(QPen(OutputLook(*m_peakOutput, palette()).color(), 1.8));
    painter.setBrush(palette().color(QPalette::Base));
    painter.drawEllipse(*handle, radius, radius);
}

void ResponsePlot::leaveEvent(QEvent *)
{
    m_pointer.reset();
    update();
}

} // namespace furiko
