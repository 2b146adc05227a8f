#include "physics/response/response_section.h"

#include "physics/response/feel_bar.h"
#include "physics/response/response_legend.h"
#include "physics/response/response_plot.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/terms.h"

#include <QBoxLayout>

namespace furiko {

namespace {

bool haveSameCurves(const Response &a, const Response &b)
{
    return std::ranges::equal(a.outputs, b.outputs, {}, &OutputResponse::values, &OutputResponse::values);
}

} // namespace

ResponseSection::ResponseSection(Session &session)
    : Section(tr("Response"), QStringLiteral("response"))
    , m_session(session)
    , m_motions(new ChoiceBox(tr("Test motion")))
    , m_plot(new ResponsePlot)
    , m_feel(new FeelBar(session))
    , m_legend(new ResponseLegend(session))
{
    m_motions->setToolTip(tr("The test motion. Auto takes the first that moves the group's inputs."));
    m_motions->addItem(tr("Auto: %1").arg(Terms::nameOf(TestMotion::Blink)));
    for (const TestMotion motion : testMotions)
        m_motions->addItem(Terms::nameOf(motion));
    m_motions->setFixedWidth(m_motions->sizeHint().width() + 4);
    addTool(m_motions);
    setBody(columnOf({m_plot, m_feel, m_legend}, 3));

    connect(m_plot, &ResponsePlot::peakMoved, m_feel, &FeelBar::preview);
    connect(m_plot, &ResponsePlot::peakDropped, m_feel, &FeelBar::finish);
    connect(m_plot, &ResponsePlot::peakCancelled, m_feel, &FeelBar::cancel);

    connect(m_motions, &QComboBox::activated, this, [this] {
        restart();
        refresh();
    });
    connect(&session, &Session::documentReplaced, this, &ResponseSection::restart);
    connect(&session, &Session::changed, this, &ResponseSection::refresh);
    refresh();
}

void ResponseSection::setPlotHeight(int height)
{
    m_plot->setFixedHeight(height);
}

std::optional<TestMotion> ResponseSection::motion() const
{
    const int index = m_motions->currentIndex();
    return index > 0 ? std::optional(testMotions[index - 1]) : std::nullopt;
}

/// Forgets the curves so far, as the next cannot be compared with them.
void ResponseSection::restart()
{
    m_key.reset();
    m_settled.reset();
}

void ResponseSection::refresh()
{
    const GroupSelection &selection = m_session.selection();
    if (!selection.current)
        return;
    if (selection.current != m_key)
        restart();
    if (!m_key || m_session.document() != m_document || m_session.isPreviewing() != m_wasPreview)
        measure();
    m_motions->setItemText(0, motion() ? tr("Auto") : tr("Auto: %1").arg(Terms::nameOf(m_response->motion)));
    if (const Document *other = m_session.otherSide())
        m_plot->showResponse(m_response,
                             measureResponse(*other, Status(*other), *selection.current, m_response->motion),
                             selection.output, m_wasPreview);
    else
        m_plot->showResponse(m_response, m_ghost, selection.output, m_wasPreview);

    const FeelTest test{m_response->motion, selection.output};
    m_feel->refresh(test);
    m_plot->showPeak(leadOutputOf(*m_session.currentGroup(), test), m_feel->feel());
    m_legend->showResponse(m_response);
}

/// The ghost is the curve from before the change. It stays until the next one, so that a typed value has one
/// too. While side A is pinned, the other side takes its place.
void ResponseSection::measure()
{
    m_key = m_session.selection().current;
    m_document = m_session.document();
    m_wasPreview = m_session.isPreviewing();
    m_response = measureResponse(m_document, m_session.status(), *m_key, motion());

    const bool comparable = m_settled && (*m_settled)->outputs.size() == m_response->outputs.size();
    m_ghost = comparable && !haveSameCurves(**m_settled, *m_response) ? m_settled : std::nullopt;
    if (!m_wasPreview)
        m_settled = m_response;
}

} // namespace furiko
