#include "furiko/tuning/rod.h"

#include "furiko/core/text.h"
#include "furiko/tuning/reshape.h"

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

/// Returns the two factors by which a segment's angle shrinks in a step, the slower first.
std::array<Pole, 2> polesOf(const Segment &segment, float fps)
{
    const double kept = 1 / (1 + segment.acceleration * pullOf(segment, fps)),
                 half = kept * (1 + segment.mobility) / 2;
    const Pole spread = std::sqrt(Pole(half * half - kept * segment.mobility));
    return {half + spread, half - spread};
}

bool isOscillator(const Segment &segment)
{
    return segment.length > 0 && segment.delay > 0 && segment.acceleration > 0 && segment.mobility > 0;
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
    if ((from == to && damping == 1) || !isOscillator(segment))
        return segment;

    const auto [slow, quick] = polesOf(segment, from);
    const double steps = from / to;
    if (slow.imag() != 0) {
        const Pole pole = std::polar(std::pow(std::abs(slow), steps * damping), std::arg(slow) * steps);
        return withPoles(segment, pole, std::conj(pole), to);
    }
    // What dies within a step or two stays so, since it balances that fifth of the tilt in a follower.
    return withPoles(segment, std::pow(slow, steps),
                     quick.real() < 1.5 * followerPole ? quick : std::pow(quick, steps), to);
}

Segment retuned(const Segment &segment, float fps, float speed, float bounce)
{
    if (speed == 1 && bounce == 1)
        return segment;
    if (!isOscillator(segment))
        return Reshape{.stiffness = math::log(speed)}.of(segment);

    // The logarithms of the poles are a decay and a turn in one step. Real poles differ by their spread
    // instead.
    const auto [slow, quick] = polesOf(segment, fps);
    const Pole first = std::log(slow), second = std::log(quick);
    double decay = (first + second).real() / 2;
    Pole turn(0, std::min(first.imag() * speed, 1.2));
    if (slow.imag() != 0) {
        decay = decay < 0 ? decay / bounce : decay;
    } else {
        decay *= speed / std::max(bounce, 1.0f);
        turn = std::sqrt(Pole(decay * decay - (first * second).real() * speed * speed));
    }

    const Pole a = std::exp(decay + turn), b = std::exp(decay - turn);
    const double product = (a * b).real(), kept = (a + b).real() - product;
    if (kept <= 0 || kept >= 1)
        return segment;
    Segment changed = Reshape{.stiffness = static_cast<float>(
                                  std::log((1 / kept - 1) / pullOf(segment, fps) / segment.acceleration))}
                          .of(segment);
    changed.mobility = std::min(rounded(product / kept, 4), std::max(segment.mobility, 1.0f));
    return changed;
}

float shareOfBounceMet(const Segment &segment, float fps, float speed, float bounce)
{
    const Segment changed = retuned(segment, fps, speed, bounce);
    if (changed == segment || changed.mobility < 1 || !isOscillator(segment))
        return 1;
    const Pole before = polesOf(segment, fps)[0], after = polesOf(changed, fps)[0];
    const double share = std::log(std::abs(before)) / std::log(std::abs(after)) / bounce;
    return before.imag() != 0 && share > 0 && share < 1 ? static_cast<float>(share) : 1;
}

} // namespace furiko
