#pragma once

#include "widgets/section.h"

#include "furiko/commands/shape_commands.h"
#include <span>

class QCheckBox;
class QGridLayout;
class QLabel;
class QMenu;

namespace furiko {

class ChoiceBox;
class NumberField;
class Playback;
class Session;
class SliderRow;

/// Shows the settings of the current object, and applies each change to all the selected objects.
class ObjectSection : public Section
{
    Q_OBJECT

public:
    explicit ObjectSection(Session &session, Playback &playback);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void showKeyform();
    void addColorButtons(QGridLayout *grid);
    void addWarpRows(QGridLayout *grid);
    void addRotationRows(QGridLayout *grid);
    std::optional<Placement> placement() const;
    /// Shows or hides a control together with the label beside it.
    void showRow(QWidget *control, bool isShown);
    void fillMaskMenu(QMenu *menu);
    template <typename Value>
    SetKeyform keyformChange(std::optional<Value> SetKeyform::*member, Value value) const;

    Session &m_session;
    Playback &m_playback;
    QWidget *m_form;
    QLabel *m_hint;
    ChoiceBox *m_deformer;
    ChoiceBox *m_part;
    QToolButton *m_role;
    ChoiceBox *m_blend;
    QToolButton *m_masks;
    SliderRow *m_order = nullptr;
    SliderRow *m_opacity = nullptr;
    std::array<QToolButton *, 2> m_colors{}; ///< These buttons set the multiply and the screen colour.
    std::array<QColor, 2> m_shownColors;
    std::array<NumberField *, 2> m_divisions{};
    std::array<NumberField *, 4> m_placement{}; ///< These are a rotation's angle, scale, x and y.
    ChoiceBox *m_bezier;
    QCheckBox *m_allKeyforms;
};

} // namespace furiko
