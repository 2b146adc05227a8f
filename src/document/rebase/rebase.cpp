#include "furiko/document/rebase.h"

#include "furiko/document/conversion.h"
#include "furiko/document/generator_results.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/pairing.h"
#include "furiko/document/references.h"
#include "furiko/document/vts.h"
#include "furiko/rig/rig_rebase.h"

#include "furiko/core/file_names.h"
#include "furiko/model/motion.h"
#include <algorithm>

namespace furiko {

namespace {

constexpr Message wireDropped{
    Severity::Warning, "parameter-gone",
    FURIKO_TEXT("the model no longer has the parameter %1, so “%2” has lost its wiring to that")};

using Renames = std::map<std::string, std::string>;

/// The other side may have added a parameter with an id that the user gave to an older one. Returns the
/// renames for their files, and takes the user's back if that is the choice.
Renames settleTakenIds(Document &document, const Rig &theirs, Arbiter &arbiter)
{
    const ParameterTable table = theirs.parameterTable();
    const Renames edited = document.modelSource()->renamedParameters;
    Renames renames = edited;
    for (const auto &[from, to] : edited) {
        if (!table.contains(from) || !table.contains(to) || edited.contains(to))
            continue;
        if (arbiter.settle(
                {"id:" + to,
                 {FURIKO_TEXT("The id %1"), {to}},
                 {{{}, {FURIKO_TEXT("given to %1"), {from}}, FURIKO_TEXT("given to a new parameter")}}})
                == Keep::Theirs
            && !document.parameters->contains(from)) {
            document = withParametersRenamed(std::move(document), {{to, from}});
            renames.erase(from);
            continue;
        }
        std::string free = to;
        while (table.contains(free) || document.parameters->contains(free))
            free += '2';
        renames[to] = free;
    }
    return renames;
}

/// A renamed motion is still the one in its file.
std::string mergeKeyOf(const Motion &motion)
{
    return motion.file.empty() ? motion.name : bareName(pathFromUtf8(motion.file));
}

std::string mergeKeyOf(const Expression &expression)
{
    return expression.name;
}

Expression mergeFields(const Expression &, const Expression &mine, const Expression &theirs,
                       FieldMerger &merger)
{
    return merger.clash({}) ? mine : theirs;
}

/// Edits of different curves do not conflict.
Motion mergeFields(const Motion &base, const Motion &mine, const Motion &theirs, FieldMerger &merger)
{
    Motion merged = theirs;
    const auto merge = merger.membersInto(merged, base, mine, theirs);
    merge(FURIKO_TEXT("name"), &Motion::name);
    merge(FURIKO_TEXT("group"), &Motion::group);
    merge(FURIKO_TEXT("duration"), &Motion::duration);
    merge(FURIKO_TEXT("The frame rate"), &Motion::fps);
    merge(FURIKO_TEXT("loop"), &Motion::loops);
    for (const auto fade : {&Motion::fadeIn, &Motion::fadeOut, &Motion::listedFadeIn, &Motion::listedFadeOut})
        merge(FURIKO_TEXT("fade"), fade);
    merge(FURIKO_TEXT("events"), &Motion::events);
    merge(FURIKO_TEXT("sound"), &Motion::sound);
    merged.curves.clear();
    for (const Versions<Curve> &row : lineUp(base.curves, mine.curves, theirs.curves, CurveName::of)) {
        const Phrase what{FURIKO_TEXT("the curve of %1"), {row.any().id}};
        if (std::optional<Curve> curve =
                merger.item(what, row, [&](const Curve &, const Curve &own, const Curve &other) {
                    return merger.clash(what) ? own : other;
                }))
            merged.curves.push_back(std::move(*curve));
    }
    std::ranges::stable_sort(merged.curves, {}, &Curve::target);
    for (Curve &curve : merged.curves) { // The two sides have numbered their keys separately.
        for (CurveKey &key : curve.keys)
            key.id = 0;
    }
    merged.numberKeys();
    return merged;
}

template <typename Item>
std::vector<Shared<Item>> mergeByName(const std::vector<Shared<Item>> &base,
                                      const std::vector<Shared<Item>> &mine,
                                      const std::vector<Shared<Item>> &theirs, const std::string &kind,
                                      const char *subject, Arbiter &arbiter)
{
    std::vector<Shared<Item>> items;
    // An item that was renamed here and then exported comes back under its new name.
    const auto keyOf = [&](const Shared<Item> &item) {
        const auto nameOf = [](const Shared<Item> &own) { return own->name; };
        const Shared<Item> *renamed =
            findIn(base, item->name, nameOf) ? nullptr : findIn(mine, item->name, nameOf);
        const bool isStillThere = renamed
                                  && findIn(theirs, mergeKeyOf(**renamed),
                                            [](const Shared<Item> &own) { return mergeKeyOf(*own); });
        return mergeKeyOf(renamed && !isStillThere ? **renamed : *item);
    };
    for (const auto &row : lineUp(base, mine, theirs, keyOf)) {
        const auto merge = [&](FieldMerger &merger) {
            return merger.item({}, row, [&](const auto &old, const auto &own, const auto &other) {
                return Shared<Item>(mergeFields(*old, *own, *other, merger));
            });
        };
        if (const auto item =
                arbiter.merged(kind + ':' + row.any()->name, {subject, {row.any()->name}}, merge))
            items.push_back(*item);
    }
    return items;
}

Model mergeModels(const Model &base, const Model &mine, const Model &theirs, Arbiter &arbiter)
{
    Model merged = theirs;
    if (mine.rig != base.rig)
        merged.rig =
            theirs.rig == base.rig ? mine.rig : rebasedRig(*base.rig, *mine.rig, *theirs.rig, arbiter);
    merged.motions = mergeByName(base.motions, mine.motions, theirs.motions, "motion",
                                 FURIKO_TEXT("The motion “%1”"), arbiter);
    merged.expressions = mergeByName(base.expressions, mine.expressions, theirs.expressions, "expression",
                                     FURIKO_TEXT("The expression “%1”"), arbiter);
    for (const auto &[name, ids] : {std::pair("EyeBlink", &Model::eyeBlink), {"LipSync", &Model::lipSync}}) {
        const auto merge = [&, list = ids](FieldMerger &merger) {
            return merger.value({}, base.*list, mine.*list, theirs.*list);
        };
        merged.*ids = arbiter.merged(name, {FURIKO_TEXT("The group “%1”"), {std::string(name)}}, merge);
    }
    merged.partSets = arbiter.merged("pose", FURIKO_TEXT("The pose groups"), [&](FieldMerger &merger) {
        return merger.value({}, base.partSets, mine.partSets, theirs.partSets);
    });
    // Each side's own additions and removals are kept.
    std::erase_if(merged.hitAreas, [&](const HitArea &area) {
        return findIn(base.hitAreas, area) && !findIn(mine.hitAreas, area);
    });
    std::ranges::copy_if(mine.hitAreas, std::back_inserter(merged.hitAreas), [&](const HitArea &area) {
        return !findIn(base.hitAreas, area) && !findIn(theirs.hitAreas, area)
               && indexOf(*merged.rig, {ObjectRef::MeshKind, area.mesh});
    });
    std::erase_if(merged.hitAreas, [&](const HitArea &area) {
        const ObjectRef mesh{ObjectRef::MeshKind, area.mesh};
        return !indexOf(*merged.rig, mesh) && indexOf(*theirs.rig, mesh);
    });
    return merged;
}

/// A bake knows what it did to a mesh by places in the texture, so it has to follow the mesh into a new
/// atlas.
void moveBakesWithAtlas(Generators &generators, const Rig &before, const Rig &now)
{
    const std::set<int> repacked = repackedTextures(before, now);
    for (Bake &bake : generators.bakes) {
        std::vector<BakedMesh> meshes = *bake.meshes;
        for (BakedMesh &baked : meshes) {
            const Mesh &mesh = *now.meshes[*indexOf(now, {ObjectRef::MeshKind, baked.id})];
            if (!repacked.contains(mesh.texture))
                continue;
            if (baked.uvs.size() == mesh.uvs.size() && baked.triangles == mesh.triangles)
                baked.uvs = mesh.uvs;
            else if (const auto measured = measureBakedMeshes(now, bake, std::array{baked.id});
                     !measured.empty())
                baked = measured.front();
        }
        bake.meshes = std::move(meshes);
    }
}

std::set<std::string> parametersInSourcePhysics(const Document &document)
{
    std::set<std::string> ids;
    if (const ModelSource *source = document.modelSource(); source && source->physics) {
        for (const Group &group : (*source->physics)->groups)
            std::ranges::copy(group.parameters(), std::inserter(ids, ids.end()));
    }
    return ids;
}

/// A wire that the user made to a parameter which has now gone would break the exported physics.
Document withoutWiresToLostParameters(Document document, const ParameterTable &before, Diagnostics &notes)
{
    const std::set<std::string> named = parametersInSourcePhysics(document);
    for (Shared<GroupEntry> &entry : document.groups) {
        for (const std::string &id : entry->group->parameters()) {
            if (document.parameters->contains(id) || !before.contains(id) || named.contains(id))
                continue;
            notes.push_back({wireDropped, {id, entry->group->label()}});
            Group group = *entry->group;
            std::erase_if(group.inputs, [&](const Input &input) { return input.parameter == id; });
            std::erase_if(group.outputs, [&](const Output &output) { return output.parameter == id; });
            change(entry, [&](GroupEntry &own) { own.group = group; });
        }
    }
    return document;
}

/// Lists where the settings differ, which are the user's in `mine` and VTube Studio's in `theirs`.
std::vector<Conflict::Difference> differencesOf(const VtsSettings &mine, const VtsSettings &theirs)
{
    std::vector<Conflict::Difference> differences;
    const auto compare = [&](Phrase what, float own, float other) {
        if (own != other)
            differences.push_back({std::move(what), formatNumber(own), formatNumber(other)});
    };
    compare(FURIKO_TEXT("The frame rate"), mine.fps.value_or(0), theirs.fps.value_or(0));
    compare(FURIKO_TEXT("strength"), mine.strength, theirs.strength);
    for (const auto list : vtsMultiplierLists) {
        for (const auto &[id, own] : mine.*list)
            compare({FURIKO_TEXT("multiplier of %1"), {id}}, own,
                    (theirs.*list).contains(id) ? (theirs.*list).at(id) : 1);
    }
    for (const Versions<Mapping> &row : lineUp({}, *mine.mappings, *theirs.mappings, &Mapping::output)) {
        if (!row.mine || !row.theirs || *row.mine != *row.theirs)
            differences.push_back({{FURIKO_TEXT("mapping to %1"), {row.any().output}},
                                   row.mine ? FURIKO_TEXT("edited") : FURIKO_TEXT("deleted"),
                                   row.theirs ? FURIKO_TEXT("changed") : FURIKO_TEXT("deleted")});
    }
    return differences;
}

/// Moves multipliers from the ids that groups have in `earlier` to those that they have in `merged`. Settings
/// that were written since an id changed have its multipliers in place already.
VtsSettings withMultipliersOn(const Document &merged, const Document &earlier, VtsSettings settings)
{
    const std::vector<Group> groups = merged.plainGroups(), old = earlier.plainGroups();
    const std::vector<std::optional<int>> twins = pairGroups(groups, old);
    std::vector<GroupRename> renames;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const auto isSet = [&](auto list) { return (settings.*list).contains(groups[i].id); };
        const bool isInPlace = std::ranges::count(old, groups[i].id, &Group::id) == 0
                               && std::ranges::any_of(vtsMultiplierLists, isSet);
        if (twins[i] && old[*twins[i]].id != groups[i].id && !isInPlace)
            renames.push_back({old[*twins[i]].id, groups[i].id});
    }
    return withGroupsRenamed(std::move(settings), renames);
}

Document withVtsMerged(Document document, const VtsSettings &base, const VtsSettings &mine,
                       const VtsSettings &theirs, Arbiter &arbiter)
{
    VtsSettings merged = mine == base ? theirs : mergeVts(base, mine, theirs);
    if (mine != base && theirs != base) {
        const VtsSettings yielding = mergeVts(base, theirs, merged);
        if (auto differences = differencesOf(merged, yielding);
            !differences.empty()
            && arbiter.settle({"vts", FURIKO_TEXT("VTube Studio's settings"), std::move(differences)})
                   == Keep::Theirs)
            merged = yielding;
    }
    document.vtsEdit.reset();
    return changeVts(std::move(document), [&](VtsSettings &settings) { settings = merged; });
}

} // namespace

Document rebased(Document document, const Shared<ModelSource> &next, const CommonOrigin &origin,
                 Arbiter &arbiter, Diagnostics &notes)
{
    document = withIdsFollowing(std::move(document), *next);
    const Renames theirRenames = settleTakenIds(document, *next->model->rig, arbiter);
    const Document before = document;
    ModelSource earlier = *before.modelSource();
    const Renames myRenames = std::exchange(earlier.renamedParameters, {});
    earlier.physics = origin.physics ? origin.physics : earlier.physics;
    const Document base = withParametersRenamed(documentFrom(std::move(earlier)), myRenames);
    const Document theirs = withParametersRenamed(documentFrom(next), theirRenames);

    Model model = mergeModels(*base.loadedModel(), *before.loadedModel(), *theirs.loadedModel(), arbiter);
    if (*document.generators != Generators()) {
        // The generators forget the objects that have gone.
        document = withHandEdit(std::move(document), *model.rig);
        change(document.generators, [&](Generators &generators) {
            moveBakesWithAtlas(generators, *before.loadedModel()->rig, *model.rig);
        });
    }
    document.parameters = model.rig->parameterTable();
    document.model->source = theirs.model->source;
    document.model->loaded = std::move(model);

    const auto physicsIn = [](const Document &own) {
        return PhysicsSet{own.fps, own.forces, own.plainGroups()};
    };
    if (physicsIn(theirs) != physicsIn(base))
        document = withPhysicsMerged(std::move(document), physicsIn(base), physicsIn(theirs), arbiter);
    document =
        withDanglingGroupsKept(withoutWiresToLostParameters(std::move(document), *before.parameters, notes));
    change(document.delivery, [&](Delivery &delivery) {
        std::erase_if(delivery.intended,
                      [&](const FindingKey &key) { return key.group && !document.find(*key.group); });
    });

    if (!next->vts && !next->vtsFile.empty()) // That file is damaged, so it says nothing.
        return document;
    return withVtsMerged(
        document, withMultipliersOn(document, origin.vts ? before : base, origin.vts.value_or(vtsOf(base))),
        withMultipliersOn(document, before, vtsOf(before)),
        withMultipliersOn(document, theirs, vtsOf(theirs)), arbiter);
}

Document withDanglingGroupsKept(Document document)
{
    const std::set<std::string> named = parametersInSourcePhysics(document);
    const auto isMissing = [&](const std::string &id) { return !document.parameters->contains(id); };
    for (Shared<GroupEntry> &entry : document.groups) {
        std::vector<std::string> missing = entry->group->parameters();
        std::erase_if(missing, std::not_fn(isMissing));
        if (!missing.empty()
            && std::ranges::all_of(missing, [&](const std::string &id) { return named.contains(id); }))
            change(entry, [](GroupEntry &own) { own.freeWiring = true; });
    }
    return document;
}

} // namespace furiko
