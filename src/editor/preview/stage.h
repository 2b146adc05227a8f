#pragma once

#include <QWidget>

class QStackedWidget;

namespace furiko {

class ActionRegistry;
class ModelView;
class Playback;
class Session;
class WiringView;

/// Fills the middle of the window. It shows the model, the pendulums if there is no model, the wiring or the
/// variations, with a strip of switches down its left side. Cards float over it.
class Stage : public QWidget
{
    Q_OBJECT

public:
    Stage(Session &session, Playback &playback, ModelView *model, WiringView *wiring, QWidget *variations,
          const ActionRegistry &actions);

private:
    QLayout *makeSwitches(const ActionRegistry &actions);
    void showPage();

    Session &m_session;
    QAction *m_showsWiring;
    QAction *m_showsVariations;
    QStackedWidget *m_pages;
};

} // namespace furiko
