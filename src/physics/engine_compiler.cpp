#include "furiko/physics/engine.h"
#include "swing_lanes.h"

#include <algorithm>

namespace furiko {

/// Turns editable groups into the engine's flat arrays.
class Engine::Compiler
{
public:
    Compiler(Engine &engine, const ParameterTable &parameters)
        : m_engine(engine)
        , m_parameters(parameters)
        , m_lastReader(parameters.size(), -1)
        , m_lastWriter(parameters.size(), -1)
    {}

    void add(const Group &group)
    {
        const auto known = [&](const auto &wire) { return m_parameters.contains(wire.parameter); };
        const bool plays =
            std::ranges::all_of(group.inputs, known) && std::ranges::all_of(group.outputs, known);
        if (plays && readsOpenStage(group))
            closeStage();

        const int index = count(m_engine.m_strands);
        if (plays) {
            for (const Input &input : group.inputs)
                m_lastReader[*m_parameters.indexOf(input.parameter)] = index;
            for (const Output &output : group.outputs)
                m_lastWriter[*m_parameters.indexOf(output.parameter)] = index;
        }
        m_engine.m_strands.push_back({.segmentCount = group.segmentCount(), .plays = plays});
        m_groups.push_back(&group);
    }

    void finish()
    {
        closeStage();
        pickFeedingTaps();

        m_engine.m_held.resize(m_parameters.size());
        m_engine.m_working.resize(m_parameters.size());
    }

private:
    static int count(const auto &list) { return static_cast<int>(list.size()); }

    bool readsOpenStage(const Group &group) const
    {
        return std::ranges::any_of(group.inputs, [&](const Input &input) {
            return m_lastWriter[*m_parameters.indexOf(input.parameter)] >= m_closed.strands;
        });
    }

    /// The longest group must come first. Spare lanes hold rods that stand still.
    void addBundle(std::span<const int> groups)
    {
        const Strand &first = m_engine.m_strands[groups.front()];
        const BundleLink root{count(m_engine.m_drives), count(m_engine.m_links)};
        BundleDrive &drive = m_engine.m_drives.emplace_back();
        drive.gravityY.fill(1);
        drive.firstFeed = drive.endFeed = count(m_engine.m_feeds);
        m_engine.m_links.resize(root.link + 1 + first.segmentCount);
        const std::span links = std::span(m_engine.m_links).subspan(root.link);
        links[0].heading.fill(straightDown); // The first bend is not measured from the tilted gravity.
        m_engine.m_roots.push_back(root);
        for (int depth = 1; depth <= first.segmentCount && first.plays; ++depth)
            m_engine.m_segments.push_back({root.bundle, root.link + depth});

        for (int lane = 0; lane < static_cast<int>(bundleWidth); ++lane) {
            std::span<const Segment> segments;
            if (lane < std::ssize(groups)) {
                Strand &strand = m_engine.m_strands[groups[lane]];
                std::tie(strand.bundle, strand.root, strand.lane) = std::tie(root.bundle, root.link, lane);
                drive.deadZone[lane] = 0.001f * m_groups[groups[lane]]->position.maximum;
                segments = m_groups[groups[lane]]->segments;
                if (strand.plays)
                    addFeeds(*m_groups[groups[lane]], drive, lane);
            }
            for (std::size_t i = 1; i < links.size(); ++i) {
                const Segment segment = i <= segments.size() ? segments[i - 1] : Segment{1, 0, 0, 0};
                links[i].length[lane] = segment.length;
                links[i].mobility[lane] = segment.mobility;
                links[i].delay[lane] = segment.delay;
                links[i].acceleration[lane] = segment.acceleration;
                links[i].y[lane] = links[i - 1].y[lane] + segment.length;
            }
        }
    }

    void addFeeds(const Group &group, BundleDrive &drive, int lane)
    {
        drive.endFeed = std::max(drive.endFeed, drive.firstFeed + count(group.inputs));
        m_engine.m_feeds.resize(drive.endFeed);
        for (int next = drive.firstFeed; const Input &input : group.inputs) {
            FeedLanes &feed = m_engine.m_feeds[next++];
            feed.parameter[lane] = *m_parameters.indexOf(input.parameter);
            const Parameter &from = m_parameters[feed.parameter[lane]];
            const Normalization &to = input.type == Channel::Angle ? group.angle : group.position;
            const float middle = from.middle(); // Runtimes centre on the middle, not on the default.
            const auto slope = [&](float toEnd, float fromEnd) {
                return fromEnd == middle ? 0 : (toEnd - to.centre) / (fromEnd - middle);
            };
            feed.minimum[lane] = from.minimum;
            feed.middle[lane] = middle;
            feed.maximum[lane] = from.maximum;
            feed.lowerSlope[lane] = slope(std::min(to.minimum, to.maximum), from.minimum);
            feed.centre[lane] = to.centre;
            feed.upperSlope[lane] = slope(std::max(to.minimum, to.maximum), from.maximum);
            feed.gain[lane] =
                (input.reflect ? input.weight : -input.weight) / 100; // Negated unless reflected.
            (input.type == Channel::X       ? feed.feedsX
             : input.type == Channel::Angle ? feed.feedsTilt
                                            : feed.feedsY)[lane] = 1;
        }
    }

    void addTap(const Output &output, const Strand &strand, bool hasSegment)
    {
        const int index = *m_parameters.indexOf(output.parameter);
        m_engine.m_taps.push_back({
            .parameter = index,
            .link = strand.root + (hasSegment ? output.vertex : 0),
            .lane = strand.lane,
            .gain = output.gain(),
            .weight = output.weight / 100,
            .minimum = m_parameters[index].minimum,
            .maximum = m_parameters[index].maximum,
            .hasSegment = hasSegment,
        });
    }

    void closeStage()
    {
        const std::vector<Strand> &strands = m_engine.m_strands;
        for (const bool plays : {true, false}) {
            std::vector<int> groups;
            for (int i = m_closed.strands; i < count(strands); ++i) {
                if (strands[i].plays == plays)
                    groups.push_back(i);
            }
            std::ranges::stable_sort(groups, std::greater(),
                                     [&](int group) { return strands[group].segmentCount; });
            for (std::size_t first = 0; first < groups.size(); first += bundleWidth)
                addBundle(std::span(groups).subspan(first, std::min(bundleWidth, groups.size() - first)));
        }
        std::ranges::stable_sort(
            m_engine.m_segments.begin() + m_closed.segments, m_engine.m_segments.end(), {},
            [&](const BundleLink &segment) { return segment.link - m_engine.m_roots[segment.bundle].link; });
        for (int i = m_closed.strands; i < count(strands); ++i) {
            for (const Output &output :
                 strands[i].plays ? std::span(m_groups[i]->outputs) : std::span<const Output>())
                addTap(output, strands[i], m_groups[i]->hasSegment(output.vertex));
        }
        m_closed = {count(strands), count(m_engine.m_roots), count(m_engine.m_segments),
                    count(m_engine.m_taps)};
        m_engine.m_stages.push_back(m_closed);
    }

    void pickFeedingTaps()
    {
        int next = 0;
        for (Stage &stage : m_engine.m_stages) {
            for (; next < stage.taps; ++next) {
                const Tap &tap = m_engine.m_taps[next];
                if (tap.hasSegment && m_lastReader[tap.parameter] >= stage.strands)
                    m_engine.m_feedingTaps.push_back(tap);
            }
            stage.feedingTaps = count(m_engine.m_feedingTaps);
        }
    }

    Engine &m_engine;
    const ParameterTable &m_parameters;
    std::vector<const Group *> m_groups;
    std::vector<int> m_lastReader; ///< For each parameter, the last group so far that reads it, or -1.
    std::vector<int> m_lastWriter;
    Stage m_closed; ///< The stage that is being filled begins here.
};

Engine::Engine(std::span<const Group *const> groups, const ParameterTable &parameters, float fps)
    : m_fps(fps)
{
    Compiler compiler(*this, parameters);
    for (const Group *group : groups)
        compiler.add(*group);
    compiler.finish();
}

} // namespace furiko
