#pragma once

#include "furiko/check/report.h"
#include "session/task_runner.h"

#include "furiko/check/finding.h"
#include <QTimer>

class QToolButton;

namespace furiko {

class Session;

/// Keeps the delivery check up to date, on another thread. After an edit it waits until the user pauses,
/// unless a panel that shows the findings is on screen.
class Checker : public QObject
{
    Q_OBJECT

public:
    explicit Checker(Session &session);

    const CheckReport &report() const { return m_report; }
    /// Returns whether the findings belong to the document as it is now.
    bool hasFindings() const { return m_hasFindings; }
    /// Returns whether their fixes have been tried too.
    bool isCurrent() const { return hasFindings() && m_check.expired(); }
    /// Returns the number of causes of that severity.
    int count(Severity severity) const;
    /// Returns the counts as a sentence, or says that the check is under way.
    QString verdict() const;

    /// Starts now, unless the document has been checked. With `offersFixes`, the fixes are tried too.
    void start(bool offersFixes = false);
    /// Checks an unchanged document again, for example after another Cubism Core was chosen.
    void forget();

signals:
    void changed();

private:
    const Document &committed() const;
    void tryFixes();

    Session &m_session;
    QTimer m_pause;
    std::optional<Document> m_checked;
    CheckReport m_report;
    std::vector<Cause> m_causes;
    bool m_hasFindings = false, m_offersFixes = false;
    TaskRunner::Handle m_check;
};

/// Creates the button that shows how many errors and warnings there are.
QToolButton *makeCheckBadge(const Checker &checker);

} // namespace furiko
