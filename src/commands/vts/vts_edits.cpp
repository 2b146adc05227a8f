#include "arguments/arguments.h"
#include "document/scopes.h"
#include "furiko/document/vts.h"
#include "furiko/rig/objects.h"

namespace furiko {
namespace {

constexpr Message notMapped{Severity::Error, "not-mapped", FURIKO_TEXT("nothing is mapped to %1")};
constexpr Message notAVtsRate{
    Severity::Error, "bad-argument",
    FURIKO_TEXT("VTube Studio plays at 30, 60 or 120 fps, or at its own rate, which is 0")};
constexpr Message tooManyMappings{Severity::Error, "too-many",
                                  FURIKO_TEXT("a model has at most %1 mappings")};

template <typename Value>
using MappingArguments = std::array<std::pair<const char *, Value Mapping::*>, 4>;
constexpr MappingArguments<float> mappingNumbers{{{"input_lower", &Mapping::inputLower},
                                                  {"input_upper", &Mapping::inputUpper},
                                                  {"output_lower", &Mapping::outputLower},
                                                  {"output_upper", &Mapping::outputUpper}}};
constexpr MappingArguments<bool> mappingTruths{{{"clamp_input", &Mapping::clampsInput},
                                                {"clamp_output", &Mapping::clampsOutput},
                                                {"blink", &Mapping::blinks},
                                                {"breathe", &Mapping::breathes}}};

Mapping newMapping(const Parameter &parameter)
{
    const Mappings usual = defaultMappings(ParameterTable({parameter}));
    return usual.empty()
               ? Mapping{parameter.label(), "FaceAngleX",      parameter.id,      -fullHeadAngles[0],
                         fullHeadAngles[0], parameter.minimum, parameter.maximum, 15}
               : usual.front();
}

void readMappingInto(Mapping &mapping, const JsonNode &arguments)
{
    const std::string earlier = mapping.input;
    readInto(mapping.input, arguments, "input");
    if (const Parameter *input = faceInputs()->find(mapping.input); input && mapping.input != earlier)
        std::tie(mapping.inputLower, mapping.inputUpper) = std::tie(input->minimum, input->maximum);
    readInto(mapping.name, arguments, "name");
    readInto(mapping.smoothing, arguments, "smoothing");
    for (const auto &[key, member] : mappingNumbers)
        readInto(mapping.*member, arguments, key);
    for (const auto &[key, member] : mappingTruths)
        readInto(mapping.*member, arguments, key);
}

Result<Outcome> withMappings(const Call &call, const Mappings &mappings, const char *action)
{
    const std::string &id = call.arguments["parameter"].toText();
    const Parameter *parameter = call.document.parameters->find(id);
    return outcomeOf(changeVts(call.document, [&](VtsSettings &settings) { settings.mappings = mappings; }),
                     about(parameter ? parameter->label() : id, action));
}

Result<Outcome> runMappingPut(const Call &call)
{
    Mappings mappings = *vtsOf(call.document).mappings;
    const auto present = std::ranges::find(mappings, call.arguments["parameter"].toText(), &Mapping::output);
    if (present == mappings.end() && std::ssize(mappings) >= VtsSettings::mappingLimit)
        return refuse(tooManyMappings, {std::to_string(VtsSettings::mappingLimit)});
    const ParameterTable &table = *call.document.parameters;
    readMappingInto(
        present != mappings.end()
            ? *present
            : mappings.emplace_back(newMapping(table[parameterArgument(table, call.arguments["parameter"])])),
        call.arguments);
    return withMappings(call, mappings, FURIKO_TEXT("Change Mapping"));
}

Result<Outcome> runMappingDelete(const Call &call)
{
    const std::string &id = call.arguments["parameter"].toText();
    Mappings mappings = *vtsOf(call.document).mappings;
    if (std::erase_if(mappings, [&](const Mapping &mapping) { return mapping.output == id; }) == 0)
        return refuse(notMapped, {id});
    return withMappings(call, mappings, FURIKO_TEXT("Delete Mapping"));
}

Result<Outcome> runVtsSet(const Call &call)
{
    const JsonNode &arguments = call.arguments;
    const std::optional<JsonNode> fps = arguments.find("fps");
    if (fps && std::ranges::count(VtsSettings::rates, fps->toFloat()) == 0)
        return refuse(notAVtsRate);
    const std::optional<JsonNode> multiplier = arguments.find("multiplier");
    const std::vector<GroupKey> keys = multiplier ? groupsArgument(call) : std::vector<GroupKey>();
    const auto edit = [&](VtsSettings &settings) {
        settings.fps = fps ? fps->toFloat() : settings.fps;
        readInto(settings.strength, arguments, "strength");
        for (const GroupKey key : keys) {
            const std::string &id = call.document.find(key)->group->id;
            if (multiplier->toFloat() == 1)
                settings.strengths.erase(id);
            else
                settings.strengths[id] = multiplier->toFloat();
        }
    };
    return outcomeOf(changeVts(call.document, edit));
}

} // namespace

Json vtsJson(const Document &document)
{
    const VtsSettings settings = vtsOf(document);
    Json json{{"file", document.modelSource() ? document.modelSource()->vtsFile : ""},
              {"fps", toJson(settings.fps.value_or(document.fps))},
              {"strength", toJson(settings.strength)},
              {"multipliers", Json::object()},
              {"idle_animation", settings.idleAnimation},
              {"mappings", Json::array()},
              {"hotkeys", Json::array()}};
    for (const auto &[id, value] : settings.strengths)
        json["multipliers"][id] = toJson(value);
    for (const Mapping &mapping : *settings.mappings) {
        Json &own = json["mappings"].emplace_back(Json{{"parameter", mapping.output},
                                                       {"input", mapping.input},
                                                       {"name", mapping.name},
                                                       {"smoothing", toJson(mapping.smoothing)}});
        for (const auto &[key, member] : mappingNumbers)
            own[key] = toJson(mapping.*member);
        for (const auto &[key, member] : mappingTruths)
            own[key] = mapping.*member;
    }
    for (const VtsSettings::Hotkey &hotkey : settings.hotkeys)
        json["hotkeys"].push_back({{"name", hotkey.name}, {"action", hotkey.action}, {"file", hotkey.file}});
    if (const std::optional<Phrase> summary = vtsDifferencesOf(document).summary)
        json["differences"] = describe(*summary);
    return json;
}

Command mappingPutCommand()
{
    Members members{
        {"parameter*", text()},
        {"input", text("A tracking input, such as FaceAngleX. Another one brings its usual range")},
        {"name", text()},
        {"smoothing", whole({}, 0, 100)}};
    for (const auto &[key, member] : mappingNumbers)
        members.emplace_back(key, number({}, -hugeValue, hugeValue));
    for (const auto &[key, member] : mappingTruths)
        members.emplace_back(key, truth());
    return {.name = "mapping_put",
            .label = FURIKO_TEXT("Change Mapping"),
            .description = "Map a tracking input to a parameter for VTube Studio, or change what is given of "
                           "its mapping. inspect lists them, with the scope vts.",
            .inputSchema = object(members),
            .outputSchema = editSchema(),
            .run = runMappingPut};
}

Command mappingDeleteCommand()
{
    return {.name = "mapping_delete",
            .label = FURIKO_TEXT("Delete Mapping"),
            .description = "Remove a parameter's mapping for VTube Studio.",
            .effect = Command::Removes,
            .inputSchema = object({{"parameter*", text()}}),
            .outputSchema = editSchema(),
            .run = runMappingDelete};
}

Command vtsSetCommand()
{
    return {.name = "vts_set",
            .label = FURIKO_TEXT("Change VTube Studio's Physics Settings"),
            .description =
                "Change how VTube Studio plays the physics. With the target vts, Furiko plays it so too.",
            .inputSchema =
                object({{"fps", number("30, 60, 120, or 0 for the app's own rate")},
                        {"strength", whole("50 is as in Cubism Editor", 0, 100)},
                        {"multiplier", number("For the groups of ids", 0, VtsSettings::mostMultiplier)},
                        {"ids", groupIdsSchema()}}),
            .outputSchema = editSchema(),
            .run = runVtsSet};
}

Command vtsFoldCommand()
{
    return {.name = "vts_fold",
            .label = FURIKO_TEXT("Fold Multipliers into Groups"),
            .description = "Move VTube Studio's multipliers into the input weights of their groups, so that "
                           "they swing the same anywhere. Without ids it is for all groups.",
            .inputSchema = object({{"ids", groupIdsSchema()}}),
            .outputSchema = editSchema(),
            .run = [](const Call &call) {
                return asFinal(outcomeOf(foldMultipliers(call.document, groupsOrAllArgument(call)),
                                         FURIKO_TEXT("Fold Multipliers into Groups")));
            }};
}

} // namespace furiko
