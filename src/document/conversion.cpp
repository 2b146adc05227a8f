#include "furiko/document/conversion.h"

#include "furiko/core/standard_parameters.h"
#include "furiko/document/vts.h"

#include <cmath>

namespace furiko {

namespace {

constexpr Message groupLeftOut{Severity::Warning, "left-out", FURIKO_TEXT("“%1” is left out")};

} // namespace

ParameterTable guessParameters(std::span<const Group> groups)
{
    std::vector<std::string> ids;
    std::unordered_map<std::string, float> largestScales;
    for (const Group &group : groups) {
        for (const std::string &id : group.parameters()) {
            if (largestScales.try_emplace(id, 0.0f).second)
                ids.push_back(id);
        }
        for (const Output &output : group.outputs) {
            float &largest = largestScales[output.parameter];
            largest = std::max(largest, std::abs(output.scale));
        }
    }
    auto parameters =
        mapped(ids, [&](const std::string &id) { return guessParameter(id, largestScales[id]); });
    return ParameterTable(std::move(parameters));
}

Document documentFrom(PhysicsSet physics, ParameterTable parameters)
{
    Document document{.fps = physics.fps, .forces = physics.forces, .parameters = std::move(parameters)};
    const std::vector<bool> free = needFreeWiring(physics.groups);
    for (int i = 0; i < std::ssize(physics.groups); ++i) {
        const bool dangles =
            withoutDanglingWires(physics.groups[i], *document.parameters) != physics.groups[i];
        document.groups.emplace_back(GroupEntry{
            .key = GroupKey{i + 1}, .group = std::move(physics.groups[i]), .freeWiring = free[i] || dangles});
    }
    return document;
}

Document documentFrom(Shared<ModelSource> source)
{
    Document document = documentFrom(source->physics ? **source->physics : PhysicsSet{.fps = Document().fps},
                                     source->model->rig->parameterTable());
    document.model = {.loaded = source->model, .source = std::move(source)};
    return document;
}

Group withoutDanglingWires(Group group, const ParameterTable &parameters)
{
    const auto dangles = [&](const auto &wire) { return !parameters.contains(wire.parameter); };
    std::erase_if(group.inputs, dangles);
    std::erase_if(group.outputs, dangles);
    return group;
}

PhysicsExport physicsOf(const Document &document)
{
    const Status status(document);
    PhysicsExport result{.physics = {.fps = document.fps, .forces = document.forces}};
    for (int i = 0; i < document.groupCount(); ++i) {
        const GroupEntry &entry = *document.groups[i];
        if (status[i].isExported()) {
            result.physics.groups.push_back(*entry.group);
            continue;
        }
        Diagnostic note{groupLeftOut, {entry.group->label()}, {}, {*status[i].issue}};
        if (status[i].state != GroupState::Invalid)
            note.message.severity = Severity::Notice;
        result.leftOut.push_back(std::move(note));
    }
    return result;
}

bool hasEditedPhysics(const Document &document)
{
    const std::optional<Shared<PhysicsSet>> &original = document.modelSource()->physics;
    const PhysicsSet exported = physicsOf(document).physics;
    return original ? exported != **original : !exported.groups.empty();
}

std::vector<Phrase> beyondPhysics3(const Document &document)
{
    const auto isPlain = [](const Shared<GroupEntry> &entry) {
        return entry->origin == Origin::Custom && entry->folder.empty() && !entry->family && !entry->kind
               && !entry->isLocked;
    };
    const auto isUnedited = [](const Parameter &parameter) {
        return parameter.guessed || parameter == guessParameter(parameter.id);
    };
    std::vector<Phrase> parts;
    const auto add = [&](bool isThere, const char *what) {
        if (isThere)
            parts.emplace_back(what);
    };
    add(document.model && document.model->isOwned, FURIKO_TEXT("the rig"));
    add(!document.takes.empty(), FURIKO_TEXT("takes"));
    add(!document.revisions.empty(), FURIKO_TEXT("saved versions"));
    add(document.vtsEdit.has_value(), FURIKO_TEXT("the settings for VTube Studio"));
    add(*document.delivery != Delivery(), FURIKO_TEXT("the choices for delivery"));
    add(!physicsOf(document).leftOut.empty(), FURIKO_TEXT("groups that do not play"));
    add(!std::ranges::all_of(document.groups, isPlain),
        FURIKO_TEXT("folders, families, locks, kinds and generated groups"));
    add(!document.model && !std::ranges::all_of(*document.parameters, isUnedited),
        FURIKO_TEXT("the ranges of parameters"));
    return parts;
}

bool fitsInPhysics3(const Document &document)
{
    return beyondPhysics3(document).empty();
}

bool fitsInModelFiles(const Document &document)
{
    if (!document.modelSource() || document.model->hasOwnRig() || *document.generators != Generators())
        return false;
    Document physics = document;
    physics.model->isOwned = false;
    physics.vtsEdit.reset(); // The model's files hold the edited settings.
    return fitsInPhysics3(physics);
}

std::vector<Phrase> beyondCmo3(const Document &document)
{
    Document physics = document;
    if (physics.model)
        physics.model->isOwned = false;
    else
        physics.parameters = {};
    std::vector<Phrase> parts = beyondPhysics3(physics);
    if (*document.generators != Generators())
        parts.emplace_back(FURIKO_TEXT("the settings of swings, skeletons and simulations"));
    if (const ModelSource *source = document.modelSource()) {
        Model rest = *document.loadedModel();
        rest.rig = source->model->rig;
        if (rest != *source->model || !source->unrepaired.empty())
            parts.emplace_back(
                FURIKO_TEXT("edits of motions, of expressions and of the export's other files"));
        const ParameterTable asRead = source->model->rig->parameterTable();
        const auto hasNewFolder = [&](const Parameter &own) {
            const Parameter *old = asRead.find(own.id);
            return old ? old->folder != own.folder
                       : !own.folder.empty() && !findIn(asRead, own.folder, &Parameter::folder);
        };
        if (std::ranges::any_of(*document.parameters, hasNewFolder))
            parts.emplace_back(FURIKO_TEXT("the folders of parameters"));
    }
    return parts;
}

Document withTarget(Document document, std::optional<DeliveryTarget> target)
{
    Delivery delivery = *document.delivery;
    delivery.target = target;
    document.delivery = std::move(delivery);
    return document;
}

} // namespace furiko
