#include "furiko/tuning/rod.h"

#include "furiko/core/text.h"

#include <complex>
#include <numbers>

namespace furiko {

namespace {

using Pole = std::complex<double>;

constexpr double followerPole = 0.3;

/// Returns the pull of gravity in one step, as a share of the length, for an acceleration of 1.
double pullOf(const Segment &segment, float fps)
{
    const double step = 30.0 * segment.delay / fps;
    return step * step / segment.length;
}

/// Gives the segment the mobility and the acceleration with which its angle shrinks by these factors a step.
Segment withPoles(Segment segment, Pole first, Pole second, float fps)
{
    const double product = (first * second).real(), kept = (first + second).real() - product;
    if (kept <= 0) // A segment cannot swing as fast as that at this rate.
        return segment;
    segment.mobility = rounded(product / kept, 4);
    segment.acceleration = rounded((1 / kept - 1) / pullOf(segment, fps), 4);
    return segment;
}

} // namespace

Segment rodWith(float length, float period, float damping, float fps)
{
    constexpr double usualAcceleration = 1.5;
    const double turn = 2 * std::numbers::pi / period, natural = turn / std::sqrt(1.0 - damping * damping);
    const Pole pole = std::exp(Pole(-damping * natural, turn) / static_cast<double>(fps));
    const float delay = rounded(natural / 30 * std::sqrt(length / usualAcceleration), 2);
    return withPoles({.length = length, .delay = delay}, pole, std::conj(pole), fps);
}

Segment followerWith(float length, float lag, float fps)
{
    return withPoles({.length = length, .delay = 1}, std::exp(-1.0 / (lag * fps)), followerPole, fps);
}

float tiltFactor(const Segment &top, float from, float to)
{
    const double stiffness = top.acceleration * pullOf(top, from) * from * from;
    const auto pushAt = [&](double fps) { return std::sqrt(stiffness + fps * fps / 25); };
    return stiffness > 0 && top.mobility > 0.5f ? static_cast<float>(pushAt(from) / pushAt(to)) : 1;
}

Segment atRate(Segment segment, float from, float to, float damping)
{
    if ((from == to && damping == 1)
        || !(segment.length > 0 && segment.delay > 0 && segment.acceleration > 0 && segment.mobility > 0))
        return segment;
    const double kept = 1 / (1 + segment.acceleration * pullOf(segment, from));
    const double half = kept * (1 + segment.mobility) / 2, steps = from / to;
    const Pole spread = std::sqrt(Pole(half * half - kept * segment.mobility));
    if (spread.imag() != 0) {
        const Pole pole =
            std::polar(std::pow(std::abs(half + spread), steps * damping), std::arg(half + spread) * steps);
        return withPoles(segment, pole, std::conj(pole), to);
    }
    // What dies within a step or two stays so, since it balances that fifth of the tilt in a follower.
    const bool follows = (half - spread).real() < 1.5 * followerPole;
    return withPoles(segment, std::pow(half + spread, steps),
                     follows ? half - spread : std::pow(half - spread, steps), to);
}

} // namespace furiko
