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
        m_baked.reset();
        m_measured.reset();
        m_face.reset();
        emit changed();
    });
    connect(&session, &Session::historyChanged, this, &TakeSelector::follow);
    connect(&session, &Session::changed, this, [this] {
        if (m_session.mode() == Mode::Animate) // The motion follows each step of a drag.
            follow();
    });
    connect(&session, &Session::keySelectionChanged, this, [this] {
        if (m_baked)
            handOver();
    });
    connect(&session, &Session::stageChanged, this, [this] {
        if (m_take && m_baked.has_value() != (m_session.mode() == Mode::Animate)) {
            handOver();
            emit changed();
        }
        if (current() && m_playback.player().isPosing()) // The sliders must show the pose that is edited.
            play({});
    });
    connect(&playback, &Playback::framePlayed, this, [this] {
        if (current() && !m_playback.player().take()) // A motion or a recording has taken over.
            play({});
        if (m_baked && !std::ranges::equal(m_baked->pose, m_playback.player().pose())) {
            handOver();
            emit changed();
        }
    });
    follow();
}

const Document &TakeSelector::document() const
{
    return m_session.mode() == Mode::Animate ? m_session.document() : m_session.committed();
}

Shared<Take> TakeSelector::takeOf(const TakeEntry &entry) const
{
    return playedTake(document(), takeAt(document(), entry.source, entry.index));
}

bool TakeSelector::isOfFace() const
{
    return m_face.has_value();
}

void TakeSelector::noteFace()
{
    m_face =
        current() ? std::optional(takeAt(document(), current()->source, current()->index)) : std::nullopt;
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
    if (m_baked)
        m_session.cancelPreview();
    m_baked.reset();
    if (entry != current()) {
        m_session.selectKeys({});
        m_session.setWorkArea({});
    }
    m_session.selectTake(std::move(entry));
    noteFace();
    m_take = current() ? std::optional(takeOf(*current())) : std::nullopt;
    m_playback.control()->setTake(m_take);
    if (m_take && m_session.mode() == Mode::Animate)
        handOver();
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

void TakeSelector::playNamed(const std::string &name, TakeSource source)
{
    const auto found = std::find_if(m_entries.rbegin(), m_entries.rend(), [&](const TakeEntry &entry) {
        return entry.source == source && entry.name == name;
    });
    if (found != m_entries.rend() && !m_playback.player().isPosing())
        play(*found);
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

void TakeSelector::bake()
{
    constexpr float longestExactLoop = 60; // Seconds. More laps of a longer one would hold the window up.
    const Player &player = m_playback.player();
    const Scene &scene = player.scene();
    const bool isRough = m_session.isPreviewing() || (*m_take)->duration > longestExactLoop;
    if (m_baked && (isRough || !m_baked->isRough) && std::ranges::equal(m_baked->pose, player.pose())
        && std::tie(scene.groups, scene.fps, scene.parameters)
               == std::tie(m_baked->scene.groups, m_baked->scene.fps, m_baked->scene.parameters)
        && swingAlike(scene, *m_baked->take, **m_take))
        return;
    using enum BakedSwing::Start;
    const BakedSwing::Start start = !(*m_take)->loops || !closesLoop(scene, **m_take) ? AtRest
                                    : isRough                                         ? Roughly
                                                                                      : Repeating;
    m_baked = Baked{scene,
                    *m_take,
                    {player.pose().begin(), player.pose().end()},
                    start == Roughly,
                    BakedSwing(scene, **m_take, player.pose(), start)};
}

void TakeSelector::handOver()
{
    if (m_take && m_session.mode() == Mode::Animate) {
        bake();
        m_playback.control()->setBakedTake(*m_take, m_baked->swing, m_session.keySelection().workArea);
        return;
    }
    m_baked.reset();
    const float time = m_playback.player().takeTime();
    m_playback.control()->setTake(m_take);
    m_playback.control()->seek(time);
}

/// The current take is found by its name, or else it was renamed in its place, or else it is gone.
void TakeSelector::followEntry(const std::vector<TakeEntry> &earlier)
{
    if (!current() || findIn(m_entries, *current()))
        return;
    const TakeEntry old = *current();
    const auto findEntry = [&](const auto &isIt) {
        const auto found = std::ranges::find_if(m_entries, isIt);
        return found == m_entries.end() ? std::nullopt : std::optional(*found);
    };
    const auto isNew = [&](const TakeEntry &entry) { return !findIn(earlier, entry); };
    std::optional<TakeEntry> next = findEntry([&](const TakeEntry &entry) {
        return entry.source == old.source && entry.name == old.name && isNew(entry);
    });
    if (!next && earlier.size() == m_entries.size())
        next = findEntry([&](const TakeEntry &entry) {
            return isNew(entry)
                   && (entry.name == old.name || (entry.source == old.source && entry.index == old.index));
        });
    m_session.selectTake(next);
}

void TakeSelector::follow()
{
    std::vector<TakeEntry> entries;
    for (const TakeSource source : {TakeSource::Project, TakeSource::TestMotion, TakeSource::Model}) {
        for (int index = 0; std::string & name : takeNamesOf(document(), source))
            entries.push_back({source, index++, std::move(name)});
    }
    const std::vector<TakeEntry> earlier = std::exchange(m_entries, std::move(entries));
    followEntry(earlier);
    noteFace();

    // A test motion follows the wiring, and a baked swing the physics.
    if (const auto fresh = current() ? std::optional(takeOf(*current())) : std::nullopt;
        fresh != m_take || m_baked) {
        m_take = fresh;
        handOver();
        emit changed();
    } else if (earlier != m_entries) {
        emit changed();
    }
}

} // namespace furiko
