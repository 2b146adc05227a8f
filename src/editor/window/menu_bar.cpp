#include "window/window_actions.h"

#include "actions/action_registry.h"
#include "check/checker.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "window/workspaces.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QGridLayout>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QSizePolicy>
#include <QToolBar>
#include <QToolButton>

namespace furiko {

namespace {

class MenuBar
{
    Q_DECLARE_TR_FUNCTIONS(MenuBar)
};

/// The workspaces' tabs stay in the middle of the window, whatever is on either side of them.
void fillTopBar(QToolBar &bar, const ActionRegistry &actions, const Checker &checker, Workspaces &workspaces,
                QWidgetList &needDocument)
{
    QBoxLayout *left = rowOf({}, 2);
    for (const char *id : {"file.open", "file.save", "edit.undo", "edit.redo"}) {
        QToolButton *button = iconButton(actions[id]);
        button->setFixedSize(controlHeight() + 6, controlHeight() + 4);
        button->setIconSize({18, 18});
        left->addWidget(button);
    }
    left->addStretch();
    QToolButton *check = makeCheckBadge(checker);
    QObject::connect(check, &QToolButton::clicked, &workspaces,
                     [&workspaces] { workspaces.select(QStringLiteral("deliver")); });
    auto *right = new QWidget, *content = new QWidget;
    right->setLayout(rowOf(
        {nullptr, captionedButton(actions["dock.tracking"]), check, captionedButton(actions["file.export"])},
        6));
    auto *grid = new QGridLayout(content);
    grid->setContentsMargins(0, 0, 6, 0);
    grid->addLayout(left, 0, 0);
    grid->addWidget(&workspaces, 0, 1);
    grid->addWidget(right, 0, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(2, 1);
    content->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(content);
    needDocument << right << &workspaces;
}

void fillSharedMenus(const ActionRegistry &actions)
{
    const auto fill = [&](const char *id, std::initializer_list<const char *> ids) {
        actions.fill(actions.menu(id), ids);
    };
    fill("group.new", {"group.suggest", "group.addFromLibrary", "group.addBlank", "group.addCopy",
                       "group.addMirrored", "group.recipes", "swing.put", "-", "file.import"});
    fill("group.paste", {"group.pastePendulum", "group.pasteInputs", "group.pasteFeel"});
    fill("group.family", {"family.link", "family.leave", "family.suggest"});
    fill("group.more",
         {"group.find", "group.selectPrevious", "group.selectNext", "group.moveUp", "group.moveDown", "-",
          "group.copy", "group.paste", "-", "group.restore", "swing.editOfGroup"});
    fill("group.menu", {"group.copy",
                        "group.paste",
                        "-",
                        "group.rename",
                        "group.nameByOutputs",
                        "group.duplicate",
                        "group.solo",
                        "view.frame",
                        "-",
                        "group.variations",
                        "group.match",
                        "group.lock",
                        "group.kind",
                        "-",
                        "group.folders",
                        "group.family",
                        "group.restore",
                        "swing.editOfGroup",
                        "-",
                        "group.delete"});
    fill("rig.add",
         {"swing.put", "skeleton.addArm", "skeleton.addTail", "skeleton.addWing", "-", "object.addWarp",
          "object.addRotation", "part.add", "-", "toggle.add", "toggle.outfits"});
    fill("rig.keys", {"key.add", "key.delete", "key.mirror", "key.all", "key.onionSkin", "key.more"});
    fill("rig.parameters", {"parameter.add", "parameter.change", "parameter.delete"});
    fill("rig.art", {"art.review", "-", "art.reload", "art.choose", "art.restore", "art.density"});
    fill("take.menu", {"take.import", "take.keep", "take.rename", "take.delete", "-", "take.exportMotion",
                       "take.exportCsv", "take.exportFace"});
    fill("file.vts", {"file.installVts", "file.saveVts"});
}

} // namespace

void addSharedMenus(ActionRegistry &actions)
{
    for (const auto &[id, title] : {std::pair("group.new", MenuBar::tr("&New Group")),
                                    {"group.paste", MenuBar::tr("&Paste")},
                                    {"group.family", MenuBar::tr("Famil&y")},
                                    {"group.more", MenuBar::tr("&More")},
                                    {"group.menu", MenuBar::tr("Group")},
                                    {"rig.add", MenuBar::tr("&Add")},
                                    {"rig.keys", MenuBar::tr("&Keyforms")},
                                    {"rig.parameters", MenuBar::tr("&Parameters")},
                                    {"rig.art", MenuBar::tr("The A&rt")},
                                    {"take.menu", MenuBar::tr("&Take")},
                                    {"file.vts", QStringLiteral("&VTube Studio")}})
        actions.addMenu(id, title);
}

void fillMenuBar(QMainWindow &window, const ActionRegistry &actions, const Session &session,
                 const Checker &checker, Workspaces &workspaces)
{
    fillSharedMenus(actions);
    const auto add = [&](const QString &title, std::initializer_list<const char *> ids) {
        QMenu *menu = window.menuBar()->addMenu(title);
        actions.fill(menu, ids);
        return menu->menuAction();
    };
    add(MenuBar::tr("&File"), {"file.new", "file.open", "file.recent", "-", "file.save", "file.saveAs", "-",
                               "file.import", "file.locateModel", "-", "file.export", "file.exportAgain",
                               "file.vts", "-", "file.preferences", "file.quit"});
    QMenu *edit = add(MenuBar::tr("&Edit"), {"edit.undo", "edit.redo", "-", "edit.findCommand"})->menu();
    // Between those, Edit offers what the workspace edits. Those items are in its own menu too, for their
    // shortcuts.
    QObject::connect(edit, &QMenu::aboutToShow, edit, [edit, &actions, &session] {
        edit->clear();
        actions.fill(edit, {"edit.undo", "edit.redo", "-"});
        if (session.hasDocument() && actions.scope() == ShortcutScope::Physics)
            actions.fill(edit, {"group.copy", "group.pastePendulum", "group.pasteInputs", "group.pasteFeel",
                                "-", "group.find"});
        else if (session.hasDocument() && actions.scope() == ShortcutScope::Rig)
            actions.fill(edit, {"object.duplicate", "object.delete", "-", "object.find"});
        else if (session.hasDocument() && actions.scope() == ShortcutScope::Animate)
            actions.fill(edit, {"keys.cut", "keys.copy", "keys.paste", "keys.delete", "keys.selectAll", "-"});
        actions.fill(edit, {"edit.findCommand"});
    });
    const QList needDocument{
        add(MenuBar::tr("&Physics"), {"group.library",
                                      "group.new",
                                      "-",
                                      "group.rename",
                                      "group.nameByOutputs",
                                      "group.duplicate",
                                      "group.solo",
                                      "group.lock",
                                      "group.kind",
                                      "-",
                                      "group.variations",
                                      "group.match",
                                      "group.fitScale",
                                      "keepOut.menu",
                                      "-",
                                      "group.folders",
                                      "group.family",
                                      "group.more",
                                      "physics.frameRate",
                                      "-",
                                      "group.delete"}),
        add(MenuBar::tr("&Rig"), {"mode.shape", "tool.menu", "-", "rig.add", "object.menu", "mirror.menu",
                                  "object.remesh", "object.find", "-", "rig.keys", "rig.parameters",
                                  "rig.art", "-", "mode.simulate", "simulation.bakeAll"}),
        add(MenuBar::tr("&Motion"), {"preview.pause",
                                     "preview.step",
                                     "preview.speed",
                                     "-",
                                     "preview.physics",
                                     "preview.idle",
                                     "preview.follow",
                                     "preview.still",
                                     "preview.resetPose",
                                     "-",
                                     "motion.new",
                                     "motion.menu",
                                     "keys.menu",
                                     "motion.timeMenu",
                                     "-",
                                     "take.record",
                                     "take.goLive",
                                     "take.menu",
                                     "take.exportAnimation",
                                     "-",
                                     "versions.menu"}),
        add(MenuBar::tr("&View"),
            {"view.fit", "view.frame", "view.zoomIn", "view.zoomOut", "-", "view.wiring", "view.outlines",
             "view.paths", "view.background", "view.core", "-", "view.hidePanels", "window.panels",
             "window.nextWorkspace", "window.resetLayout"}),
        actions["file.chooseFiles"]};
    add(MenuBar::tr("&Help"), {"help.manual", "help.tutorial", "help.tour", "file.demo", "-",
                               "edit.shortcuts", "edit.findCommand", "-", "help.about", "help.aboutQt"});
    // These are on the Export sheet and in Preferences. They keep their shortcuts, and the command finder has
    // them.
    for (const char *id :
         {"file.exportModel", "file.exportZip", "file.exportCmo3", "file.chooseFiles", "file.chooseCore",
          "file.forgetCore", "file.allowAgents", "view.openGl", "window.darkTheme", "window.lightTheme"})
        window.addAction(actions[id]);

    QToolBar *bar = window.addToolBar(MenuBar::tr("Main"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    QWidgetList controls;
    fillTopBar(*bar, actions, checker, workspaces, controls);
    const auto refresh = [needDocument, controls, &session] {
        for (QAction *action : needDocument)
            action->setEnabled(session.hasDocument());
        for (QWidget *control : controls)
            control->setVisible(session.hasDocument());
    };
    QObject::connect(&session, &Session::documentReplaced, bar, refresh);
    refresh();
}

} // namespace furiko
