#include "furiko/playback/reach.h"

namespace furiko {

void Reach::record(const Engine &engine, int group)
{
    for (int i = 0; i < segmentCount(); ++i)
        m_segments[i].include(engine.bend(group, i + 1));
}

Reach::Extremes Reach::of(int segment) const
{
    return segment >= 1 && segment <= segmentCount() ? m_segments[segment - 1] : Extremes{};
}

bool Reach::isEmpty() const
{
    constexpr float visibleBend = 1e-3f;
    return std::ranges::none_of(m_segments,
                                [](const Extremes &e) { return e.highest - e.lowest > visibleBend; });
}

} // namespace furiko
