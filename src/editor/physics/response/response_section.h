#pragma once

#include "furiko/tuning/response.h"
#include "widgets/section.h"

namespace furiko {

class ChoiceBox;
class FeelBar;
class ResponseLegend;
class ResponsePlot;
class Session;

/// Shows the response plot, the choice of test motion, the feel, and each output's peak and settle time.
class ResponseSection : public Section
{
    Q_OBJECT

public:
    explicit ResponseSection(Session &session);

    void setPlotHeight(int height);

    /// Returns the chosen test motion, or nothing if the motion is picked to suit the group.
    std::optional<TestMotion> motion() const;

private:
    void refresh();
    void restart();
    void measure();

    Session &m_session;
    ChoiceBox *m_motions;
    ResponsePlot *m_plot;
    FeelBar *m_feel;
    ResponseLegend *m_legend;

    // These hold the group and the document that were last measured, and the results.
    std::optional<GroupKey> m_key;
    Document m_document;
    Shared<Response> m_response;
    std::optional<Shared<Response>> m_settled; ///< This was measured on the last non-preview document.
    std::optional<Shared<Response>> m_ghost;
    bool m_wasPreview = false;
};

} // namespace furiko
