#include "check/check_panel.h"

#include "check/chain_view.h"
#include "check/finding_list.h"
#include "check/target_bar.h"
#include "furiko/storage/user_settings.h"
#include "look/text.h"
#include "session/session.h"
#include "session/take_selector.h"
#include "widgets/controls.h"

#include "furiko/commands/check_commands.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

namespace furiko {

CheckPanel::CheckPanel(Session &session, TakeSelector &takes)
    : m_session(session)
    , m_takes(takes)
    , m_summary(new ElidedLabel)
    , m_showIntended(new QCheckBox)
    , m_repair(textButton(tr("Repair the Files")))
    , m_list(new FindingList)
    , m_splitter(new QSplitter)
{
    m_repair->setAutoRaise(false);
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

    QBoxLayout *status = rowOf({m_summary, m_showIntended}, 8);
    status->setStretch(0, 1);
    m_header = rowOf({rowOf({new TargetBar(session), m_repair, nullptr}), status}, 6);
    m_header->setStretch(1, 1);
    QBoxLayout *column = columnOf({m_header, m_splitter});
    column->setStretch(1, 1);
    column->setContentsMargins(8, 0, 6, 4);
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
    connect(&session, &Session::documentReplaced, this, [this] {
        m_started.reset();
        m_report = {};
        showReport();
    });
    connect(&session, &Session::historyChanged, this, &CheckPanel::start);
}

QSize CheckPanel::sizeHint() const
{
    return {fieldWidth(44), 12 * controlHeight()};
}

void CheckPanel::showEvent(QShowEvent *)
{
    start();
}

void CheckPanel::resizeEvent(QResizeEvent *)
{
    m_splitter->setOrientation(width() > height() * 3 / 2 ? Qt::Horizontal : Qt::Vertical);
    m_header->setDirection(width() > fieldWidth(90) ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

bool CheckPanel::isCurrent() const
{
    return m_started == m_session.committed() && m_check.expired();
}

void CheckPanel::checkAgain()
{
    m_started.reset();
    start();
}

void CheckPanel::start()
{
    const Document &document = m_session.committed();
    if (!isVisible() || m_started == document)
        return;
    m_started = document;
    m_session.tasks().cancel(m_check);
    m_summary->setText(tr("Checking…"));
    m_list->disableButtons();
    m_repair->setEnabled(false);
    m_check = m_session.tasks().start<CheckReport>(
        this, {},
        [document](Progress &progress) { return checkReportOf(document, userCoreLibrary(), progress); },
        [this, document](Result<CheckReport> report) {
            if (!report && report.error().message == cancelledByUser)
                return;
            m_report = report ? std::move(*report) : CheckReport{document, {{report.error()}}};
            showReport();
            tryFixes();
        });
}

/// That takes longer than the check, so the findings are shown first.
void CheckPanel::tryFixes()
{
    using Offers = std::vector<std::optional<Offer>>;
    m_check = m_session.tasks().start<Offers>(
        this, {},
        [report = m_report](Progress &progress) {
            return offersFor(report.findings, report.document, progress);
        },
        [this](Result<Offers> offers) {
            if (!offers)
                return;
            m_report.offers = std::move(*offers);
            showReport();
        });
}

void CheckPanel::showReport()
{
    const std::vector<Cause> causes = causesOf(m_report.findings, m_report.document);
    const auto countOf = [&](Severity severity) {
        return static_cast<int>(std::ranges::count(
            causes, severity, [](const Cause &cause) { return cause.summary.message.severity; }));
    };
    m_summary->setText(causes.empty() ? tr("Nothing found.")
                                      : tr("Errors: %1 · Warnings: %2 · Notices: %3")
                                            .arg(countOf(Severity::Error))
                                            .arg(countOf(Severity::Warning))
                                            .arg(countOf(Severity::Notice)));
    const auto intended = std::ranges::count(m_report.findings, true, &Finding::isIntended);
    m_showIntended->setText(tr("Show %1 intended").arg(intended));
    m_showIntended->setVisible(intended > 0);
    m_repair->setEnabled(std::ranges::any_of(m_report.offers, [](const std::optional<Offer> &offer) {
        return offer && offer->fix.kind == Fix::Repair;
    }));
    m_list->showReport(m_report, m_showIntended->isChecked());
}

void CheckPanel::jumpTo(int index)
{
    const Finding finding = m_report.findings[index];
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
