#pragma once

#include <QObject>

class QAction;
class QMenu;
class QToolButton;

namespace furiko {

struct Context;

/// The preview's switches and the frame rate, which the menu bar, the preview and the physics panel share.
class PlaybackActions : public QObject
{
    Q_OBJECT

public:
    PlaybackActions(Context &context, QWidget *window);

    /// A button that shows the frame rate and opens its menu.
    QToolButton *makeRateButton(bool compact);

    /// The same for the speed.
    QToolButton *makeSpeedButton();

    QAction *const pause;
    QAction *const step;
    QAction *const physics;
    QAction *const idle;
    QAction *const follow;
    QAction *const still;
    QAction *const resetPose;
    QMenu *const rateMenu;
    QMenu *const speedMenu;

private:
    void fillSpeedMenu();
    void fillRateMenu();
    void setRate(float fps);
    void refitFor(float fps);
    void askRate();
    void refresh();

    Context &m_context;
};

} // namespace furiko
