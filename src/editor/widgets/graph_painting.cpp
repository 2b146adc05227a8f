#include "widgets/graph_painting.h"

#include "look/flat_style.h"
#include "look/text.h"
#include "look/theme.h"
#include "widgets/parameter_picker.h"

#include <QPainter>

namespace furiko {

QPainterPath edgeBetween(const QRectF &source, const QRectF &target)
{
    const QPointF from(source.right(), source.center().y());
    const QPointF to(target.left(), target.center().y());
    const QPointF bow(std::max(target.width() / 5, (to.x() - from.x()) / 2),
                      to.x() < from.x() ? 1.2 * target.height() : 0);
    QPainterPath path(from);
    path.cubicTo(from + bow, to + QPointF(-bow.x(), bow.y()), to);
    return path;
}

QPen edgePen(const ChainGraph::Edge &edge, const QPalette &palette)
{
    return edge.isBroken ? QPen(severityColor(palette, Severity::Warning), 1.4, Qt::DashLine)
                         : QPen(mutedColor(palette), 0);
}

void paintNode(QPainter &painter, const QRectF &box, const ChainGraph::Node &node, bool isSelected,
               const QPalette &palette)
{
    const QColor fill =
        isSelected ? selectionTint(palette) : palette.color(node.group ? QPalette::Button : QPalette::Base);
    if (box.height() < 0.7 * painter.fontMetrics().height() + 2) { // Too small to be read.
        painter.fillRect(box, isSelected   ? accentColor(palette)
                              : node.group ? edgeColor(palette)
                                           : lineColor(palette));
        return;
    }
    if (node.group)
        paintBox(painter, box, fill, isSelected ? accentColor(palette) : lineColor(palette));
    else
        paintBox(painter, box, fill, lineColor(palette), box.height() / 2);
    painter.setPen(palette.color(QPalette::Text));
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine,
                     elidedParameter(toQString(node.label), painter.fontMetrics(), qRound(box.width()) - 8));
}

} // namespace furiko
