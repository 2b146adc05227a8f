#pragma once

#include "furiko/core/progress.h"

#include <QString>

#include <functional>
#include <memory>
#include <optional>

class QWidget;

namespace furiko {

enum class Cancelling { Barred, Allowed };

/// Runs `work` on another thread and returns when it is done, while the window goes on painting but takes no
/// input. If that takes long, a dialog shows `label` and the progress. Whatever `work` throws is thrown here
/// as an Error. Returns false if the user cancelled. The work may then run on unheeded, so it must own all
/// that it uses.
bool runInBackground(QWidget *parent, const QString &label, Cancelling cancelling,
                     std::function<void(Progress &)> work);

/// The same for work with a result, which may be cancelled.
template <typename Work>
auto computeInBackground(QWidget *parent, const QString &label, const Work &work)
{
    using Result = std::optional<std::invoke_result_t<Work, Progress &>>;
    const auto result = std::make_shared<Result>();
    const bool done = runInBackground(parent, label, Cancelling::Allowed,
                                      [result, work](Progress &progress) { *result = work(progress); });
    return done ? std::move(*result) : Result();
}

} // namespace furiko
