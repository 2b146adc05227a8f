#include "furiko/tuning/feel.h"

#include "feel_gauge.h"
#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"
#include "furiko/tuning/evolution.h"
#include "furiko/tuning/reshape.h"

namespace furiko {
namespace {

bool isMeasurable(const GroupWithUpstream &chain, const FeelTest &test)
{
    return chain.canPlay() && leadOutputOf(chain.group(), test);
}

bool meetsAll(const Feel &reached, const Feel &wish, float tolerance)
{
    return std::ranges::all_of(measures, [&](Measure m) {
        return !wish[m] || (reached[m] && std::abs(*reached[m] - *wish[m]) <= tolerance * *wish[m]);
    });
}

/// Searches over length, damping and the square of the frequency, which each mostly move one measure.
class FeelSolver
{
public:
    FeelSolver(const GroupWithUpstream &chain, const FeelTest &test, const Feel &wish)
        : m_group(chain.group())
        , m_gauge(chain, test)
        , m_drive(chain.drive(m_gauge.script()))
        , m_wish(wish)
        , m_present(m_gauge.read(chain.swing(m_gauge.script()).bends()).feel)
    {
        // No further than the sliders go, unless the group is there already.
        const float length = std::max(segmentValue(m_group, {}, SegmentField::Length), 0.01f);
        m_search = {.lowest = {std::clamp(std::log(0.5f / length), -1.5f, 0.0f), -3, -4},
                    .highest = {std::clamp(std::log(60 / length), 0.0f, 1.5f), 3, 4},
                    .population = 128,
                    .generations = 36};
        for (const Segment &segment : m_group.segments)
            m_stiffest =
                std::min(m_stiffest, std::max(0.0f, std::log(3 / std::max(segment.delay, 0.01f)) / 0.4f));
    }

    Group solve() const
    {
        // If the scales alone will do, or nothing at all, the pendulum is left as it is.
        const Evolution::Point origin(3);
        const bool isThere = meetsAll(readingAt(origin).feel, m_wish, 0.005f);
        const Evolution::Point best =
            isThere ? origin : m_search.search([this](auto points, auto costs) { judge(points, costs); });

        std::vector<Segment> segments;
        append(best, segments);
        Group group = withSegments(m_group, std::move(segments));
        constexpr float unseenChange =
            0.002f; // Scales stay as they were typed, unless the change would show.
        if (const float scale = readingAt(best).scale; std::abs(scale - 1) > unseenChange) {
            for (Output &output : group.outputs)
                output.scale = withDigits(output.scale * scale, 4);
        }
        return group;
    }

private:
    Reshape reshapeAt(const Evolution::Point &point) const
    {
        return {point[0], point[1], std::min(point[2] + point[0], m_stiffest)};
    }

    void append(const Evolution::Point &point, std::vector<Segment> &segments) const
    {
        for (const Segment &segment : m_group.segments)
            segments.push_back(reshapeAt(point).of(segment));
    }

    void readAll(std::span<const Evolution::Point> points, const auto &use) const
    {
        std::vector<Segment> candidates;
        for (const Evolution::Point &point : points)
            append(point, candidates);
        swingBatch(m_drive, candidates, m_group.segmentCount(), Threads::All,
                   [&](int i, const Bends &bends) { use(i, m_gauge.read(bends, m_wish)); });
    }

    FeelGauge::Reading readingAt(const Evolution::Point &point) const
    {
        FeelGauge::Reading result;
        readAll({&point, 1}, [&](int, const FeelGauge::Reading &reading) { result = reading; });
        return result;
    }

    void judge(std::span<const Evolution::Point> points, std::span<float> costs) const
    {
        readAll(points, [&](int i, const FeelGauge::Reading &reading) {
            costs[i] = costOf(reshapeAt(points[i]), reading);
        });
    }

    /// Missing a wish outweighs all else. Among those that meet it, the least change wins: of the values, and
    /// of the measures that were not asked for, above all the period, which the eye is quickest to notice.
    float costOf(const Reshape &change, const FeelGauge::Reading &reading) const
    {
        const auto square = [](float value) { return value * value; };
        const auto gap = [](std::optional<float> a, std::optional<float> b) {
            return a && b ? std::abs(std::log((*a + 0.01f) / (*b + 0.01f))) : a || b ? 3.0f : 0.0f;
        };
        float cost =
            0.2f * square(change.length)
            + 0.05f * (square(change.damping) + square(change.stiffness) + square(std::log(reading.scale)));
        for (const Measure measure : measures) {
            if (m_wish[measure])
                cost += 30 * std::max(gap(reading.feel[measure], m_wish[measure]), 0.003f);
            else
                cost += (measure == Measure::Period ? 3 : 0.3f)
                        * square(std::min(gap(reading.feel[measure], m_present[measure]), 1.0f));
        }
        return cost;
    }

    const Group &m_group;
    FeelGauge m_gauge;
    Drive m_drive;
    Feel m_wish;
    Feel m_present;
    Evolution m_search;
    float m_stiffest = 6;
};

} // namespace

Feel measureFeel(const GroupWithUpstream &chain, const FeelTest &test)
{
    if (!isMeasurable(chain, test))
        return {};
    const FeelGauge gauge(chain, test);
    return gauge.read(chain.swing(gauge.script()).bends()).feel;
}

bool meets(std::optional<float> reached, float wished)
{
    return meetsAll({{reached}}, {{wished}}, 0.05f);
}

Tuning tuneFeel(const Document &document, GroupKey key, const Feel &wish, const FeelTest &test)
{
    const GroupWithUpstream chain(document, Status(document), key);
    Tuning tuning{document, wish};
    if (isMeasurable(chain, test))
        tuning.document = editGroup(document, key, [&](const Group &) {
                              return FeelSolver(chain, test, wish).solve();
                          }).value_or(document);
    tuning.reached = measureFeel(GroupWithUpstream(tuning.document, Status(tuning.document), key), test);
    tuning.isMet = std::ranges::all_of(
        measures, [&](Measure m) { return !wish[m] || meets(tuning.reached[m], *wish[m]); });
    return tuning;
}

Tuning tuneGroups(const Document &document, std::span<const GroupKey> keys, GroupKey shown, const Feel &wish,
                  const Feel &held, const FeelTest &test, Progress &progress)
{
    Feel combined = wish;
    for (const Measure measure : measures)
        combined[measure] = wish[measure] ? wish[measure] : held[measure];

    Tuning result{document};
    double done = 0;
    for (const Shared<GroupEntry> &entry : document.groups) {
        if (std::ranges::find(keys, entry->key) == keys.end())
            continue;
        progress.report(done++ / static_cast<double>(keys.size()));
        if (entry->key != shown) {
            result.document = tuneFeel(result.document, entry->key, wish, {test.motion}).document;
            continue;
        }
        Tuning tuning = tuneFeel(result.document, shown, combined, test);
        result = tuning.isMet || combined == wish ? std::move(tuning)
                                                  : tuneFeel(result.document, shown, wish, test);
    }
    return result;
}

} // namespace furiko
