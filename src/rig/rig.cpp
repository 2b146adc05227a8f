#include "furiko/rig/rig.h"

namespace furiko {

std::optional<int> Rig::partIndex(std::string_view id) const
{
    const auto it = std::ranges::find_if(parts, [&](const Shared<Part> &part) { return part->id == id; });
    return it == parts.end() ? std::nullopt : std::optional(static_cast<int>(it - parts.begin()));
}

} // namespace furiko
