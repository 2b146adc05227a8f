#include "furiko/formats/vts/vtube_json.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/test_files.h"

#include <nlohmann/json.hpp>

using namespace furiko;
using namespace furiko::test;

namespace {

std::string sampleVtube()
{
    const VtsSettings settings{
        .mappings = defaultMappings(ParameterTable({{"ParamAngleX", -30, 30}, {"ParamMouthOpenY", 0, 1}})),
        .strengths = {{"Hair", 0.8f}}};
    return newVtube(settings, "a.model3.json", "moc", 60, Strings{"exp/smile.exp3.json"});
}

VtsSettings editedAtRandom(VtsSettings settings, Random &random)
{
    Mappings mappings = *settings.mappings;
    if (!mappings.empty() && random.oneIn(3))
        mappings.erase(mappings.begin() + random.below(mappings.size()));
    if (random.oneIn(2))
        mappings.push_back({"\"名\"\n", "MouthX", "Param" + std::to_string(random.bits())});
    for (Mapping &mapping : mappings)
        mapping.outputUpper = random.oneIn(3) ? random.between(-5, 5) : mapping.outputUpper;
    settings.mappings = mappings;
    settings.fps = random.pick(VtsSettings::rates);
    (settings.*random.pick(vtsMultiplierLists)) = {{random.oneIn(2) ? "Hair" : "Tail", random.between(0, 2)}};
    return settings;
}

} // namespace

TEST_CASE("any edit of a .vtube.json reads back as it was made")
{
    Random random(3);
    std::string text = sampleVtube();
    for (int round = 0; round < 100; ++round) {
        const VtsSettings edited = editedAtRandom(readVtube(text, {}), random);
        text = writeVtubeOver(edited, text, {});
        REQUIRE((readVtube(text, {}) == edited));
    }
}

TEST_CASE("an edit of a .vtube.json leaves the spelling of all other lines")
{
    std::string original;
    for (const char letter : replaced(sampleVtube(), "0.8", "0.800000011920929"))
        original += letter == '\n' ? "\r\n" : std::string(1, letter);
    VtsSettings settings = readVtube(original, {});
    settings.strength = 65;
    CHECK(writeVtubeOver(settings, original, {})
          == replaced(original, "\"PhysicsStrength\": 50", "\"PhysicsStrength\": 65"));
}

TEST_CASE("a damaged .vtube.json is read, or refused by its name")
{
    const std::string original = sampleVtube();
    for (unsigned seed = 0; seed < 300; ++seed) {
        const Result<VtsSettings> read =
            attempt<VtsSettings>([&] { return readVtube(damaged(original, seed), "a.vtube.json"); });
        REQUIRE((read || refusalOf(read).starts_with("a.vtube.json")));
    }
}

TEST_CASE("the settings that VTube Studio has saved come back byte for byte", "[.reference]")
{
    const std::string original = contentOf(referenceDirOrSkip() / "live/hiyori.vtube.json");
    const VtsSettings settings = readVtube(original, {});
    CHECK(settings.mappings->size() == 27);
    CHECK(settings.hotkeys.size() == 3);
    CHECK(settings.usesLegacyPhysics);
    CHECK(settings.fps == 0.0f);
    CHECK(settings.wind == 37);
    CHECK(writeVtubeOver(settings, original, {}) == original);

    VtsSettings edited = settings;
    edited.fps = 30;
    const std::string text = writeVtubeOver(edited, original, {});
    CHECK(text == replaced(original, "\"Live2DPhysicsFPS\": 3", "\"Live2DPhysicsFPS\": 0"));
    CHECK(writeVtubeOver(settings, text, {}) == original);
}

TEST_CASE("a new .vtube.json has the sections that VTube Studio writes, with its defaults")
{
    const Json file = Json::parse(sampleVtube());
    CHECK(file.at("SavedModelPosition").at("Scale") == Json{{"x", 1}, {"y", 1}, {"z", 1}});
    CHECK(file.at("SavedModelPosition").at("Rotation").at("w") == 1);
    CHECK(file.at("ModelPositionMovement").at("Use") == true);
    CHECK(file.at("GeneralSettings").at("TimeUntilTrackingLostIdleAnimation") == 0);
    CHECK(file.at("HotkeySettings").at("UseKeyboardHotkeys") == true);
    CHECK(file.at("PhysicsSettings").at("Live2DPhysicsFPS") == 1);
    CHECK(file.at("PhysicsCustomizationSettings").at("WindMultipliersPerPhysicsGroup") == Json::array());
    CHECK(file.at("Hotkeys").at(0).at("IsGlobal") == true);
    CHECK(file.at("Hotkeys").at(0).at("Triggers")
          == Json{{"Trigger1", "N1"}, {"Trigger2", ""}, {"Trigger3", ""}, {"ScreenButton", 1}});
}

TEST_CASE("a new .vtube.json has each section of a real one, and no member that it lacks", "[.reference]")
{
    const Json real = Json::parse(contentOf(referenceDirOrSkip() / "live/hiyori.vtube.json"));
    Json file = Json::parse(sampleVtube());
    for (const auto &[section, value] : real.items())
        CHECK(file.contains(section) == (section != "ModelSaveMetadata"));
    file.erase("PhysicsCustomizationSettings"); // The real one has no multiplier to compare with.
    for (const Json members = file.flatten(); const auto &[path, value] : members.items()) {
        INFO(path);
        CHECK(real.contains(Json::json_pointer(path)));
    }
}
