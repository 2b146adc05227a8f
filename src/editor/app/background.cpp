#include "app/background.h"

#include "furiko/core/diagnostic.h"
#include "widgets/controls.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QPromise>
#include <QThreadPool>
#include <QTimer>

namespace furiko {

bool runInBackground(QWidget *parent, const QString &label, Cancelling cancelling,
                     std::function<void(Progress &)> work)
{
    constexpr int patienceMs = 400;

    struct Job {
        QPromise<void> promise;
        Progress progress;
        std::optional<Diagnostic> failure;
    };
    const auto job = std::make_shared<Job>();
    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcher<void>::finished, &loop, &QEventLoop::quit);
    job->promise.start();
    watcher.setFuture(job->promise.future());
    // Cancelled work may still be running, and a save must not queue behind it.
    QThreadPool *pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), pool->activeThreadCount() + 1));
    pool->start([job, work = std::move(work)] {
        try {
            work(job->progress);
        } catch (const std::exception &failure) {
            job->failure = diagnosticOf(failure);
        }
        job->promise.finish();
    });

    QTimer patience;
    patience.setSingleShot(true);
    patience.callOnTimeout(&loop, &QEventLoop::quit);
    patience.start(patienceMs);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    patience.stop();

    while (!watcher.future().isFinished()) {
        QProgressDialog dialog(parent);
        dialog.setLabel(plainLabel(label));
        dialog.setRange(0, 0);
        if (cancelling == Cancelling::Barred)
            dialog.setCancelButton(nullptr);
        QObject::connect(&watcher, &QFutureWatcher<void>::finished, &dialog, &QDialog::accept);
        dialog.setAutoReset(false);
        QTimer meter;
        meter.callOnTimeout(&dialog, [&] {
            if (job->progress.share() > 0) {
                dialog.setMaximum(100);
                dialog.setValue(qRound(job->progress.share() * 100));
            }
        });
        meter.start(100);
        if (dialog.exec() != QDialog::Accepted && cancelling == Cancelling::Allowed) {
            job->progress.cancel();
            return false;
        }
    }
    if (job->failure)
        throw Error(*job->failure);
    return true;
}

} // namespace furiko
