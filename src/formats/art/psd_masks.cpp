#include "furiko/formats/art/psd.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace furiko {

namespace {

using MaskPath = Psd::VectorMask::Path;
using MaskEdge = std::array<Vec2, 2>;

/// `value` is the mask's, from 0 to 255. A mask of less density hides that much less.
void fade(Rgba &pixel, int value, int density)
{
    const int kept = 255 - ((255 - value) * density + 127) / 255;
    pixel.a = static_cast<std::uint8_t>((pixel.a * kept + 127) / 255);
}

void applyPixelMask(const Psd::Mask &mask, std::span<const std::uint8_t> values, const Psd::Bounds &bounds,
                    Image &image)
{
    const auto [left, top, right, bottom] = mask.bounds;
    for (int y = bounds[1]; y - bounds[1] < image.height; ++y) {
        for (int x = bounds[0]; x - bounds[0] < image.width; ++x) {
            const bool inside = !values.empty() && x >= left && x < right && y >= top && y < bottom;
            fade(image.row(y - bounds[1])[x - bounds[0]],
                 inside ? values[static_cast<std::size_t>(y - top) * (right - left) + (x - left)]
                        : mask.outside,
                 mask.density);
        }
    }
}

/// Holds paths that are filled together, as straight edges in an image's pixels.
struct MaskShape {
    MaskPath::Operation operation;
    std::vector<MaskEdge> edges;

    void add(const MaskPath &path, Vec2 canvas, Vec2 corner)
    {
        constexpr int steps = 16;
        const auto inImage = [&](Vec2 share) {
            return Vec2{share.x * canvas.x, share.y * canvas.y} - corner;
        };
        for (std::size_t i = 0; i < path.knots.size(); ++i) {
            const auto &from = path.knots[i], &to = path.knots[(i + 1) % path.knots.size()];
            Vec2 last = inImage(from.at);
            for (int step = from.after == from.at && to.before == to.at ? steps : 1; step <= steps; ++step) {
                const float t = static_cast<float>(step) / steps;
                const Vec2 middle = mix(from.after, to.before, t);
                const Vec2 next = inImage(step == steps ? to.at
                                                        : mix(mix(mix(from.at, from.after, t), middle, t),
                                                              mix(middle, mix(to.before, to.at, t), t), t));
                edges.push_back({std::exchange(last, next), next});
            }
        }
    }

    /// Computes how much of each pixel of a row the shape covers.
    void cover(int row, std::span<float> shares) const
    {
        constexpr int samples = 4;
        std::ranges::fill(shares, 0);
        std::vector<float> crossings;
        for (int sample = 0; sample < samples; ++sample) {
            const float y = static_cast<float>(row) + (static_cast<float>(sample) + 0.5f) / samples;
            crossings.clear();
            for (const auto &[a, b] : edges) {
                if ((a.y <= y) != (b.y <= y))
                    crossings.push_back(std::clamp(std::lerp(a.x, b.x, (y - a.y) / (b.y - a.y)), 0.0f,
                                                   static_cast<float>(shares.size())));
            }
            std::ranges::sort(crossings);
            for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
                for (auto x = static_cast<int>(crossings[i]); static_cast<float>(x) < crossings[i + 1]; ++x)
                    shares[x] += (std::min(static_cast<float>(x + 1), crossings[i + 1])
                                  - std::max(static_cast<float>(x), crossings[i]))
                                 / samples;
            }
        }
    }

    float combine(float before, float own) const
    {
        // The results are in the order of Path::Operation.
        return std::array{std::abs(before - own), std::max(before, own), before * (1 - own),
                          before * own}[operation];
    }
};

std::vector<MaskShape> shapesOf(const Psd::VectorMask &mask, Vec2 canvas, Vec2 corner)
{
    std::vector<MaskShape> shapes;
    for (const MaskPath &path : mask.paths) {
        if (shapes.empty() || !path.continues)
            shapes.push_back({path.operation});
        shapes.back().add(path, canvas, corner);
    }
    return shapes;
}

void applyVectorMask(const Psd &psd, const Psd::VectorMask &mask, const Psd::Bounds &bounds, Image &image)
{
    const std::vector<MaskShape> shapes =
        shapesOf(mask, {static_cast<float>(psd.width), static_cast<float>(psd.height)},
                 {static_cast<float>(bounds[0]), static_cast<float>(bounds[1])});
    std::vector<float> all(image.width), own(image.width);
    for (int y = 0; y < image.height; ++y) {
        std::ranges::fill(all, shapes.front().operation >= MaskPath::Subtract ? 1 : 0);
        for (const MaskShape &shape : shapes) {
            shape.cover(y, own);
            std::ranges::transform(all, own, all.begin(),
                                   [&](float before, float share) { return shape.combine(before, share); });
        }
        for (int x = 0; x < image.width; ++x)
            fade(image.row(y)[x],
                 static_cast<int>(std::lround(255 * (mask.isInverted ? 1 - all[x] : all[x]))), mask.density);
    }
}

} // namespace

void applyMasks(const Psd &psd, const Psd::Layer &owner, const Psd::Bounds &bounds, Image &image)
{
    for (const Psd::Mask &mask : owner.masks) {
        if (!mask.disabled)
            applyPixelMask(mask, decodeMask(psd, owner, mask), bounds, image);
    }
    // The stored pixels of a shape layer have its outline already, and a stroke that reaches beyond that.
    if (owner.vectorMask && !(owner.isFill && owner.bounds[0] != owner.bounds[2]))
        applyVectorMask(psd, *owner.vectorMask, bounds, image);
}

} // namespace furiko
