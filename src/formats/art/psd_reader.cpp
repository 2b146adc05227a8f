#include "furiko/formats/art/psd.h"

#include "art/psd_cursor.h"
#include "furiko/rig/art.h"
#include "text/text_decoding.h"

#include <utf8.h>

#include <algorithm>

namespace furiko {
namespace {

constexpr Message notPsd{Severity::Error, "wrong-kind", FURIKO_TEXT("this is not a PSD or PSB file")};
constexpr Message psdTooLarge{Severity::Error, "too-large",
                              FURIKO_TEXT("it is %1×%2 pixels; the limit is %3 each way")};
constexpr Message psdKind{
    Severity::Error, "unsupported",
    FURIKO_TEXT("its colour mode or depth cannot be read; save it as RGB with 8 or 16 bits")};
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
    if (PsdCursor mask = extra.block(4); mask.size() > 0)
        layer.mask = {readBounds(mask), mask.byte(), (mask.byte() & 2) != 0};
    extra.block(4);
    layer.name = asUtf8(extra.take(extra.byte()));
    readTagged(extra, version, [&](std::string_view key, PsdCursor block) {
        if (key == "luni") {
            layer.name = readUnicode(block);
        } else if (key == "iOpa") {
            layer.fillOpacity = block.byte();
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
    });
    return record;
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
    in.block(4);
    if (PsdCursor section = in.block(4 * psd.version, "layers"); section.size() > 0) {
        readLayers(section.block(4 * psd.version), psd);
        // At 16 bits they are in a tagged block instead.
        if (psd.layers.empty()) {
            readTagged(section, psd.version, [&](std::string_view key, const PsdCursor &block) {
                if (psd.layers.empty() && (key == "Lr16" || key == "Layr"))
                    readLayers(block, psd);
            });
        }
    }
    psd.merged = in.take(in.size());
    return psd;
}

} // namespace furiko
