#include "furiko/formats/image/png.h"

#include "furiko/core/diagnostic.h"
#include "image/png_chunks.h"
#include "image/png_filter_lanes.h"

#include <isa-l/igzip_lib.h>
#include <png.h>

#include <algorithm>
#include <cstring>

namespace furiko {
namespace {

constexpr Message notPng{Severity::Error, "wrong-kind", FURIKO_TEXT("this is not a PNG file")};
constexpr Message damagedPng{Severity::Error, "damaged-png", FURIKO_TEXT("the PNG is damaged: %1")};
constexpr Message pngCutOff{Severity::Error, "cut-off", FURIKO_TEXT("the PNG is cut off")};
constexpr Message pngTooLarge{Severity::Error, "too-large",
                              FURIKO_TEXT("the picture is %1×%2 pixels; the limit is %3 each way")};

/// Returns false if libpng fails. It fails by longjmp, so `calls` must create nothing that has a destructor.
bool guarded(png_structp png, const auto &calls)
{
    if (setjmp(png_jmpbuf(png)) != 0)
        return false;
    calls();
    return true;
}

class PngReader
{
public:
    PngReader(std::string_view bytes, const std::filesystem::path &file)
        : m_bytes(bytes)
        , m_rest(bytes)
        , m_file(file)
    {
        if (!m_state.info)
            throw std::bad_alloc();
        if (!bytes.starts_with("\x89PNG"))
            throw Error({notPng, {}, {file}});
        png_set_read_fn(m_state.png, this, take);
        png_set_option(m_state.png, PNG_IGNORE_ADLER32, PNG_OPTION_ON); // Each chunk has a checksum too.
        png_set_user_limits(m_state.png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        attempt([this] { png_read_info(m_state.png, m_state.info); });
        width = static_cast<int>(png_get_image_width(m_state.png, m_state.info));
        height = static_cast<int>(png_get_image_height(m_state.png, m_state.info));
        if (std::max(width, height) > Image::sideLimit)
            throw Error({pngTooLarge,
                         {std::to_string(width), std::to_string(height), std::to_string(Image::sideLimit)},
                         {file}});

        constexpr std::size_t bestCompression = 1032;
        if (png_get_rowbytes(m_state.png, m_state.info) * height > m_rest.size() * bestCompression)
            throw Error({pngCutOff, {}, {file}});
    }

    Image read(Progress &progress, bool premultiplies = true)
    {
        Image image(width, height);
        if (std::optional<PngContent> content = pngContentOf(m_bytes);
            content && content->header.ends_with(plainRgba)
            && readPlainRows(content->packedRows, image, progress, premultiplies))
            return image;
        int passes = 1;
        attempt([&] {
            png_set_expand(m_state.png);
            png_set_scale_16(m_state.png);
            png_set_gray_to_rgb(m_state.png);
            png_set_add_alpha(m_state.png, 255, PNG_FILLER_AFTER);
            passes = png_set_interlace_handling(m_state.png);
            png_read_update_info(m_state.png, m_state.info);
        });
        for (int read = 0; read < passes * height; ++read) {
            Rgba *row = image.row(read % height);
            attempt([&] { png_read_row(m_state.png, reinterpret_cast<png_bytep>(row), nullptr); });
            if (premultiplies && read / height == passes - 1) // The row is still in the cache.
                premultiply(std::span(row, width));
            if (read % 64 == 0)
                progress.report(static_cast<double>(read) / (passes * height));
        }
        return image;
    }

    int width = 0;
    int height = 0;

    std::string profile() const
    {
        png_charp name = nullptr;
        int compression = 0;
        png_bytep bytes = nullptr;
        png_uint_32 size = 0;
        png_get_iCCP(m_state.png, m_state.info, &name, &compression, &bytes, &size);
        return {bytes, bytes + size};
    }

private:
    struct State {
        explicit State(PngReader *reader)
            : png(png_create_read_struct(PNG_LIBPNG_VER_STRING, reader, fail,
                                         [](png_structp, png_const_charp) {}))
            , info(png_create_info_struct(png))
        {}
        State(const State &) = delete;
        ~State() { png_destroy_read_struct(&png, &info, nullptr); }

        png_structp png;
        png_infop info;
    };

    /// Reads the kind of PNG that textures are. Returns false if anything is amiss, for libpng to judge.
    bool readPlainRows(std::string &packed, Image &image, Progress &progress, bool premultiplies) const
    {
        constexpr std::size_t batchSize = 256 * 1024; // This much stays in the cache.
        const std::size_t rowSize = 1 + width * sizeof(Rgba), rowsAtOnce = 1 + batchSize / rowSize;
        std::vector<std::uint8_t> stored(rowSize * std::min<std::size_t>(rowsAtOnce, height));
        // Loads wait for stores whose addresses end in the same bits, so the two rows lie at an odd distance.
        constexpr std::size_t gap = 250;
        std::vector<Rgba> rows(2 * std::size_t(width) + gap);
        std::span above = std::span(rows).first(width), row = std::span(rows).last(width);
        const auto stream = std::make_unique<inflate_state>();
        isal_inflate_init(stream.get());
        stream->crc_flag = ISAL_ZLIB;
        stream->next_in = reinterpret_cast<std::uint8_t *>(packed.data());
        stream->avail_in = static_cast<std::uint32_t>(packed.size());
        for (int y = 0; y < height; ++y) {
            if (y % rowsAtOnce == 0) {
                progress.report(static_cast<double>(y) / height);
                stream->next_out = stored.data();
                stream->avail_out =
                    static_cast<std::uint32_t>(rowSize * std::min<std::size_t>(rowsAtOnce, height - y));
                if (isal_inflate(stream.get()) != ISAL_DECOMP_OK || stream->avail_out != 0)
                    return false;
            }
            const std::uint8_t *own = &stored[y % rowsAtOnce * rowSize];
            if (PngFilter{*own} > PngFilter::Paeth)
                return false;
            unfilterRow(PngFilter{*own}, own + 1, above.data(), row);
            std::ranges::copy(row, image.row(y));
            if (premultiplies)
                premultiply(std::span(image.row(y), width));
            std::swap(above, row);
        }
        stream->next_out = stored.data();
        stream->avail_out = 1;
        return isal_inflate(stream.get()) == ISAL_DECOMP_OK && stream->block_state == ISAL_BLOCK_FINISH;
    }

    static void take(png_structp png, png_bytep out, std::size_t count)
    {
        PngReader &reader = *static_cast<PngReader *>(png_get_io_ptr(png));
        reader.m_cutOff = count > reader.m_rest.size();
        if (reader.m_cutOff)
            png_error(png, "");
        std::memcpy(out, reader.m_rest.data(), count);
        reader.m_rest.remove_prefix(count);
    }

    static void fail(png_structp png, png_const_charp cause)
    {
        static_cast<PngReader *>(png_get_error_ptr(png))->m_cause = cause;
        png_longjmp(png, 1);
    }

    void attempt(const auto &calls) const
    {
        if (!guarded(m_state.png, calls))
            throw Error({m_cutOff ? pngCutOff : damagedPng, {m_cause}, {m_file}});
    }

    std::string_view m_bytes, m_rest;
    const std::filesystem::path &m_file;
    std::string m_cause;
    bool m_cutOff = false;
    State m_state{this};
};

} // namespace

ImageSize pngSize(std::string_view bytes, const std::filesystem::path &file)
{
    const PngReader reader(bytes, file);
    return {static_cast<int>(reader.width), static_cast<int>(reader.height)};
}

Image readPng(std::string_view bytes, const std::filesystem::path &file)
{
    Progress unwatched;
    return readPng(bytes, file, unwatched);
}

Image readPng(std::string_view bytes, const std::filesystem::path &file, Progress &progress)
{
    return PngReader(bytes, file).read(progress);
}

std::string pngProfile(std::string_view bytes, const std::filesystem::path &file)
{
    return PngReader(bytes, file).profile();
}

Image readStraightPng(std::string_view bytes, const std::filesystem::path &file)
{
    Progress unwatched;
    return PngReader(bytes, file).read(unwatched, false);
}

} // namespace furiko
