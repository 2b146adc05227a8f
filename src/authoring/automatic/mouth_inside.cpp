#include "automatic/mouth_inside.h"

#include <algorithm>

namespace furiko {

namespace {

using Color = std::array<float, 3>;

bool isLipOrMouth(const SourceLayer &layer)
{
    return !layer.isHidden
           && (layer.role == Role::Mouth || layer.role == Role::ShutMouth || layer.role == Role::UpperLip
               || layer.role == Role::LowerLip);
}

Color mixedColor(const Color &from, const Color &to, float share)
{
    return {std::lerp(from[0], to[0], share), std::lerp(from[1], to[1], share),
            std::lerp(from[2], to[2], share)};
}

/// Returns the darkest colour, since lips may have skin around their line.
Color darkestOf(const Image &image)
{
    const Rgba darkest = unpremultiplied(std::ranges::min(
        image.pixels, {}, [](Rgba pixel) { return pixel.r + pixel.g + pixel.b + 4 * (255 - pixel.a); }));
    return {static_cast<float>(darkest.r), static_cast<float>(darkest.g), static_cast<float>(darkest.b)};
}

/// Paints an oval with a rim and a tongue.
Image paintInside(Vec2 size, const Color &line, float rimWidth)
{
    const Color throat = mixedColor(line, {140, 40, 56}, 0.7f);
    const Color tongue = mixedColor(line, {250, 140, 150}, 0.85f);
    // How far a point is inside an oval, in pixels, roughly.
    const auto depthIn = [](Vec2 centre, Vec2 radii, Vec2 point) {
        const Vec2 share{(point.x - centre.x) / radii.x, (point.y - centre.y) / radii.y};
        return (1 - norm(share)) * norm(share) / std::max(1e-6f, norm({share.x / radii.x, share.y / radii.y}))
               + (norm(share) < 0.01f ? radii.y : 0);
    };
    const auto edge = [](float depth) { return std::clamp(depth + 0.5f, 0.0f, 1.0f); };
    Image image(static_cast<int>(size.x), static_cast<int>(size.y));
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const Vec2 point{static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f};
            const float depth = depthIn(size / 2, size / 2, point);
            const Color filling = mixedColor(
                throat, tongue,
                edge(depthIn({size.x / 2, size.y * 0.92f}, {size.x * 0.33f, size.y * 0.4f}, point)));
            const Color color = mixedColor(line, filling, edge(depth - rimWidth));
            const auto byte = [](float value) { return static_cast<std::uint8_t>(std::lround(value)); };
            image.row(y)[x] =
                premultiplied({byte(color[0]), byte(color[1]), byte(color[2]), byte(255 * edge(depth))});
        }
    }
    return image;
}

/// Looks down one column of a mouth. An open mouth has a dark band inside, or an outline above and below. A
/// shut one has a single thin dark line, with nothing or lighter lips around it.
bool isShutAt(const Image &image, int x)
{
    constexpr int leastContrast = 30;
    const auto lightAt = [&](int y) { // It is seen over white.
        const Rgba pixel = image.row(y)[x];
        return (3 * pixel.r + 6 * pixel.g + pixel.b) / 10 + 255 - pixel.a;
    };
    int darkest = 255;
    for (int y = 0; y < image.height; ++y)
        darkest = std::min(darkest, lightAt(y));
    const int threshold = darkest + std::max(leastContrast, (255 - darkest) / 4);
    int first = image.height, last = 0;
    for (int y = 0; y < image.height; ++y) {
        if (lightAt(y) < threshold)
            std::tie(first, last) = std::pair(std::min(first, y), y);
    }
    return static_cast<float>(last + 1 - first) <= std::max(3.0f, 0.12f * static_cast<float>(image.width));
}

} // namespace

void findShutMouths(std::span<Cutout> cutouts)
{
    constexpr float tallestShut = 0.7f; // This is a share of the width.
    const auto isWhole = [](const Cutout &cutout) {
        return isLipOrMouth(cutout.source) && cutout.source.bases.empty();
    };
    const auto found = std::ranges::find_if(cutouts, isWhole);
    if (std::ranges::count_if(cutouts, isWhole) != 1 || found->source.role != Role::Mouth
        || !found->source.variant.empty())
        return;
    const Image &image = found->image;
    const auto isShut = [&](int eighths) { return isShutAt(image, image.width * eighths / 8); };
    if (isMouthLine(found->source)
        || static_cast<float>(image.height) > tallestShut * static_cast<float>(image.width)
        || !std::ranges::all_of(std::array{3, 4, 5}, isShut))
        return;
    for (Cutout &cutout : cutouts) // Its gloss and its shading are clipped to it.
        cutout.source.role = isLipOrMouth(cutout.source) ? Role::ShutMouth : cutout.source.role;
}

bool isMouthLine(const SourceLayer &layer)
{
    const Vec2 size = layer.onCanvas.size();
    const float thickness = layer.paintedArea / size.x;
    return size.y <= 0.25f * size.x || (size.y < 0.45f * size.x && thickness < 0.13f * size.x);
}

bool lacksMouthInside(std::span<const SourceLayer> layers)
{
    const auto showsInside = [](const SourceLayer &layer) {
        return layer.role == Role::MouthInside || !layer.variant.empty()
               || (layer.role == Role::Mouth && !layer.isHidden && !isMouthLine(layer));
    };
    return std::ranges::any_of(layers, isLipOrMouth) && std::ranges::none_of(layers, showsInside);
}

bool isMouthInsideDeleted(const Generators &generators)
{
    return std::ranges::any_of(generators.deletedLayers, &DeletedLayer::isGenerated);
}

void addMouthInside(std::vector<Cutout> &cutouts)
{
    const auto widthOf = [](const Cutout &cutout) {
        return isLipOrMouth(cutout.source) ? cutout.source.onCanvas.size().x : 0;
    };
    const Cutout &line = *std::ranges::max_element(cutouts, {}, widthOf);
    const Box &box = line.source.onCanvas;
    const Vec2 size{std::max(4.0f, std::round(0.86f * box.size().x)),
                    std::max(4.0f, std::round(0.55f * box.size().x))};
    const Vec2 corner{std::round(box.centre().x - size.x / 2), std::round(box.centre().y - 0.1f * size.y)};
    const float rim = std::clamp(0.7f * line.source.paintedArea / box.size().x, 1.0f, 0.05f * size.x + 1);

    Cutout inside{.source = {.path = line.source.path + "/inside",
                             .role = Role::MouthInside,
                             .onCanvas = {corner, corner + size},
                             .isGenerated = true},
                  .name = "Mouth inside",
                  .folder = line.folder};
    inside.setImage(paintInside(size, darkestOf(line.image), rim));
    const auto isPart = [](const Cutout &cutout) {
        return isLipOrMouth(cutout.source) || cutout.source.role == Role::Teeth
               || cutout.source.role == Role::Tongue;
    };
    cutouts.insert(std::ranges::find_if(cutouts, isPart), std::move(inside));
}

} // namespace furiko
