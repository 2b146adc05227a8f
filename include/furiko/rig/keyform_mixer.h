#pragma once

#include "furiko/rig/space.h"

#include <boost/align/aligned_allocator.hpp>

#include <map>

namespace furiko {

/// Posing takes up to this many points in one SIMD vector.
inline constexpr int pointsAtOnce = 8;

/// Holds rows of numbers, in which each SIMD vector lies within one line of the cache.
using Cells = std::vector<Vec2, boost::alignment::aligned_allocator<Vec2, pointsAtOnce * sizeof(Vec2)>>;

/// Blends the keyforms of many objects for one set of parameter values. A keyform is only a row of numbers
/// here, paired so that points need no other type. Objects with the same axes share their weights.
class KeyformMixer
{
public:
    /// Holds a keyform's index and its weight.
    struct Pick {
        int form = 0;
        float weight = 0;
    };

    /// Describes a weighted sum of keyforms. The number of picks is a power of two.
    struct Mixture {
        const Vec2 *forms;
        std::span<const Pick> picks;
        int width; ///< This is the padded width of a row.
    };

    /// Locates one object's keyforms and blend shapes.
    struct Track {
        int binding = 0;
        int width = 0;       ///< A row has this many pairs.
        int paddedWidth = 0; ///< A row is padded to whole SIMD vectors. An output row needs this much room.
        std::size_t firstCell = 0;
        int firstShape = 0, endShape = 0;

        bool hasShapes() const { return firstShape != endShape; }
    };

    KeyformMixer() = default;
    explicit KeyformMixer(std::span<const RigParameter> parameters);

    void reserve(std::size_t cells) { m_cells.reserve(cells); }
    /// Adds an object. `appendRow(form, cells)` must lay out every keyform to the same width.
    template <typename Form>
    Track add(const Keyed<Form> &keyed, const auto &appendRow)
    {
        Track track{.binding = bindingFor(keyed.axes),
                    .firstCell = m_cells.size(),
                    .firstShape = static_cast<int>(m_shapes.size())};
        const auto append = [&](const Form &form) {
            const std::size_t start = m_cells.size();
            appendRow(form, m_cells);
            track.width = static_cast<int>(m_cells.size() - start);
            track.paddedWidth = (track.width + pointsAtOnce - 1) / pointsAtOnce * pointsAtOnce;
            m_cells.resize(start + track.paddedWidth);
        };
        std::ranges::for_each(keyed.forms, append);
        for (const BlendShape<Form> &shape : keyed.shapes) {
            m_shapes.push_back({weighingFor(shape.axis, shape.base, shape.limits), m_cells.size()});
            std::ranges::for_each(shape.forms, append);
        }
        track.endShape = static_cast<int>(m_shapes.size());
        return track;
    }

    // Nothing below allocates.

    /// Takes one value for each parameter. Values are clamped or wrapped, and NaN stands for the default.
    void setParameters(std::span<const float> values);

    /// Returns false if a parameter is outside the track's keys, in which case the track cannot be blended.
    bool isInRange(const Track &track) const { return m_bindings[track.binding].count > 0; }
    /// Returns the keyform at the lower key of every axis.
    int lowerForm(const Track &track) const { return m_picks[m_bindings[track.binding].firstPick].form; }

    /// Returns whether the last setParameters() changed the track's weights.
    bool hasChanged(const Track &track) const
    {
        return m_bindings[track.binding].hasChanged
               || std::any_of(m_shapes.begin() + track.firstShape, m_shapes.begin() + track.endShape,
                              [this](const Shape &shape) { return m_weighings[shape.weighing].hasChanged; });
    }
    /// Returns what the track's keyforms are blended from, without its blend shapes.
    Mixture mixtureOf(const Track &track) const
    {
        const Binding &binding = m_bindings[track.binding];
        return {&m_cells[track.firstCell], std::span(m_picks).subspan(binding.firstPick, binding.count),
                track.paddedWidth};
    }
    /// Blends the keyforms into `row` and returns it, or returns a stored keyform if none need blending.
    const Vec2 *blendKeyforms(const Track &track, Vec2 *row) const;
    void addShapes(const Track &track, Vec2 *row) const;

private:
    struct Range {
        float minimum, maximum, defaultValue, tolerance;
        bool repeats;
    };

    /// Locates a value between `key` and the next key. `noIndex` means that the value is out of range.
    struct Position {
        int key = noIndex;
        float share = 0;

        bool operator==(const Position &) const = default;
    };

    struct Binding {
        std::vector<int> axes;
        int firstPick = 0;
        int count = 0;
        bool hasChanged = true;
    };

    /// Holds what decides a blend shape's weights.
    struct Weighing {
        Axis axis;
        int base = 0;
        std::vector<ShapeLimit> limits;
        std::array<Pick, 2> picks{};
        bool hasChanged = true;
    };

    struct Shape {
        int weighing;
        std::size_t firstCell;
    };

    int bindingFor(const std::vector<Axis> &axes);
    int weighingFor(const Axis &axis, int base, const std::vector<ShapeLimit> &limits);
    Position locate(const Axis &axis) const;
    void weigh(Binding &binding);
    void weigh(Weighing &weighing) const;

    std::vector<Range> m_ranges;
    std::vector<float> m_values;
    std::vector<Axis> m_axes;
    std::vector<Position> m_positions;
    std::vector<char> m_hasNewValue, m_hasNewPosition; ///< These flag each parameter and each axis.
    bool m_isFirst = true;
    std::vector<Binding> m_bindings;
    std::vector<Pick> m_picks;
    std::vector<Weighing> m_weighings;
    std::vector<Shape> m_shapes;
    Cells m_cells;

    std::map<Axis, int> m_knownAxes;
    std::map<std::vector<int>, int> m_knownBindings;
    std::map<Axis, int> m_latestWeighings;
};

} // namespace furiko
