#include "lettering.h"

#include "furiko/storage/files.h"
#include "furiko/storage/user_settings.h"

#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#include <cmath>
#include <stb_truetype.h>
#include <utf8.h>

namespace furiko {

struct Lettering::Font {
    std::filesystem::path file;
    std::string bytes;
    stbtt_fontinfo info{};
    bool isUsable = false;
};

Lettering::Lettering()
{
    for (const std::filesystem::path &file : systemFonts()) {
        if (isFile(file))
            m_fonts.push_back(std::make_unique<Font>(Font{file}));
    }
}

Lettering::~Lettering() = default;

const Lettering::Font *Lettering::fontFor(char32_t letter)
{
    constexpr std::uintmax_t largestFont = 200'000'000;
    for (const std::unique_ptr<Font> &font : m_fonts) {
        if (font->bytes.empty()) {
            font->bytes = readFile(font->file, largestFont);
            const auto *data = reinterpret_cast<const unsigned char *>(font->bytes.data());
            const int start = font->bytes.empty() ? -1 : stbtt_GetFontOffsetForIndex(data, 0);
            font->isUsable = start >= 0 && stbtt_InitFont(&font->info, data, start) != 0;
        }
        if (font->isUsable && stbtt_FindGlyphIndex(&font->info, static_cast<int>(letter)) != 0)
            return font.get();
    }
    m_missedLetters = true;
    return nullptr;
}

Coverage Lettering::line(const std::string &text, float height, float mostWidth)
{
    constexpr float lineEms = 1.3f, baselineEms = 1;
    constexpr std::size_t mostLetters = 200;
    struct Letter {
        const stbtt_fontinfo *font;
        int code;
        float left; ///< This is in ems.
    };
    std::vector<Letter> letters;
    float ems = 0;
    for (const char32_t own : utf8::utf8to32(utf8::replace_invalid(text)).substr(0, mostLetters)) {
        const char32_t code = std::max(own, U' ');
        if (const Font *font = fontFor(code)) {
            letters.push_back({&font->info, static_cast<int>(code), ems});
            int advance = 0;
            stbtt_GetCodepointHMetrics(&font->info, letters.back().code, &advance, nullptr);
            ems += static_cast<float>(advance) * stbtt_ScaleForMappingEmToPixels(&font->info, 1);
        }
    }
    if (ems <= 0)
        return {};
    const float em = std::min(height / lineEms, mostWidth / ems);
    Coverage line{static_cast<int>(std::ceil(ems * em)) + 1, static_cast<int>(std::ceil(lineEms * em))};
    line.pixels.resize(static_cast<std::size_t>(line.width) * line.height);
    for (const Letter &letter : letters) {
        const float scale = stbtt_ScaleForMappingEmToPixels(letter.font, em), left = letter.left * em;
        int width = 0, rows = 0, offsetX = 0, offsetY = 0;
        unsigned char *shape =
            stbtt_GetCodepointBitmapSubpixel(letter.font, scale, scale, left - std::floor(left), 0,
                                             letter.code, &width, &rows, &offsetX, &offsetY);
        for (int i = 0; i < width * rows; ++i) {
            const int x = static_cast<int>(left) + offsetX + i % width;
            const int y = static_cast<int>(std::lround(baselineEms * em)) + offsetY + i / width;
            if (x >= 0 && x < line.width && y >= 0 && y < line.height)
                line.pixels[y * line.width + x] = std::max(line.pixels[y * line.width + x], shape[i]);
        }
        stbtt_FreeBitmap(shape, nullptr);
    }
    return line;
}

void drawCoverage(Image &image, const Coverage &text, int left, int top, std::uint32_t color, float opacity)
{
    for (int y = std::max(0, -top); y < std::min(text.height, image.height - top); ++y) {
        for (int x = std::max(0, -left); x < std::min(text.width, image.width - left); ++x) {
            const float share = opacity * static_cast<float>(text.pixels[y * text.width + x]) / 255;
            const auto blend = [&](std::uint8_t under, int shift) {
                return static_cast<std::uint8_t>(std::lround(
                    std::lerp(static_cast<float>(under), static_cast<float>(color >> shift & 0xFF), share)));
            };
            Rgba &pixel = image.row(top + y)[left + x];
            pixel = {blend(pixel.r, 16), blend(pixel.g, 8), blend(pixel.b, 0), pixel.a};
        }
    }
}

} // namespace furiko
