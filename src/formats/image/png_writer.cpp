#include "furiko/formats/image/png.h"
#include "image/png_chunks.h"
#include "image/png_filter_lanes.h"

#include <isa-l/igzip_lib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>
#include <stdexcept>

namespace furiko {
namespace {

/// Takes a picture row by row, so that no copy of the whole is needed.
class PngWriter
{
public:
    PngWriter(int width, int height)
        : m_above(width * sizeof(Rgba))
        , m_stored(1 + m_above.size(), static_cast<std::uint8_t>(PngFilter::Above))
        , m_rowsLeft(height)
    {
        const std::string_view perceptual("\0", 1);
        m_bytes.append(pngSignature)
            .append(pngChunk("IHDR", bigEndianBytes(width).append(bigEndianBytes(height)).append(plainRgba)))
            .append(pngChunk("sRGB", perceptual));
        isal_deflate_init(m_stream.get());
        m_stream->gzip_flag = IGZIP_ZLIB;
        m_stream->level = 2;
        m_stream->level_buf = m_room.data();
        m_stream->level_buf_size = static_cast<std::uint32_t>(m_room.size());
    }

    /// Adds a row of pixels with straight alpha.
    void add(std::span<const std::byte> row)
    {
        const auto *own = reinterpret_cast<const std::uint8_t *>(row.data());
        std::transform(own, own + row.size(), m_above.begin(), m_stored.begin() + 1,
                       std::minus<std::uint8_t>());
        std::copy_n(own, row.size(), m_above.begin());
        m_stream->next_in = m_stored.data();
        m_stream->avail_in = static_cast<std::uint32_t>(m_stored.size());
        m_stream->end_of_stream = --m_rowsLeft == 0 ? 1 : 0;
        while (m_stream->avail_in > 0 || (m_rowsLeft == 0 && m_stream->internal_state.state != ZSTATE_END)) {
            if (m_stream->avail_out == 0)
                endChunk();
            if (isal_deflate(m_stream.get()) != COMP_OK)
                throw std::runtime_error("ISA-L could not write a picture");
        }
    }

    std::string finish()
    {
        endChunk();
        return std::move(m_bytes.append(pngChunk("IEND", {})));
    }

private:
    void endChunk()
    {
        if (m_stream->next_out)
            m_bytes +=
                pngChunk("IDAT", std::string_view(m_chunk).substr(0, m_chunk.size() - m_stream->avail_out));
        m_stream->next_out = reinterpret_cast<std::uint8_t *>(m_chunk.data());
        m_stream->avail_out = static_cast<std::uint32_t>(m_chunk.size());
    }

    std::vector<std::uint8_t> m_above, m_stored;
    int m_rowsLeft;
    std::unique_ptr<isal_zstream> m_stream = std::make_unique<isal_zstream>();
    std::vector<std::uint8_t> m_room = std::vector<std::uint8_t>(ISAL_DEF_LVL2_DEFAULT);
    std::string m_chunk = std::string(std::size_t{1} << 16, '\0');
    std::string m_bytes;
};

void straighten(const Image &image, int y, std::span<Rgba> row)
{
    std::copy_n(image.row(y), image.width, row.begin());
    unpremultiply(row);
}

/// The colour of an edge is spread by this many pixels.
constexpr int spreadReach = 4;

/// Holds a row with each pixel as one number, so that compilers vectorize loops over it. Blank is 0.
using PixelBits = std::vector<std::uint32_t>;

/// Sets each pixel to the nearest that is not blank, of those in its place in the rows at each offset.
void takeNearest(PixelBits &row, const auto &rowAt)
{
    std::array<const std::uint32_t *, 2 * spreadReach + 1> nearestFirst{rowAt(0)};
    for (int distance = 1, next = 1; distance <= spreadReach; ++distance) {
        nearestFirst[next++] = rowAt(-distance);
        nearestFirst[next++] = rowAt(distance);
    }
    for (std::size_t x = 0; x < row.size(); ++x) {
        std::uint32_t nearest = 0;
        for (const std::uint32_t *other : nearestFirst)
            nearest |= other[x] & (nearest == 0 ? ~0u : 0u);
        row[x] = nearest;
    }
}

/// Yields the rows of a picture with straight alpha, with the colours of its edges spread around them.
class SpreadRows
{
public:
    explicit SpreadRows(const Image &image)
        : m_image(image)
        , m_straight(image.width)
        , m_padded(image.width + 2 * spreadReach)
        , m_row(image.width)
    {
        m_widened.fill(m_row);
        for (int y = 0; y < spreadReach; ++y)
            widen(y);
    }

    /// Returns the next row from the top down, which is valid until the next call.
    const PixelBits &next()
    {
        widen(m_y + spreadReach);
        takeNearest(m_row, [this](int offset) { return widened(m_y + offset).data(); });
        std::memcpy(&m_padded[spreadReach], m_image.row(m_y++), m_row.size() * sizeof(Rgba));
        std::transform(m_row.begin(), m_row.end(), &m_padded[spreadReach], m_row.begin(),
                       [](std::uint32_t spread, std::uint32_t own) {
                           return own != 0 ? spread
                                           : spread & std::bit_cast<std::uint32_t>(Rgba{255, 255, 255, 0});
                       });
        return m_row;
    }

private:
    PixelBits &widened(int y) { return m_widened[(y + m_widened.size()) % m_widened.size()]; }

    void widen(int y)
    {
        if (y < m_image.height)
            straighten(m_image, y, m_straight);
        else
            std::ranges::fill(m_straight, Rgba());
        std::memcpy(&m_padded[spreadReach], m_straight.data(), m_straight.size() * sizeof(Rgba));
        takeNearest(widened(y), [this](int offset) { return &m_padded[spreadReach + offset]; });
    }

    const Image &m_image;
    int m_y = 0;
    std::vector<Rgba> m_straight;
    PixelBits m_padded; ///< This is a row between blank margins.
    PixelBits m_row;
    std::array<PixelBits, 2 * spreadReach + 1> m_widened; ///< This ring holds nearby rows, spread sideways.
};

} // namespace

std::string writePng(const Image &image)
{
    PngWriter writer(image.width, image.height);
    std::vector<Rgba> row(image.width);
    for (int y = 0; y < image.height; ++y) {
        straighten(image, y, row);
        writer.add(std::as_bytes(std::span(row)));
    }
    return writer.finish();
}

std::string writeStraightPng(const Image &straight)
{
    PngWriter writer(straight.width, straight.height);
    for (int y = 0; y < straight.height; ++y)
        writer.add(std::as_bytes(std::span(straight.row(y), straight.width)));
    return writer.finish();
}

std::string writeTexturePng(const Image &image)
{
    PngWriter writer(image.width, image.height);
    SpreadRows rows(image);
    for (int y = 0; y < image.height; ++y)
        writer.add(std::as_bytes(std::span(rows.next())));
    return writer.finish();
}

} // namespace furiko
