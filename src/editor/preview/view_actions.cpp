#include "preview/view_actions.h"

#include "app/session.h"
#include "preview/model_view.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"

#include <QActionGroup>
#include <QMenu>

namespace furiko {

ViewActions::ViewActions(const Session &session, ModelView &view)
    : QObject(&view)
    , fit(makeAction(this, tr("&Fit the Model"), {tr("Ctrl+0")}, "fit"))
    , zoomIn(makeAction(this, tr("Zoom &In"), {QKeySequence::ZoomIn, tr("Ctrl+=")}))
    , zoomOut(makeAction(this, tr("Zoom &Out"), {QKeySequence::ZoomOut}))
    , outlines(makeAction(this, tr("Outline &What the Group Moves"), {tr("Ctrl+H")}, "outline"))
    , openGl(makeAction(this, tr("Draw with Open&GL")))
    , backgroundMenu(new QMenu(tr("&Background"), &view))
{
    constexpr float zoomStep = 1.4f;
    connect(fit, &QAction::triggered, &view, &ModelView::fit);
    connect(zoomIn, &QAction::triggered, &view, [&view] { view.zoomBy(zoomStep); });
    connect(zoomOut, &QAction::triggered, &view, [&view] { view.zoomBy(1 / zoomStep); });

    outlines->setCheckable(true);
    outlines->setChecked(settings::showsOutlines());
    view.setOutlinesShown(outlines->isChecked());
    connect(outlines, &QAction::triggered, &view, &ModelView::setOutlinesShown);
    connect(outlines, &QAction::triggered, this, &settings::setShowsOutlines);

    openGl->setCheckable(true);
    openGl->setChecked(view.usesOpenGl());
    connect(&view, &ModelView::rendererChanged, this,
            [this, &view] { openGl->setChecked(view.usesOpenGl()); });
    connect(openGl, &QAction::triggered, this, [&view](bool wanted) {
        view.setUsesOpenGl(wanted);
        settings::setUsesOpenGl(view.usesOpenGl());
        if (wanted != view.usesOpenGl())
            showError(view.window(), tr("This machine has no OpenGL that Furiko can use."),
                      tr("The model is drawn without it, and looks the same."));
    });

    using enum settings::Background;
    auto *backgrounds = new QActionGroup(this);
    for (const auto &choice : {std::pair(Theme, tr("&Theme")),
                               {Chequer, tr("&Chequerboard")},
                               {White, tr("&White")},
                               {Black, tr("&Black")},
                               {Green, tr("&Green Screen")}}) {
        QAction *action = backgroundMenu->addAction(choice.second, this, [&view, background = choice.first] {
            settings::setBackground(background);
            view.setBackground(background);
        });
        action->setCheckable(true);
        action->setChecked(choice.first == settings::background());
        backgrounds->addAction(action);
    }
    view.setBackground(settings::background());

    const auto refresh = [this, &session] {
        for (QAction *action : {fit, zoomIn, zoomOut, outlines, backgroundMenu->menuAction()})
            action->setEnabled(session.document().loadedModel());
    };
    connect(&session, &Session::historyChanged, this, refresh);
    refresh();
}

void ViewActions::fillMenu(QMenu *menu) const
{
    menu->addActions({fit, zoomIn, zoomOut});
    menu->addSeparator();
    menu->addAction(outlines);
    menu->addMenu(backgroundMenu);
    menu->addAction(openGl);
}

} // namespace furiko
