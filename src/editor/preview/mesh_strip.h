#pragma once

#include "furiko/playback/scene.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace furiko {

class PlayOverlay;
class Session;

/// "What moves this?", for the picked mesh: the groups that drive it, those that feed them, and its
/// parameters. It lies under the canvas at a fixed height, so that it neither covers the model nor moves it.
class MeshStrip : public QWidget
{
    Q_OBJECT

public:
    MeshStrip(Session &session, PlayOverlay &overlay);

private:
    void refresh();
    void fillParameters();
    void addGroups(const QString &caption, std::span<const GroupKey> keys);
    void markSelected();

    Session &m_session;
    PlayOverlay &m_overlay;
    QLabel *m_title;
    QToolButton *m_parameters;
    QMenu *m_menu;
    QToolButton *m_swing;
    QBoxLayout *m_groups;
    std::vector<std::pair<GroupKey, QToolButton *>> m_buttons;
};

} // namespace furiko
