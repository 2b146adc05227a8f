#include "simulation/setup_list.h"

#include "look/text.h"
#include "widgets/controls.h"

namespace furiko {

SetupList::SetupList(const QString &name)
{
    setAccessibleName(name);
    setEditTriggers(DoubleClicked);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            emit picked(std::string(m_entries[row].id));
    });
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem *changed) {
        const Entry &old = m_entries[row(changed)];
        const QString typed = changed->text().trimmed();
        const Entry entry{old.id, typed.isEmpty() ? old.name : typed.toStdString(),
                          changed->checkState() == Qt::Checked};
        emit picked(entry.id);
        emit edited(entry);
    });
}

void SetupList::showEntries(const std::vector<Entry> &entries, const std::string &current)
{
    const QSignalBlocker quiet(this);
    m_entries = entries;
    while (count() > std::ssize(entries))
        delete item(count() - 1);
    for (int i = 0; i < std::ssize(entries); ++i) {
        QListWidgetItem *own = i < count() ? item(i) : new QListWidgetItem(this);
        own->setFlags(own->flags() | Qt::ItemIsEditable);
        own->setSizeHint({0, controlHeight()});
        own->setText(toQString(entries[i].name));
        own->setCheckState(entries[i].isOn ? Qt::Checked : Qt::Unchecked);
        if (entries[i].id == current)
            setCurrentRow(i);
    }
    setVisible(count() > 0);
    setFixedHeight(std::min(count(), 5) * controlHeight() + 2 * frameWidth());
}

} // namespace furiko
