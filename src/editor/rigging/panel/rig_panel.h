#pragma once

#include <QWidget>

namespace furiko {

class ActionRegistry;
class Playback;
class Session;

/// Shows the rig's objects as a tree, with a search field.
class RigPanel : public QWidget
{
    Q_OBJECT

public:
    RigPanel(Session &session, const ActionRegistry &actions);

signals:
    /// This is emitted when an action needs the panel to be on screen.
    void wanted();
};

/// Creates the panel that shows the keyform and the selected object in numbers.
QWidget *makeSelectionPanel(Session &session, Playback &playback, const ActionRegistry &actions);

/// Creates the bar of tools that goes under the stage.
QWidget *makeToolBar(Session &session, const ActionRegistry &actions);

} // namespace furiko
