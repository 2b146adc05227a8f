#include "take_simulation.h"

#include "furiko/core/random.h"
#include "furiko/document/vts.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/take_playing.h"
#include "furiko/tuning/fit.h"
#include "furiko/tuning/person_motion.h"
#include "furiko/tuning/test_takes.h"

namespace furiko {
namespace {

constexpr std::array displayRates{60.0, 30.0, 144.0, 0.0}; // The first is the reference; 0 is uneven.
constexpr int comparisonsPerSecond = 30;

struct WatchedOutput {
    const Output *output;
    const Parameter *parameter;
};

/// Plays one take at one display rate.
class DisplayRun
{
public:
    DisplayRun(const Scene &scene, const TakeReader &reader, double rate,
               std::span<const WatchedOutput> watched, std::span<OutputRecord> records)
        : m_reader(reader)
        , m_rate(rate)
        , m_watched(watched)
        , m_records(records)
        , m_engine(scene.groupPointers(), *scene.parameters, scene.fps)
        , m_defaults(scene.parameters->defaultPose())
        , m_pose(m_defaults)
        , m_states(watched.size())
    {
        reader.apply(0, m_pose);
        m_engine.stabilize(m_pose);
        observe(0);
        for (State &state : m_states)
            state.rest = state.earlier = state.share;
    }

    void playUpTo(double time)
    {
        while (m_time < time - 1e-6) {
            // The uneven rate imitates a busy machine, at 20 to 120 frames a second.
            m_lastSeconds = m_rate > 0
                                ? 1 / m_rate
                                : m_random.between(1.0f / 120, m_random.oneIn(8) ? 1.0f / 20 : 1.0f / 45);
            m_time += m_lastSeconds;
            m_pose = m_defaults;
            m_reader.apply(static_cast<float>(m_time), m_pose);
            m_engine.play(m_pose, static_cast<float>(m_lastSeconds));
            observe(static_cast<float>(m_lastSeconds));
        }
    }

    /// Returns how far an output is from its rest, at a time within the last frame.
    float swingAt(std::size_t own, double time) const
    {
        const State &state = m_states[own];
        return std::lerp(state.share, state.earlier, static_cast<float>((m_time - time) / m_lastSeconds))
               - state.rest;
    }

private:
    struct State {
        float rest = 0, earlier = 0, share = 0;
        float bend = 0;
        float pinned = 0;
        Reach::Extremes bends;
    };

    void observe(float seconds)
    {
        for (std::size_t i = 0; i < m_watched.size(); ++i) {
            const auto &[output, parameter] = m_watched[i];
            OutputRecord &record = m_records[i];
            State &state = m_states[i];
            const float bend = m_engine.bend(record.group, output->vertex);
            const float value = bend * output->gain();
            state.earlier = std::exchange(state.share, parameter->clamped(value) / parameter->halfRange());

            // An end at 0, as of a range from 0 to 1, is there to be rested on.
            const bool isPinned = (value > parameter->maximum && parameter->maximum > 0)
                                  || (value < parameter->minimum && parameter->minimum < 0);
            const bool isSwinging = std::abs(bend - state.bend) > 0.1f * seconds; // A held pose is no swing.
            state.pinned = !isPinned ? 0 : isSwinging ? state.pinned + seconds : state.pinned;
            state.bend = bend;
            record.pinnedSeconds.note(state.pinned, m_reader.take(), m_time);
            if (bend < state.bends.lowest || bend > state.bends.highest) {
                state.bends.include(bend);
                record.peakPercent.note(reachPercent(*output, *parameter, state.bends), m_reader.take(),
                                        m_time);
                record.bend.note(std::abs(bend), m_reader.take(), m_time);
            }
        }
    }

    const TakeReader &m_reader;
    double m_rate;
    std::span<const WatchedOutput> m_watched;
    std::span<OutputRecord> m_records;
    Engine m_engine;
    std::vector<float> m_defaults;
    std::vector<float> m_pose;
    std::vector<State> m_states;
    Random m_random{7};
    double m_time = 0;
    double m_lastSeconds = 1;
};

/// Plays the displays side by side, so that nothing is stored however long the take is.
void compareDisplays(std::vector<DisplayRun> &runs, const Shared<Take> &take, std::span<OutputRecord> records,
                     const auto &report)
{
    struct Tally {
        double moved = 0;
        std::array<double, displayRates.size()> missed{};
        float widestGap = 0;
        double widestAt = 0;
    };
    std::vector<Tally> tallies(records.size());
    const int count = static_cast<int>(std::ceil(take->duration * comparisonsPerSecond));
    for (int tick = 1; tick <= count; ++tick) {
        report(static_cast<double>(tick) / count);
        const double time = static_cast<double>(tick) / comparisonsPerSecond;
        for (DisplayRun &run : runs)
            run.playUpTo(time);
        for (std::size_t i = 0; i < records.size(); ++i) {
            Tally &tally = tallies[i];
            const float reference = runs.front().swingAt(i, time);
            tally.moved += reference * reference;
            records[i].travel = std::max(records[i].travel, std::abs(reference));
            for (std::size_t display = 1; display < runs.size(); ++display) {
                const float gap = std::abs(runs[display].swingAt(i, time) - reference);
                tally.missed[display] += gap * gap;
                if (gap > tally.widestGap)
                    std::tie(tally.widestGap, tally.widestAt) = std::pair(gap, time);
            }
        }
    }
    for (std::size_t i = 0; i < records.size(); ++i) {
        constexpr float visibleGap = 0.2f;
        if (const Tally &tally = tallies[i]; tally.widestGap > visibleGap && tally.moved > 0)
            records[i].rateError.note(
                static_cast<float>(std::sqrt(std::ranges::max(tally.missed) / tally.moved)), take,
                tally.widestAt);
    }
}

void watchLastingSwing(DisplayRun &run, const Shared<Take> &take, std::span<OutputRecord> records)
{
    constexpr int watchedTicks = 2 * comparisonsPerSecond;
    std::vector<Box> spans(records.size());
    for (int tick = 0; tick < watchedTicks; ++tick) {
        const double time = static_cast<double>(take->duration) + settlingSeconds
                            + static_cast<double>(tick) / comparisonsPerSecond;
        run.playUpTo(time);
        for (std::size_t i = 0; i < records.size(); ++i)
            spans[i].include(std::array{Vec2{run.swingAt(i, time), 0}});
    }
    for (std::size_t i = 0; i < records.size(); ++i)
        records[i].lastingSwing.note(spans[i].size().x, take, take->duration);
}

} // namespace

std::vector<Shared<Take>> takesToSimulate(const Document &document)
{
    std::vector<Shared<Take>> takes = document.takes;
    std::ranges::transform(personMotions, std::back_inserter(takes), personTake);
    for (Shared<Take> &take : takes)
        take = playedTake(document, take);
    for (const TestMotion motion : testMotions) {
        if (Take take = testTake(document, motion); !take.curves.empty())
            takes.emplace_back(std::move(take));
    }
    return takes;
}

std::vector<OutputRecord> simulateTakes(const Scene &scene, std::span<const Shared<Take>> takes,
                                        Progress &progress)
{
    std::vector<OutputRecord> records;
    std::vector<WatchedOutput> watched;
    for (int index = 0; index < std::ssize(scene.groups); ++index) {
        const Group &group = *scene.groups[index].group;
        for (int i = 0; i < std::ssize(group.outputs); ++i) {
            const Output &output = group.outputs[i];
            const Parameter *parameter = scene.parameters->find(output.parameter);
            if (group.hasSegment(output.vertex) && output.type == Channel::Angle && output.weight != 0
                && parameter->halfRange() > 0) {
                records.push_back({index, i});
                watched.push_back({&output, parameter});
            }
        }
    }

    for (std::size_t i = 0; i < takes.size(); ++i) {
        const TakeReader reader(takes[i], *scene.parameters);
        std::vector<DisplayRun> runs;
        runs.reserve(displayRates.size());
        for (const double rate : displayRates)
            runs.emplace_back(scene, reader, rate, watched, records);
        compareDisplays(runs, takes[i], records, [&](double share) {
            progress.report((static_cast<double>(i) + share) / static_cast<double>(takes.size()));
        });
        watchLastingSwing(runs.front(), takes[i], records);
    }
    return records;
}

} // namespace furiko
