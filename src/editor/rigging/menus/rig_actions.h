#pragma once

#include "furiko/document/generators.h"

#include "furiko/commands/generator_commands.h"
#include "furiko/commands/rig_commands.h"
#include <QObject>

namespace furiko {

class ActionRegistry;
class Session;

/// Provides the actions on the rig's objects, swings and skeletons. The Rig panel carries out "object.find"
/// and "object.rename".
class RigActions : public QObject
{
    Q_OBJECT

public:
    RigActions(ActionRegistry &actions, Session &session, QObject *parent);

private:
    void refresh();
    const Swing *selectedSwing() const;
    const Skeleton *selectedSkeleton() const;
    void wrap(WrapObjects::Kind kind);
    void addSkeleton(Limb limb);

    const ActionRegistry &m_actions;
    Session &m_session;
};

} // namespace furiko
