#include "furiko/formats/image/gif.h"

#include "furiko/core/diagnostic.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace furiko {
namespace {

constexpr Message gifFailed{Severity::Error, "cannot-write", FURIKO_TEXT("the GIF cannot be made")};

constexpr int gifColors = 256;
constexpr GifByteType asBefore = gifColors - 1; // The transparent colour, for what has not moved.

void requireGif(int result)
{
    if (result == GIF_ERROR)
        throw Error({gifFailed});
}

} // namespace

class GifPalette
{
public:
    explicit GifPalette(const Image &sample)
    {
        std::array<std::vector<GifByteType>, 3> planes;
        for (const Rgba pixel : sample.pixels) {
            planes[0].push_back(pixel.r);
            planes[1].push_back(pixel.g);
            planes[2].push_back(pixel.b);
        }
        std::vector<GifByteType> indices(sample.pixels.size());
        requireGif(GifQuantizeBuffer(sample.width, sample.height, &m_count, planes[0].data(),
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
        if (known == asBefore) {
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
    int m_count = asBefore;
    std::vector<GifByteType> m_nearest = std::vector(1 << 18, asBefore); ///< By six bits of each channel.
};

class GifWriter::State
{
public:
    struct Closer {
        void operator()(GifFileType *open) const { EGifCloseFile(open, nullptr); }
    };

    GifPalette palette;
    int delay = 0;
    std::vector<GifByteType> shown;
    std::string bytes;
    std::unique_ptr<GifFileType, Closer> file;
};

GifWriter::GifWriter(const Image &sample, int hundredthsPerFrame)
    : m_state(std::make_unique<State>(State{GifPalette(sample), hundredthsPerFrame}))
{}

GifWriter::~GifWriter() = default;

void GifWriter::add(const Image &frame)
{
    State &state = *m_state;
    if (!state.file) {
        const auto append = [](GifFileType *file, const GifByteType *data, int size) {
            static_cast<std::string *>(file->UserData)->append(data, data + size);
            return size;
        };
        state.file.reset(EGifOpen(&state.bytes, append, nullptr));
        requireGif(state.file ? GIF_OK : GIF_ERROR);
        EGifSetGifVersion(state.file.get(), true);
        const ColorMapObject colors = state.palette.map();
        requireGif(EGifPutScreenDesc(state.file.get(), frame.width, frame.height, 8, 0, &colors));
        requireGif(EGifPutExtensionLeader(state.file.get(), APPLICATION_EXT_FUNC_CODE));
        for (const std::string_view block :
             {std::string_view("NETSCAPE2.0"), {"\1\0\0", 3}}) // Loop for ever.
            requireGif(EGifPutExtensionBlock(state.file.get(), static_cast<int>(block.size()), block.data()));
        requireGif(EGifPutExtensionTrailer(state.file.get()));
        state.shown.assign(frame.pixels.size(), asBefore);
    }

    std::vector<GifByteType> changes(frame.pixels.size());
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const GifByteType index = state.palette.indexOf(frame.pixels[i]);
        changes[i] = std::exchange(state.shown[i], index) == index ? asBefore : index;
    }
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, state.delay, asBefore};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    requireGif(
        EGifPutExtension(state.file.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    requireGif(EGifPutImageDesc(state.file.get(), 0, 0, frame.width, frame.height, false, nullptr));
    requireGif(EGifPutLine(state.file.get(), changes.data(), static_cast<int>(changes.size())));
}

std::string GifWriter::finish()
{
    m_state->file.reset();
    return std::move(m_state->bytes);
}

} // namespace furiko
