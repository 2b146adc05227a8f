#pragma once

#include "furiko/core/progress.h"
#include "furiko/core/result.h"
#include "furiko/document/document.h"

namespace furiko {

/// Simulates a piece in still air, and gives it parameters, keyforms and pendulums that move it alike. The
/// same document always gives the same bake. What was shaped by hand on the keyforms of an earlier bake is
/// laid on the new ones. Throws Cancelled.
[[nodiscard]] Result<Document> bakePiece(const Document &document, const std::string &piece,
                                         Progress &progress);

/// Notes in a bake what it was made from.
void stampBake(Bake &bake, const Document &document);
/// Whether the piece, its colliders or its meshes have changed since.
bool isStale(const Document &document, const Bake &bake);

/// How like the simulation a bake plays, in offsets from the unsimulated rig.
struct Likeness {
    float r2 = 0;        ///< 1 − Σ|simulated − baked|² / Σ|simulated|²
    float amplitude = 0; ///< Baked over simulated, as roots of mean squares.
    float lag = 0;       ///< Seconds by which the baked is late.
};

/// On motion that no fit sees. The simulation is of `source`; the piece's own groups and keyforms are taken
/// from `played`, which may be the same, or its export opened again.
Likeness compareWithSimulation(const Document &source, const Bake &bake, const Document &played);

} // namespace furiko
