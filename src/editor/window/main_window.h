#pragma once

#include "actions/action_registry.h"
#include "agents/agent_server.h"
#include "check/checker.h"
#include "files/model_watcher.h"
#include "files/opener.h"
#include "log/log.h"
#include "session/animation.h"
#include "session/playback.h"
#include "simulation/simulator.h"
#include "window/workspaces.h"

#include <QMainWindow>

class QStackedWidget;

namespace furiko {

class ModelView;
class Stage;
class WiringView;

/// Puts the panels, menus and docks together, and gives each the few things that it needs. It holds no rules.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session &session() { return m_session; }
    Playback &playback() { return m_playback; }
    Animation &animation() { return m_animation; }
    Simulator &simulator() { return m_simulator; }
    const Log &log() const { return m_log; }
    const ActionRegistry &registry() const { return m_actions; }
    const Checker &checker() const { return m_checker; }
    Opener &opener() { return m_opener; }

    /// Offers work that a crash left behind, if there is any.
    void offerRecovery();

    /// Carries on from a window that was made in another language, which can then be deleted.
    void takeOverFrom(MainWindow &earlier);
    /// Stores the geometry and the layouts, for the next window.
    void storeLayout();

signals:
    void languageChosen();

protected:
    void closeEvent(QCloseEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void makeActions();
    void showFilmSheet(bool compares);
    void makeDocks();
    QList<Workspace> makeWorkspaces();
    void makePreferencesAndHelp();
    void showManual(const QString &page);
    /// Keeps a take that is being recorded, since the window is about to go.
    void endRecording();
    void connectNews();
    void showDocumentState();
    void updateShortcutScope();

    TaskRunner m_tasks;
    Session m_session{m_tasks};
    /// Playback is constructed before any widget, so that it handles each change before the widgets do.
    Playback m_playback{m_session};
    TakeSelector m_takes{m_session, m_playback};
    Animation m_animation{m_session, m_playback, m_takes};
    Simulator m_simulator{m_session, m_playback};
    Log m_log;
    ActionRegistry m_actions{this};
    FileNews *m_fileNews = new FileNews(m_session);
    Checker m_checker{m_session};
    Saver m_saver{m_session, m_checker, *m_fileNews, this};
    Opener m_opener{m_session, m_saver, *m_fileNews, this};
    ModelWatcher m_watcher{m_session, *m_fileNews, this};
    Recovery m_recovery{m_session};
    AgentServer m_agents{m_session};

    Banner *m_recoveryOffer = new Banner;
    Banner *m_refusal = new Banner;
    ModelView *m_modelView = nullptr;
    WiringView *m_wiringView = nullptr;
    Docks m_docks{};
    Workspaces *m_workspaces = nullptr;
    QStackedWidget *m_pages = nullptr;
    QStackedWidget *m_bars = nullptr; ///< Each workspace shows one of these under the stage.
    Stage *m_stage = nullptr;
    bool m_mayClose = false; ///< The user has said what becomes of unsaved work.
};

} // namespace furiko
