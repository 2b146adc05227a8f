#include "actions/command_finder.h"

#include "look/theme.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

#include <algorithm>
#include <numeric>

namespace furiko {

namespace {

enum FinderColumn { FoundName, FoundMenu, FoundKeys, FinderColumnCount };

} // namespace

CommandFinder::CommandFinder(QList<MenuItem> items, QWidget *window)
    : QDialog(window)
    , m_items(std::move(items))
    , m_search(searchField(tr("Type a command's name")))
    , m_list(new QTreeWidget)
    , m_nothing(hintLabel(tr("No command has those words.")))
{
    setWindowTitle(tr("Find a Command"));
    m_list->setAccessibleName(tr("Commands"));
    m_list->setColumnCount(FinderColumnCount);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(FoundName, QHeaderView::Stretch);
    m_search->installEventFilter(this);
    setLayout(columnOf({m_search, m_nothing, m_list}, 8));
    layout()->setContentsMargins(10, 10, 10, 10);
    resize(fieldWidth(78), 16 * controlHeight());

    connect(m_search, &QLineEdit::textChanged, this, &CommandFinder::list);
    connect(m_search, &QLineEdit::returnPressed, this, &CommandFinder::runCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandFinder::runCurrent);
    list();
}

void CommandFinder::list()
{
    const QString search = m_search->text().trimmed();
    // Available items come first, then names that begin with the search, then names that contain it.
    const auto rank = [&](int index) {
        const MenuItem &item = m_items[index];
        return std::tuple(!item.isAvailable, !item.name.startsWith(search, Qt::CaseInsensitive),
                          !item.name.contains(search, Qt::CaseInsensitive));
    };
    std::vector<int> found(m_items.size());
    std::iota(found.begin(), found.end(), 0);
    std::erase_if(found, [&](int index) { return !m_items[index].matches(search); });
    std::ranges::stable_sort(found, {}, rank);

    m_list->clear();
    for (const int index : found) {
        const MenuItem &item = m_items[index];
        auto *row = new QTreeWidgetItem(
            m_list, {item.name, item.menu, item.action->shortcut().toString(QKeySequence::NativeText)});
        row->setData(FoundName, Qt::UserRole, index);
        row->setSizeHint(FoundName, {0, controlHeight()});
        row->setForeground(FoundMenu, mutedColor(palette()));
        row->setTextAlignment(FoundKeys, Qt::AlignRight | Qt::AlignVCenter);
        row->setDisabled(!item.isAvailable);
    }
    if (!found.empty() && m_items[found.front()].isAvailable)
        m_list->setCurrentItem(m_list->topLevelItem(0));
    m_nothing->setVisible(found.empty());
}

void CommandFinder::runCurrent()
{
    const QTreeWidgetItem *row = m_list->currentItem();
    if (!row || row->isDisabled())
        return;
    accept();
    // The action runs once the window has the focus back, because the action may move the focus.
    QMetaObject::invokeMethod(m_items[row->data(FoundName, Qt::UserRole).toInt()].action, &QAction::trigger,
                              Qt::QueuedConnection);
}

/// The search keeps the focus, and the arrows move in the list.
bool CommandFinder::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    const bool moves =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (moves)
        QCoreApplication::sendEvent(m_list, event);
    return moves;
}

} // namespace furiko
