#include "furiko/formats/art/psd.h"

#include "art/psd_cursor.h"
#include "text/text_decoding.h"

#include <zlib.h>

#include <algorithm>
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

/// Alpha, and then the colours. An empty one is full everywhere.
using Planes = std::array<Plane, 5>;

/// CMYK is stored as how little ink there is, and is converted with no profile.
Image imageOf(const Psd &psd, Planes planes, int width, int height)
{
    Image image(width, height);
    for (Plane &plane : std::span(planes).first(1 + colorCount(psd)))
        plane.resize(image.pixels.size(), 255);
    for (Plane &ink : std::span(planes).subspan(1, psd.mode == Psd::Cmyk ? 3 : 0))
        std::ranges::transform(ink, planes[4], ink.begin(), [](int own, int black) {
            return static_cast<std::uint8_t>(own * black / 255);
        });
    const auto colorPlane = [&](int id) { return planes[1 + (psd.mode == Psd::Grey ? 0 : id)].data(); };
    const std::uint8_t *alpha = planes[0].data(), *red = colorPlane(0), *green = colorPlane(1),
                       *blue = colorPlane(2);
    const std::span<Rgba> pixels = image.pixels;
    for (std::size_t i = 0; i < pixels.size(); ++i)
        pixels[i] = {red[i], green[i], blue[i], alpha[i]};
    return image;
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

} // namespace

Image decodeLayer(const Psd &psd, const Psd::Layer &layer)
{
    Planes planes;
    for (int id = -1; id < colorCount(psd); ++id)
        planes[id + 1] = decodeChannel(psd, layer, id, layer.bounds);
    if (std::ranges::all_of(planes, &Plane::empty))
        return {};
    return imageOf(psd, std::move(planes), layer.bounds[2] - layer.bounds[0],
                   layer.bounds[3] - layer.bounds[1]);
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
    Planes colors;
    for (int id = 0; id < colorCount(psd); ++id)
        colors[id + 1] =
            shrunk(planes.data() + planes.size() / psd.mergedChannels * id, psd.width, psd.height, step);
    return imageOf(psd, std::move(colors), psd.width / step, psd.height / step);
}

} // namespace furiko
