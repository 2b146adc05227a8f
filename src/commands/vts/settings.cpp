#include "furiko/commands/vts_commands.h"

#include "furiko/document/vts.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

constexpr Message notMapped{Severity::Error, "not-mapped", FURIKO_TEXT("nothing is mapped to %1")};
constexpr Message notAVtsRate{
    Severity::Error, "bad-argument",
    FURIKO_TEXT("VTube Studio plays at 30, 60 or 120 fps, or at its own rate, which is 0")};
constexpr Message tooManyMappings{Severity::Error, "too-many",
                                  FURIKO_TEXT("a model has at most %1 mappings")};

Mapping newMapping(const Parameter &parameter)
{
    const Mappings usual = defaultMappings(ParameterTable({parameter}));
    return usual.empty()
               ? Mapping{parameter.label(), "FaceAngleX",      parameter.id,      -fullHeadAngles[0],
                         fullHeadAngles[0], parameter.minimum, parameter.maximum, 15}
               : usual.front();
}

Result<Change> stepToMappings(const Call &call, const Mappings &mappings, const std::string &id,
                              const char *action)
{
    const Parameter *parameter = call.document.parameters->find(id);
    return stepTo(changeVts(call.document, [&](VtsSettings &settings) { settings.mappings = mappings; }),
                  about(parameter ? parameter->label() : id, action));
}

} // namespace

void listFields(FieldList &fields, Mapping &mapping)
{
    fields("parameter*", mapping.output);
    fields("input", mapping.input,
           "A tracking input, such as FaceAngleX. Another one brings its usual range");
    fields("name", mapping.name);
    fields("smoothing", mapping.smoothing).within(0, 100).is(Field::Whole);
    fields("input_lower", mapping.inputLower).within(-hugeValue, hugeValue);
    fields("input_upper", mapping.inputUpper).within(-hugeValue, hugeValue);
    fields("output_lower", mapping.outputLower).within(-hugeValue, hugeValue);
    fields("output_upper", mapping.outputUpper).within(-hugeValue, hugeValue);
    fields("clamp_input", mapping.clampsInput);
    fields("clamp_output", mapping.clampsOutput);
    fields("blink", mapping.blinks);
    fields("breathe", mapping.breathes);
}

void PutMapping::define(CommandFields &fields)
{
    fields.declare(this, "mapping_put", FURIKO_TEXT("Change Mapping"), Edits,
                   "Map a tracking input to a parameter for VTube Studio, or change what is given of its "
                   "mapping. inspect lists them, with the scope vts.");
    fields("parameter*", parameter);
    fields.merge(values);
}

Result<Change> PutMapping::run(const Call &call) const
{
    Mappings mappings = *vtsOf(call.document).mappings;
    const auto present = std::ranges::find(mappings, parameter, &Mapping::output);
    if (present == mappings.end() && std::ssize(mappings) >= VtsSettings::mappingLimit)
        return refuse(tooManyMappings, {std::to_string(VtsSettings::mappingLimit)});
    Mapping &mapping = present != mappings.end()
                           ? *present
                           : mappings.emplace_back(newMapping(
                                 (*call.document.parameters)[parameterIndex(call.document, parameter)]));
    if (const Parameter *input = faceInputs()->find(values.values.input); input && input->id != mapping.input)
        std::tie(mapping.inputLower, mapping.inputUpper) = std::tie(input->minimum, input->maximum);
    mapping = patched(mapping, values);
    return stepToMappings(call, mappings, parameter, FURIKO_TEXT("Change Mapping"));
}

void DeleteMapping::define(CommandFields &fields)
{
    fields.declare(this, "mapping_delete", FURIKO_TEXT("Delete Mapping"), Removes,
                   "Remove a parameter's mapping for VTube Studio.");
    fields("parameter*", parameter);
}

Result<Change> DeleteMapping::run(const Call &call) const
{
    Mappings mappings = *vtsOf(call.document).mappings;
    if (std::erase_if(mappings, [&](const Mapping &mapping) { return mapping.output == parameter; }) == 0)
        return refuse(notMapped, {parameter});
    return stepToMappings(call, mappings, parameter, FURIKO_TEXT("Delete Mapping"));
}

void SetVtsPhysics::define(CommandFields &fields)
{
    fields.declare(this, "vts_set", FURIKO_TEXT("Change VTube Studio's Physics Settings"), Edits,
                   "Change how VTube Studio plays the physics. With the target vts, Furiko plays it so too.");
    fields("fps", fps, "30, 60, 120, or 0 for the app's own rate");
    fields("strength", strength, "50 is as in Cubism Editor").within(0, 100);
    fields("multiplier", multiplier, "For the groups of ids").within(0, VtsSettings::mostMultiplier);
    fields.groups(groups, "ids");
}

Result<Change> SetVtsPhysics::run(const Call &call) const
{
    if (fps && std::ranges::count(VtsSettings::rates, *fps) == 0)
        return refuse(notAVtsRate);
    field::checkCount(groups.size(), multiplier ? 1 : 0, limits::groups, {"ids"});
    return stepTo(changeVts(call.document, [&](VtsSettings &settings) {
        settings.fps = fps ? fps : settings.fps;
        settings.strength = strength ? static_cast<float>(*strength) : settings.strength;
        for (const GroupKey key : multiplier ? GroupKeys(groups) : GroupKeys()) {
            if (const std::string &id = call.document.find(key)->group->id; multiplier == 1)
                settings.strengths.erase(id);
            else
                settings.strengths[id] = *multiplier;
        }
    }));
}

void FoldMultipliers::define(CommandFields &fields)
{
    fields.declare(this, "vts_fold", FURIKO_TEXT("Fold Multipliers into Groups"), Edits,
                   "Move VTube Studio's multipliers into the input weights of their groups, so that they "
                   "swing the same anywhere. Without ids it is for all groups.");
    fields.groups(groups, "ids");
}

Result<Change> FoldMultipliers::run(const Call &call) const
{
    return finalStepTo(
        foldMultipliers(call.document, unlockedAmong(call, groups.empty() ? call.document.keys() : groups)),
        FURIKO_TEXT("Fold Multipliers into Groups"));
}

} // namespace furiko
