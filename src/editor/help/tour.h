#pragma once

#include "widgets/controls.h"

#include <QPointer>

namespace furiko {

/// This card leads through the window in a few steps. It stands beside each control in turn, and rings it.
/// The window can be used meanwhile.
class Tour : public Card
{
    Q_OBJECT

public:
    explicit Tour(QWidget *window);

    void start();
    void end();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Step {
        QString control; ///< This is the accessible name of the control.
        QString text;
    };

    void showStep(int step);
    void place();

    QList<Step> m_steps;
    int m_step = 0;
    QLabel *m_text, *m_count;
    QToolButton *m_next;
    QWidget *m_ring;
    QPointer<QWidget> m_target;
};

} // namespace furiko
