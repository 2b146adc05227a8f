#include "furiko/playback/document_scene.h"

#include "furiko/document/conversion.h"
#include "furiko/document/vts.h"
#include "furiko/model/face_take.h"
#include "furiko/playback/mapper.h"

#include <unordered_set>

namespace furiko {
namespace {

/// Returns a group that swings alike, but writes no output.
Group muted(Group group)
{
    for (Output &output : group.outputs)
        output.weight = 0;
    return group;
}

Group amplified(Group group, float gain)
{
    for (Input &input : group.inputs)
        input.weight *= gain;
    return group;
}

} // namespace

Scene sceneOf(const Document &document, const Status &status, const PreviewFilter &filter)
{
    const std::unordered_set<GroupKey> solo(filter.solo.begin(), filter.solo.end());
    Scene scene{.parameters = document.parameters,
                .fps = document.fps,
                .model = document.model ? document.model->loaded : std::nullopt};
    scene.groups.reserve(document.groups.size());
    for (int i = 0; i < document.groupCount(); ++i) {
        const GroupEntry &entry = *document.groups[i];
        const Shared<Group> group =
            status[i].isDangling ? withoutDanglingWires(*entry.group, *document.parameters) : entry.group;
        if (status[i].isExported() && (solo.empty() || solo.contains(entry.key)))
            scene.groups.push_back({entry.key, group});
        else if (entry.key == filter.shown)
            scene.groups.push_back({entry.key, muted(*group)});
    }
    const VtsSettings vts = vtsOf(document);
    scene.mappings = vts.mappings;
    if (playsAsVts(document) || document.delivery->target == DeliveryTarget::Unity)
        scene.partOpacityRule = PartOpacityRule::Direct;
    if (!playsAsVts(document))
        return scene;
    scene.isVts = true;
    scene.fps = vts.fps.value_or(document.fps);
    scene.idleMotion = motionNamed(document, vts.idleAnimation);
    for (Scene::Entry &entry : scene.groups) {
        if (const float gain = vtsGainOf(vts, *entry.group); gain != 1)
            entry.group = amplified(*entry.group, gain);
    }
    return scene;
}

Shared<Take> playedTake(const Document &document, const Shared<Take> &take)
{
    const Shared<Take> spread =
        document.loadedModel() ? withGroupCurvesSpread(take, *document.loadedModel()) : take;
    return isOfFace(*take) ? mappedTake(spread, *vtsOf(document).mappings, *document.parameters) : spread;
}

} // namespace furiko
