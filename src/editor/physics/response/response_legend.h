#pragma once

#include "furiko/tuning/response.h"

#include <QWidget>

namespace furiko {

class Session;

/// Shows a line for each output of a response. It paints them without widgets, as they change on every move.
class ResponseLegend : public QWidget
{
    Q_OBJECT

public:
    explicit ResponseLegend(Session &session);

    void showResponse(Shared<Response> response);

    static QString peakText(const OutputResponse &output);
    static QString settleText(const OutputResponse &output);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    int lineHeight() const { return fontMetrics().height() + 1; }

    Session &m_session;
    Shared<Response> m_response;
};

} // namespace furiko
