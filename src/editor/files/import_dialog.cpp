#include "files/import_dialog.h"

#include "look/text.h"
#include "look/theme.h"
#include "physics/terms.h"
#include "widgets/controls.h"
#include "widgets/parameter_picker.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QRadioButton>
#include <QToolButton>
#include <QTreeWidget>

#include <nlohmann/json.hpp>

namespace furiko {

namespace {

QTreeWidget *makeTable(const QString &name, const QStringList &headings)
{
    auto *table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->header()->setDefaultSectionSize(fieldWidth(24));
    return table;
}

QTreeWidgetItem *addRow(QTreeWidget *table, const QStringList &cells)
{
    auto *item = new QTreeWidgetItem(table, cells);
    item->setSizeHint(table->columnCount() - 1, {0, controlHeight()}); // The last takes what width is left.
    return item;
}

} // namespace

ImportDialog::ImportDialog(Document document, Document source, const QString &fileName, QWidget *parent)
    : QDialog(parent)
    , m_document(std::move(document))
    , m_source(std::move(source))
    , m_groups(makeTable(tr("Groups to import"), {tr("Group"), tr("Id"), tr("What happens")}))
    , m_replace(new QRadioButton(tr("&Replace it")))
    , m_summary(plainLabel())
{
    setWindowTitle(tr("Import %1").arg(fileName));
    for (const Shared<GroupEntry> &entry : m_source.groups)
        addRow(m_groups, {toQString(entry->group->label()), toQString(entry->group->id)})
            ->setCheckState(0, Qt::Checked);
    QToolButton *all = textButton(tr("All"));
    QToolButton *none = textButton(tr("None"));
    auto *add = new QRadioButton(tr("&Add beside it"));
    m_replace->setChecked(true);
    m_summary->setWordWrap(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);

    QBoxLayout *column = columnOf(
        {m_groups, rowOf({plainLabel(tr("Where an id is taken:")), m_replace, add, nullptr, all, none}, 8),
         makeMappingTable(), m_summary, buttons},
        8);
    column->setStretch(0, 3);
    column->setContentsMargins(12, 12, 12, 12);
    setLayout(column);
    resize(fieldWidth(104), 23 * controlHeight());

    connect(all, &QToolButton::clicked, this, [this] { tickAll(Qt::Checked); });
    connect(none, &QToolButton::clicked, this, [this] { tickAll(Qt::Unchecked); });
    connect(m_groups, &QTreeWidget::itemChanged, this, &ImportDialog::refresh);
    connect(m_replace, &QRadioButton::toggled, this, &ImportDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

Json ImportDialog::arguments() const
{
    Json skipped = Json::array();
    for (const int position : m_options.skipped)
        skipped.push_back(position + 1);
    return {{"skip", skipped}, {"replace", m_options.replaceSameIds}, {"map", m_options.renamedParameters}};
}

QWidget *ImportDialog::makeMappingTable()
{
    m_mapping =
        makeTable(tr("Parameters to map"),
                  {m_document.model ? tr("Not in this model") : tr("New to this rig"), tr("Use instead")});
    m_mapping->header()->setDefaultSectionSize(fieldWidth(36));
    for (const std::string &id : foreignParameters(m_document, m_source, {}))
        addRow(m_mapping, {toQString(id)});
    const int rows = m_mapping->topLevelItemCount();
    m_mapping->setFixedHeight((std::min(rows, 5) + 1) * controlHeight() + 8);
    m_mapping->setCurrentItem(m_mapping->topLevelItem(0));
    auto *choose = new QPushButton(tr("&Map…"));
    auto *clear = new QPushButton(tr("C&lear"));
    choose->setAutoDefault(false);
    clear->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, &ImportDialog::pickMapping);
    connect(m_mapping, &QTreeWidget::itemDoubleClicked, this, &ImportDialog::pickMapping);
    connect(clear, &QPushButton::clicked, this, [this] {
        m_options.renamedParameters.erase(m_mapping->currentItem()->text(0).toStdString());
        refresh();
    });

    auto *box = new QWidget(this);
    box->setLayout(rowOf({m_mapping, columnOf({choose, clear, nullptr})}, 8));
    box->setVisible(rows > 0 && m_document.parameters->size() > 0);
    return box;
}

void ImportDialog::pickMapping()
{
    const std::string foreign = m_mapping->currentItem()->text(0).toStdString();
    auto *picker =
        new ParameterPicker(m_mapping->header(), inputChoices(m_document, Status(m_document), {}), false);
    connect(picker, &ParameterPicker::picked, this, [this, foreign](const std::string &own) {
        m_options.renamedParameters[foreign] = own;
        refresh();
    });
}

void ImportDialog::tickAll(Qt::CheckState state)
{
    QSignalBlocker blocker(m_groups);
    for (int i = 0; i < m_groups->topLevelItemCount(); ++i)
        m_groups->topLevelItem(i)->setCheckState(0, state);
    blocker.unblock();
    refresh();
}

void ImportDialog::refresh()
{
    const QSignalBlocker blocker(m_groups);
    m_options.replaceSameIds = m_replace->isChecked();
    m_options.skipped.clear();
    for (int i = 0; i < m_groups->topLevelItemCount(); ++i) {
        if (m_groups->topLevelItem(i)->checkState(0) != Qt::Checked)
            m_options.skipped.insert(i);
        m_groups->topLevelItem(i)->setText(2, {});
    }
    const Result<ImportResult> outcome = importGroups(m_document, m_source, m_options);
    m_outcome = outcome.value_or(ImportResult());
    m_summary->setText(outcome ? summary() : wording(outcome.error()));
    m_import->setEnabled(!m_outcome.imported.empty());

    const Status status(m_outcome.document);
    int position = m_outcome.document.groupCount() - static_cast<int>(m_outcome.imported.size());
    for (const ImportResult::Arrival &arrival : m_outcome.imported) {
        const GroupStatus &own = status[position++];
        QTreeWidgetItem *item = m_groups->topLevelItem(arrival.source);
        item->setText(2, fateOf(arrival, own));
        item->setToolTip(2, plainTip(item->text(2)));
        item->setForeground(2, !own.isActive()    ? severityColor(palette(), Severity::Error)
                               : arrival.replaces ? severityColor(palette(), Severity::Warning)
                                                  : mutedColor(palette()));
    }
    for (const int column : {0, 1}) { // The rest is for the reasons, which are long.
        m_groups->resizeColumnToContents(column);
        m_groups->setColumnWidth(column, std::min(m_groups->columnWidth(column) + 12, fieldWidth(24)));
    }
    for (int i = 0; i < m_mapping->topLevelItemCount(); ++i) {
        QTreeWidgetItem *item = m_mapping->topLevelItem(i);
        const auto mapped = m_options.renamedParameters.find(item->text(0).toStdString());
        const bool isMapped = mapped != m_options.renamedParameters.end();
        item->setText(1, isMapped ? toQString(mapped->second) : tr("not mapped"));
        item->setForeground(1, isMapped ? palette().color(QPalette::Text) : mutedColor(palette()));
    }
}

QString ImportDialog::fateOf(const ImportResult::Arrival &arrival, const GroupStatus &status) const
{
    const std::string &id = m_outcome.document.find(arrival.key)->group->id;
    const QString fate =
        arrival.replaces ? tr("Replaces “%1”").arg(toQString(m_document.find(arrival.key)->group->label()))
        : id != m_source.groups[arrival.source]->group->id ? tr("Is added as %1").arg(toQString(id))
                                                           : tr("Is added");
    return status.isActive() ? fate : tr("%1, but is invalid. %2").arg(fate, wording(*status.issue));
}

QString ImportDialog::summary() const
{
    constexpr int mostNames = 6;
    if (m_outcome.imported.empty())
        return m_source.groups.empty() ? tr("The file has no groups.") : tr("Tick the groups to import.");
    QStringList lines;
    if (m_outcome.document.fps != m_document.fps)
        lines.append(tr("The frame rate changes from %1 to %2.")
                         .arg(Terms::frameRate(m_document.fps), Terms::frameRate(m_outcome.document.fps)));
    QStringList names;
    for (const GroupKey key : m_outcome.disabled)
        names.append(toQString(m_document.find(key)->group->label()));
    if (!names.isEmpty()) {
        lines.append(tr("%n group(s) with the same outputs will be switched off: %1", nullptr,
                        static_cast<int>(names.size()))
                         .arg(names.mid(0, mostNames).join(tr(", "))
                              + (names.size() > mostNames ? tr("…") : QString())));
    }
    return lines.join(u'\n');
}

} // namespace furiko
