#include "window/main_window.h"

#include "agents/agent_server.h"
#include "check/check_panel.h"
#include "compare/changes_panel.h"
#include "compare/clip_sheet.h"
#include "compare/version_actions.h"
#include "files/delivery_panel.h"
#include "files/file_actions.h"
#include "furiko/tuning/test_takes.h"
#include "help/manual.h"
#include "help/tour.h"
#include "history/history.h"
#include "log/log.h"
#include "look/text.h"
#include "parameters/parameters_panel.h"
#include "parameters/parameters_view.h"
#include "physics/family/family_actions.h"
#include "physics/frame_rate_menu.h"
#include "physics/groups/folder_actions.h"
#include "physics/groups/group_actions.h"
#include "physics/groups/groups_panel.h"
#include "physics/inspector.h"
#include "physics/playback_banner.h"
#include "physics/recipes/recipe_dialog.h"
#include "preview/core_preview.h"
#include "preview/model_view.h"
#include "preview/play_overlay.h"
#include "preview/stage.h"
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
#include "timeline/transport.h"
#include "tracking/tracking_panel.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"
#include "widgets/number_field.h"
#include "window/preferences.h"
#include "window/task_strip.h"
#include "window/welcome_page.h"
#include "window/window_actions.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QGridLayout>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabWidget>

namespace furiko {

namespace {

/// Returns the dragged path, or an empty string unless exactly one local file or folder is being dragged.
QString droppedPath(const QDropEvent *event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow()
    : m_modelView(new ModelView(m_session, m_playback))
    , m_wiringView(new WiringView(m_session))
    , m_pages(new QStackedWidget)
    , m_bars(new QStackedWidget)
{
    setAcceptDrops(true);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setContextMenuPolicy(Qt::NoContextMenu);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setAutoFillBackground(true); // Qt paints the dividers of hidden docks under it.
    statusBar()->addPermanentWidget(new TaskStrip(m_tasks));
    statusBar()->addPermanentWidget(makeAgentSwitch(m_agents, m_actions));

    new PlayOverlay(m_session, m_playback, *m_modelView);
    makeActions();
    m_stage = new Stage(m_session, m_playback, m_modelView, m_wiringView, m_actions);
    makeDocks();
    m_workspaces = new Workspaces(*this, m_docks, makeWorkspaces());
    addWindowActions(m_actions, *this, m_docks, *m_workspaces);
    makePreferencesAndHelp();
    fillMenuBar(*this, m_actions, m_session, m_checker, *m_workspaces);
    connect(m_workspaces, &Workspaces::shown, this, [this] {
        m_bars->setCurrentWidget(m_workspaces->current().bar);
        m_session.setMode(m_workspaces->current().mode);
        m_stage->setFocus();
    });
    connect(&m_session, &Session::stageChanged, this, [this, mode = m_session.mode()]() mutable {
        if (std::exchange(mode, m_session.mode()) != m_session.mode())
            m_workspaces->followMode(mode);
    });
    const auto showRoles = [this] {
        m_workspaces->select(QStringLiteral("rig"));
        m_session.setTool(Tool::Roles);
    };
    connect(&m_opener, &Opener::artRigged, this, showRoles,
            Qt::QueuedConnection); // The preview takes the focus first.

    auto *welcome = new WelcomePage(m_actions);
    auto *work = new QWidget;
    m_bars->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    work->setLayout(columnOf({m_stage, m_bars}, 0));
    work->setMinimumWidth(fieldWidth(40));
    m_pages->addWidget(welcome);
    m_pages->addWidget(work);
    auto *layers = new QGridLayout;
    layers->setContentsMargins({});
    layers->addWidget(m_pages, 0, 0);
    QBoxLayout *banners = columnOf({m_recoveryOffer, m_fileNews, m_refusal, new PlaybackBanner(m_session)});
    banners->setContentsMargins(2 * controlHeight(), 8, 10, 0);
    layers->addLayout(banners, 0, 0, Qt::AlignTop); // Banners float, so that nothing moves when one comes.
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(layers);
    keepPicturesOfRecentFiles(m_session);

    connect(welcome, &WelcomePage::fileChosen, this, [this](const QString &path) { m_opener.open(path); });
    connect(
        &m_session, &Session::documentReplaced, this,
        [this] {
            if (m_session.mode() == Mode::Play)
                m_session.setMode(m_workspaces->current().mode);
            m_stage->setFocus();
        },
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
    addSharedMenus(m_actions);
    new VersionActions(m_actions, m_session, this);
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
    new TakeActions(m_actions, m_session, m_playback, m_takes, this);
    connect(m_actions["compare.exportClip"], &QAction::triggered, this, [this] {
        const QString motion =
            m_takes.current() ? labelOf(*m_takes.current()) : translated(testMotionName(TestMotion::Pull));
        openDialog(new ClipSheet(m_session, m_takes.choice(), motion, m_modelView->framing(), this));
    });
}

void MainWindow::makeDocks()
{
    const auto makeDock = [this](const char *key, const QString &title, QWidget *panel) {
        auto *dock = new QDockWidget(title, this);
        dock->setObjectName(key);
        dock->setWidget(panel);
        addDockWidget(Qt::RightDockWidgetArea, dock);
        dock->hide();
        connect(dock->toggleViewAction(), &QAction::triggered, dock,
                &QWidget::raise); // It may be behind a tab.
        return dock;
    };
    auto *inspector = new Inspector(m_session, m_playback, m_takes, m_actions,
                                    *new FamilyActions(m_actions, m_session, this));
    auto *groups = new GroupsPanel(m_session, m_actions);
    auto *tracking = new TrackingPanel(m_session, m_playback, m_takes, m_actions);
    auto *parameters = new ParametersPanel(m_session, m_playback, m_actions);
    auto *check = new CheckPanel(m_session, m_takes, m_checker);
    auto *rig = new RigPanel(m_session, m_actions);
    m_docks = {
        makeDock("parametersDock", tr("Parameters"), parameters),
        makeDock("physicsDock", tr("The Group"), inspector),
        makeDock("historyDock", tr("History"), makeHistoryPanel(m_session)),
        makeDock("logDock", tr("Log"), makeLogPanel(m_log)),
        makeDock("timelineDock", tr("Timeline"), new TimelinePanel(m_session, m_playback, m_takes)),
        makeDock("checkDock", tr("Check"), check),
        makeDock("rigDock", tr("Rig"), rig),
        makeDock("simulationDock", tr("Material"), makeMaterialPanel(m_session, m_simulator)),
        makeDock("compareDock", tr("Changes"), new ChangesPanel(m_session, m_actions)),
        makeDock("trackingDock", tr("Tracking"), tracking),
        makeDock("groupsDock", tr("Groups"), groups),
        makeDock("selectionDock", tr("Selection"), makeSelectionPanel(m_session, m_playback, m_actions)),
        makeDock("piecesDock", tr("Pieces"),
                 makePiecesPanel(m_session, m_simulator, m_actions["mode.simulate"])),
        makeDock("deliveryDock", tr("Files"), new DeliveryPanel(m_session)),
    };
    const auto revealing = [this](QDockWidget *dock) { return [this, dock] { m_workspaces->reveal(dock); }; };
    connect(tracking, &TrackingPanel::timelineWanted, this, revealing(m_docks.timeline));
    connect(inspector, &Inspector::wanted, this, revealing(m_docks.physics));
    connect(groups, &GroupsPanel::wanted, this, revealing(m_docks.groups));
    connect(rig, &RigPanel::wanted, this, revealing(m_docks.rig));
    connect(parameters->view(), &ParametersView::physicsWanted, inspector, &Inspector::offerPhysicsFor);
    auto *core = new CorePreview(m_actions, m_session, m_playback, this);
    m_modelView->addSource([this, core] { return m_simulator.isRunning() ? nullptr : core->drawList(); });
    connect(core, &CorePreview::changed, m_modelView, &ModelView::showChange);
    connect(core, &CorePreview::libraryChanged, &m_checker, &Checker::forget);
    connect(m_fileNews, &FileNews::checkWanted, this, revealing(m_docks.check));
    connect(check, &CheckPanel::timelineWanted, this, revealing(m_docks.timeline));
    const auto *playing = m_modelView->findChild<PlayOverlay *>();
    connect(playing, &PlayOverlay::swingWanted, m_actions["swing.put"], &QAction::trigger);
    connect(playing, &PlayOverlay::parameterWanted, parameters, [this, parameters](const QString &id) {
        m_workspaces->reveal(m_docks.parameters);
        parameters->reveal(id);
    });
}

QList<Workspace> MainWindow::makeWorkspaces()
{
    ModelView &canvas = *m_modelView;
    QWidget *tools = makeToolBar(m_session, m_actions);
    auto *transport =
        new Transport(m_session, m_playback, m_takes, m_actions, m_docks.timeline->toggleViewAction(),
                      makeVersionButton(m_actions, m_session));
    m_bars->addWidget(transport);
    m_bars->addWidget(tools);
    const Workspace physics{"physics",
                            tr("Physics"),
                            {m_docks.groups, m_docks.parameters},
                            {m_docks.physics},
                            17,
                            29,
                            transport,
                            Mode::Play,
                            ShortcutScope::Physics,
                            "guide.md"};
    const Workspace deliver{
        "deliver", tr("Deliver"), {m_docks.check}, {m_docks.delivery, m_docks.compare}, 24,
        23,        transport,     Mode::Play,      ShortcutScope::Everywhere,           "delivery.md"};
    const Workspace rig{"rig",
                        tr("Rig"),
                        {m_docks.rig},
                        {m_docks.selection, m_docks.parameters},
                        17,
                        21,
                        tools,
                        Mode::Shape,
                        ShortcutScope::Rig,
                        "rigging.md"};
    rig.addTool(new ShapeTool(m_session, m_playback, canvas), {Tool::Select, Tool::Lasso});
    rig.addTool(new BrushTool(m_session, m_playback, canvas), {Tool::Push, Tool::Smooth});
    rig.addTool(new MeshTool(m_session, m_playback, canvas), {Tool::Mesh});
    rig.addTool(new RoleTool(m_session, m_playback, canvas), {Tool::Roles});
    const Workspace simulation{
        "simulation", tr("Simulate"), {m_docks.pieces}, {m_docks.simulation},      18,
        21,           transport,      Mode::Simulate,   ShortcutScope::Everywhere, "simulation.md"};
    simulation.addTool(new SimulationTool(m_session, m_playback, m_simulator, canvas));
    // A swing can be shaped in any workspace.
    (new SwingTool(m_session, m_playback, canvas))->useIn(Mode::Swing);
    new SwingCard(m_session, canvas);

    return {physics, rig, simulation, deliver};
}

void MainWindow::makePreferencesAndHelp()
{
    const auto on = [this](QAction *action, auto act) { connect(action, &QAction::triggered, this, act); };
    const auto opening = [this](Preferences::Page page) {
        return [this, page] {
            auto *preferences = new Preferences(m_actions, page, this);
            connect(preferences, &Preferences::languageChosen, this, &MainWindow::languageChosen);
            openDialog(preferences);
        };
    };
    on(m_actions.add("file.preferences", tr("&Preferences…"), {{"Ctrl+,"}}), opening(Preferences::General));
    m_actions["file.preferences"]->setMenuRole(QAction::PreferencesRole);
    on(m_actions.add("edit.shortcuts", tr("&Keyboard Shortcuts…")), opening(Preferences::Shortcuts));
    on(m_actions.add("help.manual", tr("&Manual"), {{"F1"}}), [this] {
        showManual(m_session.hasDocument() ? m_workspaces->current().manualPage
                                           : QStringLiteral("tutorial.md"));
    });
    on(m_actions.add("help.tutorial", tr("&Tutorial")),
       [this] { showManual(QStringLiteral("tutorial.md")); });

    auto *tour = new Tour(this);
    const auto startTour = [this, tour] {
        m_workspaces->select(QStringLiteral("physics"));
        QMetaObject::invokeMethod(tour, &Tour::start,
                                  Qt::QueuedConnection); // The controls get their places first.
    };
    on(m_actions.add("help.tour", tr("Take the T&our")), [this, startTour] {
        settings::hasSeenTour.set(m_session.hasDocument());
        m_session.hasDocument() ? startTour() : m_opener.openSample();
    });
    connect(&m_opener, &Opener::demoOpened, this, [startTour] {
        if (!settings::hasSeenTour())
            startTour();
    });
}

void MainWindow::showManual(const QString &page)
{
    auto *manual = findChild<Manual *>();
    if (!manual)
        manual = new Manual(this);
    manual->show();
    manual->showPage(page);
    manual->raise();
    manual->activateWindow();
}

void MainWindow::storeLayout()
{
    m_workspaces->store();
    settings::windowGeometry.set(saveGeometry());
}

void MainWindow::takeOverFrom(MainWindow &earlier)
{
    if (earlier.m_session.hasDocument()) {
        m_session.replace(earlier.m_session.openDocument());
        m_session.selectGroups(earlier.m_session.selection().groups, earlier.m_session.selection().current);
    }
    if (earlier.m_agents.isOn()) {
        earlier.m_agents.turnOff();
        m_actions["file.allowAgents"]->trigger();
    }
    if (m_session.isModified())
        m_recovery.writeNow();
    earlier.m_mayClose = true;
    earlier.close();
    m_actions["file.preferences"]->trigger();
}

void MainWindow::connectNews()
{
    connect(&m_session, &Session::inputWanted, this, &NumberField::commitFocused);
    connect(&m_opener, &Opener::previewingImport, this,
            [this](bool isOn) { m_takes.keepMoving(isOn ? std::optional(TestMotion::Pull) : std::nullopt); });
    connect(&m_session, &Session::told, &m_log, &Log::add);
    connect(&m_session, &Session::refused, this, [this](const Diagnostic &why) {
        m_log.add(Severity::Warning, wording(why));
        m_refusal->tell(Severity::Warning, tr("%1.").arg(wording(why)));
    });
    connect(&m_session, &Session::historyChanged, m_refusal, &Banner::dismiss);
    connect(&m_session, &Session::historyChanged, statusBar(), &QStatusBar::clearMessage);
    connect(&m_log, &Log::added, this, [this](const QString &text) { statusBar()->showMessage(text); });
    connect(m_fileNews, &FileNews::logWanted, this, [this] { m_workspaces->reveal(m_docks.log); });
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

/// Shortcuts are for the panel that has the focus, or else for the workspace.
void MainWindow::updateShortcutScope()
{
    const auto hasFocus = [](const QDockWidget *dock) {
        return dock->isAncestorOf(QApplication::focusWidget());
    };
    m_actions.setScope(hasFocus(m_docks.physics) || hasFocus(m_docks.groups) ? ShortcutScope::Physics
                       : hasFocus(m_docks.rig)                               ? ShortcutScope::Rig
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
    storeLayout();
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
