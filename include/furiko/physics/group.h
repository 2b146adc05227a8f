#pragma once

#include "furiko/core/geometry.h"

#include <string>
#include <vector>

// Physics as plain values, holding all that a physics3.json does. Pendulum space has +y pointing down.

namespace furiko {

/// What an input moves, or what an output claims to read.
enum class Channel { X, Y, Angle };

/// A parameter that pushes the root or tilts gravity.
struct Input {
    std::string parameter;
    float weight = 100; ///< Percent.
    Channel type = Channel::X;
    bool reflect = false;

    bool operator==(const Input &) const = default;
};

/// A parameter that follows the angle between one rod and the rod above it.
struct Output {
    std::string parameter;
    int vertex = 1;                ///< The segment, from 1. Any other number gives 0.
    float scale = 1;               ///< Parameter units per radian.
    float weight = 100;            ///< Percent.
    Channel type = Channel::Angle; ///< Runtimes write 0 for X and Y.
    bool reflect = false;

    /// Parameter units per radian of bend, as runtimes apply it.
    float gain() const { return type != Channel::Angle ? 0 : reflect ? -scale : scale; }

    bool operator==(const Output &) const = default;
};

/// One rod of a pendulum, with the bob at its end.
struct Segment {
    float length = 0;
    float mobility = 1;     ///< The share of its speed that survives a step.
    float delay = 1;        ///< How fast its time runs; "reaction speed" to riggers.
    float acceleration = 1; ///< Its gravity; "convergence speed" to riggers.
    Vec2 position;          ///< No runtime reads it. It is kept so that files come back unchanged.

    bool operator==(const Segment &) const = default;
};

/// What the two ends and the middle of an input's range are mapped to.
struct Normalization {
    float minimum = -10;
    float centre = 0;
    float maximum = 10;

    bool operator==(const Normalization &) const = default;
};

/// One pendulum and its wiring.
struct Group {
    std::string id; ///< Not unique in real files.
    std::string name;
    std::vector<Input> inputs;
    std::vector<Output> outputs;
    Segment root; ///< No runtime reads its values.
    std::vector<Segment> segments;
    Normalization position;
    Normalization angle; ///< Degrees.

    const std::string &label() const { return name.empty() ? id : name; }
    /// Whether its name says more than a number or its id does.
    bool hasTellingName() const
    {
        return name != id && name.find_first_not_of("0123456789 ") != std::string::npos;
    }
    int segmentCount() const { return static_cast<int>(segments.size()); }
    bool hasSegment(int number) const { return number >= 1 && number <= segmentCount(); }
    bool reads(const std::string &parameter) const;
    bool drives(const std::string &parameter) const;

    /// The parameters of the inputs and then the outputs, each once.
    std::vector<std::string> parameters() const;

    bool operator==(const Group &) const = default;
};

/// A file's "effective forces". No runtime reads them.
struct Forces {
    Vec2 gravity{0, -1};
    Vec2 wind;

    bool operator==(const Forces &) const = default;
};

/// The rate of physics that steps once per drawn frame, however long that is.
inline constexpr float unlimitedFps = 0;

/// The whole of a physics3.json.
struct PhysicsSet {
    float fps = unlimitedFps;
    Forces forces;
    std::vector<Group> groups; ///< In evaluation order.

    bool operator==(const PhysicsSet &) const = default;
};

/// Readers refuse more than this and edits never make more, so whatever is saved opens again.
namespace limits {
inline constexpr int groups = 2000;
inline constexpr int segments = 255;
inline constexpr int wires = 512; ///< Inputs, and outputs, in one group.
inline constexpr float fps = 1000;
} // namespace limits

} // namespace furiko
