#include "repack.h"

#include "furiko/document/model_edits.h"
#include "furiko/rig/mesh_edits.h"
#include "furiko/rig/structure_edits.h"

namespace furiko {

namespace {

/// Moves meshes from a document's textures to those of the cutouts that follow its layers.
class Repacker
{
public:
    Repacker(const Document &document, std::span<const Cutout> cutouts, const Textures &textures)
        : m_model(*document.loadedModel())
        , m_layers(document.recipes->layers)
        , m_cutouts(cutouts)
        , m_textures(textures)
    {}

    /// Its vertices stay where they are in the drawing. Nothing if its layer is gone.
    std::optional<Mesh> moved(Mesh mesh) const
    {
        const SourceLayer *source = layerUnder(mesh);
        const Cutout *cutout = source ? cutoutOf(source->mesh) : nullptr;
        if (!cutout)
            return std::nullopt;
        const Vec2 size = sizeOf(m_textures[cutout->texture]);
        const std::vector<Vec2> drawn = drawnPoints(*source, mesh, textureOf(mesh, m_model.textures));
        std::ranges::transform(drawn, mesh.uvs.begin(), [&](Vec2 pixel) {
            return scaledBy(pixel * cutout->scale + cutout->shift - cutout->source.onCanvas.min
                                + cutout->source.inTexture,
                            {1 / size.x, 1 / size.y});
        });
        mesh.texture = cutout->texture;
        return mesh;
    }

    const Cutout *cutoutOf(const std::string &mesh) const
    {
        const auto found = std::ranges::find(
            m_cutouts, mesh, [](const Cutout &cutout) -> auto & { return cutout.source.mesh; });
        return found == m_cutouts.end() ? nullptr : &*found;
    }

private:
    static Vec2 sizeOf(const Shared<Texture> &texture) { return furiko::sizeOf(*texture); }

    /// Its own; or for a duplicate, the one whose paint it shows.
    const SourceLayer *layerUnder(const Mesh &mesh) const
    {
        const Rig &rig = *m_model.rig;
        Box used;
        used.include(mesh.uvs);
        const Vec2 size = furiko::sizeOf(textureOf(mesh, m_model.textures));
        const auto likeness = [&](const SourceLayer &source) {
            const bool isThere =
                rig.meshes[*indexOf(rig, {ObjectRef::MeshKind, source.mesh})]->texture == mesh.texture;
            return isThere ? overlapOf({scaledBy(used.min, size), scaledBy(used.max, size)},
                                       {source.inTexture, source.inTexture + source.onCanvas.size()})
                           : 0;
        };
        if (const auto own = std::ranges::find(m_layers, mesh.id, &SourceLayer::mesh); own != m_layers.end())
            return &*own;
        const auto best = std::ranges::max_element(m_layers, {}, likeness);
        return best != m_layers.end() && likeness(*best) > 0 ? &*best : nullptr;
    }

    const Model &m_model;
    std::span<const SourceLayer> m_layers;
    std::span<const Cutout> m_cutouts;
    const Textures &m_textures;
};

/// Just above the mesh `below`, or at the very back.
void addMesh(Rig &rig, const Cutout &cutout, int part, std::optional<int> below)
{
    Mesh mesh{.id = cutout.source.mesh,
              .part = part,
              .texture = cutout.texture,
              .compositing = {cutout.source.blend},
              .uvs = cutout.uvs,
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
        const std::optional<Mesh> mesh = repacker.moved(*rig.meshes[i]);
        if (!mesh) {
            rig = removeMesh(rig, id).value_or(rig);
            continue;
        }
        rig.meshes[i] = *mesh;
        if (const Cutout *cutout = repacker.cutoutOf(id); cutout && cutout->isMeshNew)
            rig = withTiling(std::move(rig), i, cutout->uvs, cutout->mesh.triangles);
    }
    std::optional<int> below;
    for (const Cutout &cutout : cutouts) {
        const ObjectRef object{ObjectRef::MeshKind, cutout.source.mesh};
        if (!indexOf(rig, object)) {
            const int near = below ? rig.meshes[*below]->part : noIndex;
            addMesh(rig, cutout,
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

} // namespace

std::vector<Cutout> cutoutsOf(const Document &document)
{
    const Model &model = *document.loadedModel();
    std::vector<Cutout> cutouts;
    for (const SourceLayer &source : document.recipes->layers) {
        const Mesh &mesh = *model.rig->meshes[*indexOf(*model.rig, {ObjectRef::MeshKind, source.mesh})];
        const Texture &texture = textureOf(mesh, model.textures);
        cutouts.push_back({.source = source,
                           .folder = mesh.part,
                           .image = imageOf(source, texture),
                           .mesh = {drawnPoints(source, mesh, texture), mesh.triangles}});
    }
    return cutouts;
}

Document withCutouts(Document document, std::vector<Cutout> cutouts, Progress &progress)
{
    Model model = *document.loadedModel();
    const Shared<Recipes> before = document.recipes;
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
    Document next = changeRecipes(withHandEdit(document, rig), [&](Recipes &recipes) {
        std::tie(recipes.isHandEdited, recipes.deletedLayers, recipes.automatic) =
            std::tie(before->isHandEdited, before->deletedLayers, automatic);
        recipes.layers.clear();
        for (const Cutout &cutout : cutouts)
            recipes.layers.push_back(cutout.source);
    });
    return withModel(std::move(next), std::move(model));
}

} // namespace furiko
