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

} // namespace furiko
