#include "furiko/physics/wiring.h"

#include <algorithm>
#include <string_view>
#include <unordered_set>

namespace furiko {

std::vector<const Group *> withUpstream(std::span<const Group *const> groups, int index)
{
    std::unordered_set<std::string_view> needed;
    for (const Output &output : groups[index]->outputs)
        needed.insert(output.parameter);
    const auto isNeeded = [&](const Output &output) { return needed.contains(output.parameter); };

    std::vector<const Group *> result;
    for (int i = index; i >= 0; --i) {
        if (i != index && std::ranges::none_of(groups[i]->outputs, isNeeded))
            continue;
        result.push_back(groups[i]);
        for (const Input &input : groups[i]->inputs)
            needed.insert(input.parameter);
    }
    std::ranges::reverse(result);
    return result;
}

static std::vector<std::string> undrivenInputs(std::span<const Group *const> readers,
                                               std::span<const Group *const> groups)
{
    std::unordered_set<std::string_view> taken;
    for (const Group *group : groups) {
        for (const Output &output : group->outputs) {
            if (output.weight != 0)
                taken.insert(output.parameter);
        }
    }
    std::vector<std::string> ids;
    for (const Group *group : readers) {
        for (const Input &input : group->inputs) {
            if (taken.insert(input.parameter).second)
                ids.push_back(input.parameter);
        }
    }
    return ids;
}

std::vector<std::string> hostInputs(std::span<const Group *const> groups, int index)
{
    return undrivenInputs(withUpstream(groups, index), groups);
}

std::vector<std::string> hostInputs(std::span<const Group *const> groups)
{
    return undrivenInputs(groups, groups);
}

} // namespace furiko
