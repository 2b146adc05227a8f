#pragma once

#include "meshes/atlas.h"

namespace furiko {

/// Returns whether the mouth is only a line or only lips, and so has nothing to show when it opens.
bool lacksMouthInside(std::span<const SourceLayer> layers);

/// Paints an inside for a mouth that lacks one, in the mouth's colours, and puts it just below the mouth.
void addMouthInside(std::vector<Cutout> &cutouts);

/// Gives the role of a shut mouth to a lone mouth that is no mere line, but whose pixels show that its lips
/// are shut.
void findShutMouths(std::span<Cutout> cutouts);

/// Returns whether a layer is a whole mouth that is flat or thin.
bool isMouthLine(const SourceLayer &layer);

/// Returns whether the rigger has deleted the inside that Furiko painted.
bool isMouthInsideDeleted(const Generators &generators);

} // namespace furiko
