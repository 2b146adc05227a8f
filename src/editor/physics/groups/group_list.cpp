#include "physics/groups/group_list.h"

#include "furiko/document/folders.h"
#include "look/text.h"
#include "look/theme.h"
#include "physics/groups/group_delegate.h"
#include "physics/groups/group_list_model.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

#include "furiko/commands/group_commands.h"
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
    changeRows([&] { m_model->setSearch(text); });
}

void GroupList::setAllFolded(bool folded)
{
    changeRows([&] {
        for (const std::string &folder : foldersOf(m_session.document()))
            m_model->setFolded(folder, folded);
    });
}

void GroupList::revealCurrent()
{
    const QScopedValueRollback following(m_following, true);
    m_model->unfold(m_session.selection().groups);
    showSelection();
}

/// For what hides or shows rows.
void GroupList::changeRows(const std::function<void()> &change)
{
    {
        const QScopedValueRollback following(m_following, true);
        change();
        showSelection();
    }
    // No edit may reach a group unseen.
    if (selectionModel()->selectedIndexes().size() < std::ssize(m_session.selection().groups))
        publishSelection();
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
    // Groups that are edited together must all be in view.
    if (const std::vector<GroupKey> &selected = m_session.selection().groups; selected.size() > 1)
        m_model->unfold(selected);
    showSelection();
}

void GroupList::showSelection()
{
    const GroupSelection &selection = m_session.selection();
    const std::unordered_set<GroupKey> selected(selection.groups.begin(), selection.groups.end());
    QItemSelection ranges;
    QModelIndex current;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (m_model->isHeading(row) || !selected.contains(m_model->keyAt(row)))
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

/// The folder of the row at `y`, unless the selected groups are all in it.
std::optional<std::string> GroupList::otherFolderAt(int y) const
{
    const QModelIndex index = indexAt({0, std::clamp(y, 0, viewport()->height() - 1)});
    const std::string &folder = m_model->folderAt(index.isValid() ? index.row() : m_model->rowCount() - 1);
    const auto isInIt = [&](GroupKey key) { return m_session.document().find(key)->folder == folder; };
    return std::ranges::all_of(m_session.selection().groups, isInIt) ? std::nullopt : std::optional(folder);
}

std::optional<int> GroupList::headingAt(const QPointF &point) const
{
    const QModelIndex index = indexAt(point.toPoint());
    return index.isValid() && m_model->isHeading(index.row()) ? std::optional(index.row()) : std::nullopt;
}

bool GroupList::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::HoverMove || event->type() == QEvent::HoverEnter) {
        const QModelIndex index = indexAt(static_cast<QHoverEvent *>(event)->position().toPoint());
        m_session.pointAt(index.isValid() ? m_model->keysAt(index.row()) : std::vector<GroupKey>());
    } else if (event->type() == QEvent::Leave) {
        m_session.pointAt({});
    }
    return QListView::viewportEvent(event);
}

void GroupList::mousePressEvent(QMouseEvent *event)
{
    const std::optional<int> heading = headingAt(event->position());
    if (!heading)
        return QListView::mousePressEvent(event);
    m_drag = Drag::Cancelled; // Or a slip of the mouse would start to select rows.
    if (event->button() == Qt::LeftButton && event->position().x() < controlHeight()) {
        const std::string folder = m_model->folderAt(*heading);
        const bool isFolded = m_model->index(*heading).data(GroupListModel::FoldedRole).toBool();
        return changeRows([&] { m_model->setFolded(folder, !isFolded); });
    }
    std::vector<GroupKey> keys = m_model->keysAt(*heading);
    const GroupKey first = keys.front();
    if (event->modifiers() & (Qt::ControlModifier | Qt::ShiftModifier))
        std::ranges::copy_if(m_session.selection().groups, std::back_inserter(keys),
                             [&](GroupKey key) { return std::ranges::count(keys, key) == 0; });
    m_session.selectGroups(std::move(keys), first);
    if (event->button() != Qt::LeftButton) // The menu takes the release.
        m_drag = Drag::None;
}

void GroupList::mouseDoubleClickEvent(QMouseEvent *event)
{
    const std::optional<int> heading = headingAt(event->position());
    if (!heading)
        return QListView::mouseDoubleClickEvent(event);
    if (event->position().x() < controlHeight())
        return mousePressEvent(event);
    const std::string folder = m_model->folderAt(*heading);
    askName(this, tr("Rename Folder"), toQString(folder), [this, folder](const QString &name) {
        SetGroups set{.folder = name.toStdString()};
        for (const Shared<GroupEntry> &entry : m_session.committed().groups) {
            if (entry->folder == folder)
                set.groups.push_back(entry->key);
        }
        m_session.run(set);
    });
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
    if (drag != Drag::Moving || m_model->rowCount() == 0)
        return;
    const int y = event->position().toPoint().y();
    if (const std::optional<std::string> folder = otherFolderAt(y))
        return m_session.editSelected(SetGroups{.folder = folder});
    const int gap = gapAt(y);
    const bool endsFolder =
        gap == m_model->rowCount() || (gap > 0 && m_model->folderAt(gap) != m_session.currentEntry()->folder);
    m_session.editSelected(
        MoveGroups{.before = (endsFolder ? m_model->positionAt(gap - 1) + 1 : m_model->positionAt(gap)) + 1});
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
        painter.drawText(
            viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
            m_session.document().groups.empty()
                ? tr("No groups yet. Press New to have them suggested, or to take one from the Library.")
                : tr("No group matches the search."));
    } else if (const std::optional<std::string> folder =
                   m_drag == Drag::Moving ? otherFolderAt(m_dragY) : std::nullopt) {
        for (int row = 0; row < m_model->rowCount(); ++row) {
            if (m_model->folderAt(row) == *folder)
                painter.fillRect(visualRect(m_model->index(row)), withAlpha(accentColor(palette()), 0.14f));
        }
    } else if (m_drag == Drag::Moving) {
        const int y = visualRect(m_model->index(0)).top() + gapAt(m_dragY) * sizeHintForRow(0);
        painter.fillRect(0, std::clamp(y - 1, 0, viewport()->height() - 2), viewport()->width(), 2,
                         accentColor(palette()));
    }
}

} // namespace furiko
