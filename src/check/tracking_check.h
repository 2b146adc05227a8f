#pragma once

#include "take_simulation.h"

namespace furiko {

/// Finds outputs that swing too little or tremble when a real face drives the scene's mappings.
void checkTracking(const Delivery &delivery, const Scene &scene, std::span<const OutputRecord> records,
                   Findings &findings);

} // namespace furiko
