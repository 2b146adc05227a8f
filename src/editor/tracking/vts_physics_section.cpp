#include "tracking/vts_physics_section.h"

#include "furiko/document/vts.h"
#include "look/text.h"
#include "look/theme.h"
#include "session/playback.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/slider_grid.h"
#include "widgets/terms.h"

#include "furiko/commands/check_commands.h"
#include "furiko/commands/vts_commands.h"
#include <QCheckBox>
#include <QMenu>
#include <QToolButton>

namespace furiko {

VtsPhysicsSection::VtsPhysicsSection(Session &session, Playback &playback)
    : Section(QStringLiteral("VTube Studio"), QStringLiteral("vts"))
    , m_session(session)
    , m_playback(playback)
    , m_plays(new QCheckBox(tr("Play it as VTube Studio will")))
    , m_rate(new ChoiceBox(tr("Frame rate in VTube Studio")))
    , m_hotkeys(textButton(tr("Hotkeys")))
    , m_hotkeyMenu(new QMenu(this))
    , m_subject(hintLabel({}))
{
    m_plays->setToolTip(plainTip(
        tr("The preview, the curves, the solver and the check then go by these settings and the mappings.")));
    for (const float fps : VtsSettings::rates)
        m_rate->addItem(fps == unlimitedFps ? tr("The app's own") : Terms::frameRate(fps));
    m_rate->setPlaceholderText(tr("As the physics"));
    m_rate->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    attachMenu(m_hotkeys, m_hotkeyMenu);
    addTool(m_hotkeys);
    QGridLayout *grid = formGrid();
    addFormRow(grid, tr("Frame rate"), m_rate);
    m_strength = new SliderRow(grid, tr("Strength"), {0, 100, 1, true},
                               tr("For all groups. 50 is as in Cubism Editor."));
    m_multiplier = new SliderRow(grid, tr("Multiplier"), {0, VtsSettings::mostMultiplier, 0.01f},
                                 tr("For the selected groups"));
    QLabel *caveat = hintLabel(tr(
        "Rate, strength and smoothing are approximate here, as VTube Studio does not publish its formulas."));
    caveat->setFont(smallFont(font()));
    m_subject->setFont(caveat->font());
    setBody(columnOf({m_plays, grid, m_subject, caveat}));

    connect(m_plays, &QCheckBox::clicked, this,
            [this](bool on) { m_session.run(SetTarget{on ? DeliveryTarget::Vts : DeliveryTarget::Native}); });
    connect(m_rate, &QComboBox::activated, this,
            [this](int item) { m_session.run(SetVtsPhysics{.fps = VtsSettings::rates[item]}); });
    connect(m_strength, &SliderRow::previewed, this,
            [this](float value) { m_session.preview(SetVtsPhysics{.strength = qRound(value)}); });
    connect(m_strength, &SliderRow::committed, this,
            [this](float value) { m_session.run(SetVtsPhysics{.strength = qRound(value)}); });
    connect(m_multiplier, &SliderRow::previewed, this,
            [this](float value) { m_session.previewSelected(SetVtsPhysics{.multiplier = value}); });
    connect(m_multiplier, &SliderRow::committed, this,
            [this](float value) { m_session.editSelected(SetVtsPhysics{.multiplier = value}); });
    for (const SliderRow *row : {m_strength, m_multiplier})
        connect(row, &SliderRow::cancelled, &session, &Session::cancelPreview);
    connect(m_hotkeyMenu, &QMenu::aboutToShow, this, &VtsPhysicsSection::fillHotkeys);
    connect(&session, &Session::changed, this, &VtsPhysicsSection::refresh);
    refresh();
}

/// Those that the preview cannot do are greyed out.
void VtsPhysicsSection::fillHotkeys()
{
    m_hotkeyMenu->clear();
    const Document &document = m_session.document();
    for (const VtsSettings::Hotkey &hotkey : vtsOf(document).hotkeys) {
        const std::optional<int> motion =
            hotkey.action.ends_with("Animation") ? motionNamed(document, hotkey.file) : std::nullopt;
        const std::optional<int> expression =
            hotkey.action == "ToggleExpression" ? expressionNamed(document, hotkey.file) : std::nullopt;
        const QString name = toQString(!hotkey.name.empty()   ? hotkey.name
                                       : !hotkey.file.empty() ? hotkey.file
                                                              : hotkey.action);
        m_hotkeyMenu
            ->addAction(plainCaption(name), this,
                        [=, this] {
                            Player *player = m_playback.control();
                            motion ? player->playMotion(motion)
                                   : player->showExpression(player->animator().expression() == expression
                                                                ? std::nullopt
                                                                : expression);
                        })
            ->setEnabled(motion || expression || hotkey.action == "RemoveAllExpressions");
    }
}

void VtsPhysicsSection::refresh()
{
    const VtsSettings settings = vtsOf(m_session.document());
    const Group *group = m_session.currentGroup();
    m_plays->setChecked(playsAsVts(m_session.document()));
    m_rate->setCurrentIndex(settings.fps
                                ? static_cast<int>(std::ranges::find(VtsSettings::rates, *settings.fps)
                                                   - VtsSettings::rates.begin())
                                : -1);
    m_strength->showValue(settings.strength);
    m_multiplier->showValue(group ? multiplierOf(settings, *group) : 1);
    m_multiplier->setEnabled(group);
    const auto selected = static_cast<int>(m_session.selection().groups.size());
    m_subject->setVisible(group);
    if (group)
        m_subject->setText(selected > 1 ? tr("The multiplier is for the %1 selected groups.").arg(selected)
                                        : tr("The multiplier is for “%1”.").arg(toQString(group->label())));
    m_hotkeys->setVisible(!settings.hotkeys.empty());
}

} // namespace furiko
