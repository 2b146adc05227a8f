#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace furiko {

// OfficialCore and its child use this protocol. Each message is a Header and `size` bytes. The child begins
// with its Greeting. It is then sent a moc3, and answers with ids. From then on it is sent the values of the
// parameters and the parts, and answers with a MeshState and the vertices for each mesh.
namespace core_protocol {

inline constexpr std::string_view hostFlag = "--cubism-core-host";

struct Header {
    std::uint32_t size = 0;
    std::uint32_t isFailure = 0; ///< If this is set, the bytes say why.
};

struct Greeting {
    std::uint32_t version = 0;
    std::uint32_t newestMoc = 0;
};

/// Each id of a parameter, a part or a mesh ends in `idEnd`, and each list of ids ends in `listEnd`.
inline constexpr char idEnd = '\0';
inline constexpr char listEnd = '\1';

struct MeshState {
    std::int32_t vertexCount = 0;
    std::int32_t isVisible = 0;
    std::int32_t renderOrder = 0;
    float opacity = 0;
    float multiply[3] = {1, 1, 1};
    float screen[3] = {};
};

template <typename T>
void append(std::string &bytes, const T *values, std::size_t count = 1)
{
    bytes.append(reinterpret_cast<const char *>(values), count * sizeof(T));
}

/// Reads values from the front of `bytes`. Returns whether there were enough bytes.
template <typename T>
bool take(std::string_view &bytes, T *values, std::size_t count = 1)
{
    if (bytes.size() < count * sizeof(T))
        return false;
    if (count > 0)
        std::memcpy(static_cast<void *>(values), bytes.data(), count * sizeof(T));
    bytes.remove_prefix(count * sizeof(T));
    return true;
}

} // namespace core_protocol

} // namespace furiko
