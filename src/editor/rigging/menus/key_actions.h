#pragma once

#include <QObject>

#include <optional>

class QWidget;

namespace furiko {

class ActionRegistry;
class Playback;
class Session;

/// The actions on a model's parameters, and on the keys that the selection has on the chosen one.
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
