#pragma once

#include "furiko/rig/space.h"

#include <map>

namespace furiko {

/// Blends the keyforms of many objects for one set of parameter values. It knows a keyform only as a row of
/// numbers, in pairs so that points need no other type. Objects with the same axes share the work of
/// weighing.
class KeyformMixer
{
public:
    /// A keyform and its weight.
    struct Pick {
        int form = 0;
        float weight = 0;
    };

    /// One object's keyforms and blend shapes.
    struct Track {
        int binding = 0;
        int width = 0;       ///< Of a row.
        int paddedWidth = 0; ///< To whole SIMD vectors. A row that is written to needs that much room.
        std::size_t firstCell = 0;
        int firstShape = 0, endShape = 0;

        bool hasShapes() const { return firstShape != endShape; }
    };

    KeyformMixer() = default;
    explicit KeyformMixer(std::span<const RigParameter> parameters);

    /// `appendRow(form, cells)` lays a keyform out, always to the same width.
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

    /// One value for each parameter. They are clamped or wrapped; NaN stands for the default.
    void setParameters(std::span<const float> values);

    /// False if a parameter is outside the track's keys. It cannot be blended then.
    bool isInRange(const Track &track) const { return m_bindings[track.binding].count > 0; }
    /// The keyform at the lower key of every axis.
    int lowerForm(const Track &track) const { return m_picks[m_bindings[track.binding].firstPick].form; }

    /// Whether the last values give it other weights than those before did.
    bool hasChanged(const Track &track) const
    {
        return m_bindings[track.binding].hasChanged
               || std::any_of(m_shapes.begin() + track.firstShape, m_shapes.begin() + track.endShape,
                              [this](const Shape &shape) { return m_weighings[shape.weighing].hasChanged; });
    }
    /// The blended keyforms: in `row`, or where they are stored if there is nothing to blend.
    const Vec2 *blendKeyforms(const Track &track, Vec2 *row) const;
    void addShapes(const Track &track, Vec2 *row) const;

private:
    struct Range {
        float minimum, maximum, defaultValue, tolerance;
        bool repeats;
    };

    /// Between key `key` and the next. No key means out of range.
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

    /// What decides a blend shape's weights.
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
    std::vector<char> m_hasNewValue, m_hasNewPosition; ///< For each parameter, and for each axis.
    bool m_isFirst = true;
    std::vector<Binding> m_bindings;
    std::vector<Pick> m_picks;
    std::vector<Weighing> m_weighings;
    std::vector<Shape> m_shapes;
    std::vector<Vec2> m_cells;

    std::map<Axis, int> m_knownAxes;
    std::map<std::vector<int>, int> m_knownBindings;
    std::map<Axis, int> m_latestWeighings;
};

} // namespace furiko
