#pragma once

#include "widgets/terms.h"
#include <QWidget>

class QGridLayout;

namespace furiko {

class ChoiceBox;
class Playback;
class PendulumCanvas;
class Session;
class ValueSlider;

/// Shows the pendulum canvas, and under it the four values of one segment or of all segments.
class PendulumSection : public QWidget
{
    Q_OBJECT

public:
    PendulumSection(Session &session, Playback &playback, QAction *still);

    void setCanvasHeight(int height);
    /// Returns the height of all but the canvas.
    int controlsHeight() const;

private:
    struct Control {
        ValueSlider *slider;
        NumberField *field;
    };

    QLayout *makeSegmentBar();
    void addControl(QGridLayout *grid, SegmentField field);
    void addSegment();
    void removeSegment();
    void moveSegment(int direction);
    void refresh();

    Session &m_session;
    PendulumCanvas *m_canvas;
    ChoiceBox *m_segments;
    QToolButton *m_up;
    QToolButton *m_down;
    QToolButton *m_add;
    QToolButton *m_remove;
    std::array<Control, segmentFields.size()> m_controls{};
};

} // namespace furiko
