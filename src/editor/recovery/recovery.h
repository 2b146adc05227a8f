#pragma once

#include "session/session.h"

#include <QDateTime>
#include <QLockFile>
#include <QObject>
#include <QTimer>

#include <memory>
#include <mutex>

namespace furiko {

/// Holds the recovery copy of work that was never saved. No other editor is offered it while this exists.
class RecoveredProject
{
public:
    RecoveredProject(std::filesystem::path snapshot, std::unique_ptr<QLockFile> lock);

    const std::filesystem::path &snapshot() const { return m_snapshot; }
    DocumentFiles files() const;
    QDateTime time() const;
    void discard();

private:
    std::filesystem::path m_snapshot;
    std::unique_ptr<QLockFile> m_lock;
};

/// Keeps a copy of unsaved work on disk, from a moment after each edit until it is saved or given up.
/// A lock file tells a running editor's copy from one that a crash left behind.
class Recovery : public QObject
{
    Q_OBJECT

public:
    explicit Recovery(Session &session);

    /// Returns the newest unsaved work that a crash left behind, or null if there is none.
    static std::unique_ptr<RecoveredProject> findLeftOver();

    /// Writes the copy without the usual delay, and calls `then` if that worked.
    void writeNow(const std::function<void()> &then = {});

    /// Removes the copy, as when the user closes without saving.
    void discard();

private:
    void follow();
    /// Runs `work` on another thread to change the files. It is skipped if a later change has already run.
    void change(const std::function<void()> &work, const std::function<void()> &then);

    struct Order {
        std::mutex mutex;
        int latestDone = 0;
    };

    Session &m_session;
    std::filesystem::path m_snapshot;
    QLockFile m_lock;
    QTimer m_delay;
    std::shared_ptr<Order> m_order = std::make_shared<Order>();
    int m_changeCount = 0;
    bool m_isFailing = false;
};

} // namespace furiko
