#include "atlas.h"

#include "furiko/core/diagnostic.h"
#include "furiko/core/parallel.h"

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
int place(std::span<Slot *const> slots, int side)
{
    std::vector<std::vector<int>> skylines;
    for (Slot *slot : slots) {
        for (slot->page = 0;; ++slot->page) {
            if (slot->page == std::ssize(skylines))
                skylines.emplace_back(side);
            std::vector<int> &skyline = skylines[slot->page];
            slot->y = side;
            for (int x = 0; x + slot->width <= side; ++x) {
                if ((x > 0 && skyline[x] == skyline[x - 1]) || skyline[x] >= slot->y)
                    continue;
                if (const int y = *std::max_element(&skyline[x], &skyline[x] + slot->width); y < slot->y)
                    std::tie(slot->x, slot->y) = std::pair(x, y);
            }
            if (slot->y + slot->height <= side) {
                std::fill_n(&skyline[slot->x], slot->width, slot->y + slot->height);
                break;
            }
        }
    }
    return static_cast<int>(skylines.size());
}

/// The side of each page. A layer too large for the usual page gets a larger one, which others fill up.
std::vector<int> placeOnPages(std::span<Slot> slots)
{
    std::vector<Slot *> left(slots.size());
    std::iota(left.begin(), left.end(), slots.data());
    std::ranges::stable_sort(left, std::greater(), &Slot::height);

    std::vector<int> sides;
    while (!left.empty()) {
        int side = 64;
        for (const Slot *slot : left) {
            while (side < std::max(slot->width, slot->height))
                side *= 2;
        }
        while (place(left, side) > 1 && side < usualPageSide)
            side *= 2;
        const auto rest =
            std::ranges::stable_partition(left, [](const Slot *slot) { return slot->page == 0; });
        std::for_each(left.begin(), rest.begin(),
                      [&](Slot *slot) { slot->page = static_cast<int>(sides.size()); });
        left.erase(left.begin(), rest.begin());
        sides.push_back(side);
    }
    return sides;
}

Slot meshCutout(Cutout &cutout, Vec2 canvasSize, float density)
{
    const Image &image = *cutout.image;
    const float canvasSide = std::max(canvasSize.x, canvasSize.y);
    const float spacing =
        std::clamp(std::sqrt(static_cast<float>(image.pixels.size())) / 7, canvasSide / 200, canvasSide / 30);
    Tiling tiling = meshOver(image, spacing / density);
    cutout.points = std::move(tiling.points);
    cutout.triangles = std::move(tiling.triangles);
    cutout.source.paintedArea =
        static_cast<float>(std::accumulate(image.pixels.begin(), image.pixels.end(), std::int64_t{0},
                                           [](std::int64_t sum, Rgba pixel) { return sum + pixel.a; }))
        / 255;

    Box box{{}, cutout.source.onCanvas.size()};
    box.include(cutout.points);
    const auto whole = [](float pixels) { return static_cast<int>(std::ceil(pixels)) + atlasPadding / 2; };
    const Slot slot{whole(-box.min.x) + whole(box.max.x), whole(-box.min.y) + whole(box.max.y),
                    whole(-box.min.x), whole(-box.min.y)};
    if (std::max(slot.width, slot.height) > Image::sideLimit)
        throw Error({layerTooLarge, {cutout.source.path, std::to_string(Image::sideLimit)}});
    return slot;
}

Vec2 sizeOf(const Texture &texture)
{
    return {static_cast<float>(texture.levels()[0].width), static_cast<float>(texture.levels()[0].height)};
}

} // namespace

Textures pack(std::span<Cutout> cutouts, Vec2 canvasSize, float density, Progress &progress)
{
    const auto count = static_cast<int>(cutouts.size());
    std::vector<Slot> slots(count);
    forEachInParallel(count, [&](int i, int) {
        progress.report(0.6 + 0.25 * i / count);
        slots[i] = meshCutout(cutouts[i], canvasSize, density);
    });

    const std::vector<int> sides = placeOnPages(slots);
    const auto pages = static_cast<int>(sides.size());
    Textures textures(pages);
    forEachInParallel(pages, [&](int page, int) {
        progress.report(0.85 + 0.1 * page / pages);
        const int side = sides[page];
        Image atlas(side, side);
        for (int i = 0; i < count; ++i) {
            const Slot &slot = slots[i];
            Cutout &cutout = cutouts[i];
            if (slot.page != page)
                continue;
            for (int y = 0; y < cutout.image->height; ++y)
                std::copy_n(cutout.image->row(y), cutout.image->width,
                            atlas.row(slot.y + slot.insetY + y) + slot.x + slot.insetX);
            cutout.texture = page;
            cutout.source.inTexture = {static_cast<float>(slot.x + slot.insetX),
                                       static_cast<float>(slot.y + slot.insetY)};
            for (Vec2 &point : cutout.points) {
                cutout.uvs.push_back((cutout.source.inTexture + point) / static_cast<float>(side));
                point += cutout.source.onCanvas.min;
            }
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
