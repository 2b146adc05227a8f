#include "text/text_decoding.h"

#include "furiko/core/text.h"

#include <unicode/errorcode.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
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

/// Returns ICU's name for UTF-16 or UTF-32 text, or nothing for text of single bytes.
std::optional<std::string> wideEncodingOf(std::string_view bytes)
{
    constexpr std::size_t sampleSize = 64; // Our formats begin in ASCII, which is all that it takes.
    icu::ErrorCode status;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(status));
    const std::string_view sample = bytes.substr(0, sampleSize);
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(sample.size()), status);
    const UCharsetMatch *match = ucsdet_detect(detector.getAlias(), status);
    const std::string name = match ? ucsdet_getName(match, status) : "";
    return name.starts_with("UTF-16") || name.starts_with("UTF-32") ? std::optional(name) : std::nullopt;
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
    constexpr std::string_view byteOrderMark = "\uFEFF";
    const std::optional<std::string> wide = wideEncodingOf(bytes);
    std::optional<std::string> converted = wide ? fromCodePage(bytes, wide->c_str()) : std::string(bytes);
    if (!converted)
        throw Error({brokenWideText, {}, {file}});
    DecodedText decoded{.text = std::move(*converted), .wasWide = wide.has_value()};
    std::string &text = decoded.text;
    decoded.hadBom = text.starts_with(byteOrderMark);
    text.erase(0, decoded.hadBom ? byteOrderMark.size() : 0);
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

std::optional<std::string> fromCodePage(std::string_view bytes, const char *encoding)
{
    icu::ErrorCode status;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding, status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, status);
    const icu::UnicodeString wide(bytes.data(), static_cast<int>(bytes.size()), converter.getAlias(), status);
    std::string text;
    return status.isFailure() ? std::nullopt : std::optional(std::move(wide.toUTF8String(text)));
}

const char *codePageOf(std::span<const std::string_view> names,
                       const std::function<int(const std::string &name)> &countKnown)
{
    // These are Japanese, Simplified Chinese, Korean, Traditional Chinese, and Western, which takes any
    // bytes.
    constexpr std::array codePages{"windows-932", "windows-936", "windows-949", "windows-950", "ibm-850"};
    return *std::ranges::max_element(codePages, {}, [&](const char *codePage) {
        int known = 0;
        bool isPlausible = true;
        for (const std::string_view stored : names) {
            const std::optional<std::string> name = fromCodePage(stored, codePage);
            if (!name)
                return std::pair(-1, false);
            // Chinese and Korean read as Japanese give half-width katakana, which real names seldom have.
            isPlausible &=
                name->find("\xEF\xBD") == std::string::npos && name->find("\xEF\xBE") == std::string::npos;
            known += countKnown(*name);
        }
        return std::pair(known, isPlausible);
    });
}

bool isUtf8(std::string_view bytes)
{
    return utf8::is_valid(bytes);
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
