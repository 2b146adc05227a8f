#include "app/background.h"

#include "widgets/controls.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QPromise>
#include <QThreadPool>
#include <QTimer>

namespace furiko {

bool runInBackground(QWidget *parent, const QString &label, Cancelling cancelling, std::function<void()> work)
{
    constexpr int patienceMs = 400;

    struct Job {
        QPromise<void> promise;
        std::exception_ptr failure;
    };
    const auto job = std::make_shared<Job>();
    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcher<void>::finished, &loop, &QEventLoop::quit);
    job->promise.start();
    watcher.setFuture(job->promise.future());
    QThreadPool::globalInstance()->start([job, work = std::move(work)] {
        try {
            work();
        } catch (...) {
            job->failure = std::current_exception();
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
        if (dialog.exec() != QDialog::Accepted && cancelling == Cancelling::Allowed)
            return false;
    }
    if (job->failure)
        std::rethrow_exception(job->failure);
    return true;
}

} // namespace furiko
