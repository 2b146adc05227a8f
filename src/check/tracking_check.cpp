#include "model_checks.h"

#include "furiko/core/text.h"
#include "furiko/physics/wiring.h"
#include "furiko/tuning/person_motion.h"
#include "targets.h"

#include "furiko/playback/mapper.h"
#include "furiko/playback/take_playing.h"
#include <map>

namespace furiko {
namespace {

constexpr Message tooWeak{
    Severity::Notice, "too-weak",
    FURIKO_TEXT("it is too weak to see at real head movement: %1 moves by %2% at most")};
constexpr Message trembles{Severity::Notice, "trembles",
                           FURIKO_TEXT("%1 trembles by %2% from tracker noise, while the head keeps still")};

// In half ranges.
constexpr float leastSeenSwing = 0.03f;
constexpr float leastSeenTremble = 0.04f;
constexpr float leastTestedSwing = 0.002f; // A smaller swing is reported as not moving at all.

/// Notes in each record how far its output gets from where it starts.
void noteTravel(const Scene &scene, const Shared<Take> &face, std::span<const OutputRecord> records,
                std::span<OutputRecord::Worst> travels)
{
    const Shared<Take> take = mappedTake(face, *scene.mappings, *scene.parameters, Idling::Off);
    const BakedTake baked(scene, take);
    for (std::size_t i = 0; i < records.size(); ++i) {
        const int parameter = *scene.parameters->indexOf(
            scene.groups[records[i].group].group->outputs[records[i].output].parameter);
        const float halfRange = (*scene.parameters)[parameter].halfRange();
        for (int frame = 1; frame < baked.clock().frameCount; ++frame)
            travels[i].note(std::abs(baked.pose(frame)[parameter] - baked.pose(0)[parameter]) / halfRange,
                            take, baked.clock().timeOf(frame));
    }
}

bool followsTheHead(const Scene &scene, int group)
{
    const std::vector<std::string> inputs = hostInputs(scene.groupPointers(), group);
    return std::ranges::any_of(*scene.mappings, [&](const Mapping &mapping) {
        return std::ranges::count(headAngles, faceInputNamed(mapping.input)) > 0
               && std::ranges::count(inputs, mapping.output) > 0;
    });
}

} // namespace

void checkTracking(const Delivery &delivery, const Scene &scene, std::span<const OutputRecord> records,
                   Findings &findings)
{
    std::vector<OutputRecord::Worst> swings(records.size());
    std::vector<OutputRecord::Worst> tremors(records.size());
    for (const PersonMotion motion : personMotions)
        noteTravel(scene, personTake(motion), records, swings);
    noteTravel(scene, jitterTake(), records, tremors);

    const auto add = [&](const Message &message, std::size_t i, const OutputRecord::Worst &worst,
                         float size) {
        const Scene::Entry &entry = scene.groups[records[i].group];
        const std::string &label =
            scene.parameters->find(entry.group->outputs[records[i].output].parameter)->label();
        findings.push_back({forTargets({message, {label, formatFixed(100 * worst.size, 1)}}, delivery,
                                       {DeliveryTarget::Vts}, Severity::Warning),
                            entry.key, records[i].output, message == tooWeak ? worst.moment : std::nullopt,
                            size});
    };
    std::map<int, std::size_t> liveliest; // This is the liveliest output of each group that moves.
    for (std::size_t i = 0; i < records.size(); ++i) {
        if (tremors[i].size > leastSeenTremble)
            add(trembles, i, tremors[i], tremors[i].size / leastSeenTremble);
        if (records[i].travel < leastTestedSwing)
            continue;
        std::size_t &best = liveliest.emplace(records[i].group, i).first->second;
        best = swings[i].size > swings[best].size ? i : best;
    }
    for (const auto &[group, i] : liveliest) {
        if (swings[i].size < leastSeenSwing && followsTheHead(scene, group))
            add(tooWeak, i, swings[i], 2 - swings[i].size / leastSeenSwing);
    }
}

} // namespace furiko
