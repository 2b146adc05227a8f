#include "furiko/playback/scene.h"

namespace furiko {

std::optional<int> Scene::indexOf(GroupKey key) const
{
    const auto it = std::ranges::find(groups, key, &Entry::key);
    return it == groups.end() ? std::nullopt : std::optional(static_cast<int>(it - groups.begin()));
}

std::vector<const Group *> Scene::groupPointers() const
{
    std::vector<const Group *> pointers(groups.size());
    std::ranges::transform(groups, pointers.begin(), [](const Entry &entry) { return &*entry.group; });
    return pointers;
}

} // namespace furiko
