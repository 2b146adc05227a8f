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

    /// The same, and forgets the time left over, so that what follows is the same every time.
    void restart(std::span<float> pose);

    void setWind(Vec2 wind) { m_wind = wind; }

    /// For the batch engine: begin before the first frame, after any stabilize(), and then record in place of
    /// playing.
    Drive beginDrive(int group) const;
    void record(std::span<float> pose, float seconds, int group, Drive &drive);

    /// Takes over the swing of an engine made before an edit. `earlierGroups` has, for each group here, its
    /// index there or -1. Rods keep their direction and speed.
    void continueFrom(const Engine &earlier, std::span<const int> earlierGroups);

    /// Where vertex 0 (the root) or the end of a segment is.
    Vec2 position(int group, int vertex) const;

    /// Radians from the rod above to this segment's, as the last frame saw it. 0 if there is no such segment.
    float bend(int group, int segment) const;

    /// Whether a rod of the group has had no direction. Runtimes give NaN from then on; Furiko does not.
    bool lostDirection(int group) const;

private:
    using Links = LinkLanes<bundleWidth>;

    /// A compiled input.
    struct Feed {
        int parameter;
        Channel channel;
        float minimum, middle, maximum;
        float lowerSlope, centre, upperSlope;
        float gain;

        float read(std::span<const float> pose) const;
    };

    /// A compiled output.
    struct Tap {
        int parameter;
        int link, lane; ///< A root, which never bends, if the output has no segment.
        float gain, weight;
        float minimum, maximum;
        bool hasSegment;

        void write(std::span<float> pose, float bend) const;
    };

    /// A compiled group.
    struct Strand {
        int firstFeed = 0, endFeed = 0;
        int bundle = 0, lane = 0;
        int root = 0; ///< Its segments are the links after that.
        int segmentCount = 0;
        bool plays = false;
        float tilt = 0; ///< Radians.
    };

    /// A run of groups of which none reads what another writes, so that they can step side by side.
    /// Each member is where the run ends in that array.
    struct Stage {
        int strands = 0, roots = 0, segments = 0, taps = 0, feedingTaps = 0;
    };

    class Compiler;

    void playSteps(std::span<float> pose, float seconds, const auto &afterStep);
    Drive::Step stepOf(int group, float seconds) const;
    void step(float seconds);
    void readInputs(Strand &strand, std::span<const float> pose);
    /// With no time, it puts the chains at rest.
    void swingStage(const Stage &from, const Stage &to, std::span<const float> pose,
                    std::optional<float> seconds);
    float shownBend(int link, int lane) const;

    float m_fps = unlimitedFps;
    Vec2 m_wind;
    std::vector<Feed> m_feeds;
    std::vector<Tap> m_taps;
    std::vector<Tap> m_feedingTaps; ///< Those that a later group reads. Only they matter within a step.
    std::vector<Strand> m_strands;
    std::vector<Stage> m_stages;

    // Groups of one stage and of like length lie side by side, in bundles.
    std::vector<BundleDrive> m_drives;
    std::vector<Links> m_links;
    std::vector<BundleLink> m_roots;
    std::vector<BundleLink>
        m_segments; ///< By stage, then by depth, so that neighbours do not wait on each other.

    std::vector<float> m_held; ///< The pose, interpolated to the time of the last step.
    std::vector<float> m_working;
    float m_leftover = 0; ///< Seconds not yet stepped.
    float m_blend = 0;    ///< How far the last frame was from the earlier bends to the present ones.
    bool m_started = false;
    bool m_stepped = false;
};

} // namespace furiko
