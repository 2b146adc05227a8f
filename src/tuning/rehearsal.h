#pragma once

#include "furiko/playback/scene.h"
#include "furiko/tuning/group_with_upstream.h"

#include <unordered_map>

namespace furiko {

/// Returns the indices of the groups in waves. Playing the waves in turn, each in list order, gives every
/// group the inputs that it has when the whole list is played.
std::vector<std::vector<int>> wavesOf(std::span<const Group *const> groups);

/// Plays a rig wave by wave through some episodes of motion, and keeps what each wave wrote for the later
/// ones. So a group can be changed once its own swing is known, and the cost grows in step with the number of
/// groups even if they form one chain.
class Rehearsal
{
public:
    /// The first episodes are the test motions, and then wild and gentle motion in turn. The rest are for
    /// judging a fit, and the last of those sway steadily, which shows where a pendulum resonates.
    static constexpr int fittingEpisodes = 5;
    static constexpr int allEpisodes = 11;

    /// Holds a group's bends in each step of all episodes, segment by segment.
    using Swing = std::vector<std::vector<float>>;

    /// Says where an output takes its parameter in one episode, before clamping.
    struct Travel {
        float rest = 0, lowest = 0, highest = 0;
    };

    Rehearsal(const Scene &scene, int episodes);

    /// Plays groups of one wave. They must read only what the scene's groups read.
    std::vector<Swing> play(std::span<const Group *const> groups) const;

    /// Returns the travel of a parameter that the group drives, in each episode.
    std::vector<Travel> travelsOf(const Group &group, const Swing &swing, const std::string &parameter) const;

    /// Writes a group's outputs, for later waves to read.
    void write(const Group &group, const Swing &swing);

private:
    void addTestMotions(const Scene &scene, const std::vector<std::string> &inputs);
    void playTogether(std::span<const Group *const> groups, std::span<Swing> swings) const;

    Shared<ParameterTable> m_table;
    float m_fps;
    std::vector<int> m_starts{0}; ///< Each episode starts at rest at this step. A last entry marks the end.
    std::unordered_map<std::string, std::vector<float>> m_tracks; ///< Each parameter that is read has one.
};

} // namespace furiko
