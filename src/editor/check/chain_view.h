#pragma once

#include "furiko/tuning/chain_graph.h"

#include <QWidget>

namespace furiko {

class Session;

/// Shows how the selected group is chained to parameters and other groups. A click on a group selects it.
class ChainView : public QWidget
{
    Q_OBJECT

public:
    explicit ChainView(Session &session);

    const ChainGraph &graph() const { return m_graph; }
    QRectF rectOf(const ChainGraph::Node &node) const;

signals:
    /// This is emitted after the graph is laid out again, with the centre of the selected group's node.
    void laidOut(const QPoint &current);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void refresh();
    void announce();
    const ChainGraph::Node *nodeAt(const QPointF &point) const;

    Session &m_session;
    ChainGraph m_graph;
    std::optional<GroupKey> m_current;
};

} // namespace furiko
