#pragma once

#include <QObject>

#include <optional>

class QWidget;

namespace furiko {

class ActionRegistry;
class Playback;
class Session;

/// Provides the actions on a model's parameters, and on the selection's keys on the chosen parameter.
class KeyActions : public QObject
{
    Q_OBJECT

public:
    KeyActions(ActionRegistry &actions, Session &session, const Playback &playback, QWidget *window);

private:
    void refresh();
    const std::string &parameterId() const;
    float value() const;
    void askForParameter(std::optional<int> index);

    const ActionRegistry &m_actions;
    Session &m_session;
    const Playback &m_playback;
    QWidget *m_window;
};

} // namespace furiko
