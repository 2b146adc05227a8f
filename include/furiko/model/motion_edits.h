#pragma once

#include "furiko/core/parameters.h"
#include "furiko/model/knots.h"

#include <set>

namespace furiko {

// These functions edit the keys of a motion. A curve that has none of the given keys stays exactly as it is.
// Keys may lie beyond the motion's end, where they do not play. New keys have no ids yet.

using KeyIds = std::set<int>;

/// Returns the parameter that a curve moves, or one that stands for a part, the model or a tracking input.
Parameter rangeOf(const CurveName &curve, const ParameterTable &table);
/// Returns the first and the last time of those keys, or nothing if the motion has none of them.
std::optional<std::pair<float, float>> timesOf(const Motion &motion, const KeyIds &keys);

/// Sets a key. A new curve also gets a key at the start, with the value `resting`. A key that lies on its
/// curve leaves the shape as it is.
void setKey(Motion &motion, const CurveName &curve, Vec2 point, float resting);
void deleteKeys(Motion &motion, const KeyIds &keys);
/// Replaces what a curve has between the first and the last of `knots`.
void pasteKeys(Motion &motion, const CurveName &curve, const Knots &knots, float resting);

/// Describes a move of keys. They are scaled first, and then shifted.
struct KeyMove {
    float seconds = 0;
    float value = 0;      ///< This is in each curve's own units.
    float valueShare = 0; ///< This is in half ranges, so it moves curves of any range alike.
    float timeScale = 1;
    std::optional<float> timePivot; ///< By default it is the first of the keys.
    float valueScale = 1;
    std::optional<float> valuePivot; ///< It runs from -1 to 1 over each range. By default it is the default.
    bool snaps = false;              ///< The keys land on frames.
};

/// A key that lands on another replaces it. Keys stop at the start of the motion.
void moveKeys(Motion &motion, const KeyIds &keys, const KeyMove &move, const ParameterTable &table);
/// Plays the time between the first and the last of the keys backwards, on the curves that have them.
void reverseKeys(Motion &motion, const KeyIds &keys);
/// Swaps the left and the right curves over the time of the keys, and turns what goes sideways the other way.
void mirrorKeys(Motion &motion, const KeyIds &keys, const ParameterTable &table);

enum class Ease { Linear, Smooth, InAndOut, In, Out, Overshoot, Anticipate, Stepped, InverseStepped };
inline constexpr std::array<std::string_view, 9> easeNames{"linear",     "smooth",   "ease",
                                                           "ease_in",    "ease_out", "overshoot",
                                                           "anticipate", "stepped",  "inverse_stepped"};

/// Shapes the segment that leaves each of the keys.
void easeKeys(Motion &motion, const KeyIds &keys, Ease ease);
/// Adds to the slopes before and after each of the keys, in half ranges a second. A straight segment whose
/// slope changes becomes a Bézier.
void turnHandles(Motion &motion, const KeyIds &keys, float in, float out, const ParameterTable &table);

/// Keeps only that time, which then starts at 0.
void trim(Motion &motion, float from, float to);
/// Returns whether a curve ends with the value that it starts with, as far as the eye can tell.
bool endsAsItStarts(const Motion &motion, const Curve &curve, const ParameterTable &table);
/// Returns whether the curve also ends with the slope that it starts with.
bool hasSmoothSeam(const Motion &motion, const Curve &curve, const ParameterTable &table);
/// Makes each curve end with the value and the slope that it starts with, and the motion loop. Its fade-in
/// becomes 0, since runtimes fade in again on each lap.
void closeLoop(Motion &motion);

} // namespace furiko
