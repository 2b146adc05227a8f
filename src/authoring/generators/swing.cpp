#include "furiko/authoring/swing.h"

#include "furiko/authoring/roles.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/core/text.h"
#include "furiko/document/edits.h"
#include "furiko/document/generator_results.h"
#include "furiko/document/model_edits.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyforms.h"
#include "furiko/rig/picking.h"
#include "furiko/rig/structure_edits.h"
#include "generators/generated_groups.h"
#include "generators/keyform_generator.h"

#include <map>

namespace furiko {
namespace {

constexpr Message noSuchSwing{Severity::Error, "unknown-swing", FURIKO_TEXT("there is no swing %1")};

constexpr int warpCells = 12; // This many cells each way make a bend look round.

struct SwingValues {
    float reach, lift, softness, parallel;
    Segment segment;
};

// The values are in the order of SwingPreset.
constexpr std::array<SwingValues, 3> swingPresets{{
    {0.22f, 0.10f, 0.6f, 0.7f, {0, 0.92f, 0.9f, 1.3f}},
    {0.30f, 0.14f, 0.1f, 0, {0, 0.96f, 0.6f, 1.8f}},
    {0.16f, 0.08f, 0.8f, 0.6f, {0, 0.85f, 1.2f, 0.9f}},
}};

std::string groupIdOf(const Swing &swing, bool isSideways)
{
    return "PhysicsSwing_" + swing.id + (!swing.sideways || !swing.upAndDown ? "" : isSideways ? "_X" : "_Y");
}

IdFilter groupsOf(const std::string &swing)
{
    return [stem = "PhysicsSwing_" + swing](const std::string &id) {
        return id == stem || id == stem + "_X" || id == stem + "_Y";
    };
}

const Swing *findSwing(const Document &document, const auto &matches)
{
    const auto found = std::ranges::find_if(document.generators->swings, matches);
    return found == document.generators->swings.end() ? nullptr : &*found;
}

/// Adds one warp for the objects of each parent, so that each object still moves as it did.
Rig wrapObjects(Rig rig, Swing &swing)
{
    std::map<int, std::vector<ObjectRef>> families;
    for (const ObjectRef &object : swing.objects)
        families[parentDeformerOf(rig, object)].push_back(object);
    for (const auto &[parent, objects] : families) {
        const std::string id = freeId(rig, ObjectRef::DeformerKind, "Swing_" + swing.id);
        if (Result<Rig> wrapped =
                (swing.isAutomatic ? wrapInWarp : wrapInNeutralWarp)(rig, objects, id, warpCells)) {
            rig = std::move(*wrapped);
            swing.warps.push_back(id);
        }
    }
    return rig;
}

/// Returns whether a swing's warp still does something after the swing's own keyforms were taken off it.
bool holdsHandWork(const Rig &rig, const ObjectRef &warp)
{
    if (!indexOf(rig, warp) || meshesIn(rig, warp).empty())
        return false;
    bool holds = false;
    readObject(rig, warp, [&](const auto &own) {
        withShape(own, [&](const auto &keyed) {
            holds = !keyed.axes.empty() || !keyed.shapes.empty() || keyed.forms.front().look != Look();
        });
    });
    return holds;
}

/// Returns the id of the group that drives one direction of a swing, if there is such a group.
std::optional<std::string> presentGroupId(const Document &document, const Swing &swing, bool isSideways)
{
    const std::vector<Parameter> parameters = swingParameters(swing, isSideways);
    for (const Shared<GroupEntry> &entry : document.groups) {
        if (entry->origin == Origin::Swing && groupsOf(swing.id)((*entry->generated)->id)
            && !parameters.empty()
            && std::ranges::count((*entry->generated)->outputs, parameters.front().id, &Output::parameter)
                   > 0)
            return (*entry->generated)->id;
    }
    return std::nullopt;
}

bool turnsHead(const std::string &parameter)
{
    const std::optional<Standard> standard = standardOf(parameter);
    return standard == Standard::AngleX || standard == Standard::AngleZ;
}

/// Returns whether the head's parameters move any of the objects, or whether the model has no body to go by.
bool hangsFromHead(const Rig &rig, ObjectRefs objects)
{
    const ParameterTable table = rig.parameterTable();
    const auto turnsWithHead = [&](const Axis &axis) { return turnsHead(table[axis.parameter].id); };
    for (ObjectRef object : objects) {
        for (int parent = 0; parent != noIndex && indexOf(rig, object);) {
            if (std::ranges::any_of(axesOf(rig, object), turnsWithHead))
                return true;
            if (parent = parentDeformerOf(rig, object); parent != noIndex)
                object = {ObjectRef::DeformerKind, rig.deformers[parent]->id};
        }
    }
    return !indexOf(table, Standard::BodyAngleX);
}

/// Returns the nearest name that says what an object is: its own, or that of a deformer or a part around it.
/// A mesh of an opened model is often called no more than "ArtMesh12".
std::string tellingNameOf(const Rig &rig, const ObjectRef &object)
{
    std::vector<std::string> names{labelOf(rig, object)};
    const bool isNamed = readObject(rig, object, [](const auto &own) { return !own.name.empty(); });
    for (int part = partOf(rig, object); part != noIndex; part = rig.parts[part]->parent)
        names.push_back(labelOf(rig, {ObjectRef::PartKind, rig.parts[part]->id}));
    if (const int parent = parentDeformerOf(rig, object); parent != noIndex)
        names.push_back(labelOf(rig, {ObjectRef::DeformerKind, rig.deformers[parent]->id}));
    const auto telling = std::ranges::find_if(names, [](const std::string &name) {
        const Role role = roleOfName(name);
        return role != Role::Other && role != Role::Top && role != Role::Face;
    });
    return isNamed                          ? names.front()
           : telling != names.end()         ? *telling
           : partOf(rig, object) != noIndex ? names[1]
                                            : names.front();
}

Result<Document> putGroups(Document document, const Swing &swing)
{
    const float pixels = SwingShape(swing).length() * document.loadedModel()->rig->canvas.pixelsPerUnit;
    Segment segment = swingPresets[static_cast<int>(swing.preset)].segment;
    segment.length = rounded(std::clamp(pixels / 30, 3.0f, 16.0f) / static_cast<float>(swing.segments), 2);

    // A direction keeps its group, and so its tuning, when the other one is switched on or off.
    const std::array kept{presentGroupId(document, swing, false), presentGroupId(document, swing, true)};
    Result<Document> next = removeGenerated(std::move(document), Origin::Swing,
                                            [&, isOwn = groupsOf(swing.id)](const std::string &id) {
                                                return isOwn(id) && std::ranges::count(kept, id) == 0;
                                            });
    for (const bool isSideways : {true, false}) {
        const std::vector<Parameter> parameters = swingParameters(swing, isSideways);
        if (!next || parameters.empty())
            continue;
        Group group = groupWith(*next, kept[isSideways ? 1 : 0].value_or(groupIdOf(swing, isSideways)),
                                swing.name + (isSideways ? "" : " ↕"),
                                isSideways ? "Head and body, wide" : "Up and down",
                                std::vector(swing.segments, segment));
        if (isSideways && !hangsFromHead(*next->loadedModel()->rig, swing.objects)) {
            std::erase_if(group.inputs, [](const Input &input) { return turnsHead(input.parameter); });
            for (Input &input : group.inputs) // One input of each type is left.
                input.weight = 100;
        }
        for (const Parameter &parameter : parameters)
            group.outputs.push_back({parameter.id, static_cast<int>(group.outputs.size()) + 1});
        next = putMeasured(std::move(*next), Origin::Swing, std::move(group));
    }
    return next;
}

Document forgetSwing(Document document, const std::string &id)
{
    return changeGenerators(std::move(document), [&](Generators &generators) {
        std::erase_if(generators.swings, [&](const Swing &swing) { return swing.id == id; });
    });
}

/// Returns whether a swing is small, at the top of the figure, and attached only at its lower end, as an ear.
bool standsUp(const Model &model, const DrawList &rest, const Swing &swing)
{
    // Ears and cowlicks are narrow, and in the top third of the figure.
    constexpr float widestShare = 0.6f;
    constexpr float lowestShare = 0.35f;
    const Box figure = rest.framing();
    if (swing.bounds.size().x > widestShare * figure.size().x
        || figure.sharesOf(swing.bounds.max).y > lowestShare)
        return false;
    std::vector<int> own;
    for (const ObjectRef &object : swing.objects)
        std::ranges::copy(meshesIn(*model.rig, object), std::back_inserter(own));
    const auto joinsAt = [&](float down) {
        constexpr int samples = 24;
        for (int i = 0; i < samples; ++i) {
            std::vector<int> hits = meshesAt(
                rest, model.textures, swing.bounds.at({(static_cast<float>(i) + 0.5f) / samples, down}));
            if (std::erase_if(hits, [&](int mesh) { return std::ranges::count(own, mesh) > 0; }) > 0
                && !hits.empty())
                return true;
        }
        return false;
    };
    return joinsAt(0.8f) && !joinsAt(0.25f);
}

} // namespace

KeyformGenerator generatorOf(const Swing &swing, const Rig &rig)
{
    KeyformGenerator generator;
    for (const std::string &warp : swing.warps)
        generator.objects.push_back({ObjectRef::DeformerKind, warp});
    const ParameterTable table = rig.parameterTable();
    for (const Parameter &parameter : swingParameters(swing)) {
        const std::optional<int> index = table.indexOf(parameter.id);
        if (!index)
            return {};
        generator.axes.push_back(
            {*index, {table[*index].minimum, table[*index].middle(), table[*index].maximum}});
        generator.neutral.push_back(table[*index].middle());
    }
    generator.shape = [shape = SwingShape(swing), neutral = generator.neutral,
                       sidewaysCount = swingParameters(swing, true).size()](std::size_t, const Space &parent,
                                                                            std::span<Vec2> points,
                                                                            std::span<const float> keys) {
        std::vector<float> values(keys.size());
        std::ranges::transform(keys, neutral, values.begin(), [](float key, float middle) {
            return key == middle ? 0.0f : key < middle ? -1.0f : 1.0f;
        });
        for (Vec2 &point : points)
            point = parent.unmap(shape.map(parent.map(point), std::span(values).first(sidewaysCount),
                                           std::span(values).subspan(sidewaysCount)),
                                 point);
    };
    return generator;
}

Swing withPreset(Swing swing, SwingPreset preset)
{
    const SwingValues &values = swingPresets[static_cast<int>(preset)];
    std::tie(swing.preset, swing.reach, swing.lift, swing.softness, swing.parallel) =
        std::tie(preset, values.reach, values.lift, values.softness, values.parallel);
    return swing;
}

Result<Swing> proposeSwing(const Document &document, ObjectRefs objects)
{
    const Shared<Rig> rig = document.loadedModel()->rig;
    const Poser rest(rig);
    Swing swing;
    for (const ObjectRef &object : objects) {
        if (object.kind != ObjectRef::PartKind)
            swing.objects.push_back(object);
        for (const int mesh :
             object.kind == ObjectRef::PartKind ? meshesIn(*rig, object) : std::vector<int>())
            swing.objects.push_back({ObjectRef::MeshKind, rig->meshes[mesh]->id});
    }
    swing.bounds = boundsOf(rest, swing.objects);
    if (!(swing.bounds.size().x > 0 && swing.bounds.size().y > 0))
        return refuse(nothingIsDrawn);

    swing.name = tellingNameOf(*rig, objects.front());
    const std::string byId = idFrom(objects.front().id, "Piece", [](const std::string &) { return false; });
    swing.id = idFrom(swing.name, byId, [&](const std::string &id) {
        const auto isOwn = groupsOf(id);
        return findSwing(document, [&](const Swing &other) { return other.id == id; })
               || document.parameters->contains("ParamSwing_" + id + "_X1")
               || document.parameters->contains("ParamSwing_" + id + "_Y1")
               || std::ranges::any_of(document.groups,
                                      [&](const auto &entry) { return isOwn(entry->group->id); });
    });

    // A wide thing hangs from the side nearer the body, unless it lies across it, as a skirt does.
    const Box figure = rest.drawList().framing();
    const Vec2 away = swing.bounds.centre() - figure.centre();
    if (swing.bounds.size().x > swing.bounds.size().y && std::abs(away.x) > swing.bounds.size().x / 3)
        swing.root = away.x > 0 ? Side::Left : Side::Right;
    if (standsUp(*document.loadedModel(), rest.drawList(), swing))
        swing.root = Side::Bottom;

    const auto source =
        std::ranges::find(document.generators->layers, swing.objects.front().id, &SourceLayer::mesh);
    const Role role = source == document.generators->layers.end() ? roleOfName(swing.name) : source->role;
    const bool isCloth = role == Role::Bottom || role == Role::Top || role == Role::Arm;
    return withPreset(std::move(swing), isCloth ? SwingPreset::Cloth
                                        : role == Role::Headwear || role == Role::Ear || role == Role::Earring
                                                || role == Role::Ribbon || role == Role::Tie
                                            ? SwingPreset::Accessory
                                            : SwingPreset::Hair);
}

Swing withinLimits(Swing swing)
{
    swing.segments = std::clamp(swing.segments, 1, Swing::mostSegments);
    swing.sideways |= !swing.upAndDown;
    for (const auto &[value, most] : {std::pair(&swing.reach, Swing::mostReach),
                                      {&swing.lift, Swing::mostLift},
                                      {&swing.softness, 1.0f},
                                      {&swing.parallel, 1.0f}})
        *value = std::min(most, std::max(0.0f, *value));
    return swing;
}

Result<Document> putSwing(Document document, Swing swing)
{
    swing = withinLimits(std::move(swing));

    Rig rig = *document.loadedModel()->rig;
    const Swing *old = findSwing(document, [&](const Swing &other) { return other.id == swing.id; });
    std::erase_if(swing.objects, [&](const ObjectRef &object) { return !indexOf(rig, object); });
    swing.warps = old ? old->warps : std::vector<std::string>();
    if (swing.warps.empty())
        rig = wrapObjects(std::move(rig), swing);
    if (swing.warps.empty())
        return refuse(nothingIsDrawn);

    Result<Rig> shaped =
        withParametersAdded(std::move(rig), swingParameters(swing)).and_then([&](const Rig &own) {
            return regenerated(own, old ? generatorOf(*old, own) : KeyformGenerator(),
                               generatorOf(swing, own), *document.generators);
        });
    if (!shaped)
        return refuse(shaped.error());
    std::vector<Parameter> dropped = old ? swingParameters(*old) : std::vector<Parameter>();
    std::erase_if(dropped, [wanted = swingParameters(swing)](const Parameter &parameter) {
        return std::ranges::count(wanted, parameter.id, &Parameter::id) > 0;
    });
    document = withRig(std::move(document), withoutUnusedAmong(std::move(*shaped), dropped));
    change(document.generators, [&](Generators &generators) {
        const auto place = std::ranges::find(generators.swings, swing.id, &Swing::id);
        (place == generators.swings.end() ? generators.swings.emplace_back() : *place) = swing;
    });
    return putGroups(std::move(document), swing);
}

Result<Document> removeSwing(Document document, const std::string &id)
{
    const Swing *swing = findSwing(document, [&](const Swing &other) { return other.id == id; });
    if (!swing)
        return refuse(noSuchSwing, {id});
    const Rig &before = *document.loadedModel()->rig;
    Rig rig = orThrow(regenerated(before, generatorOf(*swing, before), {}, *document.generators));
    for (const std::string &warp : swing->warps) {
        // A hidden warp stays too, with no keys.
        if (!holdsHandWork(rig, {ObjectRef::DeformerKind, warp}))
            rig = removeDeformer(rig, warp).value_or(rig);
    }
    rig = withoutUnusedAmong(std::move(rig), swingParameters(*swing));
    // Another swing may be around its warps, and must forget them.
    document = withHandEdit(forgetSwing(document, id), std::move(rig));
    return removeGenerated(std::move(document), Origin::Swing, groupsOf(id));
}

Result<Document> flattenSwing(Document document, const std::string &id)
{
    if (!findSwing(document, [&](const Swing &other) { return other.id == id; }))
        return refuse(noSuchSwing, {id});
    return disownGenerated(forgetSwing(std::move(document), id), Origin::Swing, groupsOf(id));
}

const Swing *swingOf(const Document &document, const ObjectRef &object)
{
    return findSwing(document, [&](const Swing &swing) {
        return std::ranges::count(swing.objects, object) > 0
               || (object.kind == ObjectRef::DeformerKind && std::ranges::count(swing.warps, object.id) > 0);
    });
}

const Swing *swingOf(const Document &document, const GroupEntry &group)
{
    return findSwing(document, [&](const Swing &swing) {
        return group.origin == Origin::Swing && groupsOf(swing.id)((*group.generated)->id);
    });
}

} // namespace furiko
