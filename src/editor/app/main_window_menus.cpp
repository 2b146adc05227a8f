#include "app/main_window.h"

#include "app/agent_server.h"
#include "app/file_controller.h"
#include "app/languages.h"
#include "look/text.h"
#include "physics/group_actions.h"
#include "physics/playback_actions.h"
#include "preview/preview_panel.h"
#include "preview/view_actions.h"
#include "rigging/key_actions.h"
#include "rigging/rig_actions.h"
#include "timeline/take_actions.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"
#include "widgets/number_field.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace furiko {

void MainWindow::addFileMenu(QToolBar *toolBar)
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    const auto add = [&](bool (FileController::*command)(), const QString &text,
                         const QList<QKeySequence> &shortcuts = {}, const char *iconName = nullptr) {
        QAction *action = makeAction(this, text, shortcuts, iconName);
        connect(action, &QAction::triggered, m_files, command);
        menu->addAction(action);
        return action;
    };
    QAction *create = add(&FileController::newProject, tr("&New Project"), {QKeySequence::New});
    QAction *open = add(&FileController::chooseAndOpen, tr("&Open…"), {QKeySequence::Open}, "open");
    QMenu *recent = menu->addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
    QAction *sample = add(&FileController::openSample, tr("Open the &Demo"));
    menu->addSeparator();
    QAction *save = add(&FileController::save, tr("&Save Project"), {QKeySequence::Save}, "save");
    QAction *saveAs = add(&FileController::saveAs, tr("Save Project &As…"), {tr("Ctrl+Shift+S")});
    menu->addSeparator();
    menu->addAction(m_groupActions->import);
    connect(m_groupActions->import, &QAction::triggered, m_files, &FileController::importPhysics);
    QAction *locate = add(&FileController::locateModel, tr("&Locate the Model…"));
    QAction *exportAs =
        add(&FileController::exportAs, tr("&Export physics3.json…"), {tr("Ctrl+E")}, "export");
    QAction *exportAgain =
        add(&FileController::exportAgain, tr("Export to the Same &File"), {tr("Ctrl+Shift+E")});
    QAction *exportModel = add(&FileController::exportModel, tr("Export the Whole &Model…"), {tr("Ctrl+M")});
    const auto refresh = [=, this] {
        const bool hasModel = m_context.session.document().loadedModel();
        locate->setEnabled(m_files->hasDocument() && !hasModel);
        exportModel->setEnabled(hasModel);
    };
    connect(&m_context.session, &Session::historyChanged, this, refresh);
    refresh();
    QAction *intoCmo3 =
        add(&FileController::exportIntoCmo3, tr("Write Physics into a .&cmo3 Copy (Experimental)…"));
    menu->addSeparator();
    menu->addAction(makeAgentSwitch());
    menu->addSeparator();
    menu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close)->setMenuRole(QAction::QuitRole);

    toolBar->addActions({open, save, exportAs});
    toolBar->addSeparator();
    m_starters = {open, sample, create};
    m_needDocument += {save, saveAs, m_groupActions->import, exportAs, exportAgain, intoCmo3};
}

QAction *MainWindow::makeAgentSwitch()
{
    QAction *allow = makeAction(this, tr("Allow A&gents"));
    allow->setCheckable(true);
    QLabel *state = plainLabel();
    state->setAccessibleName(tr("Agents"));
    state->setToolTip(plainTip(tr("While agents are allowed, programs of this user can read and change the "
                                  "open document with “furiko-cli mcp --attach”")));
    state->setContentsMargins(8, 0, 8, 0);
    statusBar()->addPermanentWidget(state);
    state->hide();

    const auto refresh = [=, this] {
        const int count = m_agents->connectionCount();
        allow->setChecked(m_agents->isOn());
        state->setVisible(m_agents->isOn());
        state->setText(count == 0 ? tr("○ Agents allowed") : tr("● %n agent(s) connected", nullptr, count));
    };
    connect(m_agents, &AgentServer::changed, this, refresh);
    connect(allow, &QAction::triggered, this, [=, this](bool allows) {
        if (!allows)
            m_agents->turnOff();
        else if (const QString why = m_agents->turnOn(); !why.isEmpty())
            showError(this, tr("Agents cannot be allowed."), why);
        refresh();
    });
    return allow;
}

void MainWindow::fillRecentMenu(QMenu *menu)
{
    menu->clear();
    const QStringList paths = settings::recentFiles();
    for (const QString &path : paths)
        menu->addAction(plainCaption(path), m_files, [this, path] { m_files->open(path); });
    menu->addSeparator();
    menu->addAction(tr("Clear the List"), this, [] { settings::setRecentFiles({}); })
        ->setEnabled(!paths.isEmpty());
}

void MainWindow::addEditMenu(QToolBar *toolBar)
{
    QAction *undo = makeAction(this, tr("&Undo"), {QKeySequence::Undo}, "undo");
    QAction *redo = makeAction(this, tr("&Redo"), {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}, "redo");
    Session *session = &m_context.session;
    const auto stepBy = [session](int steps) {
        return [=] { session->goTo(session->history().position() + steps); };
    };
    connect(undo, &QAction::triggered, session, stepBy(-1));
    connect(redo, &QAction::triggered, session, stepBy(1));
    const auto refresh = [=] {
        const History &history = session->history();
        const auto name = [&](int step) { return plainCaption(toQString(history.nameOf(step))); };
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(history.canUndo() ? tr("&Undo %1").arg(name(history.position())) : tr("&Undo"));
        redo->setText(history.canRedo() ? tr("&Redo %1").arg(name(history.position() + 1)) : tr("&Redo"));
    };
    connect(session, &Session::historyChanged, this, refresh);
    refresh();

    QMenu *menu = menuBar()->addMenu(tr("&Edit"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(m_groupActions->find);
    toolBar->addActions({undo, redo});
    toolBar->addSeparator();
}

void MainWindow::addGroupMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Group"));
    m_groupActions->fillNewMenu(menu);
    menu->addSeparator();
    menu->addActions({m_groupActions->selectPrevious, m_groupActions->selectNext, m_groupActions->moveUp,
                      m_groupActions->moveDown});
    menu->addSeparator();
    m_groupActions->fillEditMenu(menu);
    m_needDocument.append(menu->menuAction());
}

void MainWindow::addRigMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Rig"));
    menu->addActions({m_rigActions->shape, m_rigActions->simulate});
    menu->addSeparator();
    m_rigActions->fillAddMenu(menu);
    menu->addSeparator();
    m_rigActions->fillEditMenu(menu);
    menu->addSeparator();
    m_keyActions->fillMenu(menu);
    menu->addSeparator();
    m_rigActions->fillArtMenu(menu);
    m_needDocument.append(menu->menuAction());
}

void MainWindow::addPreviewMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Preview"));
    menu->addActions({m_playbackActions->pause, m_playbackActions->step});
    menu->addMenu(m_playbackActions->speedMenu);
    menu->addSeparator();
    menu->addActions({m_playbackActions->physics, m_playbackActions->idle, m_playbackActions->follow});
    menu->addMenu(m_playbackActions->rateMenu);
    menu->addSeparator();
    menu->addActions({m_playbackActions->still, m_playbackActions->resetPose});
    m_needDocument.append(menu->menuAction());

    QMenu *viewMenu = menuBar()->addMenu(tr("&View"));
    m_preview->viewActions().fillMenu(viewMenu);
    m_needDocument.append(viewMenu->menuAction());
}

void MainWindow::addTakeMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Take"));
    menu->addActions({m_takeActions->record, m_takeActions->goLive});
    menu->addSeparator();
    m_takeActions->fillTakeMenu(menu);
    menu->addSeparator();
    m_takeActions->fillCompareMenu(menu);
    m_needDocument += {menu->menuAction(), m_takeActions->record, m_takeActions->pin};
}

void MainWindow::addWindowMenu(QToolBar *toolBar)
{
    QMenu *menu = menuBar()->addMenu(tr("&Window"));
    int number = 0;
    for (QDockWidget *dock : m_docks.all()) {
        dock->toggleViewAction()->setShortcut(tr("Alt+%1").arg(++number));
        menu->addAction(dock->toggleViewAction());
    }
    for (const auto &[dock, iconName] : {std::pair(m_docks.timeline, "timeline"), {m_docks.check, "check"}}) {
        QAction *action = dock->toggleViewAction();
        relabel(action, action->text(), iconName);
        toolBar->addAction(action);
        static_cast<QToolButton *>(toolBar->widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    menu->addSeparator();
    menu->addAction(tr("&Next Workspace"), QKeySequence::NextChild, m_workspaces, &Workspaces::selectNext);
    menu->addAction(tr("&Reset Layout"), m_workspaces, &Workspaces::resetLayout);
    m_needDocument += menu->actions();

    menu->addSeparator();
    auto *themes = new QActionGroup(this);
    const auto addTheme = [&](const QString &text, Theme theme) {
        QAction *action = menu->addAction(text, this, [theme] {
            settings::setTheme(theme);
            applyTheme(theme);
        });
        action->setCheckable(true);
        action->setChecked(theme == settings::theme());
        themes->addAction(action);
    };
    addTheme(tr("&Dark Theme"), Theme::Dark);
    addTheme(tr("&Light Theme"), Theme::Light);
    fillLanguageMenu(menu->addMenu(tr("Lan&guage")));
}

void MainWindow::fillLanguageMenu(QMenu *menu)
{
    auto *choices = new QActionGroup(this);
    const auto add = [&](const QString &text, const QString &code) {
        QAction *action = choices->addAction(menu->addAction(text, this, [this, code] {
            settings::setLanguage(code);
            m_fileNews->tell(Severity::Notice, tr("The language changes when Furiko is next started."));
        }));
        action->setCheckable(true);
        action->setChecked(code == settings::language());
    };
    add(tr("As the System"), {});
    for (const Language &language : languages)
        add(language.ownName, language.code);
}

void MainWindow::addHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&About Furiko"), this, [this] {
        QMessageBox::about(
            this, tr("About Furiko"),
            tr("Furiko %1\nA rigging editor for Live2D-style models, under the MIT licence.\n\n"
               "Furiko is independent of Live2D Inc. and holds none of its code. "
               "Live2D and Cubism are trademarks of Live2D Inc.")
                .arg(QStringLiteral(FURIKO_VERSION)));
    });
    menu->addAction(tr("About &Qt"), this, [this] { QMessageBox::aboutQt(this); });
}

} // namespace furiko
