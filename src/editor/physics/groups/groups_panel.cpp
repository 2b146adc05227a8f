#include "physics/groups/groups_panel.h"

#include "actions/action_registry.h"
#include "physics/groups/group_list.h"
#include "physics/response/adjust_section.h"
#include "session/session.h"
#include "widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QModelIndex>
#include <QShortcut>
#include <QToolButton>

namespace furiko {

GroupsPanel::GroupsPanel(Session &session, const ActionRegistry &actions)
    : m_session(session)
    , m_search(searchField(tr("Search groups")))
    , m_list(new GroupList(session))
    , m_count(captionLabel({}))
{
    setObjectName("groups");
    QToolButton *add = textButton(tr("New"), "add");
    add->setAccessibleName(tr("New group"));
    attachMenu(add, actions.menu("group.new"));
    QToolButton *folders = iconButton("folder", tr("Folders"));
    attachMenu(folders, actions.menu("group.folders"));
    QBoxLayout *foot =
        rowOf({m_count, iconButton(actions["group.moveUp"]), iconButton(actions["group.moveDown"]),
               iconButton(actions["group.solo"]), folders},
              2);
    foot->setStretch(0, 1);
    QBoxLayout *column = columnOf({rowOf({m_search, add}), m_list, foot, new AdjustSection(session)});
    column->setStretch(1, 1);
    column->setContentsMargins(8, 4, 6, 0);
    setLayout(column);

    connect(actions["folder.foldAll"], &QAction::triggered, m_list, [this] { m_list->setAllFolded(true); });
    connect(actions["folder.unfoldAll"], &QAction::triggered, m_list,
            [this] { m_list->setAllFolded(false); });
    connect(actions["group.find"], &QAction::triggered, this, [this] {
        emit wanted();
        m_search->setFocus();
        m_search->selectAll();
    });
    connect(actions["group.rename"], &QAction::triggered, this, [this] {
        emit wanted();
        revealCurrent();
        m_list->renameCurrent();
    });
    m_list->addAction(actions["group.delete"]);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this, menu = actions.menu("group.menu")](const QPoint &at) {
                menu->popup(m_list->viewport()->mapToGlobal(at));
            });
    connect(m_search, &QLineEdit::textChanged, m_list, &GroupList::setSearch);
    const auto enterList = [this] {
        const QModelIndex top = m_list->model()->index(0, 0);
        m_list->setCurrentIndex(top.flags() ? top : top.siblingAtRow(1)); // The first row may be a heading.
        m_list->setFocus();
    };
    connect(m_search, &QLineEdit::returnPressed, m_list, enterList);
    connect(new QShortcut(Qt::Key_Down, m_search, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, m_list, enterList);
    connect(&session, &Session::documentReplaced, m_search, &QLineEdit::clear);
    connect(&session, &Session::changed, this, &GroupsPanel::refresh);
}

void GroupsPanel::revealCurrent()
{
    if (!m_list->currentIndex().isValid())
        m_search->clear();
    if (!m_list->currentIndex().isValid())
        m_list->revealCurrent();
}

void GroupsPanel::refresh()
{
    // A group that was just made or picked elsewhere must not stay hidden behind the search, or in a folder.
    const std::optional<GroupKey> current = m_session.selection().current;
    if (std::exchange(m_shown, current) != current && current)
        revealCurrent();
    m_count->setText(
        tr("active %1 / %2").arg(m_session.status().activeCount()).arg(m_session.document().groupCount()));
}

} // namespace furiko
