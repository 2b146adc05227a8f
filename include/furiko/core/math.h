#pragma once

#include <cmath>
#include <concepts>

// Each system's C library rounds these float functions in its own way, and a solver or a swinging chain
// amplifies the last bit. Computed as doubles and rounded once, the results are the same everywhere.
namespace furiko::math {

#define FURIKO_ROUNDED_ONCE(name)                                                                            \
    template <std::floating_point T, std::same_as<T>... More>                                                \
    T name(T first, More... more)                                                                            \
    {                                                                                                        \
        return static_cast<T>(std::name(static_cast<double>(first), static_cast<double>(more)...));          \
    }

FURIKO_ROUNDED_ONCE(sin)
FURIKO_ROUNDED_ONCE(cos)
FURIKO_ROUNDED_ONCE(asin)
FURIKO_ROUNDED_ONCE(atan2)
FURIKO_ROUNDED_ONCE(tanh)
FURIKO_ROUNDED_ONCE(exp)
FURIKO_ROUNDED_ONCE(log)
FURIKO_ROUNDED_ONCE(log2)
FURIKO_ROUNDED_ONCE(log10)
FURIKO_ROUNDED_ONCE(pow)
FURIKO_ROUNDED_ONCE(hypot)

#undef FURIKO_ROUNDED_ONCE

} // namespace furiko::math
