#pragma once

#include "furiko/model/take.h"

#include <QPixmap>
#include <QWidget>

namespace furiko {

class Playback;
class Session;
class TakeSelector;

/// Plots the selected group's inputs and outputs over the playing take. A drag or the arrow keys scrub it.
class TimelinePlot : public QWidget
{
    Q_OBJECT

public:
    struct Track {
        Parameter parameter;
        std::vector<float> values; ///< Holds one value for each frame, from the take's start to its end.
    };

    explicit TimelinePlot(Session &session, Playback &playback, TakeSelector &takes);

    const std::vector<Track> &outputs() const { return m_outputs; }
    /// Returns the outputs of the side, A or B, that is not being shown.
    const std::vector<Track> &ghosts() const { return m_ghosts; }
    /// Returns the outputs as VTube Studio played them.
    const std::vector<Track> &measured() const { return m_measured; }
    qreal xOf(float time) const;

protected:
    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void simulate();
    void followFrame();
    void scrubTo(float time);
    float duration() const;
    QRectF plotRect() const;
    QPolygonF curveOf(const Track &track) const;
    void paintAxes(QPainter &painter) const;
    void paintCurves(QPainter &painter) const;
    void paintPlayhead(QPainter &painter) const;

    Session &m_session;
    Playback &m_playback;
    TakeSelector &m_takes;
    std::vector<float> m_pose; ///< The tracks were simulated from this edited pose.
    std::vector<Track> m_inputs;
    std::vector<Track> m_outputs;
    std::vector<Track> m_ghosts;
    std::vector<Track> m_measured;
    QPixmap m_curves; ///< Caches everything except the playhead, which moves on every frame.
};

} // namespace furiko
