#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <optional>

class QWidget;

namespace furiko {

enum class Cancelling { Barred, Allowed };

/// Runs `work` on another thread and returns when it is done, while the window goes on painting but takes no
/// input. If that takes long, a dialog shows `label`. What `work` throws is thrown here.
/// Returns false if the user cancelled. The work then runs on unheeded, so it must own all that it uses.
bool runInBackground(QWidget *parent, const QString &label, Cancelling cancelling,
                     std::function<void()> work);

/// The same for work with a result, which may be cancelled.
template <typename Work>
auto computeInBackground(QWidget *parent, const QString &label, Work work)
{
    using Result = std::optional<std::invoke_result_t<Work>>;
    const auto result = std::make_shared<Result>();
    const bool done =
        runInBackground(parent, label, Cancelling::Allowed, [result, work] { *result = work(); });
    return done ? std::move(*result) : Result();
}

} // namespace furiko
