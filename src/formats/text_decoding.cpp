#include "text_decoding.h"

#include "furiko/core/text.h"

#include <utf8.h>

#include <algorithm>
#include <array>

namespace furiko {

namespace {

using namespace std::string_view_literals;

constexpr Message emptyFile{Severity::Error, "empty-file", FURIKO_TEXT("the file is empty")};
constexpr Message notUtf8{
    Severity::Error, "encoding",
    FURIKO_TEXT("the text's encoding is not UTF-8 (it may be Shift-JIS or GBK); save the file as UTF-8")};
constexpr Message brokenWideText{
    Severity::Error, "encoding",
    FURIKO_TEXT("the text's encoding is UTF-16 or UTF-32, but it is damaged or cut off")};
constexpr Message notText{Severity::Error, "not-text", FURIKO_TEXT("this is a binary file, not text")};

struct Encoding {
    int width = 1; ///< Bytes in a code unit.
    bool bigEndian = false;
    std::string_view bom;
};

Encoding encodingOf(std::string_view bytes)
{
    constexpr std::array<Encoding, 5> marked{{{4, false, "\xFF\xFE\0\0"sv},
                                              {4, true, "\0\0\xFE\xFF"sv},
                                              {2, false, "\xFF\xFE"sv},
                                              {2, true, "\xFE\xFF"sv},
                                              {1, false, "\xEF\xBB\xBF"sv}}};
    for (const Encoding &encoding : marked) {
        if (bytes.starts_with(encoding.bom))
            return encoding;
    }
    // Our formats begin in ASCII, so without a mark UTF-16 shows as a zero in every other byte.
    const auto zero = [&](std::size_t i) { return bytes[i] == '\0'; };
    if (bytes.size() >= 4 && zero(0) == zero(2) && zero(1) == zero(3) && zero(0) != zero(1))
        return {2, zero(0)};
    return {};
}

template <typename Unit>
std::basic_string<Unit> unitsOf(std::string_view bytes, bool bigEndian)
{
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
    for (std::size_t i = 0; i < units.size() * sizeof(Unit); ++i) {
        const std::size_t place = bigEndian ? sizeof(Unit) - 1 - i % sizeof(Unit) : i % sizeof(Unit);
        units[i / sizeof(Unit)] |=
            static_cast<Unit>(Unit{static_cast<unsigned char>(bytes[i])} << (8 * place));
    }
    return units;
}

std::string fromWide(std::string_view bytes, const Encoding &encoding, const std::filesystem::path &file)
{
    try {
        return encoding.width == 2 ? utf8::utf16to8(unitsOf<char16_t>(bytes, encoding.bigEndian))
                                   : utf8::utf32to8(unitsOf<char32_t>(bytes, encoding.bigEndian));
    } catch (const utf8::exception &) {
        throw Error({brokenWideText, {}, {file}});
    }
}

void unifyLineEnds(DecodedText &decoded)
{
    std::string &text = decoded.text;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\r') {
            text[kept++] = text[i];
        } else if (text[i + 1] != '\n') {
            text[kept++] = '\n';
            decoded.hadLoneCr = true;
        }
    }
    text.resize(kept);
}

} // namespace

DecodedText decodeText(std::string_view bytes, const std::filesystem::path &file)
{
    const Encoding encoding = encodingOf(bytes);
    bytes.remove_prefix(encoding.bom.size());
    DecodedText decoded{.hadBom = !encoding.bom.empty(), .wasWide = encoding.width > 1};
    std::string &text = decoded.text;
    text = decoded.wasWide ? fromWide(bytes, encoding, file) : std::string(bytes);
    unifyLineEnds(decoded);

    // Some tools pad with NULs, and old ones end a file with Ctrl+Z.
    const std::size_t end = text.find_last_not_of("\0\x1A \t\n"sv) + 1;
    if (const std::size_t padding = text.find_first_of("\0\x1A"sv, end); padding != std::string::npos) {
        text.resize(padding);
        decoded.hadPadding = true;
    }
    if (end == 0)
        throw Error({emptyFile, {}, {file}});
    if (text.find('\0') != std::string::npos)
        throw Error({notText, {}, {file}});
    if (const std::size_t bad = utf8::find_invalid(text); bad != std::string::npos)
        throw Error({notUtf8, {}, {file, lineAt(text, bad)}});
    return decoded;
}

int lineAt(std::string_view text, std::size_t offset)
{
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::string asUtf8(std::string_view bytes)
{
    // The library throws on a sequence that the end cuts off, unless something follows it.
    std::string text = utf8::replace_invalid(std::string(bytes) + "    ");
    text.resize(text.size() - 4);
    return text;
}

std::string excerpt(std::string_view text)
{
    constexpr std::size_t longest = 40;
    std::size_t end = std::min({text.size(), longest, text.find('\n')});
    while (end > 0 && end < text.size() && (text[end] & 0xC0) == 0x80)
        --end;
    return std::string(text.substr(0, end)) + (text.size() > longest && text.find('\n') > longest ? "…" : "");
}

} // namespace furiko
