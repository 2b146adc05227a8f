#pragma once

#include <QWidget>

namespace furiko {

class ChoiceBox;
class Session;

/// Where the model is going, and in which Cubism Core it must load.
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
