#include "check/check_panel.h"

#include "check/chain_view.h"
#include "furiko/commands/reports.h"
#include "look/icons.h"
#include "look/text.h"
#include "session/session.h"
#include "timeline/take_selector.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollArea>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeWidget>

namespace furiko {
namespace {

enum Column { FindingColumn, FixColumn };
constexpr int mostFindings = 200;

/// A tree makes no room for the lines that it wraps.
class WrappingDelegate : public QStyledItemDelegate
{
public:
    explicit WrappingDelegate(QTreeView *view)
        : QStyledItemDelegate(view)
        , m_view(view)
    {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        constexpr int iconRoom = 32;
        const QRect room(0, 0, m_view->columnWidth(index.column()) - iconRoom, 0);
        return {room.width(),
                option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height()
                    + 12};
    }

private:
    QTreeView *m_view;
};

} // namespace

CheckPanel::CheckPanel(Session &session, TakeSelector &takes)
    : m_session(session)
    , m_takes(takes)
    , m_summary(hintLabel({}))
    , m_list(new QTreeWidget)
    , m_splitter(new QSplitter)
{

    setMinimumWidth(fieldWidth(32));
    m_list->setAccessibleName(tr("Findings"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setWordWrap(true);
    m_list->setAlternatingRowColors(true);
    m_list->setItemDelegateForColumn(FindingColumn, new WrappingDelegate(m_list));
    m_list->setIconSize({14, 14});
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setVerticalScrollMode(QTreeView::ScrollPerPixel);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(FindingColumn, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(FixColumn, QHeaderView::ResizeToContents);
    connect(m_list->header(), &QHeaderView::sectionResized, m_list, &QTreeView::doItemsLayout,
            Qt::QueuedConnection); // Lines wrap anew.

    auto *graph = new QScrollArea;
    auto *chain = new ChainView(session);
    graph->setWidget(chain);
    connect(
        chain, &ChainView::laidOut, graph,
        [graph](const QPoint &current) {
            graph->ensureVisible(current.x(), current.y(), graph->width() / 2, graph->height() / 2);
        },
        Qt::QueuedConnection); // After the scroll bars have their new ranges.
    graph->setWidgetResizable(true);
    graph->setFrameShape(QFrame::NoFrame);
    m_splitter->addWidget(m_list);
    m_splitter->addWidget(graph);
    m_splitter->setSizes({3000, 2000});
    QBoxLayout *column = columnOf({m_summary, m_splitter});
    column->setStretch(1, 1);
    column->setContentsMargins(8, 0, 6, 4);
    setLayout(column);

    const auto jump = [this](QTreeWidgetItem *item) { jumpTo(m_list->indexOfTopLevelItem(item)); };
    connect(m_list, &QTreeWidget::itemClicked, this, jump);
    connect(m_list, &QTreeWidget::itemActivated, this, jump);
    connect(&session, &Session::documentReplaced, m_list, &QTreeWidget::clear);
    connect(&session, &Session::documentReplaced, this, [this] { m_started = m_checked = std::nullopt; });
    connect(&session, &Session::historyChanged, this, &CheckPanel::start);
}

QSize CheckPanel::sizeHint() const
{
    return {fieldWidth(44), 12 * controlHeight()};
}

bool CheckPanel::isCurrent() const
{
    return m_checked == m_session.committed();
}

void CheckPanel::showEvent(QShowEvent *)
{
    start();
}

void CheckPanel::resizeEvent(QResizeEvent *)
{
    m_splitter->setOrientation(width() > height() * 3 / 2 ? Qt::Horizontal : Qt::Vertical);
}

void CheckPanel::start()
{
    const Document &document = m_session.committed();
    if (!isVisible() || m_started == document)
        return;
    m_started = document;
    m_summary->setText(tr("Checking…"));
    for (QToolButton *fix : m_list->findChildren<QToolButton *>())
        fix->setEnabled(false);

    m_session.tasks().cancel(m_check);
    m_check = m_session.tasks().start<std::vector<Finding>>(
        this, {}, [document](Progress &progress) { return checkDelivery(document, progress); },
        [this, document](Result<std::vector<Finding>> findings) {
            showFindings(document,
                         findings ? std::move(*findings) : std::vector<Finding>{{findings.error()}});
        });
}

void CheckPanel::showFindings(const Document &document, std::vector<Finding> findings)
{
    if (m_started != document)
        return;
    m_checked = document;
    m_findings = std::move(findings);
    m_list->clear();
    const int count = static_cast<int>(m_findings.size());
    for (int i = 0; i < std::min(count, mostFindings); ++i)
        addRow(i);
    m_summary->setText(count == 0 ? tr("Nothing found at 30, 60, 144 or uneven frames a second.")
                       : count > mostFindings
                           ? tr("The worst %1 of %2 findings").arg(mostFindings).arg(count)
                           : tr("%n finding(s), worst first. Click one to see it.", nullptr, count));
}

void CheckPanel::addRow(int index)
{
    const Finding &finding = m_findings[index];
    const QString cause = wording(finding.diagnostic);
    const QString text =
        finding.group ? tr("%1: %2").arg(toQString(m_checked->find(*finding.group)->group->label()), cause)
                      : cause;
    auto *item = new QTreeWidgetItem(m_list, {text});
    item->setIcon(FindingColumn, severityIcon(finding.diagnostic.message.severity));
    item->setToolTip(FindingColumn, plainTip(text));

    if (const std::optional<Fix> fix = fixFor(finding, *m_checked)) {
        QToolButton *button = textButton(translated(fix->label));
        button->setAutoRaise(false);
        connect(button, &QToolButton::clicked, this,
                [this, arguments = findingArguments(*m_checked, finding)] {
                    m_session.run("check_fix", arguments);
                });
        auto *cell = new QWidget;
        cell->setLayout(rowOf({nullptr, button}));
        cell->layout()->setContentsMargins(4, 2, 4, 2);
        m_list->setItemWidget(item, FixColumn, cell);
    }
}

void CheckPanel::jumpTo(int index)
{
    const Finding finding = m_findings[index];
    if (finding.group && m_session.document().find(*finding.group)) {
        m_session.selectGroup(*finding.group);
        m_session.selectOutput(finding.output);
    }
    if (finding.moment) {
        m_takes.show(*finding.moment);
        emit timelineWanted();
    }
}

} // namespace furiko
