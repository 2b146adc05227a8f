#pragma once

#include <QPainter>
#include <QPolygonF>
#include <functional>

namespace furiko {

/// Returns a left-to-right curve without the points that lie within a fraction of a pixel of a straight line.
/// Fewer points draw faster, and stroking is a plot's main cost.
QPolygonF thinned(const QPolygonF &curve);

/// Returns a round number of seconds that is at least `least`, to put between the ticks of an axis.
double tickSpacing(double least);

/// Calls `draw` twice: with a dark pen, and then with `pen`. So the lines show on pale art as well as on
/// dark.
void paintWithDarkEdge(QPainter &painter, const QPen &pen, const std::function<void()> &draw);

} // namespace furiko
