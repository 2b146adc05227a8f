#pragma once

#include "furiko/rig/draw_list.h"
#include "furiko/rig/keyform_mixer.h"
#include "furiko/rig/space.h"

namespace furiko {

/// Deforms a rig into a draw list, as Cubism Core does. Construction compiles the rig into flat arrays, and
/// nothing after that allocates. Posing recomputes only what depends on the values that have changed.
class Poser
{
public:
    /// The draw list starts in the default pose. `restingOpacities` may have one for each part, in place of
    /// its visibility.
    explicit Poser(Shared<Rig> source = {}, std::span<const float> restingOpacities = {});
    Poser(Poser &&) = default; // A copy's spaces would point into the original.
    Poser &operator=(Poser &&) = default;

    /// Takes a value for each parameter and an opacity for each part. If `partOpacities` is empty, each part
    /// has its resting opacity.
    const DrawList &pose(std::span<const float> parameters, std::span<const float> partOpacities = {},
                         float modelOpacity = 1);

    const DrawList &drawList() const { return m_list; }

    /// Returns false if the latest pose has certainly left the mesh's vertices where they were.
    bool mayHaveMoved(int mesh) const { return m_meshes[mesh].hasChanged || m_meshes[mesh].isGlued; }

    /// Returns a deformer's space as last posed, null if the deformer is off, and model space for `noIndex`.
    const Space *spaceOf(int deformer) const;

private:
    using Track = KeyformMixer::Track;
    using Head = std::array<float, 8>; ///< Holds the seven numbers of a Look, and a spare one.

    /// Holds what every kind of object has, so that it lies contiguously in memory.
    struct Node {
        Track track;
        int part = noIndex, deformer = noIndex; ///< These are the object's parents.
        bool enabled = true;
        bool on = false;
        bool hasChanged = false; ///< The latest pose changed the object.
    };

    struct PartState : Node {
        Track layerTrack;
        bool hasLayer = false;
        float restingOpacity = 1;
        int order = 0;
        float passedOpacity = 1; ///< The part's meshes and children are multiplied by this opacity.
    };

    struct DeformerState : Node {
        const Deformer *source = nullptr;
        int firstPoint = 0;
        Head look{};
        Space space;
    };

    struct MeshState : Node {
        int order = 0;
        float opacity = 0; ///< The part's opacity is not applied yet.
        bool isGlued = false;
    };

    /// Holds an object's blended keyforms. The row is valid until the next blend.
    struct Blend {
        const Vec2 *row;
        int order;
    };

    /// Tracks a draw group whose items are being numbered.
    struct Visit {
        int next, end; ///< These index the sort keys.
        int group;
        int layer; ///< The group fills the layer of this part, if any.
        bool hidden;
    };

    bool needsPosing(Node &node);
    Blend blend(const Track &track);
    int place(const Node &node, Head &look, std::span<Vec2> points, bool isMesh);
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
    std::vector<Vec2> m_unglued; ///< This holds glued meshes before gluing, laid out like the list.
    Cells m_row;                 ///< This holds the object that is being blended.

    std::vector<std::pair<int, int>> m_sortKeys; ///< Each holds a draw order and an index in its group.
    std::vector<int> m_firstSortKey;
    std::vector<Visit> m_visits;
    bool m_needsOrdering = true;
};

} // namespace furiko
