#pragma once

#include "furiko/core/diagnostic.h"

#include <optional>

namespace furiko {

struct DecodedText {
    std::string text; ///< UTF-8 with no BOM, LF line ends, and no NULs at the end.
    bool hadBom = false;
    bool wasWide = false; ///< UTF-16 or UTF-32.
    bool hadLoneCr = false;
    bool hadPadding = false;
};

/// Throws Error if the text is empty, or in an encoding that cannot be told for sure (Shift-JIS, GBK).
DecodedText decodeText(std::string_view bytes, const std::filesystem::path &file);

/// As UTF-8, or nothing if it is not in that encoding, which is named as ICU names it.
std::optional<std::string> fromCodePage(std::string_view bytes, const char *encoding);
bool isUtf8(std::string_view bytes);

/// The line, from 1, that a byte of `text` is on.
int lineAt(std::string_view text, std::size_t offset);

/// `bytes` with whatever is not UTF-8 replaced by U+FFFD.
std::string asUtf8(std::string_view bytes);

/// The start of `text`, short enough to quote in a message.
std::string excerpt(std::string_view text);

} // namespace furiko
