#include "support/platform/sha256.h"

#include <openssl/sha.h>

namespace furiko::test {

std::array<unsigned char, 32> sha256Digest(std::string_view bytes)
{
    std::array<unsigned char, 32> digest{};
    SHA256(reinterpret_cast<const unsigned char *>(bytes.data()), bytes.size(), digest.data());
    return digest;
}

} // namespace furiko::test
