#pragma once

#include "app/context.h"
#include "app/workspaces.h"

#include <QMainWindow>

class QStackedWidget;

namespace furiko {

class AgentServer;
class Banner;
class FileController;
class GroupActions;
class KeyActions;
class PlaybackActions;
class PreviewPanel;
class RigActions;
class TakeActions;

/// Puts the panels, menus and docks together. It holds no rules of its own.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Context &context() { return m_context; }
    FileController &files() { return *m_files; }

    /// Offers work that a crash left behind, if there is any.
    void offerRecovery();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    Docks makeDocks();
    void addCanvasTools();
    void addFileMenu(QToolBar *toolBar);
    QAction *makeAgentSwitch();
    void addEditMenu(QToolBar *toolBar);
    void addGroupMenu();
    void addRigMenu();
    void addPreviewMenu();
    void addTakeMenu();
    void addWindowMenu(QToolBar *toolBar);
    void addHelpMenu();
    void fillRecentMenu(QMenu *menu);
    void fillLanguageMenu(QMenu *menu);
    void showDocumentState();

    Context m_context;
    Banner *m_fileNews;
    Banner *m_recoveryOffer;
    FileController *m_files;
    AgentServer *m_agents;
    RigActions *m_rigActions;
    KeyActions *m_keyActions;
    GroupActions *m_groupActions;
    PlaybackActions *m_playbackActions;
    TakeActions *m_takeActions;
    PreviewPanel *m_preview;
    Docks m_docks;
    Workspaces *m_workspaces;
    QStackedWidget *m_pages;
    QList<QAction *> m_starters;     ///< What the welcome page offers.
    QList<QAction *> m_needDocument; ///< Disabled until something is open.
};

} // namespace furiko
