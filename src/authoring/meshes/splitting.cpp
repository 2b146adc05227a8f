#include "furiko/authoring/splitting.h"

#include "furiko/document/model_edits.h"
#include "furiko/rig/mesh_edits.h"
#include "furiko/rig/mesh_splitting.h"

namespace furiko {
namespace {

void addPiece(Generators &generators, const ObjectRef &whole, const Mesh &piece)
{
    const auto addTo = [&](std::vector<std::string> &meshes) {
        if (findIn(meshes, whole.id))
            meshes.push_back(piece.id);
    };
    for (Skeleton &skeleton : generators.skeletons)
        std::ranges::for_each(std::array{&skeleton.meshes, &skeleton.props, &skeleton.bent},
                              [&](auto *meshes) { addTo(*meshes); });
    for (Piece &simulated : generators.simulation.pieces)
        addTo(simulated.meshes);
    for (Swing &swing : generators.swings) {
        if (findIn(swing.objects, whole))
            swing.objects.push_back({ObjectRef::MeshKind, piece.id});
    }
    if (!generators.automatic)
        return;
    change(*generators.automatic, [&](Rig &rig) {
        const std::optional<int> index = indexOf(rig, whole);
        if (!index || indexOf(rig, {ObjectRef::MeshKind, piece.id}))
            return;
        Mesh copy = retiled(*rig.meshes[*index], piece.uvs, piece.triangles);
        copy.id = piece.id;
        rig.groups.front().items.push_back({static_cast<int>(rig.meshes.size())});
        rig.meshes.emplace_back(std::move(copy));
    });
}

} // namespace

Result<Document> withMeshSplit(const Document &document, const ObjectRef &object,
                               const std::optional<std::array<Vec2, 2>> &line, std::span<const float> pose,
                               std::vector<ObjectRef> &pieces)
{
    return splitMesh(*modelOf(document).rig, object, line, pose, pieces).map([&](const Rig &rig) {
        return changeGenerators(withHandEdit(document, rig), [&](Generators &generators) {
            for (const ObjectRef &piece : std::span(pieces).subspan(1))
                addPiece(generators, object, *rig.meshes[*indexOf(rig, piece)]);
        });
    });
}

} // namespace furiko
