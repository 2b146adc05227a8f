#pragma once

#include "furiko/commands/check_commands.h"

#include <QTreeWidget>

#include <set>

namespace furiko {

/// Lists the findings of a check, with one row for each cause that unfolds into the instances. A row has
/// buttons to fix the finding and to mark it as intended.
class FindingList : public QTreeWidget
{
    Q_OBJECT

public:
    FindingList();

    /// Lists the report's findings. Those marked as intended come last, and only if `withIntended` is set.
    void showReport(const CheckReport &report, bool withIntended);
    /// Disables the buttons of all rows. Call this when the report is out of date.
    void disableButtons();

signals:
    /// This is emitted when the user chooses a finding, with the finding's index in the report.
    void findingChosen(int index);
    void commandWanted(const furiko::Request &request);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void addCause(const CheckReport &report, const Cause &cause);
    void describe(QTreeWidgetItem *row, const CheckReport &report, int index, bool hasButtons = true);
    void addButtons(QTreeWidgetItem *row, const Finding &finding, const QString &fix,
                    const FindingChoice &choice);

    std::set<QString> m_unfolded; ///< Holds the codes of the unfolded causes, from one check to the next.
};

} // namespace furiko
