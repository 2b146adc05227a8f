#pragma once

#include "files/saver.h"
#include "furiko/authoring/art_rig.h"
#include "recovery/recovery.h"

namespace furiko {

/// Brings documents into the window: new, opened, or kept from before a crash.
class Opener : public QObject
{
    Q_OBJECT

public:
    Opener(Session &session, Saver &saver, FileNews &news, QWidget *window);

    void newProject();
    void openSample();
    void open(const QString &path, BlendModes modes = BlendModes::Nearest);
    void chooseAndOpen();
    void importPhysics();
    /// Asks for the model of a document that has only physics, or whose model has moved.
    void locateModel();

    /// Offers work that a crash left behind, if there is any.
    void offerRecovery(Recovery &recovery, Banner &banner);

signals:
    /// This is emitted when an import preview starts or ends. The model should keep moving during it.
    void previewingImport(bool isPreviewing);
    void demoOpened();
    /// This is emitted when layered art has been opened and rigged with guessed roles.
    void artRigged();

protected:
    /// macOS hands over the files that Finder opens as events, and not as arguments.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// Opens a file. The current document stays until the user gives it up, or if the file is unreadable.
    void read(const std::filesystem::path &path, BlendModes modes, const OnDone &onRead);
    void show(const Outcome &opened);
    /// Offers the tuning that another program overwrote while the model was closed, if there is any.
    void offerOverwrittenTuning();
    void chooseGroups(const std::filesystem::path &path, const Opened &source);
    void restore(const std::shared_ptr<RecoveredProject> &project, Recovery &recovery,
                 const std::function<void()> &then);

    Session &m_session;
    Saver &m_saver;
    FileNews &m_news;
    QWidget *m_window;
    TaskRunner::Handle m_reading;
};

} // namespace furiko
