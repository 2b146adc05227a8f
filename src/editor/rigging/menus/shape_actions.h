#pragma once

#include "furiko/commands/shape_commands.h"
#include <QObject>

namespace furiko {

class ActionRegistry;
class Playback;
class Session;

/// Provides the actions that choose a tool, and those that make keyforms and objects from existing ones.
class ShapeActions : public QObject
{
    Q_OBJECT

public:
    ShapeActions(ActionRegistry &actions, Session &session, Playback &playback, QObject *parent);

private:
    void addTools(ActionRegistry &actions);
    void addKeyformActions(ActionRegistry &actions);
    void addObjectActions(ActionRegistry &actions);
    void refresh();

    const ActionRegistry &m_actions;
    Session &m_session;
    Playback &m_playback;
    std::vector<CopiedKeyform> m_copiedForms;
};

} // namespace furiko
