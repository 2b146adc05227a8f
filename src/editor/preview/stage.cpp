#include "preview/stage.h"

#include "actions/action_registry.h"
#include "physics/frame_rate_menu.h"
#include "preview/frame_offer.h"
#include "preview/mesh_strip.h"
#include "preview/model_view.h"
#include "preview/pendulum_rack.h"
#include "preview/play_overlay.h"
#include "preview/wiring_view.h"
#include "session/playback.h"
#include "session/session.h"
#include "widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QGridLayout>
#include <QSizePolicy>
#include <QStackedWidget>
#include <QToolButton>

namespace furiko {

Stage::Stage(Session &session, Playback &playback, ModelView *model, WiringView *wiring, QWidget *variations,
             const ActionRegistry &actions)
    : m_session(session)
    , m_showsWiring(actions["view.wiring"])
    , m_showsVariations(actions["group.variations"])
    , m_pages(new QStackedWidget)
{
    setObjectName(stageName);
    PlayOverlay &overlay = *model->findChild<PlayOverlay *>();
    QBoxLayout *cards = rowOf({nullptr});
    cards->insertWidget(0, new MeshStrip(session, overlay), 0, Qt::AlignBottom);
    cards->addWidget(new FrameOffer(session, *model, overlay, actions["view.frame"]), 0, Qt::AlignBottom);
    model->setLayout(columnOf({nullptr, cards}));
    model->layout()->setContentsMargins(10, 10, 10, 10);
    model->layout()->setSizeConstraint(QLayout::SetNoConstraint);

    auto *rack = new PendulumRack(session, playback);
    rack->setFocusPolicy(Qt::ClickFocus);
    for (QWidget *page : QWidgetList{rack, model, wiring, variations}) {
        m_pages->addWidget(page);
        page->addAction(actions["view.hidePanels"]);
    }
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QBoxLayout *row = rowOf({makeSwitches(actions), m_pages}, 0);
    row->setStretch(1, 1);
    setLayout(row);

    // Each of these has the stage to itself.
    const QList alone{m_showsWiring, m_showsVariations, actions["keepOut.mark"]};
    for (QAction *action : alone) {
        connect(action, &QAction::toggled, this, [=, this](bool isOn) {
            for (QAction *other : alone)
                other->setChecked(other == action ? isOn : other->isChecked() && !isOn);
            showPage();
        });
    }
    connect(&session, &Session::documentReplaced, this, [this] { m_showsVariations->setChecked(false); });
    connect(&session, &Session::changed, this, &Stage::showPage);
    connect(&session, &Session::stageChanged, this, [this, alone, mode = session.mode()]() mutable {
        if (std::exchange(mode, m_session.mode()) == m_session.mode() || mode == Mode::Play)
            return;
        for (QAction *action : alone)
            action->setChecked(false); // The tools work on the model.
    });
    showPage();
}

QLayout *Stage::makeSwitches(const ActionRegistry &actions)
{
    QToolButton *background = iconButton("background", tr("Background"));
    attachMenu(background, actions.menu("view.background"));
    QAction *backgrounds = actions["view.background"];
    connect(backgrounds, &QAction::enabledChanged, background, &QWidget::setEnabled);
    QBoxLayout *column = columnOf({}, 3);
    column->setContentsMargins(3, 6, 3, 6);
    for (QToolButton *button : {iconButton(actions["preview.physics"]), makeRateButton(actions, m_session),
                                iconButton(actions["preview.idle"]), iconButton(actions["preview.follow"]),
                                iconButton(actions["view.fit"]), iconButton(actions["view.outlines"]),
                                iconButton(actions["view.paths"]), iconButton(m_showsVariations),
                                iconButton(actions["keepOut.mark"]), iconButton(m_showsWiring), background}) {
        if (button->defaultAction() == actions["view.fit"])
            column->addSpacing(14);
        button->setAutoRaise(true);
        button->setFixedSize(controlHeight() + 7, controlHeight() + 6);
        button->setIconSize({18, 18});
        column->addWidget(button);
    }
    column->addStretch();
    return column;
}

void Stage::showPage()
{
    m_pages->setCurrentIndex(m_showsVariations->isChecked()       ? 3
                             : m_showsWiring->isChecked()         ? 2
                             : m_session.document().loadedModel() ? 1
                                                                  : 0);
    if (focusProxy() != m_pages->currentWidget())
        setFocusProxy(m_pages->currentWidget());
}

} // namespace furiko
