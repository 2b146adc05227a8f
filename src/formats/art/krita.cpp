// A Krita document is a zip. Its maindoc.xml lists the layers from the top down, and each layer of paint is a
// file of square tiles, which are compressed with LZF after their bytes were sorted into planes.

#include "art/art_decoding.h"
#include "art/color_profile.h"
#include "art/layer_stack.h"
#include "furiko/core/text.h"
#include "text/text_decoding.h"

extern "C" {
#include <lzf.h>
}

#include <atomic>
#include <mutex>
#include <sstream>

namespace furiko {
namespace {

constexpr Message notKrita{Severity::Error, "wrong-kind", FURIKO_TEXT("this is not a Krita document")};
constexpr Message kritaKind{
    Severity::Error, "unsupported",
    FURIKO_TEXT("its colour mode or depth cannot be read; save it as RGB with 8 or 16 bits")};
constexpr Message damagedTiles{Severity::Error, "damaged",
                               FURIKO_TEXT("the pixels of the layer “%1” are damaged")};
constexpr Message maskLeftOut{Severity::Notice, "layer-effects",
                              FURIKO_TEXT("the effects of “%1” are left out; rasterize them")};

constexpr const char *kritaEntry = "maindoc.xml";
constexpr int tileSide = 64, tileArea = tileSide * tileSide;

/// Says where the pixels of a layer or of a transparency mask are stored.
struct TileSource {
    std::string entry;
    int left = 0, top = 0;
    int pixelSize = 1;
};

/// Holds the tiles of one source, still compressed. Whatever no tile covers has the default pixel.
class Tiles
{
public:
    Tiles(const ArchiveReader &archive, TileSource source, Diagnostic damaged)
        : m_source(std::move(source))
        , m_damaged(std::move(damaged))
        , m_bytes(archive.read(m_source.entry, artSizeLimit))
    {
        if (const std::string entry = m_source.entry + ".defaultpixel"; archive.contains(entry))
            m_default = archive.read(entry, megabyte);
        m_default.resize(m_source.pixelSize);
        std::string_view rest = m_bytes;
        const auto line = [&] {
            const std::size_t end = rest.substr(0, 80).find('\n');
            require(end != std::string_view::npos);
            return std::string(std::exchange(rest, rest.substr(end + 1)).substr(0, end));
        };
        require(line() == "VERSION 2" && line() == "TILEWIDTH 64" && line() == "TILEHEIGHT 64"
                && line() == "PIXELSIZE " + std::to_string(m_source.pixelSize));
        const std::string count = line();
        while (!rest.empty()) {
            std::istringstream head(line());
            Tile &tile = m_tiles.emplace_back();
            std::size_t size = 0;
            (((head >> tile.x).ignore() >> tile.y).ignore(std::ssize(std::string_view(",LZF,")))) >> size;
            require(!head.fail() && size > 0 && size <= rest.size());
            tile.bytes = std::exchange(rest, rest.substr(size)).substr(0, size);
        }
        require(count == "DATA " + std::to_string(m_tiles.size()));
    }
    Tiles(const Tiles &) = delete;
    Tiles &operator=(const Tiles &) = delete;

    std::int64_t pixelCount() const { return std::ssize(m_tiles) * tileArea; }

    /// Returns an empty layer that holds all the paint which lies on the canvas or near it.
    ArtLayer blankLayer(const Art &art, const std::function<void(std::int64_t pixels)> &charge) const
    {
        const Vec2 canvas{static_cast<float>(art.width), static_cast<float>(art.height)};
        const Box near = Box{{}, canvas}.grown(canvas / 2);
        Box box = m_default.back() != 0 ? Box{{}, canvas} : Box();
        for (const Tile &tile : m_tiles) {
            const Vec2 corner{static_cast<float>(tile.x) + static_cast<float>(m_source.left),
                              static_cast<float>(tile.y) + static_cast<float>(m_source.top)};
            if (const Box own{corner, corner + Vec2{tileSide, tileSide}};
                near.contains(own.min) || near.contains(own.max))
                box.include(own);
        }
        if (box.isEmpty())
            return {};
        const auto sideOf = [](float side) { return std::min(static_cast<int>(side), Image::sideLimit); };
        charge(ImageSize{sideOf(box.size().x), sideOf(box.size().y)}.pixelCount());
        return {.left = static_cast<int>(box.min.x),
                .top = static_cast<int>(box.min.y),
                .image = Image(sideOf(box.size().x), sideOf(box.size().y))};
    }

    /// Fills a layer's image. `colorOf` is given a function that returns one byte of a stored pixel.
    void paint(ArtLayer &layer, const auto &colorOf) const
    {
        Image &image = layer.image;
        std::ranges::fill(image.pixels,
                          colorOf([&](int byte) { return static_cast<std::uint8_t>(m_default[byte]); }));
        const auto size = static_cast<unsigned>(tileArea * m_source.pixelSize);
        std::string planes(size, 0);
        for (const Tile &tile : m_tiles) {
            const bool isPacked = tile.bytes.front() != 0;
            const std::string_view stored = tile.bytes.substr(1);
            require(!stored.empty()
                    && (isPacked ? lzf_decompress(stored.data(), static_cast<unsigned>(stored.size()),
                                                  planes.data(), size)
                                 : stored.size())
                           == size);
            const std::int64_t left = std::int64_t{tile.x} + m_source.left - layer.left,
                               top = std::int64_t{tile.y} + m_source.top - layer.top;
            for (int i = 0; i < tileArea; ++i) {
                const std::int64_t x = left + i % tileSide, y = top + i / tileSide;
                if (x >= 0 && y >= 0 && x < image.width && y < image.height)
                    image.row(static_cast<int>(y))[x] = colorOf([&](int byte) {
                        return static_cast<std::uint8_t>(isPacked ? planes[byte * tileArea + i]
                                                                  : stored[i * m_source.pixelSize + byte]);
                    });
            }
        }
    }

private:
    struct Tile {
        int x = 0, y = 0;
        std::string_view bytes;
    };

    void require(bool isSound) const
    {
        if (!isSound)
            throw Error(m_damaged);
    }

    TileSource m_source;
    Diagnostic m_damaged;
    std::string m_bytes, m_default;
    std::vector<Tile> m_tiles;
};

class KritaReader
{
public:
    KritaReader(const ArchiveReader &archive, const std::filesystem::path &file, Diagnostics &notes)
        : m_archive(archive)
        , m_file(file)
        , m_notes(notes)
    {}

    Art read(Progress &progress)
    {
        const pugi::xml_document xml = readStackXml(m_archive, kritaEntry, m_file);
        const pugi::xml_node image = xml.child("DOC").child("IMAGE");
        m_art = emptyStack(image.attribute("width").as_int(), image.attribute("height").as_int(),
                           {m_file, 0, kritaEntry});
        m_folder = image.attribute("name").value() + std::string("/layers/");
        list(image.child("layers"), noIndex, 0);
        decodeLayers(m_art, m_file, progress, [this](int layer) { return decode(layer); });
        return std::move(m_art);
    }

private:
    TileSource sourceOf(const pugi::xml_node &node, const char *ending, int pixelSize) const
    {
        return {m_folder + node.attribute("filename").value() + ending, node.attribute("x").as_int(),
                node.attribute("y").as_int(), pixelSize};
    }

    void list(const pugi::xml_node &layers, int folder, int depth)
    {
        for (pugi::xml_node node = layers.last_child(); node; node = node.previous_sibling()) {
            const std::string_view kind = node.attribute("nodetype").value(),
                                   space = node.attribute("colorspacename").value();
            const std::string name = asUtf8(node.attribute("name").value());
            const bool isFolder = kind == "grouplayer";
            if (!isFolder && kind != "paintlayer") {
                if (kind != "referenceimages" && node.type() == pugi::node_element)
                    m_notes.push_back({notRaster, {excerpt(name)}, {m_file}});
                continue;
            }
            if (!isFolder && space != "RGBA" && space != "RGBA16")
                throw Error({kritaKind, {}, {m_file, 0, excerpt(name)}});
            limitStack(m_art, depth, m_file);
            m_art.layers.push_back(
                {.name = name,
                 .folder = folder,
                 .isFolder = isFolder,
                 .visible = node.attribute("visible").as_bool(true),
                 .opacity = std::clamp(node.attribute("opacity").as_float(255) / 255, 0.0f, 1.0f),
                 .blend = blendNamed(node.attribute("compositeop").as_string("normal"), &BlendName::krita,
                                     name, m_file, m_notes),
                 // A layer inherits alpha when its own alpha, the last channel, is switched off.
                 .clipped = std::string_view(node.attribute("channelflags").value()).ends_with('0'),
                 .isIsolated = isFolder && !node.attribute("passthrough").as_bool()});
            m_paint.push_back(sourceOf(node, "", space == "RGBA" ? 4 : 8));
            m_masks.push_back(masksOf(node, name));
            if (isFolder)
                list(node.child("layers"), static_cast<int>(m_art.layers.size()) - 1, depth + 1);
        }
    }

    std::vector<TileSource> masksOf(const pugi::xml_node &layer, const std::string &name)
    {
        std::vector<TileSource> masks;
        bool hasEffects = !layer.attribute("layerstyle").empty();
        for (const pugi::xml_node &mask : layer.child("masks").children()) {
            const std::string_view kind =
                mask.attribute("visible").as_bool(true) ? mask.attribute("nodetype").value() : "";
            if (kind == "transparencymask")
                masks.push_back(sourceOf(mask, ".pixelselection", 1));
            else
                hasEffects |= !kind.empty() && kind != "selectionmask";
        }
        if (hasEffects)
            m_notes.push_back({maskLeftOut, {excerpt(name)}, {m_file}});
        return masks;
    }

    /// An archive is for one thread at a time.
    std::unique_ptr<Tiles> tilesOf(const TileSource &source, int layer)
    {
        const std::scoped_lock lock(m_reading);
        auto tiles = std::make_unique<Tiles>(
            m_archive, source,
            Diagnostic{damagedTiles, {excerpt(m_art.layers[layer].name)}, {m_file, 0, asUtf8(source.entry)}});
        limitDecoding(m_pixels += tiles->pixelCount(), m_file);
        return tiles;
    }

    std::string profileOf(int layer)
    {
        const std::scoped_lock lock(m_reading);
        const std::string entry = m_paint[layer].entry + ".icc";
        return m_archive.contains(entry) ? m_archive.read(entry, 16 * megabyte) : "";
    }

    Image decode(int index)
    {
        const std::unique_ptr<Tiles> tiles = tilesOf(m_paint[index], index);
        ArtLayer layer = tiles->blankLayer(
            m_art, [this](std::int64_t pixels) { limitDecoding(m_pixels += pixels, m_file); });
        // The order is blue, green, red and alpha. Of two bytes, the second counts most.
        tiles->paint(layer, [step = m_paint[index].pixelSize / 4](const auto &byteAt) {
            return Rgba{byteAt(3 * step - 1), byteAt(2 * step - 1), byteAt(step - 1), byteAt(4 * step - 1)};
        });
        for (int owner = index; owner != noIndex; owner = m_art.layers[owner].folder) {
            for (const TileSource &source : m_masks[owner]) {
                limitDecoding(m_pixels += std::ssize(layer.image.pixels), m_file);
                ArtLayer mask = layer;
                tilesOf(source, owner)->paint(mask, [](const auto &byteAt) { return Rgba{.a = byteAt(0)}; });
                for (std::size_t i = 0; i < mask.image.pixels.size(); ++i)
                    layer.image.pixels[i].a = static_cast<std::uint8_t>(
                        (layer.image.pixels[i].a * mask.image.pixels[i].a + 127) / 255);
            }
        }
        std::tie(m_art.layers[index].left, m_art.layers[index].top) = std::tie(layer.left, layer.top);
        return ColorProfile(profileOf(index)).inSrgb(premultipliedImage(std::move(layer.image)));
    }

    const ArchiveReader &m_archive;
    const std::filesystem::path &m_file;
    Diagnostics &m_notes;
    Art m_art;
    std::string m_folder;
    // Each layer has an entry in both lists.
    std::vector<TileSource> m_paint;
    std::vector<std::vector<TileSource>> m_masks;
    std::mutex m_reading;
    std::atomic<std::int64_t> m_pixels = 0;
};

} // namespace

Art artFromKrita(std::string_view bytes, const std::filesystem::path &file, Diagnostics &notes,
                 Progress &progress)
{
    if (!looksLikeZip(bytes))
        throw Error({notKrita, {}, {file}});
    const ArchiveReader archive(bytes, file);
    if (!archive.contains(kritaEntry))
        throw Error({notKrita, {}, {file}});
    return KritaReader(archive, file, notes).read(progress);
}

} // namespace furiko
