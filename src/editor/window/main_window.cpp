#include "window/main_window.h"

#include "agents/agent_server.h"
#include "check/check_panel.h"
#include "compare/compare_actions.h"
#include "compare/compare_panel.h"
#include "files/file_actions.h"
#include "history/history.h"
#include "log/log.h"
#include "look/text.h"
#include "parameters/parameters_panel.h"
#include "physics/family/family_actions.h"
#include "physics/frame_rate_menu.h"
#include "physics/groups/folder_actions.h"
#include "physics/groups/group_actions.h"
#include "physics/physics_panel.h"
#include "physics/recipes/recipe_dialog.h"
#include "preview/core_preview.h"
#include "preview/model_view.h"
#include "preview/preview_panel.h"
#include "preview/view_actions.h"
#include "preview/wiring_view.h"
#include "rigging/menus/art_actions.h"
#include "rigging/menus/key_actions.h"
#include "rigging/menus/rig_actions.h"
#include "rigging/menus/shape_actions.h"
#include "rigging/panel/rig_panel.h"
#include "rigging/tools/brush_tool.h"
#include "rigging/tools/mesh_tool.h"
#include "rigging/tools/role_tool.h"
#include "rigging/tools/shape_tool.h"
#include "rigging/tools/swing_card.h"
#include "rigging/tools/swing_tool.h"
#include "simulation/simulation_panel.h"
#include "simulation/simulation_tool.h"
#include "timeline/playback_actions.h"
#include "timeline/take_actions.h"
#include "timeline/timeline_panel.h"
#include "tracking/tracking_panel.h"
#include "widgets/controls.h"
#include "widgets/number_field.h"
#include "window/task_strip.h"
#include "window/welcome_page.h"
#include "window/window_actions.h"

#include "preview/play_overlay.h"
#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>

namespace furiko {

namespace {

/// Returns the dragged path, or an empty string unless exactly one local file or folder is being dragged.
QString droppedPath(const QDropEvent *event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

void reveal(QDockWidget *dock)
{
    dock->show();
    dock->raise();
}

} // namespace

MainWindow::MainWindow()
    : m_modelView(new ModelView(m_session, m_playback))
    , m_wiringView(new WiringView(m_session))
    , m_pages(new QStackedWidget)
{
    setAcceptDrops(true);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setContextMenuPolicy(Qt::NoContextMenu);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(new TaskStrip(m_tasks));
    statusBar()->addPermanentWidget(makeAgentSwitch(m_agents, m_actions));

    new PlayOverlay(m_session, m_playback, *m_modelView);
    makeActions();
    auto *preview = new PreviewPanel(m_session, m_playback, m_takes, m_modelView, m_wiringView, m_actions);
    makeDocks();
    m_workspaces = new Workspaces(*this, m_docks, makeWorkspaces());
    addWindowActions(m_actions, *this, m_docks, *m_workspaces);
    fillMenuBar(*this, m_actions, m_session, m_workspaces);
    connect(m_workspaces, &Workspaces::shown, this,
            [this] { m_session.setMode(m_workspaces->current().mode); });
    const auto showRoles = [this] {
        m_workspaces->select(QStringLiteral("rig"));
        m_session.setTool(Tool::Roles);
    };
    connect(&m_opener, &Opener::artRigged, this, showRoles,
            Qt::QueuedConnection); // The preview takes the focus first.

    auto *welcome = new WelcomePage({m_actions["file.open"], m_actions["file.demo"], m_actions["file.new"]});
    m_pages->addWidget(welcome);
    m_pages->addWidget(preview);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(columnOf({m_recoveryOffer, m_fileNews, m_refusal, m_pages}, 2));

    connect(welcome, &WelcomePage::fileChosen, this, [this](const QString &path) { m_opener.open(path); });
    connect(&m_session, &Session::documentReplaced, preview, qOverload<>(&QWidget::setFocus),
            Qt::QueuedConnection);
    for (const auto signal : {&Session::historyChanged, &Session::filesChanged})
        connect(&m_session, signal, this, &MainWindow::showDocumentState);
    connect(&m_session, &Session::stageChanged, this, &MainWindow::updateShortcutScope);
    connect(qApp, &QApplication::focusChanged, this, &MainWindow::updateShortcutScope);
    connectNews();

    if (!restoreGeometry(settings::windowGeometry())) {
        resize(screen()->availableSize());
        setWindowState(Qt::WindowMaximized);
    }
    showDocumentState();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the members, so they go first, and must not hear of each other's going.
    disconnect(qApp, nullptr, this, nullptr);
    for (QObject *source : QObjectList{&m_tasks, &m_session, &m_simulator})
        source->blockSignals(true);
    for (QDockWidget *dock : m_docks.all())
        dock->blockSignals(true);
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
    qDeleteAll(m_docks.all());
    delete takeCentralWidget();
}

void MainWindow::makeActions()
{
    addFileActions(m_actions, m_session, m_opener, m_saver);
    addHistoryActions(m_actions, m_session);
    addCompareActions(m_actions, m_session);
    addViewActions(m_actions, m_session, *m_modelView, *m_wiringView);
    addFolderActions(m_actions, m_session, this);
    addRecipeActions(m_actions, m_session, this);
    new GroupActions(m_actions, m_session, this);
    new FrameRateMenu(m_actions, m_session, this);
    new PlaybackActions(m_actions, m_playback, this);
    new RigActions(m_actions, m_session, this);
    new ArtActions(m_actions, m_session, this);
    new KeyActions(m_actions, m_session, m_playback, this);
    new ShapeActions(m_actions, m_session, m_playback, this);
    connect(new TakeActions(m_actions, m_session, m_playback, m_takes, this), &TakeActions::timelineWanted,
            this, [this] { reveal(m_docks.timeline); });
}

void MainWindow::makeDocks()
{
    const auto makeDock = [this](const char *key, const QString &title, QWidget *panel,
                                 Qt::DockWidgetArea area) {
        auto *dock = new QDockWidget(title, this);
        dock->setObjectName(key);
        dock->setWidget(panel);
        addDockWidget(area, dock);
        dock->hide();
        // It may be behind a tab.
        connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
        connect(dock, &QDockWidget::visibilityChanged, this, &MainWindow::updateShortcutScope,
                Qt::QueuedConnection);
        return dock;
    };
    auto *physics =
        new PhysicsPanel(m_session, m_playback, m_actions, *new FamilyActions(m_actions, m_session, this));
    auto *tracking = new TrackingPanel(m_session, m_playback, m_takes, m_actions);
    auto *compare = new ComparePanel(m_session, m_takes, m_actions);
    auto *parameters = new ParametersPanel(m_session, m_playback, m_actions);
    auto *check = new CheckPanel(m_session, m_takes);
    auto *rig = new RigPanel(m_session, m_playback, m_actions);
    m_docks = {
        makeDock("parametersDock", tr("Parameters"), parameters, Qt::RightDockWidgetArea),
        makeDock("physicsDock", tr("Physics"), physics, Qt::RightDockWidgetArea),
        makeDock("historyDock", tr("History"), makeHistoryPanel(m_session), Qt::BottomDockWidgetArea),
        makeDock("logDock", tr("Log"), makeLogPanel(m_log), Qt::BottomDockWidgetArea),
        makeDock("timelineDock", tr("Timeline"), new TimelinePanel(m_session, m_playback, m_takes, m_actions),
                 Qt::BottomDockWidgetArea),
        makeDock("checkDock", tr("Check"), check, Qt::BottomDockWidgetArea),
        makeDock("rigDock", tr("Rig"), rig, Qt::LeftDockWidgetArea),
        makeDock("simulationDock", tr("Simulation"),
                 new SimulationPanel(m_session, m_simulator, m_actions["mode.simulate"]),
                 Qt::RightDockWidgetArea),
        makeDock("compareDock", tr("Compare"), compare, Qt::RightDockWidgetArea),
        makeDock("trackingDock", tr("Tracking"), tracking, Qt::RightDockWidgetArea),
    };
    connect(tracking, &TrackingPanel::timelineWanted, this, [this] { reveal(m_docks.timeline); });
    connect(compare, &ComparePanel::wanted, this, [this] { reveal(m_docks.compare); });
    connect(physics, &PhysicsPanel::wanted, this, [this] { reveal(m_docks.physics); });
    connect(rig, &RigPanel::wanted, this, [this] { reveal(m_docks.rig); });
    auto *core = new CorePreview(m_actions, m_session, m_playback, this);
    m_modelView->addSource([this, core] { return m_simulator.isRunning() ? nullptr : core->drawList(); });
    connect(core, &CorePreview::changed, m_modelView, &ModelView::showChange);
    connect(core, &CorePreview::libraryChanged, check, &CheckPanel::checkAgain);
    connect(m_fileNews, &FileNews::checkWanted, this, [this] { reveal(m_docks.check); });
    connect(check, &CheckPanel::timelineWanted, this, [this] { reveal(m_docks.timeline); });
    const auto *playing = m_modelView->findChild<PlayOverlay *>();
    connect(playing, &PlayOverlay::swingWanted, m_actions["swing.put"], &QAction::trigger);
    connect(playing, &PlayOverlay::parameterWanted, parameters, [this, parameters](const QString &id) {
        reveal(m_docks.parameters);
        parameters->reveal(id);
    });
}

QList<Workspace> MainWindow::makeWorkspaces()
{
    ModelView &canvas = *m_modelView;
    const Workspace rig{
        "rig", tr("Rig"), {{m_docks.rig, 21}, {m_docks.parameters, 19}}, Mode::Shape, ShortcutScope::Rig};
    rig.addTool(new ShapeTool(m_session, m_playback, canvas), {Tool::Select, Tool::Lasso});
    rig.addTool(new BrushTool(m_session, m_playback, canvas), {Tool::Push, Tool::Smooth});
    rig.addTool(new MeshTool(m_session, m_playback, canvas), {Tool::Mesh});
    rig.addTool(new RoleTool(m_session, m_playback, canvas), {Tool::Roles});
    const Workspace simulation{"simulation",
                               tr("Simulation"),
                               {{m_docks.simulation, 25}},
                               Mode::Simulate,
                               ShortcutScope::Everywhere};
    simulation.addTool(new SimulationTool(m_session, m_playback, m_simulator, canvas));
    // A swing can be shaped in any workspace.
    (new SwingTool(m_session, m_playback, canvas))->useIn(Mode::Swing);
    new SwingCard(m_session, canvas);

    return {{"physics", tr("Physics"), {{m_docks.parameters, 21, 16}, {m_docks.physics, 45, 53}}},
            {"tuning", tr("Tuning"), {{m_docks.physics, 60}, {m_docks.timeline}}},
            {"review",
             tr("Review"),
             {{m_docks.check, 23},
              {m_docks.physics, 26},
              {m_docks.timeline, 36},
              {m_docks.log},
              {m_docks.history, 15}}},
            rig,
            simulation};
}

void MainWindow::connectNews()
{
    connect(&m_session, &Session::inputWanted, this, &NumberField::commitFocused);
    connect(&m_opener, &Opener::previewingImport, &m_takes, &TakeSelector::keepMoving);
    connect(&m_session, &Session::told, &m_log, &Log::add);
    connect(&m_session, &Session::refused, this, [this](const Diagnostic &why) {
        m_log.add(Severity::Warning, wording(why));
        m_refusal->tell(Severity::Warning, tr("%1.").arg(wording(why)));
    });
    connect(&m_session, &Session::historyChanged, m_refusal, &Banner::dismiss);
    connect(&m_session, &Session::historyChanged, statusBar(), &QStatusBar::clearMessage);
    connect(&m_log, &Log::added, this, [this](const QString &text) { statusBar()->showMessage(text); });
    connect(m_fileNews, &FileNews::logWanted, this, [this] { reveal(m_docks.log); });
    const auto warn = [this](const QString &text) {
        m_log.add(Severity::Warning, text);
        m_fileNews->tell(Severity::Warning, text);
    };
    connect(&m_modelView->textures(), &TextureLoader::fellShort, this, warn);
    connect(m_modelView, &ModelView::openGlFailed, this, [warn] {
        warn(tr("The graphics card could not draw this model, so Furiko draws it without "
                "OpenGL. It looks the same."));
    });
}

void MainWindow::offerRecovery()
{
    m_opener.offerRecovery(m_recovery, *m_recoveryOffer);
}

void MainWindow::showDocumentState()
{
    const bool hasDocument = m_session.hasDocument();
    // "[*]" in a title stands for the mark of unsaved changes, unless it is doubled.
    const QString title = toQString(m_session.files().title).replace("[*]", "[*][*]");
    setWindowTitle(hasDocument ? tr("%1[*] – Furiko").arg(title) : tr("Furiko[*]"));
    setWindowModified(m_session.isModified());
    m_pages->setCurrentIndex(hasDocument ? 1 : 0);
    if (hasDocument)
        m_workspaces->activate();
}

/// Shortcuts are for the panel that has the focus, or else for the mode or the workspace.
void MainWindow::updateShortcutScope()
{
    const auto hasFocus = [](const QDockWidget *dock) {
        return dock->isAncestorOf(QApplication::focusWidget());
    };
    const bool rigs = hasFocus(m_docks.rig) || m_session.mode() == Mode::Shape;
    m_actions.setScope(rigs && !hasFocus(m_docks.physics) ? ShortcutScope::Rig
                       : !m_docks.physics->isHidden()     ? ShortcutScope::Physics
                                                          : m_workspaces->current().shortcuts);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_session.finishInput();
    if (!std::exchange(m_mayClose, false) && (m_session.isModified() || !m_session.isIdle())) {
        event->ignore();
        m_saver.settleUnsaved([this](bool) {
            m_mayClose = true;
            close();
        });
        return;
    }
    m_recovery.discard();
    m_workspaces->store();
    settings::windowGeometry.set(saveGeometry());
}

void MainWindow::showEvent(QShowEvent *)
{
    m_playback.setWatched(true);
    m_watcher.setWatching(true);
}

void MainWindow::hideEvent(QHideEvent *)
{
    m_playback.setWatched(false);
    m_watcher.setWatching(false);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(!droppedPath(event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_opener.open(droppedPath(event));
}

} // namespace furiko
