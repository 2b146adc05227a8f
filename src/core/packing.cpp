#include "furiko/core/packing.h"

#include "furiko/core/lists.h"

#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

#include <algorithm>
#include <bit>
#include <numeric>

namespace furiko {
namespace {

constexpr int usualPageSide = 4096;
constexpr int leastFillPercent = 70;
constexpr std::int64_t smallPage = std::int64_t{512} * 512; // It costs too little to be split.

struct Slot {
    stbrp_rect rect{};
    int page = 0;

    bool isPlaced() const { return rect.was_packed != 0; }
};

/// Places as many slots as fit on a page of that size, and returns whether all do.
bool place(std::span<Slot *const> slots, ImageSize size)
{
    std::vector<stbrp_node> nodes(size.width);
    stbrp_context packer{};
    stbrp_init_target(&packer, size.width, size.height, nodes.data(), size.width);
    // They go in one by one, since stb sorts with qsort, which orders equal sizes differently on each system.
    for (Slot *slot : slots)
        stbrp_pack_rects(&packer, &slot->rect, 1);
    return std::ranges::all_of(slots, &Slot::isPlaced);
}

std::int64_t placedAreaOf(std::span<Slot *const> slots)
{
    std::int64_t area = 0;
    for (const Slot *slot : slots)
        area += slot->isPlaced() ? std::int64_t{slot->rect.w} * slot->rect.h : 0;
    return area;
}

/// Places the slots on the smallest page that takes them all, or else on the largest that is usual. A slot
/// too large for that gets a larger page, which others fill up.
ImageSize placeOnFirstPage(std::span<Slot *const> slots)
{
    ImageSize least{64, 64};
    std::int64_t area = 0;
    for (const Slot *slot : slots) {
        least = {std::max<int>(least.width, std::bit_ceil<unsigned>(slot->rect.w)),
                 std::max<int>(least.height, std::bit_ceil<unsigned>(slot->rect.h))};
        area += std::int64_t{slot->rect.w} * slot->rect.h;
    }
    const int longest = std::max({usualPageSide, least.width, least.height});
    std::vector<ImageSize> sizes;
    for (int width = least.width; width <= longest; width *= 2) {
        for (int height = least.height; height <= longest; height *= 2)
            sizes.push_back({width, height});
    }
    std::ranges::sort(sizes, {}, [](ImageSize size) {
        return std::tuple(size.pixelCount(), size.width + size.height, size.height);
    });
    const auto fitting = std::ranges::find_if(
        sizes, [&](ImageSize size) { return size.pixelCount() >= area && place(slots, size); });
    if (fitting != sizes.end()) {
        // Two pages are better than one that is half empty.
        const auto isWellFilled = [](ImageSize size, std::int64_t filled) {
            return 100 * filled >= leastFillPercent * size.pixelCount();
        };
        if (isWellFilled(*fitting, area) || fitting->pixelCount() <= smallPage)
            return *fitting;
        for (const ImageSize size : std::span(sizes.begin(), fitting)) {
            if (2 * size.pixelCount() != fitting->pixelCount())
                continue;
            place(slots, size);
            if (isWellFilled(size, placedAreaOf(slots)))
                return size;
        }
        place(slots, *fitting);
        return *fitting;
    }
    place(slots, sizes.back());
    return sizes.back();
}

std::vector<ImageSize> placeOnPages(std::span<Slot> slots)
{
    std::vector<Slot *> left(slots.size());
    std::iota(left.begin(), left.end(), slots.data());
    std::ranges::stable_sort(left, std::greater(), [](const Slot *slot) { return slot->rect.h; });

    std::vector<ImageSize> sides;
    while (!left.empty()) {
        const ImageSize side = placeOnFirstPage(left);
        const auto rest = std::ranges::stable_partition(left, &Slot::isPlaced);
        std::for_each(left.begin(), rest.begin(),
                      [&](Slot *slot) { slot->page = static_cast<int>(sides.size()); });
        left.erase(left.begin(), rest.begin());
        sides.push_back(side);
    }
    return sides;
}

} // namespace

Packing packed(std::span<const ImageSize> sizes)
{
    std::vector<Slot> slots =
        mapped(sizes, [](ImageSize size) { return Slot{{.w = size.width, .h = size.height}}; });
    std::vector<ImageSize> pages = placeOnPages(slots);
    return {std::move(pages), mapped(slots, [](const Slot &slot) {
                return Packing::Spot{slot.page, slot.rect.x, slot.rect.y};
            })};
}

} // namespace furiko
