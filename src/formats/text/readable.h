#pragma once

#include "furiko/formats/bytes.h"

#include <algorithm>

namespace furiko {

/// Returns `text`, or throws Error if it is beyond its own reader's limits. Values are counted by commas.
inline std::string requireReadable(std::string text, std::uintmax_t sizeLimit, std::int64_t valueLimit)
{
    static constexpr Message unreadable{
        Severity::Error, "too-large",
        FURIKO_TEXT("the file would be too large to be read again; the limits are %1 MB and %2 values")};
    if (text.size() > sizeLimit || std::ranges::count(text, ',') > valueLimit)
        throw Error({unreadable, {std::to_string(sizeLimit / megabyte), std::to_string(valueLimit)}});
    return text;
}

} // namespace furiko
