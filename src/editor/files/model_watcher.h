#pragma once

#include "files/file_news.h"

#include <QTimer>

namespace furiko {

/// Reloads the model when another program has changed its files, and asks about conflicts.
///
/// It looks at the files' times and sizes, since a system's notices of change do not come from every network
/// drive, and on Windows they keep other programs from replacing a folder.
class ModelWatcher : public QObject
{
    Q_OBJECT

public:
    ModelWatcher(Session &session, FileNews &news, QWidget *window);

    /// Starts or stops watching the files. Watching is stopped while the window cannot be seen.
    void setWatching(bool watches);

private:
    void lookAtDisk();
    void readFiles(std::uint64_t diskState);
    void act(const Result<std::optional<Followed>> &followed);
    void complain(Diagnostic why);
    void ask(const std::vector<Conflict> &conflicts);
    void reload(const ConflictChoices &choices);
    /// Makes the next poll read the files, whether or not they seem to have changed.
    void forgetDiskState();

    Session &m_session;
    FileNews &m_news;
    QWidget *m_window;
    QTimer m_timer;
    bool m_isWatching = false;
    std::filesystem::path m_home;
    Shared<std::vector<std::filesystem::path>> m_paths;
    std::optional<std::uint64_t> m_diskState; ///< The document is up to date with this state of the files.
    QString m_complaint; ///< Holds the banner's last warning about files that could not be reloaded.
    TaskRunner m_tasks;  ///< Polling has its own runner, so that the session still counts as idle meanwhile.
};

} // namespace furiko
