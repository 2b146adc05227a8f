#pragma once

#include <random>

namespace furiko {

/// Generates the same numbers for a seed on every platform, which the standard distributions do not promise.
class Random
{
public:
    explicit Random(unsigned seed)
        : m_engine(seed)
    {}

    std::uint32_t bits() { return static_cast<std::uint32_t>(m_engine()); }
    /// Returns an integer from 0 to `count` - 1.
    int below(auto count) { return static_cast<int>(bits() % static_cast<std::uint32_t>(count)); }
    bool oneIn(int count) { return below(count) == 0; }
    float between(float low, float high)
    {
        return low + (high - low) * static_cast<float>(below(10001)) / 10000;
    }
    const auto &pick(const auto &items) { return items[below(std::size(items))]; }

private:
    std::mt19937 m_engine;
};

} // namespace furiko
