#pragma once

#include "furiko/core/geometry.h"

#include <optional>
#include <string>
#include <vector>

namespace furiko {

/// In the order of their numbers in a motion3.json.
enum class Easing { Linear, Bezier, Stepped, InverseStepped };

/// A point of a curve, and how the curve gets there from the one before. Points are (seconds, value).
struct CurveKey {
    Vec2 point;
    Easing easing = Easing::Linear;
    Vec2 leaving; ///< The two handles of a Bézier segment.
    Vec2 arriving;

    bool operator==(const CurveKey &) const = default;
};

struct Curve {
    /// In the order in which runtimes go through them.
    enum class Target { Model, Parameter, PartOpacity };

    // The ids of the model's curves.
    static constexpr std::string_view eyeBlink = "EyeBlink";
    static constexpr std::string_view lipSync = "LipSync";
    static constexpr std::string_view opacity = "Opacity";

    Target target = Target::Parameter;
    std::string id;
    std::vector<CurveKey> keys;  ///< At least one, in order of time.
    std::optional<float> fadeIn; ///< Seconds, in place of the motion's.
    std::optional<float> fadeOut;

    /// It holds its end values beyond its ends. A restricted Bézier segment ignores the times of its handles.
    float valueAt(float time, bool restrictedBeziers = false) const;
    /// The same in a loop that lasts `period`, where it runs on from its last key to its first value.
    float loopedValueAt(float time, float period, bool restrictedBeziers) const;

    bool operator==(const Curve &) const = default;
};

/// A motion3.json.
struct Motion {
    std::string name;
    std::string group; ///< What its model lists it under, such as "Idle".
    float duration = 0;
    float fps = 30; ///< A loop lasts one such frame longer than the duration.
    bool loops = false;
    bool restrictedBeziers = false;
    float fadeIn = 1;
    float fadeOut = 1;
    std::vector<Curve> curves;

    /// Null if it has none.
    const Curve *curve(Curve::Target target, std::string_view id) const;

    bool operator==(const Motion &) const = default;
};

/// An exp3.json: a lasting change to some parameters.
struct Expression {
    enum class Blend { Add, Multiply, Overwrite };
    struct Change {
        std::string parameter;
        float value = 0;
        Blend blend = Blend::Add;

        bool operator==(const Change &) const = default;
    };

    std::string name;
    float fadeIn = 1;
    float fadeOut = 1;
    std::vector<Change> changes;

    bool operator==(const Expression &) const = default;
};

} // namespace furiko
