#pragma once

#include "furiko/tuning/feel.h"
#include "furiko/tuning/response.h"

#include <QWidget>

namespace furiko {

/// Plots a group's outputs over time under a test motion, each scaled to its parameter's range. A small swing
/// is magnified.
class ResponsePlot : public QWidget
{
    Q_OBJECT

public:
    ResponsePlot();

    /// `ghost` is the response before the latest change. The other curves fade behind an `emphasized` output.
    void showResponse(Shared<Response> response, std::optional<Shared<Response>> ghost,
                      std::optional<int> emphasized, bool isPreview);
    void setCaption(const QString &caption) { m_caption = caption; }
    float zoom() const { return m_zoom; }

    /// Shows a draggable handle on an output's first peak, if `feel` gives the peak's lag.
    void showPeak(std::optional<int> output, const Feel &feel);
    std::optional<QPointF> peakHandle() const;

    /// Shades how far each output still swings after the motion that the settle time is from.
    void showAftermath(std::vector<std::vector<float>> values) { m_aftermath = std::move(values); }

    const Response &response() const { return *m_response; }
    bool hasGhost() const { return m_ghost.has_value(); }

    /// Returns the time under the pointer, and the value there of the emphasized or else the nearest curve.
    QString readOut() const;

signals:
    void peakMoved(const furiko::Feel &wish);
    void peakDropped();
    void peakCancelled();

protected:
    bool event(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    struct PeakDrag {
        QPointF start;
        Feel feel;
        qreal outward; ///< This is the direction on screen that makes the peak larger.
        bool hasMoved = false;
    };

    void fitZoom(float most);
    float shareOf(float value, const Parameter &parameter) const;
    bool isOnPeak(const QPointF &point) const;
    void paintPeak(QPainter &painter) const;
    QRectF plotRect() const;
    QPointF pointOf(int frame, float share) const;
    QPolygonF curveOf(const std::vector<float> &values, const Parameter &parameter) const;
    int hoveredFrame() const;
    std::optional<int> hoveredOutput() const;
    void paintAxes(QPainter &painter) const;
    void paintSettling(QPainter &painter) const;
    int frameCount() const { return std::max(static_cast<int>(m_response->strength.size()), 2); }
    void paintCurves(QPainter &painter) const;
    void paintHover(QPainter &painter) const;

    QString m_caption;
    Shared<Response> m_response;
    std::optional<Shared<Response>> m_ghost;
    std::optional<int> m_emphasized;
    float m_zoom = 1;
    float m_centre = 0;
    std::optional<QPointF> m_pointer;
    std::optional<int> m_peakOutput;
    Feel m_feel;
    std::vector<std::vector<float>> m_aftermath;
    std::optional<PeakDrag> m_drag;
};

} // namespace furiko
