#pragma once

#include "furiko/tuning/chain_graph.h"

#include <QPainterPath>

class QPainter;
class QPalette;

// How a ChainGraph looks, wherever it is shown.
namespace furiko {

/// From the right of one node to the left of another. One that leads backward bows down.
QPainterPath edgeBetween(const QRectF &source, const QRectF &target);
QPen edgePen(const ChainGraph::Edge &edge, const QPalette &palette);
/// A box for a group, and a pill for a parameter.
void paintNode(QPainter &painter, const QRectF &box, const ChainGraph::Node &node, bool isSelected,
               const QPalette &palette);

} // namespace furiko
