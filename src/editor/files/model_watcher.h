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

    /// It rests while the window cannot be seen.
    void setWatching(bool watches);

private:
    void lookAtDisk();
    void readFiles(std::uint64_t diskState);
    void act(const Result<std::optional<Followed>> &followed);
    void complain(Diagnostic why);
    void ask(const std::vector<Conflict> &conflicts);
    void reload(const ConflictChoices &choices);
    /// Has the files read at the next look, whether or not they seem to have changed.
    void forgetDiskState();

    Session &m_session;
    FileNews &m_news;
    QWidget *m_window;
    QTimer m_timer;
    bool m_isWatching = false;
    std::filesystem::path m_home;
    Shared<std::vector<std::filesystem::path>> m_paths;
    std::optional<std::uint64_t> m_diskState; ///< The document is up to date with this one.
    QString m_complaint; ///< The banner was given this about files that could not be taken.
    TaskRunner m_tasks; ///< This is not the session's, so that the window counts as idle while it only looks.
};

} // namespace furiko
