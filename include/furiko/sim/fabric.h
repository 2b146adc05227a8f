#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/sim/setup.h"

namespace furiko {

/// Holds particles and their constraints, in model units and seconds. Rest lengths and shapes are not here: a
/// body takes them from where the rig has the particles at each step.
struct Fabric {
    struct Particle {
        Vec2 rest;
        float mass = 1;
        float pin = 0;  ///< At 1 the particle follows the rig exactly.
        float pull = 0; ///< This pulls toward the rig's position, as the square of an angular frequency.
        Vec2 support;   ///< This supporting force turns with the piece.
    };
    struct Spring {
        int from = 0;
        int to = 0;
        float stiffness = 0;
    };
    /// A thread is a spring from a particle toward the root, to a point between two other particles.
    struct Thread {
        int from = 0;
        std::array<int, 2> to{};
        float share = 0; ///< The end lies this far from the first particle of `to` to the second.
        float stiffness = 0;
        float tension = 0; ///< The thread has this tension at its rest length.
    };
    /// An element is an elastic triangle. With F its deformation and R the nearest rotation, its energy per
    /// unit of area is shear·|F − R|² + area/2·(det F − 1)².
    struct Element {
        std::array<int, 3> corners{};
        float shear = 0;
        float area = 0;
    };

    std::vector<Particle> particles;
    std::vector<Spring> springs;
    std::vector<Thread> threads;
    std::vector<Element> elements;
    Vec2 gravity;
    float damping = 0; ///< Damping times a stiffness gives the force per unit of speed.
    float drag = 0;
    float leash = 1e6f; ///< No particle strays further than this from where the rig has it.
};

float unitsPerMetre(const Canvas &canvas);

/// Builds a fabric with one particle for each vertex of the piece's meshes, in order. `rest` is the rig's
/// default pose, which is in balance under gravity. Throws Error if the piece is too large.
Fabric weave(const Piece &piece, const DrawList &rest);

/// Returns the painted stiffness of each of the fabric's particles, from 0 to 1.
std::vector<float> stiffnessMap(const Piece &piece, const Fabric &fabric);

/// Returns the problems that a piece has, such as having no pins.
Diagnostics faultsOf(const Setup &setup, const Piece &piece, const DrawList &rest);

} // namespace furiko
