#include "files/conflict_dialog.h"

#include "look/text.h"
#include "look/theme.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QRadioButton>
#include <QToolButton>
#include <QTreeWidget>

namespace furiko {

ConflictDialog::ConflictDialog(const std::vector<Conflict> &conflicts, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Changed on Both Sides"));
    auto *table = new QTreeWidget;
    table->setAccessibleName(tr("Changed on Both Sides"));
    table->setHeaderLabels({QString(), tr("In Furiko"), tr("In the model's files")});
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setFocusPolicy(Qt::NoFocus);
    table->header()->setStretchLastSection(false);
    table->header()->setDefaultSectionSize(fieldWidth(19));
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    int rows = 0;
    for (const Conflict &conflict : conflicts) {
        const QString subject = wording(conflict.subject);
        auto *heading = new QTreeWidgetItem(table, {subject});
        heading->setFont(0, boldFont(font()));
        heading->setSizeHint(0, {0, controlHeight()});
        heading->setToolTip(0, plainTip(subject));
        QButtonGroup *choice = m_choices[conflict.id] = new QButtonGroup(this);
        for (const auto &[keep, text] :
             {std::pair(Keep::Mine, tr("Keep mine")), {Keep::Theirs, tr("Take theirs")}}) {
            auto *button = new QRadioButton(text);
            button->setAccessibleDescription(subject);
            button->setChecked(keep == Keep::Mine);
            choice->addButton(button, static_cast<int>(keep));
            table->setItemWidget(heading, 1 + static_cast<int>(keep), button);
        }
        connect(choice, &QButtonGroup::idClicked, this, &ConflictDialog::changed);
        for (const Conflict::Difference &difference : conflict.differences) {
            const auto plain = [](const Phrase &phrase) {
                return toQString(
                    describe(phrase, [](const char *text) { return translated(text).toStdString(); }));
            };
            auto *row = new QTreeWidgetItem(
                heading, {wording(difference.what), plain(difference.mine), plain(difference.theirs)});
            for (int column = 0; column < table->columnCount(); ++column)
                row->setToolTip(column, plainTip(row->text(column)));
        }
        rows += 1 + heading->childCount();
    }
    table->expandAll();

    QLabel *explanation =
        plainLabel(tr("Another program has changed the model's files where you have edits. All its other "
                      "changes are taken as they are. The model shows what you choose."));
    explanation->setWordWrap(true);
    QToolButton *allMine = textButton(tr("All Mine"));
    QToolButton *allTheirs = textButton(tr("All Theirs"));
    allMine->setHidden(conflicts.size() == 1);
    allTheirs->setHidden(conflicts.size() == 1);
    auto *buttons = new QDialogButtonBox;
    QPushButton *later = buttons->addButton(tr("Later"), QDialogButtonBox::RejectRole);
    buttons->addButton(tr("Reload"), QDialogButtonBox::AcceptRole);
    QBoxLayout *column = columnOf({explanation, table, rowOf({allMine, allTheirs, nullptr, buttons})}, 8);
    column->setContentsMargins(12, 12, 12, 12);
    setLayout(column);
    later->setDefault(true); // It may come up while the user is typing, and Enter must then decide nothing.
    resize(fieldWidth(88), (std::clamp(rows, 4, 16) + 6) * controlHeight());
    // It lies over the panels, so that the model stays in view.
    move(parent->mapToGlobal(
        QPoint(std::max(0, parent->width() - width() - 24), std::max(0, parent->height() - height()) / 2)));

    connect(allMine, &QToolButton::clicked, this, [this] { chooseForAll(Keep::Mine); });
    connect(allTheirs, &QToolButton::clicked, this, [this] { chooseForAll(Keep::Theirs); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ConflictChoices ConflictDialog::choices() const
{
    ConflictChoices choices;
    for (const auto &[id, choice] : m_choices)
        choices.byId[id] = static_cast<Keep>(choice->checkedId());
    return choices;
}

void ConflictDialog::chooseForAll(Keep keep)
{
    for (const auto &[id, choice] : m_choices)
        choice->button(static_cast<int>(keep))->setChecked(true);
    emit changed();
}

} // namespace furiko
