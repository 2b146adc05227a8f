#pragma once

#include "furiko/rig/draw_list.h"
#include "furiko/rig/keyform_mixer.h"
#include "furiko/rig/space.h"

namespace furiko {

/// Deforms a rig into a draw list, as Cubism Core does. Construction compiles the rig into flat arrays, and
/// nothing after that allocates. A pose works out again only what depends on the values that have changed.
class Poser
{
public:
    /// The draw list starts in the default pose.
    explicit Poser(Shared<Rig> source = {});
    Poser(Poser &&) = default; // A copy's spaces would point into the original.
    Poser &operator=(Poser &&) = default;

    /// One value for each of the rig's parameters, and an opacity for each part; with none, the parts have
    /// their own.
    const DrawList &pose(std::span<const float> parameters, std::span<const float> partOpacities = {},
                         float modelOpacity = 1);

    const DrawList &drawList() const { return m_list; }

    /// As last posed. Null for a deformer that is off; model space for `noIndex`.
    const Space *spaceOf(int deformer) const;

private:
    using Track = KeyformMixer::Track;

    /// What every kind of object has, beside its neighbours in memory.
    struct Node {
        Track track;
        int part = noIndex, deformer = noIndex; ///< Those that it is in.
        bool enabled = true;
        bool on = false;
        bool hasChanged = false; ///< In this pose.
    };

    struct PartState : Node {
        Track layerTrack;
        bool hasLayer = false, isVisible = true;
        int order = 0;
        float passedOpacity = 1; ///< What its meshes and children are multiplied by.
    };

    struct DeformerState : Node {
        const Deformer *source = nullptr;
        int firstPoint = 0;
        Look look;
        Space space;
    };

    struct MeshState : Node {
        int order = 0;
        float opacity = 0; ///< Before that of its part.
        bool isGlued = false;
    };

    /// An object's keyforms, blended. It holds until the next is.
    struct Blend {
        const Vec2 *row;
        int order;
    };

    /// A group that is being numbered.
    struct Visit {
        int next, end; ///< Into the sort keys.
        int group;
        int layer; ///< The part whose layer it fills, if any.
        bool hidden;
    };

    bool needsPosing(Node &node);
    Blend blend(const Track &track);
    void posePart(int index, float opacity);
    void poseDeformer(DeformerState &state);
    void poseMesh(int index);
    void applyGlues();
    void beginGroup(int index, int layer, bool hidden);
    void orderSteps();

    DrawList m_list;
    KeyformMixer m_mixer;
    std::vector<PartState> m_parts;
    std::vector<DeformerState> m_deformers;
    std::vector<MeshState> m_meshes;
    std::vector<Track> m_glues;
    std::vector<Vec2> m_grids;
    std::vector<Vec2> m_unglued; ///< As the list's vertices, but only for meshes that have glue.
    std::vector<Vec2> m_row;     ///< The object that is being blended.

    std::vector<std::pair<int, int>> m_sortKeys; ///< Draw order and place in the group, group by group.
    std::vector<int> m_firstSortKey;
    std::vector<Visit> m_visits;
    bool m_needsOrdering = true;
};

} // namespace furiko
