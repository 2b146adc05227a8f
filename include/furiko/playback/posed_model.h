#pragma once

#include "furiko/model/model.h"
#include "furiko/playback/part_switcher.h"
#include "furiko/rig/poser.h"

#include <algorithm>

namespace furiko {

/// Tracks a model from frame to frame: which of its parts show, and where its meshes are.
class PosedModel
{
public:
    PosedModel() = default;
    explicit PosedModel(const Model &model)
        : m_parts(*model.rig, model.partSets)
        , m_poser(model.rig)
        , m_partWishes(model.rig->parts.size())
    {}

    /// Resets the requested part opacities to their resting values, and returns them for motions to change.
    std::span<float> freshPartWishes()
    {
        std::ranges::copy(m_parts.restingWishes(), m_partWishes.begin());
        return m_partWishes;
    }
    void setPartOpacityRule(PartOpacityRule rule) { m_parts.setRule(rule); }
    void fadeParts(float seconds) { m_parts.advance(m_partWishes, seconds); }
    void pose(std::span<const float> values) { m_poser.pose(values, m_parts.opacities(), m_opacity); }
    /// Poses another copy of the model, with the same parts showing.
    void pose(std::span<const float> values, Poser &copy) const
    {
        copy.pose(values, m_parts.opacities(), m_opacity);
    }
    /// Sets the opacity of the whole model, from the next pose on.
    void setOpacity(float opacity) { m_opacity = opacity > 0 ? std::min(opacity, 1.0f) : 0; }

    const PartSwitcher &parts() const { return m_parts; }
    const Poser &poser() const { return m_poser; }

private:
    PartSwitcher m_parts;
    Poser m_poser;
    std::vector<float> m_partWishes;
    float m_opacity = 1;
};

} // namespace furiko
