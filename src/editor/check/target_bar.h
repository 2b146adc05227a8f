#pragma once

#include <QWidget>

namespace furiko {

class ChoiceBox;
class Session;

/// Lets the user choose the target that the model is delivered to, and the Cubism Core that must load it.
class TargetBar : public QWidget
{
    Q_OBJECT

public:
    explicit TargetBar(Session &session);

private:
    void refresh();

    Session &m_session;
    ChoiceBox *m_target;
    ChoiceBox *m_core;
};

} // namespace furiko
