#pragma once

#include <array>
#include <string>
#include <string_view>

namespace furiko::test {

std::array<unsigned char, 32> sha256Digest(std::string_view bytes);

/// Returns the SHA-256 digest of the bytes, in hexadecimal.
inline std::string sha256Of(std::string_view bytes)
{
    std::string text;
    for (const unsigned char byte : sha256Digest(bytes))
        text += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
    return text;
}

} // namespace furiko::test
