// libpng encodes each frame, but has no animation, so the chunks are put together here.

#include "furiko/formats/image/png.h"

#include <zlib.h>

#include <cmath>

namespace furiko {
namespace {

constexpr std::uint32_t ticksPerSecond = 60'000;
constexpr std::size_t signatureSize = 8;

std::string bigEndianBytes(std::uint32_t value, int size = 4)
{
    std::string bytes;
    while (size-- > 0)
        bytes += static_cast<char>(value >> 8 * size);
    return bytes;
}

} // namespace

ApngWriter::ApngWriter(int frameCount, float fps)
    : m_frameCount(frameCount)
    , m_delay(static_cast<std::uint32_t>(std::lround(ticksPerSecond / fps)))
{}

void ApngWriter::addChunk(std::string_view type, std::string_view data)
{
    const std::string body = std::string(type).append(data);
    const auto check =
        static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef *>(body.data()), body.size()));
    m_bytes.append(bigEndianBytes(static_cast<std::uint32_t>(data.size())))
        .append(body)
        .append(bigEndianBytes(check));
}

void ApngWriter::add(std::string_view png)
{
    std::string_view header;
    std::string pixels;
    for (std::size_t at = signatureSize; at < png.size();) {
        std::size_t size = 0;
        for (const char byte : png.substr(at, 4))
            size = size << 8 | static_cast<unsigned char>(byte);
        if (png.substr(at + 4, 4) == "IHDR")
            header = png.substr(at + 8, size);
        else if (png.substr(at + 4, 4) == "IDAT")
            pixels += png.substr(at + 8, size);
        at += 12 + size;
    }

    const bool isFirst = m_bytes.empty();
    if (isFirst) {
        m_bytes = png.substr(0, signatureSize);
        addChunk("IHDR", header);
        addChunk("acTL", bigEndianBytes(m_frameCount) + bigEndianBytes(0));
    }
    // Each frame covers the whole picture and replaces the previous frame.
    addChunk("fcTL", bigEndianBytes(m_sequence++)
                         .append(header.substr(0, 8))
                         .append(8, '\0')
                         .append(bigEndianBytes(m_delay, 2))
                         .append(bigEndianBytes(ticksPerSecond, 2))
                         .append(2, '\0'));
    if (isFirst)
        addChunk("IDAT", pixels);
    else
        addChunk("fdAT", bigEndianBytes(m_sequence++) + pixels);
}

std::string ApngWriter::finish()
{
    addChunk("IEND", {});
    return std::move(m_bytes);
}

} // namespace furiko
