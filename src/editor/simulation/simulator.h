#pragma once

#include "furiko/document/document.h"
#include "furiko/sim/world.h"

#include <QObject>

namespace furiko {

class Playback;
class Session;
class Workbench;

/// Runs the document's simulation under the preview's motion while the workbench is in that mode, and knows
/// which piece and collider are being worked on.
class Simulator : public QObject
{
    Q_OBJECT

public:
    struct Brush {
        enum Target { Nothing, Pins, Stiffness };

        Target target = Nothing;
        float value = 1;
        float radius = 30; ///< Pixels of the view.

        bool operator==(const Brush &) const = default;
    };

    Simulator(Session &session, Playback &playback, Workbench &bench);

    bool isRunning() const { return m_rig.has_value(); }
    const World &world() const { return m_world; }
    const DrawList &drawList() const { return m_list; }
    /// The model as a runtime would play its bakes. It is kept up only while comparing.
    const DrawList &bakedDrawList() const { return m_baked.drawList(); }
    void shove(int collider, const std::array<Vec2, 2> &offsets);

    const Setup &setup() const;
    // Of the document on show. Each is null if there is none.
    const Piece *piece() const { return setup().piece(m_piece); }
    const Collider *collider() const { return setup().collider(m_collider); }
    void selectPiece(const std::string &id);
    void selectCollider(const std::string &id);

    const Brush &brush() const { return m_brush; }
    void setBrush(const Brush &brush);
    /// Whether the baked model plays beside the simulated one. The wind and all other physics then rest.
    bool isComparing() const;
    void setComparing(bool compares);

signals:
    /// Any of these, or the document on show.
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
    Workbench &m_bench;
    World m_world;
    std::optional<Shared<Rig>> m_rig; ///< The world's.
    DrawList m_list;
    Poser m_baked;
    std::vector<float> m_pose;
    float m_owed = 0; ///< Seconds that have passed but not been simulated.
    std::string m_piece;
    std::string m_collider;
    std::optional<ObjectRef> m_followed;
    Brush m_brush;
    bool m_compares = false;
};

} // namespace furiko
