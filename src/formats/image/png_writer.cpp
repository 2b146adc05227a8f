#include "furiko/formats/image/png.h"
#include "png_guard.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <stdexcept>

namespace furiko {
namespace {

/// Takes a picture row by row, so that no copy of the whole is needed.
class PngWriter
{
public:
    PngWriter(int width, int height)
    {
        attempt([&] {
            png_set_write_fn(m_state.png, &m_bytes, append, [](png_structp) {});
            png_set_IHDR(m_state.png, m_state.info, width, height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                         PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
            png_set_sRGB(m_state.png, m_state.info, PNG_sRGB_INTENT_PERCEPTUAL);
            png_set_filter(m_state.png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
            png_set_compression_level(m_state.png, 3);
            png_write_info(m_state.png, m_state.info);
        });
    }

    /// Adds a row of pixels with straight alpha.
    void add(std::span<const std::byte> row)
    {
        attempt([&] { png_write_row(m_state.png, reinterpret_cast<png_const_bytep>(row.data())); });
    }

    std::string finish()
    {
        attempt([this] { png_write_end(m_state.png, nullptr); });
        return std::move(m_bytes);
    }

private:
    struct State {
        State() = default;
        State(const State &) = delete;
        ~State() { png_destroy_write_struct(&png, &info); }

        png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
        png_infop info = png_create_info_struct(png);
    };

    static void append(png_structp png, png_bytep bytes, std::size_t count)
    {
        static_cast<std::string *>(png_get_io_ptr(png))->append(reinterpret_cast<const char *>(bytes), count);
    }

    void attempt(const auto &calls) const
    {
        if (!m_state.info || !guarded(m_state.png, calls))
            throw std::runtime_error("libpng could not write a picture");
    }

    std::string m_bytes;
    State m_state;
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
