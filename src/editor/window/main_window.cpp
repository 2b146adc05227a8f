#include "window/main_window.h"

#include "agents/agent_server.h"
#include "animate/animate_actions.h"
#include "compare/version_actions.h"
#include "files/file_actions.h"
#include "files/film_sheet.h"
#include "furiko/tuning/test_takes.h"
#include "history/history.h"
#include "log/log.h"
#include "look/text.h"
#include "physics/frame_rate_menu.h"
#include "physics/groups/folder_actions.h"
#include "physics/groups/group_actions.h"
#include "physics/playback_banner.h"
#include "physics/recipes/recipe_dialog.h"
#include "picture/picture_actions.h"
#include "picture/variations_view.h"
#include "preview/frame_offer.h"
#include "preview/model_view.h"
#include "preview/play_overlay.h"
#include "preview/stage.h"
#include "preview/view_actions.h"
#include "preview/wiring_view.h"
#include "rigging/menus/art_actions.h"
#include "rigging/menus/key_actions.h"
#include "rigging/menus/part_actions.h"
#include "rigging/menus/rig_actions.h"
#include "rigging/menus/shape_actions.h"
#include "timeline/playback_actions.h"
#include "timeline/take_actions.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"
#include "widgets/number_field.h"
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
    auto *variations = new VariationsView(m_session, m_takes, *m_modelView);
    connect(variations, &VariationsView::finished, m_actions["group.variations"], &QAction::trigger);
    m_stage = new Stage(m_session, m_playback, m_modelView, m_wiringView, variations, m_actions);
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
    // Banners float, so that nothing moves when one comes. They lie over the feet, as the hair is what is
    // judged.
    banners->setContentsMargins(2 * controlHeight(), 0, 10, 23 * controlHeight() / 4);
    layers->addLayout(banners, 0, 0, Qt::AlignBottom);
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
    for (QObject *source : QObjectList{&m_tasks, &m_session, &m_takes, &m_animation, &m_simulator})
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
    addPictureActions(m_actions, m_session, m_playback, m_takes, *m_modelView);
    addFolderActions(m_actions, m_session, this);
    addRecipeActions(m_actions, m_session, this);
    new GroupActions(m_actions, m_session, this);
    new FrameRateMenu(m_actions, m_session, this);
    new PlaybackActions(m_actions, m_playback, this);
    new RigActions(m_actions, m_session, this);
    new ArtActions(m_actions, m_session, this);
    addPartActions(m_actions, m_session, this);
    new KeyActions(m_actions, m_session, m_playback, this);
    new ShapeActions(m_actions, m_session, m_playback, this);
    new TakeActions(m_actions, m_session, m_playback, m_takes, this);
    new AnimateActions(m_actions, m_animation, this);
    connect(m_actions["compare.exportClip"], &QAction::triggered, this, [this] { showFilmSheet(true); });
    connect(m_actions["take.exportAnimation"], &QAction::triggered, this, [this] { showFilmSheet(false); });
    connect(m_fileNews, &FileNews::clipWanted, m_actions["compare.exportClip"], &QAction::trigger);
    connect(m_fileNews, &FileNews::videoWanted, m_actions["take.exportAnimation"], &QAction::trigger);
}

/// While the preview is live, a clip shows the test motion Pull, and a video the model's first motion if any.
void MainWindow::showFilmSheet(bool compares)
{
    const TakeEntry *shown = m_takes.current() ? &*m_takes.current() : nullptr;
    if (!shown && !compares)
        shown = findIn(m_takes.entries(), TakeSource::Model, &TakeEntry::source);
    const TakeChoice take = shown ? TakeChoice{{}, shown->source, shown->index + 1}
                                  : TakeChoice{testMotionName(TestMotion::Pull)};
    const QString motion = shown ? labelOf(*shown) : translated(testMotionName(TestMotion::Pull));
    const FilmSheet::Frames frames{m_modelView->framing(), findChild<FrameOffer *>()->selectionBounds()};
    if (compares)
        openDialog(new ClipSheet(m_session, m_takes.choice(), motion, frames, this));
    else
        openDialog(new VideoSheet(
            m_session, {.take = take, .usesSideA = m_session.showsA(), .pose = m_playback.namedPose()},
            motion, frames, this));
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
        if (earlier.m_session.hasSideA())
            m_session.compareWith(earlier.m_session.compared());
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
    connect(&m_session.textures(), &TextureLoader::fellShort, this, warn);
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

void MainWindow::endRecording()
{
    if (m_playback.player().recorder())
        m_actions["take.record"]->trigger();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    endRecording();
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
