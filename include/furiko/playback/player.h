#pragma once

#include "furiko/model/take.h"
#include "furiko/physics/engine.h"
#include "furiko/playback/live_motion.h"
#include "furiko/playback/playhead.h"
#include "furiko/playback/posed_model.h"
#include "furiko/playback/reach.h"
#include "furiko/playback/rest_watch.h"
#include "furiko/playback/scene.h"

namespace furiko {

/// Plays the preview. Each frame starts from the edited pose, adds a take or else the live motion, runs the
/// physics, and poses the model. A frame allocates nothing, unless it is recorded.
class Player
{
public:
    /// Plays `scene` from now on. Groups and parameters that it already had keep their swing and their pose.
    void load(Scene scene);
    /// Also plays the groups of `scene` on the same motion, for a comparison, or stops that if it is absent.
    /// That scene must have the same parameters and model. Call this after each load().
    void loadTwin(std::optional<Scene> scene);
    /// Returns the model as the twin's groups move it, or null if there is no twin.
    const DrawList *twinDrawList() const { return m_twin ? &m_twin->poser.drawList() : nullptr; }
    /// Returns a group as the twin has it, the twin's engine, and the group's index there. Both are null
    /// without it.
    std::tuple<const Group *, const Engine *, int> twinOf(GroupKey key) const;
    /// Forgets the scene, the pose and any pull. The physics, idle and posing switches stay as they are.
    void clear();
    const Scene &scene() const { return m_scene; }

    /// Plays one frame.
    void advance(float seconds);

    /// Returns the parameter values after the last frame.
    std::span<const float> values() const { return m_values; }

    /// Returns the model as posed by the last frame. The list is empty if there is no model.
    const DrawList &drawList() const { return poser().drawList(); }

    std::span<const float> partOpacities() const { return m_model.parts().opacities(); }
    const Poser &poser() const { return m_model.poser(); }
    /// Returns whether further frames would show nothing new.
    bool isAtRest() const;

    /// Returns the edited pose, which each frame starts from.
    std::span<const float> pose() const { return m_pose; }
    void setPose(int parameter, float value);
    void resetPose();

    /// While posing, the model shows the edited pose and nothing else, so that keyforms can be edited.
    bool isPosing() const { return m_posing; }
    void setPosing(bool posing);

    bool physicsOn() const { return m_physicsOn; }
    void setPhysicsOn(bool on);
    bool idleOn() const { return m_live.idleOn(); }
    void setIdleOn(bool on);

    /// A pause holds everything still. A pull or a new pose then resumes the physics, but nothing else.
    bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    /// Plays one frame of everything, and pauses.
    void stepFrame(float seconds);

    const Animator &animator() const { return m_live.animator(); }
    /// Playing a motion or showing an expression ends any take. Playing a motion also ends a pause.
    void playMotion(std::optional<int> index);
    void showExpression(std::optional<int> index);

    /// Loops a take in place of motions, idling and the pointer. Every loop is identical. After an edit, the
    /// take is replayed up to the present frame.
    void setTake(std::optional<Shared<Take>> take);
    /// Plays a take with a swing that was baked for the present scene, from the present time on. Seeking and
    /// editing then cost nothing, and a closed loop swings on through its seam. `part` alone repeats, if
    /// given.
    void setBakedTake(const Shared<Take> &take, const Shared<BakedSwing> &swing,
                      std::optional<TimeSpan> part);
    /// Returns the take that is playing, or null if there is none.
    const Take *take() const { return m_playhead ? &*m_playhead->reader().take() : nullptr; }
    float takeTime() const { return m_playhead ? m_playhead->time() : 0; }
    void seek(float time);

    /// Records what moves the physics, frame by frame, in place of playing a take.
    void startRecording();
    /// Records the parameters, while `backing` plays from the time `from` and sets those that it has.
    void startRecordingOver(const Shared<Take> &backing, float from);
    /// Returns the recorder, or null if nothing is being recorded.
    const TakeRecorder *recorder() const { return m_recorder ? &*m_recorder : nullptr; }
    /// Returns whether the tracked face is being recorded, rather than the parameters.
    bool recordsFace() const { return m_recorder && m_recordsFace; }
    void stopRecording();

    /// Sets or clears the tracked face, which moves the model through the scene's mappings.
    void setFace(const std::optional<Face> &face);
    /// Returns the tracked face, or else the face that is made from the pointer.
    const Face &face() const { return m_live.mappedFace(); }
    /// Sets what the gaze follows, in -1…1 with +y up.
    void lookAt(Vec2 target);

    /// Acts like lookAt(), but also moves those inputs of the watched group that the gaze does not move.
    void pull(Vec2 target);

    /// Holds the watched group with each segment at that bend, or lets it go with the speed that it then has.
    void grab(std::optional<float> bend);

    /// Puts every pendulum at rest under the present pose, at once.
    void still();

    /// Picks the group that a pull moves and whose reach is recorded.
    void watch(std::optional<GroupKey> key);
    const Reach &reach() const { return m_reach; }
    void resetReach();

    /// Returns the engine, which has the scene's groups in the scene's order.
    const Engine &engine() const { return m_engine; }

private:
    struct Twin {
        Scene scene;
        Engine engine;
        Poser poser;
        std::vector<float> values;
        RestWatch rest;
    };

    void advanceLive(float seconds);

    void replayTake();
    void playTake(Playhead::Frames frames);
    void bindWatchedGroup();
    void recordFrame(float time);
    void composePose();
    void poseModel();

    Scene m_scene;
    Engine m_engine;
    LiveMotion m_live;
    PosedModel m_model;
    std::optional<Twin> m_twin;
    bool m_physicsOn = true;

    bool m_posing = false;
    bool m_paused = false;
    bool m_frozen = false; ///< The player is paused, and the physics is stopped too.

    std::vector<float> m_pose;
    std::vector<float> m_values;

    std::optional<GroupKey> m_watchedKey;
    std::optional<int> m_watched;
    std::optional<float> m_grabbed;
    float m_heldBend = 0; ///< This follows `m_grabbed` within a few frames, and so has a speed.
    Reach m_reach;
    RestWatch m_rest;
    std::optional<Playhead> m_playhead;
    std::optional<TakeRecorder> m_recorder;
    std::optional<TakeReader> m_backing;
    float m_backingStart = 0;
    double m_recordedSeconds = 0;
    bool m_recordsFace = false;
    Face m_lastFace;
};

} // namespace furiko
