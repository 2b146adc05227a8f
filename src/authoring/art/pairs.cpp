#include "art/pairs.h"

#include "art/layer_meshes.h"
#include "furiko/authoring/roles.h"

namespace furiko {
namespace {

/// Returns the blank column that is nearest to the figure's middle, if a good share of the paint lies on
/// either side.
std::optional<int> gapOf(const Cutout &cutout, float middle)
{
    constexpr float leastOnEachSide = 0.25f;
    const Image &image = cutout.image;
    if (std::abs(cutout.source.onCanvas.sharesOf({middle, 0}).x - 0.5f) > leastOnEachSide)
        return std::nullopt;
    std::vector<float> paint(image.width);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x)
            paint[x] += static_cast<float>(image.row(y)[x].a) / 255;
    }
    const auto wanted = static_cast<int>(middle - cutout.source.onCanvas.min.x);
    std::optional<int> gap;
    float before = 0;
    for (int x = 0; x < image.width; before += paint[x++]) {
        const bool parts =
            paint[x] == 0 && std::abs(before / cutout.source.paintedArea - 0.5f) < leastOnEachSide;
        if (parts && (!gap || std::abs(x - wanted) < std::abs(*gap - wanted)))
            gap = x;
    }
    return gap;
}

Cutout halfOf(const Cutout &whole, int from, int to, const std::string &mark)
{
    ArtLayer half{.image = Image(to - from, whole.image.height)};
    for (int y = 0; y < whole.image.height; ++y)
        std::copy_n(whole.image.row(y) + from, to - from, half.image.row(y));
    half.trim(half.image.width, half.image.height);
    Cutout cutout{
        .source = whole.source, .name = whole.name + mark, .folder = whole.folder, .namesBasesByPath = true};
    const Vec2 corner = whole.source.onCanvas.min + Vec2{static_cast<float>(from), 0};
    cutout.source.onCanvas = {corner + paintedBoxOf(half).min, corner + paintedBoxOf(half).max};
    cutout.source.path += mark;
    cutout.source.artId = 0;
    cutout.setImage(std::move(half.image));
    return cutout;
}

} // namespace

void splitPairs(std::vector<Cutout> &cutouts, const Generators &known)
{
    Box face, figure;
    for (const Cutout &cutout : cutouts)
        (cutout.source.role == Role::Face ? face : figure).include(cutout.source.onCanvas);
    const float middle = (face.isEmpty() ? figure : face).centre().x;
    const std::string right = " (R)", left = " (L)";
    for (auto i = std::ssize(cutouts) - 1; i >= 0 && std::ssize(cutouts) < Art::layerLimit; --i) {
        const SourceLayer source = cutouts[i].source;
        const auto isWhole = [&](const auto &old) {
            return old.path == source.path || (old.artId != 0 && old.artId == source.artId)
                   || old.digest == source.digest || old.onCanvas == source.onCanvas;
        };
        const auto isHalf = [&](const auto &old) {
            return old.path == source.path + right || old.path == source.path + left;
        };
        const auto isKnown = [&](const auto &is) {
            return std::ranges::any_of(known.layers, is) || std::ranges::any_of(known.deletedLayers, is);
        };
        const bool mayBePair = (isOfEye(source.role) || source.role == Role::Brow || source.role == Role::Arm)
                               && !isKnown(isWhole);
        std::optional<int> gap = mayBePair || isKnown(isHalf) ? gapOf(cutouts[i], middle) : std::nullopt;
        // A pair that is in the model as two meshes stays two, even if a stroke now joins them.
        if (const int column = static_cast<int>(middle - source.onCanvas.min.x);
            !gap && isKnown(isHalf) && column > 0 && column < cutouts[i].image.width)
            gap = column;
        if (!gap)
            continue;
        const Cutout whole = std::move(cutouts[i]);
        cutouts[i] = halfOf(whole, 0, *gap, right);
        cutouts.insert(cutouts.begin() + i + 1, halfOf(whole, *gap, whole.image.width, left));
        for (Cutout &other : cutouts) {
            if (std::erase(other.source.bases, source.path) > 0)
                other.source.bases.insert(other.source.bases.end(),
                                          {source.path + right, source.path + left});
        }
    }
}

} // namespace furiko
