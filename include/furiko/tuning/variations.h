#pragma once

#include "furiko/core/progress.h"
#include "furiko/document/edits.h"

namespace furiko {

/// Holds one cell of a grid in which speed rises to the right, and bounce upwards.
struct Variation {
    Adjustment adjustment;
    Document document;
};

inline constexpr int variationsInRow = 3;

/// After a choice, the next grid has this share of the spread.
inline constexpr float finerSpread = 0.6f;

/// Returns the grid row by row. The middle is the document as it is. A `spread` of 1 is the widest.
std::vector<Variation> variationsOf(const Document &document, GroupKeys keys, float spread,
                                    Progress &progress);

} // namespace furiko
