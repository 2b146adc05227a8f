#pragma once

#include "furiko/core/geometry.h"

#include <optional>
#include <string>
#include <vector>

namespace furiko {

/// The easings are in the order of their numbers in a motion3.json.
enum class Easing { Linear, Bezier, Stepped, InverseStepped };

/// Holds a point of a curve, and how the curve gets there from the key before. Points are (seconds, value).
struct CurveKey {
    Vec2 point;
    Easing easing = Easing::Linear;
    Vec2 leaving; ///< `leaving` and `arriving` are the handles of a Bézier segment.
    Vec2 arriving;

    bool operator==(const CurveKey &) const = default;
};

struct Curve {
    /// Runtimes evaluate the targets in this order.
    enum class Target { Model, Parameter, PartOpacity };

    // Curves whose target is the model have these ids.
    static constexpr std::string_view eyeBlink = "EyeBlink";
    static constexpr std::string_view lipSync = "LipSync";
    static constexpr std::string_view opacity = "Opacity";

    Target target = Target::Parameter;
    std::string id;
    std::vector<CurveKey> keys;  ///< A curve has at least one key, and its keys are in order of time.
    std::optional<float> fadeIn; ///< This fade, in seconds, overrides the motion's.
    std::optional<float> fadeOut;

    /// The curve holds its end values beyond its ends. Restricted Béziers ignore the times of their handles.
    float valueAt(float time, bool restrictedBeziers = false) const;
    /// Returns the value in a loop of `period` seconds, which runs on from the last key to the first value.
    float loopedValueAt(float time, float period, bool restrictedBeziers) const;

    bool operator==(const Curve &) const = default;
};

/// A runtime tells its host this text when a motion passes the time.
struct MotionEvent {
    float time = 0;
    std::string text;

    bool operator==(const MotionEvent &) const = default;
};

/// Holds a motion3.json.
struct Motion {
    std::string name;
    std::string group; ///< The model lists the motion under this group, such as "Idle".
    float duration = 0;
    float fps = 30; ///< A loop lasts one frame at this rate longer than the duration.
    bool loops = false;
    bool restrictedBeziers = false;
    float fadeIn = 1;
    float fadeOut = 1;
    std::vector<Curve> curves;
    std::vector<MotionEvent> events;

    /// Returns the curve with this target and id, or null if there is none.
    const Curve *curve(Curve::Target target, std::string_view id) const;

    bool operator==(const Motion &) const = default;
};

/// Holds an exp3.json, which is a lasting change to some parameters.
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
