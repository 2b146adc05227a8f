#pragma once

#include "furiko/authoring/pieces.h"
#include "furiko/tuning/keep_out.h"
#include "session/task_runner.h"

#include <QTimer>
#include <QWidget>

namespace furiko {

class Session;
class TakeSelector;
class TimelinePlot;

/// Shows under a take's curves when each simulated piece touches each collider, and when a swing covers a
/// region. It hides if there is nothing of either kind.
class ContactRows : public QWidget
{
    Q_OBJECT

public:
    ContactRows(Session &session, TakeSelector &takes, const TimelinePlot &plot);

    const std::vector<ContactSpan> &spans() const { return m_spans; }
    const std::vector<Covering> &coverings() const { return m_coverings; }

protected:
    void showEvent(QShowEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void follow();
    void simulate();

    Session &m_session;
    TakeSelector &m_takes;
    const TimelinePlot &m_plot;
    std::vector<ContactPair> m_pairs;
    std::vector<ContactSpan> m_spans;
    std::vector<Covering> m_coverings;
    int m_regionCount = 0;
    QTimer m_delay;
    TaskRunner::Handle m_simulation;
};

} // namespace furiko
