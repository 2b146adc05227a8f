#pragma once

#include "furiko/playback/model.h"

#include <QWidget>

class QStackedWidget;
class QToolButton;

namespace furiko {

class ChoiceBox;
struct Context;
class ModelView;
class PlaybackActions;
class TakeActions;
class ViewActions;

/// The middle of the window: the model, or without one the pendulums, with switches down the left and the
/// transport below.
class PreviewPanel : public QWidget
{
    Q_OBJECT

public:
    PreviewPanel(Context &context, PlaybackActions &actions, const TakeActions &takeActions);

    ModelView &modelView() const { return *m_modelView; }
    const ViewActions &viewActions() const { return *m_viewActions; }

private:
    QLayout *makeSwitches(PlaybackActions &actions);
    QLayout *makeTransport(PlaybackActions &actions);
    void followModel();
    void followPlayer();
    void showModes();

    Context &m_context;
    QStackedWidget *m_pages;
    ModelView *m_modelView;
    ViewActions *m_viewActions;
    QWidgetList m_viewButtons;
    ChoiceBox *m_motions;
    ChoiceBox *m_expressions;
    QToolButton *m_sideA; ///< These say why the preview is not live, and lead back.
    QToolButton *m_take;
    std::optional<Shared<Model>> m_model;
};

} // namespace furiko
