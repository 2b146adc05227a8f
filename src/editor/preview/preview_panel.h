#pragma once

#include "furiko/model/model.h"

#include <QWidget>

class QStackedWidget;
class QToolButton;

namespace furiko {

class ChoiceBox;
class Playback;
class Session;
class TakeSelector;
class ModelView;
class ActionRegistry;
class WiringView;

/// Fills the middle of the window. It shows the model, the pendulums if there is no model, or the wiring,
/// with switches down the left side and the playback controls below.
class PreviewPanel : public QWidget
{
    Q_OBJECT

public:
    PreviewPanel(Session &session, Playback &playback, TakeSelector &takes, ModelView *modelView,
                 WiringView *wiring, const ActionRegistry &actions);

private:
    QLayout *makeSwitches(const ActionRegistry &actions);
    QLayout *makeTransport(const ActionRegistry &actions);
    void followModel();
    void followPlayer();
    void showModes();
    void showPage();

    Session &m_session;
    Playback &m_playback;
    TakeSelector &m_takes;
    QAction *m_showsWiring;
    QStackedWidget *m_pages;
    QWidget *m_fit = nullptr;

    QWidgetList m_viewButtons;
    ChoiceBox *m_motions;
    ChoiceBox *m_expressions;
    QToolButton *m_sideA; ///< This button and the next show why the preview is not live, and end that.
    QToolButton *m_take;
    std::optional<Shared<Model>> m_model;
};

} // namespace furiko
