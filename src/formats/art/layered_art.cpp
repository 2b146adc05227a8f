#include "furiko/formats/art/layered_art.h"

#include "art/art_decoding.h"
#include "art/color_profile.h"
#include "furiko/core/parallel.h"
#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/formats/art/psd.h"
#include "furiko/formats/image/png.h"
#include "text/text_decoding.h"

namespace furiko {
namespace {

constexpr Message exoticBlend{
    Severity::Notice, "blend-mode",
    FURIKO_TEXT("“%1” has the blend mode %2, which runtimes lack; it is drawn normally")};
constexpr Message newBlend{Severity::Notice, "blend-mode",
                           FURIKO_TEXT("“%1” has a blend mode that needs a runtime of Cubism 5.3 or later")};
constexpr Message adjustmentLayer{
    Severity::Notice, "adjustment-layer",
    FURIKO_TEXT("the adjustment layer “%1” is left out; merge it into the layers below")};
constexpr Message layerEffects{Severity::Notice, "layer-effects",
                               FURIKO_TEXT("the effects of “%1” are left out; rasterize them")};
constexpr Message fillLeftOut{Severity::Notice, "fill-layer",
                              FURIKO_TEXT("the fill layer “%1” is left out; rasterize it")};
constexpr Message cmykArt{Severity::Notice, "cmyk",
                          FURIKO_TEXT("it is CMYK, so its colours are only roughly right; save it as RGB")};
constexpr Message artTooLarge{Severity::Error, "too-large",
                              FURIKO_TEXT("its layers have over %1 megapixels in all")};
constexpr Message sizesDiffer{Severity::Error, "layer-size",
                              FURIKO_TEXT("it is %1×%2 pixels, but the other layers are %3×%4")};
constexpr Message tooManyPngs{Severity::Error, "too-many", FURIKO_TEXT("it has more than %1 PNG files")};

bool isBareFill(const Psd::Layer &layer)
{
    return layer.isFill && layer.bounds[0] == layer.bounds[2];
}

/// A fill with no pixels of its own covers the canvas.
Psd::Bounds boundsOf(const Psd &psd, const Psd::Layer &layer)
{
    return isBareFill(layer) && layer.solidColor ? Psd::Bounds{0, 0, psd.width, psd.height} : layer.bounds;
}

/// Estimates the cost of decoding a layer, in pixels or their equivalent.
std::int64_t decodingCostOf(const Psd &psd, const Psd::Layer &layer)
{
    const ImageSize own = sizeOf(boundsOf(psd, layer));
    std::int64_t work = own.pixelCount();
    for (const Psd::Layer *owner = &layer; owner;
         owner = owner->folder < 0 ? nullptr : &psd.layers[owner->folder]) {
        for (const Psd::Mask &mask : owner->masks)
            work += sizeOf(mask.bounds).pixelCount() + own.pixelCount();
        for (const auto &path : owner->vectorMask ? std::span(owner->vectorMask->paths)
                                                  : std::span<const Psd::VectorMask::Path>())
            work += own.pixelCount() + 64 * std::ssize(path.knots) * own.height;
    }
    return work;
}

/// Keeps the flattened picture. It only serves to check the layers, so a damaged or blank one is skipped.
void keepMerged(const Psd &psd, Art &art)
{
    constexpr int longestSide = 1024;
    const int step = (std::max(psd.width, psd.height) + longestSide - 1) / longestSide;
    Result<Image> merged =
        attempt<Image>([&] { return psd.hasRealMerged ? decodeMerged(psd, step) : Image(); });
    if (merged && std::ranges::adjacent_find(merged->pixels, std::not_equal_to()) != merged->pixels.end()) {
        art.merged = std::move(*merged);
        art.mergedStep = step;
    }
}

} // namespace

const std::array<BlendName, 18> artBlendNames{{
    {ColorBlend::Normal, "norm", "svg:src-over", "normal"},
    {ColorBlend::Normal, "pass", "svg:src-atop", "pass through"},
    {ColorBlend::Multiplicative, "mul ", "svg:multiply", "multiply"},
    {ColorBlend::Additive, "lddg", "svg:plus", "add"},
    {ColorBlend::Darken, "dark", "svg:darken", "darken"},
    {ColorBlend::ColorBurn, "idiv", "svg:color-burn", "burn"},
    {ColorBlend::LinearBurn, "lbrn", "krita:linear_burn", "linear_burn"},
    {ColorBlend::Lighten, "lite", "svg:lighten", "lighten"},
    {ColorBlend::Screen, "scrn", "svg:screen", "screen"},
    {ColorBlend::ColorDodge, "div ", "svg:color-dodge", "dodge"},
    {ColorBlend::Overlay, "over", "svg:overlay", "overlay"},
    {ColorBlend::SoftLight, "sLit", "svg:soft-light", "soft_light"},
    {ColorBlend::HardLight, "hLit", "svg:hard-light", "hard_light"},
    {ColorBlend::LinearLight, "lLit", "krita:linear light", "linear light"},
    {ColorBlend::Hue, "hue ", "svg:hue", "hue"},
    {ColorBlend::Color, "colr", "svg:color", "color"},
    {ColorBlend::Additive, "lddg", "krita:linear_dodge", "linear_dodge"},
    {ColorBlend::SoftLight, "sLit", "krita:soft_light", "soft_light_svg"},
}};

ColorBlend blendNamed(std::string_view name, std::string_view BlendName::*format, const std::string &layer,
                      const std::filesystem::path &file, Diagnostics &notes)
{
    const auto found = std::ranges::find(artBlendNames, name, format);
    if (found == artBlendNames.end() || Compositing{found->blend}.isExtended())
        notes.push_back({found == artBlendNames.end() ? exoticBlend : newBlend,
                         {excerpt(layer), asUtf8(excerpt(trimmed(name)))},
                         {file}});
    return found == artBlendNames.end() ? ColorBlend::Normal : found->blend;
}

void limitDecoding(std::int64_t pixels, const std::filesystem::path &file)
{
    if (constexpr std::int64_t limit = 32 * Art::pixelLimit; pixels > limit)
        throw Error({artTooLarge, {std::to_string(limit / 1'000'000)}, {file}});
}

Image readArtPng(std::string_view bytes, const std::filesystem::path &file)
{
    return ColorProfile(pngProfile(bytes, file)).inSrgb(readPng(bytes, file));
}

void decodeLayers(Art &art, const std::filesystem::path &file, Progress &progress,
                  const std::function<Image(int)> &decode)
{
    std::atomic<std::int64_t> pixels = 0;
    const auto count = static_cast<int>(art.layers.size());
    forEachInParallel(count, [&](int i, int) {
        progress.report(0.6 * i / count); // The rest is for the rigging.
        ArtLayer &layer = art.layers[i];
        if (layer.isFolder)
            return;
        layer.image = decode(i);
        layer.trim(art.width, art.height);
        pixels += std::ssize(layer.image.pixels);
        if (pixels > Art::pixelLimit)
            throw Error({artTooLarge, {std::to_string(Art::pixelLimit / 1'000'000)}, {file}});
    });
}

Art artFromPngs(std::span<const std::filesystem::path> files,
                const std::function<std::string(int index)> &bytesOf, const std::filesystem::path &source,
                Progress &progress)
{
    if (std::ssize(files) > Art::layerLimit)
        throw Error({tooManyPngs, {std::to_string(Art::layerLimit)}, {source}});
    const auto read = [&](int i) { return readArtPng(bytesOf(i), files[i]); };

    Image first = read(0);
    Art art{first.width, first.height};
    limitDecoding(std::ssize(files) * std::ssize(first.pixels), source);
    for (const std::filesystem::path &file : files)
        art.layers.push_back({toUtf8(file.stem())});
    decodeLayers(art, source, progress, [&](int i) {
        Image image = i == 0 ? std::move(first) : read(i);
        if (image.width != art.width || image.height != art.height)
            throw Error({sizesDiffer,
                         {std::to_string(image.width), std::to_string(image.height),
                          std::to_string(art.width), std::to_string(art.height)},
                         {files[i]}});
        return image;
    });
    return art;
}

Art artFromPsd(std::string_view bytes, const std::filesystem::path &file, Diagnostics &notes,
               Progress &progress)
{
    const Psd psd = readPsd(bytes, file);
    Art art{psd.width, psd.height};
    const ColorProfile profile(psd.profile);
    if (psd.mode == Psd::Cmyk)
        notes.push_back({cmykArt, {}, {file}});
    if (psd.layers.empty()) {
        art.layers.push_back({.name = bareName(file), .image = profile.inSrgb(decodeMerged(psd))});
        return art;
    }

    std::int64_t pixels = 0;
    for (const Psd::Layer &layer : psd.layers) {
        if (layer.isAdjustment || layer.hasEffects)
            notes.push_back(
                {layer.isAdjustment ? adjustmentLayer : layerEffects, {excerpt(layer.name)}, {file}});
        if (isBareFill(layer) && !layer.solidColor)
            notes.push_back({fillLeftOut, {excerpt(layer.name)}, {file}});
        art.layers.push_back({.name = layer.name,
                              .folder = layer.folder,
                              .isFolder = layer.isFolder,
                              .visible = layer.visible,
                              .opacity = static_cast<float>(layer.opacity) / 255,
                              .blend = blendNamed(layer.blendKey, &BlendName::psd, layer.name, file, notes),
                              .clipped = layer.clipping,
                              .left = boundsOf(psd, layer)[0],
                              .top = boundsOf(psd, layer)[1],
                              .fill = static_cast<float>(layer.fillOpacity) / 255,
                              .isIsolated = layer.isFolder && layer.blendKey != "pass",
                              .id = layer.id});
        pixels += decodingCostOf(psd, layer);
    }
    limitDecoding(pixels, file);
    keepMerged(psd, art);
    art.merged = profile.inSrgb(std::move(art.merged));
    decodeLayers(art, file, progress, [&](int index) {
        const Psd::Layer &layer = psd.layers[index];
        Image image = layer.isAdjustment ? Image()
                      : isBareFill(layer) && layer.solidColor
                          ? Image(psd.width, psd.height, *layer.solidColor)
                          : decodeLayer(psd, layer);
        for (int owner = index; owner >= 0 && !image.pixels.empty(); owner = psd.layers[owner].folder)
            applyMasks(psd, psd.layers[owner], boundsOf(psd, layer), image);
        return profile.inSrgb(premultipliedImage(std::move(image)));
    });
    return art;
}

} // namespace furiko
