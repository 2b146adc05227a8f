#pragma once

#include "furiko/playback/scene.h"

#include "widgets/controls.h"
#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace furiko {

class PlayOverlay;
class Session;

/// Shows what moves the picked mesh: the groups that drive it, the groups that feed those, and its
/// parameters. The card keeps to the bottom left corner of the stage.
class MeshStrip : public Card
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
