#include "art/art_decoding.h"
#include "art/layer_stack.h"
#include "furiko/core/text.h"
#include "furiko/core/texture.h"
#include "furiko/formats/archive/zip.h"
#include "furiko/formats/image/png.h"
#include "text/text_decoding.h"

#include <pugixml.hpp>

#include <mutex>
#include <sstream>

namespace furiko {
namespace {

constexpr Message notOpenRaster{Severity::Error, "wrong-kind", FURIKO_TEXT("this is not an OpenRaster file")};

constexpr const char *stackEntry = "stack.xml";
constexpr std::string_view clippingOperator = "svg:src-atop";

struct StackReader {
    const std::filesystem::path &file;
    Diagnostics &notes;
    Art art;
    std::vector<std::string> sources; ///< There is one source for each layer.

    /// Reads a stack, which the file lists from the top down.
    void read(const pugi::xml_node &stack, int folder, int depth)
    {
        for (pugi::xml_node node = stack.last_child(); node; node = node.previous_sibling()) {
            const std::string_view kind = node.name();
            const std::string name = asUtf8(node.attribute("name").value());
            if (kind != "stack" && kind != "layer") {
                if (node.type() == pugi::node_element)
                    notes.push_back({notRaster, {excerpt(name)}, {file}});
                continue;
            }
            limitStack(art, depth, file);
            const std::string_view mode = node.attribute("composite-op").as_string("svg:src-over");
            art.layers.push_back(
                {name, folder, kind == "stack",
                 std::string_view(node.attribute("visibility").value()) != "hidden",
                 static_cast<float>(
                     std::clamp(parseNumber(node.attribute("opacity").value()).value_or(1), 0.0, 1.0)),
                 blendNamed(mode, &BlendName::openRaster, name, file, notes), mode == clippingOperator,
                 node.attribute("x").as_int(), node.attribute("y").as_int()});
            art.layers.back().isIsolated =
                kind == "stack" && std::string_view(node.attribute("isolation").value()) != "auto";
            sources.emplace_back(node.attribute("src").value());
            if (kind == "stack")
                read(node, static_cast<int>(art.layers.size()) - 1, depth + 1);
        }
    }
};

} // namespace

Art artFromOpenRaster(std::string_view bytes, const std::filesystem::path &file, Diagnostics &notes,
                      Progress &progress)
{
    if (!looksLikeZip(bytes))
        throw Error({notOpenRaster, {}, {file}});
    const ArchiveReader archive(bytes, file);
    if (!archive.contains(stackEntry))
        throw Error({notOpenRaster, {}, {file}});
    const pugi::xml_document xml = readStackXml(archive, stackEntry, file);
    const pugi::xml_node image = xml.child("image");
    StackReader reader{
        file, notes,
        emptyStack(image.attribute("w").as_int(), image.attribute("h").as_int(), {file, 0, stackEntry})};
    reader.read(image.child("stack"), noIndex, 0);

    std::mutex reading; // An archive is for one thread at a time.
    std::int64_t pixels = 0;
    decodeLayers(reader.art, file, progress, [&](int layer) {
        const std::filesystem::path place =
            file / pathFromUtf8(asUtf8(reader.sources[layer])).relative_path();
        std::unique_lock lock(reading);
        const std::string png = archive.read(reader.sources[layer], pngSizeLimit);
        limitDecoding(pixels += pngSize(png, place).pixelCount(), file);
        lock.unlock();
        return readArtPng(png, place);
    });
    return std::move(reader.art);
}

std::string writeOpenRaster(const Art &art, const Image &merged)
{
    pugi::xml_document xml;
    pugi::xml_node image = xml.append_child("image");
    image.append_attribute("version") = "0.0.6";
    image.append_attribute("w") = art.width;
    image.append_attribute("h") = art.height;

    std::vector<NamedBytes> entries{{"mimetype", "image/openraster"}};
    std::vector nodes{image.append_child("stack")};
    for (const ArtLayer &layer : art.layers) {
        pugi::xml_node node = nodes[layer.folder + 1].prepend_child(layer.isFolder ? "stack" : "layer");
        nodes.push_back(node);
        node.append_attribute("name") = layer.name.c_str();
        node.append_attribute("opacity") = formatNumber(layer.opacity).c_str();
        node.append_attribute("visibility") = layer.visible ? "visible" : "hidden";
        node.append_attribute("composite-op") =
            std::string(layer.clipped
                            ? clippingOperator
                            : std::ranges::find(artBlendNames, layer.blend, &BlendName::blend)->openRaster)
                .c_str();
        if (layer.isFolder) {
            node.append_attribute("isolation") = layer.isIsolated ? "isolate" : "auto";
            continue;
        }
        entries.push_back({"data/" + std::to_string(entries.size()) + ".png",
                           writePng(layer.image.pixels.empty() ? Image(1, 1) : layer.image)});
        node.append_attribute("src") = entries.back().name.c_str();
        node.append_attribute("x") = layer.left;
        node.append_attribute("y") = layer.top;
    }

    std::ostringstream text;
    xml.save(text);
    entries.push_back({stackEntry, text.str()});
    entries.push_back({"mergedimage.png", writePng(merged)});
    const Texture smaller(merged);
    entries.push_back(
        {"Thumbnails/thumbnail.png", writePng(*std::ranges::find_if(smaller.levels(), [](const Image &level) {
             return std::max(level.width, level.height) <= 256;
         }))});
    return writeArchive(entries, {});
}

} // namespace furiko
