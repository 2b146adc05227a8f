#include "physics/playback_banner.h"

#include "furiko/commands/check_commands.h"
#include "furiko/commands/group_commands.h"
#include "furiko/commands/tuning_commands.h"
#include "furiko/commands/vts_commands.h"
#include "furiko/document/vts.h"
#include "look/text.h"
#include "session/session.h"

namespace furiko {

PlaybackBanner::PlaybackBanner(Session &session)
    : m_session(session)
{
    connect(this, &Banner::closedByUser, this, [this] { m_dismissed = m_shown; });
    connect(&session, &Session::documentReplaced, this, [this] { m_dismissed.clear(); });
    connect(&session, &Session::historyChanged, this, &PlaybackBanner::refresh);
    connect(&session, &Session::refused, this, &PlaybackBanner::refresh);
}

void PlaybackBanner::refresh()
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
    const bool lacksRate =
        m_shown.isEmpty() && document.fps == unlimitedFps && !plays && !document.groups.empty();
    if (lacksRate)
        m_shown = tr("No frame rate: the swing varies with the display.");
    if (m_shown.isEmpty() || m_shown == m_dismissed)
        return dismiss();

    QList<Offer> offers;
    Session *session = &m_session;
    if (lacksRate)
        return tell(Severity::Warning, m_shown,
                    {{tr("Set 60"), [session] { session->run(ConfigurePhysics{.fps = Document().fps}); }}});
    if (!plays)
        offers.append({tr("Play It So"), [session] { session->run(SetTarget{DeliveryTarget::Vts}); }});
    if (const std::optional<float> fps = differences.retimeTo) {
        offers.append({tr("Retime to %1").arg(*fps), [=] { session->run(Retime{*fps}); }});
        if (plays)
            offers.append({tr("Keep This Swing"), [=] { session->run(ConfigurePhysics{.fps = fps}); }});
    }
    if (differences.hasMultipliers && plays)
        offers.append({tr("Fold into Groups"), [session] { session->run(FoldMultipliers()); }});
    tell(Severity::Notice, m_shown, offers);
}

} // namespace furiko
