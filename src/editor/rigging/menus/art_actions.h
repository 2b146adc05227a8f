#pragma once

#include "furiko/formats/text/json.h"

#include <QObject>

class QWidget;

namespace furiko {

class ActionRegistry;
class Session;

/// The actions on the art that the rig was made of.
class ArtActions : public QObject
{
    Q_OBJECT

public:
    ArtActions(ActionRegistry &actions, Session &session, QWidget *window);

private:
    /// Says what it will do first.
    void reload(const Json &arguments);
    void remesh(const char *command, const Json &arguments);
    void refresh();

    const ActionRegistry &m_actions;
    Session &m_session;
    QWidget *m_window;
};

} // namespace furiko
