#include "physics/response/response_section.h"

#include "physics/response/feel_bar.h"
#include "physics/response/response_plot.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/terms.h"

#include "look/text.h"
#include "session/take_selector.h"
#include <QBoxLayout>

namespace furiko {

namespace {

bool haveSameCurves(const Response &a, const Response &b)
{
    return std::ranges::equal(a.outputs, b.outputs, {}, &OutputResponse::values, &OutputResponse::values);
}

/// The curve runs on until the group has settled, in steps that keep it from changing its length at every
/// edit.
int framesToShow(const Feel &feel)
{
    const float settle = feel == Feel() ? 0 : feel[Measure::Settle].value_or(6);
    return settle < 2.3f ? Response::frameCount : (settle < 4 ? 5 : 7) * Response::framesPerSecond + 21;
}

} // namespace

ResponseSection::ResponseSection(Session &session, const TakeSelector &takes)
    : m_session(session)
    , m_plot(new ResponsePlot)
    , m_feel(new FeelBar(session))
{
    setObjectName("response");
    m_plot->setLayout(columnOf({nullptr, rowOf({nullptr, m_feel->outcomeLabel()})}));
    m_plot->layout()->setContentsMargins(10, 4, 10, controlHeight());
    setLayout(columnOf({m_plot, m_feel}, 2));
    connect(m_plot, &ResponsePlot::peakMoved, m_feel, &FeelBar::preview);
    connect(m_plot, &ResponsePlot::peakDropped, m_feel, &FeelBar::finish);
    connect(m_plot, &ResponsePlot::peakCancelled, m_feel, &FeelBar::cancel);

    connect(&takes, &TakeSelector::changed, this, [this, shown = session.testMotion()]() mutable {
        if (std::exchange(shown, m_session.testMotion()) == m_session.testMotion())
            return;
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

int ResponseSection::controlsHeight() const
{
    return m_feel->sizeHint().height() + layout()->spacing();
}

/// Forgets the curves so far, as the next cannot be compared with them.
void ResponseSection::restart()
{
    m_key.reset();
    m_settled.reset();
}

void ResponseSection::showEvent(QShowEvent *)
{
    refresh();
}

void ResponseSection::refresh()
{
    const GroupSelection &selection = m_session.selection();
    if (!selection.current || !isVisible())
        return;
    if (selection.current != m_key)
        restart();
    // A gesture keeps to the motion and the length of the curve that it began with.
    const bool continues = m_key && m_session.isPreviewing();
    const FeelTest test{continues ? m_response->motion
                        : m_session.testMotion()
                            ? *m_session.testMotion()
                            : GroupWithUpstream(m_session.document(), m_session.status(), *selection.current)
                                  .strongestMotion(),
                        selection.output};
    m_feel->refresh(test);
    if (!m_key || m_session.document() != m_document || m_session.isPreviewing() != m_wasPreview)
        measure(*test.motion,
                continues ? static_cast<int>(m_response->strength.size()) : framesToShow(m_feel->feel()));
    const QString motion = tr("Response to %1").arg(Terms::nameOf(m_response->motion));
    const QString ghost = wording((m_session.showsA() ? ComparedSide() : m_session.compared()).name());
    m_plot->setCaption(m_session.hasSideA() ? tr("%1 · thin line: %2").arg(motion, ghost) : motion);
    if (const Document *other = m_session.otherSide())
        m_plot->showResponse(m_response,
                             measureResponse(*other, Status(*other), *selection.current, m_response->motion,
                                             static_cast<int>(m_response->strength.size())),
                             selection.output, m_wasPreview);
    else
        m_plot->showResponse(m_response, m_ghost, selection.output, m_wasPreview);

    m_plot->showAftermath(m_feel->aftermath());
    m_plot->showPeak(leadOutputOf(*m_session.currentGroup(), test), m_feel->feel());
}

/// The ghost is the curve from before the change. It stays until the next one, so that a typed value has one
/// too. While side A is pinned, the other side takes its place.
void ResponseSection::measure(TestMotion motion, int frameCount)
{
    m_key = m_session.selection().current;
    m_document = m_session.document();
    m_wasPreview = m_session.isPreviewing();
    m_response = measureResponse(m_document, m_session.status(), *m_key, motion, frameCount);

    const bool comparable = m_settled && (*m_settled)->motion == motion
                            && (*m_settled)->outputs.size() == m_response->outputs.size();
    m_ghost = comparable && !haveSameCurves(**m_settled, *m_response) ? m_settled : std::nullopt;
    if (!m_wasPreview)
        m_settled = m_response;
}

} // namespace furiko
