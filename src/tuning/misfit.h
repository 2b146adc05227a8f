#pragma once

#include <algorithm>
#include <cmath>

namespace furiko {

/// Adds up how far values are from the wanted ones.
struct Misfit {
    void add(float value, float wanted, float rest)
    {
        missed += (value - wanted) * (value - wanted);
        moved += (wanted - rest) * (wanted - rest);
    }

    /// Returns the RMS error, relative to how far the wanted values move from their rest.
    float error() const
    {
        constexpr double worst = 1000; // This also stands for NaN.
        return moved > 1e-9 ? static_cast<float>(std::min(worst, std::sqrt(missed / moved))) : 0;
    }

    double missed = 0, moved = 0;
};

} // namespace furiko
