#pragma once

#include <QPolygonF>

namespace furiko {

/// A curve that runs from left to right, without the points that a straight line passes within a fraction of
/// a pixel. Stroking is a plot's main cost.
QPolygonF thinned(const QPolygonF &curve);

} // namespace furiko
