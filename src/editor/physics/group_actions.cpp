#include "physics/group_actions.h"

#include "app/session.h"
#include "look/text.h"
#include "rigging/rig_actions.h"
#include "widgets/controls.h"

#include <QMenu>
#include <unordered_set>

namespace furiko {

GroupActions::GroupActions(Session &session, const RigActions &rigActions, QWidget *window)
    : QObject(window)
    , addBlank(makeAction(this, tr("&Blank Pendulum"), {tr("Ctrl+Shift+N")}))
    , addCopy(makeAction(this, tr("&Copy, Without Outputs")))
    , addMirrored(makeAction(this, tr("&Mirrored Copy"), {tr("Ctrl+Shift+D")}))
    , import(makeAction(this, tr("&Import physics3.json…"), {tr("Ctrl+I")}))
    , rename(makeAction(this, tr("Re&name"), {tr("F2")}))
    , find(makeAction(this, tr("&Find Group"), {QKeySequence::Find}))
    , duplicate(makeAction(this, tr("&Duplicate"), {tr("Ctrl+D")}))
    , restore(makeAction(this, tr("&Restore Generated Values")))
    , remove(makeAction(this, tr("De&lete"), {QKeySequence::Delete}))
    , moveUp(makeAction(this, tr("Move &Up"), {tr("Alt+Up")}, "up"))
    , moveDown(makeAction(this, tr("Move Do&wn"), {tr("Alt+Down")}, "down"))
    , solo(makeAction(this, tr("&Solo in the Preview"), {tr("Ctrl+L")}, "solo"))
    , selectPrevious(makeAction(this, tr("Select &Previous"), {tr("Ctrl+PgUp")}))
    , selectNext(makeAction(this, tr("Select Ne&xt"), {tr("Ctrl+PgDown")}))
    , m_session(session)
    , m_rigActions(rigActions)
{
    solo->setCheckable(true);
    remove->setShortcutContext(
        Qt::WidgetShortcut); // Only in the list: elsewhere Del would seem to mean a segment.

    const auto onSelected = [this](QAction *action, const QString &name, auto edit) {
        connect(action, &QAction::triggered, this, [=, this] {
            m_session.commit(name, edit(m_session.committed(), m_session.selection().groups));
        });
    };
    onSelected(restore, tr("Restore Generated Values"), restoreGenerated);
    onSelected(remove, tr("Delete Group"), removeGroups);
    onSelected(moveUp, tr("Move Group"),
               [](const Document &d, GroupKeys keys) { return shiftGroups(d, keys, -1); });
    onSelected(moveDown, tr("Move Group"),
               [](const Document &d, GroupKeys keys) { return shiftGroups(d, keys, 1); });
    onSelected(addBlank, tr("New Group"), [](const Document &d, GroupKeys) {
        return addBlankGroup(d, tr("Pendulum %1").arg(d.groupCount() + 1).toStdString());
    });
    connect(addCopy, &QAction::triggered, this, &GroupActions::copyCurrent);
    connect(duplicate, &QAction::triggered, this, &GroupActions::copyCurrent);
    connect(addMirrored, &QAction::triggered, this, &GroupActions::mirrorCurrent);
    connect(solo, &QAction::triggered, this, &GroupActions::toggleSolo);
    connect(selectPrevious, &QAction::triggered, this, [this] { selectNeighbour(-1); });
    connect(selectNext, &QAction::triggered, this, [this] { selectNeighbour(1); });
    connect(&session, &Session::changed, this, &GroupActions::refresh);
    refresh();
}

void GroupActions::fillNewMenu(QMenu *menu) const
{
    menu->addActions({addBlank, addCopy, addMirrored, m_rigActions.swing});
    menu->addSeparator();
    menu->addAction(import);
}

void GroupActions::fillEditMenu(QMenu *menu) const
{
    menu->addActions({rename, duplicate, solo, restore, m_rigActions.editGroupSwing});
    menu->addSeparator();
    menu->addAction(remove);
}

void GroupActions::refresh()
{
    const Document &document = m_session.document();
    const Selection &selection = m_session.selection();
    const std::unordered_set<GroupKey> selected(selection.groups.begin(), selection.groups.end());
    bool anyCustom = false;
    bool anyModified = false;
    bool passedOther = false;
    bool passedSelected = false;
    bool canRise = false;
    bool canSink = false;
    for (const Shared<GroupEntry> &entry : document.groups) {
        const bool isSelected = selected.contains(entry->key);
        anyCustom |= isSelected && entry->origin == Origin::Custom;
        anyModified |= isSelected && entry->isModified();
        canRise |= isSelected && passedOther;
        canSink |= !isSelected && passedSelected;
        (isSelected ? passedSelected : passedOther) = true;
    }

    const bool hasRoom = document.groupCount() < limits::groups;
    addBlank->setEnabled(hasRoom);
    for (QAction *action : {addCopy, addMirrored, duplicate})
        action->setEnabled(hasRoom && selection.current);
    for (QAction *action : {rename, solo})
        action->setEnabled(selection.current.has_value());
    for (QAction *action : {find, selectPrevious, selectNext})
        action->setEnabled(!document.groups.empty());
    restore->setEnabled(anyModified);
    remove->setEnabled(anyCustom);
    moveUp->setEnabled(canRise);
    moveDown->setEnabled(canSink);
    solo->setChecked(selection.current && selection.isSolo(*selection.current));
}

void GroupActions::copyCurrent()
{
    const GroupEntry &entry = *m_session.currentEntry();
    const QString name = tr("%1 copy").arg(toQString(entry.group->label()));
    m_session.commit(tr("Copy Group"), furiko::addCopy(m_session.committed(), entry.key, name.toStdString()));
}

void GroupActions::mirrorCurrent()
{
    const GroupEntry &entry = *m_session.currentEntry();
    const QString name = tr("%1 mirrored").arg(toQString(entry.group->label()));
    m_session.commit(tr("Mirror Group"),
                     addMirroredCopy(m_session.committed(), entry.key, name.toStdString()));
}

void GroupActions::toggleSolo()
{
    const Selection &selection = m_session.selection();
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
