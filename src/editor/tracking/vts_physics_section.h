#pragma once

#include "widgets/section.h"

class QCheckBox;
class QLabel;
class QMenu;

namespace furiko {

class ChoiceBox;
class Playback;
class Session;
class SliderRow;

/// Shows the settings with which VTube Studio plays the model: the frame rate, the strength, the selected
/// groups' multiplier and the hotkeys.
class VtsPhysicsSection : public Section
{
    Q_OBJECT

public:
    VtsPhysicsSection(Session &session, Playback &playback);

private:
    void fillHotkeys();
    void refresh();

    Session &m_session;
    Playback &m_playback;
    QCheckBox *m_plays;
    ChoiceBox *m_rate;
    SliderRow *m_strength = nullptr;
    SliderRow *m_multiplier = nullptr;
    QToolButton *m_hotkeys;
    QMenu *m_hotkeyMenu;
    QLabel *m_subject;
};

} // namespace furiko
