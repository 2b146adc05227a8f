#include "furiko/rig/rig_rebase.h"

#include "furiko/rig/deformer_edits.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/mesh_edits.h"
#include "furiko/rig/rest_spaces.h"
#include "furiko/rig/structure_edits.h"
#include "rebase/atlas_moves.h"
#include "rebase/keyform_merge.h"
#include "rebase/numbering.h"

#include <ranges>

namespace furiko {

namespace {

/// One side of the merge, numbered like the others, with the spaces of its deformers at rest.
struct MergeSide : AlignedRig {
    MergeSide(AlignedRig lists, const Rig &original)
        : AlignedRig(std::move(lists))
        , spaces(original)
    {}

    bool has(int deformer) const { return deformer == noIndex || deformers[deformer]; }
    const Space &spaceOf(int deformer) const
    {
        const auto own = std::ranges::find(numbering.deformers, deformer) - numbering.deformers.begin();
        return spaces.of(deformer == noIndex ? noIndex : static_cast<int>(own));
    }

    const RestSpaces spaces;
};

Phrase subjectNamed(const char *kind, const auto &object)
{
    if constexpr (requires { object.name; })
        return {kind, {object.name.empty() ? object.id : object.name}};
    else
        return {kind, {object.id}};
}

/// Keys move with a range that is edited, so the other two rigs get that edit before anything is compared.
void carryRangesOver(Rig &base, const Rig &mine, Rig &theirs)
{
    const auto rangeOf = [](const Parameter &own) {
        return std::tie(own.minimum, own.maximum, own.defaultValue);
    };
    const ParameterTable was = base.parameterTable(), next = theirs.parameterTable();
    for (const Parameter &edited : mine.parameters) {
        const Parameter *old = was.find(edited.id), *other = next.find(edited.id);
        if (!old || !other || rangeOf(edited) == rangeOf(*old) || rangeOf(*other) != rangeOf(*old))
            continue;
        for (auto [rig, table] : {std::pair(&base, &was), {&theirs, &next}}) {
            Parameter wanted = *table->find(edited.id);
            std::tie(wanted.minimum, wanted.maximum, wanted.defaultValue) = rangeOf(edited);
            *rig = changeParameter(*rig, *table->indexOf(edited.id), wanted).value_or(*rig);
        }
    }
}

/// Both sides may have added a deformer under one id, such as "Rotation". Unless the two hold the same meshes
/// they are unrelated, and the user's gets another id.
void renameClashingDeformers(const Rig &base, Rig &mine, const Rig &theirs)
{
    const auto meshIdsIn = [](const Rig &rig, const ObjectRef &deformer) {
        std::set<std::string> ids;
        for (const int mesh : meshesIn(rig, deformer))
            ids.insert(rig.meshes[mesh]->id);
        return ids;
    };
    for (Shared<Deformer> &deformer : mine.deformers) {
        ObjectRef object{ObjectRef::DeformerKind, deformer->id};
        if (indexOf(base, object) || !indexOf(theirs, object)
            || meshIdsIn(mine, object) == meshIdsIn(theirs, object))
            continue;
        for (int number = 2; indexOf(base, object) || indexOf(mine, object) || indexOf(theirs, object);
             ++number)
            object.id = deformer->id + '_' + std::to_string(number);
        change(deformer, [&](Deformer &own) { own.id = object.id; });
    }
}

std::vector<int> mergeMasks(const std::vector<int> &base, const std::vector<int> &mine,
                            const std::vector<int> &theirs)
{
    std::vector<int> masks;
    for (const Versions<int> &mask : lineUp(base, mine, theirs, std::identity())) {
        if (!mask.base || (mask.mine && mask.theirs))
            masks.push_back(mask.any());
    }
    return masks;
}

/// Returns the part whose block a mesh is drawn in, which is `noIndex` for the root, and the mesh's place in
/// it.
std::optional<std::pair<int, int>> drawPlaceOf(const std::vector<DrawGroup> &groups, int mesh)
{
    std::vector<int> owners(groups.size(), noIndex);
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (int place = 0; const DrawGroup::Item &item : groups[group].items) {
            if (item.group != noIndex)
                owners[item.group] = item.index;
            else if (item.index == mesh)
                return std::pair(owners[group], place);
            ++place;
        }
    }
    return std::nullopt;
}

// What was added here may come back through a copy of a Cubism Editor project, which loses a parameter's
// folder and rounds a deformer's numbers.
bool isSameAddition(const auto &, const auto &)
{
    return false;
}

bool isSameAddition(const RigParameter &mine, const RigParameter &theirs)
{
    return std::tie(mine.minimum, mine.maximum, mine.defaultValue, mine.label())
           == std::tie(theirs.minimum, theirs.maximum, theirs.defaultValue, theirs.label());
}

bool isSameAddition(const Deformer &mine, Deformer theirs)
{
    constexpr float rounding = 1e-5f;
    const auto takeIfNear = [&]<typename Kind>(Kind &kind) {
        const Kind *own = std::get_if<Kind>(&mine.kind);
        for (std::size_t i = 0; own && i < std::min(kind.keyed.forms.size(), own->keyed.forms.size()); ++i) {
            auto &form = kind.keyed.forms[i];
            const auto &twin = own->keyed.forms[i];
            if (std::ranges::equal(pointsOf(form), pointsOf(twin),
                                   [](Vec2 a, Vec2 b) { return norm(a - b) < rounding; }))
                std::ranges::copy(pointsOf(twin), pointsOf(form).begin());
            if constexpr (std::is_same_v<Kind, Rotation>)
                form.scale = std::abs(form.scale - twin.scale) < rounding * std::abs(twin.scale) ? twin.scale
                                                                                                 : form.scale;
        }
    };
    std::visit(takeIfNear, theirs.kind);
    return mine == theirs;
}

class RigRebaser
{
public:
    RigRebaser(const Rig &base, const Rig &mine, const Rig &theirs, Arbiter &arbiter)
        : RigRebaser(aligned(base, mine, theirs), base, mine, theirs, arbiter)
    {}

    Rig run(const std::set<std::string> &meshesWithoutArt)
    {
        for (int i = 0; i < std::ssize(m_base.parameters); ++i)
            m_rest.push_back(versionsAt(&SparseRig::parameters, i).any().defaultValue);
        mergeList(&SparseRig::parameters, "parameter", FURIKO_TEXT("The parameter “%1”"));
        mergeList(&SparseRig::parts, "part", FURIKO_TEXT("The part “%1”"));
        mergeList(&SparseRig::deformers, "deformer", FURIKO_TEXT("The deformer “%1”"));
        mergeList(&SparseRig::meshes, "mesh", FURIKO_TEXT("The mesh “%1”"));
        dropCopies(meshesWithoutArt);
        for (MergeSide *side : {&m_base, &m_mine, &m_theirs})
            moveGlueToMergedMeshes(*side);
        mergeList(&SparseRig::glues, "glue", FURIKO_TEXT("The glue “%1”"));
        mergeDrawOrder();
        leaveDeletedParts();
        const std::vector<std::string> deformers = restoreNeededDeformers();
        const std::vector<std::string> parameters = restoreParameters();
        return removeRestored(deformers, parameters, compacted(std::move(m_merged)));
    }

private:
    RigRebaser(std::array<AlignedRig, 3> lists, const Rig &base, const Rig &mine, const Rig &theirs,
               Arbiter &arbiter)
        : m_base(std::move(lists[0]), base)
        , m_mine(std::move(lists[1]), mine)
        , m_theirs(std::move(lists[2]), theirs)
        , m_arbiter(arbiter)
    {}

    template <typename Object>
    using List = std::vector<std::optional<Object>> SparseRig::*;

    template <typename Object>
    Versions<Object> versionsAt(List<Object> list, int index) const
    {
        const auto in = [&](const SparseRig &rig) {
            return (rig.*list)[index] ? &*(rig.*list)[index] : nullptr;
        };
        return {in(m_base), in(m_mine), in(m_theirs)};
    }

    template <typename Object>
    void mergeList(List<Object> list, const std::string &kind, const char *subject)
    {
        for (int i = 0; i < std::ssize(m_base.*list); ++i) {
            const Versions<Object> versions = versionsAt(list, i);
            const auto merge = [&](FieldMerger &merger) {
                return merger.item(
                    {}, versions, [&](const Object &base, const Object &mine, const Object &theirs) {
                        if (versions.base)
                            return mergeFields(merger, base, mine, theirs);
                        if (!isSameAddition(mine, theirs))
                            merger.clash({}, FURIKO_TEXT("added"), FURIKO_TEXT("added differently"));
                        return mine;
                    });
            };
            (m_merged.*list)
                .push_back(m_arbiter.merged(kind + ':' + versions.any().id,
                                            subjectNamed(subject, versions.any()), merge));
        }
    }

    static RigParameter mergeFields(FieldMerger &merger, const RigParameter &base, const RigParameter &mine,
                                    const RigParameter &theirs)
    {
        RigParameter merged = theirs;
        const auto merge = merger.membersInto(merged, base, mine, theirs);
        merge(FURIKO_TEXT("its name"), &Parameter::name);
        merge(FURIKO_TEXT("its folder"), &Parameter::folder);
        const auto rangeOf = [](const Parameter &own) {
            return std::tuple(own.minimum, own.maximum, own.defaultValue);
        };
        std::tie(merged.minimum, merged.maximum, merged.defaultValue) =
            merger.value(FURIKO_TEXT("its range"), rangeOf(base), rangeOf(mine), rangeOf(theirs));
        return merged;
    }

    static Part mergeFields(FieldMerger &merger, const Part &base, const Part &mine, const Part &theirs)
    {
        Part merged = theirs;
        const auto merge = merger.membersInto(merged, base, mine, theirs);
        merge(FURIKO_TEXT("its name"), &Part::name);
        merge(FURIKO_TEXT("its part"), &Part::parent);
        merge(FURIKO_TEXT("its keyforms"), &Part::keyed);
        merge(FURIKO_TEXT("how it is drawn"), &Part::offscreen);
        for (bool Part::*flag : {&Part::visible, &Part::enabled, &Part::locked})
            merge({}, flag);
        return merged;
    }

    static Glue mergeFields(FieldMerger &merger, const Glue &base, const Glue &mine, const Glue &theirs)
    {
        Glue merged = theirs;
        const auto jointOf = [](const Glue &glue) { return std::pair(glue.meshes, glue.pairs); };
        std::tie(merged.meshes, merged.pairs) =
            merger.value(FURIKO_TEXT("its vertices"), jointOf(base), jointOf(mine), jointOf(theirs));
        merger.membersInto(merged, base, mine, theirs)(FURIKO_TEXT("its keyforms"), &Glue::keyed);
        return merged;
    }

    /// Merges what meshes and deformers have in common, and brings all three versions into the merged parent.
    template <typename Object>
    Object mergePlace(FieldMerger &merger, Object &base, Object &mine, Object &theirs) const
    {
        Object merged = theirs;
        const auto merge = merger.membersInto(merged, base, mine, theirs);
        merge(FURIKO_TEXT("its name"), &Object::name);
        merge(FURIKO_TEXT("its part"), &Object::part);
        merge(FURIKO_TEXT("its deformer"), &Object::parent);
        for (bool Object::*flag : {&Object::enabled, &Object::locked})
            merge({}, flag);

        const MergeSide &mover = merged.parent == theirs.parent ? m_theirs : m_mine;
        for (auto [object, side] : {std::pair(&base, &m_base), {&mine, &m_mine}, {&theirs, &m_theirs}}) {
            if (object->parent == merged.parent)
                continue;
            const Space &from = (mover.has(object->parent) ? mover : *side).spaceOf(object->parent);
            const Space &to = mover.spaceOf(merged.parent);
            withShape(*object, [&](auto &keyed) {
                convertPoints(keyed, m_rest, [&](Vec2 point) { return to.unmap(from.map(point)); });
            });
        }
        return merged;
    }

    Mesh mergeFields(FieldMerger &merger, Mesh base, Mesh mine, Mesh theirs) const
    {
        Mesh merged = mergePlace(merger, base, mine, theirs);
        merger.membersInto(merged, base, mine, theirs)({}, &Mesh::doubleSided);
        const auto modeOf = [](const Mesh &mesh) {
            return std::pair(mesh.compositing.color, mesh.compositing.alpha);
        };
        std::tie(merged.compositing.color, merged.compositing.alpha) =
            merger.value(FURIKO_TEXT("how it is drawn"), modeOf(base), modeOf(mine), modeOf(theirs));
        merger.membersInto(merged.compositing, base.compositing, mine.compositing,
                           theirs.compositing)({}, &Compositing::invertedMask);
        merged.compositing.masks =
            mergeMasks(base.compositing.masks, mine.compositing.masks, theirs.compositing.masks);

        const auto tilingOf = [](const Mesh &mesh) { return std::pair(mesh.uvs, mesh.triangles); };
        std::tie(merged.uvs, merged.triangles) =
            merger.value(FURIKO_TEXT("its vertices"), tilingOf(base), tilingOf(mine), tilingOf(theirs));
        const auto keyformsOf = [&](const Mesh &mesh) {
            return retiled(mesh, merged.uvs, merged.triangles).keyed;
        };
        merged.keyed = mergeKeyforms(merger, keyformsOf(base), keyformsOf(mine), keyformsOf(theirs), m_rest,
                                     mine.uvs != theirs.uvs);
        return merged;
    }

    Warp mergeKinds(FieldMerger &merger, const Warp &base, const Warp &mine, const Warp &theirs) const
    {
        Warp merged = theirs;
        const auto cellsOf = [](const Warp &warp) { return std::pair(warp.columns, warp.rows); };
        std::tie(merged.columns, merged.rows) =
            merger.value(FURIKO_TEXT("its divisions"), cellsOf(base), cellsOf(mine), cellsOf(theirs));
        const auto keyformsOf = [&](const Warp &warp) {
            return divided(warp, merged.columns, merged.rows).keyed;
        };
        merged.keyed = mergeKeyforms(merger, keyformsOf(base), keyformsOf(mine), keyformsOf(theirs), m_rest,
                                     cellsOf(mine) != cellsOf(theirs));
        return merged;
    }

    Rotation mergeKinds(FieldMerger &merger, const Rotation &base, const Rotation &mine,
                        const Rotation &theirs) const
    {
        return {merger.value(FURIKO_TEXT("its angle"), base.baseAngle, mine.baseAngle, theirs.baseAngle),
                mergeKeyforms(merger, base.keyed, mine.keyed, theirs.keyed, m_rest, false)};
    }

    Deformer mergeFields(FieldMerger &merger, Deformer base, Deformer mine, Deformer theirs) const
    {
        if (base.kind.index() != mine.kind.index() || base.kind.index() != theirs.kind.index())
            return merger.clash({}) ? mine : theirs;
        Deformer merged = mergePlace(merger, base, mine, theirs);
        std::visit(
            [&, this]<typename Kind>(Kind &kind) {
                kind = this->mergeKinds(merger, std::get<Kind>(base.kind), std::get<Kind>(mine.kind),
                                        std::get<Kind>(theirs.kind));
            },
            merged.kind);
        return merged;
    }

    void dropCopies(const std::set<std::string> &meshesWithoutArt)
    {
        for (std::optional<Mesh> &mesh : m_merged.meshes) {
            if (mesh && meshesWithoutArt.contains(mesh->id)
                && m_arbiter.settle(
                       {"mesh:" + mesh->id,
                        subjectNamed(FURIKO_TEXT("The mesh “%1”"), *mesh),
                        {{FURIKO_TEXT("its art"), FURIKO_TEXT("copied"), FURIKO_TEXT("deleted")}}})
                       == Keep::Theirs)
                mesh.reset();
        }
    }

    /// Glue names vertices by number, so where a mesh has other vertices now it takes the nearest.
    void moveGlueToMergedMeshes(MergeSide &side) const
    {
        for (std::optional<Glue> &glue : side.glues) {
            for (std::size_t end = 0; glue && end < glue->meshes.size(); ++end) {
                const std::vector<Vec2> &was = side.meshes[glue->meshes[end]]->uvs;
                const std::optional<Mesh> &now = m_merged.meshes[glue->meshes[end]];
                if (!now || now->uvs == was)
                    continue;
                for (Glue::Pair &pair : glue->pairs) {
                    const auto nearest = std::ranges::min_element(
                        now->uvs, {}, [&](Vec2 uv) { return norm(uv - was[pair.vertices[end]]); });
                    pair.vertices[end] = static_cast<std::uint16_t>(nearest - now->uvs.begin());
                }
            }
        }
    }

    /// Keeps the draw order of `theirs`, except for meshes that the user added or moved into another block.
    void mergeDrawOrder()
    {
        m_merged.groups = m_theirs.groups == m_base.groups ? m_mine.groups : m_theirs.groups;
        for (int mesh = 0; mesh < std::ssize(m_merged.meshes); ++mesh) {
            if (!m_merged.meshes[mesh])
                continue;
            const auto was = drawPlaceOf(m_base.groups, mesh), wanted = drawPlaceOf(m_mine.groups, mesh);
            const auto now = drawPlaceOf(m_merged.groups, mesh);
            const bool isMoved = was && wanted && was->first != wanted->first;
            if (now && (!isMoved || now->first == wanted->first))
                continue;
            const auto [owner, place] = wanted ? *wanted : *drawPlaceOf(m_theirs.groups, mesh);
            int block = 0;
            for (DrawGroup &group : m_merged.groups) {
                std::erase(group.items, DrawGroup::Item{mesh});
                for (const DrawGroup::Item &item : group.items)
                    block = item.group != noIndex && item.index == owner ? item.group : block;
            }
            std::vector<DrawGroup::Item> &items = m_merged.groups[block].items;
            items.insert(items.begin() + std::min<std::ptrdiff_t>(place, std::ssize(items)), {mesh});
        }
    }

    /// What the user put into a part that is gone goes to the part around that.
    void leaveDeletedParts()
    {
        const auto leave = [this](auto &list, auto member) {
            for (auto &object : list) {
                while (object && (*object).*member != noIndex && !m_merged.parts[(*object).*member])
                    (*object).*member = versionsAt(&SparseRig::parts, (*object).*member).any().parent;
            }
        };
        leave(m_merged.parts, &Part::parent);
        leave(m_merged.deformers, &Deformer::part);
        leave(m_merged.meshes, &Mesh::part);
    }

    /// One side may have put something into a deformer that the other deleted. Such deformers are put back,
    /// so that they can be removed in the usual way, which keeps their contents in place. Returns their ids.
    std::vector<std::string> restoreNeededDeformers()
    {
        std::vector<std::string> restored;
        const auto restoreParents = [&](const auto &list) {
            for (const auto &object : list) {
                for (int at = object ? object->parent : noIndex; at != noIndex && !m_merged.deformers[at];) {
                    Deformer &parent =
                        m_merged.deformers[at].emplace(versionsAt(&SparseRig::deformers, at).any());
                    parent.part = noIndex;
                    restored.push_back(parent.id);
                    at = parent.parent;
                }
            }
        };
        restoreParents(m_merged.meshes);
        restoreParents(m_merged.deformers);
        return restored;
    }

    /// Puts back the deleted parameters, as an object may still have keys on one. Returns their ids.
    std::vector<std::string> restoreParameters()
    {
        std::vector<std::string> restored;
        for (int i = 0; i < std::ssize(m_merged.parameters); ++i) {
            if (!m_merged.parameters[i])
                restored.push_back(
                    m_merged.parameters[i].emplace(versionsAt(&SparseRig::parameters, i).any()).id);
        }
        return restored;
    }

    Rig removeRestored(const std::vector<std::string> &deformers, const std::vector<std::string> &parameters,
                       Rig rig)
    {
        for (const std::string &id : deformers)
            rig = removeDeformer(rig, id).value_or(rig);
        rig = withoutUnusedParameters(
            std::move(rig), [&](const std::string &id) { return std::ranges::count(parameters, id) > 0; });
        for (const std::string &id : parameters) {
            const std::optional<int> index = rig.parameterTable().indexOf(id);
            if (index
                && m_arbiter.settle({"parameter:" + id,
                                     subjectNamed(FURIKO_TEXT("The parameter “%1”"), rig.parameters[*index]),
                                     {{{}, FURIKO_TEXT("has keys"), FURIKO_TEXT("deleted")}}})
                       == Keep::Theirs)
                rig = removeParameter(std::move(rig), *index);
        }
        return rig;
    }

    MergeSide m_base, m_mine, m_theirs;
    Arbiter &m_arbiter;
    std::vector<float> m_rest;
    SparseRig m_merged;
};

} // namespace

Rig rebasedRig(Rig base, Rig mine, Rig theirs, Arbiter &arbiter)
{
    if (mine == base)
        return theirs;
    if (theirs == base)
        return mine;
    const std::set<std::string> meshesWithoutArt = moveIntoAtlasOf(theirs, base, mine);
    carryRangesOver(base, mine, theirs);
    renameClashingDeformers(base, mine, theirs);
    Result<Rig> result =
        attempt<Rig>([&] { return RigRebaser(base, mine, theirs, arbiter).run(meshesWithoutArt); });
    if (!result
        && result.error().message
               == editsDoNotFit) { // Each side has put one of two objects inside the other.
        const Conflict whole{
            "rig",
            FURIKO_TEXT("The whole rig"),
            {{FURIKO_TEXT("what is inside what"), FURIKO_TEXT("edited"), FURIKO_TEXT("changed")}}};
        return arbiter.settle(whole) == Keep::Mine ? mine : theirs;
    }
    Rig merged = orThrow(std::move(result));
    merged.canvas = theirs.canvas;
    merged.shapesMovePointsOnly = mine.shapesMovePointsOnly == base.shapesMovePointsOnly
                                      ? theirs.shapesMovePointsOnly
                                      : mine.shapesMovePointsOnly;
    return merged;
}

} // namespace furiko
