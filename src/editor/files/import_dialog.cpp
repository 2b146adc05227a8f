#include "files/import_dialog.h"

#include "furiko/document/movers.h"
#include "furiko/document/parameter_matching.h"
#include "look/text.h"
#include "look/theme.h"
#include "widgets/controls.h"
#include "widgets/parameter_picker.h"
#include "widgets/terms.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QRadioButton>
#include <QToolButton>
#include <QTreeWidget>

#include "furiko/document/subjects.h"
#include <QCheckBox>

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

std::string foreignIdOf(const QTreeWidgetItem *item)
{
    return item->data(0, Qt::UserRole).toString().toStdString();
}

QString nameAndId(const ParameterTable &table, const std::string &id)
{
    const Parameter *parameter = table.find(id);
    return toQString(parameter && parameter->label() != id ? parameter->name + " (" + id + ')' : id);
}

} // namespace

ImportDialog::ImportDialog(Document document, Document source, const QString &fileName, QWidget *parent)
    : QDialog(parent)
    , m_document(std::move(document))
    , m_source(std::move(source))
    , m_suggested(suggestMapping(m_document, m_source))
    , m_groups(makeTable(tr("Groups to import"), {tr("Group"), tr("Moves"), tr("What happens")}))
    , m_replace(new QRadioButton(tr("&Replace groups that move the same")))
    , m_previews(new QCheckBox(tr("&Preview on the model")))
    , m_summary(plainLabel())
{
    setWindowTitle(tr("Import %1").arg(fileName));
    const std::vector<Subject> subjects = subjectsOf(m_source);
    for (int i = 0; i < m_source.groupCount(); ++i)
        addRow(m_groups, {toQString(m_source.groups[i]->group->label()), wording(subjects[i].name)})
            ->setCheckState(0, Qt::Checked);
    QToolButton *all = textButton(tr("All"));
    QToolButton *none = textButton(tr("None"));
    auto *add = new QRadioButton(tr("&Add beside them"));
    m_replace->setChecked(true);
    m_previews->setChecked(true);
    m_options.matchesOutputs = true;
    m_options.renamedParameters = m_suggested;
    m_unusable = unusableGroups(m_document, m_source, m_options);
    for (const int position : m_unusable)
        m_groups->topLevelItem(position)->setCheckState(0, Qt::Unchecked);
    m_summary->setWordWrap(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);

    QBoxLayout *column = columnOf({m_groups, rowOf({m_replace, add, nullptr, all, none}, 8),
                                   makeMappingTable(), m_summary, rowOf({m_previews, buttons})},
                                  8);
    column->setStretch(0, 3);
    column->setStretch(2, 2);
    column->setContentsMargins(12, 12, 12, 12);
    setLayout(column);
    resize(fieldWidth(100), 26 * controlHeight());
    // Over the panels, so that the model stays in view.
    move(parent->mapToGlobal(
        QPoint(std::max(0, parent->width() - width() - 24), std::max(0, parent->height() - height()) / 2)));
    connect(m_previews, &QCheckBox::toggled, this, &ImportDialog::changed);

    connect(all, &QToolButton::clicked, this, [this] { tickAll(Qt::Checked); });
    connect(none, &QToolButton::clicked, this, [this] { tickAll(Qt::Unchecked); });
    connect(m_groups, &QTreeWidget::itemChanged, this, &ImportDialog::refresh);
    connect(m_replace, &QRadioButton::toggled, this, &ImportDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

ImportPhysics ImportDialog::command(const std::filesystem::path &path) const
{
    const std::vector<int> skipped = mapped(m_options.skipped, [](int position) { return position + 1; });
    return {path,
            skipped,
            ImportPhysics::ByOutputs,
            false,
            m_options.replaceSameIds,
            m_options.renamedParameters};
}

bool ImportDialog::isPreviewWanted() const
{
    return m_previews->isChecked() && !m_outcome.imported.empty();
}

QWidget *ImportDialog::makeMappingTable()
{
    m_mapping =
        makeTable(tr("Parameters to map"),
                  {m_document.model ? tr("Not in this model") : tr("New to this rig"), tr("Use instead")});
    m_mapping->header()->setDefaultSectionSize(fieldWidth(40));
    std::vector<std::string> foreign = foreignParameters(m_document, m_source, {});
    for (const auto &[id, own] : m_suggested) {
        if (m_document.parameters->contains(id))
            foreign.push_back(id);
    }
    std::ranges::stable_partition(foreign,
                                  [this](const std::string &id) { return m_suggested.contains(id); });
    for (const std::string &id : foreign)
        addRow(m_mapping, {nameAndId(*m_source.parameters, id)})->setData(0, Qt::UserRole, toQString(id));
    const int rows = m_mapping->topLevelItemCount();

    m_mapping->setCurrentItem(m_mapping->topLevelItem(0));
    auto *choose = new QPushButton(tr("&Map…"));
    auto *clear = new QPushButton(tr("C&lear"));
    choose->setAutoDefault(false);
    clear->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, &ImportDialog::pickMapping);
    connect(m_mapping, &QTreeWidget::itemDoubleClicked, this, &ImportDialog::pickMapping);
    connect(clear, &QPushButton::clicked, this, [this] {
        m_options.renamedParameters.erase(foreignIdOf(m_mapping->currentItem()));
        refresh();
    });

    auto *box = new QWidget(this);
    box->setLayout(rowOf({m_mapping, columnOf({choose, clear, nullptr})}, 8));
    box->setVisible(rows > 0 && m_document.parameters->size() > 0);
    return box;
}

void ImportDialog::pickMapping()
{
    const std::string foreign = foreignIdOf(m_mapping->currentItem());
    auto *picker =
        new ParameterPicker(m_mapping->header(), inputChoices(m_document, Status(m_document), {}), false);
    connect(picker, &ParameterPicker::picked, this, [this, foreign](const std::string &own) {
        m_options.renamedParameters[foreign] = own;
        m_options.renamedParameters.merge(
            matchesLike(foreign, own, foreignParameters(m_document, m_source, {}), *m_document.parameters));
        QSignalBlocker blocker(m_groups);
        for (int i = 0; i < m_source.groupCount(); ++i) {
            if (m_source.groups[i]->group->drives(foreign))
                m_groups->topLevelItem(i)->setCheckState(0, Qt::Checked);
        }
        blocker.unblock();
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
        m_groups->topLevelItem(i)->setText(2, m_unusable.contains(i)
                                                  ? tr("Is left out, as its parameters are not here")
                                                  : tr("Is left out"));
        m_groups->topLevelItem(i)->setForeground(2, mutedColor(palette()));
    }
    const Result<ImportResult> outcome = importGroups(m_document, m_source, m_options);
    m_outcome = outcome.value_or(ImportResult());
    m_summary->setText(outcome ? summary() : wording(outcome.error()));
    m_import->setEnabled(!m_outcome.imported.empty());

    const Status status(m_outcome.document);

    for (const ImportResult::Arrival &arrival : m_outcome.imported) {
        const GroupStatus &own = status[*m_outcome.document.indexOf(arrival.key)];
        QTreeWidgetItem *item = m_groups->topLevelItem(arrival.source);
        item->setText(2, fateOf(arrival, own));
        item->setToolTip(2, plainTip(item->text(2)));
        item->setForeground(2, !own.isActive()            ? severityColor(palette(), Severity::Error)
                               : arrival.droppedWires > 0 ? severityColor(palette(), Severity::Warning)
                                                          : palette().color(QPalette::Text));
    }
    for (const int column : {0, 1}) { // The rest is for the reasons, which are long.
        m_groups->resizeColumnToContents(column);
        m_groups->setColumnWidth(column, std::min(m_groups->columnWidth(column) + 12, fieldWidth(24)));
    }
    for (int i = 0; i < m_mapping->topLevelItemCount(); ++i) {
        QTreeWidgetItem *item = m_mapping->topLevelItem(i);
        const auto mapped = m_options.renamedParameters.find(foreignIdOf(item));
        const bool isMapped = mapped != m_options.renamedParameters.end();
        item->setText(1, isMapped ? nameAndId(*m_document.parameters, mapped->second) : tr("not mapped"));
        item->setForeground(1, isMapped ? palette().color(QPalette::Text) : mutedColor(palette()));
    }
    emit changed();
}

QString ImportDialog::fateOf(const ImportResult::Arrival &arrival, const GroupStatus &status) const
{
    const std::string &id = m_outcome.document.find(arrival.key)->group->id;
    const QString fate =
        arrival.replaces
            ? tr("Replaces “%1”")
                  .arg(toQString(tellingName(*m_document.find(arrival.key)->group, *m_document.parameters)))
        : id != m_source.groups[arrival.source]->group->id ? tr("Is added as %1").arg(toQString(id))
                                                           : tr("Is added");
    if (status.isActive() && arrival.droppedWires > 0)
        return tr("%1, without %n missing parameter(s)", nullptr, arrival.droppedWires).arg(fate);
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
    else if (m_source.fps != m_document.fps && m_source.fps != unlimitedFps)
        lines.append(
            tr("The file was tuned at %1. Its groups are refitted for %2, as closely as they can be.")
                .arg(Terms::frameRate(m_source.fps), Terms::frameRate(m_document.fps)));
    if (!m_suggested.empty())
        lines.append(tr("%n parameter(s) were matched by their names. Check them above.", nullptr,
                        static_cast<int>(m_suggested.size())));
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
