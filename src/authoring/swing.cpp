#include "furiko/authoring/swing.h"

#include "furiko/core/text.h"
#include "furiko/document/edits.h"
#include "furiko/document/model_edits.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyforms.h"
#include "furiko/rig/picking.h"
#include "furiko/rig/structure_edits.h"
#include "generated_groups.h"

#include <map>

namespace furiko {
namespace {

constexpr Message noSuchSwing{Severity::Error, "unknown-swing", FURIKO_TEXT("there is no swing %1")};

constexpr int warpCells = 12; // Each way; enough for a bend to look round.

struct SwingValues {
    float reach, lift, softness, parallel;
    Segment segment;
};

// In the order of SwingPreset.
constexpr std::array<SwingValues, 3> swingPresets{{
    {0.22f, 0.10f, 0.6f, 0.7f, {0, 0.92f, 0.9f, 1.3f}},
    {0.30f, 0.14f, 0.1f, 0, {0, 0.96f, 0.6f, 1.8f}},
    {0.16f, 0.08f, 0.8f, 0.6f, {0, 0.85f, 1.2f, 0.9f}},
}};

std::vector<Parameter> parametersOf(const Swing &swing, bool isSideways)
{
    std::vector<Parameter> parameters;
    for (int k = 1; (isSideways ? swing.sideways : swing.upAndDown) && k <= swing.segments; ++k) {
        const std::string suffix = (isSideways ? "X" : "Y") + std::to_string(k);
        parameters.push_back({.id = "ParamSwing_" + swing.id + '_' + suffix,
                              .name = swing.name + ' ' + suffix,
                              .folder = "Sway"});
    }
    return parameters;
}

std::vector<Parameter> parametersOf(const Swing &swing)
{
    std::vector<Parameter> parameters = parametersOf(swing, true);
    std::ranges::copy(parametersOf(swing, false), std::back_inserter(parameters));
    return parameters;
}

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
    const auto found = std::ranges::find_if(document.recipes->swings, matches);
    return found == document.recipes->swings.end() ? nullptr : &*found;
}

/// One warp for the objects of each parent, so that each still moves as it did.
Rig wrapObjects(Rig rig, Swing &swing)
{
    std::map<int, std::vector<ObjectRef>> families;
    for (const ObjectRef &object : swing.objects)
        families[parentDeformerOf(rig, object)].push_back(object);
    for (const auto &[parent, objects] : families) {
        const std::string id = freeId(rig, ObjectRef::DeformerKind, "Swing_" + swing.id);
        if (Result<Rig> wrapped = wrapInWarp(rig, objects, id, warpCells)) {
            rig = std::move(*wrapped);
            swing.warps.push_back(id);
        }
    }
    return rig;
}

Rig shapeWarps(Rig rig, const Swing &swing)
{
    std::vector<Axis> axes;
    for (const Parameter &parameter : parametersOf(swing)) {
        const int index = *rig.parameterTable().indexOf(parameter.id);
        const Parameter &range = rig.parameters[index];
        axes.push_back({index, {range.minimum, range.middle(), range.maximum}});
    }
    const Poser rest(rig);
    const SwingShape shape(swing);
    const std::size_t sidewaysCount = swing.sideways ? swing.segments : 0;

    for (const std::string &id : swing.warps) {
        const ObjectRef warp{ObjectRef::DeformerKind, id};
        const Space *space = rest.spaceOf(parentDeformerOf(rig, warp));
        changeShape(rig, warp, [&](auto &keyed) {
            for (const Axis &axis : axes)
                dropAxis(keyed, axis.parameter, axis.keys[1]);
            if (!space || keyed.forms.size() * strideOf(axes, axes.size()) > keyformLimit)
                return;
            addAxes(keyed, axes, [&](auto &form, std::span<const float> keys) {
                std::vector<float> values(keys.size());
                std::ranges::transform(keys, axes, values.begin(), [](float key, const Axis &axis) {
                    return key == axis.keys[1] ? 0.0f : key < axis.keys[1] ? -1.0f : 1.0f;
                });
                if (std::ranges::count(values, 0) == std::ssize(values))
                    return;
                for (Vec2 &point : pointsOf(form))
                    point = space->unmap(shape.map(space->map(point), std::span(values).first(sidewaysCount),
                                                   std::span(values).subspan(sidewaysCount)),
                                         point);
            });
        });
    }
    return rig;
}

Result<Document> putGroups(Document document, const Swing &swing)
{
    const float pixels = SwingShape(swing).length() * document.loadedModel()->rig->canvas.pixelsPerUnit;
    Segment segment = swingPresets[static_cast<int>(swing.preset)].segment;
    segment.length = rounded(std::clamp(pixels / 30, 3.0f, 16.0f) / static_cast<float>(swing.segments), 2);

    std::vector<std::string> made;
    for (const bool isSideways : {true, false}) {
        const std::vector<Parameter> parameters = parametersOf(swing, isSideways);
        if (parameters.empty())
            continue;
        Group group = groupWith(document, groupIdOf(swing, isSideways), swing.name + (isSideways ? "" : " ↕"),
                                isSideways ? "Head and body, wide" : "Up and down",
                                std::vector(swing.segments, segment));
        for (const Parameter &parameter : parameters)
            group.outputs.push_back({parameter.id, static_cast<int>(group.outputs.size()) + 1});
        made.push_back(group.id);
        Result<Document> next = putMeasured(std::move(document), Origin::Swing, std::move(group));
        if (!next)
            return next;
        document = std::move(*next);
    }
    return removeGenerated(std::move(document), Origin::Swing,
                           [&, isOwn = groupsOf(swing.id)](const std::string &id) {
                               return isOwn(id) && std::ranges::count(made, id) == 0;
                           });
}

Document forgetSwing(Document document, const std::string &id)
{
    return changeRecipes(std::move(document), [&](Recipes &recipes) {
        std::erase_if(recipes.swings, [&](const Swing &swing) { return swing.id == id; });
    });
}

/// Whether it is small, at the top of the figure, and joins the rest with its lower end only, as an ear does.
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

    swing.name = labelOf(*rig, objects.front());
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
        std::ranges::find(document.recipes->layers, swing.objects.front().id, &SourceLayer::mesh);
    const Role role = source == document.recipes->layers.end() ? Role::Other : source->role;
    const bool isCloth = role == Role::Bottom || role == Role::Top || role == Role::Arm;
    return withPreset(std::move(swing), isCloth                                       ? SwingPreset::Cloth
                                        : role == Role::Headwear || role == Role::Ear ? SwingPreset::Accessory
                                                                                      : SwingPreset::Hair);
}

Swing withinLimits(Swing swing)
{
    swing.segments = std::clamp(swing.segments, 1, Swing::mostSegments);
    swing.sideways |= !swing.upAndDown;
    for (const auto &[value, most] : {std::pair(&swing.reach, SwingShape::mostReach),
                                      {&swing.lift, SwingShape::mostLift},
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

    rig = shapeWarps(withOwnParameters(std::move(rig), parametersOf(swing),
                                       old ? parametersOf(*old) : std::vector<Parameter>()),
                     swing);
    if (std::ranges::none_of(swing.warps, [&](const std::string &warp) {
            return isKeyedOn(rig, {ObjectRef::DeformerKind, warp}, parametersOf(swing));
        }))
        return refuse(tooManyKeyforms);
    document = changeRecipes(withRig(std::move(document), std::move(rig)), [&](Recipes &recipes) {
        const auto place = std::ranges::find(recipes.swings, swing.id, &Swing::id);
        (place == recipes.swings.end() ? recipes.swings.emplace_back() : *place) = swing;
    });
    return putGroups(std::move(document), swing);
}

Result<Document> removeSwing(Document document, const std::string &id)
{
    const Swing *swing = findSwing(document, [&](const Swing &other) { return other.id == id; });
    if (!swing)
        return refuse(noSuchSwing, {id});
    Rig rig = withOwnParameters(*document.loadedModel()->rig, {}, parametersOf(*swing));
    for (const std::string &warp : swing->warps) // One that is hidden stays, with no keys.
        rig = removeDeformer(rig, warp).value_or(rig);

    const bool wasHandEdited = document.recipes->isHandEdited;
    document =
        withHandEdit(forgetSwing(document, id), std::move(rig)); // Another swing may be around its warps.
    document =
        changeRecipes(std::move(document), [&](Recipes &recipes) { recipes.isHandEdited = wasHandEdited; });
    return removeGenerated(std::move(document), Origin::Swing, groupsOf(id));
}

Result<Document> flattenSwing(Document document, const std::string &id)
{
    if (!findSwing(document, [&](const Swing &other) { return other.id == id; }))
        return refuse(noSuchSwing, {id});
    return changeRecipes(disownGenerated(forgetSwing(std::move(document), id), Origin::Swing, groupsOf(id)),
                         [](Recipes &recipes) { recipes.isHandEdited = true; });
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
