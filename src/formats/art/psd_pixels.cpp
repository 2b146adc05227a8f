#include "furiko/formats/art/psd.h"

#include "art/psd_cursor.h"
#include "text/text_decoding.h"

#include <zlib.h>

#include <algorithm>
#include <bit>
#include <numeric>

namespace furiko {
namespace {

enum Compression { Raw, Rle, Zip, ZipWithPrediction };

using Plane = Psd::Plane;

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
}

/// A byte for each pixel. It refuses what the data is too short to hold before it takes the memory.
Plane decodePlane(const Psd &psd, PsdCursor in, std::size_t width, std::size_t rows)
{
    const int compression = in.int16();
    const std::size_t sampleSize = psd.depth / 8;
    const std::size_t rowSize = width * sampleSize;
    const std::size_t bestRatio = compression == Raw ? 1 : compression == Rle ? 64 : 1032;
    if (compression < Raw || compression > ZipWithPrediction || rowSize * rows > in.size() * bestRatio)
        in.fail(psdCutOff);

    Plane plane(rowSize * rows);
    if (compression == Raw) {
        std::ranges::copy(in.take(plane.size()), plane.begin());
    } else if (compression == Rle) {
        PsdCursor sizes = in;
        in.take(rows * 2 * psd.version);
        for (std::size_t y = 0; y < rows; ++y)
            unpackRow(in, sizes.number(2 * psd.version), std::span(plane).subspan(y * rowSize, rowSize));
    } else {
        const std::string_view packed = in.take(in.size());
        auto size = static_cast<uLongf>(plane.size());
        const int status = uncompress(plane.data(), &size, reinterpret_cast<const Bytef *>(packed.data()),
                                      static_cast<uLong>(packed.size()));
        if ((status != Z_OK && status != Z_BUF_ERROR) || size != plane.size())
            in.fail(psdCutOff);
    }
    if (sampleSize == 1 && compression != ZipWithPrediction)
        return plane;

    for (std::size_t y = 0; y < rows; ++y) {
        unsigned sample = 0;
        for (std::size_t i = y * width; i < (y + 1) * width; ++i) {
            const unsigned stored = sampleSize == 1 ? plane[i] : plane[2 * i] << 8 | plane[2 * i + 1];
            sample = (compression == ZipWithPrediction ? sample + stored : stored) & 0xFFFF;
            plane[i] = static_cast<std::uint8_t>(sampleSize == 1 ? sample : (sample + 128) / 257);
        }
    }
    plane.resize(width * rows);
    return plane;
}

int colorCount(const Psd &psd)
{
    return psd.mode == Psd::Grey ? 1 : psd.mode == Psd::Rgb ? 3 : 4;
}

/// CMYK is stored as how little ink there is, and is converted with no profile.
void addChannel(const Psd &psd, int id, std::span<const std::uint8_t> plane, Image &image)
{
    const auto bitsOf = [](Rgba pixel) { return std::bit_cast<std::uint32_t>(pixel); };
    constexpr std::array<Rgba, 5> ones{
        {{0, 0, 0, 1}, {1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {1, 1, 1, 0}}};
    Rgba *pixels = image.pixels.data();
    if (psd.mode == Psd::Cmyk && id == 3) {
        for (std::size_t i = 0; i < plane.size(); ++i) {
            for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b})
                pixels[i].*channel = static_cast<std::uint8_t>(pixels[i].*channel * plane[i] / 255);
        }
        return;
    }
    const std::uint32_t chosen = 255 * bitsOf(psd.mode == Psd::Grey && id == 0 ? ones.back() : ones[id + 1]);
    for (std::size_t i = 0; i < plane.size(); ++i)
        pixels[i] = std::bit_cast<Rgba>((bitsOf(pixels[i]) & ~chosen) | (plane[i] * 0x0101'0101u & chosen));
}

/// Each byte is the mean of a square of `step` each way.
Plane shrunk(const std::uint8_t *plane, std::size_t width, std::size_t height, std::size_t step)
{
    Plane small(width / step * (height / step));
    std::vector<std::uint16_t> sums(width);
    auto out = small.begin();
    for (std::size_t top = 0; top + step <= height; top += step) {
        std::ranges::fill(sums, 0);
        for (std::size_t y = top; y < top + step; ++y)
            std::transform(sums.begin(), sums.end(), plane + y * width, sums.begin(), std::plus());
        for (std::size_t x = 0; x + step <= width; x += step)
            *out++ =
                static_cast<std::uint8_t>(std::accumulate(&sums[x], &sums[x] + step, 0u) / (step * step));
    }
    return small;
}

Plane decodeChannel(const Psd &psd, const Psd::Layer &layer, int id, const Psd::Bounds &bounds)
{
    const auto channel = std::ranges::find(layer.channels, id, &Psd::Channel::id);
    if (channel == layer.channels.end() || channel->bytes.size() <= 2 || bounds[0] == bounds[2])
        return {};
    return decodePlane(psd, {channel->bytes, {psd.file, 0, excerpt(layer.name)}}, bounds[2] - bounds[0],
                       bounds[3] - bounds[1]);
}

constexpr Rgba opaqueWhite{255, 255, 255, 255};

} // namespace

Image decodeLayer(const Psd &psd, const Psd::Layer &layer)
{
    Image image;
    for (int id = -1; id < colorCount(psd); ++id) {
        const Plane plane = decodeChannel(psd, layer, id, layer.bounds);
        if (!plane.empty() && image.pixels.empty())
            image = Image(layer.bounds[2] - layer.bounds[0], layer.bounds[3] - layer.bounds[1], opaqueWhite);
        addChannel(psd, id, plane, image);
    }
    return image;
}

Plane decodeMask(const Psd &psd, const Psd::Layer &layer, const Psd::Mask &mask)
{
    return decodeChannel(psd, layer, mask.channel, mask.bounds);
}

Image decodeMerged(const Psd &psd, int step)
{
    const PsdCursor in(psd.merged, {psd.file});
    if (psd.mergedChannels < colorCount(psd) || psd.mergedChannels > 56)
        in.fail(psdCutOff);
    const Plane planes =
        decodePlane(psd, in, psd.width, static_cast<std::size_t>(psd.height) * psd.mergedChannels);
    Image image(psd.width / step, psd.height / step, opaqueWhite);
    for (int id = 0; id < colorCount(psd); ++id)
        addChannel(
            psd, id,
            shrunk(planes.data() + planes.size() / psd.mergedChannels * id, psd.width, psd.height, step),
            image);
    return image;
}

} // namespace furiko
