#pragma once

#include <QPolygonF>

namespace furiko {

/// Returns a left-to-right curve without the points that lie within a fraction of a pixel of a straight line.
/// Fewer points draw faster, and stroking is a plot's main cost.
QPolygonF thinned(const QPolygonF &curve);

} // namespace furiko
