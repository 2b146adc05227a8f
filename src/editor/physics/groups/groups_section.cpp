#include "physics/groups/groups_section.h"

#include "actions/action_registry.h"
#include "furiko/check/wiring.h"
#include "look/text.h"
#include "physics/groups/group_list.h"
#include "session/session.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

#include "furiko/commands/group_commands.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QMenu>
#include <QShortcut>
#include <QToolButton>

namespace furiko {

GroupsSection::GroupsSection(Session &session, const ActionRegistry &actions)
    : Section(tr("Groups"), QStringLiteral("groups"))
    , m_session(session)
    , m_search(searchField(tr("Search groups")))
    , m_list(new GroupList(session))
    , m_freeWiring(new QCheckBox(tr("Free wiring")))
    , m_selected(captionLabel({}))
    , m_notes(new Banner(Banner::Lasting))
{
    auto *newMenu = new QMenu(this);
    actions.fill(newMenu, {"group.addBlank", "group.addCopy", "group.addMirrored", "group.recipes",
                           "swing.put", "-", "file.import"});
    QToolButton *newButton = textButton(tr("New"), "add");
    newButton->setAccessibleName(tr("New group"));
    attachMenu(newButton, newMenu);
    auto *moreMenu = new QMenu(this);
    actions.fill(moreMenu, {"group.copy", "group.pastePendulum", "group.pasteInputs", "group.pasteFeel", "-",
                            "group.rename", "group.nameByOutputs", "group.folders", "-", "family.link",
                            "family.leave", "family.suggest", "-", "group.duplicate", "group.solo",
                            "group.restore", "swing.editOfGroup", "-", "group.delete"});
    QToolButton *moreButton = iconButton("more", tr("Group commands"));
    attachMenu(moreButton, moreMenu);
    for (QWidget *tool :
         {newButton, iconButton(actions["group.moveUp"]), iconButton(actions["group.moveDown"]),
          iconButton(actions["group.solo"]), moreButton})
        addTool(tool);

    connect(actions["folder.foldAll"], &QAction::triggered, m_list, [this] { m_list->setAllFolded(true); });
    connect(actions["folder.unfoldAll"], &QAction::triggered, m_list,
            [this] { m_list->setAllFolded(false); });
    m_list->addAction(actions["group.delete"]);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, moreMenu,
            [this, moreMenu](const QPoint &at) { moreMenu->popup(m_list->viewport()->mapToGlobal(at)); });
    connect(m_search, &QLineEdit::textChanged, m_list, &GroupList::setSearch);
    const auto enterList = [this] {
        const QModelIndex top = m_list->model()->index(0, 0);
        m_list->setCurrentIndex(top.flags() ? top : top.siblingAtRow(1)); // Past a heading.
        m_list->setFocus();
    };
    connect(m_search, &QLineEdit::returnPressed, m_list, enterList);
    connect(new QShortcut(Qt::Key_Down, m_search, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, m_list, enterList);

    m_freeWiring->setToolTip(
        plainTip(tr("Play and export the group even if it has no input or no output, reads its own "
                    "output, or drives what another group does")));
    connect(m_freeWiring, &QCheckBox::clicked, this,
            [this](bool free) { m_session.editSelected(SetGroups{.freeWiring = free}); });
    m_selected->setAlignment(Qt::AlignRight);
    m_selected->setForegroundRole(QPalette::Link);
    m_selected->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton *folders = iconButton("folder", tr("Folders"));
    attachMenu(folders, actions.menu("group.folders"));
    setBody(columnOf({rowOf({m_search, folders}, 2), m_list, m_selected, m_notes, m_freeWiring}));

    connect(&session, &Session::documentReplaced, m_search, &QLineEdit::clear);
    connect(&session, &Session::changed, this, &GroupsSection::refresh);
    refresh();
}

void GroupsSection::setListRoom(std::optional<int> height)
{
    m_listRoom = height;
    if (!height) {
        m_list->setMinimumHeight(3 * controlHeight());
        m_list->setMaximumHeight(QWIDGETSIZE_MAX);
        return;
    }
    const int mostRows = std::max(4, *height / controlHeight());
    m_list->setFixedHeight(std::clamp(m_list->model()->rowCount(), 3, mostRows) * controlHeight()
                           + 2 * m_list->frameWidth());
}

void GroupsSection::startSearch()
{
    setUnfolded(true);
    m_search->setFocus();
    m_search->selectAll();
}

void GroupsSection::startRenaming()
{
    setUnfolded(true);
    revealCurrent();
    m_list->renameCurrent();
}

void GroupsSection::revealCurrent()
{
    if (!m_list->currentIndex().isValid())
        m_search->clear();
    if (!m_list->currentIndex().isValid())
        m_list->revealCurrent();
}

void GroupsSection::refresh()
{
    const GroupSelection &selection = m_session.selection();
    const GroupEntry *entry = m_session.currentEntry();
    // A group that was just made or picked elsewhere must not stay hidden behind the search, or in a folder.
    if (std::exchange(m_shown, selection.current) != selection.current && entry)
        revealCurrent();

    setListRoom(m_listRoom);
    m_freeWiring->setEnabled(entry);
    m_freeWiring->setChecked(entry && entry->freeWiring);
    m_selected->setVisible(selection.groups.size() > 1);
    m_selected->setText(
        tr("Edits apply to all %n selected groups", nullptr, static_cast<int>(selection.groups.size())));
    if (!m_session.isPreviewing()) // A note that came or went would move the control in use.
        showNotes();
}

void GroupsSection::showNotes()
{
    constexpr int mostNotes = 3;
    const Document &document = m_session.document();
    const std::optional<GroupKey> current = m_session.selection().current;
    const std::optional<int> position = current ? document.indexOf(*current) : std::nullopt;
    const Diagnostics notes = position ? checkGroup(document, m_session.status(), *position) : Diagnostics();
    if (notes.empty()) {
        m_notes->dismiss();
        return;
    }

    QStringList lines;
    for (const Diagnostic &note : std::span(notes).first(std::min<std::size_t>(notes.size(), mostNotes)))
        lines.append(tr("%1.").arg(wording(note)));
    if (!m_session.status()[*position].isActive())
        lines = {tr("%1 It neither plays nor exports.").arg(lines.front())};
    m_notes->tell(severityOf(document, m_session.status(), *position).value_or(Severity::Notice),
                  lines.join(u'\n'));
}

} // namespace furiko
