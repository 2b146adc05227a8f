#include "physics/pendulum/pendulum_painter.h"

#include "look/flat_style.h"
#include "look/text.h"
#include "look/theme.h"
#include "widgets/parameter_picker.h"

#include <QPainter>
#include <QtMath>

namespace furiko {

namespace {

/// Ticks down the left edge, in the units of Length.
void paintRuler(QPainter &painter, const PendulumLayout &layout, const QPalette &palette)
{
    const int leadingDigits = qRound(10 * layout.span / std::pow(10.0f, std::floor(std::log10(layout.span))));
    const int parts = leadingDigits % 3 == 0 ? 3 : 2;
    for (int i = 1; i <= parts; ++i) {
        const qreal length = static_cast<qreal>(layout.span) * i / parts;
        const qreal y = std::round(layout.rail.y1() + length * layout.pixelsPerUnit);
        painter.fillRect(QRectF(38, y, layout.rail.x2() - 38, 1), withAlpha(lineColor(palette), 0.35f));
        painter.setPen(withAlpha(mutedColor(palette), 0.75f));
        painter.drawText(QRectF(9, y - 10, 60, 20), Qt::AlignVCenter, shortNumber(length, 3));
    }
}

/// The trail grows thinner and fainter with age.
void paintTrail(QPainter &painter, const QPolygonF &trail, const QColor &color, qreal radius)
{
    painter.setPen(Qt::NoPen);
    for (int i = 0; i < trail.size(); ++i) {
        const float share = static_cast<float>(i + 1) / static_cast<float>(trail.size());
        painter.setBrush(withAlpha(color, 0.3f * share * share));
        painter.drawEllipse(trail[i], radius * share, radius * share);
    }
}

/// Fills the angle that an output reads: between its rod and the line of the rod above.
void paintBend(QPainter &painter, const QPolygonF &chain, int segment, const QColor &color)
{
    const QPointF pivot = chain[segment - 1];
    const QLineF rod(pivot, chain[segment]);
    const qreal straight = segment > 1 ? QLineF(chain[segment - 2], pivot).angle() : 270;
    const qreal radius = std::min(0.6 * rod.length(), 110.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(color, 0.35f));
    painter.drawPie(QRectF(pivot - QPointF(radius, radius), QSizeF(2, 2) * radius), qRound(16 * straight),
                    qRound(16 * std::remainder(rod.angle() - straight, 360)));
}

void paintFan(QPainter &painter, const FanShape &shape, const QColor &color, bool dotPointedAt)
{
    const QRectF circle(shape.pivot - QPointF(shape.radius, shape.radius), QSizeF(2, 2) * shape.radius);
    // Qt counts sixteenths of a degree, anticlockwise from the right.
    const auto sixteenths = [](qreal angle) { return qRound(qRadiansToDegrees(angle) * 16); };
    painter.setPen(QPen(color, 1));
    painter.setBrush(withAlpha(color, 0.16f));
    painter.drawPie(circle, sixteenths(shape.straight + shape.fan.from) - 90 * 16,
                    sixteenths(shape.fan.to - shape.fan.from));
    painter.setBrush(color);
    const qreal radius = dotPointedAt ? 6 : 4.5;
    painter.drawEllipse(shape.dot, radius, radius);
}

void paintRestPose(QPainter &painter, const PendulumPicture &picture, const QPalette &palette)
{
    const PendulumLayout &layout = picture.layout;
    const int target = picture.draggedLabelY ? layout.segmentNearest(*picture.draggedLabelY) : 0;
    painter.setPen(QPen(mutedColor(palette), 1, Qt::DashLine));
    painter.drawPolyline(layout.rest);
    for (int segment = 1; segment < layout.rest.size(); ++segment) {
        const bool chosen = segment == picture.selectedSegment || segment == target;
        const bool pointedAt = picture.pointedAt == CanvasItem{CanvasItem::Ring, segment};
        const QColor color = chosen || pointedAt ? accentColor(palette) : mutedColor(palette);
        if (chosen) {
            painter.setPen(QPen(withAlpha(color, 0.35f), 8, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(layout.live[segment - 1], layout.live[segment]);
        }
        painter.setPen(QPen(color, chosen || pointedAt ? 2 : 1.2));
        painter.setBrush(chosen ? withAlpha(color, 0.3f) : QColor(Qt::transparent));
        painter.drawEllipse(layout.rest[segment], layout.ringRadius, layout.ringRadius);
    }
}

/// A bar from where the parameter is 0 to its value.
void paintValueBar(QPainter &painter, const QRectF &track, const Parameter &parameter, float value,
                   const QColor &color)
{
    if (parameter.halfRange() <= 0)
        return;
    const auto xOf = [&](float v) {
        return track.center().x()
               + (parameter.clamped(v) - parameter.middle()) / parameter.halfRange() * track.width() / 2;
    };
    const auto [left, right] = std::minmax({xOf(0), xOf(value)});
    painter.fillRect(QRectF(left - 0.5, track.top(), right - left + 1, track.height()), color);
}

void paintLabel(QPainter &painter, const PendulumPicture &picture, int index, const QPalette &palette)
{
    const Output &output = picture.group.outputs[index];
    const OutputLook look(index, palette);
    const bool pointedAt = picture.pointedAt == CanvasItem{CanvasItem::Label, index};
    const bool chosen = picture.selectedOutput == index;
    QRectF box = picture.layout.labels[index];
    int segment = output.vertex;
    if (pointedAt && picture.draggedLabelY) {
        box.translate(-8, *picture.draggedLabelY - box.center().y());
        segment = picture.layout.segmentNearest(*picture.draggedLabelY);
    }

    if (picture.group.hasSegment(segment)) {
        painter.setPen(QPen(withAlpha(look.color(), chosen || pointedAt ? 1 : 0.55f), 1));
        painter.drawLine(QPointF(box.left(), box.center().y()), picture.layout.live[segment]);
    }
    const QColor base = palette.color(QPalette::Base);
    paintBox(painter, box, mixed(base, look.color(), pointedAt ? 0.24f : 0.13f),
             chosen ? look.color() : QColor(), 3);
    look.paintMark(painter, {box.left() + 8, box.center().y() - 1}, 3.5);

    const Parameter *parameter = picture.parameters.find(output.parameter);
    const QRectF room = box.adjusted(16, 0, -3, -2);
    const bool sound = parameter && picture.group.hasSegment(segment);
    painter.setPen(sound ? palette.color(QPalette::Text) : severityColor(palette, Severity::Warning));
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     elidedParameter(toQString(parameter ? parameter->label() : output.parameter),
                                     painter.fontMetrics(), qRound(room.width())));
    if (parameter) {
        const float value = picture.engine.bend(picture.index, output.vertex) * output.gain();
        paintValueBar(painter, {box.left() + 3, box.bottom() - 3, box.width() - 6, 2}, *parameter,
                      std::isnan(value) ? 0 : value, look.color());
    }
}

} // namespace

void paintChain(QPainter &painter, const QPolygonF &chain, const QColor &color, qreal bobRadius)
{
    painter.setPen(
        QPen(color, std::clamp(bobRadius * 0.5, 1.0, 2.6), Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    painter.drawPolyline(chain);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(chain.front() - QPointF(7, 2.5), QSizeF(14, 5)), 2, 2);
    for (int i = 1; i < chain.size(); ++i)
        painter.drawEllipse(chain[i], bobRadius, bobRadius);
}

void PendulumPicture::paint(QPainter &painter, const QPalette &palette) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    paintRuler(painter, layout, palette);
    painter.fillRect(QRectF(layout.rail.x1(), layout.rail.y1() - 1, layout.rail.dx(), 2), lineColor(palette));
    paintRestPose(painter, *this, palette);

    const int carried = draggedLabelY ? pointedAt.index : -1;
    for (int i = 0; i < std::ssize(group.outputs); ++i) {
        if (i != carried)
            paintLabel(painter, *this, i, palette);
    }
    if (carried >= 0)
        paintLabel(painter, *this, carried, palette);
    if (fan)
        paintFan(painter, *fan, OutputLook(*selectedOutput, palette).color(),
                 pointedAt.kind == CanvasItem::FanDot);
    const qreal bob = layout.ringRadius * 0.6;
    if (!twin.isEmpty())
        paintChain(painter, twin, mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.35f),
                   bob);
    paintTrail(painter, trail, accentColor(palette), bob);
    paintChain(painter, layout.live, palette.color(QPalette::Text), bob);
    // Each bob that an output reads takes that output's colour.
    for (int i = 0; i < std::ssize(group.outputs); ++i) {
        if (const int segment = group.outputs[i].vertex; group.hasSegment(segment)) {
            paintBend(painter, layout.live, segment, OutputLook(i, palette).color());
            OutputLook(i, palette).paintMark(painter, layout.live[segment], bob);
        }
    }
}

} // namespace furiko
