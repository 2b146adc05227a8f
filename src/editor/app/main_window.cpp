#include "app/main_window.h"

#include "app/agent_server.h"
#include "app/file_controller.h"
#include "check/check_panel.h"
#include "look/text.h"
#include "panels/side_panels.h"
#include "panels/welcome_page.h"
#include "physics/group_actions.h"
#include "physics/physics_panel.h"
#include "physics/playback_actions.h"
#include "preview/model_view.h"
#include "preview/preview_panel.h"
#include "rigging/key_actions.h"
#include "rigging/rig_actions.h"
#include "rigging/rig_panel.h"
#include "rigging/shape_tool.h"
#include "rigging/swing_card.h"
#include "rigging/swing_tool.h"
#include "simulation/simulation_panel.h"
#include "simulation/simulation_tool.h"
#include "timeline/take_actions.h"
#include "timeline/timeline_panel.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QDragEnterEvent>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace furiko {

namespace {

/// Empty unless exactly one local file or folder is being dragged.
QString droppedPath(const QDropEvent *event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow()
    : m_fileNews(new Banner)
    , m_recoveryOffer(new Banner)
    , m_files(new FileController(m_context, *this, *m_fileNews))
    , m_agents(new AgentServer(m_context, *m_files, this))
    , m_rigActions(new RigActions(m_context, this))
    , m_keyActions(new KeyActions(m_context, this))
    , m_groupActions(new GroupActions(m_context.session, *m_rigActions, this))
    , m_playbackActions(new PlaybackActions(m_context, this))
    , m_takeActions(new TakeActions(m_context, this))
    , m_preview(new PreviewPanel(m_context, *m_playbackActions, *m_takeActions))
    , m_docks(makeDocks())
    , m_workspaces(new Workspaces(*this, m_docks))
    , m_pages(new QStackedWidget)
{
    setAcceptDrops(true);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setContextMenuPolicy(Qt::NoContextMenu);

    QToolBar *toolBar = addToolBar(tr("Main"));
    toolBar->setObjectName("toolBar");
    toolBar->setMovable(false);
    addFileMenu(toolBar);
    addEditMenu(toolBar);
    m_needDocument.append(toolBar->addWidget(m_workspaces));
    addGroupMenu();
    addRigMenu();
    addPreviewMenu();
    addTakeMenu();
    addWindowMenu(toolBar);
    addHelpMenu();
    addCanvasTools();

    auto *welcome = new WelcomePage(m_starters);
    m_pages->addWidget(welcome);
    m_pages->addWidget(m_preview);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(columnOf({m_recoveryOffer, m_fileNews, m_pages}, 2));
    statusBar()->setSizeGripEnabled(false);

    connect(welcome, &WelcomePage::fileChosen, m_files, &FileController::open);
    connect(m_files, &FileController::homesChanged, this, &MainWindow::showDocumentState);
    connect(&m_context.session, &Session::documentReplaced, m_preview, qOverload<>(&QWidget::setFocus),
            Qt::QueuedConnection);
    connect(m_files, &FileController::logWanted, m_docks.log, &QWidget::show);
    for (const auto signal : {&Session::historyChanged, &Session::safetyChanged})
        connect(&m_context.session, signal, this, &MainWindow::showDocumentState);
    connect(&m_context.session, &Session::historyChanged, statusBar(), &QStatusBar::clearMessage);
    connect(&m_context.log, &Log::added, this,
            [this](const QString &text) { statusBar()->showMessage(text); });

    if (!restoreGeometry(settings::windowGeometry())) {
        resize(screen()->availableSize());
        setWindowState(Qt::WindowMaximized);
    }
    showDocumentState();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the context, so they go first, and must not hear of each other's going.
    m_context.session.blockSignals(true);
    m_context.bench.blockSignals(true);
    m_context.simulator.blockSignals(true);
    delete m_agents;
    delete m_files;
    qDeleteAll(m_docks.all());
    delete takeCentralWidget();
}

Docks MainWindow::makeDocks()
{
    const auto makeDock = [this](const char *key, const QString &title, QWidget *panel,
                                 Qt::DockWidgetArea area) {
        auto *dock = new QDockWidget(title, this);
        dock->setObjectName(key);
        dock->setWidget(panel);
        addDockWidget(area, dock);
        dock->hide();
        connect(dock->toggleViewAction(), &QAction::triggered, dock,
                &QWidget::raise); // It may be behind a tab.
        return dock;
    };
    auto *physics = new PhysicsPanel(m_context, *m_groupActions, *m_playbackActions);
    auto *parameters = new ParametersPanel(m_context, m_playbackActions->resetPose, *m_keyActions);
    auto *check = new CheckPanel(m_context);
    const Docks docks{
        makeDock("parametersDock", tr("Parameters"), parameters, Qt::RightDockWidgetArea),
        makeDock("physicsDock", tr("Physics"), physics, Qt::RightDockWidgetArea),
        makeDock("historyDock", tr("History"), makeHistoryPanel(m_context.session), Qt::BottomDockWidgetArea),
        makeDock("logDock", tr("Log"), makeLogPanel(m_context.log), Qt::BottomDockWidgetArea),
        makeDock("timelineDock", tr("Timeline"), new TimelinePanel(m_context, *m_takeActions),
                 Qt::BottomDockWidgetArea),
        makeDock("checkDock", tr("Check"), check, Qt::BottomDockWidgetArea),
        makeDock("rigDock", tr("Rig"), new RigPanel(m_context, *m_rigActions, *m_keyActions),
                 Qt::LeftDockWidgetArea),
        makeDock("simulationDock", tr("Simulation"), new SimulationPanel(m_context, m_rigActions->simulate),
                 Qt::RightDockWidgetArea),
    };
    const auto reveal = [](QDockWidget *dock) {
        return [dock] {
            dock->show();
            dock->raise();
        };
    };
    connect(physics, &PhysicsPanel::wanted, this, reveal(docks.physics));
    connect(check, &CheckPanel::timelineWanted, this, reveal(docks.timeline));
    connect(m_takeActions, &TakeActions::timelineWanted, this, reveal(docks.timeline));
    connect(&m_preview->modelView(), &ModelView::parameterWanted, parameters, [=](const QString &id) {
        reveal(docks.parameters)();
        parameters->reveal(id);
    });
    return docks;
}

void MainWindow::addCanvasTools()
{
    using Mode = Workbench::Mode;
    ModelView &canvas = m_preview->modelView();
    canvas.addTool(Mode::Shape, new ShapeTool(m_context, canvas));
    canvas.addTool(Mode::Swing, new SwingTool(m_context, canvas));
    canvas.addTool(Mode::Simulate, new SimulationTool(m_context, canvas));
    new SwingCard(m_context.bench, canvas);
    connect(&m_context.bench, &Workbench::refused, this,
            [this](const Diagnostic &why) { m_fileNews->tell(Severity::Warning, wording(why)); });
    connect(&canvas, &ModelView::swingWanted, m_rigActions->swing, &QAction::trigger);
    // A workspace brings the mode that its panels are for.
    connect(m_workspaces, &Workspaces::shown, this, [this] {
        m_context.bench.setMode(!m_docks.simulation->isHidden() ? Mode::Simulate
                                : !m_docks.rig->isHidden()      ? Mode::Shape
                                                                : Mode::Play);
    });
}

void MainWindow::offerRecovery()
{
    m_files->offerRecovery(*m_recoveryOffer);
}

void MainWindow::showDocumentState()
{
    const bool hasDocument = m_files->hasDocument();
    // "[*]" in a title stands for the mark of unsaved changes, unless it is doubled.
    const QString title = QString(m_files->homes().title).replace("[*]", "[*][*]");
    setWindowTitle(hasDocument ? tr("%1[*] – Furiko").arg(title) : tr("Furiko[*]"));
    setWindowModified(m_context.session.isModified());
    for (QAction *action : std::as_const(m_needDocument))
        action->setEnabled(hasDocument);
    m_pages->setCurrentIndex(hasDocument ? 1 : 0);
    if (hasDocument)
        m_workspaces->activate();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_files->close());
    if (!event->isAccepted())
        return;
    m_workspaces->store();
    settings::setWindowGeometry(saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(!droppedPath(event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // Later, so that the program which the file came from is not kept waiting on our questions.
    QMetaObject::invokeMethod(
        this, [this, path = droppedPath(event)] { m_files->open(path); }, Qt::QueuedConnection);
}

} // namespace furiko
