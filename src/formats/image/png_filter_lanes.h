#pragma once

#include "furiko/core/image.h"

namespace furiko {

/// Says what each pixel in a row of a PNG is stored as the difference from.
enum class PngFilter : std::uint8_t { None, Left, Above, Mean, Paeth };

/// Sets `row` to the pixels whose differences are `stored`.
void unfilterRow(PngFilter filter, const std::uint8_t *stored, const Rgba *above, std::span<Rgba> row);

} // namespace furiko
