#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/geometry.h"
#include "furiko/core/image.h"

#include <array>
#include <optional>

namespace furiko {

/// Describes a PSD or PSB as stored. Its pixels stay in the bytes it was read from, which must outlive it.
struct Psd {
    /// The order is left, top, right, bottom.
    using Bounds = std::array<int, 4>;

    struct Channel {
        int id = 0;             ///< Colours count from 0; -1 is alpha and -2 is the mask.
        std::string_view bytes; ///< The compression method comes first, and then the data.
    };
    struct Mask {
        Bounds bounds{};
        int outside = 0; ///< The mask has this value outside its bounds.
        bool disabled = false;
        int channel = -2;
        int density = 255;
    };

    /// Holds closed Bézier paths, with coordinates as shares of the canvas.
    struct VectorMask {
        struct Knot {
            Vec2 before, at, after;
        };
        struct Path {
            enum Operation { Exclude, Add, Subtract, Intersect };

            Operation operation = Add;
            bool continues = false; ///< The path forms one shape with the path before it, as a hole does.
            std::vector<Knot> knots;
        };

        static constexpr int knotLimit = 20'000;

        std::vector<Path> paths;
        bool isInverted = false;
        int density = 255;
    };
    struct Layer {
        std::string name;
        int folder = -1; ///< This is the index of its folder, which comes before its contents.
        bool isFolder = false;
        Bounds bounds{};
        bool visible = true;
        int opacity = 255;
        int fillOpacity = 255;
        std::string blendKey;
        bool clipping = false;
        bool isAdjustment = false;
        bool hasEffects = false;
        bool isFill = false; ///< The layer is a colour, a gradient or a pattern, and may store no pixels.
        std::optional<Rgba> solidColor;
        int id = 0;
        std::vector<Mask> masks;
        std::optional<VectorMask> vectorMask; ///< It is empty if switched off, or among `masks` as pixels.
        std::vector<Channel> channels;
    };
    enum Mode { Grey = 1, Rgb = 3, Cmyk = 4 };

    std::filesystem::path file; ///< It is only for messages.
    int version = 1;
    int width = 0;
    int height = 0;
    int depth = 8;
    Mode mode = Rgb;
    std::vector<Layer> layers; ///< The bottom layer comes first.
    int mergedChannels = 0;
    std::string_view merged;   ///< This is the flattened picture.
    std::string_view profile;  ///< This is the ICC profile, if there is one.
    bool hasRealMerged = true; ///< Programs can be told to store a blank flattened picture.
};

inline ImageSize sizeOf(const Psd::Bounds &bounds)
{
    return {bounds[2] - bounds[0], bounds[3] - bounds[1]};
}

// Each of these functions throws Error.

Psd readPsd(std::string_view bytes, const std::filesystem::path &file);

/// Returns the pixels within a layer's bounds, with straight alpha, and without its mask or its opacity.
Image decodeLayer(const Psd &psd, const Psd::Layer &layer);
/// Returns a byte for each pixel within the mask's bounds, or nothing if the file holds none.
std::vector<std::uint8_t> decodeMask(const Psd &psd, const Psd::Layer &layer, const Psd::Mask &mask);

/// Fades an image that lies at `bounds` by a layer's pixel masks and vector mask.
void applyMasks(const Psd &psd, const Psd::Layer &owner, const Psd::Bounds &bounds, Image &image);
/// Returns the flattened picture, which is opaque, made `step` times smaller.
Image decodeMerged(const Psd &psd, int step = 1);

} // namespace furiko
