#pragma once

#include "animate/sheet_layout.h"

#include <QPixmap>
#include <QWidget>

class QScrollBar;

namespace furiko {

class ActionRegistry;
class Animation;
class Session;
class SoundPlayer;

/// Shows the keys of the motion that is being edited, as a dope sheet or as a graph, over its physics.
class KeySheet : public QWidget
{
    Q_OBJECT

public:
    KeySheet(Animation &animation, const SoundPlayer &sound, const ActionRegistry &actions);

    /// Returns where everything is now.
    const SheetLayout &places();
    void setShowsGraph(bool shows);
    void setRowFilter(RowFilter filter);

protected:
    bool event(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    /// This is called at each move of a drag.
    using Drag = std::function<void(const QPointF &point, Qt::KeyboardModifiers modifiers)>;

    void followMotion();
    void followFrame();
    void redraw();
    void relist();
    void showRowsOfSelectedKeys();
    void paintEmpty(QPainter &painter) const;
    QString tipAt(const QPointF &point);

    // These are in key_sheet_gestures.cpp. Each starts a drag, unless it returns none.
    Drag dragAt(const QPointF &point, Qt::KeyboardModifiers modifiers);
    Drag dragInRuler(const QPointF &from, Qt::KeyboardModifiers modifiers);
    Drag dragEvent(std::size_t index);
    Drag dragKeys(const SheetLayout::Mark &mark, const QPointF &from);
    Drag dragHandle(const SheetLayout::Handle &handle);
    Drag dragEdge(Qt::Edge edge, const QPointF &from);
    Drag dragBox(const QPointF &from, Qt::KeyboardModifiers modifiers);
    void clickRow(int index, const QPointF &point, Qt::KeyboardModifiers modifiers);
    void addKeyAt(const QPointF &point);
    void renameEvent(std::size_t index);
    void endDrag(bool commits);
    std::optional<Qt::Edge> edgeAt(const QPointF &point) const;
    std::optional<std::size_t> eventAt(const QPointF &point) const;
    std::optional<bool> workAreaEndAt(const QPointF &point) const;
    KeyIds keysWithin(const QRectF &box) const;

    Animation &m_animation;
    Session &m_session;
    const SoundPlayer &m_sound;
    const ActionRegistry &m_actions;
    QScrollBar *m_scrollBar;
    SheetLayout m_layout;
    RowFilter m_filter = RowFilter::All;
    std::set<QString> m_toggledHeadings;
    bool m_isListed = false, m_isPlaced = false;
    bool m_fitsTime = true; ///< The whole motion is kept in view, until the user zooms.
    std::string m_name;     ///< The view was fitted for the motion of this name.
    QPixmap m_still;        ///< This caches everything except the playhead and the box.
    Drag m_drag;
    std::optional<QPointF> m_pressedAt; ///< A drag starts only once the mouse has left this point.
    std::optional<QRectF> m_box;
    int m_lastRow = 0; ///< Shift extends the selection of rows from this one.
};

} // namespace furiko
