#include "furiko/core/text.h"
#include "furiko/model/motion.h"
#include "furiko/rig/objects.h"
#include "model_checks.h"
#include "targets.h"

namespace furiko {

namespace {

constexpr Message idleHoldsMouth{
    Severity::Warning, "idle-holds-mouth",
    FURIKO_TEXT("the idle motion “%1” keeps %2 at %3 or more, so the mouth never shuts during lip sync")};
constexpr Message partWithoutPose{
    Severity::Warning, "part-without-pose",
    FURIKO_TEXT("the motion “%1” changes the opacity of the part %2, which no pose3.json has; that does "
                "nothing in the native and web runtimes")};

/// Returns the lowest value at the curve's keys.
float leastKeyOf(const Curve &curve)
{
    return std::ranges::min(curve.keys, {}, [](const CurveKey &key) { return key.point.y; }).point.y;
}

std::set<std::string> partsInPose(const PartSets &pose)
{
    std::set<std::string> parts;
    for (const std::vector<PartSets::Member> &set : pose.sets) {
        for (const PartSets::Member &member : set) {
            parts.insert(member.part);
            parts.insert(member.followers.begin(), member.followers.end());
        }
    }
    return parts;
}

/// Cubism Editor gives a motion a flat curve for every part, so only a curve that would show a change counts.
bool changesWhatShows(const Curve &curve, const Rig &rig)
{
    constexpr float leastSeenChange = 0.02f;
    const std::optional<int> part = rig.partIndex(curve.id);
    if (!part)
        return false;
    const float resting = rig.parts[*part]->visible ? 1 : 0;
    const auto differs = [&](const CurveKey &key) {
        return std::abs(std::clamp(key.point.y, 0.0f, 1.0f) - resting) > leastSeenChange;
    };
    return std::ranges::any_of(curve.keys, differs)
           && !meshesIn(rig, {ObjectRef::PartKind, curve.id}).empty();
}

void findPartsWithoutPose(const Model &model, const Delivery &delivery, Findings &findings)
{
    std::set<std::string> passedOver = partsInPose(model.partSets);
    for (const Shared<Motion> &motion : model.motions) {
        for (const Curve &curve : motion->curves) {
            if (curve.target != Curve::Target::PartOpacity || passedOver.contains(curve.id)
                || !changesWhatShows(curve, *model.rig))
                continue;
            passedOver.insert(curve.id); // Each part is reported once.
            findings.push_back(
                {.diagnostic = forTargets({partWithoutPose, {motion->name, curve.id}}, delivery,
                                          {DeliveryTarget::Web, DeliveryTarget::Native}, Severity::Warning),
                 .subject = curve.id});
        }
    }
}

} // namespace

std::vector<HeldMouth> heldMouthsOf(const Document &document)
{
    constexpr float leastSeenOpening = 0.1f; // In half ranges.
    const Model &model = *document.loadedModel();
    // Hosts add the loudness of speech to what the motion sets, so a mouth that the motion shuts does no
    // harm.
    const auto isHeld = [&](const Curve &curve, const std::string &mouth) {
        const Parameter *parameter = document.parameters->find(mouth);
        const bool isOnMouth =
            curve.target == Curve::Target::Model ? curve.id == Curve::lipSync : curve.id == mouth;
        return parameter && isOnMouth
               && leastKeyOf(curve) > parameter->clamped(0) + leastSeenOpening * parameter->halfRange();
    };
    std::vector<HeldMouth> held;
    for (int i = 0; i < std::ssize(model.motions); ++i) {
        const Motion &motion = *model.motions[i];
        if (lowerCase(motion.group.value_or("")) != "idle")
            continue;
        for (const Curve &curve : motion.curves) {
            if (std::ranges::any_of(model.lipSync,
                                    [&](const std::string &mouth) { return isHeld(curve, mouth); }))
                held.push_back({i, curve.id, leastKeyOf(curve), motion.name + ": " + curve.id});
        }
    }
    return held;
}

void checkMotions(const Document &document, Findings &findings)
{
    using enum DeliveryTarget;
    const Model &model = *document.loadedModel();
    for (const HeldMouth &held : heldMouthsOf(document)) {
        const Diagnostic fault{idleHoldsMouth,
                               {model.motions[held.motion]->name, held.curve, formatNumber(held.least)}};
        // In VTube Studio, tracking outranks the idle motion.
        findings.push_back(
            {.diagnostic = forTargets(fault, *document.delivery, {Web, Unity, Native}, Severity::Warning),
             .subject = held.subject});
    }
    findPartsWithoutPose(model, *document.delivery, findings);
}

} // namespace furiko
