#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace furiko {

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";

/// The header ends in these bytes for 8-bit RGBA that is not interlaced.
inline constexpr std::string_view plainRgba("\x08\x06\0\0\0", 5);

std::string bigEndianBytes(std::uint64_t value, int size = 4);
/// Returns a chunk as it lies in a file, with its length and its checksum.
std::string pngChunk(std::string_view type, std::string_view data);

/// Holds the content of a PNG's IHDR chunk, and that of its IDAT chunks joined.
struct PngContent {
    std::string_view header;
    std::string packedRows;
};

/// Returns nothing unless the file has all of its chunks in order, and each has the right checksum.
std::optional<PngContent> pngContentOf(std::string_view bytes);

} // namespace furiko
