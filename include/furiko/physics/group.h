#pragma once

#include "furiko/core/geometry.h"

#include <string>
#include <vector>

// These plain values hold everything in a physics3.json. Pendulum space has +y pointing down.

namespace furiko {

/// Names what an input moves, or what an output claims to read.
enum class Channel { X, Y, Angle };

/// Connects a parameter that pushes the root or tilts gravity.
struct Input {
    std::string parameter;
    float weight = 100; ///< Percent.
    Channel type = Channel::X;
    bool reflect = false;

    bool operator==(const Input &) const = default;
};

/// Connects a parameter that follows the angle between one rod and the rod above it.
struct Output {
    std::string parameter;
    int vertex = 1;     ///< Segments count from 1. An output of a segment that does not exist gives 0.
    float scale = 1;    ///< The scale is in parameter units per radian.
    float weight = 100; ///< Percent.
    Channel type = Channel::Angle; ///< Runtimes write 0 for X and Y.
    bool reflect = false;

    /// Returns the parameter units per radian of bend that runtimes apply.
    float gain() const { return type != Channel::Angle ? 0 : reflect ? -scale : scale; }

    bool operator==(const Output &) const = default;
};

/// Describes one rod of a pendulum, with the bob at its end.
struct Segment {
    float length = 0;
    float mobility = 1;     ///< This share of the speed survives a step.
    float delay = 1;        ///< This scales the segment's time. Riggers call it "reaction speed".
    float acceleration = 1; ///< This scales the segment's gravity. Riggers call it "convergence speed".
    Vec2 position;          ///< No runtime reads the position. It is kept so that files come back unchanged.

    bool operator==(const Segment &) const = default;
};

/// Holds the values that the two ends and the middle of an input's range are mapped to.
struct Normalization {
    float minimum = -10;
    float centre = 0;
    float maximum = 10;

    bool operator==(const Normalization &) const = default;
};

/// Describes one pendulum with its inputs and outputs.
struct Group {
    std::string id; ///< Ids are not unique in real files.
    std::string name;
    std::vector<Input> inputs;
    std::vector<Output> outputs;
    Segment root; ///< No runtime reads the root's values.
    std::vector<Segment> segments;
    Normalization position;
    Normalization angle; ///< Degrees.

    const std::string &label() const { return name.empty() ? id : name; }
    /// Returns whether the name is more than a number or a copy of the id.
    bool hasTellingName() const
    {
        return name != id && name.find_first_not_of("0123456789 ") != std::string::npos;
    }
    int segmentCount() const { return static_cast<int>(segments.size()); }
    bool hasSegment(int number) const { return number >= 1 && number <= segmentCount(); }
    bool reads(const std::string &parameter) const;
    bool drives(const std::string &parameter) const;

    /// Returns the parameters of the inputs and then of the outputs, each once.
    std::vector<std::string> parameters() const;

    bool operator==(const Group &) const = default;
};

/// Holds a file's "effective forces", which no runtime reads.
struct Forces {
    Vec2 gravity{0, -1};
    Vec2 wind;

    bool operator==(const Forces &) const = default;
};

/// Physics with this rate steps once per drawn frame, however long the frame is.
inline constexpr float unlimitedFps = 0;

/// Holds the whole of a physics3.json.
struct PhysicsSet {
    float fps = unlimitedFps;
    Forces forces;
    std::vector<Group> groups; ///< The groups are in evaluation order.

    bool operator==(const PhysicsSet &) const = default;
};

/// Readers refuse files beyond these limits and edits stay within them, so whatever is saved opens again.
namespace limits {
inline constexpr int groups = 2000;
inline constexpr int segments = 255;
inline constexpr int wires = 512; ///< A group may have this many inputs, and as many outputs.
inline constexpr float fps = 1000;
} // namespace limits

} // namespace furiko
