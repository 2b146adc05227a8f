#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/geometry.h"
#include "furiko/core/image.h"

#include <array>
#include <optional>

namespace furiko {

/// A PSD or PSB as it is stored. Its pixels stay in the bytes that it was read from, which must outlive it.
struct Psd {
    /// Left, top, right, bottom.
    using Bounds = std::array<int, 4>;

    struct Channel {
        int id = 0;             ///< Colours from 0; -1 is alpha and -2 the mask.
        std::string_view bytes; ///< Its compression, and then its data.
    };
    struct Mask {
        Bounds bounds{};
        int outside = 0; ///< Its value beyond them.
        bool disabled = false;
        int channel = -2;
        int density = 255;
    };

    /// Closed Bézier paths, in shares of the canvas.
    struct VectorMask {
        struct Knot {
            Vec2 before, at, after;
        };
        struct Path {
            enum Operation { Exclude, Add, Subtract, Intersect };

            Operation operation = Add;
            bool continues = false; ///< It is one shape with the path before, as a hole is.
            std::vector<Knot> knots;
        };

        static constexpr int knotLimit = 20'000;

        std::vector<Path> paths;
        bool isInverted = false;
        int density = 255;
    };
    struct Layer {
        std::string name;
        int folder = -1; ///< It comes before what is in it.
        bool isFolder = false;
        Bounds bounds{};
        bool visible = true;
        int opacity = 255;
        int fillOpacity = 255;
        std::string blendKey;
        bool clipping = false;
        bool isAdjustment = false;
        bool hasEffects = false;
        bool isFill = false; ///< A colour, a gradient or a pattern, which may have no pixels stored.
        std::optional<Rgba> solidColor;
        int id = 0;
        std::vector<Mask> masks;
        std::optional<VectorMask> vectorMask; ///< Unless it is switched off, or is among the masks as pixels.
        std::vector<Channel> channels;
    };
    enum Mode { Grey = 1, Rgb = 3, Cmyk = 4 };

    std::filesystem::path file; ///< For messages.
    int version = 1;
    int width = 0;
    int height = 0;
    int depth = 8;
    Mode mode = Rgb;
    std::vector<Layer> layers; ///< From the bottom.
    int mergedChannels = 0;
    std::string_view merged;   ///< The flattened picture.
    bool hasRealMerged = true; ///< Programs can be told to store a blank one.
};

inline ImageSize sizeOf(const Psd::Bounds &bounds)
{
    return {bounds[2] - bounds[0], bounds[3] - bounds[1]};
}

// Each throws Error.

Psd readPsd(std::string_view bytes, const std::filesystem::path &file);

/// What is within a layer's bounds, with straight alpha, and without its mask or its opacity.
Image decodeLayer(const Psd &psd, const Psd::Layer &layer);
/// A byte for each pixel within the mask's bounds. Empty if the file holds none.
std::vector<std::uint8_t> decodeMask(const Psd &psd, const Psd::Layer &layer, const Psd::Mask &mask);

/// Fades an image that lies at `bounds` by a layer's masks of both kinds.
void applyMasks(const Psd &psd, const Psd::Layer &owner, const Psd::Bounds &bounds, Image &image);
/// The flattened picture, which is opaque, made `step` times smaller.
Image decodeMerged(const Psd &psd, int step = 1);

} // namespace furiko
