#pragma once

#include "furiko/formats/open.h"

#include <QDateTime>
#include <QLockFile>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace furiko {

struct Context;

/// The files that the open document belongs with, as they were when it last read or wrote them.
struct Homes {
    QString title;
    std::optional<SourceFile> project;
    std::optional<SourceFile> physics;
};

/// Work that an editor wrote aside and never saved. No other editor is offered it while this exists.
class Orphan
{
public:
    Orphan(std::filesystem::path snapshot, std::unique_ptr<QLockFile> lock);

    const std::filesystem::path &snapshot() const { return m_snapshot; }
    Homes homes() const;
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
    /// `homes` must outlive this.
    Recovery(Context &context, const Homes &homes);

    /// The newest work that was left behind, or null.
    static std::unique_ptr<Orphan> findOrphan();

    /// Writes the copy without the usual delay, and says whether that worked.
    bool writeNow();

    /// Removes the copy, as when the user closes without saving.
    void discard();

private:
    void follow();
    void write();

    Context &m_context;
    const Homes &m_homes;
    std::filesystem::path m_snapshot;
    QLockFile m_lock;
    QTimer m_delay;
    std::atomic<bool> m_failing = false;
    QThreadPool
        m_writer; ///< One thread, so that writes and removals keep their order. Last, so that it ends first.
};

} // namespace furiko
