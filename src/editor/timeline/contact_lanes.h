#pragma once

#include "furiko/authoring/pieces.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

namespace furiko {

struct Context;
class TimelinePlot;

/// Under a take's curves: when each simulated piece touches each collider. It is hidden while none could.
class ContactLanes : public QWidget
{
    Q_OBJECT

public:
    ContactLanes(Context &context, const TimelinePlot &plot);
    ~ContactLanes() override;

    const std::vector<ContactSpan> &spans() const { return m_spans; }

protected:
    void showEvent(QShowEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void follow();
    void simulate();

    Context &m_context;
    const TimelinePlot &m_plot;
    std::vector<ContactPair> m_pairs;
    std::vector<ContactSpan> m_spans;
    QTimer m_delay;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QFutureWatcher<std::vector<ContactSpan>> m_watcher;
};

} // namespace furiko
