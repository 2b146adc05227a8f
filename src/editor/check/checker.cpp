#include "check/checker.h"

#include "furiko/storage/user_settings.h"
#include "look/icons.h"
#include "look/text.h"
#include "session/session.h"
#include "widgets/controls.h"

#include <QToolButton>

namespace furiko {

Checker::Checker(Session &session)
    : m_session(session)
{
    constexpr int pauseMs = 1500;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    m_pause.callOnTimeout(this, [this] {
        if (m_session.isPreviewing() || !m_session.isIdle() || m_session.textures().isLoading())
            m_pause.start();
        else if (!m_session.textures().areMissing()) // After Cancel, the check waits until it is asked for.
            start();
    });
    connect(&session, &Session::documentReplaced, this, [this] {
        m_report = {};
        m_causes.clear();
        forget();
    });
    connect(&session, &Session::historyChanged, this, [this] {
        if (m_checked != committed())
            forget();
    });
}

const Document &Checker::committed() const
{
    return m_session.committed();
}

int Checker::count(Severity severity) const
{
    return static_cast<int>(std::ranges::count(
        m_causes, severity, [](const Cause &cause) { return cause.summary.message.severity; }));
}

QString Checker::verdict() const
{
    return !m_hasFindings     ? tr("Checking…")
           : m_causes.empty() ? tr("Nothing found.")
                              : tr("Errors: %1 · Warnings: %2 · Notices: %3")
                                    .arg(count(Severity::Error))
                                    .arg(count(Severity::Warning))
                                    .arg(count(Severity::Notice));
}

void Checker::forget()
{
    m_session.tasks().cancel(m_check);
    m_checked.reset();
    m_hasFindings = m_offersFixes = false;
    m_pause.start();
    emit changed();
}

void Checker::start(bool offersFixes)
{
    if (offersFixes && !std::exchange(m_offersFixes, true) && m_hasFindings)
        tryFixes();
    if (m_checked)
        return;
    m_pause.stop();
    m_checked = committed();
    m_check = m_session.tasks().start<CheckReport>(
        this, {},
        [document = committed()](Progress &progress) {
            return checkReportOf(document, userCoreLibrary(), progress);
        },
        [this](Result<CheckReport> report) {
            if (!report && report.error().message == cancelledByUser)
                return;
            m_report = report ? std::move(*report) : CheckReport{*m_checked, {{report.error()}}};
            m_causes = causesOf(m_report.findings, m_report.document);
            m_hasFindings = true;
            if (m_offersFixes)
                tryFixes();
            emit changed();
        });
}

/// That takes longer than the check, so the findings are shown first.
void Checker::tryFixes()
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
            emit changed();
        });
}

QToolButton *makeCheckBadge(const Checker &checker)
{
    QToolButton *button = textButton({}, "check");
    button->setAccessibleName(Checker::tr("Check"));
    button->setFixedWidth(fieldWidth(7));
    QObject::connect(&checker, &Checker::changed, button, [button, &checker] {
        const int errors = checker.count(Severity::Error), warnings = checker.count(Severity::Warning);
        button->setIcon(errors > 0     ? severityIcon(Severity::Error)
                        : warnings > 0 ? severityIcon(Severity::Warning)
                                       : icon("check"));
        button->setText(checker.hasFindings() || errors + warnings > 0 ? QString::number(errors + warnings)
                                                                       : QStringLiteral("…"));
        button->setToolTip(plainTip(Checker::tr("The check: %1").arg(checker.verdict())));
    });
    return button;
}

} // namespace furiko
