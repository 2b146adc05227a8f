#include "image/png_chunks.h"

#include <isa-l/crc.h>

namespace furiko {
namespace {

std::string checksumOf(std::string_view bytes)
{
    return bigEndianBytes(
        crc32_gzip_refl(0, reinterpret_cast<const unsigned char *>(bytes.data()), bytes.size()));
}

} // namespace

std::string bigEndianBytes(std::uint64_t value, int size)
{
    std::string bytes;
    while (size-- > 0)
        bytes += static_cast<char>(value >> 8 * size);
    return bytes;
}

std::string pngChunk(std::string_view type, std::string_view data)
{
    const std::string chunk = bigEndianBytes(data.size()).append(type).append(data);
    return chunk + checksumOf(std::string_view(chunk).substr(4));
}

std::optional<PngContent> pngContentOf(std::string_view bytes)
{
    constexpr std::size_t framing = 12; // These are the length, the type and the checksum.
    if (!bytes.starts_with(pngSignature))
        return std::nullopt;
    PngContent content;
    std::string_view earlierType;
    content.packedRows.reserve(bytes.size());
    for (bytes.remove_prefix(pngSignature.size()); bytes.size() >= framing;) {
        std::size_t size = 0;
        for (const char byte : bytes.substr(0, 4))
            size = size << 8 | static_cast<unsigned char>(byte);
        if (size > bytes.size() - framing
            || checksumOf(bytes.substr(4, 4 + size)) != bytes.substr(8 + size, 4))
            break;
        const std::string_view type = bytes.substr(4, 4), data = bytes.substr(8, size);
        if (type == "IEND")
            return content;
        if ((type == "IHDR") != content.header.empty()
            || (type == "IDAT" && earlierType != type && !content.packedRows.empty()))
            break;
        if (type == "IHDR")
            content.header = data;
        else if (type == "IDAT")
            content.packedRows += data;
        earlierType = type;
        bytes.remove_prefix(framing + size);
    }
    return std::nullopt;
}

} // namespace furiko
