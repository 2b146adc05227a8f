#include "furiko/formats/art/psd.h"

#include "art/psd_cursor.h"
#include "furiko/rig/art.h"
#include "text/text_decoding.h"

#include <utf8.h>

#include <algorithm>
#include <bit>

namespace furiko {
namespace {

constexpr Message notPsd{Severity::Error, "wrong-kind", FURIKO_TEXT("this is not a PSD or PSB file")};
constexpr Message psdTooLarge{Severity::Error, "too-large",
                              FURIKO_TEXT("it is %1×%2 pixels; the limit is %3 each way")};
constexpr Message psdKind{
    Severity::Error, "unsupported",
    FURIKO_TEXT("its colour mode or depth cannot be read; save it as RGB with 8 or 16 bits")};
constexpr Message tooManyKnots{Severity::Error, "too-many",
                               FURIKO_TEXT("a vector mask has over %1 points; rasterize it")};
constexpr Message tooManyLayers{
    Severity::Error, "too-many",
    FURIKO_TEXT("it has too many layers or folders; the limit is %1, nested %2 deep")};

bool isAmongKeys(std::string_view key, std::string_view keys)
{
    const std::size_t at = keys.find(key);
    return at != std::string_view::npos && at % 5 == 0;
}

Psd::Bounds readBounds(PsdCursor &in)
{
    const std::array sides{in.int32(), in.int32(), in.int32(), in.int32()};
    const std::int64_t width = std::int64_t{sides[3]} - sides[1];
    const std::int64_t height = std::int64_t{sides[2]} - sides[0];
    if (width <= 0 || height <= 0)
        return {sides[1], sides[0], sides[1], sides[0]};
    if (std::max(width, height) > Image::sideLimit)
        in.fail(psdTooLarge,
                {std::to_string(width), std::to_string(height), std::to_string(Image::sideLimit)});
    return {sides[1], sides[0], sides[3], sides[2]};
}

std::string readUnicode(PsdCursor in)
{
    std::u16string units;
    for (std::uint64_t count = in.number(4); count > 0; --count)
        units += static_cast<char16_t>(in.number(2));
    units.erase(units.find_last_not_of(u'\0') + 1);
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception &) {
        return "\uFFFD";
    }
}

/// Calls `use(key, block)` for each tagged block. Programs differ in how they pad them.
void readTagged(PsdCursor &in, int version, const auto &use)
{
    while (in.size() >= 12) {
        PsdCursor ahead = in;
        const std::string_view signature = ahead.take(4);
        if (signature != "8BIM" && signature != "8B64") {
            in.take(1);
            continue;
        }
        const std::string_view key = ahead.take(4);
        const bool isLong =
            version == 2
            && (signature == "8B64"
                || isAmongKeys(key, "LMsk Lr16 Lr32 Layr Mt16 Mt32 Mtrn Alph FMsk lnk2 FEid FXid PxSD"));
        use(key, ahead.block(isLong ? 8 : 4));
        in = ahead;
    }
}

/// Holds what a layer record says about its masks.
struct MaskData {
    std::vector<Psd::Mask> masks;
    bool holdsVectorMask = false; ///< The first mask is the vector mask, as pixels.
    int vectorDensity = 255;
};

MaskData readMasks(PsdCursor in, bool hasSecond)
{
    enum Flag { Disabled = 2, Rendered = 8, HasParameters = 16 };
    enum Parameter { Density = 1, Feather = 2, VectorDensity = 4 };
    if (in.size() == 0)
        return {};
    MaskData data{{{readBounds(in), in.byte()}}};
    const int flags = in.byte();
    data.masks[0].disabled = (flags & Disabled) != 0;
    data.holdsVectorMask = (flags & Rendered) != 0;
    if (hasSecond && in.size() >= 18) {
        const bool isDisabled = (in.byte() & Disabled) != 0;
        const int outside = in.byte();
        data.masks.push_back({readBounds(in), outside, isDisabled, -3});
    }
    const int given = (flags & HasParameters) != 0 && in.size() > 0 ? in.byte() : 0;
    if ((given & Density) != 0)
        data.masks.back().density = in.byte();
    if ((given & Feather) != 0)
        in.take(8);
    if ((given & VectorDensity) != 0)
        data.vectorDensity = in.byte();
    if (data.holdsVectorMask)
        data.masks[0].density = data.vectorDensity;
    return data;
}

std::optional<Psd::VectorMask> readVectorMask(PsdCursor in)
{
    using Path = Psd::VectorMask::Path;
    enum Flag { Inverted = 1, Disabled = 4 };
    constexpr int recordSize = 26;
    in.take(4);
    const int flags = in.int32();
    Psd::VectorMask mask{.isInverted = (flags & Inverted) != 0};
    if (in.size() > std::size_t{recordSize} * Psd::VectorMask::knotLimit)
        in.fail(tooManyKnots, {std::to_string(Psd::VectorMask::knotLimit)});
    while (in.size() >= recordSize) {
        PsdCursor record(in.take(recordSize), {});
        const auto point = [&] {
            constexpr float one = 1 << 24;
            const float y = static_cast<float>(record.int32()) / one;
            return Vec2{static_cast<float>(record.int32()) / one, y};
        };
        if (const int kind = record.int16(); kind == 0 || kind == 3) {
            record.take(2);
            const int operation = record.int16();
            const bool isKnown = operation >= Path::Exclude && operation <= Path::Intersect;
            mask.paths.push_back({isKnown ? static_cast<Path::Operation>(operation) : Path::Add, !isKnown});
        } else if (kind > 0 && kind <= 5 && !mask.paths.empty()) {
            mask.paths.back().knots.push_back({point(), point(), point()});
        }
    }
    return (flags & Disabled) != 0 || mask.paths.empty() ? std::nullopt : std::optional(std::move(mask));
}

/// Reads a descriptor that holds only a colour. Returns nothing if the colour is not in RGB.
std::optional<Rgba> readSolidColor(std::string_view descriptor)
{
    Rgba color{.a = 255};
    for (const auto &[key, channel] :
         {std::pair("Rd  doub", &Rgba::r), {"Grn doub", &Rgba::g}, {"Bl  doub", &Rgba::b}}) {
        const std::size_t at = descriptor.find(key);
        if (at == std::string_view::npos || descriptor.size() < at + 16)
            return std::nullopt;
        const auto value = std::bit_cast<double>(PsdCursor(descriptor.substr(at + 8), {}).number(8));
        color.*channel = static_cast<std::uint8_t>(value > 0 ? std::min(255.0, value + 0.5) : 0);
    }
    return color;
}

struct Record {
    Psd::Layer layer;
    std::vector<std::uint64_t> channelSizes;
    bool beginsFolder = false; ///< A folder is stored from its bottom marker up to its own record.
};

Record readRecord(PsdCursor &in, int version)
{
    Record record;
    Psd::Layer &layer = record.layer;
    layer.bounds = readBounds(in);
    for (std::uint64_t count = in.number(2); count > 0; --count) {
        layer.channels.push_back({in.int16()});
        record.channelSizes.push_back(in.number(4 * version));
    }
    if (in.take(4) != "8BIM")
        in.fail(psdCutOff);
    layer.blendKey = in.take(4);
    layer.opacity = in.byte();
    layer.clipping = in.byte() != 0;
    layer.visible = (in.byte() & 2) == 0;
    in.take(1);

    PsdCursor extra = in.block(4);
    const MaskData maskData =
        readMasks(extra.block(4), std::ranges::count(layer.channels, -3, &Psd::Channel::id) > 0);
    layer.masks = maskData.masks;
    extra.block(4);
    layer.name = extra.take(extra.byte());
    readTagged(extra, version, [&](std::string_view key, PsdCursor block) {
        if (key == "luni") {
            layer.name = readUnicode(block);
        } else if (key == "iOpa") {
            layer.fillOpacity = block.byte();
        } else if (key == "lyid") {
            layer.id = block.int32();
        } else if (key == "SoCo" || key == "vscg") {
            layer.solidColor = readSolidColor(block.take(block.size()));
        } else if ((key == "vmsk" || key == "vsms") && !maskData.holdsVectorMask) {
            layer.vectorMask = readVectorMask(block);
        } else if (key == "lsct" || key == "lsdk") {
            const int kind = block.int32();
            layer.isFolder = kind == 1 || kind == 2;
            record.beginsFolder = kind == 3;
            if (block.size() >= 8)
                layer.blendKey = block.take(8).substr(4);
        }
        layer.isAdjustment |= isAmongKeys(
            key, "brit levl curv expA vibA hue  hue2 blnc blwh phfl mixr clrL nvrt post thrs grdm selc");
        layer.hasEffects |= isAmongKeys(key, "lfx2 lmfx");
        layer.isFill |= isAmongKeys(key, "SoCo GdFl PtFl vscg");
    });
    if (layer.vectorMask)
        layer.vectorMask->density = maskData.vectorDensity;
    return record;
}

/// Returns the data of an image resource, or nothing if the file lacks it or it is cut off.
std::string_view resourceOf(std::string_view resources, int id)
{
    constexpr std::size_t shortestHead = 12;
    for (PsdCursor in(resources, {}); in.size() >= shortestHead;) {
        in.take(4);
        const int own = in.int16();
        const std::size_t nameSize = static_cast<std::size_t>(in.byte()) | 1U;
        if (in.size() < nameSize + 4)
            break;
        in.take(nameSize);
        const std::uint64_t size = in.number(4);
        if (own == id && size <= in.size())
            return in.take(size);
        in.take(std::min<std::uint64_t>(size + size % 2, in.size()));
    }
    return {};
}

/// A name with no Unicode copy is in the code page of the computer that wrote it.
void decodeNames(std::span<Psd::Layer> layers)
{
    std::vector<std::string_view> names;
    for (const Psd::Layer &layer : layers) {
        if (!isUtf8(layer.name))
            names.push_back(layer.name);
    }
    // Nearly every figure has a layer named for its face, hair, eyes or mouth.
    const char *codePage = codePageOf(names, [](const std::string &name) {
        constexpr std::array words{"顔", "髪", "目",   "口",   "脸", "发", "髮",
                                   "眼", "嘴", "얼굴", "머리", "눈", "입"};
        return static_cast<int>(std::ranges::count_if(
            words, [&](const char *word) { return name.find(word) != std::string::npos; }));
    });
    for (Psd::Layer &layer : layers) {
        if (!isUtf8(layer.name))
            layer.name = fromCodePage(layer.name, codePage).value_or(asUtf8(layer.name));
    }
}

void readLayers(PsdCursor in, Psd &psd)
{
    const auto refuse = [&] {
        in.fail(tooManyLayers, {std::to_string(Art::layerLimit), std::to_string(Art::depthLimit)});
    };
    const int count = in.size() == 0 ? 0 : std::abs(in.int16());
    if (count > 2 * Art::layerLimit)
        refuse();
    std::vector<Record> records(count);
    for (Record &record : records)
        record = readRecord(in, psd.version);

    std::vector<int> open{-1};
    for (Record &record : records) {
        for (std::size_t i = 0; i < record.channelSizes.size(); ++i)
            record.layer.channels[i].bytes = in.take(record.channelSizes[i]);
        const int closed = record.layer.isFolder && open.size() > 1 ? open.back() : -1;
        if (closed >= 0)
            open.pop_back();
        record.layer.folder = open.back();
        record.layer.isFolder |= record.beginsFolder;
        if (record.beginsFolder)
            open.push_back(static_cast<int>(psd.layers.size()));
        (closed >= 0 ? psd.layers[closed] : psd.layers.emplace_back()) = std::move(record.layer);
        if (std::ssize(psd.layers) > Art::layerLimit || std::ssize(open) > Art::depthLimit)
            refuse();
    }
}

} // namespace

Psd readPsd(std::string_view bytes, const std::filesystem::path &file)
{
    PsdCursor in(bytes, {file});
    if (!bytes.starts_with("8BPS"))
        in.fail(notPsd);
    in.take(4);
    Psd psd{.file = file, .version = in.int16()};
    if (psd.version != 1 && psd.version != 2)
        in.fail(notPsd);
    in.take(6);
    psd.mergedChannels = in.int16();
    psd.height = in.int32();
    psd.width = in.int32();
    psd.depth = in.int16();
    const int mode = in.int16();
    if (std::min(psd.width, psd.height) < 1 || std::max(psd.width, psd.height) > Image::sideLimit)
        in.fail(psdTooLarge,
                {std::to_string(psd.width), std::to_string(psd.height), std::to_string(Image::sideLimit)});
    if ((psd.depth != 8 && psd.depth != 16) || (mode != Psd::Grey && mode != Psd::Rgb && mode != Psd::Cmyk))
        in.fail(psdKind);
    psd.mode = static_cast<Psd::Mode>(mode);

    in.block(4);
    constexpr int profileResource = 1039, versionResource = 1057;
    PsdCursor block = in.block(4);
    const std::string_view resources = block.take(block.size());
    const std::string_view version = resourceOf(resources, versionResource);
    psd.hasRealMerged = version.size() <= 4 || version[4] != 0;
    psd.profile = resourceOf(resources, profileResource);
    if (PsdCursor section = in.block(4 * psd.version, "layers"); section.size() > 0) {
        readLayers(section.block(4 * psd.version), psd);
        // At 16 bits the layers are in a tagged block instead.
        if (psd.layers.empty()) {
            readTagged(section, psd.version, [&](std::string_view key, const PsdCursor &tagged) {
                if (psd.layers.empty() && (key == "Lr16" || key == "Layr"))
                    readLayers(tagged, psd);
            });
        }
    }
    decodeNames(psd.layers);
    psd.merged = in.take(in.size());
    return psd;
}

} // namespace furiko
