#include "animate/animate_panels.h"

#include "actions/action_registry.h"
#include "animate/key_sheet.h"
#include "animate/sound_player.h"
#include "look/icons.h"
#include "look/text.h"
#include "session/animation.h"
#include "widgets/controls.h"
#include "widgets/number_field.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QMenu>
#include <QToolButton>

namespace furiko {
namespace {

class KeysPanel : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(KeysPanel)

public:
    KeysPanel(Animation &animation, const ActionRegistry &actions)
        : m_animation(animation)
        , m_closeLoop(actions["motion.closeLoop"])
    {
        auto *sheet = new KeySheet(animation, *new SoundPlayer(animation, this), actions);
        auto *rows = new ChoiceBox(tr("Rows to show"));
        rows->addItems({tr("All rows"), tr("Rows with keys"),
                        tr("Rows of the selection")}); // These are in the order of RowFilter.
        rows->setToolTip(plainTip(
            tr("The rows of the selection are the parameters that move what you click on the stage.")));
        rows->setFixedWidth(fieldWidth(19));
        QToolButton *easing = textButton(withoutMnemonic(actions.menu("keys.easing")->title()));
        attachMenu(easing, actions.menu("keys.easing"));
        easing->setEnabled(false);
        connect(actions["keys.easing"], &QAction::enabledChanged, easing, &QWidget::setEnabled);
        m_time->setToolTip(plainTip(tr("The time of the first selected key, in seconds")));
        m_value->setToolTip(plainTip(tr("The value of the selected key")));
        m_time->setPlaceholderText(tr("time"));
        m_value->setPlaceholderText(tr("value"));
        QBoxLayout *tools = rowOf(
            {rows, captionedButton(actions["motion.graph"]), iconButton(actions["motion.onionSkin"]),
             iconButton(actions["keys.add"]), iconButton(actions["keys.delete"]), easing, m_time, m_value,
             nullptr, captionedButton(m_closeLoop), iconButton(actions["take.exportAnimation"])});
        tools->setContentsMargins(4, 3, 6, 1);
        auto *bar = new QWidget;
        bar->setLayout(tools);
        bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QBoxLayout *column = columnOf({bar, sheet}, 2);
        column->setStretch(1, 1);
        setLayout(column);

        connect(rows, &QComboBox::currentIndexChanged, sheet,
                [sheet](int index) { sheet->setRowFilter(static_cast<RowFilter>(index)); });
        connect(actions["motion.graph"], &QAction::toggled, sheet, &KeySheet::setShowsGraph);
        connect(m_time, &NumberField::committed, this, [this](float time) {
            m_animation.edit(MoveKeys{.move = {.seconds = rounded(time - m_time->value(), 4)}});
        });
        connect(m_value, &NumberField::committed, this, [this](float value) {
            m_animation.edit(MoveKeys{.move = {.value = rounded(value - m_value->value(), 4)}});
        });
        connect(&animation, &Animation::changed, this, &KeysPanel::refresh);
        connect(&animation.session(), &Session::keySelectionChanged, this, &KeysPanel::refresh);
        refresh();
    }

    QSize sizeHint() const override { return {fieldWidth(70), 13 * controlHeight()}; }

private:
    void refresh()
    {
        const Motion *motion = m_animation.motion();
        const KeyIds keys = m_animation.keys();
        float value = NumberField::none;
        for (const Curve &curve : keys.size() == 1 ? std::span(motion->curves) : std::span<const Curve>()) {
            if (const CurveKey *key = findIn(curve.keys, *keys.begin(), &CurveKey::id))
                value = key->point.y;
        }
        m_time->setValue(keys.empty() ? NumberField::none : timesOf(*motion, keys)->first);
        m_time->setEnabled(!keys.empty());
        m_value->setValue(value);
        m_value->setEnabled(keys.size() == 1);
        // The button warns while a loop would jump at its seam.
        const bool jumps =
            motion && motion->loops && !std::ranges::all_of(motion->curves, [&](const Curve &curve) {
                return hasSmoothSeam(*motion, curve, *m_animation.session().document().parameters);
            });
        if (std::exchange(m_jumps, jumps) == jumps)
            return;
        ActionRegistry::relabel(m_closeLoop, m_closeLoop->text(), "loop");
        if (jumps) {
            m_closeLoop->setIcon(severityIcon(Severity::Warning));
            m_closeLoop->setToolTip(
                plainTip(tr("The motion does not end as it starts, so it jumps at each lap.")));
        }
    }

    Animation &m_animation;
    QAction *m_closeLoop;
    bool m_jumps = false;
    NumberField *m_time = new NumberField(tr("Time of the key"), 6, {0, limits::takeSeconds, 0.1f});
    NumberField *m_value = new NumberField(tr("Value of the key"), 6, {.step = 0.1f});
};

} // namespace

QWidget *makeKeysPanel(Animation &animation, const ActionRegistry &actions)
{
    return new KeysPanel(animation, actions);
}

} // namespace furiko
