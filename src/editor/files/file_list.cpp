#include "files/file_list.h"

#include "furiko/commands/file_commands.h"
#include "look/text.h"
#include "look/theme.h"
#include "session/session.h"
#include "widgets/controls.h"

#include <QHeaderView>
#include <QLocale>
#include <QScrollBar>
#include <QSignalBlocker>
#include <QTreeWidget>
#include <QTreeWidgetItem>

namespace furiko {

namespace {

QString sizeText(std::uintmax_t bytes)
{
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
}

} // namespace

FileList::FileList(Session &session)
    : m_session(session)
    , m_table(new QTreeWidget)
    , m_totals(captionLabel({}))
{
    m_table->setAccessibleName(tr("Files to Deliver"));
    m_table->setColumnCount(2);
    m_table->setHeaderHidden(true);
    m_table->setIndentation(12);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->header()->resizeSection(1, fieldWidth(10));
    setLayout(columnOf({m_table, m_totals}));
    connect(m_table, &QTreeWidget::itemChanged, this, &FileList::showTotals);
    connect(m_table, &QTreeWidget::itemChanged, this, &FileList::ticked);
    for (const auto signal : {&Session::historyChanged, &Session::filesChanged})
        connect(&session, signal, this, &FileList::list);
}

void FileList::showEvent(QShowEvent *)
{
    list();
}

void FileList::list()
{
    m_session.tasks().cancel(m_task);
    if (!isVisible())
        return;
    const auto work = [snapshot = m_session.snapshot()](Progress &progress) {
        return runCommand(ListFiles(), snapshot, progress);
    };
    m_task = m_session.tasks().start<Outcome>(this, {}, work, [this](const Result<Outcome> &outcome) {
        if (!outcome && outcome.error().message == cancelledByUser)
            return;
        // A tick that the user has set stays as it is when the files are listed again.
        const FileChoices ticks = changes();
        m_files =
            outcome ? std::any_cast<std::vector<ListedFile>>(outcome->report) : std::vector<ListedFile>();
        showFiles(ticks);
        if (!outcome)
            m_totals->setText(wording(outcome.error()));
    });
}

void FileList::showFiles(const FileChoices &ticks)
{
    const QSignalBlocker blocker(m_table);
    const int scrolled = m_table->verticalScrollBar()->value();
    m_table->clear();
    m_rows.clear();
    const auto addHeading = [&](const QString &text) {
        auto *heading = new QTreeWidgetItem(m_table, {text});
        heading->setFont(0, boldFont(font()));
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setFirstColumnSpanned(true);
        heading->setSizeHint(0, {0, controlHeight()});
        return heading;
    };
    QTreeWidgetItem *leftBehind = addHeading(tr("These stay behind unless you tick them"));
    QTreeWidgetItem *loose = addHeading(tr("These go along unless you untick them"));
    QTreeWidgetItem *required = addHeading(tr("The model names these, so they always go"));
    for (const ListedFile &file : m_files) {
        auto *row =
            new QTreeWidgetItem(file.isRequired    ? required
                                : file.isDelivered ? loose
                                                   : leftBehind,
                                {toQString(file.name), file.size > 0 ? sizeText(file.size) : QString()});
        const bool isTicked = ticks.contains(file.name) ? ticks.at(file.name) : file.isDelivered;
        if (!file.isRequired)
            row->setCheckState(0, isTicked ? Qt::Checked : Qt::Unchecked);
        row->setToolTip(0, plainTip(row->text(0)));
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setForeground(1, mutedColor(palette()));
        m_rows.push_back(row);
    }
    for (QTreeWidgetItem *heading : {leftBehind, loose, required}) {
        heading->setHidden(heading->childCount() == 0);
        heading->setExpanded(true);
    }
    m_table->doItemsLayout();
    m_table->verticalScrollBar()->setValue(scrolled);
    showTotals();
}

FileChoices FileList::changes() const
{
    FileChoices changes;
    for (std::size_t i = 0; i < m_files.size(); ++i) {
        if (const bool isTicked = m_rows[i]->checkState(0) == Qt::Checked;
            !m_files[i].isRequired && isTicked != m_files[i].isDelivered)
            changes[m_files[i].name] = isTicked;
    }
    return changes;
}

void FileList::showTotals()
{
    int count = 0;
    std::uintmax_t size = 0;
    for (std::size_t i = 0; i < m_files.size(); ++i) {
        const bool goes = m_files[i].isRequired || m_rows[i]->checkState(0) == Qt::Checked;
        count += goes ? 1 : 0;
        size += goes ? m_files[i].size : 0;
    }
    m_totals->setText(tr("Delivered: %1 of %2 files, %3").arg(count).arg(m_files.size()).arg(sizeText(size)));
}

} // namespace furiko
