#pragma once

#include "furiko/playback/model.h"

#include <QWidget>

class QStackedWidget;

namespace furiko {

class ChoiceBox;
struct Context;
class ModelView;
class PlaybackActions;
class ViewActions;

/// The middle of the window: the model, or without one the pendulums, with switches down the left and the
/// transport below.
class PreviewPanel : public QWidget
{
    Q_OBJECT

public:
    PreviewPanel(Context &context, PlaybackActions &actions);

    ModelView &modelView() const { return *m_modelView; }
    const ViewActions &viewActions() const { return *m_viewActions; }

private:
    QLayout *makeSwitches(PlaybackActions &actions);
    QLayout *makeTransport(PlaybackActions &actions);
    void followModel();
    void followPlayer();

    Context &m_context;
    QStackedWidget *m_pages;
    ModelView *m_modelView;
    ViewActions *m_viewActions;
    QWidgetList m_viewButtons;
    ChoiceBox *m_motions;
    ChoiceBox *m_expressions;
    std::optional<Shared<Model>> m_model;
};

} // namespace furiko
