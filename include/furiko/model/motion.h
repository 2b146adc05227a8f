#pragma once

#include "furiko/core/geometry.h"
#include "furiko/core/shared.h"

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

    /// This tells the key from the motion's others for as long as the document is open, wherever the key is
    /// moved. No file holds it, and operator== ignores it.
    int id = 0;

    bool operator==(const CurveKey &other) const
    {
        return point == other.point && easing == other.easing && leaving == other.leaving
               && arriving == other.arriving;
    }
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

    /// Adds a key at `time` that leaves the curve's shape as it is, unless there is one. Returns its index.
    std::size_t splitAt(float time, bool restrictedBeziers);
    /// Returns the curve from `from` to `to`, with a key at each end and no two keys at one time.
    Curve between(float from, float to, bool restrictedBeziers) const;

    bool operator==(const Curve &) const = default;
};

/// Says what a curve moves, whether or not a motion has such a curve yet.
struct CurveName {
    Curve::Target target = Curve::Target::Parameter;
    std::string id;

    static CurveName of(const Curve &curve) { return {curve.target, curve.id}; }
    auto operator<=>(const CurveName &) const = default;
};

/// Keys that are closer than this many seconds are at one time. Files round times to a thousandth.
inline constexpr float sameKeyTime = 0.0009f;

/// A runtime tells its host this text when a motion passes the time.
struct MotionEvent {
    float time = 0;
    std::string text;

    bool operator==(const MotionEvent &) const = default;
};

/// Holds the sound that a host plays with a motion.
struct MotionSound {
    std::string name; ///< This is the name in the model3.json, or that of the file which the user chose.
    std::optional<Shared<std::string>> bytes; ///< The model may name a file that is missing.

    bool operator==(const MotionSound &) const = default;
};

/// Holds a motion of the model or of the project: a motion3.json, and what a model3.json says about it.
struct Motion {
    std::string name;
    std::optional<std::string> group; ///< The model3.json lists the motion under this group, such as "Idle".
    float duration = 0;
    float fps = 30; ///< Keys snap to this rate. In runtimes a loop lasts one such frame longer.
    bool loops = false;
    bool restrictedBeziers = false;
    std::optional<float> fadeIn, fadeOut;
    std::vector<Curve> curves; ///< They are in the order of their targets.
    std::vector<MotionEvent> events;

    std::optional<float> listedFadeIn, listedFadeOut; ///< The model3.json overrides the fades with these.
    std::optional<MotionSound> sound;
    std::string file; ///< This is the motion's file in the model's source, if it has one there.
    /// The motion was read from these bytes, which keep whatever Furiko does not know. operator== ignores
    /// them.
    std::optional<Shared<std::string>> original;
    int lastKeyId =
        0; ///< No id is given out twice, even after its key has gone. operator== ignores this too.

    float playedFadeIn() const { return listedFadeIn.value_or(fadeIn.value_or(1)); }
    float playedFadeOut() const { return listedFadeOut.value_or(fadeOut.value_or(1)); }
    /// Returns the time of the frame that is nearest to `time`, as a file would round it.
    float frameTimeAt(float time) const;

    /// Returns the curve with this target and id, or null if there is none.
    const Curve *curve(Curve::Target target, std::string_view id) const;
    const Curve *curve(const CurveName &which) const { return curve(which.target, which.id); }
    /// Replaces the curve with that target and id, or adds it. A curve without keys removes it.
    void put(Curve replacement);
    /// Gives an id to each key that has none, and returns the new ids.
    std::vector<int> numberKeys();

    bool operator==(const Motion &other) const;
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
