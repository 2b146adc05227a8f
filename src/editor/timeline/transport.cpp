#include "timeline/transport.h"

#include "actions/action_registry.h"
#include "look/text.h"
#include "session/playback.h"
#include "session/session.h"
#include "session/take_selector.h"
#include "timeline/motion_picker.h"
#include "timeline/playback_actions.h"
#include "widgets/controls.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QSizePolicy>
#include <QSlider>

namespace furiko {

namespace {

constexpr float ticksPerSecond = 1000;

} // namespace

Transport::Transport(Session &session, Playback &playback, TakeSelector &takes, const ActionRegistry &actions,
                     QAction *timeline, QWidget *versions)
    : m_playback(playback)
    , m_time(new QSlider(Qt::Horizontal))
    , m_expressions(new ChoiceBox(tr("Expression")))
{
    m_time->setAccessibleName(tr("Time in the motion"));
    m_time->setFocusPolicy(Qt::TabFocus);
    m_time->setSingleStep(50);
    m_time->setMinimumWidth(fieldWidth(3));
    m_expressions->setMaximumWidth(fieldWidth(14));
    m_expressions->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QBoxLayout *row = rowOf({iconButton(actions["preview.pause"]), iconButton(actions["preview.step"]),
                             makeSpeedButton(actions), new MotionPicker(takes),
                             iconButton(actions["take.record"]), m_time, iconButton(timeline), m_expressions,
                             captionedButton(actions["compare.sideBySide"]), versions});
    row->setStretch(row->indexOf(m_time), 1);
    row->setContentsMargins(4, 5, 6, 3);
    setLayout(row);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(m_time, &QSlider::actionTriggered, this, [this] {
        m_playback.control()->seek(static_cast<float>(m_time->sliderPosition()) / ticksPerSecond);
        m_playback.control()->setPaused(true);
    });
    connect(m_expressions, &QComboBox::activated, this, [this](int item) {
        m_playback.control()->showExpression(item > 0 ? std::optional(item - 1) : std::nullopt);
    });
    connect(&session, &Session::changed, this, &Transport::listExpressions);
    connect(&playback, &Playback::framePlayed, this, &Transport::followPlayer);
    m_expressions->hide();
    followPlayer();
}

void Transport::listExpressions()
{
    const std::optional<Shared<Model>> &model = m_playback.player().scene().model;
    if (model ? m_model && model->sharesWith(*m_model) : !m_model)
        return;
    m_model = model;
    m_expressions->clear();
    m_expressions->addItem(tr("Neutral"));
    const Shared<Model> shown = model.value_or(Model());
    for (const Shared<Expression> &expression : shown->expressions)
        m_expressions->addItem(toQString(expression->name));
    m_expressions->setVisible(m_expressions->count() > 1);
}

void Transport::followPlayer()
{
    const Player &player = m_playback.player();
    m_time->setEnabled(player.take());
    m_time->setMaximum(player.take() ? qRound(player.take()->duration * ticksPerSecond) : 1);
    if (!m_time->isSliderDown())
        m_time->setValue(qRound(player.takeTime() * ticksPerSecond));
    if (m_expressions->isVisible() && !m_expressions->view()->isVisible())
        m_expressions->setCurrentIndex(player.animator().expression().value_or(-1) + 1);
}

} // namespace furiko
