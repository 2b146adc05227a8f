#include "preview/preview_panel.h"

#include "actions/action_registry.h"
#include "look/text.h"
#include "physics/frame_rate_menu.h"
#include "preview/mesh_strip.h"
#include "preview/model_view.h"
#include "preview/pendulum_rack.h"
#include "preview/wiring_view.h"
#include "session/playback.h"
#include "session/session.h"
#include "session/take_selector.h"
#include "timeline/playback_actions.h"
#include "widgets/controls.h"

#include "furiko/model/motion.h"
#include "preview/play_overlay.h"
#include <QAbstractItemView>
#include <QBoxLayout>
#include <QStackedWidget>
#include <QToolButton>

namespace furiko {

PreviewPanel::PreviewPanel(Session &session, Playback &playback, TakeSelector &takes, ModelView *modelView,
                           WiringView *wiring, const ActionRegistry &actions)
    : m_session(session)
    , m_playback(playback)
    , m_takes(takes)
    , m_showsWiring(actions["view.wiring"])
    , m_pages(new QStackedWidget)

    , m_motions(new ChoiceBox(tr("Motion")))
    , m_expressions(new ChoiceBox(tr("Expression")))
    , m_sideA(textButton(tr("Showing A"), "close"))
    , m_take(textButton({}, "close"))
{
    m_pages->addWidget(new PendulumRack(session, playback));
    auto *modelPage = new QWidget;
    modelPage->setLayout(
        columnOf({modelView, new MeshStrip(session, *modelView->findChild<PlayOverlay *>())}, 0));
    m_pages->addWidget(modelPage);
    m_pages->addWidget(wiring);
    connect(m_showsWiring, &QAction::toggled, this, &PreviewPanel::showPage);
    setLayout(rowOf({makeSwitches(actions), columnOf({m_pages, makeTransport(actions)}, 0)}, 0));
    setMinimumWidth(fieldWidth(26));

    connect(&session, &Session::changed, this, &PreviewPanel::followModel);
    connect(&playback, &Playback::framePlayed, this, &PreviewPanel::followPlayer);
    followModel();

    for (const auto &[button, action] :
         {std::pair(m_sideA, actions["compare.flip"]), {m_take, actions["take.goLive"]}}) {
        button->setAutoRaise(false);
        button->setToolTip(action->toolTip());
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
    }
    m_take->setAccessibleName(actions["take.goLive"]->iconText());
    connect(&session, &Session::changed, this, &PreviewPanel::showModes);
    connect(&takes, &TakeSelector::changed, this, &PreviewPanel::showModes);
    showModes();
}

void PreviewPanel::showModes()
{
    const std::optional<TakeEntry> &take = m_takes.current();
    m_sideA->setVisible(m_session.showsA());
    m_take->setVisible(take.has_value());
    if (take)
        m_take->setText(
            plainCaption(fontMetrics().elidedText(labelOf(*take), Qt::ElideMiddle, fieldWidth(18))));
    for (ChoiceBox *box : {m_motions, m_expressions})
        box->setVisible(!take && box->count() > 1);
}

QLayout *PreviewPanel::makeSwitches(const ActionRegistry &actions)
{
    QBoxLayout *column = columnOf({}, 3);
    column->setContentsMargins(4, 6, 4, 6);
    const auto add = [&](QToolButton *button) {
        button->setFixedSize(controlHeight() + 8, controlHeight() + 6);
        button->setIconSize({18, 18});
        column->addWidget(button);
        return button;
    };
    for (QToolButton *button :
         {iconButton(actions["preview.physics"]), makeRateButton(actions, m_session, true),
          iconButton(actions["preview.idle"]), iconButton(actions["preview.follow"])})
        add(button);
    column->addSpacing(14);

    QToolButton *background = iconButton("background", tr("Background"));
    attachMenu(background, actions.menu("view.background"));
    add(iconButton(m_showsWiring));
    m_fit = add(iconButton(actions["view.fit"]));
    m_viewButtons = {add(iconButton(actions["view.outlines"])), add(background)};
    column->addStretch();
    return column;
}

QLayout *PreviewPanel::makeTransport(const ActionRegistry &actions)
{
    // The first item of each is "none".
    const auto chosen = [](int item) { return item > 0 ? std::optional(item - 1) : std::nullopt; };
    Playback *playback = &m_playback;
    connect(m_motions, &QComboBox::activated, playback,
            [=](int item) { playback->control()->playMotion(chosen(item)); });
    connect(m_expressions, &QComboBox::activated, playback,
            [=](int item) { playback->control()->showExpression(chosen(item)); });
    for (ChoiceBox *box : {m_motions, m_expressions}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(fieldWidth(28));
    }

    QBoxLayout *row = rowOf({iconButton(actions["preview.pause"]), iconButton(actions["preview.step"]),
                             makeSpeedButton(actions), nullptr, m_sideA, m_take, m_motions, m_expressions});
    row->setContentsMargins(0, 4, 4, 2);
    return row;
}

void PreviewPanel::followModel()
{
    const std::optional<Shared<Model>> &model = m_playback.player().scene().model;
    const bool isSame = model && m_model && model->sharesWith(*m_model);
    if (isSame)
        return;
    m_model = model;

    m_motions->clear();
    m_motions->addItem(tr("No motion"));
    m_expressions->clear();
    m_expressions->addItem(tr("No expression"));
    if (model) {
        for (const Shared<Motion> &motion : (*model)->motions)
            m_motions->addItem(
                toQString(motion->group.empty() ? motion->name : motion->group + " · " + motion->name));
        for (const Shared<Expression> &expression : (*model)->expressions)
            m_expressions->addItem(toQString(expression->name));
    }
    showPage();
}

void PreviewPanel::showPage()
{
    const bool showsWiring = m_showsWiring->isChecked();
    m_fit->setVisible(m_model || showsWiring);
    for (QWidget *button : std::as_const(m_viewButtons))
        button->setVisible(m_model && !showsWiring);
    m_pages->setCurrentIndex(showsWiring ? 2 : m_model ? 1 : 0);
}

void PreviewPanel::followPlayer()
{
    const Animator &animator = m_playback.player().animator();
    const auto show = [](ChoiceBox *box, std::optional<int> index) {
        if (!box->view()->isVisible())
            box->setCurrentIndex(index.value_or(-1) + 1);
    };
    show(m_motions, animator.motion());
    show(m_expressions, animator.expression());
}

} // namespace furiko
