#pragma once

#include <QObject>

class QAction;
class QToolButton;

namespace furiko {

class ActionRegistry;
class Playback;

/// Provides the actions that switch the preview's options and set its speed.
class PlaybackActions : public QObject
{
    Q_OBJECT

public:
    PlaybackActions(ActionRegistry &actions, Playback &playback, QObject *parent);

private:
    void addSpeeds(ActionRegistry &actions);
    void refresh();

    Playback &m_playback;
    QAction *const m_pause;
    QAction *const m_physics;
    QAction *const m_idle;
    QAction *const m_follow;
};

/// Creates a button that shows the playback speed and opens the menu of speeds.
QToolButton *makeSpeedButton(const ActionRegistry &actions);

} // namespace furiko
