#include "support/art.h"

#include "furiko/authoring/art_rig.h"
#include "furiko/render/cpu_renderer.h"
#include "furiko/storage/open.h"
#include "support/test_files.h"

#include <zlib.h>

namespace furiko::test {

namespace {

void append(std::string &bytes, std::uint64_t value, int size)
{
    while (size-- > 0)
        bytes += static_cast<char>(value >> (8 * size));
}

std::string withLength(const std::string &bytes, int size)
{
    std::string result;
    append(result, bytes.size(), size);
    return result + bytes;
}

std::string packedBits(std::string_view row)
{
    std::string packed;
    while (!row.empty()) {
        const std::size_t run = std::min({row.find_first_not_of(row.front()), row.size(), std::size_t{128}});
        packed += {static_cast<char>(1 - static_cast<int>(run)), row.front()};
        row.remove_prefix(run);
    }
    return packed;
}

std::string channelOf(const Image &image, std::uint8_t Rgba::*channel, const PsdStyle &style)
{
    std::string counts;
    std::string data;
    for (int y = 0; y < image.height; ++y) {
        std::string row;
        unsigned previous = 0;
        for (const Rgba pixel : std::span(image.row(y), image.width)) {
            const unsigned value = unpremultiplied(pixel).*channel * (style.depth == 16 ? 257U : 1U);
            append(row,
                   style.compression == PsdStyle::PredictedZip ? value - std::exchange(previous, value)
                                                               : value,
                   style.depth / 8);
        }
        if (style.compression == PsdStyle::Rle) {
            row = packedBits(row);
            append(counts, row.size(), style.isLarge ? 4 : 2);
        }
        data += row;
    }
    if (style.compression >= PsdStyle::Zip) {
        uLongf size = compressBound(data.size());
        std::string packed(size, '\0');
        compress(reinterpret_cast<Bytef *>(packed.data()), &size,
                 reinterpret_cast<const Bytef *>(data.data()), data.size());
        data = packed.substr(0, size);
    }
    return std::string{'\0', static_cast<char>(style.compression)} + counts + data;
}

} // namespace

ArtLayer blob(std::string name, const Box &box, Rgba color)
{
    ArtLayer layer{.name = std::move(name),
                   .left = static_cast<int>(box.min.x),
                   .top = static_cast<int>(box.min.y),
                   .image = Image(static_cast<int>(box.size().x), static_cast<int>(box.size().y))};
    for (int y = 0; y < layer.image.height; ++y) {
        for (int x = 0; x < layer.image.width; ++x) {
            const Vec2 share =
                box.sharesOf(box.min + Vec2{static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f});
            if (norm(share - Vec2{0.5f, 0.5f}) < 0.5f)
                layer.image.row(y)[x] = color;
        }
    }
    return layer;
}

Art figure(float scale)
{
    Art art{static_cast<int>(400 * scale), static_cast<int>(600 * scale)};
    const auto add = [&](const char *name, Vec2 from, Vec2 to) {
        const auto shade = static_cast<std::uint8_t>(20 * art.layers.size());
        art.layers.push_back(
            blob(name, {from * scale, to * scale}, {shade, static_cast<std::uint8_t>(255 - shade), 90, 255}));
    };
    add("tail", {240, 400}, {390, 440});
    add("back hair", {100, 40}, {300, 330});
    add("skirt", {120, 380}, {280, 500});
    add("body", {140, 240}, {260, 420});
    add("face", {120, 70}, {280, 250});
    add("eyewhite L", {215, 140}, {255, 180});
    add("iris L", {225, 145}, {245, 175});
    add("eyelash L", {210, 134}, {260, 146});
    add("mouth", {185, 210}, {215, 216});
    add("front hair", {115, 50}, {285, 135});
    return art;
}

const Document &demo()
{
    static const Document document = openFile(resourceFile("demo/demo.furiko")).document;
    return document;
}

ObjectRef meshOf(const Document &document, const std::string &layer)
{
    const auto sheet = std::ranges::find(document.generators->layers, layer, &SourceLayer::path);
    if (sheet == document.generators->layers.end())
        throw std::runtime_error("no layer " + layer);
    return {ObjectRef::MeshKind, sheet->mesh};
}

std::vector<float> poseWith(const Document &document, const Values &values)
{
    std::vector<float> pose = document.parameters->defaultPose();
    for (const auto &[id, value] : values)
        pose[document.parameters->indexOf(id).value()] = value;
    return pose;
}

std::vector<Vec2> pointsAt(const Document &document, const ObjectRef &object, const Values &values)
{
    Poser poser(document.loadedModel()->rig);
    poser.pose(poseWith(document, values));
    return posedPoints(poser, object);
}

Document rigged(const Art &art)
{
    Diagnostics notes;
    Progress progress;
    return rigArt(art, "/art/figure.psd", notes, progress);
}

Image pictureOf(const Document &document, const Values &values)
{
    const Model &model = *document.loadedModel();
    const Canvas &canvas = model.rig->canvas;
    Image image(static_cast<int>(canvas.size.x), static_cast<int>(canvas.size.y));
    CpuRenderer().draw(Poser(model.rig).pose(poseWith(document, values)), model.textures,
                       {canvas.origin, canvas.pixelsPerUnit}, {}, image);
    return image;
}

double differenceOf(const Image &first, const Image &second)
{
    double count = 0;
    for (std::size_t i = 0; i < first.pixels.size(); ++i)
        count += std::abs(first.pixels[i].r - second.pixels[i].r) > 8
                         || std::abs(first.pixels[i].a - second.pixels[i].a) > 8
                     ? 1
                     : 0;
    return count / static_cast<double>(first.pixels.size());
}

float gapBetween(std::span<const Vec2> first, std::span<const Vec2> second)
{
    float gap = first.size() == second.size() ? 0 : INFINITY;
    for (std::size_t i = 0; i < std::min(first.size(), second.size()); ++i) {
        const float distance = norm(first[i] - second[i]);
        gap = std::isnan(distance) ? INFINITY : std::max(gap, distance);
    }
    return gap;
}

std::string psdOf(const Art &art, const PsdStyle &style)
{
    const int lengthSize = style.isLarge ? 8 : 4;
    std::string records;
    std::string pixels;
    append(records, art.layers.size(), 2);
    for (const ArtLayer &layer : art.layers) {
        for (const int edge :
             {layer.top, layer.left, layer.top + layer.image.height, layer.left + layer.image.width})
            append(records, edge, 4);
        append(records, 4, 2);
        int id = -1;
        for (const auto channel : {&Rgba::a, &Rgba::r, &Rgba::g, &Rgba::b}) {
            const std::string bytes = channelOf(layer.image, channel, style);
            append(records, id++, 2);
            append(records, bytes.size(), lengthSize);
            pixels += bytes;
        }
        records += layer.blend == ColorBlend::Screen ? "8BIMscrn" : "8BIMnorm";
        records += {static_cast<char>(std::lround(layer.opacity * 255)), static_cast<char>(layer.clipped),
                    static_cast<char>(layer.visible ? 0 : 2), '\0'};
        std::string name = withLength(layer.name, 1);
        name.resize((name.size() + 3) / 4 * 4);
        const bool isTop = &layer == &art.layers.back();
        std::string extra = withLength(isTop ? style.mask : "", 4) + withLength("", 4) + name;
        for (const auto &[key, block] : isTop ? style.blocks : decltype(style.blocks)())
            extra += "8BIM" + key + withLength(block, 4);
        records += withLength(extra, 4);
    }

    std::string bytes = "8BPS";
    for (const auto &[value, size] : {std::pair(style.isLarge ? 2 : 1, 2),
                                      {0, 6},
                                      {3, 2},
                                      {art.height, 4},
                                      {art.width, 4},
                                      {style.depth, 2},
                                      {3, 2},
                                      {0, 8}})
        append(bytes, value, size);
    bytes += withLength(withLength(records + pixels, lengthSize) + std::string(4, '\0'), lengthSize)
             + std::string(2, '\0');
    for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b})
        bytes += channelOf(art.merged, channel, {PsdStyle::Raw, style.depth}).substr(2);
    return bytes;
}

} // namespace furiko::test
