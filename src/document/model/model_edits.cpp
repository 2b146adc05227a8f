#include "furiko/document/model_edits.h"

namespace furiko {

const Model &modelOf(const Document &document)
{
    if (!document.loadedModel())
        throw Error({needsModel});
    return *document.loadedModel();
}

Document withModel(Document document, Model model)
{
    if (document.loadedModel() && *document.loadedModel() == model)
        return document;
    if (ParameterTable table = model.rig->parameterTable(); table != *document.parameters)
        document.parameters = std::move(table);
    if (Setup setup = tidied(document.generators->simulation, *model.rig);
        setup != document.generators->simulation)
        change(document.generators,
               [&](Generators &generators) { generators.simulation = std::move(setup); });
    ModelLink link = document.model.value_or(ModelLink());
    link.loaded = std::move(model);
    link.isOwned = true;
    document.model = std::move(link);
    return document;
}

Document withRig(Document document, Rig rig)
{
    Model model = *document.loadedModel();
    model.rig = std::move(rig);
    return withModel(std::move(document), std::move(model));
}

Result<Document> editObjects(Document document, ObjectRefs objects, const ObjectEdit &edit,
                             Diagnostics *passedOver)
{
    Rig rig = *document.loadedModel()->rig;
    Diagnostics refusals;
    for (const ObjectRef &object : objects) {
        if (Result<Rig> next = edit(rig, object))
            rig = std::move(*next);
        else
            refusals.push_back(std::move(next.error()));
    }
    if (!refusals.empty() && refusals.size() == objects.size())
        return refuse(refusals.front());
    if (passedOver)
        passedOver->insert(passedOver->end(), refusals.begin(), refusals.end());
    return withHandEdit(std::move(document), std::move(rig));
}

Document changeGenerators(Document document, const std::function<void(Generators &)> &edit)
{
    change(document.generators, edit);
    return document;
}

Document withHandEdit(Document document, Rig rig)
{
    const Shared<Rig> before = document.loadedModel()->rig;
    if (rig == *before)
        return document;
    document = changeGenerators(std::move(document), [&](Generators &generators) {
        const auto isGone = [&](ObjectRef::Kind kind) {
            return [&rig, kind](const std::string &id) { return !indexOf(rig, {kind, id}); };
        };
        const auto meshOf = [](const Rig &own, const SourceLayer &source) {
            return own.meshes[*indexOf(own, {ObjectRef::MeshKind, source.mesh})];
        };
        for (SourceLayer &source : std::exchange(generators.layers, {})) {
            if (isGone(ObjectRef::MeshKind)(source.mesh)) {
                generators.deletedLayers.push_back(DeletedLayer::from(source));
                continue;
            }
            const Shared<Mesh> old = meshOf(*before, source), now = meshOf(rig, source);
            source.hasOwnMesh |=
                !now.sharesWith(old) && (now->uvs != old->uvs || now->triangles != old->triangles);
            generators.layers.push_back(std::move(source));
        }
        for (Swing &swing : generators.swings) {
            std::erase_if(swing.objects, [&](const ObjectRef &object) { return !indexOf(rig, object); });
            std::erase_if(swing.warps, isGone(ObjectRef::DeformerKind));
        }
        for (Skeleton &skeleton : generators.skeletons) {
            for (std::vector<std::string> *meshes : {&skeleton.meshes, &skeleton.props, &skeleton.bent})
                std::erase_if(*meshes, isGone(ObjectRef::MeshKind));
        }
        for (Bake &bake : generators.bakes) {
            change(bake.meshes, [&](std::vector<BakedMesh> &meshes) {
                std::erase_if(meshes,
                              [&](const BakedMesh &mesh) { return isGone(ObjectRef::MeshKind)(mesh.id); });
            });
        }
    });
    return withRig(std::move(document), std::move(rig));
}

} // namespace furiko
