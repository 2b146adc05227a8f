#pragma once

#include "furiko/core/progress.h"
#include "furiko/core/result.h"
#include "furiko/tuning/group_with_upstream.h"
#include "furiko/tuning/locks.h"

namespace furiko {

/// Describes what a group's own outputs do to the tip of a lock. Frames are 60 a second, and cover the few
/// seconds around the widest swing. Pixels are those of the model's canvas.
struct SwingPath {
    float start = 0;     ///< The first frame is this many seconds into the motion.
    PoseSequence values; ///< Each frame has a value for each of the lock's parameters.
    Vec2 rest;           ///< The tip is here before the motion.
    std::array<int, 2>
        extremes{}; ///< In these frames the tip is farthest back and forth along `Lock::across`.
    std::array<Vec2, 2> extremeTips;
    std::array<int, 2> stroke{}; ///< The first wide stroke runs between these frames.
    std::optional<int>
        laterPeak; ///< The tip turns in this frame, once both the motion and the widest swing are over.

    float pixels = 0;     ///< This is the distance between the extremes.
    float degrees = 0;    ///< This is the angle between them, as seen from the root.
    float roomPixels = 0; ///< The keyforms allow this much.
    float strokeSeconds = 0;
    float rebound = 0; ///< This is the later peak's share of the widest one.
};

/// Says how a group is moved to get its path. By default it is the test motion that moves it most.
struct PathMotion {
    std::optional<Shared<Take>> take; ///< A take of a face must have been mapped to parameters.
    float flickPixels = 0;            ///< If it is not 0, the tip is pulled this far and let go instead.
    std::optional<TestMotion> test;   ///< This is played if there is neither.
};

/// Returns the bend of each of a group's segments that moves the lock's tip `distance` along `Lock::across`.
float bendFor(const Group &group, const Lock &lock, const Rig &rig, float distance);

/// The chain must be able to play.
SwingPath pathOf(const GroupWithUpstream &chain, const Lock &lock, LockFinder &finder,
                 const PathMotion &motion = {});

/// Returns where the tip is in each frame of a path.
std::vector<Vec2> tipsOf(const SwingPath &path, const Lock &lock, LockFinder &finder);

/// Returns the first lock of a group that can play. Throws Error if there is none.
Lock lockToTune(const Document &document, GroupKey key, LockFinder &finder);

/// Holds wishes for the members of SwingPath that have these names.
struct PathWish {
    std::optional<float> pixels, strokeSeconds, rebound;

    bool operator==(const PathWish &) const = default;
};

struct Shaping {
    Document document;
    SwingPath before, reached;
    bool isMet = false;
};

/// Finds the speed, the bounce and the amount that come nearest to the wish. Unless other pixels are wished
/// for, the swing stays as wide as it is. Throws Error.
Shaping shapePath(const Document &document, GroupKey key, const PathWish &wish, PathMotion motion,
                  const Progress &progress);

} // namespace furiko
