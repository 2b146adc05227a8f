#include "furiko/playback/part_switcher.h"

#include <algorithm>

namespace furiko {

PartSwitcher::PartSwitcher(const Rig &rig, const PartSets &sets)
    : m_fadeIn(sets.fadeIn)
    , m_opacities(rig.parts.size())
{
    for (const Shared<Part> &part : rig.parts)
        m_restingWishes.push_back(part->visible ? 1 : 0);

    for (const std::vector<PartSets::Member> &named : sets.sets) {
        std::vector<Member> set;
        for (const PartSets::Member &member : named) {
            const std::optional<int> part = rig.partIndex(member.part);
            if (!part)
                continue;
            m_restingWishes[*part] = set.empty() ? 1 : 0;
            set.push_back({.part = *part, .opacity = m_restingWishes[*part]});
            for (const std::string &id : member.followers) {
                if (const std::optional<int> follower = rig.partIndex(id))
                    set.back().followers.push_back(*follower);
            }
        }
        if (!set.empty())
            m_sets.push_back(std::move(set));
    }
    advance(m_restingWishes, 0);
}

void PartSwitcher::advance(std::span<const float> wishes, float seconds)
{
    std::ranges::copy(m_rule == PartOpacityRule::Direct ? wishes : restingWishes(), m_opacities.begin());
    m_fading = false;
    for (std::vector<Member> &set : m_sets) {
        fade(set, wishes, seconds);
        for (const Member &member : set) {
            m_opacities[member.part] = member.opacity;
            for (const int follower : member.followers)
                m_opacities[follower] = member.opacity;
        }
    }
}

void PartSwitcher::fade(std::vector<Member> &set, std::span<const float> wishes, float seconds)
{
    constexpr float seeThrough = 0.15f; // The most of the background that may show through both.

    constexpr float leastWish = 0.001f; // As in the runtimes.
    auto shown =
        std::ranges::find_if(set, [&](const Member &member) { return wishes[member.part] > leastWish; });
    if (shown == set.end())
        shown = set.begin();
    const float rising = m_fadeIn > 0 ? std::min(1.0f, shown->opacity + seconds / m_fadeIn) : 1;
    const float ceiling = rising < 1 ? std::max(1 - rising, 1 - seeThrough / (1 - rising)) : 0;
    for (Member &member : set)
        member.opacity = &member == &*shown ? rising : std::min(member.opacity, ceiling);
    m_fading |= rising < 1;
}

Poser poserOf(const Model &model)
{
    return Poser(model.rig, PartSwitcher(*model.rig, model.partSets).opacities());
}

} // namespace furiko
