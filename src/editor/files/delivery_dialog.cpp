#include "files/delivery_dialog.h"

#include "look/text.h"
#include "look/theme.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace furiko {

namespace {

QString sizeText(std::uintmax_t bytes)
{
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
}

} // namespace

DeliveryDialog::DeliveryDialog(std::vector<ListedFile> files, const QString &action, QWidget *parent)
    : QDialog(parent)
    , m_files(std::move(files))
    , m_totals(plainLabel())
{
    setWindowTitle(tr("Files to Deliver"));
    auto *table = new QTreeWidget;
    table->setAccessibleName(tr("Files to Deliver"));
    table->setColumnCount(2);
    table->setHeaderHidden(true);
    table->setTextElideMode(Qt::ElideMiddle);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->header()->resizeSection(1, fieldWidth(11));
    const auto addHeading = [&](const QString &text) {
        auto *heading = new QTreeWidgetItem(table, {text});
        heading->setFont(0, boldFont(font()));
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setSizeHint(0, {0, controlHeight()});
        return heading;
    };
    QTreeWidgetItem *leftBehind = addHeading(tr("These stay behind unless you tick them"));
    QTreeWidgetItem *loose = addHeading(tr("These go along unless you untick them"));
    QTreeWidgetItem *required = addHeading(tr("The model names these, so they always go"));
    for (const ListedFile &file : m_files) {
        auto *row = new QTreeWidgetItem(file.isRequired    ? required
                                        : file.isDelivered ? loose
                                                           : leftBehind,
                                        {toQString(file.name), sizeText(file.size)});
        row->setCheckState(0, file.isDelivered ? Qt::Checked : Qt::Unchecked);
        row->setDisabled(file.isRequired);
        row->setToolTip(0, plainTip(row->text(0)));
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setForeground(1, mutedColor(palette()));
        m_rows.push_back(row);
    }
    for (QTreeWidgetItem *heading : {leftBehind, loose, required}) {
        heading->setHidden(heading->childCount() == 0);
        heading->setExpanded(true);
    }

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *goOn = buttons->addButton(action, QDialogButtonBox::AcceptRole);
    QBoxLayout *column = columnOf({table, rowOf({m_totals, nullptr, buttons})}, 8);
    column->setContentsMargins(12, 12, 12, 12);
    setLayout(column);
    goOn->setDefault(true);
    goOn->setFocus();
    resize(fieldWidth(76), 18 * controlHeight());

    connect(table, &QTreeWidget::itemChanged, this, &DeliveryDialog::showTotals);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showTotals();
}

FileChoices DeliveryDialog::changes() const
{
    FileChoices changes;
    for (std::size_t i = 0; i < m_files.size(); ++i) {
        if (const bool isTicked = m_rows[i]->checkState(0) == Qt::Checked; isTicked != m_files[i].isDelivered)
            changes[m_files[i].name] = isTicked;
    }
    return changes;
}

void DeliveryDialog::showTotals()
{
    int count = 0;
    std::uintmax_t size = 0;
    for (std::size_t i = 0; i < m_files.size(); ++i) {
        const bool isTicked = m_rows[i]->checkState(0) == Qt::Checked;
        count += isTicked ? 1 : 0;
        size += isTicked ? m_files[i].size : 0;
    }
    m_totals->setText(tr("Delivered: %1 of %2 files, %3").arg(count).arg(m_files.size()).arg(sizeText(size)));
}

} // namespace furiko
