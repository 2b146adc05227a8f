// Makes the panels of the main window, and says which of them each workspace has.

#include "animate/animate_panels.h"
#include "animate/head_tool.h"
#include "check/check_panel.h"
#include "compare/changes_panel.h"
#include "compare/version_actions.h"
#include "files/delivery_panel.h"
#include "history/history.h"
#include "parameters/parameters_panel.h"
#include "parameters/parameters_view.h"
#include "physics/family/family_actions.h"
#include "physics/groups/groups_panel.h"
#include "physics/inspector.h"
#include "preview/core_preview.h"
#include "preview/model_view.h"
#include "preview/play_overlay.h"
#include "rigging/menus/rig_actions.h"
#include "rigging/panel/rig_panel.h"
#include "rigging/tools/bone_tool.h"
#include "rigging/tools/brush_tool.h"
#include "rigging/tools/knife_tool.h"
#include "rigging/tools/mesh_tool.h"
#include "rigging/tools/path_tool.h"
#include "rigging/tools/role_tool.h"
#include "rigging/tools/shape_tool.h"
#include "rigging/tools/swing_card.h"
#include "rigging/tools/swing_tool.h"
#include "simulation/simulation_panel.h"
#include "simulation/simulation_tool.h"
#include "timeline/timeline_panel.h"
#include "timeline/transport.h"
#include "tracking/tracking_panel.h"
#include "window/main_window.h"

#include <QDockWidget>
#include <QStackedWidget>

namespace furiko {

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
    auto *parameters = new ParametersPanel(m_animation, m_actions);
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
        makeDock("motionsDock", tr("Motions"), makeMotionsPanel(m_animation, m_actions)),
        makeDock("keysDock", tr("Keys"), makeKeysPanel(m_animation, m_actions)),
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
    rig.addTool(new PathTool(m_session, m_playback, canvas), {Tool::Path});
    rig.addTool(new KnifeTool(m_session, m_playback, canvas), {Tool::Knife});
    rig.addTool(new BoneTool(m_session, m_playback, canvas), {Tool::Bones});
    rig.addTool(new RoleTool(m_session, m_playback, canvas), {Tool::Roles});
    const Workspace simulation{
        "simulation", tr("Simulate"), {m_docks.pieces}, {m_docks.simulation},      18,
        21,           transport,      Mode::Simulate,   ShortcutScope::Everywhere, "simulation.md"};
    simulation.addTool(new SimulationTool(m_session, m_playback, m_simulator, canvas));
    const Workspace animate{
        "animate", tr("Animate"), {m_docks.motions},      {m_docks.parameters}, 16,          16,
        transport, Mode::Animate, ShortcutScope::Animate, "animating.md",       m_docks.keys};
    animate.addTool(new HeadTool(m_animation, canvas, *m_actions["motion.onionSkin"]));
    // A swing can be shaped in any workspace.
    (new SwingTool(m_session, m_playback, canvas))->useIn(Mode::Swing);
    new SwingCard(m_session, canvas);

    return {physics, rig, simulation, animate, deliver};
}

} // namespace furiko
