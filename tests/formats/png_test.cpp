#include "furiko/formats/image/png.h"
#include "support/catch.h"
#include "support/samples.h"
#include <bit>

#include <png.h>

using namespace furiko;
using namespace furiko::test;

namespace {

/// Rows are given as PNG stores them. A palette has transparent black and half-transparent red.
std::string pngOf(int width, int height, int depth, int colorType, std::string row, bool interlaced = false,
                  int filters = PNG_FILTER_NONE)
{
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp self, png_bytep data, std::size_t size) {
        static_cast<std::string *>(png_get_io_ptr(self))->append(data, data + size);
    };
    png_set_write_fn(png, &bytes, append, nullptr);
    png_set_IHDR(png, info, width, height, depth, colorType,
                 interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, 0, 0);
    png_set_gAMA(png, info, 1);
    constexpr std::array<png_color, 2> palette{{{0, 0, 0}, {255, 0, 0}}};
    constexpr std::array<png_byte, 2> alphas{0, 128};
    if (colorType == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, palette.data(), 2);
        png_set_tRNS(png, info, alphas.data(), 2, nullptr);
    }
    png_write_info(png, info);
    png_set_filter(png, 0, filters);
    const std::size_t rowSize = png_get_rowbytes(png, info),
                      stride = row.size() == rowSize * height ? rowSize : 0;
    std::vector<png_bytep> rows(height);
    for (int y = 0; y < height; ++y)
        rows[y] = reinterpret_cast<png_bytep>(&row[y * stride]);
    png_write_image(png, rows.data());
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

/// With straight alpha, and with the colours of blank pixels.
Image storedPixelsOf(std::string_view bytes)
{
    png_image header{.version = PNG_IMAGE_VERSION};
    REQUIRE(png_image_begin_read_from_memory(&header, bytes.data(), bytes.size()) != 0);
    header.format = PNG_FORMAT_RGBA;
    Image image(static_cast<int>(header.width), static_cast<int>(header.height));
    REQUIRE(png_image_finish_read(&header, nullptr, image.pixels.data(), 0, nullptr) != 0);
    return image;
}

/// The nearest row counts first, and then the nearest column. The alpha stays.
Rgba nearestColour(const Image &image, int x, int y)
{
    constexpr std::array offsets{0, -1, 1, -2, 2, -3, 3, -4, 4};
    for (const int down : offsets) {
        for (const int across : offsets) {
            const bool isInside =
                y + down >= 0 && y + down < image.height && x + across >= 0 && x + across < image.width;
            if (const Rgba dot = isInside ? image.row(y + down)[x + across] : Rgba(); dot != Rgba())
                return {dot.r, dot.g, dot.b, image.row(y)[x].a};
        }
    }
    return {};
}

} // namespace

TEST_CASE("every kind of PNG reads as its stored values, premultiplied")
{
    const Image halfRed(2, 9, {128, 0, 0, 128});
    const std::string rgba("\xFF\0\0\x80\xFF\0\0\x80", 8);
    CHECK(readPng(pngOf(2, 9, 8, PNG_COLOR_TYPE_RGBA, rgba), {}) == halfRed);
    CHECK(readPng(pngOf(2, 9, 8, PNG_COLOR_TYPE_RGBA, rgba, true), {}) == halfRed);
    CHECK(readPng(pngOf(2, 9, 1, PNG_COLOR_TYPE_PALETTE, "\xC0"), {}) == halfRed);
    CHECK(readPng(pngOf(1, 1, 16, PNG_COLOR_TYPE_GRAY, "@@"), {}) == Image(1, 1, {64, 64, 64, 255}));
    CHECK(readPng(writePng(halfRed), {}) == halfRed);
}

TEST_CASE("pictures pass to and from libpng unchanged, with each filter and at any size")
{
    Random random(GENERATE(range(1u, 4u)));
    const int filter = GENERATE(PNG_FILTER_NONE, PNG_FILTER_SUB, PNG_FILTER_UP, PNG_FILTER_AVG,
                                PNG_FILTER_PAETH, PNG_ALL_FILTERS);
    Image image(1 + random.below(700), 1 + random.below(300));
    const int spread = 2 + random.below(2) * 254; // Where values are few, predictions tie.
    const auto channel = [&] { return static_cast<std::uint8_t>(random.below(spread)); };
    std::ranges::generate(image.pixels, [&] { return Rgba{channel(), channel(), channel(), channel()}; });
    const std::string rows(reinterpret_cast<const char *>(image.pixels.data()),
                           std::span(image.pixels).size_bytes());
    CHECK(readStraightPng(pngOf(image.width, image.height, 8, PNG_COLOR_TYPE_RGBA, rows, false, filter), {})
          == image);
    CHECK(storedPixelsOf(writeStraightPng(image)) == image);
}

TEST_CASE("a PNG whose checksums are right, but whose rows are not, is refused")
{
    const std::string bytes = writePng(Image(40, 40)), taller = writePng(Image(40, 41));
    constexpr std::size_t headerEnd = 33;
    CHECK_THROWS_WITH(readPng(taller.substr(0, headerEnd) + bytes.substr(headerEnd), "a.png"),
                      Says("a.png") && Says("damaged"));
}

TEST_CASE("a PNG whose rows are split by another chunk is refused, as runtimes refuse it")
{
    Image image(256, 256);
    Random random(1);
    std::ranges::generate(image.pixels,
                          [&] { return std::bit_cast<Rgba>(static_cast<std::uint32_t>(random.bits())); });
    std::string bytes = writeStraightPng(image);
    const std::size_t colours = bytes.find("sRGB") - 4,
                      secondRows = bytes.find("IDAT", bytes.find("IDAT") + 1) - 4;
    CHECK_THROWS_WITH(readPng(bytes.insert(secondRows, bytes.substr(colours, 13)), "a.png"), Says("damaged"));
}

TEST_CASE("a PNG may be 16384 pixels wide, and no wider")
{
    const std::string row(3000, '\0');
    CHECK(readPng(pngOf(16384, 1, 1, PNG_COLOR_TYPE_GRAY, row), {}).width == 16384);
    CHECK_THROWS_WITH(readPng(pngOf(16385, 1, 1, PNG_COLOR_TYPE_GRAY, row), "a.png"),
                      Says("a.png") && Says("16385×1"));
}

TEST_CASE("a damaged PNG is refused by name, or reads")
{
    Image image(16, 16);
    Random random(4);
    for (Rgba &pixel : image.pixels)
        pixel = {static_cast<std::uint8_t>(random.bits()), 0, 0, 255};
    const std::string bytes = writePng(image);
    CHECK_THROWS_WITH(readPng("\xFF\xD8\xFF", "a.png"), Says("not a PNG"));
    CHECK_THROWS_WITH(readPng(bytes.substr(0, 100), "a.png"), Says("cut off"));
    for (int round = 0; round < 300; ++round) {
        try {
            const Image read = readPng(damaged(bytes, random), "a.png");
            REQUIRE(read.width == 16);
        } catch (const Error &error) {
            REQUIRE(error.diagnostic().place.file == "a.png");
        }
    }
}

TEST_CASE("a glow over a transparent ground gets the least alpha that holds its colour")
{
    CHECK(readPng(writePng(Image(1, 1, {100, 50, 0, 0})), "a.png").pixels[0] == Rgba{100, 50, 0, 100});
}

TEST_CASE(
    "a texture's edges lend their colours to the blank pixels within four of them, and nothing else changes")
{
    Random random(5);
    for (int round = 0; round < 60; ++round) {
        Image image(1 + random.below(40), 1 + random.below(24));
        for (int dots = random.below(6); dots > 0; --dots) {
            const auto any = [&] { return static_cast<std::uint8_t>(random.below(3) * 127); }; // Black too.
            image.row(random.below(image.height))[random.below(image.width)] = {any(), any(), any(), 255};
        }
        const std::string bytes = writeTexturePng(image);
        REQUIRE(readPng(bytes, {}) == image);

        const Image stored = storedPixelsOf(bytes);
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) {
                REQUIRE(stored.row(y)[x] == nearestColour(image, x, y));
            }
        }
    }
}
