#pragma once

#include "take_simulation.h"

namespace furiko {

/// What a real face does to the swing, through the scene's mappings: too little, or a tremble.
void checkTracking(const Delivery &delivery, const Scene &scene, std::span<const OutputRecord> records,
                   Findings &findings);

} // namespace furiko
