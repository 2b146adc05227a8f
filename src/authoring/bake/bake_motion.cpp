#include "bake/bake_motion.h"

#include "furiko/authoring/skeleton.h"
#include "furiko/core/math.h"
#include "furiko/core/noise.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/document/status.h"
#include "furiko/rig/influence.h"

#include <set>

namespace furiko {

namespace {

/// Maps -1, 0 and 1 to a parameter's minimum, default and maximum. A parameter that rests at an end moves
/// away from that end for either sign.
float valueAt(const Parameter &parameter, float share)
{
    const float below = parameter.minimum - parameter.defaultValue;
    const float above = parameter.maximum - parameter.defaultValue;
    const float way = share < 0 ? (below < 0 ? below : above) : (above > 0 ? above : below);
    return parameter.defaultValue + way * std::min(1.0f, std::abs(share));
}

PoseSequence scriptOf(const ParameterTable &table, float seconds, std::span<const int> parameters,
                      const auto &shareOf)
{
    constexpr float fadeSeconds = 0.3f;
    PoseSequence script(static_cast<std::size_t>(seconds * scriptFps), table.defaultPose());
    for (std::size_t frame = 0; frame < script.size(); ++frame) {
        const float time = static_cast<float>(frame) / scriptFps;
        const float fade = smoothStep(std::min(time, seconds - time) / fadeSeconds);
        for (std::size_t i = 0; i < parameters.size(); ++i)
            script[frame][parameters[i]] =
                valueAt(table[parameters[i]], fade * shareOf(static_cast<unsigned>(i), time));
    }
    return script;
}

} // namespace

std::vector<Vec2> verticesOf(const Piece &piece, const DrawList &list)
{
    std::vector<Vec2> points;
    for (const std::string &mesh : piece.meshes)
        std::ranges::copy(list.verticesOf(*indexOf(*list.rig, {ObjectRef::MeshKind, mesh})),
                          std::back_inserter(points));
    return points;
}

World worldFor(const Document &document, const Piece &piece)
{
    Setup setup{{piece}, document.generators->simulation.colliders};
    setup.pieces.front().enabled = true;
    std::erase_if(setup.colliders, [](const Collider &collider) { return collider.mode != Collider::Solid; });
    return {document.loadedModel()->rig, setup};
}

std::vector<BakeInput> inputsOf(const Document &document, const Piece &piece)
{
    constexpr std::size_t most = 6;
    constexpr float leastShare = 0.04f;
    const Rig &rig = *document.loadedModel()->rig;
    const Influence influence(rig);
    std::set<int> candidates;
    std::vector<int> meshes;
    for (const std::string &mesh : piece.meshes) {
        meshes.push_back(*indexOf(rig, {ObjectRef::MeshKind, mesh}));
        candidates.insert(influence.parametersOf(meshes.back()).begin(),
                          influence.parametersOf(meshes.back()).end());
    }
    for (const Shared<GroupEntry> &entry : document.groups) {
        for (const Output &output : entry->group->outputs) { // Some rigs sway the body by physics.
            if (!isHeadOrBodyAngle(output.parameter))
                candidates.erase(document.parameters->indexOf(output.parameter).value_or(-1));
        }
    }
    for (const Bake &bake : document.generators->bakes) {
        for (const int parameter : document.parameters->indicesOf(bake.allParameters()))
            candidates.erase(parameter);
    }
    for (const Skeleton &skeleton : document.generators->skeletons) { // Bones pose far more than they shake.
        for (const Parameter &bone : boneParameters(skeleton))
            candidates.erase(document.parameters->indexOf(bone.id).value_or(-1));
    }

    Poser poser(document.loadedModel()->rig);
    const std::vector<DrawList::State> atRest = poser.drawList().meshes;
    std::vector<std::pair<float, BakeInput>> ranked;
    for (const int index : candidates) {
        std::array<std::vector<Vec2>, 2> ends;
        bool vanishes = false;
        for (const int end : {0, 1}) {
            std::vector<float> pose = document.parameters->defaultPose();
            pose[index] = end == 0 ? rig.parameters[index].minimum : rig.parameters[index].maximum;
            const DrawList &list = poser.pose(pose);
            vanishes |= std::ranges::any_of(
                meshes, [&](int mesh) { return atRest[mesh].on && !list.meshes[mesh].on; });
            ends[end] = verticesOf(piece, list);
        }
        Vec2 travel;
        for (std::size_t i = 0; i < ends[0].size(); ++i)
            travel += {std::abs(ends[1][i].x - ends[0][i].x), std::abs(ends[1][i].y - ends[0][i].y)};
        // Trackers move the head and the body all the time, and other things seldom.
        constexpr float seldomWorth = 0.3f;
        constexpr float mostlyUpward = 1.5f;
        const float worth = norm(travel) * (isHeadOrBodyAngle(rig.parameters[index].id) ? 1 : seldomWorth);
        if (!vanishes && worth > 0 && std::isfinite(worth))
            ranked.push_back({worth, {index, travel.y > mostlyUpward * travel.x}});
    }
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<float, BakeInput>::first);

    std::vector<BakeInput> inputs;
    for (const auto &[worth, input] : ranked) {
        if (inputs.size() < most && worth >= leastShare * ranked.front().first)
            inputs.push_back(input);
    }
    return inputs;
}

PoseSequence soloScript(const ParameterTable &table, int parameter)
{
    constexpr float stepsSeconds = 3.3f;
    constexpr float sweepSeconds = 3.5f;
    return scriptOf(table, stepsSeconds + sweepSeconds, std::array{parameter}, [](unsigned, float time) {
        if (time < stepsSeconds)
            return 0.7f * (1 - 2 * smoothStep((time - 1.1f) / 0.4f) + smoothStep((time - 2.3f) / 0.3f));
        // A head that shakes faster goes less far.
        const float growth = math::log(3 / 0.25f) / sweepSeconds;
        const float hertz = 0.25f * math::exp(growth * (time - stepsSeconds));
        return std::min(0.7f, 0.45f / hertz) * math::sin(2 * pi * (hertz - 0.25f) / growth);
    });
}

PoseSequence mixedScript(const ParameterTable &table, std::span<const int> parameters, float seconds,
                         unsigned seed)
{
    return scriptOf(table, seconds, parameters, [seed](unsigned input, float time) {
        const auto noise = [&](unsigned layer, float at) {
            return gradientNoise(at, 0.4f, 0.7f, (seed * 16 + input) * 4 + layer);
        };
        const float beat = time / (1.3f + 0.23f * static_cast<float>(input));
        const float jumps =
            std::lerp(noise(0, std::floor(beat) * 3 - 2.5f), noise(0, std::floor(beat) * 3 + 0.5f),
                      smoothStep((beat - std::floor(beat)) * 5));
        return 0.7f * jumps + 0.6f * noise(1, time * 0.8f) + 0.15f * noise(2, time * 2.1f);
    });
}

} // namespace furiko
