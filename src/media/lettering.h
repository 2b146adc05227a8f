#pragma once

#include "furiko/core/image.h"

#include <memory>
#include <string>

namespace furiko {

/// Holds how much of each pixel a text covers, from 0 to 255, row by row.
struct Coverage {
    int width = 0, height = 0;
    std::vector<std::uint8_t> pixels;
};

/// Sets lines of text in the system's fonts. A font is read when a letter first needs it.
class Lettering
{
public:
    Lettering();
    ~Lettering();

    /// Sets the text `height` pixels high, or smaller if it would be wider than `mostWidth`.
    Coverage line(const std::string &text, float height, float mostWidth);
    /// Returns whether any letter so far was in none of the fonts.
    bool missedLetters() const { return m_missedLetters; }

private:
    struct Font;
    const Font *fontFor(char32_t letter);

    std::vector<std::unique_ptr<Font>> m_fonts;
    bool m_missedLetters = false;
};

/// Paints on an opaque image, with the text's top left corner at `left` and `top`. `color` is 0xRRGGBB.
void drawCoverage(Image &image, const Coverage &text, int left, int top, std::uint32_t color, float opacity);

} // namespace furiko
