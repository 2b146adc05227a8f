#include "physics/groups/group_actions.h"

#include "actions/action_registry.h"
#include "look/text.h"
#include "session/session.h"

#include "furiko/commands/group_commands.h"
#include "furiko/commands/tuning_commands.h"
#include "furiko/document/kinds.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <algorithm>
#include <unordered_set>

namespace furiko {

GroupActions::GroupActions(ActionRegistry &actions, Session &session, QObject *parent)
    : QObject(parent)
    , m_actions(actions)
    , m_session(session)
{
    const auto add = [&](const char *id, const QString &text, const QList<QKeySequence> &keys = {},
                         const char *iconName = nullptr) {
        return actions.add(id, text, keys, iconName, ShortcutScope::Physics);
    };
    const auto on = [this](QAction *action, auto act) {
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    add("group.library", tr("&Library"), {{"B"}}, "library")->setCheckable(true);
    add("group.addFromLibrary", tr("From the &Library…"));
    add("group.rename", tr("Re&name"), {{"F2"}});
    add("group.find", tr("&Find Group"), {QKeySequence::Find});
    on(add("group.addBlank", tr("&Blank Pendulum"), {{"Ctrl+Shift+N"}}), [this] {
        m_session.run(AddGroup{tr("Pendulum %1").arg(m_session.committed().groupCount() + 1).toStdString()});
    });
    on(add("group.addCopy", tr("&Copy, Without Outputs")), [this] { copyCurrent(false); });
    on(add("group.duplicate", tr("&Duplicate"), {{"Ctrl+D"}}), [this] { copyCurrent(false); });
    on(add("group.addMirrored", tr("&Mirrored Copy"), {{"Ctrl+Shift+D"}}), [this] { copyCurrent(true); });
    on(add("group.fitScale", tr("Fit Sc&ale to the Test Motions")),
       [this] { m_session.run(FitScale{*m_session.selection().current, m_session.selectedGroups()}); });
    on(add("group.nameByOutputs", tr("Name Groups by What They Mo&ve")),
       [this] { m_session.editSelected(NameGroups{.translate = inUsersLanguage}); });
    on(add("group.copy", tr("Cop&y"), {QKeySequence::Copy}), [this] {
        m_session.run(CopyPhysics{*m_session.selection().current},
                      [this, name = toQString(m_session.currentGroup()->label())](const std::string &copy) {
                          QGuiApplication::clipboard()->setText(toQString(copy));
                          m_session.tell(tr("Copied “%1”").arg(name));
                      });
    });
    on(add("group.pastePendulum", tr("Paste Pendulum"), {QKeySequence::Paste}),
       [this] { paste(PastePhysics::Pendulum); });
    on(add("group.pasteInputs", tr("Paste Inputs")), [this] { paste(PastePhysics::Inputs); });
    on(add("group.pasteFeel", tr("Paste Feel"), {{"Ctrl+Shift+V"}}), [this] { paste(PastePhysics::Feel); });
    on(add("group.restore", tr("&Restore Generated Values")),
       [this] { m_session.editSelected(RestoreGroups()); });
    on(add("group.moveUp", tr("Move &Up"), {{"Alt+Up"}}, "up"),
       [this] { m_session.editSelected(MoveGroups{.by = Direction::Up}); });
    on(add("group.moveDown", tr("Move Do&wn"), {{"Alt+Down"}}, "down"),
       [this] { m_session.editSelected(MoveGroups{.by = Direction::Down}); });
    on(add("group.selectPrevious", tr("Select &Previous"), {{"Ctrl+PgUp"}}), [this] { selectNeighbour(-1); });
    on(add("group.selectNext", tr("Select Ne&xt"), {{"Ctrl+PgDown"}}), [this] { selectNeighbour(1); });
    on(add("group.solo", tr("&Solo on the Stage"), {{"Ctrl+L"}}, "solo"), &GroupActions::toggleSolo)
        ->setCheckable(true);
    on(add("group.lock", tr("Lo&ck"), {}, "locked"), [this](bool locks) {
        m_session.editSelected(SetGroups{.isLocked = locks});
    })->setCheckable(true);
    QMenu *kinds = actions.addMenu("group.kind", tr("K&ind"));
    for (const GroupKind kind : {GroupKind::Swing, GroupKind::BodyFollow, GroupKind::FaceEffect})
        on(kinds->addAction(translated(kindLabel(kind))), [this, kind] {
            m_session.editSelected(SetGroups{.kind = kind});
        })->setCheckable(true);
    connect(kinds, &QMenu::aboutToShow, this, [this, kinds] {
        const std::optional<GroupKey> key = m_session.selection().current;
        const int shown =
            key ? static_cast<int>(kindsOf(m_session.document())[*m_session.document().indexOf(*key)]) : -1;
        for (int i = 0; QAction * action : kinds->actions())
            action->setChecked(i++ == shown);
    });
    // Only in the list: elsewhere Del would seem to mean a segment.
    on(add("group.delete", tr("De&lete"), {QKeySequence::Delete}), [this] {
        m_session.editSelected(DeleteGroups());
    })->setShortcutContext(Qt::WidgetShortcut);

    connect(&session, &Session::changed, this, &GroupActions::refresh);
    refresh();
}

void GroupActions::refresh()
{
    const Document &document = m_session.document();
    const GroupSelection &selection = m_session.selection();
    const std::unordered_set<GroupKey> selected(selection.groups.begin(), selection.groups.end());
    bool anyModified = false;
    bool passedOther = false;
    bool passedSelected = false;
    bool canRise = false;
    bool canSink = false;
    for (const Shared<GroupEntry> &entry : document.groups) {
        const bool isSelected = selected.contains(entry->key);
        anyModified |= isSelected && entry->isModified();
        canRise |= isSelected && passedOther;
        canSink |= !isSelected && passedSelected;
        (isSelected ? passedSelected : passedOther) = true;
    }

    m_actions.setEnabled({"group.addCopy", "group.addMirrored", "group.duplicate", "group.rename",
                          "group.solo", "group.fitScale", "group.nameByOutputs", "group.copy",
                          "group.pastePendulum", "group.pasteInputs", "group.pasteFeel", "group.delete",
                          "group.lock", "group.kind"},
                         selection.current.has_value());
    m_actions.setEnabled({"group.find", "group.selectPrevious", "group.selectNext"},
                         !document.groups.empty());
    m_actions.setEnabled({"group.restore"}, anyModified);
    m_actions.setEnabled({"group.moveUp"}, canRise);
    m_actions.setEnabled({"group.moveDown"}, canSink);
    m_actions["group.lock"]->setChecked(selection.current && m_session.currentEntry()->isLocked);
    m_actions["group.solo"]->setChecked(selection.current && selection.isSolo(*selection.current));
}

void GroupActions::copyCurrent(bool mirrors)
{
    const GroupEntry &entry = *m_session.currentEntry();
    const QString name = (mirrors ? tr("%1 mirrored") : tr("%1 copy")).arg(toQString(entry.group->label()));
    m_session.run(CopyGroup{entry.key, name.toStdString(), mirrors});
}

void GroupActions::paste(PastePhysics::What what)
{
    m_session.editSelected(
        PastePhysics{.clipboard = QGuiApplication::clipboard()->text().toStdString(), .what = what});
}

void GroupActions::toggleSolo()
{
    const GroupSelection &selection = m_session.selection();
    m_session.setSolo(selection.isSolo(*selection.current) ? std::vector<GroupKey>() : selection.groups);
}

void GroupActions::selectNeighbour(int direction)
{
    const Document &document = m_session.document();
    const std::optional<GroupKey> current = m_session.selection().current;
    const int index = current ? *document.indexOf(*current) + direction : 0;
    m_session.selectGroup(document.groups[std::clamp(index, 0, document.groupCount() - 1)]->key);
}

} // namespace furiko
