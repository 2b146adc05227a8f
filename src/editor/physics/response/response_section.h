#pragma once

#include "furiko/tuning/response.h"
#include <QWidget>

namespace furiko {

class FeelBar;
class ResponsePlot;
class Session;
class TakeSelector;

/// Shows the response plot and the feel, for the test motion that is playing or else the one that suits the
/// group.
class ResponseSection : public QWidget
{
    Q_OBJECT

public:
    ResponseSection(Session &session, const TakeSelector &takes);

    void setPlotHeight(int height);

    /// Returns the height of all but the plot.
    int controlsHeight() const;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void restart();
    void measure(TestMotion motion, int frameCount);

    Session &m_session;
    ResponsePlot *m_plot;
    FeelBar *m_feel;

    // These hold the group and the document that were last measured, and the results.
    std::optional<GroupKey> m_key;
    Document m_document;
    Shared<Response> m_response;
    std::optional<Shared<Response>> m_settled; ///< This was measured on the last non-preview document.
    std::optional<Shared<Response>> m_ghost;
    bool m_wasPreview = false;
};

} // namespace furiko
