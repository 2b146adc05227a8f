#include "furiko/core/standard_parameters.h"
#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/physics/engine.h"
#include "furiko/rig/influence.h"
#include "model_checks.h"
#include "targets.h"

#include "furiko/model/motion.h"
#include "furiko/playback/document_scene.h"
#include <ranges>
#include <unordered_map>
#include <unordered_set>

namespace furiko {

namespace {

constexpr Message shapesNothing{Severity::Notice, "shapes-nothing",
                                FURIKO_TEXT("%1 shapes no mesh, and no group reads it")};
constexpr Message overridesTracking{
    Severity::Notice, "overrides-tracking",
    FURIKO_TEXT("physics runs last and overrides %1, so what face tracking sets there is lost or jitters")};
constexpr Message overridesMotion{
    Severity::Notice, "overrides-motion",
    FURIKO_TEXT("physics runs last and overrides %1, so what “%2” does with it is lost")};
constexpr Message forcesDiffer{
    Severity::Notice, "effective-forces",
    FURIKO_TEXT("the physics has its own gravity or wind in EffectiveForces, "
                "which only Unity and VTube Studio read, so it swings differently there")};
// A rigger may have shaped the parameter for where it rests, so this is only a notice.
constexpr Message restsOffDefault{
    Severity::Notice, "rests-off-default",
    FURIKO_TEXT("physics holds %1 at %2 while the model is at rest, but its default is %3")};

void findIdleOutputs(const Scene &scene, Findings &findings)
{
    const Influence influence(*(*scene.model)->rig);
    std::unordered_set<std::string_view> read;
    for (const Scene::Entry &entry : scene.groups) {
        for (const Input &input : entry.group->inputs)
            read.insert(input.parameter);
    }
    for (const Scene::Entry &entry : scene.groups) {
        for (int i = 0; i < std::ssize(entry.group->outputs); ++i) {
            const std::string &id = entry.group->outputs[i].parameter;
            const int parameter = *scene.parameters->indexOf(id);
            if (!read.contains(id) && influence.meshesOf(parameter).empty())
                findings.push_back({.diagnostic = {shapesNothing, {(*scene.parameters)[parameter].label()}},
                                    .group = entry.key,
                                    .output = i,
                                    .subject = id});
        }
    }
}

/// A pendulum that hangs straight writes 0, whatever the default of its output's parameter is.
void findRestsOffDefault(const Scene &scene, Findings &findings)
{
    constexpr float leastSeenOffset = 0.5f; // In half ranges.
    const ParameterTable &table = *scene.parameters;
    std::vector<float> rest = table.defaultPose();
    Engine(scene.groupPointers(), table, scene.fps).stabilize(rest);
    std::unordered_set<int> told;
    for (const Scene::Entry &entry : std::views::reverse(scene.groups)) { // The last group has the last word.
        for (int i = 0; i < std::ssize(entry.group->outputs); ++i) {
            const Output &output = entry.group->outputs[i];
            const int index = *table.indexOf(output.parameter);
            const Parameter &parameter = table[index];
            const bool isOff =
                std::abs(rest[index] - parameter.defaultValue) > leastSeenOffset * parameter.halfRange();
            if (isOff && output.weight > 0 && !parameter.guessed && told.insert(index).second)
                findings.push_back(
                    {.diagnostic = {restsOffDefault,
                                    {parameter.id, formatNumber(rounded(rest[index], 2) + 0.0f),
                                     formatNumber(parameter.defaultValue)}},
                     .group = entry.key,
                     .output = i,
                     .subject = parameter.id});
        }
    }
}

bool isTracked(const std::string &id)
{
    constexpr std::array<std::string_view, 5> ofTheFace{"ParamMouthForm", "ParamBrowLY", "ParamBrowRY",
                                                        "ParamEyeLSmile", "ParamEyeRSmile"};
    const std::optional<Standard> standard = standardOf(id);
    return standard ? *standard <= Standard::EyeBallY || *standard == Standard::MouthOpenY
                    : std::ranges::count(ofTheFace, id) > 0;
}

/// Maps each animated parameter to the first motion or expression that changes it. Cubism Editor gives a
/// motion a flat curve for every parameter, and those do not count.
std::unordered_map<std::string, std::string> animatedParameters(const Document &document)
{
    std::unordered_map<std::string, std::string> animated;
    const Model none;
    const Model &model = document.loadedModel() ? *document.loadedModel() : none;
    for (const Shared<Motion> &motion : model.motions) {
        for (const Curve &curve : motion->curves) {
            const auto differs = [&](const CurveKey &key) {
                return key.point.y != curve.keys.front().point.y;
            };
            if (curve.target == Curve::Target::Parameter && std::ranges::any_of(curve.keys, differs))
                animated.emplace(curve.id, motion->name);
        }
    }
    for (const Shared<Expression> &expression : model.expressions) {
        for (const Expression::Change &change : expression->changes) {
            if (change.value != (change.blend == Expression::Blend::Multiply ? 1 : 0))
                animated.emplace(change.parameter, expression->name);
        }
    }
    return animated;
}

} // namespace

void checkOutputs(const Document &document, Findings &findings)
{
    const Scene scene = sceneOf(document, Status(document));
    if (scene.model)
        findIdleOutputs(scene, findings);
    const std::unordered_map<std::string, std::string> animated = animatedParameters(document);
    for (const Scene::Entry &entry : scene.groups) {
        for (int i = 0; i < std::ssize(entry.group->outputs); ++i) {
            const Output &output = entry.group->outputs[i];
            const auto add = [&](Diagnostic fault) {
                findings.push_back({.diagnostic = std::move(fault),
                                    .group = entry.key,
                                    .output = i,
                                    .subject = output.parameter});
            };
            // A body that follows the head by physics is a common choice, so this is no more than a warning.
            if (output.weight > 0 && isTracked(output.parameter))
                add(forTargets({overridesTracking, {output.parameter}}, *document.delivery,
                               {DeliveryTarget::Vts}, Severity::Warning));
            else if (output.weight > 0 && animated.contains(output.parameter))
                add({overridesMotion, {output.parameter, animated.at(output.parameter)}});
        }
    }
    findRestsOffDefault(scene, findings);
    if (document.forces != Forces() && !scene.groups.empty())
        findings.push_back({forTargets({forcesDiffer}, *document.delivery,
                                       {DeliveryTarget::Unity, DeliveryTarget::Vts}, Severity::Warning)});
}

} // namespace furiko
