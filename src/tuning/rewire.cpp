#include "rewire.h"

#include "furiko/core/math.h"
#include "furiko/core/text.h"
#include "furiko/physics/engine.h"
#include "furiko/tuning/least_squares.h"
#include "furiko/tuning/reshape.h"

namespace furiko {
namespace {

/// Turns a point of the search into a group.
class Rewiring
{
public:
    /// `blend` is the influence, in percent, with which each output starts to read the segment below; or 0.
    Rewiring(Group start, float blend)
        : m_start(std::move(start))
        , m_blend(blend)
    {
        if (blend > 0) {
            for (Output &output : m_start.outputs) // One that reads past the tip must go on doing so.
                output.vertex += output.vertex == m_start.segmentCount() + 1 ? 1 : 0;
            std::vector<Segment> segments = m_start.segments;
            segments.push_back(segments.back());
            m_start = withSegments(m_start, std::move(segments));
        }
    }

    std::size_t dimensions() const
    {
        return 3 * m_start.segments.size() + 2 * m_start.inputs.size() + 3 * m_start.outputs.size();
    }

    Group at(const LeastSquares::Point &point) const
    {
        const float *change = point.data();
        std::vector<Segment> segments;
        for (const Segment &segment : m_start.segments) {
            segments.push_back(Reshape{change[0], change[1], change[2] + change[0]}.of(segment));
            change += 3;
        }
        Group group = withSegments(m_start, std::move(segments));
        for (std::size_t i = 0; i < m_start.inputs.size(); ++i, change += 2)
            rewireInput(group, i, change);
        for (std::size_t i = 0; i < m_start.outputs.size(); ++i, change += 3)
            rewireOutput(group, i, change);
        return group;
    }

private:
    void rewireInput(Group &group, std::size_t index, const float *change) const
    {
        const Input &input = m_start.inputs[index];
        const Channel other = input.type == Channel::X ? Channel::Angle : Channel::X;
        group.inputs[index].weight *= math::exp(change[0]);
        const auto isThere = [&](const Input &own) {
            return own.parameter == input.parameter && own.type == other;
        };
        if (input.type != Channel::Y && std::ranges::none_of(m_start.inputs, isThere))
            group.inputs.push_back(
                {input.parameter, 50 * std::abs(change[1]), other, input.reflect != (change[1] < 0)});
    }

    void rewireOutput(Group &group, std::size_t index, const float *change) const
    {
        Output &output = group.outputs[index];
        Output below = output;
        output.scale *= math::exp(change[0]);
        if (m_blend == 0 || output.weight < 100 || !m_start.hasSegment(output.vertex)
            || !m_start.hasSegment(++below.vertex))
            return;
        below.weight = std::min(90.0f, m_blend * math::exp(change[1]));
        below.scale *= change[2] * 100 / m_blend;
        output.scale /= 1 - below.weight / 100;
        group.outputs.push_back(below);
    }

    Group m_start;
    float m_blend;
};

/// Tidies a group: no channel's influences add up to over 100, none is negligible, and numbers are short.
Group tidied(Group group, std::size_t ownInputs)
{
    const auto added =
        std::ranges::remove_if(group.inputs.begin() + static_cast<std::ptrdiff_t>(ownInputs),
                               group.inputs.end(), [](const Input &input) { return input.weight < 0.5f; });
    group.inputs.erase(added.begin(), added.end());
    for (const bool tilts : {false, true}) {
        const auto isOfChannel = [=](const Input &input) { return (input.type == Channel::Angle) == tilts; };
        float sum = 0;
        for (const Input &input : group.inputs)
            sum += isOfChannel(input) ? input.weight : 0;
        const float excess = std::max(1.0f, sum / 100);
        for (Input &input : group.inputs)
            input.weight = isOfChannel(input) ? std::floor(input.weight / excess * 10) / 10 : input.weight;
        Normalization &range = tilts ? group.angle : group.position;
        for (float *value : {&range.minimum, &range.centre, &range.maximum})
            *value = withDigits(*value * excess, 4);
    }
    for (Output &output : group.outputs)
        std::tie(output.scale, output.weight) =
            std::pair(withDigits(output.scale, 4), rounded(output.weight, 1));
    return group;
}

} // namespace

std::vector<std::vector<float>> outputsOf(const GroupWithUpstream &chain, std::span<const Group> candidates,
                                          const PoseSequence &script)
{

    // Each candidate writes to its own copies of the parameters.
    std::vector<Parameter> parameters = chain.table().list();
    std::vector<Group> apart(candidates.begin(), candidates.end());
    std::vector<const Group *> groups(chain.groups().begin(), chain.groups().end() - 1);
    for (Group &group : apart) {
        for (Input &input : group.inputs)
            input.weight *= chain.inputGain();
        const auto first = std::ssize(parameters);
        for (Output &output : group.outputs) {
            Parameter own = *chain.table().find(output.parameter);
            own.id = output.parameter += '\n' + std::to_string(groups.size());
            if (std::ranges::count(parameters.begin() + first, parameters.end(), own.id, &Parameter::id) == 0)
                parameters.push_back(std::move(own));
        }
        groups.push_back(&group);
    }
    const ParameterTable table(std::move(parameters));
    const std::size_t first = chain.table().size(), each = (table.size() - first) / candidates.size();

    Engine engine(groups, table, chain.fps);
    const std::vector<float> defaults = table.defaultPose();
    std::vector<float> pose;
    std::vector<std::vector<float>> outputs(candidates.size());
    for (std::size_t frame = 0; frame < script.size(); ++frame) {
        std::ranges::copy(script[frame], (pose = defaults).begin());
        frame == 0 ? engine.stabilize(pose) : engine.play(pose, 1.0f / scriptFps);
        for (std::size_t i = first; i < pose.size() && frame % framesToSample == 0; ++i) {
            const float halfRange = table[static_cast<int>(i)].halfRange();
            outputs[(i - first) / each].push_back(halfRange > 0 ? pose[i] / halfRange : 0);
        }
    }
    return outputs;
}

std::vector<Group> rewirings(const GroupWithUpstream &chain, const Group &fitted, const PoseSequence &script,
                             std::span<const float> wanted)
{
    constexpr std::size_t mostDimensions = 100;
    std::vector<Group> groups;
    for (const float blend : {0.0f, 10.0f, 35.0f}) {
        const Rewiring rewiring(fitted, blend);
        if (rewiring.dimensions() > mostDimensions)
            break;
        const auto judge = [&](std::span<const LeastSquares::Point> points) {
            const std::vector<Group> candidates = mapped(points, std::bind_front(&Rewiring::at, &rewiring));
            std::vector<LeastSquares::Misses> misses = outputsOf(chain, candidates, script);
            for (LeastSquares::Misses &own : misses)
                std::ranges::transform(own, wanted, own.begin(), std::minus());
            return misses;
        };
        groups.push_back(tidied(rewiring.at(LeastSquares{rewiring.dimensions(), 0.003f, 14}.search(judge)),
                                fitted.inputs.size()));
    }
    return groups;
}

} // namespace furiko
