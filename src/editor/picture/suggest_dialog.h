#pragma once

#include "furiko/commands/picture_commands.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace furiko {

class Session;

/// Lists the groups that Furiko would add, with a tick for each. The stage plays those that are ticked.
class SuggestDialog : public QDialog
{
    Q_OBJECT

public:
    SuggestDialog(Session &session, QWidget *parent);

    void done(int result) override;

private:
    SuggestPhysics command() const;
    void preview();
    void showProposal(const std::vector<SuggestPhysics::Proposed> &proposal);

    Session &m_session;
    QLabel *m_summary;
    QTreeWidget *m_list;
    QPushButton *m_add;
    std::vector<SuggestPhysics::Proposed> m_proposal;
};

} // namespace furiko
