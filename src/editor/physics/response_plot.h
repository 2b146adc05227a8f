#pragma once

#include "furiko/tuning/response.h"

#include <QWidget>

namespace furiko {

/// A group's outputs over time under a test motion, each scaled to its parameter's range.
class ResponsePlot : public QWidget
{
    Q_OBJECT

public:
    ResponsePlot();

    /// `ghost` is the response before the latest change. The other curves fade behind an `emphasized` output.
    void showResponse(Shared<Response> response, std::optional<Shared<Response>> ghost,
                      std::optional<int> emphasized);

    const Response &response() const { return *m_response; }
    bool hasGhost() const { return m_ghost.has_value(); }

    /// The time under the pointer, and the value there of the emphasized or else the nearest curve.
    QString readOut() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    QRectF plotRect() const;
    QPointF pointOf(int frame, float share) const;
    QPolygonF curveOf(const std::vector<float> &values, const Parameter &parameter) const;
    int hoveredFrame() const;
    std::optional<int> hoveredOutput() const;
    void paintAxes(QPainter &painter) const;
    void paintCurves(QPainter &painter) const;
    void paintHover(QPainter &painter) const;

    Shared<Response> m_response;
    std::optional<Shared<Response>> m_ghost;
    std::optional<int> m_emphasized;
    std::optional<QPointF> m_pointer;
};

} // namespace furiko
