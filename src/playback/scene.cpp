#include "furiko/playback/scene.h"

namespace furiko {

std::optional<int> Scene::indexOf(GroupKey key) const
{
    return indexIn(groups, key, &Entry::key);
}

std::vector<const Group *> Scene::groupPointers() const
{
    return mapped(groups, [](const Entry &entry) { return &*entry.group; });
}

} // namespace furiko
