#pragma once

#include "furiko/tuning/chain_graph.h"

#include <QPainterPath>

class QPainter;
class QPalette;

// These functions give a ChainGraph one look wherever it is shown.
namespace furiko {

/// Returns the path from the right of `source` to the left of `target`. A backward edge bows down.
QPainterPath edgeBetween(const QRectF &source, const QRectF &target);
QPen edgePen(const ChainGraph::Edge &edge, const QPalette &palette);
/// Paints a group as a box, and a parameter as a pill.
void paintNode(QPainter &painter, const QRectF &box, const ChainGraph::Node &node, bool isSelected,
               const QPalette &palette);

} // namespace furiko
