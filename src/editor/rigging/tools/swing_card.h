#pragma once

#include "furiko/document/generators.h"

#include <QWidget>

class QLabel;

namespace furiko {

class ChoiceBox;
class ModelView;
class SliderRow;
class Session;

/// Shows the settings of the session's draft of a swing. It floats over the canvas while there is a draft.
class SwingCard : public QWidget
{
    Q_OBJECT

public:
    SwingCard(Session &session, ModelView &canvas);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void edit(const std::function<void(Swing &)> &change);
    void refresh();

    Session &m_session;
    ModelView &m_canvas;
    QLabel *m_title;
    ChoiceBox *m_preset;
    ChoiceBox *m_root;
    ChoiceBox *m_direction;
    ChoiceBox *m_segments;
    std::vector<std::pair<float Swing::*, SliderRow *>> m_rows;
};

} // namespace furiko
