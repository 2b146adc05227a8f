#include "check/chain_view.h"

#include "look/text.h"
#include "look/theme.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/graph_painting.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace furiko {

ChainView::ChainView(Session &session)
    : m_session(session)
{
    setAccessibleName(tr("Chain"));
    setFont(smallFont(font()));
    connect(&session, &Session::changed, this, &ChainView::refresh);
}

void ChainView::refresh()
{
    if (!isVisible())
        return;
    const std::optional<GroupKey> key = m_session.selection().current;
    m_graph = key ? chainAround(m_session.document(), m_session.status(), *key) : ChainGraph();
    const int rows = m_graph.rowCounts.empty() ? 0 : std::ranges::max(m_graph.rowCounts);
    setMinimumSize(static_cast<int>(m_graph.rowCounts.size()) * fieldWidth(10), rows * controlHeight() + 6);
    if (std::exchange(m_current, key) != key)
        announce();
    update();
}

void ChainView::announce()
{
    for (const ChainGraph::Node &node : m_graph.nodes) {
        if (node.group && node.group == m_current)
            emit laidOut(rectOf(node).center().toPoint());
    }
}

QRectF ChainView::rectOf(const ChainGraph::Node &node) const
{
    const auto columns = static_cast<qreal>(m_graph.rowCounts.size());
    const qreal pitch = std::min<qreal>(width() / columns, fieldWidth(22));
    QRectF rect(0, 0, pitch * 0.76, controlHeight() - 4);
    rect.moveCenter(
        {width() / 2.0 + pitch * (node.column - (columns - 1) / 2),
         height() / 2.0 + controlHeight() * (node.row - (m_graph.rowCounts[node.column] - 1) / 2.0)});
    return rect.toRect();
}

const ChainGraph::Node *ChainView::nodeAt(const QPointF &point) const
{
    const auto found = std::ranges::find_if(
        m_graph.nodes, [&](const ChainGraph::Node &node) { return rectOf(node).contains(point); });
    return found == m_graph.nodes.end() ? nullptr : &*found;
}

bool ChainView::event(QEvent *event)
{
    if (event->type() == QEvent::Show)
        refresh();
    else if (event->type() == QEvent::Resize)
        announce();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const ChainGraph::Node *node = nodeAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       plainTip(node ? toQString(node->label)
                                     : tr("How the selected group chains. A dashed line is a swing that "
                                          "comes too late in the list to be seen.")),
                       this);
    return true;
}

void ChainView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Base));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ChainGraph::Edge &edge : m_graph.edges)
        painter.strokePath(edgeBetween(rectOf(m_graph.nodes[edge.from]), rectOf(m_graph.nodes[edge.to])),
                           edgePen(edge, palette()));
    for (const ChainGraph::Node &node : m_graph.nodes)
        paintNode(painter, rectOf(node), node, node.group && node.group == m_session.selection().current,
                  palette());
}

void ChainView::mousePressEvent(QMouseEvent *event)
{
    if (const ChainGraph::Node *node = nodeAt(event->position()); node && node->group)
        m_session.selectGroup(*node->group);
}

} // namespace furiko
