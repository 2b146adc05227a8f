#include "meshes/atlas.h"

#include "furiko/authoring/roles.h"
#include "furiko/core/diagnostic.h"
#include "furiko/core/packing.h"
#include "furiko/core/parallel.h"

#include <bit>
#include <numeric>

namespace furiko {
namespace {

constexpr Message layerTooLarge{
    Severity::Error, "too-large",
    FURIKO_TEXT("the layer “%1” and its margin do not fit a texture of %2 pixels")};

constexpr int atlasPadding = 8; // So that mipmaps do not mix neighbours either.

struct Slot {
    ImageSize size;
    int insetX = 0, insetY = 0; ///< The image starts this far inside its rectangle.
};

float spacingFor(const Cutout &cutout, Vec2 canvasSize)
{
    // Lips and lids are bent along curves. Lips and lashes are thin, so their finer mesh costs little.
    const bool isLip = cutout.source.role == Role::UpperLip || cutout.source.role == Role::LowerLip;
    const float cellsAcrossFeature = isLip || cutout.source.role == Role::Lash ? 20 : 12;
    const float canvasSide = std::max(canvasSize.x, canvasSize.y);
    const float usual = std::clamp(std::sqrt(static_cast<float>(cutout.image.pixels.size())) / 5,
                                   canvasSide / 120, canvasSide / 24);
    const Role role = cutout.source.role;
    const bool isBent = (isOfMouth(role) && role != Role::Teeth && role != Role::Tongue) || role == Role::Lash
                        || role == Role::EyeWhite || role == Role::Eye;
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
    const Slot slot{{left + padded(box.max.x), top + padded(box.max.y)}, left, top};
    if (std::max(slot.size.width, slot.size.height) > Image::sideLimit)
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

    const Packing packing = packed(mapped(slots, &Slot::size));
    const std::vector<ImageSize> &sides = packing.pages;
    const auto pages = static_cast<int>(sides.size());
    Textures textures(pages);
    forEachInParallel(pages, [&](int page, int) {
        progress.report(0.85 + 0.1 * page / pages);
        Image atlas(sides[page].width, sides[page].height);
        for (int i = 0; i < count; ++i) {
            const Slot &slot = slots[i];
            Cutout &cutout = cutouts[i];
            if (packing.spots[i].page != page)
                continue;
            const int left = packing.spots[i].x + slot.insetX, top = packing.spots[i].y + slot.insetY;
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
