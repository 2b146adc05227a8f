#pragma once

#include "furiko/playback/baked_swing.h"
#include "furiko/playback/posed_model.h"
#include "furiko/playback/take_playing.h"

namespace furiko {

/// Poses a scene's model at any moment of a take, with a swing that was baked for both.
class MotionPoser
{
public:
    /// The scene must have a model. Parameters that the take leaves alone keep their values from `pose`.
    MotionPoser(const Scene &scene, const Shared<Take> &take, Shared<BakedSwing> swing,
                std::span<const float> pose)
        : m_reader(take, *scene.parameters, &*(*scene.model)->rig)
        , m_swing(std::move(swing))
        , m_model(**scene.model)
        , m_pose(pose.begin(), pose.end())
    {
        m_model.setPartOpacityRule(scene.partOpacityRule);
    }

    /// Parts fade for `elapsed` seconds, the time since the last call. By default they have finished fading.
    const DrawList &at(float time, float elapsed = std::numeric_limits<float>::max())
    {
        m_values = m_pose;
        m_reader.apply(time, m_values);
        m_swing->apply(time, m_values);
        m_reader.applyToParts(time, m_model.freshPartWishes());
        m_model.setOpacity(m_reader.modelOpacityAt(time));
        m_model.fadeParts(elapsed);
        m_model.pose(m_values);
        return m_model.poser().drawList();
    }

private:
    TakeReader m_reader;
    Shared<BakedSwing> m_swing;
    PosedModel m_model;
    std::vector<float> m_pose, m_values;
};

} // namespace furiko
