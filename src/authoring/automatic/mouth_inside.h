#pragma once

#include "meshes/atlas.h"

namespace furiko {

/// Whether the layers are a mouth that is only a line, or only lips, and so have nothing to show when it
/// opens.
bool lacksMouthInside(std::span<const SourceLayer> layers);

/// Paints an inside for such a mouth, in its colours, and puts that just below it.
void addMouthInside(std::vector<Cutout> &cutouts);

/// A layer of a whole mouth that is flat or thin.
bool isMouthLine(const SourceLayer &layer);

/// Whether the rigger has deleted the inside that Furiko painted.
bool isMouthInsideDeleted(const Generators &generators);

} // namespace furiko
