#include "picture/match_dialog.h"

#include "furiko/document/movers.h"
#include "furiko/media/baked_takes.h"
#include "furiko/tuning/match.h"
#include "look/text.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

namespace furiko {

MatchDialog::MatchDialog(Session &session, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_group(*session.selection().current)
    , m_list(new QListWidget)
    , m_outcome(hintLabel(tr("Choose what it should move like.")))
{
    setWindowTitle(tr("Match “%1”").arg(toQString(session.currentGroup()->label())));
    m_list->setAccessibleName(tr("What to match"));
    m_outcome->setAccessibleName(tr("How close it is"));
    m_outcome->setMinimumHeight(3 * fontMetrics().lineSpacing());

    const Document &document = session.committed();
    addGroupsOf(document, {});
    for (const TakeSource source : {TakeSource::Project, TakeSource::Model}) {
        for (int number = 0; const std::string &name : takeNamesOf(document, source)) {
            if (keysOutputOf(*takeAt(document, source, number++), *session.currentGroup()))
                addChoice(tr("Its keys in the motion “%1”").arg(toQString(name)),
                          {.group = m_group, .take = {{}, source, number}});
        }
    }

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *other = buttons->addButton(tr("Another Model…"), QDialogButtonBox::ResetRole);
    m_match = buttons->addButton(tr("Match"), QDialogButtonBox::AcceptRole);
    m_match->setDefault(true);
    m_match->setEnabled(false);
    for (QPushButton *button : buttons->findChildren<QPushButton *>())
        button->setAutoDefault(false); // Otherwise Enter would cancel.
    setLayout(columnOf({m_list, m_outcome, buttons}, 10));
    layout()->setContentsMargins(12, 12, 12, 12);
    resize(fieldWidth(56), 18 * controlHeight());
    buttons->setFocus(); // The list would choose its first row on getting the focus.

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::currentRowChanged, this, &MatchDialog::preview);
    connect(other, &QPushButton::clicked, this, [this] {
        askOpenPath(this, tr("Match a Group of Another Model"), {},
                    tr("Models and physics (*.model3.json *.physics3.json *.furiko *.zip)"),
                    std::bind_front(&MatchDialog::openOther, this));
    });
}

void MatchDialog::addChoice(const QString &label, MatchSwing command)
{
    m_choices.push_back(std::move(command));
    m_list->addItem(label);
}

void MatchDialog::addGroupsOf(const Document &document, const std::optional<std::filesystem::path> &path)
{
    for (int number = 0; const Shared<GroupEntry> &entry : document.groups) {
        const QString name = toQString(tellingName(*entry->group, *document.parameters));
        if (++number; path || entry->key != m_group)
            addChoice(path ? tr("%1 of %2").arg(name, toQString(titleOf(*path))) : name,
                      {m_group, '#' + std::to_string(number), path});
    }
}

void MatchDialog::openOther(const std::filesystem::path &path)
{
    m_session.tasks().start<Document>(
        this, tr("Opening"),
        [path](Progress &) { return refusingDamage(openFile(path, Pixels::Skip)).document; },
        [this, path](const Result<Document> &document) {
            if (!document)
                return m_outcome->setText(tr("%1.").arg(wording(document.error())));
            addGroupsOf(*document, path);
            m_list->scrollToBottom();
        });
}

/// A preview does not tell why it is refused, so the command is tried here first.
void MatchDialog::preview(int row)
{
    m_session.tasks().cancel(m_trial);
    m_session.cancelPreview();
    m_match->setEnabled(false);
    m_outcome->setText(tr("Fitting…"));
    m_trial = m_session.tasks().start<Outcome>(
        this, {},
        [command = m_choices[row], snapshot = m_session.snapshot()](Progress &progress) {
            return runCommand(command, snapshot, progress);
        },
        [this, row](const Result<Outcome> &outcome) {
            if (!outcome)
                return m_outcome->setText(tr("%1.").arg(wording(outcome.error())));
            const auto report = std::any_cast<MatchSwing::Report>(outcome->report);
            const bool changes = outcome->nextDocument()->groups != m_session.committed().groups;
            m_outcome->setText(
                changes
                    ? tr("It comes within %1% of that movement, and was %2% off.")
                          .arg(shortNumber(100 * report.error, 0), shortNumber(100 * report.errorBefore, 0))
                    : tr("It is %1% off that movement, and no change comes clearly closer.")
                          .arg(shortNumber(100 * report.error, 0)));
            for (const Diagnostic &note : changes ? outcome->notes : Diagnostics())
                m_outcome->setText(m_outcome->text() + ' ' + tr("%1.").arg(wording(note)));
            m_match->setEnabled(changes);
            m_session.preview(m_choices[row]);
        });
}

void MatchDialog::done(int result)
{
    m_session.tasks().cancel(m_trial);
    result == Accepted ? m_session.run(m_choices[m_list->currentRow()]) : m_session.cancelPreview();
    QDialog::done(result);
}

} // namespace furiko
