#include "art/layer_removal.h"

#include "automatic/rebuild.h"
#include "furiko/document/model_edits.h"
#include "furiko/rig/structure_edits.h"
#include "meshes/repack.h"

namespace furiko {

namespace {

void renameLayerMesh(Generators &generators, const std::string &from, const std::string &to)
{
    for (SourceLayer &layer : generators.layers) {
        if (layer.mesh == from)
            layer.mesh = to;
        std::ranges::replace(layer.bases, from, to);
    }
    for (Skeleton &skeleton : generators.skeletons) {
        for (std::vector<std::string> *meshes : {&skeleton.meshes, &skeleton.props, &skeleton.bent}) {
            if (findIn(*meshes, from) && !findIn(*meshes, to))
                meshes->push_back(to);
        }
    }
    change(generators.automatic.value(), [&](Rig &rig) {
        if (indexOf(rig, {ObjectRef::MeshKind,
                          to})) { // It is a piece of the layer, and has keyforms of its own there.
            rig = removeMesh(rig, from).value_or(rig);
            return;
        }
        changeObject(rig, {ObjectRef::MeshKind, from}, [&](auto &mesh) { mesh.id = to; });
    });
}

void erasePixels(Image &atlas, const SourceLayer &layer)
{
    const int left = std::min(static_cast<int>(layer.inTexture.x), atlas.width);
    const Vec2 end = layer.inTexture + layer.onCanvas.size();
    for (auto y = static_cast<int>(layer.inTexture.y); y < std::min(static_cast<int>(end.y), atlas.height);
         ++y)
        std::fill(atlas.row(y) + left, atlas.row(y) + std::min(static_cast<int>(end.x), atlas.width), Rgba());
}

} // namespace

Document withLayersPassedToDuplicates(Document document, ObjectRefs doomed)
{
    const auto isDoomed = [&](const std::string &mesh) {
        return std::ranges::count(doomed, ObjectRef{ObjectRef::MeshKind, mesh}) > 0;
    };
    const Model &model = *document.loadedModel();
    for (const Shared<Mesh> &mesh : model.rig->meshes) {
        const SourceLayer *layer = layerShownBy(*mesh, model, document.generators->layers);
        if (layer && isDoomed(layer->mesh) && !isDoomed(mesh->id))
            change(document.generators,
                   [&](Generators &generators) { renameLayerMesh(generators, layer->mesh, mesh->id); });
    }
    return document;
}

Document withDeletedLayersErased(Document edited, const Document &before)
{
    if (edited.generators->layers.size() == before.generators->layers.size())
        return edited;
    const Rig &old = *before.loadedModel()->rig;
    Model model = *edited.loadedModel();
    std::map<int, Image> erased;
    for (const SourceLayer &layer : before.generators->layers) {
        const ObjectRef object{ObjectRef::MeshKind, layer.mesh};
        if (indexOf(*model.rig, object))
            continue;
        const Mesh &mesh = *old.meshes[*indexOf(old, object)];
        if (mesh.texture < std::ssize(model.textures))
            erasePixels(erased.try_emplace(mesh.texture, model.textures[mesh.texture]->levels().front())
                            .first->second,
                        layer);
        change(edited.generators, [&](Generators &generators) {
            change(generators.automatic.value(),
                   [&](Rig &rig) { rig = removeMesh(rig, layer.mesh).value_or(rig); });
        });
    }
    for (auto &[index, image] : erased)
        model.textures[index] = Texture(std::move(image));
    return withoutEmptyToggles(withModel(std::move(edited), std::move(model)));
}

} // namespace furiko
