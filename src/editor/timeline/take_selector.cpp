#include "timeline/take_selector.h"

#include "furiko/document/vts.h"
#include "furiko/model/face_take.h"
#include "furiko/playback/document_scene.h"
#include "furiko/tuning/test_takes.h"
#include "look/text.h"
#include "playback/playback.h"
#include "session/session.h"

namespace furiko {

QString TakeSelector::Entry::label() const
{
    return source == Source::TestMotion ? translated(name.c_str()) : toQString(name);
}

Json TakeSelector::Entry::arguments() const
{
    return {{"source", takeSourceNames[static_cast<int>(source)]}, {"number", index + 1}};
}

TakeSelector::TakeSelector(Session &session, Playback &playback)
    : m_session(session)
    , m_playback(playback)
{
    connect(&session, &Session::documentReplaced, this, [this] {
        m_current.reset();
        m_take.reset();
        m_measured.reset();
        m_face.reset();
        emit changed();
    });
    connect(&session, &Session::historyChanged, this, &TakeSelector::follow);
    connect(&playback, &Playback::framePlayed, this, [this] {
        if (m_current && !m_playback.player().take()) // A motion or a recording has taken over.
            play({});
    });
    follow();
}

Shared<Take> TakeSelector::takeOf(const Entry &entry) const
{
    return playedTake(m_session.committed(), takeAt(m_session.committed(), entry.source, entry.index));
}

bool TakeSelector::isOfFace() const
{
    return m_face.has_value();
}

void TakeSelector::noteFace()
{
    m_face = m_current ? std::optional(takeAt(m_session.committed(), m_current->source, m_current->index))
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
    return m_measured && m_current && m_measured->take->name == m_current->name ? &*m_measured : nullptr;
}

void TakeSelector::playTest(std::string_view name)
{
    play(*std::ranges::find_if(m_entries, [&](const Entry &entry) {
        return entry.source == Source::TestMotion && entry.name == name;
    }));
}

void TakeSelector::play(std::optional<Entry> entry)
{
    m_current = std::move(entry);
    noteFace();
    m_take = m_current ? std::optional(takeOf(*m_current)) : std::nullopt;
    m_playback.control()->setTake(m_take);
    m_playback.control()->setPaused(false);
    emit changed();
}

void TakeSelector::keepMoving(bool moves)
{
    if (std::exchange(m_keepsMoving, moves && !m_current))
        play({});
    else if (m_keepsMoving)
        playTest(testMotionName(TestMotion::Pull));
}

void TakeSelector::playLatest()
{
    play(m_entries[m_session.committed().takes.size() - 1]);
}

void TakeSelector::show(const Moment &moment)
{
    const auto entry = std::ranges::find_if(m_entries, [&](const Entry &e) {
        return e.source != Source::Model && e.name == moment.take->name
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
    std::vector<Entry> entries;
    for (const Source source : {Source::Project, Source::TestMotion, Source::Model}) {
        for (int index = 0; std::string & name : takeNamesOf(document, source))
            entries.push_back({source, index++, std::move(name)});
    }
    const std::vector<Entry> earlier = std::exchange(m_entries, std::move(entries));

    if (m_current && m_current->source == Source::Project) {
        // It is found by name, or else it was renamed in its place, or else it is gone.
        const auto own = std::span(m_entries).first(document.takes.size());
        if (const auto same = std::ranges::find(own, m_current->name, &Entry::name); same != own.end())
            m_current = *same;
        else if (earlier.size() == m_entries.size())
            m_current = own[m_current->index];
        else
            play({});
    }
    noteFace();

    // A test motion follows the wiring.
    if (const auto fresh = m_current ? std::optional(takeOf(*m_current)) : std::nullopt; fresh != m_take) {
        const float time = m_playback.player().takeTime();
        m_playback.control()->setTake(m_take = fresh);
        m_playback.control()->seek(time);
        emit changed();
    } else if (earlier != m_entries) {
        emit changed();
    }
}

} // namespace furiko
