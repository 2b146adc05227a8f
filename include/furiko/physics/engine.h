#pragma once

#include "furiko/core/parameters.h"
#include "furiko/physics/drive.h"
#include "furiko/physics/group.h"
#include "furiko/physics/lanes.h"

#include <span>
#include <vector>

namespace furiko {

/// Plays groups as Cubism runtimes do, oddities included; docs/physics.md has the rules.
///
/// Construction compiles the groups into flat arrays and keeps no reference to them. Nothing after that
/// allocates. A pose has one value for each parameter of the table that the engine was made with.
class Engine
{
public:
    Engine() = default;
    /// A group that names a parameter which `parameters` lacks hangs still and writes nothing.
    Engine(std::span<const Group *const> groups, const ParameterTable &parameters, float fps);

    /// Plays one frame of `seconds`, reading inputs from `pose` and writing outputs to it.
    void play(std::span<float> pose, float seconds);

    /// Writes the outputs as the last frame did, with no time passing.
    void writeOutputs(std::span<float> pose) const;

    /// Puts every chain at rest under `pose`, and writes the outputs.
    void stabilize(std::span<float> pose);

    /// Stabilizes the chains and also drops the leftover time, so that what follows is repeatable.
    void restart(std::span<float> pose);

    void setWind(Vec2 wind) { m_wind = wind; }

    /// Bends each segment of a group by `bend`, as a hand would, and leaves that growing by `rate` a second.
    /// No runtime has this.
    void hold(int group, float bend, float rate);

    /// Starts a drive for the batch engine. Call this before the first frame and after any stabilize(), and
    /// then call record() in place of play().
    Drive beginDrive(int group) const;
    void record(std::span<float> pose, float seconds, int group, Drive &drive);

    /// Takes over the swing of an engine made before an edit. `earlierGroups` has, for each group of this
    /// engine, its index in `earlier` or -1. Rods keep their direction and speed.
    void continueFrom(const Engine &earlier, std::span<const int> earlierGroups);

    /// Returns the position of the root (vertex 0) or of the end of a segment.
    Vec2 position(int group, int vertex) const;

    /// Returns the last frame's angle in radians from the rod above to this one, or 0 for a missing segment.
    float bend(int group, int segment) const;

    /// Returns whether a rod has ever had no direction. Runtimes give NaN from then on; Furiko does not.
    bool lostDirection(int group) const;

private:
    using Links = LinkLanes<bundleWidth>;

    /// Holds a compiled output.
    struct Tap {
        int parameter;
        int link, lane; ///< An output without a segment reads a root, which never bends.
        float gain, weight;
        float minimum, maximum;
        bool hasSegment;

        void write(std::span<float> pose, float bend) const;
    };

    /// Holds a compiled group.
    struct Strand {
        int bundle = 0, lane = 0;
        int root = 0; ///< The segments are the links that follow this one.
        int segmentCount = 0;
        bool plays = false;
    };

    /// Marks a run of groups of which none reads what another writes, so that they can step side by side.
    /// Each member is the index at which the run ends in the array of that name.
    struct Stage {
        int strands = 0, roots = 0, segments = 0, taps = 0, feedingTaps = 0;
    };

    class Compiler;

    void playSteps(std::span<float> pose, float seconds, const auto &afterStep);
    Drive::Step stepOf(int group, float seconds) const;
    void step(float seconds);
    /// Steps one stage, or puts its chains at rest if `seconds` is empty.
    void swingStage(const Stage &from, const Stage &to, std::span<const float> pose,
                    std::optional<float> seconds);
    float shownBend(int link, int lane) const;

    float m_fps = unlimitedFps;
    Vec2 m_wind;
    std::vector<Tap> m_taps;
    std::vector<Tap> m_feedingTaps; ///< Later groups read these taps. Only they matter within a step.
    std::vector<Strand> m_strands;
    std::vector<Stage> m_stages;

    // Groups of one stage and of similar length lie side by side, in bundles.
    std::vector<FeedLanes> m_feeds;
    std::vector<BundleDrive> m_drives;
    std::vector<Links> m_links;
    std::vector<BundleLink> m_roots;
    std::vector<BundleLink>
        m_segments; ///< They are sorted by stage and depth, so that neighbours do not wait on each other.

    std::vector<float> m_held; ///< This is the pose, interpolated to the time of the last step.
    std::vector<float> m_working;
    float m_leftover = 0; ///< These seconds have not been stepped yet.
    float m_blend = 0;    ///< The last frame lay this far from the earlier bends to the present ones.
    bool m_started = false;
    bool m_stepped = false;
};

} // namespace furiko
