#pragma once

#include "furiko/tuning/response.h"
#include "widgets/section.h"

namespace furiko {

class ChoiceBox;
class FeelBar;
class ResponseLegend;
class ResponsePlot;
class Session;

/// The response curve, its choice of test motion, the group's feel, and each output's peak and settle time.
class ResponseSection : public Section
{
    Q_OBJECT

public:
    explicit ResponseSection(Session &session);

    void setPlotHeight(int height);

    /// Nothing while it is left to the group.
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

    // What was last measured, and what came of it.
    std::optional<GroupKey> m_key;
    Document m_document;
    Shared<Response> m_response;
    std::optional<Shared<Response>> m_settled; ///< For the last document that was not a preview.
    std::optional<Shared<Response>> m_ghost;
    bool m_wasPreview = false;
};

} // namespace furiko
