#include "picture/suggest_dialog.h"

#include "furiko/core/text.h"
#include "look/text.h"
#include "session/session.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace furiko {

SuggestDialog::SuggestDialog(Session &session, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_summary(hintLabel(tr("Reading the rig…")))
    , m_list(new QTreeWidget)
{
    setWindowTitle(tr("Suggest Physics"));
    m_list->setAccessibleName(tr("Proposed groups"));
    m_list->setHeaderLabels({tr("Group"), tr("Swings like"), tr("Drives")});
    m_list->setRootIsDecorated(false);
    m_list->setMouseTracking(true);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(2, QHeaderView::Stretch);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_add = buttons->addButton(tr("Add"), QDialogButtonBox::AcceptRole);
    m_add->setDefault(true);
    m_add->setEnabled(false);
    for (QPushButton *button : buttons->findChildren<QPushButton *>())
        button->setAutoDefault(false); // Otherwise Enter would cancel.
    setLayout(columnOf({m_summary, m_list, buttons}, 10));
    layout()->setContentsMargins(12, 12, 12, 12);
    resize(fieldWidth(66), 22 * controlHeight());

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&session, &Session::previewRefused, this,
            [this](const Diagnostic &why) { m_summary->setText(tr("%1.").arg(wording(why))); });
    connect(m_list, &QTreeWidget::itemChanged, this, &SuggestDialog::preview);
    connect(m_list, &QTreeWidget::entered, this, [this](const QModelIndex &index) {
        const std::optional<GroupKey> key = m_proposal[index.row()].added;
        m_session.pointAt(key && m_session.document().find(*key) ? std::vector{*key}
                                                                 : std::vector<GroupKey>());
    });
    preview();
}

SuggestPhysics SuggestDialog::command() const
{
    SuggestPhysics suggest{.translate = inUsersLanguage};
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        if (m_list->topLevelItem(row)->checkState(0) == Qt::Unchecked)
            suggest.skipped.push_back(m_proposal[row].suggestion.group.outputs.front().parameter);
    }
    return suggest;
}

void SuggestDialog::preview()
{
    m_session.pointAt({});
    m_session.preview(command(),
                      onDone<SuggestPhysics>(
                          [self = QPointer(this)](const std::vector<SuggestPhysics::Proposed> &proposal) {
                              if (self)
                                  self->showProposal(proposal);
                          }));
}

void SuggestDialog::showProposal(const std::vector<SuggestPhysics::Proposed> &proposal)
{
    m_proposal = proposal;
    const ParameterTable &table = *m_session.committed().parameters;
    const QSignalBlocker quiet(m_list);
    for (const SuggestPhysics::Proposed &proposed :
         std::span(proposal).subspan(m_list->topLevelItemCount())) {
        const Group &group = proposed.suggestion.group;
        const QString driven = toQString(commaList(mapped(
            group.outputs, [&](const Output &output) { return table.find(output.parameter)->label(); })));
        auto *item = new QTreeWidgetItem(
            m_list, {toQString(group.name), translated(proposed.suggestion.entry.c_str()), driven});
        item->setCheckState(0, Qt::Checked);
        item->setToolTip(2, plainTip(driven));
    }
    m_add->setEnabled(command().skipped.size() < proposal.size());
    m_summary->setText(proposal.empty() ? tr("No parameter that is still free looks like a swing. You can "
                                             "give any parameter physics from the Library.")
                                        : tr("The model is playing these groups. Point at one to see what it "
                                             "moves, and untick any that you do not want."));
}

void SuggestDialog::done(int result)
{
    m_session.pointAt({});
    result == Accepted ? m_session.run(command()) : m_session.cancelPreview();
    QDialog::done(result);
}

} // namespace furiko
