#include "window/window_actions.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace furiko {

namespace {

class MenuBar
{
    Q_DECLARE_TR_FUNCTIONS(MenuBar)
};

} // namespace

void fillMenuBar(QMainWindow &window, const ActionRegistry &actions, const Session &session,
                 QWidget *workspaces)
{
    const auto add = [&](const QString &title, std::initializer_list<const char *> ids) {
        QMenu *menu = window.menuBar()->addMenu(title);
        actions.fill(menu, ids);
        return menu->menuAction();
    };
    add(MenuBar::tr("&File"), {"file.new",
                               "file.open",
                               "file.recent",
                               "file.demo",
                               "-",
                               "file.save",
                               "file.saveAs",
                               "-",
                               "file.import",
                               "file.locateModel",
                               "file.export",
                               "file.exportAgain",
                               "file.exportModel",
                               "file.exportZip",
                               "file.chooseFiles",
                               "file.exportCmo3",
                               "-",
                               "file.installVts",
                               "file.saveVts",
                               "-",
                               "file.chooseCore",
                               "file.forgetCore",
                               "file.allowAgents",
                               "-",
                               "file.quit"});
    add(MenuBar::tr("&Edit"),
        {"edit.undo", "edit.redo", "-", "group.copy", "group.pastePendulum", "group.pasteInputs",
         "group.pasteFeel", "-", "group.find", "object.find", "edit.findCommand", "-", "edit.shortcuts"});
    QList needDocument{
        add(MenuBar::tr("&Group"), {"group.addBlank",
                                    "group.addCopy",
                                    "group.addMirrored",
                                    "group.recipes",
                                    "swing.put",
                                    "-",
                                    "file.import",
                                    "-",
                                    "group.selectPrevious",
                                    "group.selectNext",
                                    "group.moveUp",
                                    "group.moveDown",
                                    "group.folders",
                                    "-",
                                    "family.link",
                                    "family.leave",
                                    "family.suggest",
                                    "-",
                                    "group.rename",
                                    "group.nameByOutputs",
                                    "group.duplicate",
                                    "group.solo",
                                    "group.fitScale",
                                    "group.restore",
                                    "swing.editOfGroup",
                                    "-",
                                    "group.delete"}),
        add(MenuBar::tr("&Rig"),
            {"mode.shape", "tool.menu",        "mode.simulate",    "simulation.bakeAll", "-",
             "swing.put",  "skeleton.addTail", "skeleton.addWing", "object.addWarp",     "object.addRotation",
             "-",          "object.menu",      "mirror.menu",      "object.remesh",      "-",
             "key.add",    "key.delete",       "key.mirror",       "key.onionSkin",      "key.more",
             "-",          "parameter.add",    "parameter.change", "parameter.delete",   "-",
             "art.reload", "art.choose",       "art.restore",      "art.density"}),
        add(MenuBar::tr("&Preview"),
            {"preview.pause", "preview.step", "preview.speed", "-", "preview.physics", "preview.idle",
             "preview.follow", "physics.frameRate", "-", "preview.still", "preview.resetPose"}),
        add(MenuBar::tr("&View"), {"view.wiring", "-", "view.fit", "view.zoomIn", "view.zoomOut", "-",
                                   "view.outlines", "view.background", "view.openGl", "view.core"}),
        add(MenuBar::tr("&Take"),
            {"take.record",          "take.goLive",     "-", "take.import",       "take.keep",
             "take.rename",          "take.delete",     "-", "take.exportMotion", "take.exportCsv",
             "take.exportAnimation", "take.exportFace", "-", "compare.pin",       "compare.flip",
             "compare.restore",      "compare.unpin",   "-", "revision.save",     "compare.exportClip"})};
    QMenu *windowMenu = add(MenuBar::tr("&Window"),
                            {"dock.parameters", "dock.physics", "dock.history", "dock.log", "dock.timeline",
                             "dock.check", "dock.rig", "dock.simulation", "dock.compare", "dock.tracking",
                             "-", "window.nextWorkspace", "window.resetLayout"})
                            ->menu();
    needDocument += windowMenu->actions();
    actions.fill(windowMenu, {"-", "window.darkTheme", "window.lightTheme", "window.language"});
    add(MenuBar::tr("&Help"), {"help.about", "help.aboutQt"});

    QToolBar *toolBar = window.addToolBar(MenuBar::tr("Main"));
    toolBar->setObjectName("toolBar");
    toolBar->setMovable(false);
    toolBar->addActions({actions["file.open"], actions["file.save"], actions["file.export"]});
    toolBar->addSeparator();
    toolBar->addActions({actions["edit.undo"], actions["edit.redo"]});
    toolBar->addSeparator();
    needDocument += {toolBar->addWidget(workspaces), actions["take.record"], actions["compare.pin"]};
    for (QAction *action : {actions["dock.tracking"], actions["dock.timeline"], actions["dock.check"],
                            actions["dock.compare"]}) {
        toolBar->addAction(action);
        static_cast<QToolButton *>(toolBar->widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }

    const auto refresh = [needDocument, &session] {
        for (QAction *action : needDocument)
            action->setEnabled(session.hasDocument());
    };
    QObject::connect(&session, &Session::documentReplaced, toolBar, refresh);
    refresh();
}

} // namespace furiko
