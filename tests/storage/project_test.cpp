#include "furiko/document/edits.h"
#include "furiko/document/status.h"
#include "furiko/formats/project/project.h"
#include "furiko/storage/project_file.h"
#include "furiko/storage/write.h"
#include "support/art.h"
#include "support/catch.h"
#include "support/model_folder.h"

#include <zip.h>

using namespace furiko;
using namespace furiko::test;

namespace {

std::string jsonOfFixture()
{
    zip_t *archive = zip_open(dataFile("versions/project-1.furiko").string().c_str(), ZIP_RDONLY, nullptr);
    zip_file_t *entry = zip_fopen(archive, "project.json", 0);
    std::string text(100000, '\0');
    text.resize(zip_fread(entry, text.data(), text.size()));
    zip_fclose(entry);
    zip_discard(archive);
    return text;
}

Opened openZipOf(const char *name, const std::string &content)
{
    const TempDir folder;
    zip_t *archive = zip_open((folder / "rig.furiko").string().c_str(), ZIP_CREATE, nullptr);
    zip_file_add(archive, name, zip_source_buffer(archive, content.data(), content.size(), 0), 0);
    zip_close(archive);
    return openFile(folder / "rig.furiko");
}

} // namespace

TEST_CASE("a project of format version 1 opens whole")
{
    const Opened opened = openFile(dataFile("versions/project-1.furiko"));
    const Document &document = opened.document;
    CHECK(codesOf(opened.notes) == Strings{"model-unreadable"});
    CHECK(document.fps == 90);
    CHECK(document.forces == Forces{{0, 1}, {0.5f, 0}});
    CHECK(document.model->manifest == dataFile("versions/moved/girl.model3.json"));
    CHECK(document.parameters->list()
          == std::vector<Parameter>{{"ParamAngleX", -30, 30, 0, "角度 X", "顔"},
                                    {"ParamTail", -4, 12, 1, "", "", true}});
    REQUIRE(idsOf(document) == Strings{"PhysicsSwing_tail", "PhysicsCustom1", "PhysicsHairBack"});

    const GroupEntry &modified = *document.groups[0];
    CHECK(modified.key == GroupKey{7});
    CHECK(modified.origin == Origin::Swing);
    CHECK(*modified.group
          == Group{"PhysicsSwing_tail",
                   "しっぽ \"tail\"",
                   {{"ParamAngleX", 60, Channel::Y, true}},
                   {{"ParamTail", 2, 2.25f, 80, Channel::Angle, true}},
                   {6, 0.8f, 1, 1},
                   {{10, 0.9f, 0.8f, 1.5f, {0, 3}}, {8, 0.88f, 0.9f, 1.2f, {0, 18}}},
                   {-10, 1, 12},
                   {-30, 0, 20}});
    CHECK((*modified.generated)->segments[0].mobility == 0.5f);

    CHECK_FALSE(document.groups[1]->enabled);
    CHECK(document.groups[1]->freeWiring);
    CHECK(document.groups[2]->origin == Origin::Preset);
    CHECK_FALSE(document.groups[2]->isModified());
}

TEST_CASE("a project of format version 1 with a model of its own opens whole")
{
    const Opened opened = openFile(dataFile("versions/rigged-project-1.furiko"));
    const Document &document = opened.document;
    CHECK(opened.notes.empty());
    CHECK(document.groupCount() == 9);
    CHECK(document.takes.at(0)->name == "Turn");
    CHECK(document.loadedModel()->textures.size() == 1);
    const Vec2 tip =
        pointsAt(document, meshOf(document, "tail"), {{"ParamAngleX", 30}, {"ParamBodyAngleZ", 10}}).front();
    CHECK(norm(tip - Vec2{0.139770f, 0.240717f}) < 1e-5f);

    const Generators &generators = *document.generators;
    CHECK(generators.art == dataFile("versions/figure.psd"));
    CHECK(generators.deletedLayers == std::vector<DeletedLayer>{{"Props/hat"}});
    CHECK(generators.layers.at(0)
          == SourceLayer{"ArtMesh1", "tail", Role::Tail, {{60, 100}, {97, 110}}, {69, 63}, 296});
    CHECK(generators.swings.at(0)
          == Swing{"Mouth",
                   "Beard",
                   {{ObjectRef::MeshKind, "ArtMesh9"}},
                   {"Swing_Mouth"},
                   {{-0.06273094f, -0.24736537f}, {0.053053204f, -0.20419219f}},
                   Side::Right,
                   SwingPreset::Hair,
                   true,
                   true,
                   2,
                   0.25f,
                   0.1f,
                   0.6f,
                   0.7f});
    CHECK(generators.skeletons.at(0).joints.size() == 5);

    const Piece skirt{"Skirt",
                      "skirt",
                      {"ArtMesh3"},
                      {Material::Springs, 250, 0.6f, 0.25f, 2.5f, 0.6f, 0.07f, 2.5f, 1},
                      Side::Top,
                      0.25f,
                      {{{0.125f, 0.25f}, 0.0625f, 1}},
                      {{{0, 0.5f}, 0.125f, 0.75f}}};
    const Collider face{"Face",
                        "face",
                        ObjectRef{ObjectRef::MeshKind, "ArtMesh5"},
                        {2.6345253e-05f, -0.41352618f},
                        {2.6345253e-05f, -0.29627585f},
                        0.125f,
                        0.2f,
                        Collider::Sensor,
                        {"Skirt"}};
    CHECK(generators.simulation == Setup{{skirt}, {face}, {.speed = 2, .direction = 30, .seed = 7}});
    CHECK(generators.bakes.at(0).parameters == Strings{"ParamSim_Skirt_1", "ParamSim_Skirt_2"});
    CHECK(generators.bakes.at(0).r2 == 0.991f);
}

TEST_CASE("a project of format version 3 opens with its folders, families and revisions")
{
    const Document document = openFile(dataFile("versions/project-3.furiko")).document;
    const GroupEntry &member = *document.groups.at(3);
    CHECK(member.folder == "Side <hair>");
    CHECK(member.family->master == document.groups[2]->key);
    CHECK(member.family->overrides == std::array{false, true, false, false});
    CHECK(member.family->ratios[2] == Approx(0.888).margin(0.001));
    REQUIRE(document.revisions.size() == 2);
    CHECK(document.revisions[0]->name == "月曜日");
    CHECK(document.revisions[0]->groups == openFile(dataFile("sample.physics3.json")).document.groups);
    CHECK(document.revisions[1]->groups == document.groups);
}

TEST_CASE("a project of version 4 opens with its automatic rig, and with what was done to that by hand")
{
    const Document document = openFile(dataFile("versions/project-4.furiko")).document;
    const Generators &generators = *document.generators;
    CHECK(generators.face == FaceSettings{.turnDepth = 1.25f});
    REQUIRE(generators.toggles.size() == 1);
    CHECK(generators.layers.back().shownBy == Strings{generators.toggles[0].parameter});
    CHECK(std::ranges::find(generators.layers, "eye L", &SourceLayer::path)->side == LayerSide::Left);
    CHECK(std::ranges::count(generators.layers, true, &SourceLayer::isGenerated) == 1);
    CHECK(generators.swings.at(0).isAutomatic);
    CHECK(generators.automatic.value()->meshes.size() == document.loadedModel()->rig->meshes.size() - 1);
}

TEST_CASE_METHOD(ModelFolder, "a project finds its model by relative path, and stays editable without it")
{
    const Document document = openFile(physics).document;
    const std::string bytes = projectBytesFor(folder / "work/rig.furiko", document);
    CHECK(bytes == projectBytesFor(folder / "work/rig.furiko", document));
    folder.write("work/rig.furiko", bytes);

    const TempDir elsewhere;
    for (const auto &[name, content] : treeOf(folder.path())) {
        if (!name.ends_with('/'))
            elsewhere.write(name, content);
    }
    const Opened movedTogether = openFile(elsewhere / "work/rig.furiko");
    CHECK(movedTogether.notes.empty());
    CHECK(movedTogether.document.model->manifest == elsewhere / "rig.model3.json");

    std::filesystem::remove(manifest);
    const Opened alone = openFile(folder / "work/rig.furiko");
    CHECK(codesOf(alone.notes) == Strings{"model-unreadable"});
    CHECK(alone.document.parameters == document.parameters);
    CHECK(Status(alone.document).activeCount() == 1);
}

TEST_CASE_METHOD(ModelFolder, "a project takes up changes to its model's parameters, and says so")
{
    const std::filesystem::path file = folder / "rig.furiko";
    writeFile(file, projectBytesFor(file, openFile(physics).document));
    folder.write("rig.cdi3.json", replaced(contentOf(folder / "rig.cdi3.json"), "角度 <X>", "Turn"));
    const Opened opened = openFile(file);
    CHECK(codesOf(opened.notes) == Strings{"model-changed"});
    CHECK((*opened.document.parameters)[0].name == "Turn");
}

TEST_CASE(
    "a project of format version 5 opens with its choice of files, and knows its own export from a change")
{
    const Opened opened = openFile(dataFile("versions/project-5.furiko"));
    const Document &document = opened.document;
    CHECK(codesOf(opened.notes) == Strings{"model-not-found"});
    CHECK(document.delivery->files == FileChoices{{"notes/hotkeys.txt", true}});
    CHECK(*document.modelSource()->bundled.at("notes/hotkeys.txt") == "F1 smiles.\n");
    CHECK(document.parameters->find("ParamAngleX")->name == "Head turn");
    CHECK(document.model->memory->written.contains("doll.physics3.json"));
    CHECK(document.model->memory->writtenPhysics.value()->groups == document.plainGroups());
}

TEST_CASE("a project of format version 6 opens with its motions, their keys and their sounds")
{
    const Document document = openFile(dataFile("versions/project-6.furiko")).document;
    const std::vector<Shared<Motion>> &motions = document.loadedModel()->motions;
    REQUIRE(motions.size() == 2);
    CHECK((motions[0]->file == "motions/sway.motion3.json" && motions[0]->original
           && motions[0]->group == "Tap"));
    CHECK((motions[1]->name == "lone" && !motions[1]->fadeIn && motions[1]->curves.at(0).keys.size() == 1));
    CHECK((*motions[1]->sound.value().bytes.value()).starts_with("RIFF"));
    CHECK(document.takes.at(0)->name == "nod");
}

TEST_CASE("a newer, foreign or inconsistent project is refused by name")
{
    const auto openWith = [](const std::string &from, const std::string &to) {
        return openZipOf("project.json", replaced(jsonOfFixture(), from, to));
    };
    CHECK_THROWS_WITH(openWith("\"version\": 1", "\"version\": 99"),
                      Says("rig.furiko") && Says("format version 99"));
    CHECK_THROWS_WITH(openWith("\"key\": 7", "\"key\": 2"), Says("groups[1].key"));
    CHECK_THROWS_WITH(
        openWith("\"fps\": 90", R"("revisions": [{"name": "A", "fps": 30, "groups": [5]}], "fps": 90)"),
        Says("revisions[0].groups[0]"));
    CHECK_THROWS_WITH(openWith("\"fps\": 90", "\"fps\": 1e9"), Says("fps"));
    CHECK_THROWS_WITH(openWith("\"swing\"", "\"magic\""), Says("groups[0].origin"));
    CHECK_THROWS_WITH(openWith("\"max\": 30", "\"max\": -40"), Says("parameters[0]"));
    CHECK_THROWS_WITH(openZipOf("other.txt", "hello"), Says("not a Furiko project"));
}

TEST_CASE("an archive that claims to inflate beyond the limit is refused before it does")
{
    std::string bytes = contentOf(dataFile("versions/project-1.furiko"));
    constexpr std::size_t sizeField = 24; // In the central directory's entry.
    bytes.replace(bytes.rfind("PK\1\2") + sizeField, 4, "\xF0\xFF\xFF\x7F");
    CHECK_THROWS_WITH(readProject(bytes, "rig.furiko"), Says("the limit is 256 MB"));
}

TEST_CASE("a damaged project is refused, or else was damaged where it does not matter")
{
    const std::string original = contentOf(dataFile("versions/project-1.furiko"));
    const Document expected = readProject(original, "rig.furiko");
    for (unsigned seed = 0; seed < 500; ++seed) {
        INFO("seed " << seed);
        try {
            const bool same = readProject(damaged(original, seed), "rig.furiko") == expected;
            REQUIRE(same);
        } catch (const Error &error) {
            REQUIRE(error.diagnostic().place.file == "rig.furiko");
        }
    }
}
