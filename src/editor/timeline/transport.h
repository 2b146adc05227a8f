#pragma once

#include "furiko/model/model.h"

#include <QWidget>

class QSlider;

namespace furiko {

class ActionRegistry;
class ChoiceBox;
class Playback;
class Session;
class TakeSelector;

/// This bar under the stage plays, picks the motion, records, scrubs and compares.
class Transport : public QWidget
{
    Q_OBJECT

public:
    /// `timeline` shows the curves of the motion, and `versions` is the button that chooses what is compared
    /// with.
    Transport(Session &session, Playback &playback, TakeSelector &takes, const ActionRegistry &actions,
              QAction *timeline, QWidget *versions);

private:
    void listExpressions();
    void followPlayer();

    Playback &m_playback;
    QSlider *m_time;
    ChoiceBox *m_expressions;
    std::optional<Shared<Model>> m_model;
};

} // namespace furiko
