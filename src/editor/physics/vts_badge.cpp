#include "physics/vts_badge.h"

#include "furiko/document/vts.h"
#include "look/text.h"
#include "session/session.h"

namespace furiko {

VtsBadge::VtsBadge(Session &session)
    : m_session(session)
{
    connect(this, &Banner::closedByUser, this, [this] { m_dismissed = m_shown; });
    connect(&session, &Session::documentReplaced, this, [this] { m_dismissed.clear(); });
    connect(&session, &Session::historyChanged, this, &VtsBadge::refresh);
    connect(&session, &Session::refused, this, &VtsBadge::refresh);
}

void VtsBadge::refresh()
{
    const Document &document = m_session.committed();
    const VtsDifferences differences = vtsDifferencesOf(document);
    const bool hasFile = document.modelSource() && document.modelSource()->vts;
    const bool plays = playsAsVts(document);
    m_shown = differences.summary ? wording(*differences.summary)
              : hasFile && !plays ? tr("This model has settings for VTube Studio.")
                                  : QString();
    if (plays && differences.summary)
        m_shown = tr("%1 The preview is approximate.").arg(m_shown);
    if (m_shown.isEmpty() || m_shown == m_dismissed)
        return dismiss();

    QList<Offer> offers;
    Session *session = &m_session;
    if (!plays)
        offers.append({tr("Play It So"), [session] { session->run("check_target", {{"target", "vts"}}); }});
    if (const std::optional<float> fps = differences.retimeTo) {
        const Json rate{{"fps", toJson(*fps)}};
        offers.append({tr("Retime to %1").arg(*fps), [=] { session->run("physics_retime", rate); }});
        if (plays)
            offers.append({tr("Keep This Swing"), [=] { session->run("physics_config", rate); }});
    }
    if (differences.hasMultipliers && plays)
        offers.append({tr("Fold into Groups"), [session] { session->run("vts_fold"); }});
    tell(Severity::Notice, m_shown, offers);
}

} // namespace furiko
