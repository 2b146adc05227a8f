#include "compare/changes_panel.h"

#include "actions/action_registry.h"
#include "compare/version_actions.h"
#include "furiko/commands/compare_commands.h"
#include "look/text.h"
#include "look/theme.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/wrapped_tree.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>
#include <QTreeWidgetItem>

namespace furiko {

ChangesPanel::ChangesPanel(Session &session, const ActionRegistry &actions)
    : m_session(session)
    , m_list(new WrappedTree)
    , m_copy(textButton(tr("Copy as Text")))
{
    m_list->setAccessibleName(tr("Changes"));
    m_copy->setToolTip(plainTip(tr("Copy the lines that are unfolded, for a note to the client")));
    QLabel *title = plainLabel(tr("What changed since"));
    title->setFont(boldFont(font()));
    setLayout(columnOf({rowOf({title, makeVersionButton(actions, session), nullptr}, 6), m_list,
                        rowOf({m_copy, nullptr, captionedButton(actions["compare.exportClip"])})},
                       6));
    layout()->setContentsMargins(10, 6, 10, 6);
    connect(m_copy, &QToolButton::clicked, this, &ChangesPanel::copyText);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        if (const GroupKey key{item ? item->data(0, Qt::UserRole).toInt() : 0};
            m_list->hasFocus() && m_session.document().find(key))
            m_session.selectGroup(key);
    });
    connect(&session, &Session::historyChanged, this, &ChangesPanel::refresh);
}

void ChangesPanel::showEvent(QShowEvent *)
{
    refresh();
}

void ChangesPanel::refresh()
{
    m_session.tasks().cancel(m_task);
    if (!isVisible())
        return;
    m_copy->setEnabled(false);
    const auto work = [snapshot = m_session.snapshot(), compare = Compare{m_session.compared()}](
                          Progress &progress) { return runCommand(compare, snapshot, progress); };
    m_task = m_session.tasks().start<Outcome>(this, {}, work, [this](const Result<Outcome> &outcome) {
        if (!outcome && outcome.error().message == cancelledByUser)
            return;
        m_list->clear();
        if (outcome)
            showComparison(std::any_cast<Compare::Report>(outcome->report).comparison);
        else
            new QTreeWidgetItem(m_list, {wording(outcome.error())});
    });
}

void ChangesPanel::showComparison(const Comparison &comparison)
{
    m_copy->setEnabled(true);
    if (comparison.rateChange)
        new QTreeWidgetItem(m_list, {wording(*comparison.rateChange)});
    for (const Comparison::Part &part : comparison.parts) {
        auto *partRow = new QTreeWidgetItem(m_list, {wording(part.summary)});
        for (const int index : part.groups) {
            const Comparison::Entry &group = comparison.groups[index];
            auto *groupRow = new QTreeWidgetItem(partRow, {wording(group.summary)});
            groupRow->setData(0, Qt::UserRole,
                              group.change == Comparison::Change::Removed ? 0 : static_cast<int>(group.key));
            for (const Phrase &value : group.values)
                (new QTreeWidgetItem(groupRow, {wording(value)}))->setForeground(0, mutedColor(palette()));
        }
    }
    if (m_list->topLevelItemCount() == 0)
        (new QTreeWidgetItem(m_list, {tr("No changes.")}))->setForeground(0, mutedColor(palette()));
}

void ChangesPanel::copyText()
{
    QStringList lines;
    for (const QTreeWidgetItem *row = m_list->topLevelItem(0); row; row = m_list->itemBelow(row)) {
        QString line = row->text(0);
        for (const QTreeWidgetItem *above = row->parent(); above; above = above->parent())
            line.prepend(QStringLiteral("  "));
        lines.append(line);
    }
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
    m_session.tell(tr("Copied the changes."));
}

} // namespace furiko
