#include "physics/groups/group_list.h"

#include "look/theme.h"
#include "physics/groups/group_delegate.h"
#include "physics/groups/group_list_model.h"
#include "session/session.h"
#include "widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

#include <unordered_set>

namespace furiko {

GroupList::GroupList(Session &session)
    : m_session(session)
    , m_model(new GroupListModel(session, this))
{
    setAccessibleName(tr("Groups"));
    setModel(m_model);
    setItemDelegate(new GroupDelegate(this));
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(SelectedClicked | DoubleClicked);
    setDragEnabled(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&session, &Session::changed, this, &GroupList::follow);
    follow();
}

void GroupList::setSearch(const QString &text)
{
    {
        const QScopedValueRollback following(m_following, true);
        m_model->setSearch(text);
        showSelection();
    }
    // No edit may reach a group unseen. The current one is on show in the panel, so it may stay if it is
    // alone.
    if (const auto shown = selectionModel()->selectedIndexes().size();
        shown > 0 && shown < std::ssize(m_session.selection().groups))
        publishSelection();
    else if (shown == 0 && m_session.selection().groups.size() > 1)
        m_session.selectGroup(*m_session.selection().current);
}

void GroupList::renameCurrent()
{
    setFocus();
    QListView::edit(currentIndex());
}

void GroupList::follow()
{
    if (m_publishing)
        return;
    const QScopedValueRollback following(m_following, true);
    m_model->refresh();
    showSelection();
}

void GroupList::showSelection()
{
    const Selection &selection = m_session.selection();
    const std::unordered_set<GroupKey> selected(selection.groups.begin(), selection.groups.end());
    QItemSelection ranges;
    QModelIndex current;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (!selected.contains(m_model->keyAt(row)))
            continue;
        const QModelIndex index = m_model->index(row);
        if (!ranges.isEmpty() && ranges.back().bottom() == row - 1)
            ranges.back() = QItemSelectionRange(ranges.back().topLeft(), index);
        else
            ranges.select(index, index);
        if (m_model->keyAt(row) == selection.current)
            current = index;
    }
    if (ranges != selectionModel()->selection())
        selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
}

void GroupList::publishSelection()
{
    if (m_following)
        return;
    const QScopedValueRollback publishing(m_publishing, true);
    std::vector<GroupKey> keys;
    for (const QModelIndex &index : selectionModel()->selectedIndexes())
        keys.push_back(m_model->keyAt(index.row()));
    // The cursor arrives before the selection does. Until then the present group stays on show.
    const bool onSelected = selectionModel()->isSelected(currentIndex());
    m_session.selectGroups(std::move(keys),
                           onSelected ? m_model->keyAt(currentIndex().row()) : m_session.selection().current);
}

void GroupList::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QListView::selectionChanged(selected, deselected);
    publishSelection();
}

void GroupList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    if (selectionModel()->isSelected(current))
        publishSelection();
}

bool GroupList::edit(const QModelIndex &index, EditTrigger trigger, QEvent *event)
{
    if (trigger == SelectedClicked && event && event->isPointerEvent()) {
        const QPoint at = static_cast<QMouseEvent *>(event)->position().toPoint();
        if (m_session.selection().groups.size() > 1
            || !GroupDelegate::nameRect(visualRect(index), fontMetrics(), index).contains(at))
            trigger = NoEditTriggers;
    }
    return QListView::edit(index, trigger, event);
}

/// Rows never leave the list, so this takes the place of drag and drop, and works the same on every platform.
void GroupList::startDrag(Qt::DropActions)
{
    m_drag = Drag::Moving;
}

/// The gap between rows that is nearest to `y`, from 0 (above the first) to the number of rows.
int GroupList::gapAt(int y) const
{
    const QRect first = visualRect(m_model->index(0));
    const int inside = std::clamp(y, 0, viewport()->height());
    return std::clamp((inside - first.top() + first.height() / 2) / std::max(first.height(), 1), 0,
                      m_model->rowCount());
}

void GroupList::mouseMoveEvent(QMouseEvent *event)
{
    if (m_drag == Drag::None)
        QListView::mouseMoveEvent(event);
    if (m_drag != Drag::Moving)
        return;
    m_dragY = event->position().toPoint().y();
    if (m_dragY < autoScrollMargin() || m_dragY > viewport()->height() - autoScrollMargin())
        startAutoScroll();
    viewport()->update();
}

void GroupList::mouseReleaseEvent(QMouseEvent *event)
{
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag == Drag::None) {
        QListView::mouseReleaseEvent(event);
        return;
    }
    stopAutoScroll();
    viewport()->update();
    if (drag == Drag::Moving && m_model->rowCount() > 0) {
        const int gap = gapAt(event->position().toPoint().y());
        const int position =
            gap < m_model->rowCount() ? m_model->positionAt(gap) : m_model->positionAt(gap - 1) + 1;
        m_session.editSelected("group_move", {{"before", position + 1}});
    }
}

void GroupList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_drag == Drag::Moving) {
        m_drag = Drag::Cancelled;
        stopAutoScroll();
        viewport()->update();
    } else {
        QListView::keyPressEvent(event);
    }
}

void GroupList::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    QPainter painter(viewport());
    if (m_model->rowCount() == 0) {
        painter.setPen(mutedColor(palette()));
        painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_session.document().groups.empty()
                             ? tr("No groups yet. Add a pendulum with New, or import a physics3.json.")
                             : tr("No group matches the search."));
    } else if (m_drag == Drag::Moving) {
        const int y = visualRect(m_model->index(0)).top() + gapAt(m_dragY) * controlHeight();
        painter.fillRect(0, std::clamp(y - 1, 0, viewport()->height() - 2), viewport()->width(), 2,
                         accentColor(palette()));
    }
}

} // namespace furiko
