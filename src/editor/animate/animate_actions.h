#pragma once

#include "session/animation.h"

class QWidget;

namespace furiko {

class ActionRegistry;

/// Provides the actions of the Animate workspace, and their menus.
class AnimateActions : public QObject
{
    Q_OBJECT

public:
    AnimateActions(ActionRegistry &actions, Animation &animation, QWidget *window);

private:
    QAction *add(const char *id, const QString &text, const char *keys, const char *iconName,
                 const std::function<void()> &act);
    void addMotionActions();
    void addKeyActions();
    void addEasings();
    void addTimeActions();
    void addMotion(const AddMotion &command);
    void keyAtPlayhead();
    void paste(bool isOntoRows);
    void setWorkAreaEnd(bool isEnd);
    void chooseSound();
    void refresh();

    ActionRegistry &m_actions;
    Animation &m_animation;
    Session &m_session;
    QWidget *m_window;
    std::vector<KeyedCurve> m_copied;
    QList<QAction *> m_needMotion;
};

} // namespace furiko
