#include "furiko/storage/unused_paint.h"

#include "furiko/core/parallel.h"
#include "furiko/formats/cubism/model_files.h"
#include "furiko/rig/objects.h"

namespace furiko {

namespace {

constexpr float filterMargin = 2; // Pixels. Bilinear filtering of the first mipmap reads this far.
constexpr float bleedMargin = 4;  // Pixels. A layer's colour is spread a little beyond its mesh.

/// Says for each pixel of a texture whether it is to be erased.
class EraseMask
{
public:
    EraseMask(const Image &image, bool isErased)
        : m_size{image.width, image.height}
        , m_isErased(image.pixels.size(), isErased ? 1 : 0)
    {}

    void erase(const Mesh &mesh) { fill(mesh, bleedMargin, 1); }
    void keep(const Mesh &mesh) { fill(mesh, filterMargin, 0); }

    bool erasesPaintOf(const Image &image) const
    {
        return !std::ranges::equal(m_isErased, image.pixels, [](std::uint8_t isErased, Rgba pixel) {
            return !isErased || pixel.a == 0;
        });
    }

    void applyTo(Image &image) const
    {
        std::ranges::transform(m_isErased, image.pixels, image.pixels.begin(),
                               [](std::uint8_t isErased, Rgba pixel) { return isErased ? Rgba() : pixel; });
    }

private:
    /// Returns the bounds of the part of a triangle that lies between two heights.
    static Box sliceOf(const std::array<Vec2, 3> &corners, float top, float bottom)
    {
        Box slice;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec2 from = corners[i], to = corners[(i + 1) % corners.size()];
            if (from.y >= top && from.y <= bottom)
                slice.include({&from, 1});
            for (const float y : {top, bottom}) {
                if ((from.y < y) != (to.y < y))
                    slice.include(std::array{mix(from, to, (y - from.y) / (to.y - from.y))});
            }
        }
        return slice;
    }

    /// Sets every pixel whose middle is within `margin` of a triangle, across and down.
    void fill(const Mesh &mesh, float margin, std::uint8_t value)
    {
        const auto pixelOf = [this](Vec2 uv) {
            return Vec2{uv.x * static_cast<float>(m_size.width), uv.y * static_cast<float>(m_size.height)};
        };
        const auto nearestEdge = [](float at, int size) {
            return static_cast<int>(std::lround(std::clamp(at, 0.0f, static_cast<float>(size))));
        };
        for (const auto &[a, b, c] : mesh.triangles) {
            const std::array corners{pixelOf(mesh.uvs[a]), pixelOf(mesh.uvs[b]), pixelOf(mesh.uvs[c])};
            Box box;
            box.include(corners);
            const int end = nearestEdge(box.max.y + margin, m_size.height);
            for (int y = nearestEdge(box.min.y - margin, m_size.height); y < end; ++y) {
                const float middle = static_cast<float>(y) + 0.5f;
                const Box slice = sliceOf(corners, middle - margin, middle + margin);
                const auto row = m_isErased.begin() + std::ptrdiff_t{y} * m_size.width;
                if (!slice.isEmpty())
                    std::fill(row + nearestEdge(slice.min.x - margin, m_size.width),
                              row + nearestEdge(slice.max.x + margin, m_size.width), value);
            }
        }
    }

    ImageSize m_size;
    std::vector<std::uint8_t> m_isErased;
};

} // namespace

void eraseDeletedMeshes(const Rig &asRead, const Rig &now, ModelSource &model)
{
    struct Meshes {
        std::vector<const Mesh *> deleted, kept;
    };
    const ModelFiles files(model);
    const std::vector<std::string> &textures = files.manifest().textures;
    const auto fileOf = [&](const Mesh &mesh) {
        return mesh.texture < std::ssize(textures) ? files.find(textures[mesh.texture]) : std::nullopt;
    };
    std::map<std::string, Meshes> byFile; // A model3.json may list one file twice.
    for (const Shared<Mesh> &mesh : asRead.meshes) {
        if (const auto name = fileOf(*mesh); name && !indexOf(now, {ObjectRef::MeshKind, mesh->id}))
            byFile[*name].deleted.push_back(&*mesh);
    }
    for (const Shared<Mesh> &mesh : now.meshes) {
        if (const auto name = fileOf(*mesh); name && byFile.contains(*name))
            byFile[*name].kept.push_back(&*mesh);
    }

    for (const auto &entry : byFile) {
        const auto erase = [&meshes = entry.second](Image &image) {
            EraseMask mask(image, false);
            for (const Mesh *mesh : meshes.deleted)
                mask.erase(*mesh);
            for (const Mesh *mesh : meshes.kept)
                mask.keep(*mesh);
            if (!mask.erasesPaintOf(image))
                return false;
            mask.applyTo(image);
            return true;
        };
        Shared<std::string> &bytes = model.files.at(entry.first);
        try {
            if (std::optional<std::string> edited = editTexture(*bytes, {}, erase))
                bytes = std::move(*edited);
        } catch (const Error &) {
            continue; // The check reports a damaged texture.
        }
    }
}

Textures withoutUnusedPaint(const Rig &rig, Textures textures)
{
    forEachInParallel(static_cast<int>(textures.size()), [&](int index, int) {
        const Image &image = textures[index]->levels().front();
        EraseMask mask(image, true);
        for (const Shared<Mesh> &mesh : rig.meshes) {
            if (mesh->texture == index)
                mask.keep(*mesh);
        }
        if (mask.erasesPaintOf(image)) {
            Image erased = image;
            mask.applyTo(erased);
            textures[index] = Texture(std::move(erased));
        }
    });
    return textures;
}

} // namespace furiko
