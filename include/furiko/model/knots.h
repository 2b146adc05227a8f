#pragma once

#include "furiko/model/motion.h"

namespace furiko {

/// Holds a key together with its own two handles, which is the form in which keys are edited. A Curve keeps
/// both handles of a segment with the key that ends it, as files do.
struct Knot {
    /// Both members are in units of the segment's duration, so a handle keeps its slope when keys move.
    struct Handle {
        double reach = 1.0 / 3;
        double rise = 0;

        double slope() const { return reach > 1e-4 ? rise / reach : 0; }
        void setSlope(double slope)
        {
            reach = reach > 1e-4 ? reach : 1.0 / 3;
            rise = slope * reach;
        }
    };

    Vec2 point;
    Easing easing = Easing::Bezier; ///< This is how the curve goes on to the next key.
    Handle in, out;
    int id = 0;

    void setSlope(double slope)
    {
        in.setSlope(slope);
        out.setSlope(slope);
    }
};

using Knots = std::vector<Knot>;

/// The handles of a straight segment lie on it, and those of a step are flat.
Knots knotsOf(const Curve &curve, bool restrictedBeziers);
/// The knots must be in order of time.
std::vector<CurveKey> keysOf(const Knots &knots);

/// Returns a slope for the point `at` that is smooth, and with which the curve does not overshoot.
double smoothSlope(Vec2 before, Vec2 at, Vec2 after);
/// Returns that slope for a knot of a list. It is flat at both ends.
double smoothSlope(const Knots &knots, std::size_t index);

/// Gives both ends one smooth slope, if they are at 0 and at `duration` and have one value.
void smoothSeam(Knots &knots, float duration);

/// Replaces the knots from `from` to `to` seconds by `added`, which lie within that time. A neighbour that
/// had its smooth slope gets its new one, so that setting keys one by one gives a smooth curve.
void replaceKnots(Knots &knots, float from, float to, const Knots &added);

} // namespace furiko
