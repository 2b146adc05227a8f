#pragma once

#include <QWidget>

namespace furiko {

class Playback;
class Session;
class ActionRegistry;

/// Shows the model's objects, the settings of the selected ones, and the tools that shape them.
class RigPanel : public QWidget
{
    Q_OBJECT

public:
    RigPanel(Session &session, Playback &playback, const ActionRegistry &actions);

signals:
    /// This is emitted when an action needs the panel to be on screen.
    void wanted();
};

} // namespace furiko
