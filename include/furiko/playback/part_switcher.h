#pragma once

#include "furiko/model/model.h"
#include "furiko/model/motion.h"
#include "furiko/rig/poser.h"

#include <span>

namespace furiko {

/// Computes the opacity of each part. In each set it shows the first requested member, and fades the others
/// out under it. Any other part follows the PartOpacityRule.
class PartSwitcher
{
public:
    PartSwitcher() = default;
    /// Starts with the first member of each set.
    PartSwitcher(const Rig &rig, const PartSets &sets);

    /// Returns the requested opacity of each part while no motion sets it.
    std::span<const float> restingWishes() const { return m_restingWishes; }

    void setRule(PartOpacityRule rule) { m_rule = rule; }
    /// Advances the fades. `wishes` has a requested opacity for each part.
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

/// Returns a poser that shows only the first part of each of the model's sets, as a runtime does at rest.
Poser poserOf(const Model &model);

} // namespace furiko
