#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <span>

namespace furiko {

inline constexpr float pi = std::numbers::pi_v<float>;

/// A point or a direction in the plane.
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

/// An upright rectangle. It starts empty.
struct Box {
    Vec2 min{std::numeric_limits<float>::max(), std::numeric_limits<float>::max()};
    Vec2 max = min * -1;

    bool isEmpty() const { return min.x > max.x; }
    Vec2 size() const { return max - min; }
    Vec2 centre() const { return (min + max) / 2; }

    /// Grows to hold the points. NaN is passed over.
    void include(std::span<const Vec2> points)
    {
        for (const Vec2 point : points) {
            min = {std::min(min.x, point.x), std::min(min.y, point.y)};
            max = {std::max(max.x, point.x), std::max(max.y, point.y)};
        }
    }

    bool operator==(const Box &) const = default;
};

constexpr float radians(float degrees)
{
    return degrees / 180 * pi;
}

constexpr float degrees(float radians)
{
    return radians / pi * 180;
}

} // namespace furiko
