#include "physics/groups/folder_actions.h"

#include "actions/action_registry.h"
#include "furiko/document/folders.h"
#include "look/text.h"
#include "session/session.h"
#include "widgets/dialogs.h"

#include "furiko/commands/group_commands.h"
#include <QMenu>

namespace furiko {
namespace {

class FolderActions
{
    Q_DECLARE_TR_FUNCTIONS(FolderActions)
};

} // namespace

void addFolderActions(ActionRegistry &actions, Session &session, QWidget *window)
{
    const auto on = [&](const char *id, const QString &text, auto act, const QList<QKeySequence> &keys = {}) {
        QObject::connect(actions.add(id, text, keys, nullptr, ShortcutScope::Physics), &QAction::triggered,
                         &session, act);
    };
    const auto moveTo = [&session](const QString &folder) {
        session.editSelected(SetGroups{.folder = folder.toStdString()});
    };
    on("folder.new", FolderActions::tr("Move to a &New Folder…"),
       [=] { askName(window, FolderActions::tr("New Folder"), {}, moveTo); }, {{"Ctrl+G"}});
    on("folder.leave", FolderActions::tr("Take &Out of the Folder"), [=] { moveTo({}); });
    on("folder.byPart", FolderActions::tr("Auto-Sort by &Part"),
       [&session] { session.run(SortGroups{SortGroups::Part}); });
    on("folder.byChain", FolderActions::tr("Auto-Sort by &Chain"),
       [&session] { session.run(SortGroups{SortGroups::Chain}); });
    actions.add("folder.foldAll", FolderActions::tr("&Fold All Folders"));
    actions.add("folder.unfoldAll", FolderActions::tr("&Unfold All Folders"));

    QMenu *existing = actions.addMenu("folder.existing", FolderActions::tr("&Move to Folder"));
    QObject::connect(existing, &QMenu::aboutToShow, existing, [=, &session] {
        existing->clear();
        for (const std::string &folder : foldersOf(session.committed()))
            existing->addAction(plainCaption(toQString(folder)), existing,
                                [=] { moveTo(toQString(folder)); });
    });
    actions.fill(actions.addMenu("group.folders", FolderActions::tr("F&olders")),
                 {"folder.new", "folder.existing", "folder.leave", "-", "folder.byPart", "folder.byChain",
                  "-", "folder.foldAll", "folder.unfoldAll"});

    const auto refresh = [&actions, &session] {
        const Document &document = session.document();
        const auto isFiled = [](const Shared<GroupEntry> &entry) { return !entry->folder.empty(); };
        const bool hasFolders = std::ranges::any_of(document.groups, isFiled);
        const bool hasSelection = session.selection().current.has_value();
        actions.setEnabled({"folder.new"}, hasSelection);
        actions.setEnabled({"folder.existing", "folder.leave"}, hasSelection && hasFolders);
        actions.setEnabled({"folder.byPart", "folder.byChain"}, !document.groups.empty());
        actions.setEnabled({"folder.foldAll", "folder.unfoldAll"}, hasFolders);
    };
    QObject::connect(&session, &Session::changed, &actions, refresh);
    refresh();
}

} // namespace furiko
