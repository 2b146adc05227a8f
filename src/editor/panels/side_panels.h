#pragma once

#include <QWidget>

class QLineEdit;

// The panels that are a view and little more.

namespace furiko {

struct Context;
class Log;
class ParametersView;
class Session;

/// The pose that the preview shows, with a search.
class ParametersPanel : public QWidget
{
public:
    ParametersPanel(Context &context, QAction *resetPose);

    /// Scrolls to a parameter's slider and gives it the focus.
    void reveal(const QString &id);

private:
    ParametersView *m_view;
    QLineEdit *m_search;
};

/// The undo steps. Picking one goes there.
QWidget *makeHistoryPanel(Session &session);

QWidget *makeLogPanel(Log &log);

} // namespace furiko
