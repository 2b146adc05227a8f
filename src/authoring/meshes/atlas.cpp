#include "meshes/atlas.h"

#include "furiko/authoring/roles.h"
#include "furiko/core/diagnostic.h"
#include "furiko/core/parallel.h"

#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

#include <bit>
#include <numeric>

namespace furiko {
namespace {

constexpr Message layerTooLarge{
    Severity::Error, "too-large",
    FURIKO_TEXT("the layer “%1” and its margin do not fit a texture of %2 pixels")};

constexpr int atlasPadding = 8; // So that mipmaps do not mix neighbours either.
constexpr int usualPageSide = 4096;

struct Slot {
    stbrp_rect rect{};
    int insetX = 0, insetY = 0; ///< The image starts this far inside its rectangle.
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
    if (fitting != sizes.end())
        return *fitting;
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

float spacingFor(const Cutout &cutout, Vec2 canvasSize)
{
    constexpr float cellsAcrossFeature = 18; // Lips and lids are bent along curves.
    const float canvasSide = std::max(canvasSize.x, canvasSize.y);
    const float usual = std::clamp(std::sqrt(static_cast<float>(cutout.image.pixels.size())) / 7,
                                   canvasSide / 200, canvasSide / 30);
    const Role role = cutout.source.role;
    const bool isBent = isOfMouth(role) || role == Role::Lash || role == Role::EyeWhite || role == Role::Eye;
    return isBent ? std::min(usual, static_cast<float>(std::max(cutout.image.width, cutout.image.height))
                                        / cellsAcrossFeature)
                  : usual;
}

Slot meshCutout(Cutout &cutout, Vec2 canvasSize, float density)
{
    const Vec2 corner = cutout.source.onCanvas.min;
    std::ranges::for_each(cutout.mesh.points, [&](Vec2 &point) { point = point - corner; });
    if (cutout.mesh.points.empty())
        cutout.mesh = meshOver(cutout.image, spacingFor(cutout, canvasSize)
                                                 / (cutout.density > 0 ? cutout.density : density));

    Box box{{}, cutout.source.onCanvas.size()};
    box.include(cutout.mesh.points);
    for (const Cutout::Duplicate &duplicate : cutout.duplicates) {
        for (const Vec2 point : duplicate.mesh.points)
            box.include(std::array{point - corner});
    }
    const auto padded = [](float pixels) { return static_cast<int>(std::ceil(pixels)) + atlasPadding / 2; };
    const int left = padded(-box.min.x), top = padded(-box.min.y);
    const Slot slot{{.w = left + padded(box.max.x), .h = top + padded(box.max.y)}, left, top};
    if (std::max(slot.rect.w, slot.rect.h) > Image::sideLimit)
        throw Error({layerTooLarge, {cutout.source.path, std::to_string(Image::sideLimit)}});
    return slot;
}

} // namespace

Vec2 sizeOf(const Texture &texture)
{
    return {static_cast<float>(texture.levels()[0].width), static_cast<float>(texture.levels()[0].height)};
}

void Cutout::setImage(Image pixels)
{
    image = std::move(pixels);
    std::int64_t alpha = 0;
    auto digest = static_cast<std::uint32_t>(image.width);
    for (const Rgba pixel : image.pixels) {
        alpha += pixel.a;
        digest = (std::rotl(digest, 5) ^ std::bit_cast<std::uint32_t>(pixel)) * 0x9E3779B1;
    }
    source.digest = digest | 1; // 0 stands for none.
    source.paintedArea = static_cast<float>(alpha) / 255;
}

Textures pack(std::span<Cutout> cutouts, Vec2 canvasSize, float density, Progress &progress)
{
    const auto count = static_cast<int>(cutouts.size());
    std::vector<Slot> slots(count);
    forEachInParallel(count, [&](int i, int) {
        progress.report(0.6 + 0.25 * i / count);
        slots[i] = meshCutout(cutouts[i], canvasSize, density);
    });

    const std::vector<ImageSize> sides = placeOnPages(slots);
    const auto pages = static_cast<int>(sides.size());
    Textures textures(pages);
    forEachInParallel(pages, [&](int page, int) {
        progress.report(0.85 + 0.1 * page / pages);
        Image atlas(sides[page].width, sides[page].height);
        for (int i = 0; i < count; ++i) {
            const Slot &slot = slots[i];
            Cutout &cutout = cutouts[i];
            if (slot.page != page)
                continue;
            const int left = slot.rect.x + slot.insetX, top = slot.rect.y + slot.insetY;
            for (int y = 0; y < cutout.image.height; ++y)
                std::copy_n(cutout.image.row(y), cutout.image.width, atlas.row(top + y) + left);
            cutout.image = {};
            cutout.texture = page;
            cutout.source.inTexture = {static_cast<float>(left), static_cast<float>(top)};
            for (Vec2 &point : cutout.mesh.points)
                point += cutout.source.onCanvas.min;
        }
        textures[page] = Texture(std::move(atlas));
    });
    return textures;
}

Image imageOf(const SourceLayer &source, const Texture &texture)
{
    const Image &atlas = texture.levels()[0];
    const auto left = std::min(static_cast<int>(source.inTexture.x), atlas.width);
    const auto top = static_cast<int>(source.inTexture.y);
    Image image(std::max(1, static_cast<int>(source.onCanvas.size().x)),
                std::max(1, static_cast<int>(source.onCanvas.size().y)));
    for (int y = 0; y < std::min(image.height, atlas.height - top); ++y)
        std::copy_n(atlas.row(top + y) + left, std::min(image.width, atlas.width - left), image.row(y));
    return image;
}

std::vector<Vec2> drawnPoints(const SourceLayer &source, const Mesh &mesh, const Texture &texture)
{
    const Vec2 size = sizeOf(texture);
    return mapped(mesh.uvs, [&](Vec2 uv) {
        return Vec2{uv.x * size.x, uv.y * size.y} - source.inTexture + source.onCanvas.min;
    });
}

} // namespace furiko
