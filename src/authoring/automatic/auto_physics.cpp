#include "automatic/auto_physics.h"

#include "automatic/auto_rig.h"
#include "automatic/rig_builder.h"
#include "furiko/authoring/art_rig.h"
#include "furiko/authoring/roles.h"
#include "furiko/authoring/skeleton.h"
#include "furiko/authoring/swing.h"
#include "furiko/document/families.h"
#include "furiko/document/presets.h"
#include "furiko/rig/key_edits.h"
#include "generators/generated_groups.h"

#include <map>

namespace furiko {

namespace {

constexpr std::size_t mostAutomaticSwings = 40;

/// Holds layers of one role that move as one, such as a colour and its shading. The largest is first.
struct Cluster {
    Role role;
    Box box;
    std::string path;
    std::vector<std::string> meshes;
};

/// Returns how well a coat of hair, such as a shine or a cast shadow, fits a lock: by its folder or its name,
/// and then by the share of it that lies near the lock. It is 0 if they have nothing to do with each other.
float kinshipOf(const SourceLayer &coat, const Cluster &lock)
{
    const Box near = lock.box.grown(Vec2{1, 1} * (0.1f * norm(lock.box.size())));
    if (!isHair(lock.role) || !near.contains(coat.onCanvas.centre()))
        return 0;
    const auto folderOf = [](const std::string &path) { return path.substr(0, path.rfind('/') + 1); };
    const std::string name = lock.path.substr(folderOf(lock.path).size());
    const bool isNamedForIt = coat.path.find(name, folderOf(coat.path).size()) != std::string::npos;
    const bool sharesFolder = !folderOf(coat.path).empty() && folderOf(coat.path) == folderOf(lock.path);
    if (coat.role != lock.role && !isNamedForIt)
        return 0;
    return (isNamedForIt ? 2.0f : 0.0f) + (sharesFolder ? 1.0f : 0.0f) + overlapOf(lock.box, coat.onCanvas);
}

std::vector<Cluster> clustersOf(std::vector<SourceLayer> layers)
{
    const auto isCoat = [](const SourceLayer &layer) {
        return isHair(layer.role)
               && namesFinish(std::string_view(layer.path).substr(layer.path.rfind('/') + 1));
    };
    std::ranges::stable_sort(layers, std::greater(), [&](const SourceLayer &layer) {
        return std::tuple(layer.bases.empty(), !isCoat(layer), layer.paintedArea);
    });
    std::vector<Cluster> clusters;
    for (const SourceLayer &layer : layers) {
        const auto fitOf = [&](const Cluster &cluster) {
            constexpr float clipped = 10;
            const bool isCast = isHair(layer.role) && !isHair(cluster.role);
            if (!isCast && std::ranges::find_first_of(cluster.meshes, layer.bases) != cluster.meshes.end())
                return clipped;
            // The coats in a lock's own folder make up that lock, whatever else they lie on.
            if (isCoat(layer)
                && (roleOfName(layer.path.substr(layer.path.rfind('/') + 1)) == layer.role
                    || kinshipOf(layer, cluster) >= 1))
                return kinshipOf(layer, cluster);
            // Locks lie within one another's bounds, and are still apart.
            const bool liesOn = isHair(layer.role) ? overlapOf(cluster.box, layer.onCanvas) > 0.6f
                                                   : cluster.box.contains(layer.onCanvas.centre())
                                                         || layer.onCanvas.contains(cluster.box.centre());
            return cluster.role == layer.role && liesOn ? 0.5f : 0.0f;
        };
        const auto best = std::ranges::max_element(clusters, {}, fitOf);
        (best != clusters.end() && fitOf(*best) > 0
             ? *best
             : clusters.emplace_back(Cluster{layer.role, layer.onCanvas, layer.path}))
            .meshes.push_back(layer.mesh);
    }
    return clusters;
}

/// Returns the swing that a cluster needs, if any. `siblings` counts the other clusters of its role.
std::optional<Swing> swingFor(const Cluster &cluster, std::ptrdiff_t siblings, const Box &face)
{
    const Vec2 size{cluster.box.size().x / face.size().x, cluster.box.size().y / face.size().y};
    const auto swing = [](SwingPreset preset, float reach, Side root = Side::Top) {
        Swing made = withPreset({.root = root}, preset);
        made.reach = reach;
        return made;
    };
    const bool standsUp = cluster.role == Role::TopHair || face.sharesOf(cluster.box.centre()).y < 0.1f;
    if (isHair(cluster.role)) {
        // A cap or a sheet of hair has the sway of its kind, and needs no more unless it is long.
        const bool isLock =
            (siblings > 0 || cluster.role == Role::TopHair) && size.x < 0.85f && size.y > 0.2f;
        if (!isLock && size.y < 1.8f)
            return std::nullopt;
        Swing lock = swing(SwingPreset::Hair, 0.15f, standsUp && size.y < 0.6f ? Side::Bottom : Side::Top);
        lock.segments = size.y > 1.8f ? 3 : size.y > 0.8f ? 2 : 1;
        return lock;
    }
    switch (cluster.role) {
    case Role::Ear:
        return standsUp ? std::optional(swing(SwingPreset::Accessory, 0.1f, Side::Bottom)) : std::nullopt;
    case Role::Earring:
    case Role::Tie:
        return swing(SwingPreset::Accessory, cluster.role == Role::Tie ? 0.18f : 0.3f);
    case Role::Ribbon:
        return swing(SwingPreset::Accessory, cluster.box.size().y > cluster.box.size().x ? 0.3f : 0.1f);
    case Role::Bottom:
        return swing(SwingPreset::Cloth, 0.14f);
    case Role::Chest: {
        Swing bounce = swing(SwingPreset::Cloth, 0.04f);
        std::tie(bounce.upAndDown, bounce.lift) = std::pair(true, 0.06f);
        return bounce;
    }
    default:
        return std::nullopt;
    }
}

Document withSwing(const Document &document, const Cluster &cluster, const Swing &settings)
{
    const auto objects =
        mapped(cluster.meshes, [](const std::string &id) { return ObjectRef{ObjectRef::MeshKind, id}; });
    const Result<Swing> proposed = proposeSwing(document, objects);
    if (!proposed)
        return document;
    Swing swing = settings;
    std::tie(swing.id, swing.name, swing.objects, swing.bounds) =
        std::tie(proposed->id, proposed->name, proposed->objects, proposed->bounds);
    swing.isAutomatic = true;
    return putSwing(document, swing).value_or(document);
}

/// Gathers the layers of each arm. Arms that are shown in turn stay apart, and what is too short to be a
/// whole arm, or lies across the body, is left as it is.
std::vector<Cluster> armsOf(std::span<const SourceLayer> layers, const Box &face, const Box &figure)
{
    constexpr float shortestArm = 0.15f; // This is a share of the figure's height.
    std::map<std::pair<bool, std::vector<std::string>>, Cluster> arms;
    for (const SourceLayer &layer : layers) {
        if (layer.role != Role::Arm || (!layer.bases.empty() && layer.isHidden))
            continue;
        Cluster &arm =
            arms.try_emplace({layer.onCanvas.centre().x > face.centre().x, layer.shownBy}, Cluster{Role::Arm})
                .first->second;
        // The largest layer is first, as it names the skeleton and takes it along when it is moved.
        const SourceLayer *first =
            arm.meshes.empty() ? nullptr : findIn(layers, arm.meshes.front(), &SourceLayer::mesh);
        arm.box.include(layer.onCanvas);
        arm.meshes.insert(first && first->paintedArea >= layer.paintedArea ? arm.meshes.end()
                                                                           : arm.meshes.begin(),
                          layer.mesh);
    }
    std::vector<Cluster> whole;
    for (const auto &[side, arm] : arms) {
        if (norm(arm.box.size()) > shortestArm * figure.size().y
            && std::abs(arm.box.sharesOf(face.centre()).x - 0.5f) > 0.3f)
            whole.push_back(arm);
    }
    return whole;
}

/// Adds the new layers of an arm to the skeleton that its other layers have.
Document withArmCompleted(Document document, const Cluster &cluster, std::span<const std::string> added)
{
    const auto armOf = [&](const std::string &mesh) { return skeletonOf(document, mesh); };
    const auto known = std::ranges::find_if(cluster.meshes, armOf);
    if (known == cluster.meshes.end() || !armOf(*known)->isArm)
        return document;
    Skeleton arm = *armOf(*known);
    std::ranges::copy_if(cluster.meshes, std::back_inserter(arm.meshes), [&](const std::string &mesh) {
        return !armOf(mesh) && std::ranges::count(added, mesh) > 0;
    });
    return arm == *armOf(*known) ? document : putSkeleton(document, arm).value_or(document);
}

Document withSkeleton(const Document &document, const Cluster &cluster, Diagnostics &notes)
{
    const Result<Document> next = proposeSkeleton(document, cluster.meshes,
                                                  cluster.role == Role::Tail  ? Limb::Tail
                                                  : cluster.role == Role::Arm ? Limb::Arm
                                                                              : Limb::Wing)
                                      .and_then([&](Skeleton skeleton) {
                                          skeleton.isAutomatic = true;
                                          return putSkeleton(document, skeleton);
                                      });
    for (const SourceLayer &layer : document.generators->layers) {
        if (!next && next.error().message == noRoomForKeyforms
            && std::ranges::count(cluster.meshes, layer.mesh) > 0)
            notes.push_back({partlyRigged, {layer.path}});
    }
    return next.value_or(document);
}

} // namespace

Document withoutAutomaticSwings(Document document, std::span<const std::string> meshes)
{
    for (const std::string &mesh : meshes) {
        if (const Swing *swing = swingOf(document, {ObjectRef::MeshKind, mesh}); swing && swing->isAutomatic)
            document = removeSwing(document, std::string(swing->id)).value_or(document);
        const auto source = std::ranges::find(document.generators->layers, mesh, &SourceLayer::mesh);
        if (const Skeleton *skeleton = skeletonOf(document, mesh);
            skeleton && skeleton->isAutomatic
            && (skeleton->isArm ? source->role != Role::Arm
                                : source->role != Role::Tail && source->role != Role::Wing))
            document = removeSkeleton(document, std::string(skeleton->id)).value_or(document);
    }
    return document;
}

Document withPresetGroups(Document document, const Generators &before)
{
    struct Recipe {
        const char *id, *name, *preset, *inputs;
        Standard output;
    };
    for (const Recipe &recipe :
         {Recipe{"PhysicsHairFront", "Front hair", "Front hair", "Head and body", Standard::HairFront},
          {"PhysicsHairSide", "Side hair", "Back hair", "Head and body", Standard::HairSide},
          {"PhysicsHairBack", "Back hair", "Back hair", "Head and body, wide", Standard::HairBack},
          {"PhysicsEyeJelly", "Jelly eyes", "Jelly eyes", "Eyes opening", Standard::EyeBallForm}}) {
        if (document.generators->renamedParameters.contains(standardId(recipe.output)))
            continue;
        Group group = groupWith(document, recipe.id, recipe.name, recipe.inputs,
                                std::get<PendulumPreset>(builtInPreset(recipe.preset).values).segments);
        if (!document.parameters->contains(standardId(recipe.output)) || group.inputs.empty()) {
            document = removeGenerated(std::move(document), Origin::Preset,
                                       [&](const std::string &id) { return id == recipe.id; });
            continue;
        }
        const auto isOwn = [&](const Shared<GroupEntry> &entry) {
            return entry->origin == Origin::Preset && (*entry->generated)->id == recipe.id;
        };
        if (before.automatic && (*before.automatic)->parameterTable().contains(standardId(recipe.output))
            && std::ranges::none_of(document.groups, isOwn))
            continue;
        const bool lagsHighlights =
            recipe.output == Standard::EyeBallForm && document.parameters->contains(highlightParameter);
        group.outputs.push_back({standardId(recipe.output), lagsHighlights ? 1 : group.segmentCount()});
        if (lagsHighlights)
            group.outputs.push_back({highlightParameter, group.segmentCount()});
        document = putMeasured(document, Origin::Preset, std::move(group)).value_or(document);
    }
    return document;
}

Document withSwingsFor(Document document, std::span<const std::string> meshes, Diagnostics &notes)
{
    const Shared<Generators> generators = document.generators;
    Box face, figure;
    for (const SourceLayer &layer : generators->layers)
        (layer.role == Role::Face ? face : figure).include(layer.onCanvas);
    face = face.isEmpty() ? Box{figure.at({0.35f, 0.05f}), figure.at({0.65f, 0.3f})} : face;

    std::vector<Cluster> clusters = clustersOf(generators->layers);
    std::erase_if(clusters, [](const Cluster &cluster) { return cluster.role == Role::Arm; });
    std::ranges::copy(armsOf(generators->layers, face, figure), std::back_inserter(clusters));

    std::map<std::pair<Role, int>, std::vector<GroupKey>> alike;
    for (const Cluster &cluster : clusters) {
        const auto isTaken = [&](const std::string &mesh) {
            return skeletonOf(document, mesh) || swingOf(document, {ObjectRef::MeshKind, mesh});
        };
        if (cluster.role == Role::Arm)
            document = withArmCompleted(std::move(document), cluster, meshes);
        if (std::ranges::find_first_of(cluster.meshes, meshes) == cluster.meshes.end()
            || std::ranges::any_of(cluster.meshes, isTaken))
            continue;
        const std::optional<Swing> swing =
            swingFor(cluster, std::ranges::count(clusters, cluster.role, &Cluster::role) - 1, face);
        if (cluster.role == Role::Tail || cluster.role == Role::Wing || cluster.role == Role::Arm) {
            document = withSkeleton(document, cluster, notes);
        } else if (swing && document.generators->swings.size() < mostAutomaticSwings) {
            const int before = document.groupCount();
            document = withSwing(document, cluster, *swing);
            if (document.groupCount() == before + 1)
                alike[{cluster.role, swing->segments}].push_back(document.groups.back()->key);
        }
    }
    for (const auto &[kind, keys] : alike) {
        if (keys.size() > 1)
            document = linkFamily(document, keys.front(), std::span(keys).subspan(1), usualSpread / 2, 1)
                           .value_or(document);
    }
    return document;
}

Document withEditedSwingsClaimed(Document edited, const Document &before)
{
    const Generators &now = *edited.generators;
    if (!now.automatic || now.automatic != before.generators->automatic
        || now.layers != before.generators->layers)
        return edited; // What a rebuild changes is not the rigger's.

    const Rig &rig = *edited.loadedModel()->rig, &old = *before.loadedModel()->rig;
    const auto hasChanged = [&](auto list, ObjectRef::Kind kind, const std::vector<std::string> &ids) {
        return std::ranges::any_of(ids, [&](const std::string &id) {
            const std::optional<int> was = indexOf(old, {kind, id});
            return was && (old.*list)[*was] != (rig.*list)[*indexOf(rig, {kind, id})];
        });
    };
    std::set<std::string> tunedSwings, tunedParameters;
    for (const Shared<GroupEntry> &entry : edited.groups) {
        if (const GroupEntry *was = before.find(entry->key);
            was
            && std::tie(was->group, was->enabled, was->folder)
                   != std::tie(entry->group, entry->enabled, entry->folder)) {
            if (const Swing *swing = swingOf(before, *was))
                tunedSwings.insert(swing->id);
            for (const Output &output : was->group->outputs)
                tunedParameters.insert(output.parameter);
        }
    }
    change(edited.generators, [&](Generators &generators) {
        for (Swing &swing : generators.swings)
            swing.isAutomatic = swing.isAutomatic && !tunedSwings.contains(swing.id)
                                && !hasChanged(&Rig::deformers, ObjectRef::DeformerKind, swing.warps);
        for (Skeleton &skeleton : generators.skeletons) {
            const auto isTuned = [&](const Parameter &bone) { return tunedParameters.contains(bone.id); };
            skeleton.isAutomatic = skeleton.isAutomatic
                                   && std::ranges::none_of(boneParameters(skeleton), isTuned)
                                   && !hasChanged(&Rig::meshes, ObjectRef::MeshKind, skeleton.meshes);
        }
    });
    return edited;
}

} // namespace furiko
