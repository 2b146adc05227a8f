#pragma once

#include "furiko/authoring/pieces.h"
#include "session/task_runner.h"

#include <QTimer>
#include <QWidget>

namespace furiko {

class Session;
class TakeSelector;
class TimelinePlot;

/// Shows under a take's curves when each simulated piece touches each collider. It hides if none can touch.
class ContactRows : public QWidget
{
    Q_OBJECT

public:
    ContactRows(Session &session, TakeSelector &takes, const TimelinePlot &plot);

    const std::vector<ContactSpan> &spans() const { return m_spans; }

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
    QTimer m_delay;
    TaskRunner::Handle m_simulation;
};

} // namespace furiko
