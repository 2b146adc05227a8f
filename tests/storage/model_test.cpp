#include "furiko/document/conversion.h"
#include "furiko/document/edits.h"
#include "furiko/storage/model_folder.h"
#include "support/catch.h"
#include "support/model_folder.h"

using namespace furiko;
using namespace furiko::test;

namespace {

void checkRanges(const std::filesystem::path &model, const std::filesystem::path &recorded)
{
    INFO(model);
    const Document document = openFile(model).document;
    const ParameterTable expected = parametersIn(recorded);
    REQUIRE(document.parameters->size() == expected.size());
    for (int i = 0; i < expected.size(); ++i) {
        const Parameter &read = (*document.parameters)[i];
        CHECK(read.id == expected[i].id);
        CHECK(read.minimum == Approx(expected[i].minimum));
        CHECK(read.maximum == Approx(expected[i].maximum));
        CHECK(read.defaultValue == Approx(expected[i].defaultValue));
    }
}

} // namespace

TEST_CASE("parameters are read from a moc3 as the official Core reads them")
{
    for (const std::filesystem::path &model : entriesOf(dataFile("models")))
        checkRanges(model, model / (model.filename() += ".poses.json"));
}

TEST_CASE("a sample character's physics3.json gets its ranges from the moc3 beside it", "[.reference]")
{
    const std::filesystem::path reference = referenceDirOrSkip();
    for (const std::string &name : sampleCharacters) {
        const std::filesystem::path model = reference / "models" / name;
        checkRanges(model / (name + ".physics3.json"), model / (name + ".poses.json"));
    }
}

TEST_CASE_METHOD(ModelFolder,
                 "a model opens the same from its physics, its model3.json, its moc3 or its folder")
{
    const Opened opened = openFile(physics);
    CHECK(opened.notes.empty());
    CHECK(opened.document.model->manifest == manifest);
    CHECK((*opened.document.parameters)[0].name == "角度 <X>");
    CHECK((*opened.document.parameters)[0].folder == "顔");
    for (const std::filesystem::path &path : {manifest, folder / "rig.moc3", folder.path()}) {
        CHECK(openFile(path).document == opened.document);
        CHECK(openFile(path).physics->path == physics);
    }
}

TEST_CASE_METHOD(ModelFolder, "a name in another letter case is found, with a warning")
{
    std::filesystem::rename(physics, folder / "aside"); // Wine would see nothing to do in one step.
    std::filesystem::rename(folder / "aside", folder / "Rig.Physics3.json");
    for (const std::filesystem::path &path : {manifest, folder / "Rig.Physics3.json"}) {
        const Opened opened = openFile(path);
        CHECK(codesOf(opened.notes) == Strings{"letter-case"});
        CHECK(opened.document.model);
        CHECK(opened.document.groupCount() == 1);
    }
}

TEST_CASE_METHOD(ModelFolder, "a physics3.json that no model names has guessed ranges")
{
    folder.write("broken.model3.json", "{");
    const Opened opened = openFile(folder.write("physics3.json", contentOf(physics)));
    CHECK_FALSE(opened.document.model);
    CHECK(opened.document.parameters->size() == 2);
    CHECK((*opened.document.parameters)[0].guessed);
    CHECK_THROWS_WITH(openFile(folder.path()), Says("2 model3.json files"));
}

TEST_CASE_METHOD(ModelFolder,
                 "a group that names a parameter the model lacks is exported only with free wiring")
{
    writePhysics({simpleGroup("Lost", first.id, {"Absent"}), simpleGroup("Kept", first.id, {second.id})});
    const Document opened = openFile(physics).document;
    CHECK(physicsOf(opened).physics.groups.size() == 2);

    const PhysicsExport exported = physicsOf(orThrow(setFreeWiring(opened, opened.keys(), false)));
    CHECK(exported.physics.groups.size() == 1);
    CHECK_THAT(describe(exported.leftOut.at(0)), Says("Lost") && Says("no parameter Absent"));
}

TEST_CASE_METHOD(ModelFolder, "a damaged moc3 refuses the model, but its physics still opens")
{
    folder.write("rig.moc3", contentOf(folder / "rig.moc3").substr(0, 3000));
    CHECK_THROWS_WITH(openFile(manifest), Says("rig.moc3: section") && Says("past the end"));

    const Opened opened = openFile(physics);
    CHECK(codesOf(opened.notes) == Strings{"model-unreadable"});
    CHECK(opened.document.groupCount() == 1);
}

TEST_CASE_METHOD(ModelFolder, "a missing physics or cdi3 file is a warning, and the rest opens")
{
    std::filesystem::remove(physics);
    std::filesystem::remove(folder / "rig.cdi3.json");
    const Opened opened = openFile(manifest);
    CHECK(codesOf(opened.notes) == Strings{"physics-unreadable", "no-display-names"});
    CHECK(opened.document.parameters == parameters);
}

TEST_CASE_METHOD(ModelFolder, "a missing or broken texture, sound, motion, expression or pose is a warning")
{
    folder.write("good.motion3.json", R"({"Meta": {"Duration": 1}, "Curves": []})");
    folder.write("cut.png", contentOf(folder / "white.png").substr(0, 45));
    folder.write("rig.model3.json",
                 replaced(contentOf(manifest), R"(["white.png"])",
                          R"(["white.png", "gone.png", "cut.png"], "Pose": "gone.pose3.json",
        "Expressions": [{"Name": "Smile", "File": "white.png"}],
        "Motions": {"Idle": [{"File": "gone.motion3.json"},
                             {"File": "good.motion3.json", "Sound": "hi.wav", "FadeInTime": 0.25}]})"));
    const Opened opened = openFile(manifest);
    CHECK(codesOf(opened.notes)
          == Strings{"texture-unreadable", "texture-unreadable", "motion-unreadable", "sound-missing",
                     "expression-unreadable", "pose-unreadable"});
    const Model &model = *opened.document.loadedModel();
    CHECK(model.textures.at(0)->levels()[0].pixels[0] == Rgba{255, 255, 255, 255});
    CHECK(*model.textures.at(1) == Texture());
    CHECK((model.motions.at(0)->group == "Idle" && model.motions.at(0)->playedFadeIn() == 0.25f));
    CHECK(opened.document.groupCount() == 1);
}

TEST_CASE("linking physics changes nothing else in a model3.json")
{
    const auto linked = [](const std::string &text) {
        return withPhysicsLinked(text, "m.json", "髪 \"1\".json");
    };
    const std::string name = R"("髪 \"1\".json")";
    const std::string head = "\xEF\xBB\xBF{ /* \"Moc\": */ \"X\": {\"Physics\": 1.0e0, \"Moc\": "
                             "\"}\"},\r\n\"FileReferences\" : {\r\n\t\t\"Moc\" : \"a\\\\\"";
    CHECK(linked(head + "\r\n}}") == head + ",\r\n\t\t\"Physics\" : " + name + "\r\n}}");
    CHECK(linked(head + ",\"Physics\":null}}") == head + ",\"Physics\":" + name + "}}");
    CHECK(linked(head + ",\"Physics\": \"old\", \"Z\": []}}\n")
          == head + ",\"Physics\": " + name + ", \"Z\": []}}\n");

    std::string wide = "\xFF\xFE";
    for (const char letter : std::string(R"({"FileReferences": {"Moc": "a"}})"))
        wide += {letter, '\0'};
    CHECK_THROWS_WITH(linked(wide), Says("plain UTF-8"));
}

TEST_CASE_METHOD(ModelFolder, "an export in a folder below its model needs a link, and one elsewhere none")
{
    CHECK(findMissingLink(folder / "more/x.json", manifest)->name == "more/x.json");
    CHECK_FALSE(findMissingLink(TempDir() / "x.json", manifest));
    CHECK_FALSE(findMissingLink(physics));
}
