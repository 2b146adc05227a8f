#include "furiko/rig/keyform_mixer.h"

#include "posing/point_lanes.h"

#include <cassert>

namespace furiko {

namespace {

float limitAt(const std::vector<Vec2> &points, float value)
{
    const auto next = std::ranges::upper_bound(points, value, {}, &Vec2::x);
    if (next == points.begin() || next == points.end())
        return next == points.begin() ? points.front().y : points.back().y;
    const Vec2 from = next[-1];
    return from.y + (next->y - from.y) * (value - from.x) / (next->x - from.x);
}

} // namespace

KeyformMixer::KeyformMixer(std::span<const RigParameter> parameters)
    : m_values(parameters.size())
    , m_hasNewValue(parameters.size())
{
    for (const RigParameter &parameter : parameters)
        m_ranges.push_back({parameter.minimum, parameter.maximum, parameter.defaultValue,
                            static_cast<float>(std::pow(10.0, -parameter.decimals)), parameter.repeats});
}

int KeyformMixer::bindingFor(const std::vector<Axis> &axes)
{
    std::vector<int> indices;
    std::size_t mostPicks = 1;
    for (const Axis &axis : axes) {
        const auto [known, isNew] = m_knownAxes.try_emplace(axis, static_cast<int>(m_axes.size()));
        if (isNew)
            m_axes.push_back(axis);
        indices.push_back(known->second);
        mostPicks *= std::min<std::size_t>(axis.keys.size(), 2);
    }
    m_positions.resize(m_axes.size());
    m_hasNewPosition.resize(m_axes.size());

    const auto [known, isNew] = m_knownBindings.try_emplace(indices, static_cast<int>(m_bindings.size()));
    if (isNew) {
        m_bindings.push_back({std::move(indices), static_cast<int>(m_picks.size())});
        m_picks.resize(m_picks.size() + mostPicks);
    }
    return known->second;
}

int KeyformMixer::weighingFor(const Axis &axis, int base, const std::vector<ShapeLimit> &limits)
{
    const auto [latest, isNew] = m_latestWeighings.try_emplace(axis);
    if (isNew || m_weighings[latest->second].base != base || m_weighings[latest->second].limits != limits) {
        latest->second = static_cast<int>(m_weighings.size());
        m_weighings.push_back({axis, base, limits});
    }
    return latest->second;
}

void KeyformMixer::setParameters(std::span<const float> values)
{
    assert(values.size() == m_values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Range &range = m_ranges[i];
        float value = values[i];
        if (range.repeats) {
            const float turns = (value - range.minimum) / (range.maximum - range.minimum);
            value = range.minimum + (range.maximum - range.minimum) * (turns - std::floor(turns));
        }
        value = std::clamp(std::isnan(value) ? range.defaultValue : value, range.minimum, range.maximum);
        m_hasNewValue[i] = std::exchange(m_values[i], value) != value || m_isFirst;
    }
    for (std::size_t i = 0; i < m_axes.size(); ++i) {
        const Position position = m_hasNewValue[m_axes[i].parameter] ? locate(m_axes[i]) : m_positions[i];
        m_hasNewPosition[i] = std::exchange(m_positions[i], position) != position;
    }
    for (Binding &binding : m_bindings) {
        binding.hasChanged = m_isFirst;
        for (const int axis : binding.axes)
            binding.hasChanged |= m_hasNewPosition[axis] != 0;
        if (binding.hasChanged)
            weigh(binding);
    }
    for (Weighing &weighing : m_weighings) {
        weighing.hasChanged = m_hasNewValue[weighing.axis.parameter] != 0;
        for (const ShapeLimit &limit : weighing.limits)
            weighing.hasChanged |= m_hasNewValue[limit.parameter] != 0;
        if (weighing.hasChanged)
            weigh(weighing);
    }
    m_isFirst = false;
}

/// The comparisons are the runtimes', in float, so that a value near a key falls on the same side.
KeyformMixer::Position KeyformMixer::locate(const Axis &axis) const
{
    const float value = m_values[axis.parameter];
    const float tolerance = m_ranges[axis.parameter].tolerance;
    const std::vector<float> &keys = axis.keys;
    if (keys.size() == 1)
        return {value > keys[0] - tolerance && value < keys[0] + tolerance ? 0 : noIndex};
    if (value < keys[0] - tolerance)
        return {};
    for (int key = 0; key < std::ssize(keys); ++key) {
        if (value >= keys[key] + tolerance)
            continue;
        if (key == 0 || value > keys[key] - tolerance)
            return {key};
        return {key - 1, (value - keys[key - 1]) / (keys[key] - keys[key - 1])};
    }
    return {};
}

void KeyformMixer::weigh(Binding &binding)
{
    Pick *picks = &m_picks[binding.firstPick];
    picks[0] = {0, 1};
    int count = 1;
    int stride = 1;
    for (const int axis : binding.axes) {
        const auto [key, share] = m_positions[axis];
        if (key == noIndex) {
            count = 0;
            break;
        }
        for (int i = 0; i < count; ++i) {
            picks[i].form += key * stride;
            if (share != 0) {
                picks[count + i] = {picks[i].form + stride, picks[i].weight * share};
                picks[i].weight *= 1 - share;
            }
        }
        count *= share != 0 ? 2 : 1;
        stride *= static_cast<int>(m_axes[axis].keys.size());
    }
    binding.count = count;
}

void KeyformMixer::weigh(Weighing &weighing) const
{
    const std::vector<float> &keys = weighing.axis.keys;
    const float value = std::clamp(m_values[weighing.axis.parameter], keys.front(), keys.back());
    const int key = static_cast<int>(std::ranges::upper_bound(keys, value) - keys.begin()) - 1;
    const int next = std::min(key + 1, static_cast<int>(keys.size()) - 1);
    const float share = next == key ? 0 : (value - keys[key]) / (keys[next] - keys[key]);

    float cap = 1;
    for (const ShapeLimit &limit : weighing.limits)
        cap = std::min(cap, limitAt(limit.points, m_values[limit.parameter]));
    weighing.picks = {{{key, key == weighing.base ? 0 : cap * (1 - share)},
                       {next, next == weighing.base ? 0 : cap * share}}};
}

const Vec2 *KeyformMixer::blendKeyforms(const Track &track, Vec2 *row) const
{
    const Mixture mixture = mixtureOf(track);
    if (mixture.picks.size() == 1 && !track.hasShapes())
        return mixture.forms + static_cast<std::size_t>(mixture.picks[0].form) * mixture.width;
    mixRows(mixture, false, row);
    return row;
}

void KeyformMixer::addShapes(const Track &track, Vec2 *row) const
{
    for (const Shape &shape :
         std::span(m_shapes).subspan(track.firstShape, track.endShape - track.firstShape)) {
        const std::span<const Pick> both = m_weighings[shape.weighing].picks;
        const std::span picks = both[0].weight == 0   ? both.last(1)
                                : both[1].weight == 0 ? both.first(1)
                                                      : both;
        if (picks[0].weight != 0)
            mixRows({&m_cells[shape.firstCell], picks, track.paddedWidth}, true, row);
    }
}

} // namespace furiko
