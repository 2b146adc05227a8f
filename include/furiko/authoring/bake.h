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

/// Records in a bake the settings and shapes that it was made from.
void stampBake(Bake &bake, const Document &document);
/// Returns whether the piece, its colliders or its meshes have changed since the bake.
bool isStale(const Document &document, const Bake &bake);

/// Measures how closely a bake matches its simulation, in offsets from the unsimulated rig.
struct Likeness {
    float r2 = 0;        ///< This is 1 − Σ|simulated − baked|² / Σ|simulated|².
    float amplitude = 0; ///< This is the baked RMS over the simulated RMS.
    float lag = 0;       ///< The bake is late by this many seconds.
};

/// Compares a bake with its simulation on motion that no fit sees. `source` is simulated. The piece's groups
/// and keyforms come from `played`, which may be `source` or its export opened again.
Likeness compareWithSimulation(const Document &source, const Bake &bake, const Document &played);

} // namespace furiko
