#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/sim/setup.h"

namespace furiko {

/// Particles and what joins them, in model units and seconds. Rest lengths and shapes are not here: a body
/// takes them from where the rig has the particles at each step.
struct Fabric {
    struct Particle {
        Vec2 rest;
        float mass = 1;
        float pin = 0;  ///< At 1 it goes where the rig has it.
        float pull = 0; ///< Toward there, as the square of an angular frequency.
        Vec2 support;   ///< A force that turns with the piece.
    };
    struct Spring {
        int from = 0;
        int to = 0;
        float stiffness = 0;
    };
    /// A spring from a particle toward the root, to a point between two others.
    struct Thread {
        int from = 0;
        std::array<int, 2> to{};
        float share = 0; ///< Of the way from the first of those to the second.
        float stiffness = 0;
        float tension = 0; ///< At its rest length.
    };
    /// With F its deformation and R the nearest rotation, its energy for a unit of area is
    /// shear·|F − R|² + area/2·(det F − 1)².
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
    float damping = 0; ///< Times a stiffness, it is the force for a unit of speed.
    float drag = 0;
    float leash = 1e6f; ///< No particle goes further from where the rig has it.
};

float unitsPerMetre(const Canvas &canvas);

/// One particle for each vertex of the piece's meshes, in order. `rest` is the rig's default pose, which is
/// in balance under gravity. Throws Error if the piece is too large.
Fabric weave(const Piece &piece, const DrawList &rest);

/// For each of those particles, from 0 to 1, as it was painted.
std::vector<float> stiffnessMap(const Piece &piece, const Fabric &fabric);

/// What is likely to surprise in a piece, such as having no pins.
Diagnostics faultsOf(const Setup &setup, const Piece &piece, const DrawList &rest);

} // namespace furiko
