#include "widgets/parameter_checklist.h"

#include "look/text.h"
#include "look/theme.h"
#include "widgets/controls.h"
#include "widgets/parameter_picker.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeWidget>

namespace furiko {
namespace {

enum ChecklistColumn { LabelColumn, NoteColumn, OrderColumn };

std::string idOfItem(const QTreeWidgetItem *item)
{
    return item->data(LabelColumn, Qt::UserRole).toString().toStdString();
}

} // namespace

ParameterChecklist::ParameterChecklist(const QString &title, const std::vector<ParameterChoice> &choices,
                                       bool takesNewIds)
    : m_takesNewIds(takesNewIds)
    , m_search(searchField(takesNewIds ? ParameterPicker::tr("Search, or type a new id")
                                       : ParameterPicker::tr("Search parameters")))
    , m_list(new QTreeWidget)
{
    setAccessibleName(title);
    m_list->setColumnCount(OrderColumn + 1);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(OrderColumn, QHeaderView::Fixed);
    m_list->setColumnWidth(OrderColumn, fieldWidth(2));
    std::vector<ParameterChoice> freeFirst = choices;
    std::ranges::stable_partition(freeFirst, [](const ParameterChoice &choice) { return !choice.driver; });
    for (const ParameterChoice &choice : freeFirst)
        addRow(choice);

    QToolButton *all = textButton(tr("Tick These"));
    all->setToolTip(plainTip(tr("Ticks all that the search has found. Enter does the same.")));
    all->setEnabled(false);
    setLayout(columnOf({plainLabel(title), rowOf({m_search, all}), m_list}));
    setFocusProxy(m_search);
    connect(m_search, &QLineEdit::textChanged, this, [this, all](const QString &text) {
        all->setEnabled(!text.trimmed().isEmpty());
        filter();
    });
    connect(all, &QToolButton::clicked, this, &ParameterChecklist::tickShown);
    connect(m_list, &QTreeWidget::itemChanged, this, &ParameterChecklist::noteTick);
}

void ParameterChecklist::addRow(const ParameterChoice &choice)
{
    const QString id = toQString(choice.parameter.id);
    const QString label = toQString(choice.parameter.label());
    const QSignalBlocker blocker(m_list);
    auto *item = new QTreeWidgetItem(
        m_list, {label, choice.driver ? ParameterPicker::tr("driven by %1").arg(toQString(*choice.driver))
                        : id == label ? QString()
                                      : id});
    item->setData(LabelColumn, Qt::UserRole, id);
    item->setCheckState(LabelColumn, Qt::Unchecked);
    item->setSizeHint(OrderColumn, {0, controlHeight()});
    item->setToolTip(LabelColumn, plainTip(parameterSummary(choice.parameter)));
    item->setForeground(NoteColumn, mutedColor(palette()));
    item->setForeground(OrderColumn, accentColor(palette()));
}

void ParameterChecklist::filter()
{
    const QString wanted = m_search->text().trimmed();
    for (QTreeWidgetItemIterator item(m_list); *item; ++item)
        (*item)->setHidden(!(*item)->text(LabelColumn).contains(wanted, Qt::CaseInsensitive)
                           && !toQString(idOfItem(*item)).contains(wanted, Qt::CaseInsensitive));
}

void ParameterChecklist::tickShown()
{
    if (const QString wanted = m_search->text().trimmed();
        m_takesNewIds && isCubismId(wanted)
        && !*QTreeWidgetItemIterator(m_list, QTreeWidgetItemIterator::NotHidden))
        addRow({{wanted.toStdString()}});
    for (QTreeWidgetItemIterator item(m_list, QTreeWidgetItemIterator::NotHidden); *item; ++item)
        (*item)->setCheckState(LabelColumn, Qt::Checked);
    m_search->selectAll();
}

void ParameterChecklist::noteTick(const QTreeWidgetItem *item)
{
    std::erase(m_ticked, idOfItem(item));
    if (item->checkState(LabelColumn) == Qt::Checked)
        m_ticked.push_back(idOfItem(item));
    QSignalBlocker blocker(m_list);
    for (QTreeWidgetItemIterator each(m_list); *each; ++each) {
        const auto place = std::ranges::find(m_ticked, idOfItem(*each));
        (*each)->setText(OrderColumn,
                         place == m_ticked.end() ? QString() : QString::number(place - m_ticked.begin() + 1));
    }
    blocker.unblock();
    emit changed();
}

/// Enter in the search must not reach the dialog's default button.
void ParameterChecklist::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && m_search->hasFocus()
        && !m_search->text().trimmed().isEmpty())
        tickShown();
    else
        QWidget::keyPressEvent(event);
}

} // namespace furiko
