#pragma once

#include "furiko/document/generators.h"

#include <QObject>

namespace furiko {

class ActionRegistry;
class Session;
class Workbench;

/// The actions on the rig's objects, its swings and its skeletons. The Rig panel carries out "object.find"
/// and "object.rename".
class RigActions : public QObject
{
    Q_OBJECT

public:
    RigActions(ActionRegistry &actions, Session &session, Workbench &bench, QObject *parent);

private:
    void refresh();
    const Swing *selectedSwing() const;
    const Skeleton *selectedSkeleton() const;
    void wrap(const char *kind);
    void addSkeleton(const char *limb);

    const ActionRegistry &m_actions;
    Session &m_session;
    Workbench &m_bench;
};

} // namespace furiko
