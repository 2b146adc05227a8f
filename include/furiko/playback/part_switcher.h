#pragma once

#include "furiko/model/motion.h"
#include "furiko/rig/rig.h"

#include "furiko/model/part_sets.h"
#include <span>

namespace furiko {

/// The opacity of each part. Of a set it shows the first member that is asked for, and fades the others out
/// under it; any other part follows the PartOpacityRule.
class PartSwitcher
{
public:
    PartSwitcher() = default;
    /// Starts with the first member of each set.
    PartSwitcher(const Rig &rig, const PartSets &sets);

    /// What is asked of each part while no motion has a say.
    std::span<const float> restingWishes() const { return m_restingWishes; }

    void setRule(PartOpacityRule rule) { m_rule = rule; }
    /// `wishes` has a value for each part.
    void advance(std::span<const float> wishes, float seconds);
    std::span<const float> opacities() const { return m_opacities; }
    bool isFading() const { return m_fading; }

private:
    struct Member {
        int part = 0;
        std::vector<int> followers;
        float opacity = 0;
    };

    void fade(std::vector<Member> &set, std::span<const float> wishes, float seconds);

    PartOpacityRule m_rule = PartOpacityRule::OnlyThroughPose;
    float m_fadeIn = 0;
    std::vector<std::vector<Member>> m_sets;
    std::vector<float> m_restingWishes;
    std::vector<float> m_opacities;
    bool m_fading = false;
};

} // namespace furiko
