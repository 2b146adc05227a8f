#include "furiko/core/result.h"
#include "furiko/formats/vts/vtube_json.h"
#include "vts/vtube_names.h"

namespace furiko {
namespace {

constexpr Message vtubeTooLarge{Severity::Error, "too-large",
                                FURIKO_TEXT("the file is too large; the limit is %1 MB")};

constexpr int vtubeListLimit = 10'000;

Mapping readMapping(const JsonNode &node)
{
    Mapping mapping{.smoothing = node.floatOr("Smoothing", 0)};
    for (const auto &[key, member] : mappingTexts)
        mapping.*member = node.textOr(key);
    for (const auto &[key, member] : mappingEnds)
        mapping.*member = node.floatOr(key, mapping.*member);
    for (const auto &[key, member] : mappingSwitches)
        mapping.*member = node.boolOr(key, false);
    return mapping;
}

void readPhysicsSettings(const JsonNode &physics, VtsSettings &settings)
{
    settings.usesPhysics = physics.boolOr("Use", true);
    settings.usesLegacyPhysics = physics.boolOr("UseLegacyPhysics", false);
    settings.strength =
        std::clamp(physics.floatOr("PhysicsStrength", VtsSettings::usualStrength), 0.0f, 100.0f);
    settings.wind = physics.floatOr("WindStrength", 0);
    // A number that a later VTube Studio has added leaves the rate unknown.
    if (const std::optional<JsonNode> rate = physics.find("Live2DPhysicsFPS");
        rate && rate->toInt() >= 0 && rate->toInt() < std::ssize(VtsSettings::rates))
        settings.fps = VtsSettings::rates[rate->toInt()];
}

} // namespace

VtsSettings readVtube(const JsonNode &root)
{
    VtsSettings settings{.modelId = root.textOr("ModelID")};
    if (const std::optional<JsonNode> files = root.find("FileReferences"))
        settings.idleAnimation = files->textOr("IdleAnimation");
    if (const std::optional<JsonNode> physics = root.find("PhysicsSettings"))
        readPhysicsSettings(*physics, settings);
    const std::optional<JsonNode> lists = root.find("PhysicsCustomizationSettings");
    for (std::size_t i = 0; lists && i < multiplierKeys.size(); ++i) {
        for (const JsonNode &entry : lists->elementsOf(multiplierKeys[i], vtubeListLimit))
            (settings.*vtsMultiplierLists[i])
                .emplace(entry.textOr("ID"),
                         std::clamp(entry.floatOr("Value", 1), 0.0f, VtsSettings::mostMultiplier));
    }
    Mappings mappings;
    std::ranges::transform(root.elementsOf("ParameterSettings", VtsSettings::mappingLimit),
                           std::back_inserter(mappings), readMapping);
    settings.mappings = std::move(mappings);
    for (const JsonNode &hotkey : root.elementsOf("Hotkeys", vtubeListLimit))
        settings.hotkeys.push_back({hotkey.textOr("Name"), hotkey.textOr("Action"), hotkey.textOr("File")});
    return settings;
}

VtsSettings readVtube(std::string_view bytes, const std::filesystem::path &file)
{
    if (bytes.size() > vtubeSizeLimit)
        throw Error({vtubeTooLarge, {std::to_string(vtubeSizeLimit / megabyte)}, {file}});
    return readVtube(JsonFile(bytes, file).root());
}

std::vector<VtubeReference> vtubeReferencesOf(std::string_view bytes, const std::filesystem::path &file)
{
    constexpr std::array actionsWithFile{"ToggleExpression", "TriggerAnimation", "ChangeIdleAnimation"};
    JsonFile json(bytes, file);
    std::vector<VtubeReference> references;
    if (const std::optional<JsonNode> files = json.root().find("FileReferences"))
        references = {{VtubeReference::Icon, files->textOr("Icon")},
                      {VtubeReference::IdleAnimation, files->textOr("IdleAnimation")},
                      {VtubeReference::IdleAnimation, files->textOr("IdleAnimationWhenTrackingLost")}};
    for (const JsonNode &hotkey : json.root().elementsOf("Hotkeys", vtubeListLimit)) {
        if (std::ranges::count(actionsWithFile, hotkey.textOr("Action")) > 0)
            references.push_back({VtubeReference::Hotkey, hotkey.textOr("File"), hotkey.textOr("Name")});
    }
    std::erase_if(references, [](const VtubeReference &reference) { return reference.file.empty(); });
    return references;
}

std::set<std::string> filesNamedByVtube(std::string_view bytes)
{
    std::set<std::string> names;
    const auto references =
        attempt<std::vector<VtubeReference>>([&] { return vtubeReferencesOf(bytes, {}); });
    for (const VtubeReference &reference : references.value_or(std::vector<VtubeReference>()))
        names.insert(reference.file.substr(reference.file.find_last_of("/\\") + 1));
    return names;
}

std::string manifestOfVtube(std::string_view bytes)
{
    return attempt<std::string>([&] {
               return JsonFile(bytes.substr(0, vtubeSizeLimit), {}).root()["FileReferences"].textOr("Model");
           })
        .value_or("");
}

} // namespace furiko
