#pragma once

#include <QListView>
#include <functional>
#include <optional>
#include <string>

namespace furiko {

class GroupListModel;
class Session;

/// Lists the groups, and shares its selection with the session. Dragging rows reorders the groups or moves
/// them into another folder.
class GroupList : public QListView
{
    Q_OBJECT

public:
    explicit GroupList(Session &session);

    void setSearch(const QString &text);
    void renameCurrent();
    void setAllFolded(bool folded);
    /// Unfolds the folder of the current group.
    void revealCurrent();

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    bool edit(const QModelIndex &index, EditTrigger trigger, QEvent *event) override;
    void startDrag(Qt::DropActions actions) override;
    bool viewportEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void follow();
    void showSelection();
    void publishSelection();
    void changeRows(const std::function<void()> &change);
    std::optional<int> headingAt(const QPointF &point) const;
    int gapAt(int y) const;
    std::optional<std::string> otherFolderAt(int y) const;

    Session &m_session;
    GroupListModel *m_model;
    bool m_following = false;  ///< The selection is being changed to match the session's.
    bool m_publishing = false; ///< The session's selection is being changed to match the list's.
    enum class Drag { None, Moving, Cancelled } m_drag = Drag::None;
    int m_dragY = 0;
};

} // namespace furiko
