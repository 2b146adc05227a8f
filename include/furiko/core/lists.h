#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

namespace furiko {

/// Returns what `function` gives for each item, in order.
auto mapped(const auto &items, auto function)
{
    std::vector<std::decay_t<decltype(std::invoke(function, *std::ranges::begin(items)))>> results;
    results.reserve(std::ranges::size(items));
    for (const auto &item : items)
        results.push_back(std::invoke(function, item));
    return results;
}

/// Returns the first item whose `key` is `value`, or null if there is none.
template <typename Key = std::identity>
auto *findIn(auto &items, const auto &value, Key key = {})
{
    const auto found = std::ranges::find(items, value, key);
    return found == std::ranges::end(items) ? nullptr : &*found;
}

/// Returns the index of the first item whose `key` is `value`, or nothing if there is none.
template <typename Key = std::identity>
std::optional<int> indexIn(const auto &items, const auto &value, Key key = {})
{
    const auto *found = findIn(items, value, key);
    return found ? std::optional(static_cast<int>(found - std::ranges::data(items))) : std::nullopt;
}

} // namespace furiko
