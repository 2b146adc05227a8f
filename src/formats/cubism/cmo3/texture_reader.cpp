#include "cubism/cmo3/texture_reader.h"

#include "furiko/core/packing.h"
#include "furiko/core/parallel.h"
#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/formats/image/png.h"
#include "furiko/formats/image/texture.h"

namespace furiko::cmo3 {
namespace {

constexpr Message hasNoArt{Severity::Error, "texture-unreadable",
                           FURIKO_TEXT("it has neither an atlas nor a model image")};
constexpr Message artTooLarge{Severity::Error, "too-large",
                              FURIKO_TEXT("its art does not fit a texture of %1 pixels")};
constexpr Message tooMuchArt{Severity::Error, "too-large",
                             FURIKO_TEXT("the model's textures have over %1 megapixels in all")};
constexpr Message artMoved{
    Severity::Warning, "cmo3-approximate",
    FURIKO_TEXT("the art of %1 has been moved in a way that Furiko does not know, and may lie elsewhere")};
constexpr Message imageLeftOut{Severity::Warning, "cmo3-left-out", FURIKO_TEXT("a model image is left out")};
constexpr Message onNoAtlas{Severity::Notice, "cmo3-no-atlas",
                            FURIKO_TEXT("these meshes are on no texture atlas, so Cubism Editor would not "
                                        "export them, and Furiko has packed their images: %1")};

constexpr int imageMargin = 4;

/// Maps the pixels of a picture to those of the canvas.
struct Placement {
    explicit Placement(const Object &affine)
        : across{affine.numberIn("m00"), affine.numberIn("m10")}
        , down{affine.numberIn("m01"), affine.numberIn("m11")}
        , origin{affine.numberIn("m02"), affine.numberIn("m12")}
    {
        if (determinant() == 0)
            affine.fail(badValue, {"0"});
    }

    double determinant() const { return double{across.x} * down.y - double{down.x} * across.y; }
    bool isIdentity() const { return across == Vec2{1, 0} && down == Vec2{0, 1} && origin == Vec2(); }

    /// Returns where a point of the canvas lies in the picture, in multiples of `unit`.
    Vec2 inverse(Vec2 point, Vec2 unit) const
    {
        const double x = double{point.x} - origin.x, y = double{point.y} - origin.y;
        const auto narrow = [&](double value) {
            return static_cast<float>(std::clamp(value / determinant(), -1e9, 1e9));
        };
        return {narrow((down.y * x - down.x * y) / unit.x), narrow((across.x * y - across.y * x) / unit.y)};
    }

    Vec2 across, down, origin;
};

/// Holds the part of a model image that its meshes lie on. They may overhang it, where it is clear.
struct Cutting {
    int picture = 0;
    Box box;

    int left() const { return static_cast<int>(std::floor(box.min.x)) - imageMargin; }
    int top() const { return static_cast<int>(std::floor(box.min.y)) - imageMargin; }
    ImageSize size() const
    {
        return {static_cast<int>(std::ceil(box.max.x)) + imageMargin - left(),
                static_cast<int>(std::ceil(box.max.y)) + imageMargin - top()};
    }

    void copy(const Image &image, Image &page, const Packing::Spot &spot) const
    {
        const int from = std::max(left(), 0), to = std::min(left() + size().width, image.width);
        for (int y = std::max(top(), 0); from < to && y < std::min(top() + size().height, image.height); ++y)
            std::copy(image.row(y) + from, image.row(y) + to,
                      page.row(spot.y + y - top()) + spot.x + from - left());
    }
};

} // namespace

TextureReader::TextureReader(const Object &model, const Cmo3Archive &archive)
    : m_archive(archive)
{
    const auto add = [&](const Object &owner, const char *field, bool isAtlas) {
        if (const std::optional<Object> resource = owner.find(field);
            resource && resource->find("imageFileBuf") && owner.find("guid")
            && archive.contains(std::string((*resource)["imageFileBuf"].attribute("path")))) {
            m_indices.emplace(owner["guid"].uuid(), static_cast<int>(m_pictures.size()));
            m_pictures.push_back({owner, *resource, isAtlas});
        }
    };
    for (const Object &atlas : model.itemsAt({"textureManager", "_textureAtlases"}))
        add(atlas, "cachedAtlasImage", true);
    for (const Object &group : model.itemsAt({"textureManager", "_modelImageGroups"})) {
        for (const Object &image : group.itemsAt({"_modelImages"}))
            add(image, "_filteredImage", false);
    }
}

std::optional<int> TextureReader::pictureNamed(const Object &input, const char *field) const
{
    const std::optional<Object> guid = input.find(field);
    const auto found = guid ? m_indices.find(guid->uuid()) : m_indices.end();
    return found == m_indices.end() ? std::nullopt : std::optional(found->second);
}

void TextureReader::place(Mesh &mesh, const Object &source, Diagnostics &notes) const
{
    const std::optional<Object> extension = source.extension("CTextureInputExtension");
    const std::vector<Object> inputs =
        extension ? extension->itemsAt({"_textureInputs"}) : std::vector<Object>();
    for (const char *field : {"textureAtlasGuid", "_modelImageGuid"}) {
        const auto input = std::ranges::find_if(
            inputs, [&](const Object &own) { return pictureNamed(own, field).has_value(); });
        if (input == inputs.end())
            continue;
        const auto &[owner, resource, isAtlas] = m_pictures[mesh.texture = *pictureNamed(*input, field)];
        const Placement placement(isAtlas ? (*input)["inputImageLocalToCanvasTransform"]
                                          : owner["_materialLocalToCanvasTransform"]);
        const Vec2 unit = isAtlas ? Vec2{std::max(resource.numberIn("width"), 1.0f),
                                         std::max(resource.numberIn("height"), 1.0f)}
                                  : Vec2{1, 1};
        mesh.uvs =
            mapped(source["positions"].points(), [&](Vec2 point) { return placement.inverse(point, unit); });

        // The stored UVs are those of the view in which the project was saved.
        if (const std::optional<Object> current = extension->find("currentTextureInputData");
            isAtlas && current && current->node() == input->node()) {
            if (std::vector<Vec2> stored = source["uvs"].points(); stored.size() == mesh.uvs.size())
                mesh.uvs = std::move(stored);
        }
        constexpr float farthest =
            0.5f * Image::sideLimit - 2 * imageMargin; // So that any two meshes fit together.
        if (!isAtlas && std::ranges::any_of(mesh.uvs, [&](Vec2 pixel) {
                return std::max(std::abs(pixel.x), std::abs(pixel.y)) > farthest;
            }))
            source.fail(artTooLarge, {std::to_string(Image::sideLimit / 2)});
        if (const std::optional<Object> extra = input->find("optionalTransformOnCanvas");
            extra && !Placement(*extra).isIdentity())
            notes.push_back({artMoved, {mesh.id}});
        return;
    }
    source.fail(hasNoArt);
}

std::string TextureReader::fileOf(int picture) const
{
    return m_archive.picture(std::string(m_pictures[picture].resource["imageFileBuf"].attribute("path")));
}

std::vector<Shared<std::string>> TextureReader::finish(std::vector<Mesh> &meshes, Pictures pictures,
                                                       Diagnostics &notes) const
{
    std::set<int> atlases;
    std::vector<Mesh *> loose;
    for (Mesh &mesh : meshes) {
        if (m_pictures[mesh.texture].isAtlas)
            atlases.insert(mesh.texture);
        else
            loose.push_back(&mesh);
    }
    for (Mesh &mesh : meshes) {
        if (atlases.contains(mesh.texture))
            mesh.texture = static_cast<int>(std::distance(atlases.begin(), atlases.find(mesh.texture)));
    }
    std::vector<Shared<std::string>> files;
    std::size_t bytes = 0;
    for (const int atlas : pictures == Pictures::Read ? atlases : std::set<int>()) {
        bytes += files.emplace_back(fileOf(atlas))->size();
        if (bytes > cmo3SizeLimit)
            m_pictures[atlas].resource.fail(tooMuchArt, {std::to_string(texturePixelLimit / 1'000'000)});
    }
    if (!loose.empty()) {
        constexpr std::size_t mostNamed = 5;
        notes.push_back(
            {onNoAtlas,
             {commaList(
                 mapped(loose, [](const Mesh *mesh) { return mesh->name.empty() ? mesh->id : mesh->name; }),
                 mostNamed)}});
        packImages(loose, pictures, static_cast<int>(atlases.size()), files, notes);
    }
    return files;
}

void TextureReader::packImages(std::vector<Mesh *> &meshes, Pictures pictures, int first,
                               std::vector<Shared<std::string>> &files, Diagnostics &notes) const
{
    std::vector<Cutting> cuttings;
    std::map<int, std::size_t> places;
    for (const Mesh *mesh : meshes) {
        if (places.try_emplace(mesh->texture, cuttings.size()).second)
            cuttings.push_back({mesh->texture});
        cuttings[places[mesh->texture]].box.include(mesh->uvs);
    }
    std::int64_t total = 0;
    for (const Cutting &cutting : cuttings) {
        const Object &resource = m_pictures[cutting.picture].resource;

        total += cutting.size().pixelCount();
        if (total > texturePixelLimit / 2)
            resource.fail(tooMuchArt, {std::to_string(texturePixelLimit / 2'000'000)});
    }

    const Packing packing = packed(mapped(cuttings, &Cutting::size));
    for (Mesh *mesh : meshes) {
        const Cutting &cutting = cuttings[places[mesh->texture]];
        const Packing::Spot &spot = packing.spots[places[mesh->texture]];
        const ImageSize page = packing.pages[spot.page];
        for (Vec2 &uv : mesh->uvs)
            uv = {(uv.x + static_cast<float>(spot.x - cutting.left())) / static_cast<float>(page.width),
                  (uv.y + static_cast<float>(spot.y - cutting.top())) / static_cast<float>(page.height)};
        mesh->texture = first + spot.page;
    }
    for (int page = 0; pictures == Pictures::Read && page < std::ssize(packing.pages); ++page) {
        std::vector<std::pair<std::size_t, std::string>> images;
        for (std::size_t i = 0; i < cuttings.size(); ++i) {
            if (packing.spots[i].page == page)
                images.emplace_back(i, fileOf(cuttings[i].picture));
        }
        const std::filesystem::path file = m_pictures.front().owner.place().file;
        Image picture(packing.pages[page].width, packing.pages[page].height);
        std::vector<Diagnostics> faults(images.size());
        forEachInParallel(static_cast<int>(images.size()), [&](int i, int) {
            if (const Result<Image> image = attempt<Image>([&] { return readPng(images[i].second, file); }))
                cuttings[images[i].first].copy(*image, picture, packing.spots[images[i].first]);
            else
                faults[i] = {{imageLeftOut, {}, {}, {image.error()}}};
        });
        for (const Diagnostics &own : faults)
            notes.insert(notes.end(), own.begin(), own.end());
        files.emplace_back(writeTexturePng(picture));
    }
}

} // namespace furiko::cmo3
