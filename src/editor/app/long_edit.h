#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/progress.h"
#include "furiko/document/document.h"

#include <QString>
#include <functional>

class QWidget;

namespace furiko {

struct Context;

/// An edit that takes a while, may be cancelled and may fail.
struct LongEdit {
    QString name;    ///< Of its undo step.
    QString label;   ///< While it runs.
    QString failure; ///< What the user is told, before the cause.
    /// It runs on another thread, so it must own all that it uses.
    std::function<Document(Document, Diagnostics &, Progress &)> work;

    /// Returns whether it was committed.
    bool run(Context &context, QWidget *window) const;
};

} // namespace furiko
