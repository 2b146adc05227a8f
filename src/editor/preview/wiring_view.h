#pragma once

#include "furiko/tuning/chain_graph.h"

#include "session/subjects.h"
#include <QWidget>

namespace furiko {

class Session;

/// Shows how the rig is wired, from tracking on the left. A drag pans, the wheel zooms, and a click selects.
class WiringView : public QWidget
{
    Q_OBJECT

public:
    explicit WiringView(Session &session);

    const ChainGraph &graph() const { return m_graph; }
    QRectF rectOf(const ChainGraph::Node &node) const;
    /// Zooms and pans so that the whole graph is in view.
    void fit();
    void zoomBy(qreal factor) { zoomAt(factor, rect().center()); }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Press {
        QPointF at;
        bool hasMoved = false;
    };

    void refresh();
    void showCurrent();
    void layOut();
    QSizeF graphSize() const;
    void panBy(const QPointF &offset);
    void zoomAt(qreal factor, const QPointF &point);
    const ChainGraph::Node *nodeAt(const QPointF &point) const;
    void select(const ChainGraph::Node &node, bool toggles);
    void paintEdges(QPainter &painter, const QRegion &exposed, const std::vector<bool> &selected) const;

    Session &m_session;
    Subjects m_subjects;
    qreal m_rowPitch;
    ChainGraph m_graph;
    std::vector<qreal> m_columnLefts{0}; ///< These are at a zoom of 1. A last entry marks the end.
    std::optional<GroupKey> m_current;
    bool m_isPlaced = false;
    QPointF m_origin;
    qreal m_zoom = 1;
    std::optional<Press> m_press;
};

} // namespace furiko
