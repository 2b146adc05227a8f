#include "check/finding_list.h"

#include "look/icons.h"
#include "look/text.h"
#include "look/theme.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolButton>

#include <ranges>

namespace furiko {

namespace {

enum FindingsRole { IndexRole = Qt::UserRole, CodeRole, ChangeRole, ButtonsRole };

constexpr int mostWithButtons = 100; // Buttons are slow to make, and their cause has one for all of them.

const Offer *offerIn(const CheckReport &report, int index)
{
    return index < std::ssize(report.offers) && report.offers[index] ? &*report.offers[index] : nullptr;
}

/// Wraps a finding, and below it, muted, what its fix would change. Its buttons get room beside that, or
/// below it in a narrow list.
class FindingDelegate : public QStyledItemDelegate
{
public:
    explicit FindingDelegate(QTreeView *view)
        : QStyledItemDelegate(view)
        , m_view(view)
    {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int width = textWidth(index);
        const int height =
            heightOf(option, index.data(), width) + heightOf(option, index.data(ChangeRole), width);
        const int buttons = index.data(ButtonsRole).toSize().height();
        return {width, isNarrow() ? height + margin + std::max(buttons, margin)
                                  : std::max(height + 2 * margin, buttons)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &given, const QModelIndex &index) const override
    {
        QStyleOptionViewItem option = given;
        initStyleOption(&option, index);
        m_view->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, m_view);
        QRect room = option.rect.adjusted(textStart(index), margin, 0, 0);
        room.setWidth(textWidth(index));
        option.icon.paint(painter,
                          QRect(option.rect.left(), room.top(), iconRoom, option.fontMetrics.height())
                              .adjusted(3, 0, -5, 0));
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(room, wrapped, index.data().toString());
        room.setTop(room.top() + heightOf(option, index.data(), room.width()));
        painter->setPen(mutedColor(option.palette));
        painter->drawText(room, wrapped, index.data(ChangeRole).toString());
    }

private:
    static constexpr int margin = 6;
    static constexpr int iconRoom = 22;
    static constexpr int wrapped = Qt::TextWordWrap;

    bool isNarrow() const { return m_view->viewport()->width() < fieldWidth(80); }

    int textWidth(const QModelIndex &index) const
    {
        return m_view->viewport()->width() - m_view->indentation() * (index.parent().isValid() ? 2 : 1)
               - textStart(index) - (isNarrow() ? margin : index.data(ButtonsRole).toSize().width());
    }

    static int textStart(const QModelIndex &index) { return index.parent().isValid() ? 6 : iconRoom; }

    static int heightOf(const QStyleOptionViewItem &option, const QVariant &text, int width)
    {
        return text.isValid()
                   ? option.fontMetrics.boundingRect({0, 0, width, 0}, wrapped, text.toString()).height()
                   : 0;
    }

    QTreeView *m_view;
};

} // namespace

FindingList::FindingList()
{
    setAccessibleName(tr("Findings"));

    setHeaderHidden(true);
    setWordWrap(true);
    setAlternatingRowColors(true);
    setItemDelegate(new FindingDelegate(this));
    setIconSize({14, 14});
    setIndentation(16);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(header(), &QHeaderView::sectionResized, this, &QTreeView::doItemsLayout,
            Qt::QueuedConnection); // Lines wrap anew.

    const auto choose = [this](QTreeWidgetItem *row) {
        if (row->childCount() > 0)
            row->setExpanded(!row->isExpanded());
        else if (const QVariant index = row->data(0, IndexRole); index.isValid())
            emit findingChosen(index.toInt());
    };
    setExpandsOnDoubleClick(false);
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
    connect(this, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem *row) { m_unfolded.insert(row->data(0, CodeRole).toString()); });
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem *row) { m_unfolded.erase(row->data(0, CodeRole).toString()); });
}

void FindingList::showReport(const CheckReport &report, bool withIntended)
{
    const int scrolled = verticalScrollBar()->value();
    clear();

    for (const bool intended : {false, true}) {
        for (const Cause &cause : !intended || withIntended
                                      ? causesOf(report.findings, report.document, intended)
                                      : std::vector<Cause>())
            addCause(report, cause);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void FindingList::paintEvent(QPaintEvent *event)
{
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() > 0)
        return;
    QPainter painter(viewport());
    const QRect room = viewport()->rect().adjusted(20, viewport()->height() / 3, -20, 0);
    icon("check").paint(&painter, QRect(room.center().x() - 22, room.top() - 52, 44, 44), Qt::AlignCenter,
                        QIcon::Disabled);
    painter.setPen(mutedColor(palette()));
    painter.drawText(room, Qt::AlignHCenter | Qt::TextWordWrap,
                     tr("What would go wrong for the client is listed here, with its fix."));
}

void FindingList::disableButtons()
{
    for (QToolButton *button : findChildren<QToolButton *>())
        button->setEnabled(false);
}

void FindingList::addCause(const CheckReport &report, const Cause &cause)
{
    const Finding &first = report.findings[cause.findings.front()];
    auto *row = new QTreeWidgetItem(this);
    row->setIcon(0, first.isIntended ? icon("hidden") : severityIcon(first.severity()));
    if (cause.findings.size() == 1)
        return describe(row, report, cause.findings.front());

    row->setText(0, wording(cause.summary));
    for (int shown = 0; const int index : cause.findings) {
        auto *instance = new QTreeWidgetItem(row);
        describe(instance, report, index, shown++ < mostWithButtons);
    }
    const auto fixable = std::ranges::count_if(cause.findings, [&](int index) {
        return offerIn(report, index) && !offerIn(report, index)->fix.isOneByOne;
    });
    addButtons(row, first, fixable > 0 ? tr("Fix %1").arg(fixable) : QString(),
               {.code = std::string(first.code()), .severity = first.severity()});
    row->setData(0, CodeRole, toQString(std::string(first.code())));
    row->setExpanded(m_unfolded.contains(row->data(0, CodeRole).toString()));
}

void FindingList::describe(QTreeWidgetItem *row, const CheckReport &report, int index, bool hasButtons)
{
    const Finding &finding = report.findings[index];
    const QString cause = wording(finding.diagnostic);
    const Offer *offer = offerIn(report, index);
    row->setData(0, IndexRole, index);
    row->setText(
        0, finding.group
               ? tr("%1: %2").arg(toQString(report.document.find(*finding.group)->group->label()), cause)
               : cause);
    if (offer)
        row->setData(0, ChangeRole, tr("Fix: %1").arg(wording(beforeAndAfter(*offer, report.document))));
    if (hasButtons)
        addButtons(row, finding, offer ? translated(offer->fix.label) : QString(),
                   FindingChoice::of(finding));
}

void FindingList::addButtons(QTreeWidgetItem *row, const Finding &finding, const QString &fix,
                             const FindingChoice &choice)
{
    QBoxLayout *buttons = rowOf({nullptr});
    const auto add = [&](QToolButton *button, const Request &request) {
        buttons->addWidget(button);
        connect(button, &QToolButton::clicked, this, [=, this] { emit commandWanted(request); });
    };
    if (!fix.isEmpty()) {
        QToolButton *button = textButton(fix);
        button->setAutoRaise(false);
        add(button, FixFindings{choice});
    }
    if (finding.severity() != Severity::Error) {
        QToolButton *button = textButton(finding.isIntended ? tr("Not Intended") : tr("Intended"));
        button->setToolTip(plainTip(
            finding.isIntended
                ? tr("List this again")
                : tr("It is meant to be so. The project remembers that, and the check stops listing it.")));
        add(button, MarkIntended{choice, !finding.isIntended});
    }
    auto *cell = new QWidget;
    cell->setLayout(columnOf({nullptr, buttons}, 0));
    cell->layout()->setContentsMargins(4, 3, 4, 4);
    row->setData(0, ButtonsRole, buttons->count() > 1 ? cell->sizeHint() : QSize(0, 0));
    setItemWidget(row, 0, cell);
}

} // namespace furiko
