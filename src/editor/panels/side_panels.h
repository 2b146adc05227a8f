#pragma once

#include <QWidget>

class QLineEdit;

// The panels that are a view and little more.

namespace furiko {

struct Context;
class KeyActions;
class Log;
class ParametersView;
class Session;

/// The pose that the preview shows, with a search.
class ParametersPanel : public QWidget
{
public:
    ParametersPanel(Context &context, QAction *resetPose, const KeyActions &keyActions);

    /// Scrolls to a parameter's slider and gives it the focus.
    void reveal(const QString &id);

private:
    ParametersView *m_view;
    QLineEdit *m_search;
};

/// Shows `content` while a model is open, and otherwise the advice.
QLayout *withModelOnly(Session &session, QWidget *content, const QString &advice);
/// The undo steps. Picking one goes there.
QWidget *makeHistoryPanel(Session &session);

QWidget *makeLogPanel(Log &log);

} // namespace furiko
