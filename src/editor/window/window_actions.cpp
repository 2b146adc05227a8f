#include "window/window_actions.h"

#include "actions/command_finder.h"
#include "widgets/dialogs.h"

#include "window/workspaces.h"
#include <QActionGroup>
#include <QCoreApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>

namespace furiko {

namespace {

class WindowActions
{
    Q_DECLARE_TR_FUNCTIONS(WindowActions)
};

void addThemes(ActionRegistry &actions, QMainWindow &window)
{
    auto *themes = new QActionGroup(&window);
    const auto add = [&](const char *id, const QString &text, Theme theme) {
        QAction *action = themes->addAction(actions.add(id, text));
        action->setCheckable(true);
        action->setChecked(theme == settings::theme());
        QObject::connect(action, &QAction::triggered, &window, [theme] {
            settings::setTheme(theme);
            applyTheme(theme);
        });
    };
    add("window.darkTheme", WindowActions::tr("&Dark Theme"), Theme::Dark);
    add("window.lightTheme", WindowActions::tr("&Light Theme"), Theme::Light);
}

} // namespace

void addWindowActions(ActionRegistry &actions, QMainWindow &window, const Docks &docks,
                      Workspaces &workspaces)
{
    const auto on = [&window](QAction *action, auto act) {
        QObject::connect(action, &QAction::triggered, &window, act);
    };
    QAction *quit = actions.add("file.quit", WindowActions::tr("&Quit"), {{"Ctrl+Q"}});
    quit->setMenuRole(QAction::QuitRole);
    on(quit, &QWidget::close);
    on(actions.add("edit.findCommand", WindowActions::tr("Find a &Command…"), {{"Ctrl+K"}}),
       [&window] { openDialog(new CommandFinder(menuItemsOf(window), &window)); });

    QMenu *panels = actions.addMenu("window.panels", WindowActions::tr("&Panels"));
    for (int number = 1; QDockWidget * dock : docks.all()) {
        actions.adopt("dock." + dock->objectName().remove("Dock"), dock->toggleViewAction(),
                      number <= 10 ? QList<QKeySequence>{QStringLiteral("Alt+%1").arg(number % 10)}
                                   : QList<QKeySequence>());
        panels->addAction(dock->toggleViewAction());
        ++number;
    }
    ActionRegistry::relabel(actions["dock.timeline"], docks.timeline->windowTitle(), "timeline");
    ActionRegistry::relabel(actions["dock.tracking"], docks.tracking->windowTitle(), "face");
    on(actions["view.hidePanels"], [&workspaces] { workspaces.togglePanels(); });
    on(actions["compare.changes"], [dock = docks.compare] {
        dock->show();
        dock->raise();
    });
    on(actions.add("file.chooseFiles", WindowActions::tr("Choose the Files to Deliver")),
       [&workspaces, dock = docks.delivery] { workspaces.reveal(dock); });
    on(actions.add("window.nextWorkspace", WindowActions::tr("&Next Workspace"), {QKeySequence::NextChild}),
       [&workspaces] { workspaces.selectNext(); });
    on(actions.add("window.resetLayout", WindowActions::tr("&Reset Layout")),
       [&workspaces] { workspaces.resetLayout(); });
    addThemes(actions, window);

    on(actions.add("help.about", WindowActions::tr("&About Furiko")), [&window] {
        showInformation(
            &window, QStringLiteral("Furiko " FURIKO_VERSION),
            WindowActions::tr("A rigging editor for Live2D-style models, under the MIT licence.\n\n"
                              "Furiko is independent of Live2D Inc. and holds none of its code. "
                              "Live2D and Cubism are trademarks of Live2D Inc."));
    });
    on(actions.add("help.aboutQt", WindowActions::tr("About &Qt")),
       [&window] { QMessageBox::aboutQt(&window); });
}

} // namespace furiko
