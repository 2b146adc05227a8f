#include "support/plain_engine.h"

namespace furiko::test {

namespace {

float turn(Vec2 from, Vec2 to)
{
    float angle = std::atan2(to.y, to.x) - std::atan2(from.y, from.x);
    while (angle < -pi)
        angle += 2 * pi;
    while (angle > pi)
        angle -= 2 * pi;
    return angle;
}

float normalized(float value, const Parameter &from, const Normalization &to)
{
    const float offset = from.clamped(value) - from.middle();
    if (offset > 0)
        return offset * ((std::max(to.minimum, to.maximum) - to.centre) / (from.maximum - from.middle()))
               + to.centre;
    if (offset < 0)
        return offset * ((std::min(to.minimum, to.maximum) - to.centre) / (from.minimum - from.middle()))
               + to.centre;
    return to.centre;
}

Vec2 withDeadZone(Vec2 position, const Group &group)
{
    return {std::abs(position.x) < 0.001f * group.position.maximum ? 0 : position.x, position.y};
}

} // namespace

PlainEngine::PlainEngine(std::span<const Group *const> groups, ParameterTable parameters, float fps)
    : m_parameters(std::move(parameters))
    , m_fps(fps)
{
    for (const Group *group : groups) {
        if (!std::ranges::all_of(group->parameters(),
                                 [&](const auto &id) { return m_parameters.contains(id); }))
            continue;
        Chain chain{.group = *group, .positions = {{}}};
        for (const Input &input : group->inputs)
            chain.inputs.push_back(*m_parameters.indexOf(input.parameter));
        for (const Output &output : group->outputs)
            chain.outputs.push_back(*m_parameters.indexOf(output.parameter));
        for (const Segment &segment : group->segments)
            chain.positions.push_back({0, chain.positions.back().y + segment.length});
        chain.velocities.resize(chain.positions.size());
        chain.previousRaw.resize(chain.outputs.size());
        chain.currentRaw.resize(chain.outputs.size());
        m_chains.push_back(std::move(chain));
    }
}

void PlainEngine::play(std::span<float> pose, float seconds)
{
    if (seconds <= 0)
        return;
    m_leftover += seconds;
    if (m_leftover > 5)
        m_leftover = 0;
    if (m_held.empty())
        m_held.assign(pose.begin(), pose.end());

    const float h = m_fps > 0 ? 1 / m_fps : seconds;
    while (m_leftover >= h) {
        for (Chain &chain : m_chains)
            chain.previousRaw = chain.currentRaw;
        const float w = h / m_leftover;
        for (std::size_t i = 0; i < pose.size(); ++i)
            m_held[i] = m_held[i] * (1 - w) + pose[i] * w;
        m_working = m_held;
        for (Chain &chain : m_chains)
            step(chain, h);
        m_leftover -= h;
        m_stepped = true;
    }

    if (!m_stepped)
        return;
    const float alpha = m_leftover / h;
    for (const Chain &chain : m_chains) {
        for (std::size_t i = 0; i < chain.outputs.size(); ++i)
            write(chain, i, chain.previousRaw[i] * (1 - alpha) + chain.currentRaw[i] * alpha, pose);
    }
}

/// Returns gravity.
Vec2 PlainEngine::placeRoot(Chain &chain, std::span<const float> pose) const
{
    float x = 0;
    float y = 0;
    float theta = 0;
    for (std::size_t i = 0; i < chain.inputs.size(); ++i) {
        const Input &input = chain.group.inputs[i];
        const Normalization &range = input.type == Channel::Angle ? chain.group.angle : chain.group.position;
        const float value = normalized(pose[chain.inputs[i]], m_parameters[chain.inputs[i]], range);
        (input.type == Channel::X   ? x
         : input.type == Channel::Y ? y
                                    : theta) += (input.reflect ? value : -value) * (input.weight / 100);
    }
    theta = radians(theta);
    Vec2 &root = chain.positions[0];
    root.x = x * std::cos(theta) + y * std::sin(theta);
    root.y = -root.x * std::sin(theta) + y * std::cos(theta);
    return {std::sin(theta), std::cos(theta)};
}

void PlainEngine::step(Chain &chain, float seconds)
{
    const Vec2 g = placeRoot(chain, m_working);
    const float rho = turn(chain.rememberedGravity, g) / 5;
    chain.rememberedGravity = g;

    for (std::size_t k = 1; k < chain.positions.size(); ++k) {
        const Segment &segment = chain.group.segments[k - 1];
        const Vec2 p = chain.positions[k - 1];
        const Vec2 q = chain.positions[k];
        const float delta = segment.delay * seconds * 30;
        Vec2 e = q - p;
        e.x = e.x * std::cos(rho) - e.y * std::sin(rho);
        e.y = e.x * std::sin(rho) + e.y * std::cos(rho);
        const Vec2 n =
            e + chain.velocities[k] * delta + (g * segment.acceleration + m_wind) * (delta * delta);
        chain.positions[k] = withDeadZone(p + n / norm(n) * segment.length, chain.group);
        if (delta != 0)
            chain.velocities[k] = (chain.positions[k] - q) / delta * segment.mobility;
    }

    for (std::size_t i = 0; i < chain.outputs.size(); ++i) {
        if (!chain.group.hasSegment(chain.group.outputs[i].vertex))
            continue;
        chain.currentRaw[i] = rawValue(chain, chain.group.outputs[i]);
        write(chain, i, chain.currentRaw[i], m_working);
    }
}

void PlainEngine::stabilize(std::span<float> pose)
{
    m_held.assign(pose.begin(), pose.end());
    m_stepped = true;
    for (Chain &chain : m_chains) {
        const Vec2 g = chain.rememberedGravity = placeRoot(chain, pose);
        for (std::size_t k = 1; k < chain.positions.size(); ++k) {
            const Segment &segment = chain.group.segments[k - 1];
            const Vec2 force = g * segment.acceleration + m_wind;
            chain.positions[k] =
                withDeadZone(chain.positions[k - 1] + force / norm(force) * segment.length, chain.group);
            chain.velocities[k] = {};
        }
        for (std::size_t i = 0; i < chain.outputs.size(); ++i) {
            if (!chain.group.hasSegment(chain.group.outputs[i].vertex))
                continue;
            chain.previousRaw[i] = chain.currentRaw[i] = rawValue(chain, chain.group.outputs[i]);
            write(chain, i, chain.currentRaw[i], pose);
        }
    }
}

float PlainEngine::rawValue(const Chain &chain, const Output &output)
{
    const auto rod = [&](int k) { return k == 0 ? Vec2{0, 1} : chain.positions[k] - chain.positions[k - 1]; };
    const float raw = turn(rod(output.vertex - 1), rod(output.vertex));
    return output.reflect ? -raw : raw;
}

void PlainEngine::write(const Chain &chain, std::size_t output, float raw, std::span<float> pose) const
{
    const Output &to = chain.group.outputs[output];
    const int parameter = chain.outputs[output];
    const float value = m_parameters[parameter].clamped(raw * (to.type == Channel::Angle ? to.scale : 0));
    const float w = to.weight / 100;
    pose[parameter] = w >= 1 ? value : pose[parameter] * (1 - w) + value * w;
}

} // namespace furiko::test
