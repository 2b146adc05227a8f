#pragma once

#include "furiko/core/diagnostic.h"

#include <functional>
#include <optional>
#include <span>

namespace furiko {

struct DecodedText {
    std::string text; ///< The text is UTF-8 with LF line ends, no BOM and no trailing NULs.
    bool hadBom = false;
    bool wasWide = false; ///< The file was in UTF-16 or UTF-32.
    bool hadLoneCr = false;
    bool hadPadding = false;
};

/// Decodes text. Throws Error if it is empty, or in an encoding that cannot be detected (Shift-JIS, GBK).
DecodedText decodeText(std::string_view bytes, const std::filesystem::path &file);

/// Converts text to UTF-8, or returns nothing if it is not in `encoding`, which is an ICU name.
std::optional<std::string> fromCodePage(std::string_view bytes, const char *encoding);
bool isUtf8(std::string_view bytes);

/// Windows stores names in its own code page and does not say which. Returns one in which all of `names` can
/// be read. Among those, `countKnown` decides: it says how much speaks for a name that has been decoded.
const char *codePageOf(std::span<const std::string_view> names,
                       const std::function<int(const std::string &name)> &countKnown);

/// Returns the line that a byte of `text` is on, counting from 1.
int lineAt(std::string_view text, std::size_t offset);

/// Returns `bytes` with whatever is not UTF-8 replaced by U+FFFD.
std::string asUtf8(std::string_view bytes);

/// Returns the start of `text`, short enough to quote in a message.
std::string excerpt(std::string_view text);

} // namespace furiko
