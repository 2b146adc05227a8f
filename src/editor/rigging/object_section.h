#pragma once

#include "furiko/formats/text/json.h"
#include "widgets/section.h"

#include <span>

class QCheckBox;
class QLabel;
class QMenu;

namespace furiko {

class ChoiceBox;
class Workbench;
class Playback;
class Session;
class SliderRow;

/// The settings of the selected objects. It shows the current one's, and changes them all.
class ObjectSection : public Section
{
    Q_OBJECT

public:
    explicit ObjectSection(Session &session, Playback &playback, Workbench &bench);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void showKeyform();
    void changeRole(int role);
    void fillMaskMenu(QMenu *menu);
    Json keyformArguments(const char *argument, float value) const;

    Session &m_session;
    Playback &m_playback;
    Workbench &m_bench;
    QWidget *m_form;
    QLabel *m_hint;
    ChoiceBox *m_deformer;
    ChoiceBox *m_part;
    ChoiceBox *m_role;
    ChoiceBox *m_blend;
    QToolButton *m_masks;
    SliderRow *m_order = nullptr;
    SliderRow *m_opacity = nullptr;
    QCheckBox *m_oneKeyform;
};

} // namespace furiko
