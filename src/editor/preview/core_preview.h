#pragma once

#include "furiko/check/official_core.h"
#include "session/task_runner.h"

class QAction;

namespace furiko {

class ActionRegistry;
class Playback;
class Session;

/// Has the user's own Cubism Core pose the model in the preview, and asks where that library is.
class CorePreview : public QObject
{
    Q_OBJECT

public:
    CorePreview(ActionRegistry &actions, Session &session, Playback &playback, QWidget *window);

    /// Returns the Core's draw list, or null if the Core is off or has not loaded the rig on show.
    const DrawList *drawList() const;

signals:
    void changed();
    void libraryChanged();

private:
    void chooseLibrary(bool thenPoses);
    void setLibrary(const std::filesystem::path &library, bool thenPoses);
    void follow();
    void pose();
    void fail(const Diagnostic &why);

    Session &m_session;
    Playback &m_playback;
    QWidget *m_window;
    QAction *m_poses;
    QAction *m_forget;
    std::optional<Shared<Rig>> m_rig; ///< The Core has loaded this rig, or is loading it.
    std::shared_ptr<OfficialCore> m_core;
    TaskRunner::Handle m_loading;
    std::optional<DrawList> m_list;
};

} // namespace furiko
