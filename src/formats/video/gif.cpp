#include "furiko/formats/video.h"
#include "video/video_bytes.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <ostream>
#include <tuple>
#include <utility>

namespace furiko {
namespace {

constexpr int gifColors = 256;
constexpr GifByteType unpainted = gifColors - 1; // This colour is transparent.

void requireGif(int result)
{
    requireEncoded(result != GIF_ERROR);
}

bool isClearInGif(Rgba pixel)
{
    return pixel.a < 128;
}

class GifPalette
{
public:
    explicit GifPalette(std::span<const Image> samples)
    {
        std::array<std::vector<GifByteType>, 3> planes{{{0}, {0}, {0}}}; // giflib needs at least one pixel.
        for (const Image &sample : samples) {
            for (const Rgba pixel : sample.pixels) {
                if (isClearInGif(pixel))
                    continue;
                const Rgba color = unpremultiplied(pixel);
                planes[0].push_back(color.r);
                planes[1].push_back(color.g);
                planes[2].push_back(color.b);
            }
        }
        std::vector<GifByteType> indices(planes[0].size());
        requireGif(GifQuantizeBuffer(static_cast<unsigned>(indices.size()), 1, &m_count, planes[0].data(),
                                     planes[1].data(), planes[2].data(), indices.data(), m_colors.data()));
        // giflib keeps five bits of each channel, which would darken all colours and tint white.
        std::array<std::array<std::int64_t, 4>, gifColors> sums{};
        for (std::size_t i = 0; i < indices.size(); ++i) {
            auto &[red, green, blue, count] = sums[indices[i]];
            std::tie(red, green, blue, count) =
                std::tuple(red + planes[0][i], green + planes[1][i], blue + planes[2][i], count + 1);
        }
        for (int i = 0; i < m_count; ++i) {
            const auto mean = [&](int channel) {
                return static_cast<GifByteType>(sums[i][channel] / std::max<std::int64_t>(sums[i][3], 1));
            };
            m_colors[i] = {mean(0), mean(1), mean(2)};
        }
    }

    ColorMapObject map() { return {gifColors, 8, false, m_colors.data()}; }

    GifByteType indexOf(Rgba color)
    {
        GifByteType &known = m_nearest[(color.r >> 2 << 12) | (color.g >> 2 << 6) | (color.b >> 2)];
        if (known == unpainted) {
            const auto distance = [&](const GifColorType &own) {
                const auto squared = [](int difference) { return difference * difference; };
                return squared(own.Red - color.r) + squared(own.Green - color.g)
                       + squared(own.Blue - color.b);
            };
            known = static_cast<GifByteType>(
                std::ranges::min_element(m_colors.begin(), m_colors.begin() + m_count, {}, distance)
                - m_colors.begin());
        }
        return known;
    }

private:
    std::array<GifColorType, gifColors> m_colors{};
    int m_count = unpainted;
    std::vector<GifByteType> m_nearest = std::vector(1 << 18, unpainted); ///< By six bits of each channel.
};

class GifWriter : public VideoWriter
{
public:
    GifWriter(std::ostream &out, const VideoShape &shape, std::span<const Image> samples)
        : m_shape(shape)
        , m_palette(samples)
        , m_isOpaque(std::ranges::none_of(
              samples, [](const Image &sample) { return std::ranges::any_of(sample.pixels, isClearInGif); }))
        , m_shown(shape.size.pixelCount(), unpainted)
    {
        const auto append = [](GifFileType *file, const GifByteType *data, int size) {
            static_cast<std::ostream *>(file->UserData)->write(reinterpret_cast<const char *>(data), size);
            return size;
        };
        m_file.reset(EGifOpen(&out, append, nullptr));
        requireEncoded(m_file != nullptr);
        EGifSetGifVersion(m_file.get(), true);
        const ColorMapObject colors = m_palette.map();
        requireGif(
            EGifPutScreenDesc(m_file.get(), shape.size.width, shape.size.height, 8, unpainted, &colors));
        requireGif(EGifPutExtensionLeader(m_file.get(), APPLICATION_EXT_FUNC_CODE));
        for (const std::string_view block :
             {std::string_view("NETSCAPE2.0"), {"\1\0\0", 3}}) // Loop for ever.
            requireGif(EGifPutExtensionBlock(m_file.get(), static_cast<int>(block.size()), block.data()));
        requireGif(EGifPutExtensionTrailer(m_file.get()));
    }

    void add(std::span<const Image> frames) override
    {
        for (const Image &frame : frames)
            addFrame(frame);
    }

    void finish() override { m_file.reset(); }

private:
    struct Closer {
        void operator()(GifFileType *open) const { EGifCloseFile(open, nullptr); }
    };

    /// An opaque frame is painted over the last one, and leaves out what has not changed. Any other is
    /// erased.
    void addFrame(const Image &frame)
    {
        std::vector<GifByteType> indices(frame.pixels.size(), unpainted);
        for (std::size_t i = 0; i < indices.size(); ++i) {
            const Rgba pixel = frame.pixels[i];
            if (isClearInGif(pixel))
                continue;
            const GifByteType index = m_palette.indexOf(pixel.a == 255 ? pixel : unpremultiplied(pixel));
            indices[i] = m_isOpaque && std::exchange(m_shown[i], index) == index ? unpainted : index;
        }
        const std::int64_t start = ticksAt(m_frame++, m_shape.fps, 100);
        const GraphicsControlBlock control{m_isOpaque ? DISPOSE_DO_NOT : DISPOSE_BACKGROUND, false,
                                           static_cast<int>(ticksAt(m_frame, m_shape.fps, 100) - start),
                                           unpainted};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        requireGif(
            EGifPutExtension(m_file.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
        requireGif(EGifPutImageDesc(m_file.get(), 0, 0, frame.width, frame.height, false, nullptr));
        requireGif(EGifPutLine(m_file.get(), indices.data(), static_cast<int>(indices.size())));
    }

    VideoShape m_shape;
    GifPalette m_palette;
    bool m_isOpaque;
    std::vector<GifByteType> m_shown;
    int m_frame = 0;
    std::unique_ptr<GifFileType, Closer> m_file;
};

} // namespace

std::unique_ptr<VideoWriter> gifWriter(std::ostream &out, const VideoShape &shape,
                                       std::span<const Image> samples)
{
    return std::make_unique<GifWriter>(out, shape, samples);
}

} // namespace furiko
