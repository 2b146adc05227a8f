#pragma once

#include "furiko/core/math.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <span>
#include <string_view>

namespace furiko {

inline constexpr float pi = std::numbers::pi_v<float>;

/// Represents a point or a direction in the plane.
struct Vec2 {
    float x = 0;
    float y = 0;

    bool operator==(const Vec2 &) const = default;

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 v, float s) { return {v.x * s, v.y * s}; }
    friend constexpr Vec2 operator/(Vec2 v, float s) { return {v.x / s, v.y / s}; }
    constexpr Vec2 &operator+=(Vec2 v) { return *this = *this + v; }
};

constexpr float dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

constexpr float cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

inline float norm(Vec2 v)
{
    return std::sqrt(dot(v, v));
}

constexpr Vec2 mix(Vec2 from, Vec2 to, float share)
{
    return from + (to - from) * share;
}

/// Returns how far along the segment its nearest point to `point` lies, from 0 to 1.
constexpr float nearestShare(Vec2 point, Vec2 from, Vec2 to)
{
    return std::clamp(dot(point - from, to - from) / std::max(dot(to - from, to - from), 1e-12f), 0.0f, 1.0f);
}

constexpr Vec2 nearestOnSegment(Vec2 point, Vec2 from, Vec2 to)
{
    return mix(from, to, nearestShare(point, from, to));
}

/// Returns the radians by which `from` must be turned to point along `to`.
inline float angleBetween(Vec2 from, Vec2 to)
{
    return math::atan2(cross(from, to), dot(from, to));
}

/// Represents an axis-aligned rectangle, which starts empty.
struct Box {
    Vec2 min{std::numeric_limits<float>::max(), std::numeric_limits<float>::max()};
    Vec2 max = min * -1;

    bool isEmpty() const { return min.x > max.x; }
    Vec2 size() const { return max - min; }
    Vec2 centre() const { return (min + max) / 2; }

    bool contains(Vec2 point) const
    {
        return point.x >= min.x && point.x <= max.x && point.y >= min.y && point.y <= max.y;
    }
    Box grown(Vec2 margin) const { return {min - margin, max + margin}; }
    /// Returns the point at these fractions of the width and the height. sharesOf() is the inverse.
    Vec2 at(Vec2 shares) const { return {min.x + size().x * shares.x, min.y + size().y * shares.y}; }
    Vec2 sharesOf(Vec2 point) const { return {(point.x - min.x) / size().x, (point.y - min.y) / size().y}; }

    void include(const Box &other)
    {
        if (!other.isEmpty())
            include(std::array{other.min, other.max});
    }

    /// Grows the box to hold the points, ignoring NaN.
    void include(std::span<const Vec2> points)
    {
        for (const Vec2 point : points) {
            min = {std::min(min.x, point.x), std::min(min.y, point.y)};
            max = {std::max(max.x, point.x), std::max(max.y, point.y)};
        }
    }

    bool operator==(const Box &) const = default;
};

/// Names the side at which a hanging or standing object is held.
enum class Side { Top, Bottom, Left, Right };
inline constexpr std::array<std::string_view, 4> sideNames{"top", "bottom", "left", "right"};

/// Returns the unit vector from `side` toward the opposite side.
constexpr Vec2 awayFrom(Side side)
{
    return std::array<Vec2, 4>{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}}[static_cast<int>(side)];
}

/// Rotates `v` by `angle` radians, clockwise on screen, where +y is down.
inline Vec2 turned(Vec2 v, float angle)
{
    return {v.x * math::cos(angle) - v.y * math::sin(angle), v.x * math::sin(angle) + v.y * math::cos(angle)};
}

/// Eases from 0 to 1 as `share` goes from 0 to 1, and is constant outside that range.
constexpr float smoothStep(float share)
{
    share = std::clamp(share, 0.0f, 1.0f);
    return share * share * (3 - 2 * share);
}

constexpr float radians(float degrees)
{
    return degrees / 180 * pi;
}

constexpr float degrees(float radians)
{
    return radians / pi * 180;
}

} // namespace furiko
