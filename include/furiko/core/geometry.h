#pragma once

#include <cmath>
#include <numbers>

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

constexpr float radians(float degrees)
{
    return degrees / 180 * pi;
}

constexpr float degrees(float radians)
{
    return radians / pi * 180;
}

} // namespace furiko
