#include "furiko/rig/keyform_mixer.h"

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

void addScaled(Vec2 *__restrict row, const Vec2 *__restrict form, float weight, int width)
{
    for (int i = 0; i < width; ++i)
        row[i] += form[i] * weight;
}

/// Two at a time, which halves the passes over `row`.
template <bool first>
void addPair(Vec2 *__restrict row, const Vec2 *__restrict a, float weightA, const Vec2 *__restrict b,
             float weightB, int width)
{
    for (int i = 0; i < width; ++i) {
        if constexpr (first)
            row[i] = a[i] * weightA + b[i] * weightB;
        else
            row[i] = row[i] + a[i] * weightA + b[i] * weightB;
    }
}

} // namespace

KeyformMixer::KeyformMixer(std::span<const RigParameter> parameters)
    : m_values(parameters.size())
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
        m_values[i] =
            std::clamp(std::isnan(value) ? range.defaultValue : value, range.minimum, range.maximum);
    }
    std::ranges::transform(m_axes, m_positions.begin(), [this](const Axis &axis) { return locate(axis); });
    for (Binding &binding : m_bindings)
        weigh(binding);
    for (Weighing &weighing : m_weighings)
        weigh(weighing);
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

void KeyformMixer::blendKeyforms(const Track &track, Vec2 *row) const
{
    const Binding &binding = m_bindings[track.binding];
    const Pick *picks = &m_picks[binding.firstPick];
    const auto formOf = [&](int pick) {
        return &m_cells[track.firstCell + static_cast<std::size_t>(picks[pick].form) * track.width];
    };
    if (binding.count == 1) {
        std::copy_n(formOf(0), track.width, row);
        return;
    }
    addPair<true>(row, formOf(0), picks[0].weight, formOf(1), picks[1].weight, track.width);
    for (int i = 2; i < binding.count; i += 2)
        addPair<false>(row, formOf(i), picks[i].weight, formOf(i + 1), picks[i + 1].weight, track.width);
}

void KeyformMixer::addShapes(const Track &track, Vec2 *row) const
{
    for (int i = track.firstShape; i < track.endShape; ++i) {
        for (const Pick &pick : m_weighings[m_shapes[i].weighing].picks) {
            if (pick.weight != 0)
                addScaled(row,
                          &m_cells[m_shapes[i].firstCell + static_cast<std::size_t>(pick.form) * track.width],
                          pick.weight, track.width);
        }
    }
}

} // namespace furiko
