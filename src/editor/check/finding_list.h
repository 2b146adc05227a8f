#pragma once

#include "furiko/commands/check_commands.h"

#include <QTreeWidget>

#include <set>

namespace furiko {

/// The findings of a check, one row for each cause, which unfolds into its instances. Rows have the buttons
/// for their fix and for Intended.
class FindingList : public QTreeWidget
{
    Q_OBJECT

public:
    FindingList();

    /// Those that are intended come last, if at all.
    void showReport(const CheckReport &report, bool withIntended);
    /// For a report that is out of date.
    void disableButtons();

signals:
    /// By its place in the report.
    void findingChosen(int index);
    void commandWanted(const furiko::Request &request);

private:
    void addCause(const CheckReport &report, const Cause &cause);
    void describe(QTreeWidgetItem *row, const CheckReport &report, int index);
    void addButtons(QTreeWidgetItem *row, const Finding &finding, const QString &fix,
                    const FindingChoice &choice);

    std::set<QString> m_unfolded; ///< By code, so that a cause stays so from one check to the next.
};

} // namespace furiko
