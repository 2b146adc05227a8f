#include "furiko/commands/rig_commands.h"

#include "furiko/authoring/toggles.h"
#include "furiko/rig/structure_edits.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

constexpr Message onlyMeshesAreHit{Severity::Error, "wrong-kind",
                                   FURIKO_TEXT("“%1” is not a mesh, so it cannot be a hit area")};
constexpr Message onlyPartsPose{Severity::Error, "wrong-kind",
                                FURIKO_TEXT("“%1” is not a part, so it cannot be in a pose group")};

void reportParameters(FieldList &result, std::vector<std::string> &ids)
{
    result("parameters*", ids, "The new ones");
}

} // namespace

void AddPart::define(CommandFields &fields)
{
    fields.declare(this, "part_add", FURIKO_TEXT("Add Part"), Edits,
                   "Put objects into a new part, inside the part of the first of them.", reportId);
    fields.objects(objects);
    fields("name", name);
}

Result<Change> AddPart::run(const Call &call, std::string &id) const
{
    Rig rig = *modelOf(call.document).rig;
    id = freeId(rig, ObjectRef::PartKind, "Part");
    // It lies outside all the parts that go into it.
    int parent = partOf(rig, objects.front());
    for (int part = parent; part != noIndex; part = rig.parts[part]->parent)
        parent = findIn(objects, ObjectRef{ObjectRef::PartKind, rig.parts[part]->id})
                     ? rig.parts[part]->parent
                     : parent;
    rig.parts.emplace_back(Part{id, name, parent});
    for (const ObjectRef &object : objects)
        rig = orThrow(moveToPart(std::move(rig), object, id));
    return stepTo(withHandEdit(call.document, std::move(rig)), about(call, objects, FURIKO_TEXT("Add Part")));
}

void AddToggle::define(CommandFields &fields)
{
    fields.declare(this, "toggle_add", FURIKO_TEXT("Make Toggle"), Edits,
                   "Make objects show and hide by a new parameter, with an expression that gets a hotkey in "
                   "VTube Studio.",
                   reportParameters);
    fields.objects(objects);
    fields("name", name, "By default that of the first object");
    fields("on", isOnAtRest, "They show at rest, and the expression hides them");
}

Result<Change> AddToggle::run(const Call &call, std::vector<std::string> &ids) const
{
    return stepTo(withToggle(call.document, objects,
                             name.value_or(labelOf(*modelOf(call.document).rig, objects.front())), isOnAtRest,
                             ids),
                  about(call, objects, FURIKO_TEXT("Make Toggle")));
}

void AddOutfitSet::define(CommandFields &fields)
{
    fields.declare(this, "outfits_add", FURIKO_TEXT("Make Outfit Set"), Edits,
                   "Make parts or meshes alternatives. The first shows at rest, and each other gets a "
                   "parameter and an expression.",
                   reportParameters);
    fields.objects(objects);
}

Result<Change> AddOutfitSet::run(const Call &call, std::vector<std::string> &ids) const
{
    return stepTo(withOutfitSet(call.document, objects, ids),
                  about(call, objects, FURIKO_TEXT("Make Outfit Set")));
}

void SetHitArea::define(CommandFields &fields)
{
    fields.declare(this, "hit_area_set", FURIKO_TEXT("Change Hit Area"), Edits,
                   "Name meshes as places that a game can tell a touch on.");
    fields.objects(objects);
    fields("name*", name, "Such as Head or Body; empty for none");
}

Result<Change> SetHitArea::run(const Call &call) const
{
    Model model = modelOf(call.document);
    for (const ObjectRef &object : objects) {
        if (object.kind != ObjectRef::MeshKind)
            return refuse(onlyMeshesAreHit, {labelOf(*model.rig, object)});
        std::erase_if(model.hitAreas, [&](const HitArea &area) { return area.mesh == object.id; });
        if (!name.empty())
            model.hitAreas.push_back({object.id, name});
    }
    return stepTo(withModel(call.document, std::move(model)),
                  about(call, objects, FURIKO_TEXT("Change Hit Area")));
}

void SetPoseGroup::define(CommandFields &fields)
{
    fields.declare(this, "pose_group_set", FURIKO_TEXT("Change Pose Group"), Edits,
                   "Make parts a group of a pose3.json: the first shows, and motions switch between them. "
                   "They leave their old groups, so one part alone is in none.");
    fields.objects(objects);
}

Result<Change> SetPoseGroup::run(const Call &call) const
{
    Model model = modelOf(call.document);
    std::vector<PartSets::Member> group;
    for (const ObjectRef &object : objects) {
        if (object.kind != ObjectRef::PartKind)
            return refuse(onlyPartsPose, {labelOf(*model.rig, object)});
        if (findIn(group, object.id, &PartSets::Member::part))
            continue;
        PartSets::Member &member = group.emplace_back(PartSets::Member{object.id});
        for (std::vector<PartSets::Member> &old : model.partSets.sets) {
            if (const PartSets::Member *was = findIn(old, object.id, &PartSets::Member::part))
                member = *was;
            if (std::erase(old, member) > 0 && old.size() == 1)
                old.clear();
        }
    }
    std::erase(model.partSets.sets, std::vector<PartSets::Member>());
    if (group.size() > 1)
        model.partSets.sets.push_back(std::move(group));
    return stepTo(withModel(call.document, std::move(model)),
                  about(call, objects, FURIKO_TEXT("Change Pose Group")));
}

} // namespace furiko
