#include "check/check_panel.h"

#include "check/chain_view.h"
#include "check/checker.h"
#include "check/finding_list.h"
#include "look/text.h"
#include "session/session.h"
#include "session/take_selector.h"
#include "widgets/controls.h"

#include "furiko/commands/check_commands.h"
#include "look/theme.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

namespace furiko {

CheckPanel::CheckPanel(Session &session, TakeSelector &takes, Checker &checker)
    : m_session(session)
    , m_takes(takes)
    , m_checker(checker)
    , m_summary(new ElidedLabel)
    , m_showIntended(new QCheckBox)
    , m_repair(textButton(tr("Repair the Files")))
    , m_list(new FindingList)
    , m_splitter(new QSplitter)
{
    m_repair->setToolTip(plainTip(tr("Apply every fix that changes no movement. The files on disk change "
                                     "when you export the whole model.")));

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
    m_splitter->setSizes({7000, 3000});

    QLabel *title = plainLabel(tr("Check"));
    title->setFont(boldFont(font()));
    QBoxLayout *head = rowOf({title, m_summary}, 10);
    head->setStretch(1, 1);
    QBoxLayout *column = columnOf({head, m_splitter, rowOf({m_repair, nullptr, m_showIntended})}, 6);
    column->setStretch(1, 1);
    column->setContentsMargins(8, 8, 6, 6);
    setLayout(column);
    showReport();

    connect(m_list, &FindingList::findingChosen, this, &CheckPanel::jumpTo);
    connect(m_list, &FindingList::commandWanted, this, [this](const Request &request) {
        m_list->disableButtons();
        m_session.run(request, {}, [this](const Diagnostic &why) {
            showReport();
            m_session.refuse(why);
        });
    });
    connect(m_repair, &QToolButton::clicked, this, [this] { m_session.run(RepairFiles()); });
    connect(m_showIntended, &QCheckBox::toggled, this, &CheckPanel::showReport);
    connect(&checker, &Checker::changed, this, &CheckPanel::follow);
}

QSize CheckPanel::sizeHint() const
{
    return {fieldWidth(44), 12 * controlHeight()};
}

void CheckPanel::showEvent(QShowEvent *)
{
    follow();
}

void CheckPanel::resizeEvent(QResizeEvent *)
{
    m_splitter->setOrientation(width() > height() * 3 / 2 ? Qt::Horizontal : Qt::Vertical);
}

void CheckPanel::follow()
{
    if (!isVisible())
        return;
    m_checker.start(true);
    showReport();
}

/// The findings from before an edit stay in view, with their buttons off, until there are new ones.
void CheckPanel::showReport()
{
    const CheckReport &report = m_checker.report();
    m_summary->setText(m_checker.verdict());
    const auto intended = std::ranges::count(report.findings, true, &Finding::isIntended);
    m_showIntended->setText(tr("Show %1 intended").arg(intended));
    m_showIntended->setVisible(intended > 0);
    m_repair->setEnabled(m_checker.hasFindings()
                         && std::ranges::any_of(report.offers, [](const std::optional<Offer> &offer) {
                                return offer && offer->fix.kind == Fix::Repair;
                            }));
    m_list->showReport(report, m_showIntended->isChecked());
    if (!m_checker.hasFindings())
        m_list->disableButtons();
}

void CheckPanel::jumpTo(int index)
{
    const Finding finding = m_checker.report().findings[index];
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
