#include "meshes/atlas.h"

#include "furiko/authoring/roles.h"
#include "furiko/core/diagnostic.h"
#include "furiko/core/parallel.h"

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
    int width = 0, height = 0;
    int insetX = 0, insetY = 0; ///< Of the image.
    int page = 0, x = 0, y = 0;
};

/// Each where its top is highest. Returns how many pages that takes.
int place(std::span<Slot *const> slots, ImageSize size)
{
    std::vector<std::vector<int>> skylines;
    for (Slot *slot : slots) {
        for (slot->page = 0;; ++slot->page) {
            if (slot->page == std::ssize(skylines))
                skylines.emplace_back(size.width);
            std::vector<int> &skyline = skylines[slot->page];
            slot->y = size.height;
            for (int x = 0; x + slot->width <= size.width; ++x) {
                if ((x > 0 && skyline[x] == skyline[x - 1]) || skyline[x] >= slot->y)
                    continue;
                if (const int y = *std::max_element(&skyline[x], &skyline[x] + slot->width); y < slot->y)
                    std::tie(slot->x, slot->y) = std::pair(x, y);
            }
            if (slot->y + slot->height <= size.height) {
                std::fill_n(&skyline[slot->x], slot->width, slot->y + slot->height);
                break;
            }
        }
    }
    return static_cast<int>(skylines.size());
}

/// Places the slots on the smallest page that takes them all, or else on the largest that is usual. A slot
/// too large for that gets a larger page, which others fill up.
ImageSize placeOnFirstPage(std::span<Slot *const> slots)
{
    ImageSize least{64, 64};
    std::int64_t area = 0;
    for (const Slot *slot : slots) {
        least = {std::max<int>(least.width, std::bit_ceil<unsigned>(slot->width)),
                 std::max<int>(least.height, std::bit_ceil<unsigned>(slot->height))};
        area += std::int64_t{slot->width} * slot->height;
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
        sizes, [&](ImageSize size) { return size.pixelCount() >= area && place(slots, size) == 1; });
    if (fitting != sizes.end())
        return *fitting;
    place(slots, sizes.back());
    return sizes.back();
}

std::vector<ImageSize> placeOnPages(std::span<Slot> slots)
{
    std::vector<Slot *> left(slots.size());
    std::iota(left.begin(), left.end(), slots.data());
    std::ranges::stable_sort(left, std::greater(), &Slot::height);

    std::vector<ImageSize> sides;
    while (!left.empty()) {
        const ImageSize side = placeOnFirstPage(left);
        const auto rest =
            std::ranges::stable_partition(left, [](const Slot *slot) { return slot->page == 0; });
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
    const auto whole = [](float pixels) { return static_cast<int>(std::ceil(pixels)) + atlasPadding / 2; };
    const Slot slot{whole(-box.min.x) + whole(box.max.x), whole(-box.min.y) + whole(box.max.y),
                    whole(-box.min.x), whole(-box.min.y)};
    if (std::max(slot.width, slot.height) > Image::sideLimit)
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
            for (int y = 0; y < cutout.image.height; ++y)
                std::copy_n(cutout.image.row(y), cutout.image.width,
                            atlas.row(slot.y + slot.insetY + y) + slot.x + slot.insetX);
            cutout.image = {};
            cutout.texture = page;
            cutout.source.inTexture = {static_cast<float>(slot.x + slot.insetX),
                                       static_cast<float>(slot.y + slot.insetY)};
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
    std::vector<Vec2> points(mesh.uvs.size());
    std::ranges::transform(mesh.uvs, points.begin(), [&](Vec2 uv) {
        return Vec2{uv.x * size.x, uv.y * size.y} - source.inTexture + source.onCanvas.min;
    });
    return points;
}

} // namespace furiko
