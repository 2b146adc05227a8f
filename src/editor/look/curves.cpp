#include "look/curves.h"

namespace furiko {

QPolygonF thinned(const QPolygonF &curve)
{
    constexpr qreal tolerance = 0.12;
    constexpr int longestRun = 64; // Or a long flat curve would take quadratic time.
    QPolygonF kept{curve.front()};
    int anchor = 0;
    for (int end = 2; end < curve.size(); ++end) {
        const QPointF from = curve[anchor];
        const qreal slope = (curve[end].y() - from.y()) / (curve[end].x() - from.x());
        const auto strays = [&](const QPointF &point) {
            return std::abs(from.y() + slope * (point.x() - from.x()) - point.y()) > tolerance;
        };
        if (end - anchor > longestRun
            || std::any_of(curve.begin() + anchor + 1, curve.begin() + end, strays)) {
            anchor = end - 1;
            kept.append(curve[anchor]);
        }
    }
    kept.append(curve.back());
    return kept;
}

double tickSpacing(double least)
{
    const double decade = std::pow(10, std::floor(std::log10(least)));
    return decade * (least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
}

void paintWithDarkEdge(QPainter &painter, const QPen &pen, const std::function<void()> &draw)
{
    // A hairline is many times as quick to draw as any other line, so its edge is a second hairline beside
    // it.
    const bool isHairline = pen.widthF() == 0;
    const QPointF shift = isHairline ? QPointF(0.8, 0.8) : QPointF();
    painter.setPen(
        QPen(QColor(0, 0, 0, pen.color().alpha() / 2), isHairline ? 0 : pen.widthF() + 1.5, pen.style()));
    painter.translate(shift);
    draw();
    painter.translate(-shift);
    painter.setPen(pen);
    draw();
}

} // namespace furiko
