#pragma once

class QAction;
class QWidget;

// The panels that are a view and little more.

namespace furiko {

struct Context;
class Log;
class Session;

/// The pose that the preview shows, with a search.
QWidget *makeParametersPanel(Context &context, QAction *resetPose);

/// The undo steps. Picking one goes there.
QWidget *makeHistoryPanel(Session &session);

QWidget *makeLogPanel(Log &log);

} // namespace furiko
