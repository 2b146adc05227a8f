#pragma once

#include "furiko/formats/archive/zip.h"
#include "furiko/formats/art/layered_art.h"

#include <pugixml.hpp>

namespace furiko {

// OpenRaster and Krita both list their layers in an XML file inside a zip. These functions throw Error.

inline constexpr Message notRaster{Severity::Notice, "adjustment-layer",
                                   FURIKO_TEXT("“%1” is left out, as it is not a layer of pixels")};

pugi::xml_document readStackXml(const ArchiveReader &archive, const char *entry,
                                const std::filesystem::path &file);

/// Returns a drawing with no layers yet.
Art emptyStack(int width, int height, const Place &place);

/// Refuses another layer, `depth` folders deep, if the drawing has no room for it.
void limitStack(const Art &art, int depth, const std::filesystem::path &file);

} // namespace furiko
