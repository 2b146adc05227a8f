#include "furiko/formats/art/psd.h"

#include "art/psd_cursor.h"
#include "text/text_decoding.h"

#include <zlib.h>

#include <algorithm>
#include <cstring>
#include <numeric>

namespace furiko {
namespace {

enum Compression { Raw, Rle, Zip, ZipWithPrediction };

using Plane = std::vector<std::uint8_t>;

void unpackRow(PsdCursor &in, std::size_t packedSize, std::span<std::uint8_t> row)
{
    const std::string_view packed = in.take(packedSize);
    for (std::size_t at = 0; at + 1 < packed.size() && !row.empty();) {
        const auto head = static_cast<std::int8_t>(packed[at++]);
        if (head == -128)
            continue;
        const std::size_t count = std::min<std::size_t>(
            row.size(), head < 0 ? 1 - head : std::min<std::size_t>(head + 1, packed.size() - at));
        if (head < 0)
            std::fill_n(row.begin(), count, packed[at]);
        else
            std::copy_n(&packed[at], count, row.begin());
        at += head < 0 ? 1 : head + 1;
        row = row.subspan(count);
    }
    std::ranges::fill(row, 0);
}

/// Gives a channel row by row, with a byte for each pixel.
class ChannelReader
{
public:
    /// Refuses a size that the data is too short for, before allocating any memory.
    ChannelReader(const Psd &psd, PsdCursor in, std::size_t width, std::size_t rows)
        : m_compression(in.int16())
        , m_sampleSize(psd.depth / 8)
        , m_lengthSize(2 * psd.version)
        , m_in(in)
        , m_lengths(std::move(in))
    {
        const std::size_t size = width * m_sampleSize * rows;
        const std::size_t bestRatio = m_compression == Raw ? 1 : m_compression == Rle ? 64 : 1032;
        if (m_compression < Raw || m_compression > ZipWithPrediction || size > m_in.size() * bestRatio)
            m_in.fail(psdCutOff);
        m_row.resize(width * m_sampleSize);
        if (m_compression == Rle)
            m_in.take(rows * m_lengthSize);
        else if (m_compression != Raw)
            inflateAll(size);
    }

    /// Returns the next row, which is valid until the next call.
    std::span<const std::uint8_t> nextRow()
    {
        if (m_compression == Rle)
            unpackRow(m_in, m_lengths.number(m_lengthSize), m_row);
        else if (m_compression == Raw)
            std::memcpy(m_row.data(), m_in.take(m_row.size()).data(), m_row.size());
        else
            std::copy_n(&m_inflated[m_rowsRead++ * m_row.size()], m_row.size(), m_row.begin());

        const std::span row = std::span(m_row).first(m_row.size() / m_sampleSize);
        if (m_sampleSize == 1 && m_compression != ZipWithPrediction)
            return row;
        unsigned sample = 0;
        for (std::size_t x = 0; x < row.size(); ++x) {
            const unsigned stored = m_sampleSize == 1 ? m_row[x] : m_row[2 * x] << 8 | m_row[2 * x + 1];
            sample = (m_compression == ZipWithPrediction ? sample + stored : stored) & 0xFFFF;
            row[x] = static_cast<std::uint8_t>(m_sampleSize == 1 ? sample : (sample + 128) / 257);
        }
        return row;
    }

private:
    void inflateAll(std::size_t expected)
    {
        m_inflated.resize(expected);
        const std::string_view packed = m_in.take(m_in.size());
        auto size = static_cast<uLongf>(expected);
        const int status =
            uncompress(m_inflated.data(), &size, reinterpret_cast<const Bytef *>(packed.data()),
                       static_cast<uLong>(packed.size()));
        if ((status != Z_OK && status != Z_BUF_ERROR) || size != expected)
            m_in.fail(psdCutOff);
    }

    int m_compression;
    std::size_t m_sampleSize;
    int m_lengthSize;
    PsdCursor m_in;
    PsdCursor m_lengths; ///< This reads the lengths of the packed rows, which come before the rows.
    Plane m_row;
    Plane m_inflated;
    std::size_t m_rowsRead = 0;
};

int colorCount(const Psd &psd)
{
    return psd.mode == Psd::Grey ? 1 : psd.mode == Psd::Rgb ? 3 : 4;
}

/// Holds a value for alpha, and then one for each colour.
template <typename T>
using PerChannel = std::array<T, 5>;

/// CMYK is stored as how little ink there is, and is converted with no profile.
void interleave(const Psd &psd, const PerChannel<const std::uint8_t *> &channels, std::span<Rgba> pixels)
{
    const auto color = [&](int id) { return channels[1 + (psd.mode == Psd::Grey ? 0 : id)]; };
    const std::uint8_t *alpha = channels[0], *red = color(0), *green = color(1), *blue = color(2);
    for (std::size_t i = 0; i < pixels.size(); ++i)
        pixels[i] = {red[i], green[i], blue[i], alpha[i]};
    if (psd.mode != Psd::Cmyk)
        return;
    std::transform(pixels.begin(), pixels.end(), channels[4], pixels.begin(), [](Rgba pixel, int black) {
        const auto darkened = [=](int own) { return static_cast<std::uint8_t>(own * black / 255); };
        return Rgba{darkened(pixel.r), darkened(pixel.g), darkened(pixel.b), pixel.a};
    });
}

/// Reads `height` rows and shrinks them. Each byte is the mean of a square of `step` each way.
Plane shrunk(ChannelReader &reader, std::size_t width, std::size_t height, std::size_t step)
{
    Plane small(width / step * (height / step));
    std::vector<std::uint16_t> sums(width);
    auto out = small.begin();
    for (std::size_t rowsRead = 1; rowsRead <= height; ++rowsRead) {
        std::transform(sums.begin(), sums.end(), reader.nextRow().begin(), sums.begin(), std::plus());
        if (rowsRead % step != 0)
            continue;
        for (std::size_t x = 0; x + step <= width; x += step)
            *out++ =
                static_cast<std::uint8_t>(std::accumulate(&sums[x], &sums[x] + step, 0u) / (step * step));
        std::ranges::fill(sums, 0);
    }
    return small;
}

std::optional<ChannelReader> readerOf(const Psd &psd, const Psd::Layer &layer, int id, ImageSize size)
{
    const auto channel = std::ranges::find(layer.channels, id, &Psd::Channel::id);
    if (channel == layer.channels.end() || channel->bytes.size() <= 2 || size.pixelCount() == 0)
        return std::nullopt;
    return ChannelReader(psd, {channel->bytes, {psd.file, 0, excerpt(layer.name)}}, size.width, size.height);
}

} // namespace

Image decodeLayer(const Psd &psd, const Psd::Layer &layer)
{
    const ImageSize size = sizeOf(layer.bounds);
    PerChannel<std::optional<ChannelReader>> readers;
    for (int id = -1; id < colorCount(psd); ++id)
        readers[id + 1] = readerOf(psd, layer, id, size);
    if (std::ranges::none_of(readers, [](const auto &reader) { return reader.has_value(); }))
        return {};

    Image image(size.width, size.height);
    const Plane full(size.width, 255); // This plane stands in for a missing channel.
    for (int y = 0; y < size.height; ++y) {
        PerChannel<const std::uint8_t *> rows{};
        std::ranges::transform(readers, rows.begin(), [&](std::optional<ChannelReader> &reader) {
            return reader ? reader->nextRow().data() : full.data();
        });
        interleave(psd, rows, std::span(image.row(y), size.width));
    }
    return image;
}

Plane decodeMask(const Psd &psd, const Psd::Layer &layer, const Psd::Mask &mask)
{
    const ImageSize size = sizeOf(mask.bounds);
    std::optional<ChannelReader> reader = readerOf(psd, layer, mask.channel, size);
    if (!reader)
        return {};
    Plane plane(size.pixelCount());
    for (auto out = plane.begin(); out != plane.end();)
        out = std::ranges::copy(reader->nextRow(), out).out;
    return plane;
}

Image decodeMerged(const Psd &psd, int step)
{
    const PsdCursor in(psd.merged, {psd.file});
    if (psd.mergedChannels < colorCount(psd) || psd.mergedChannels > 56)
        in.fail(psdCutOff);
    ChannelReader reader(psd, in, psd.width, static_cast<std::size_t>(psd.height) * psd.mergedChannels);
    Image image(psd.width / step, psd.height / step);
    PerChannel<Plane> planes{Plane(image.pixels.size(), 255)};
    for (int id = 0; id < colorCount(psd); ++id)
        planes[id + 1] = shrunk(reader, psd.width, psd.height, step);
    PerChannel<const std::uint8_t *> channels{};
    std::ranges::transform(planes, channels.begin(), [](const Plane &plane) { return plane.data(); });
    interleave(psd, channels, image.pixels);
    return image;
}

} // namespace furiko
