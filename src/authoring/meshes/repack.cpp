#include "meshes/repack.h"

#include "furiko/document/model_edits.h"
#include "furiko/rig/mesh_edits.h"
#include "furiko/rig/structure_edits.h"
#include "meshes/mesh_growth.h"

namespace furiko {

namespace {

/// Moves meshes from a document's textures to those of the cutouts that follow its layers.
class Repacker
{
public:
    Repacker(const Document &document, std::span<const Cutout> cutouts, const Textures &textures)
        : m_model(*document.loadedModel())
        , m_layers(document.generators->layers)
        , m_cutouts(cutouts)
        , m_textures(textures)
    {}

    /// Returns the cutout that a mesh shows, or null if its layer is gone.
    const Cutout *cutoutFor(const Mesh &mesh) const
    {
        const SourceLayer *source = layerShownBy(mesh, m_model, m_layers);
        const auto found = std::ranges::find_if(
            m_cutouts, [&](const Cutout &cutout) { return source && cutout.source.mesh == source->mesh; });
        return found == m_cutouts.end() ? nullptr : &*found;
    }

    /// Moves a mesh to its new texture. Its vertices stay where they are in the drawing.
    Mesh moved(Mesh mesh, const Cutout &cutout) const
    {
        std::vector<Vec2> pixels =
            drawnPoints(*layerShownBy(mesh, m_model, m_layers), mesh, textureOf(mesh, m_model.textures));
        for (Vec2 &pixel : pixels)
            pixel = pixel * cutout.scale + cutout.shift;
        mesh.uvs = uvsOf(pixels, cutout);
        mesh.texture = cutout.texture;
        return mesh;
    }

    /// Converts pixels of the canvas to places in the cutout's new texture.
    std::vector<Vec2> uvsOf(std::vector<Vec2> pixels, const Cutout &cutout) const
    {
        const Vec2 size = sizeOf(*m_textures[cutout.texture]);
        for (Vec2 &pixel : pixels)
            pixel = scaledBy(pixel - cutout.source.onCanvas.min + cutout.source.inTexture,
                             {1 / size.x, 1 / size.y});
        return pixels;
    }

private:
    const Model &m_model;
    std::span<const SourceLayer> m_layers;
    std::span<const Cutout> m_cutouts;
    const Textures &m_textures;
};

/// Gives a mesh, which is already in its new texture, the vertices of `tiling`, unless it has those. A mesh
/// that was flipped goes on facing the other way.
Rig withVerticesOf(Rig rig, int index, Tiling tiling, const std::vector<Vec2> &uvs)
{
    constexpr float sameness = 1e-5f; // Far less than a pixel of any texture.
    const Mesh &mesh = *rig.meshes[index];
    if (mesh.triangles == tiling.triangles
        && std::ranges::equal(mesh.uvs, uvs, [](Vec2 a, Vec2 b) { return norm(a - b) < sameness; }))
        return rig;
    if (facingOf({mesh.uvs, mesh.triangles}) != facingOf(tiling))
        std::ranges::for_each(tiling.triangles, std::ranges::reverse);
    return withTiling(std::move(rig), index, uvs, tiling.triangles);
}

const Tiling &tilingFor(const std::string &mesh, const Cutout &cutout)
{
    const auto own = std::ranges::find(cutout.duplicates, mesh, &Cutout::Duplicate::id);
    return own == cutout.duplicates.end() || own->mesh.points.empty() ? cutout.mesh : own->mesh;
}

/// Adds a mesh just above the mesh `below`, or at the very back.
void addMesh(Rig &rig, const Cutout &cutout, std::vector<Vec2> uvs, int part, std::optional<int> below)
{
    Mesh mesh{.id = cutout.source.mesh,
              .part = part,
              .texture = cutout.texture,
              .compositing = {cutout.source.blend},
              .uvs = std::move(uvs),
              .triangles = cutout.mesh.triangles};
    MeshForm &form = mesh.keyed.forms.emplace_back(MeshForm{{cutout.source.opacity}, cutout.source.order});
    for (const Vec2 point : cutout.mesh.points)
        form.points.push_back(toModelUnits(point, rig.canvas));
    std::vector<DrawGroup::Item> &items = rig.groups.front().items;
    const auto after = std::ranges::find(items, DrawGroup::Item{below.value_or(noIndex)});
    items.insert(after == items.end() ? items.begin() : after + 1, {static_cast<int>(rig.meshes.size())});
    rig.meshes.emplace_back(std::move(mesh));
}

Rig repacked(Rig rig, const Repacker &repacker, std::span<const Cutout> cutouts, bool isLabelled)
{
    for (auto i = static_cast<int>(rig.meshes.size()) - 1; i >= 0; --i) {
        const std::string id = rig.meshes[i]->id;
        const Cutout *cutout = repacker.cutoutFor(*rig.meshes[i]);
        // Any other mesh of the automatic rig is a piece of a split layer, or else is of a deleted layer.
        if (!cutout
            || (!isLabelled && id != cutout->source.mesh
                && !findIn(cutout->duplicates, id, &Cutout::Duplicate::id))) {
            rig = removeMesh(rig, id).value_or(rig);
            continue;
        }
        rig.meshes[i] = repacker.moved(*rig.meshes[i], *cutout);
        const Tiling &tiling = tilingFor(id, *cutout);
        rig = withVerticesOf(std::move(rig), i, tiling, repacker.uvsOf(tiling.points, *cutout));
    }
    const bool isFirst = rig.meshes.empty(); // Then a layer that is in no folder is in no part.
    std::optional<int> below;
    for (const Cutout &cutout : cutouts) {
        const ObjectRef object{ObjectRef::MeshKind, cutout.source.mesh};
        if (!indexOf(rig, object)) {
            const int near = below && !isFirst ? rig.meshes[*below]->part : noIndex;
            addMesh(rig, cutout, repacker.uvsOf(cutout.mesh.points, cutout),
                    !isLabelled                                                         ? noIndex
                    : cutout.folder < std::ssize(rig.parts) && cutout.folder != noIndex ? cutout.folder
                                                                                        : near,
                    below);
            changeObject(rig, object, [&](auto &own) { own.name = isLabelled ? cutout.name : ""; });
        }
        below = indexOf(rig, object);
    }
    return rig;
}

/// A bake's record of its meshes moves to the new textures as the meshes do.
void repackBake(Bake &bake, const Rig &before, const Repacker &repacker)
{
    change(bake.meshes, [&](std::vector<BakedMesh> &meshes) {
        for (BakedMesh &baked : meshes) {
            const std::optional<int> index = indexOf(before, {ObjectRef::MeshKind, baked.id});
            if (const Cutout *cutout = index ? repacker.cutoutFor(*before.meshes[*index]) : nullptr)
                baked.uvs = repacker
                                .moved({.id = cutout->source.mesh,
                                        .texture = before.meshes[*index]->texture,
                                        .uvs = baked.uvs},
                                       *cutout)
                                .uvs;
        }
    });
}

} // namespace

const SourceLayer *layerShownBy(const Mesh &mesh, const Model &model, std::span<const SourceLayer> layers)
{
    if (layers.empty())
        return nullptr;
    if (const auto own = std::ranges::find(layers, mesh.id, &SourceLayer::mesh); own != layers.end())
        return &*own;
    const Rig &rig = *model.rig;
    Box used;
    used.include(mesh.uvs);
    const Vec2 size = sizeOf(textureOf(mesh, model.textures));
    const auto likeness = [&](const SourceLayer &source) {
        const bool isThere =
            rig.meshes[*indexOf(rig, {ObjectRef::MeshKind, source.mesh})]->texture == mesh.texture;
        return isThere ? overlapOf({scaledBy(used.min, size), scaledBy(used.max, size)},
                                   {source.inTexture, source.inTexture + source.onCanvas.size()})
                       : 0;
    };
    const SourceLayer &best = *std::ranges::max_element(layers, {}, likeness);
    return likeness(best) > 0 ? &best : nullptr;
}

std::vector<Cutout> cutoutsOf(const Document &document)
{
    const Model &model = *document.loadedModel();
    std::vector<Cutout> cutouts;
    for (const SourceLayer &source : document.generators->layers) {
        const Mesh &mesh = *model.rig->meshes[*indexOf(*model.rig, {ObjectRef::MeshKind, source.mesh})];
        const Texture &texture = textureOf(mesh, model.textures);
        cutouts.push_back({.source = source,
                           .folder = mesh.part,
                           .image = imageOf(source, texture),
                           .mesh = {drawnPoints(source, mesh, texture), mesh.triangles}});
    }
    for (const Shared<Mesh> &mesh : model.rig->meshes) {
        const SourceLayer *source = layerShownBy(*mesh, model, document.generators->layers);
        if (source && source->mesh != mesh->id)
            cutouts[source - document.generators->layers.data()].duplicates.push_back(
                {mesh->id, {drawnPoints(*source, *mesh, textureOf(*mesh, model.textures)), mesh->triangles}});
    }
    return cutouts;
}

Document withCutouts(Document document, std::vector<Cutout> cutouts, Progress &progress)
{
    Model model = *document.loadedModel();
    const Shared<Generators> before = document.generators;
    Rig taken{.meshes = model.rig->meshes};
    for (std::size_t i = 0; i < cutouts.size(); ++i) {
        if (SourceLayer &source = cutouts[i].source; source.mesh.empty()) {
            source.mesh =
                taken.meshes
                    .emplace_back(Mesh{idForLayer(taken, ObjectRef::MeshKind, cutouts[i].name, source.role)})
                    ->id;
            source.order = source.order > 0 || i == 0 ? source.order : cutouts[i - 1].source.order;
        }
    }
    for (Cutout &cutout : cutouts) { // Fresh from the art, they name their bases by their paths.
        for (std::string &base :
             cutout.namesBasesByPath ? std::span(cutout.source.bases) : std::span<std::string>()) {
            const auto found = std::ranges::find(
                cutouts, base, [](const Cutout &other) -> auto & { return other.source.path; });
            base = found == cutouts.end() ? "" : found->source.mesh;
        }
    }
    Textures textures = pack(cutouts, model.rig->canvas.size, before->density, progress);
    const Repacker repacker(document, cutouts, textures);
    const Rig rig = repacked(*model.rig, repacker, cutouts, true);
    std::optional<Shared<Rig>> automatic = before->automatic;
    if (automatic)
        automatic = repacked(**automatic, repacker, cutouts, false);

    model.rig = rig;
    model.textures = textures;
    Document next = changeGenerators(withHandEdit(document, rig), [&](Generators &generators) {
        std::tie(generators.deletedLayers, generators.automatic) = std::tie(before->deletedLayers, automatic);
        for (Bake &bake : generators.bakes)
            repackBake(bake, *document.loadedModel()->rig, repacker);
        generators.layers.clear();
        for (const Cutout &cutout : cutouts)
            generators.layers.push_back(cutout.source);
    });
    return withModel(std::move(next), std::move(model));
}

} // namespace furiko
