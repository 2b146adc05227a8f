#include "preview/wiring_view.h"

#include "look/text.h"
#include "look/theme.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/graph_painting.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace furiko {
namespace {

constexpr qreal graphMargin = 12;
constexpr qreal columnGap = 36;

/// Returns whether a box needs repainting, with a margin for its pen and for an edge that bends back.
bool touches(const QRegion &exposed, const QRectF &box)
{
    return exposed.intersects(box.toAlignedRect().adjusted(-64, -2, 64, 2));
}

} // namespace

WiringView::WiringView(Session &session)
    : m_session(session)
    , m_subjects(session)
    , m_rowPitch(controlHeight() + 1)
{
    setAccessibleName(tr("Wiring"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&session, &Session::documentReplaced, this, [this] { m_isPlaced = false; });
    connect(&session, &Session::changed, this, &WiringView::refresh);
}

/// Names each group by what it moves, and makes each column as wide as its longest label.
void WiringView::layOut()
{
    const Document &document = m_session.document();
    m_graph = wholeWiring(document, m_session.status());
    const QFontMetrics metrics(smallFont(font()));
    std::vector<qreal> widths(m_graph.rowCounts.size(), fieldWidth(8));
    for (ChainGraph::Node &node : m_graph.nodes) {
        if (node.group)
            node.label = m_subjects.fullName(*node.group).toStdString();
        widths[node.column] = std::clamp<qreal>(metrics.horizontalAdvance(toQString(node.label)) + 20,
                                                widths[node.column], fieldWidth(48));
    }
    m_columnLefts = {0};
    for (const qreal width : widths)
        m_columnLefts.push_back(m_columnLefts.back() + width + columnGap);
}

void WiringView::refresh()
{
    if (!isVisible())
        return;
    layOut();
    if (!std::exchange(m_isPlaced, true)) {
        m_zoom = std::clamp((width() - 2 * graphMargin) / graphSize().width(), 0.6, 1.0);
        m_origin = {std::max(graphMargin, (width() - graphSize().width() * m_zoom) / 2),
                    std::max(graphMargin, (height() - graphSize().height() * m_zoom) / 2)};
        m_current.reset();
    }
    if (std::exchange(m_current, m_session.selection().current) != m_session.selection().current)
        showCurrent();
    update();
}

void WiringView::showCurrent()
{
    const auto node = std::ranges::find(m_graph.nodes, m_current, &ChainGraph::Node::group);
    if (m_current && node != m_graph.nodes.end() && !QRectF(rect()).intersects(rectOf(*node)))
        panBy({0, height() / 2.0 - rectOf(*node).center().y()});
}

QSizeF WiringView::graphSize() const
{
    return {std::max(m_columnLefts.back() - columnGap, 1.0),
            (m_graph.rowCounts.empty() ? 1.0 : m_graph.rowCounts.front()) * m_rowPitch};
}

QRectF WiringView::rectOf(const ChainGraph::Node &node) const
{
    const qreal left = m_columnLefts[node.column];
    return {m_origin + QPointF(left, node.row * m_rowPitch) * m_zoom,
            QSizeF(m_columnLefts[node.column + 1] - left - columnGap, 0.84 * m_rowPitch) * m_zoom};
}

void WiringView::fit()
{
    const QSizeF room = QSizeF(size()).shrunkBy({graphMargin, graphMargin, graphMargin, graphMargin});
    m_zoom = std::min({room.width() / graphSize().width(), room.height() / graphSize().height(), 1.2});
    const QSizeF spare = size() - graphSize() * m_zoom;
    m_origin = {spare.width() / 2, spare.height() / 2};
    update();
}

/// Some of the graph always stays in view.
void WiringView::panBy(const QPointF &offset)
{
    if (m_graph.nodes.empty())
        return;
    const QSizeF shown = graphSize() * m_zoom;
    const auto kept = [](qreal place, qreal length, qreal room) {
        return std::clamp(place, room / 4 - length, room * 3 / 4);
    };
    const QPoint step = (QPointF(kept(m_origin.x() + offset.x(), shown.width(), width()),
                                 kept(m_origin.y() + offset.y(), shown.height(), height()))
                         - m_origin)
                            .toPoint();
    m_origin += step;
    scroll(step.x(), step.y()); // So only what comes into view is painted.
}

void WiringView::zoomAt(qreal factor, const QPointF &point)
{
    const qreal before = std::exchange(m_zoom, std::clamp(m_zoom * factor, std::min(m_zoom, 0.05), 3.0));
    panBy((m_origin - point) * (m_zoom / before - 1));
    update();
}

const ChainGraph::Node *WiringView::nodeAt(const QPointF &point) const
{
    const auto found = std::ranges::find_if(
        m_graph.nodes, [&](const ChainGraph::Node &node) { return rectOf(node).contains(point); });
    return found == m_graph.nodes.end() ? nullptr : &*found;
}

/// A parameter stands for the group that drives it.
void WiringView::select(const ChainGraph::Node &node, bool toggles)
{
    const std::optional<GroupKey> key = node.group ? node.group : node.driver;
    if (!key)
        return;
    std::vector<GroupKey> keys = toggles ? m_session.selection().groups : std::vector<GroupKey>();
    if (std::erase(keys, *key) == 0)
        keys.push_back(*key);
    m_session.selectGroups(keys, keys.empty() ? std::nullopt : std::optional(keys.back()));
}

void WiringView::paintEdges(QPainter &painter, const QRegion &exposed,
                            const std::vector<bool> &selected) const
{
    for (const bool ofSelected : {false, true}) {
        for (const ChainGraph::Edge &edge : m_graph.edges) {
            const QRectF source = rectOf(m_graph.nodes[edge.from]);
            const QRectF target = rectOf(m_graph.nodes[edge.to]);
            if ((selected[edge.from] || selected[edge.to]) != ofSelected
                || !touches(exposed, source.united(target)))
                continue;
            QPen pen = edgePen(edge, palette());
            if (!edge.isBroken)
                pen.setColor(ofSelected ? accentColor(palette())
                                        : mixed(palette().color(QPalette::Base), pen.color(), 0.4f));
            painter.strokePath(edgeBetween(source, target), pen);
        }
    }
}

void WiringView::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Base));
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<bool> selected(m_graph.nodes.size());
    for (std::size_t i = 0; i < selected.size(); ++i)
        selected[i] = m_graph.nodes[i].group && m_session.selection().contains(*m_graph.nodes[i].group);
    paintEdges(painter, event->region(), selected);

    QFont labels = smallFont(font());
    labels.setPointSizeF(labels.pointSizeF() * std::max(m_zoom, 0.85));
    painter.setFont(labels);
    for (std::size_t i = 0; i < selected.size(); ++i) {
        if (const QRectF box = rectOf(m_graph.nodes[i]); touches(event->region(), box))
            paintNode(painter, box.toRect(), m_graph.nodes[i], selected[i], palette());
    }
    if (m_graph.nodes.empty()) {
        painter.setFont(font());
        painter.setPen(mutedColor(palette()));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The wiring appears here once there is a group."));
    }
}

bool WiringView::event(QEvent *event)
{
    if (event->type() == QEvent::Show)
        refresh();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const ChainGraph::Node *node = nodeAt(help->pos());
    QToolTip::showText(
        help->globalPos(),
        plainTip(node ? toQString(node->label)
                      : tr("Motion flows from tracking on the left, through groups (boxes) and the "
                           "parameters that they drive (pills). Drag to pan, and use the wheel to zoom.")),
        this);
    return true;
}

void WiringView::mousePressEvent(QMouseEvent *event)
{
    m_press = {event->position()};
}

void WiringView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_press
        || (!m_press->hasMoved
            && (event->position() - m_press->at).manhattanLength() < QApplication::startDragDistance()))
        return;
    setCursor(Qt::ClosedHandCursor);
    panBy(event->position() - m_press->at);
    m_press = {event->position(), true};
}

void WiringView::mouseReleaseEvent(QMouseEvent *event)
{
    unsetCursor();
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (const ChainGraph::Node *node = nodeAt(event->position());
        node && press && !press->hasMoved && event->button() == Qt::LeftButton)
        select(*node, event->modifiers() & (Qt::ControlModifier | Qt::ShiftModifier));
}

void WiringView::wheelEvent(QWheelEvent *event)
{
    zoomAt(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

void WiringView::keyPressEvent(QKeyEvent *event)
{
    const qreal stride = 3 * m_rowPitch;
    const auto way = [event](Qt::Key back, Qt::Key forth) {
        return (event->key() == back) - (event->key() == forth);
    };
    if (const QPointF offset(way(Qt::Key_Left, Qt::Key_Right), way(Qt::Key_Up, Qt::Key_Down));
        !offset.isNull())
        panBy(offset * stride);
    else
        QWidget::keyPressEvent(event);
}

} // namespace furiko
