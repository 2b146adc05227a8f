#pragma once

#include "furiko/commands/picture_commands.h"
#include "session/task_runner.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace furiko {

class Session;

/// Offers what the current group can be matched to. The stage plays the match, and the dialog says how close
/// it is.
class MatchDialog : public QDialog
{
    Q_OBJECT

public:
    MatchDialog(Session &session, QWidget *parent);

    void done(int result) override;

private:
    void addChoice(const QString &label, MatchSwing command);
    void addGroupsOf(const Document &document, const std::optional<std::filesystem::path> &path);
    void openOther(const std::filesystem::path &path);
    void preview(int row);

    Session &m_session;
    GroupKey m_group;
    QListWidget *m_list;
    QLabel *m_outcome;
    QPushButton *m_match;
    std::vector<MatchSwing> m_choices;
    TaskRunner::Handle m_trial;
};

} // namespace furiko
