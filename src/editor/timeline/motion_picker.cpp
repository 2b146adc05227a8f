#include "timeline/motion_picker.h"

#include "look/text.h"
#include "look/theme.h"
#include "session/take_selector.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QStandardItem>
#include <QStandardItemModel>

namespace furiko {

MotionPicker::MotionPicker(TakeSelector &takes)
    : ChoiceBox(tr("Motion"))
    , m_takes(takes)
{
    setToolTip(plainTip(tr("What moves the model. A test motion is also what the response curve shows.")));
    setMaxVisibleItems(30);
    setFixedWidth(fieldWidth(15));
    connect(this, &QComboBox::activated, this, [this] {
        m_takes.play(currentData().isValid() ? std::optional(m_takes.entries()[currentData().toInt()])
                                             : std::nullopt);
    });
    connect(&takes, &TakeSelector::changed, this, &MotionPicker::list);
    list();
}

void MotionPicker::list()
{
    const std::array headings{tr("Takes"), tr("Test motions"),
                              tr("The model's motions")}; // These are in the order of TakeSource.
    const std::vector<TakeEntry> &entries = m_takes.entries();
    clear();
    addItem(tr("Live"));
    for (int i = 0; i < std::ssize(entries); ++i) {
        if (i == 0 || entries[i].source != entries[i - 1].source) {
            addItem(headings[static_cast<int>(entries[i].source)]);
            QStandardItem *heading = static_cast<QStandardItemModel *>(model())->item(count() - 1);
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(boldFont(smallFont(font())));
            heading->setBackground(palette().window());
            heading->setForeground(mutedColor(palette()));
        }
        addItem(labelOf(entries[i]), i);
        if (entries[i] == m_takes.current())
            setCurrentIndex(count() - 1);
    }
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 30, fieldWidth(60)));
}

} // namespace furiko
