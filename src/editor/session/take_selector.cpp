#include "session/take_selector.h"

#include "furiko/document/vts.h"
#include "furiko/model/face_take.h"
#include "furiko/playback/document_scene.h"
#include "furiko/tuning/test_takes.h"
#include "look/text.h"
#include "session/playback.h"

namespace furiko {

QString labelOf(const TakeEntry &entry)
{
    return entry.source == TakeSource::TestMotion ? translated(entry.name.c_str()) : toQString(entry.name);
}

TakeSelector::TakeSelector(Session &session, Playback &playback)
    : m_session(session)
    , m_playback(playback)
{
    connect(&session, &Session::documentReplaced, this, [this] {
        m_take.reset();
        m_measured.reset();
        m_face.reset();
        emit changed();
    });
    connect(&session, &Session::historyChanged, this, &TakeSelector::follow);
    connect(&session, &Session::stageChanged, this, [this] {
        if (current() && m_playback.player().isPosing()) // The sliders must show the pose that is edited.
            play({});
    });
    connect(&playback, &Playback::framePlayed, this, [this] {
        if (current() && !m_playback.player().take()) // A motion or a recording has taken over.
            play({});
    });
    follow();
}

Shared<Take> TakeSelector::takeOf(const TakeEntry &entry) const
{
    return playedTake(m_session.committed(), takeAt(m_session.committed(), entry.source, entry.index));
}

bool TakeSelector::isOfFace() const
{
    return m_face.has_value();
}

void TakeSelector::noteFace()
{
    m_face = current() ? std::optional(takeAt(m_session.committed(), current()->source, current()->index))
                       : std::nullopt;
    if (m_face && !furiko::isOfFace(**m_face))
        m_face.reset();
}

Face TakeSelector::shownFace() const
{
    const Player &player = m_playback.player();
    return m_face && player.take() ? FaceReader(**m_face).at(player.takeTime()) : player.face();
}

void TakeSelector::setMeasured(Measured measured)
{
    m_measured = std::move(measured);
    emit changed();
}

const TakeSelector::Measured *TakeSelector::measured() const
{
    return m_measured && current() && m_measured->take->name == current()->name ? &*m_measured : nullptr;
}

void TakeSelector::playTest(std::string_view name)
{
    play(*std::ranges::find_if(m_entries, [&](const TakeEntry &entry) {
        return entry.source == TakeSource::TestMotion && entry.name == name;
    }));
}

void TakeSelector::play(std::optional<TakeEntry> entry)
{
    m_keepsMoving = false;
    m_session.selectTake(std::move(entry));
    noteFace();
    m_take = current() ? std::optional(takeOf(*current())) : std::nullopt;
    m_playback.control()->setTake(m_take);
    m_playback.control()->setPaused(false);
    emit changed();
}

void TakeSelector::keepMoving(std::optional<TestMotion> motion)
{
    if ((current() && !m_keepsMoving) || m_playback.player().recorder() || (!motion && !m_keepsMoving))
        return;
    motion ? playTest(testMotionName(*motion)) : play({});
    m_keepsMoving = motion.has_value();
}

void TakeSelector::playLatest()
{
    if (!m_playback.player().isPosing())
        play(m_entries[m_session.committed().takes.size() - 1]);
}

void TakeSelector::show(const Moment &moment)
{
    const auto entry = std::ranges::find_if(m_entries, [&](const TakeEntry &e) {
        return e.source != TakeSource::Model && e.name == moment.take->name
               && takeOf(e)->duration == moment.take->duration;
    });
    if (entry == m_entries.end())
        return;
    play(*entry);
    m_playback.control()->seek(moment.time);
    m_playback.control()->setPaused(true);
}

void TakeSelector::follow()
{
    const Document &document = m_session.committed();
    std::vector<TakeEntry> entries;
    for (const TakeSource source : {TakeSource::Project, TakeSource::TestMotion, TakeSource::Model}) {
        for (int index = 0; std::string & name : takeNamesOf(document, source))
            entries.push_back({source, index++, std::move(name)});
    }
    const std::vector<TakeEntry> earlier = std::exchange(m_entries, std::move(entries));

    if (current() && current()->source == TakeSource::Project) {
        // It is found by name, or else it was renamed in its place, or else it is gone.
        const auto own = std::span(m_entries).first(document.takes.size());
        if (const auto same = std::ranges::find(own, current()->name, &TakeEntry::name); same != own.end())
            m_session.selectTake(*same);
        else if (earlier.size() == m_entries.size())
            m_session.selectTake(own[current()->index]);
        else
            play({});
    }
    noteFace();

    // A test motion follows the wiring.
    if (const auto fresh = current() ? std::optional(takeOf(*current())) : std::nullopt; fresh != m_take) {
        const float time = m_playback.player().takeTime();
        m_playback.control()->setTake(m_take = fresh);
        m_playback.control()->seek(time);
        emit changed();
    } else if (earlier != m_entries) {
        emit changed();
    }
}

} // namespace furiko
