#pragma once

#include "furiko/formats/text/json.h"

#include <QObject>

#include <nlohmann/json.hpp>

namespace furiko {

class ActionRegistry;
class Playback;
class Session;
class Workbench;

/// The choice of a tool, and the actions that make keyforms and objects out of others.
class ShapeActions : public QObject
{
    Q_OBJECT

public:
    ShapeActions(ActionRegistry &actions, Session &session, Playback &playback, Workbench &bench,
                 QObject *parent);

private:
    void addTools(ActionRegistry &actions);
    void addKeyformActions(ActionRegistry &actions);
    void addObjectActions(ActionRegistry &actions);
    Json pose() const;
    void refresh();

    const ActionRegistry &m_actions;
    Session &m_session;
    Playback &m_playback;
    Workbench &m_bench;
    Json m_copiedForms;
};

} // namespace furiko
