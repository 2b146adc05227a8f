#pragma once

#include "furiko/document/document.h"
#include "furiko/sim/world.h"

#include <QObject>

namespace furiko {

class Playback;
class Session;

/// Runs the document's simulation under the preview's motion, while the session is in the mode Simulate.
class Simulator : public QObject
{
    Q_OBJECT

public:
    struct Brush {
        enum Target { Nothing, Pins, Stiffness };

        Target target = Nothing;
        float value = 1;
        float radius = 30; ///< The radius is in pixels of the view.

        bool operator==(const Brush &) const = default;
    };

    Simulator(Session &session, Playback &playback);

    bool isRunning() const { return m_rig.has_value(); }
    const World &world() const { return m_world; }
    const DrawList &drawList() const { return m_list; }
    /// Returns the model as a runtime would play its bakes. It is updated only while isComparing() is true.
    const DrawList &bakedDrawList() const { return m_baked.drawList(); }
    void shove(int collider, const std::array<Vec2, 2> &offsets);

    const Setup &setup() const;

    const Brush &brush() const { return m_brush; }
    void setBrush(const Brush &brush);
    /// Returns whether the baked model plays beside the simulated one. Wind and other physics are then off.
    bool isComparing() const;
    void setComparing(bool compares);

signals:
    /// This is emitted when the brush, the comparison, the mode or the shown document may have changed.
    void changed();
    void stepped(float seconds);

private:
    void follow();
    void advance(float seconds);
    Setup shownSetup() const;
    std::vector<float> shownPose() const;
    std::vector<float> unbakedPose() const;

    Session &m_session;
    Playback &m_playback;
    World m_world;
    std::optional<Shared<Rig>> m_rig; ///< This is the rig that m_world was configured with.
    DrawList m_list;
    Poser m_baked;
    std::vector<float> m_pose;
    float m_owed = 0; ///< Counts the seconds that have passed but have not been simulated yet.
    Brush m_brush;
    bool m_compares = false;
};

} // namespace furiko
