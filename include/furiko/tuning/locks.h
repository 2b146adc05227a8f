#pragma once

#include "furiko/physics/group.h"
#include "furiko/rig/poser.h"

#include <map>
#include <optional>

namespace furiko {

/// Says what one parameter does to the picture, from the default pose.
struct Sway {
    struct Move {
        int vertex = 0; ///< This indexes the vertices of a draw list.
        int mesh = 0;
        Vec2 by; ///< The vertex moves this far for half of the parameter's range.
    };

    std::vector<Move> moves;  ///< They are in the order of their vertices.
    bool changesLook = false; ///< It shows, hides or tints a mesh.
};

/// A lock is a piece of art that some parameters swing: a lock of hair, a skirt or an earring. Points are in
/// model units, in the default pose.
struct Lock {
    std::vector<int> parameters;
    std::vector<Vec2> slopes; ///< For each parameter, the tip moves this far for half of the range.
    std::vector<int> meshes;
    int tipMesh = 0;
    int tipVertex = 0;  ///< This is the vertex that moves most.
    int rootVertex = 0; ///< This is the vertex nearest to the root.
    Vec2 root, tip;
    Vec2 across;            ///< The tip moves along this unit vector, which points right or else up.
    bool isAnchored = true; ///< Some of the art stays still.

    float length() const { return norm(tip - root); }
};

/// Finds the locks of one rig, by posing it. It remembers what it has found out.
class LockFinder
{
public:
    explicit LockFinder(const Shared<Rig> &rig);

    const Rig &rig() const { return *m_rest.rig; }
    const DrawList &rest() const { return m_rest; }
    /// Returns the box around what is drawn at rest.
    const Box &figure() const { return m_figure; }

    const Sway &swayOf(int parameter);

    /// Returns the lock whose tip these parameters move most, or nothing if they move nothing. The lock has
    /// only those parameters that move its tip.
    std::optional<Lock> lockOf(std::span<const int> parameters);

    /// Returns the few locks that a group's outputs swing, such as a left and a right one. The widest swing
    /// is first.
    std::vector<Lock> locksOf(const Group &group);

    /// Poses the rig with a value for each of the lock's parameters, and all others at their defaults.
    const DrawList &posed(const Lock &lock, std::span<const float> values);

private:
    Poser m_poser;
    DrawList m_rest;
    Box m_figure;
    ParameterTable m_table;
    std::vector<float> m_pose;
    std::vector<float> m_reaches; ///< Each vertex has one, which is 0 except while a lock is sought.
    std::map<int, Sway> m_sways;
};

} // namespace furiko
