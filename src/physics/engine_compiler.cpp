#include "furiko/physics/engine.h"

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
        Strand strand{.firstFeed = count(m_engine.m_feeds),
                      .root = count(m_engine.m_positions),
                      .deadZone = 0.001f * group.position.maximum};
        addChain(group, index, plays);
        if (plays) {
            for (const Input &input : group.inputs)
                addFeed(input, input.type == Channel::Angle ? group.angle : group.position, index);
            for (const Output &output : group.outputs)
                addTap(output, strand.root, group.hasSegment(output.vertex), index);
        }
        strand.endFeed = count(m_engine.m_feeds);
        strand.endVertex = count(m_engine.m_positions);
        m_engine.m_strands.push_back(strand);
    }

    void finish()
    {
        closeStage();
        pickFeedingTaps();

        const std::size_t vertices = m_engine.m_positions.size();
        m_engine.m_velocities.resize(vertices);
        m_engine.m_headings.resize(vertices);
        m_engine.m_bends.resize(vertices);
        m_engine.m_earlierBends.resize(vertices);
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

    void addChain(const Group &group, int strand, bool plays)
    {
        Vec2 end;
        m_engine.m_positions.push_back(end);
        for (const Segment &segment : group.segments) {
            if (plays) {
                m_engine.m_links.push_back({count(m_engine.m_positions), strand, segment.length,
                                            segment.mobility, segment.delay, segment.acceleration});
            }
            end.y += segment.length;
            m_engine.m_positions.push_back(end);
        }
    }

    void addFeed(const Input &input, const Normalization &to, int strand)
    {
        const int index = *m_parameters.indexOf(input.parameter);
        const Parameter &from = m_parameters[index];
        const float middle = from.middle(); // Not the default.
        const auto slope = [&](float toEnd, float fromEnd) {
            return fromEnd == middle ? 0 : (toEnd - to.centre) / (fromEnd - middle);
        };
        m_engine.m_feeds.push_back({
            .parameter = index,
            .channel = input.type,
            .minimum = from.minimum,
            .middle = middle,
            .maximum = from.maximum,
            .lowerSlope = slope(std::min(to.minimum, to.maximum), from.minimum),
            .centre = to.centre,
            .upperSlope = slope(std::max(to.minimum, to.maximum), from.maximum),
            .gain = (input.reflect ? input.weight : -input.weight) / 100, // Negated unless reflected.
        });
        m_lastReader[index] = strand;
    }

    void addTap(const Output &output, int root, bool hasSegment, int strand)
    {
        const int index = *m_parameters.indexOf(output.parameter);
        m_engine.m_taps.push_back({
            .parameter = index,
            .vertex = hasSegment ? root + output.vertex : root,
            .gain = output.gain(),
            .weight = output.weight / 100,
            .minimum = m_parameters[index].minimum,
            .maximum = m_parameters[index].maximum,
            .hasSegment = hasSegment,
        });
        m_lastWriter[index] = strand;
    }

    void closeStage()
    {
        const auto depth = [&](const Link &link) {
            return link.vertex - m_engine.m_strands[link.strand].root;
        };
        std::ranges::stable_sort(m_engine.m_links.begin() + m_closed.links, m_engine.m_links.end(), {},
                                 depth);
        m_closed = {.strands = count(m_engine.m_strands),
                    .links = count(m_engine.m_links),
                    .taps = count(m_engine.m_taps),
                    .vertices = count(m_engine.m_positions)};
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
    std::vector<int> m_lastReader; ///< For each parameter, the last group so far that reads it, or -1.
    std::vector<int> m_lastWriter;
    Stage m_closed; ///< Where the stage being filled begins.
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
