#include "furiko/document/rebase.h"

#include "furiko/document/references.h"

namespace furiko {
namespace {

using NewIds = std::map<std::string, std::string>;

class ObjectRenamer
{
public:
    explicit ObjectRenamer(std::span<const NewIds> ids)
        : m_ids(ids)
    {}

    void rename(Model &model) const
    {
        change(model.rig, [&](Rig &rig) {
            const auto renameAll = [&](auto &objects, ObjectRef::Kind kind) {
                for (auto &object : objects) {
                    if (m_ids[kind].contains(object->id))
                        change(object, [&](auto &own) { rename(own.id, kind); });
                }
            };
            renameAll(rig.parts, ObjectRef::PartKind);
            renameAll(rig.deformers, ObjectRef::DeformerKind);
            renameAll(rig.meshes, ObjectRef::MeshKind);
        });
    }

    void rename(Generators &generators) const
    {
        for (Swing &swing : generators.swings) {
            for (ObjectRef &object : swing.objects)
                rename(object.id, object.kind);
            renameEach(swing.warps, ObjectRef::DeformerKind);
        }
        for (Skeleton &skeleton : generators.skeletons) {
            for (std::vector<std::string> *meshes : {&skeleton.meshes, &skeleton.props, &skeleton.bent})
                renameEach(*meshes, ObjectRef::MeshKind);
            renameEach(skeleton.rotations, ObjectRef::DeformerKind);
        }
        for (Piece &piece : generators.simulation.pieces)
            renameEach(piece.meshes, ObjectRef::MeshKind);
        for (Collider &collider : generators.simulation.colliders) {
            if (collider.anchor)
                rename(collider.anchor->id, collider.anchor->kind);
        }
        for (Bake &bake : generators.bakes) {
            change(bake.meshes, [&](std::vector<BakedMesh> &meshes) {
                for (BakedMesh &mesh : meshes)
                    rename(mesh.id, ObjectRef::MeshKind);
            });
        }
    }

private:
    void rename(std::string &id, ObjectRef::Kind kind) const
    {
        if (const auto found = m_ids[kind].find(id); found != m_ids[kind].end())
            id = found->second;
    }

    void renameEach(std::vector<std::string> &ids, ObjectRef::Kind kind) const
    {
        for (std::string &id : ids)
            rename(id, kind);
    }

    std::span<const NewIds> m_ids;
};

} // namespace

Document withIdsFollowing(Document document, const ModelSource &next)
{
    std::map<std::string_view, std::string_view> present;
    for (const Identity &identity : next.identities)
        present.emplace(identity.uuid, identity.id);
    const Rig &rig = *document.loadedModel()->rig;
    std::array<NewIds, Identity::ParameterKind + 1> ids;
    for (const Identity &old : document.modelSource()->identities) {
        const auto found = present.find(old.uuid);
        if (found == present.end() || found->second == old.id)
            continue;
        const std::string id(found->second);
        if (old.kind != Identity::ParameterKind
            || (document.parameters->contains(old.id) && !document.parameters->contains(id)))
            ids[old.kind].emplace(old.id, id);
    }
    for (const ObjectRef::Kind kind : {ObjectRef::PartKind, ObjectRef::DeformerKind, ObjectRef::MeshKind}) {
        // An id is free if its holder gets another one.
        const auto isTaken = [&](const auto &change) {
            return !ids[kind].contains(change.second) && indexOf(rig, {kind, change.second});
        };
        for (auto taken = ids[kind].begin();
             (taken = std::ranges::find_if(ids[kind], isTaken)) != ids[kind].end();)
            ids[kind].erase(taken);
    }
    if (std::ranges::all_of(ids, [](const NewIds &own) { return own.empty(); }))
        return document;

    const ObjectRenamer renamer(ids);
    Model model = *document.loadedModel();
    ModelSource source = *document.modelSource();
    Model asRead = *source.model;
    renamer.rename(model);
    renamer.rename(asRead);
    source.model = std::move(asRead);
    std::tie(document.model->loaded, document.model->source) = std::pair(std::move(model), std::move(source));
    change(document.generators, [&](Generators &generators) { renamer.rename(generators); });
    return withParametersRenamed(std::move(document), ids[Identity::ParameterKind]);
}

} // namespace furiko
