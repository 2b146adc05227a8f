#include "preview/view_actions.h"

#include "preview/model_view.h"
#include "preview/wiring_view.h"
#include "session/session.h"
#include "widgets/dialogs.h"

#include "preview/play_overlay.h"
#include <QActionGroup>
#include <QMenu>

namespace furiko {

void addViewActions(ActionRegistry &actions, const Session &session, ModelView &view, WiringView &wiring)
{
    QAction *showsWiring =
        actions.add("view.wiring", ModelView::tr("Wi&ring of the Whole Rig"), {{"W"}}, "wiring");
    showsWiring->setCheckable(true);
    QAction *fit = actions.add("view.fit", ModelView::tr("&Fit the Model"), {{"Ctrl+0"}}, "fit");
    QAction *frame = actions.add("view.frame", ModelView::tr("Frame the &Selection"), {{"F"}}, "frame");
    actions.add("view.hidePanels", ModelView::tr("&Hide All Panels"), {{"Tab"}})
        ->setShortcutContext(Qt::WidgetShortcut);
    QAction *zoomIn =
        actions.add("view.zoomIn", ModelView::tr("Zoom &In"), {QKeySequence::ZoomIn, {"Ctrl+="}});
    QAction *zoomOut = actions.add("view.zoomOut", ModelView::tr("Zoom &Out"), {QKeySequence::ZoomOut});
    QAction *outlines =
        actions.add("view.outlines", ModelView::tr("Outline &What the Group Moves"), {{"Ctrl+H"}}, "outline");
    QAction *openGl = actions.add("view.openGl", ModelView::tr("Draw with Open&GL"));
    QMenu *backgroundMenu = actions.addMenu("view.background", ModelView::tr("&Background"));

    constexpr float zoomStep = 1.4f;
    const auto zoomBy = [=, &view, &wiring](float factor) {
        showsWiring->isChecked() ? wiring.zoomBy(factor) : view.zoomBy(factor);
    };
    QObject::connect(fit, &QAction::triggered, &view,
                     [=, &view, &wiring] { showsWiring->isChecked() ? wiring.fit() : view.fit(); });
    QObject::connect(zoomIn, &QAction::triggered, &view, [=] { zoomBy(zoomStep); });
    QObject::connect(zoomOut, &QAction::triggered, &view, [=] { zoomBy(1 / zoomStep); });

    outlines->setCheckable(true);
    outlines->setChecked(settings::showsOutlines());
    auto *overlay = view.findChild<PlayOverlay *>();
    overlay->setOutlinesShown(outlines->isChecked());
    QObject::connect(outlines, &QAction::triggered, overlay, &PlayOverlay::setOutlinesShown);
    QObject::connect(outlines, &QAction::triggered, &view, [](bool on) { settings::showsOutlines.set(on); });

    openGl->setCheckable(true);
    openGl->setChecked(view.usesOpenGl());
    QObject::connect(&view, &ModelView::rendererChanged, &view,
                     [openGl, &view] { openGl->setChecked(view.usesOpenGl()); });
    QObject::connect(openGl, &QAction::triggered, &view, [&view](bool wanted) {
        view.setUsesOpenGl(wanted);
        settings::setUsesOpenGl(view.usesOpenGl());
        if (wanted != view.usesOpenGl())
            showError(view.window(), ModelView::tr("This machine has no OpenGL that Furiko can use."),
                      ModelView::tr("The model is drawn without it, and looks the same."));
    });

    using enum settings::Background;
    auto *backgrounds = new QActionGroup(&view);
    for (const auto &choice : {std::pair(Theme, ModelView::tr("&Theme")),
                               {Chequer, ModelView::tr("&Chequerboard")},
                               {White, ModelView::tr("&White")},
                               {Black, ModelView::tr("&Black")},
                               {Green, ModelView::tr("&Green Screen")}}) {
        QAction *action = backgroundMenu->addAction(choice.second, &view, [&view, background = choice.first] {
            settings::setBackground(background);
            view.setBackground(background);
        });
        action->setCheckable(true);
        action->setChecked(choice.first == settings::background());
        backgrounds->addAction(action);
    }
    view.setBackground(settings::background());

    const auto refresh = [=, &session] {
        for (QAction *action : {fit, zoomIn, zoomOut})
            action->setEnabled(session.document().loadedModel() || showsWiring->isChecked());
        for (QAction *action : {frame, outlines, backgroundMenu->menuAction()})
            action->setEnabled(session.document().loadedModel());
    };
    QObject::connect(&session, &Session::historyChanged, &view, refresh);
    QObject::connect(showsWiring, &QAction::toggled, &view, refresh);
    refresh();
}

} // namespace furiko
