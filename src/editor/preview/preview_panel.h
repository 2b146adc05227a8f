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

/// The middle of the window: the model, or without one the pendulums, or else the wiring, with switches down
/// the left and the transport below.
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
    QToolButton *m_sideA; ///< These say why the preview is not live, and lead back.
    QToolButton *m_take;
    std::optional<Shared<Model>> m_model;
};

} // namespace furiko
