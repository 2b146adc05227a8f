#include "furiko/document/vts.h"
#include "furiko/formats/archive/zip.h"
#include "support/catch.h"
#include "support/client_folder.h"

#include <thread>

using namespace furiko;
using namespace furiko::test;
namespace fs = std::filesystem;

namespace {

constexpr Rgba freshPaint{0, 255, 0, 255};

struct Following : ClientFolder {
    void tune(float length)
    {
        call("segment_set", R"({"ids": ["#1"], "segment": 1, "length": )" + formatNumber(length) + "}");
    }
    void reopenAsProject()
    {
        saveAs("work.furiko");
        open(*this / "work.furiko");
    }
    Document delivered()
    {
        exportTo("out/doll.model3.json");
        return openFile(*this / "out").document;
    }
    Strings reload() { return codesOf(orThrow(tryTo("model_reload")).notes); }

    static float lengthIn(const Document &document)
    {
        return document.groups.at(0)->group->segments.at(0).length;
    }
    static Rgba paintOf(const Document &document)
    {
        return document.loadedModel()->textures.at(0)->levels().front().pixels.at(0);
    }
};

void moveMesh(Rig &rig, int mesh, Vec2 shift)
{
    change(rig.meshes[mesh], [&](Mesh &own) {
        for (MeshForm &form : own.keyed.forms)
            std::ranges::transform(form.points, form.points.begin(),
                                   [&](Vec2 point) { return point + shift; });
    });
}

} // namespace

TEST_CASE_METHOD(
    Following, "an export has the new moc3, texture and physics with the tuning, from a window or a project")
{
    tune(7);
    if (GENERATE(false, true))
        call("parameter_put", R"({"id": "ParamAngleX", "new_id": "Turn", "name": "Head"})");
    const bool isStored = GENERATE(false, true);
    saveAs("work.furiko");
    paintInCubism(freshPaint);
    exportRigFromCubism([](Rig &rig) {
        rig.parameters.push_back({{"ParamEar"}});
        moveMesh(rig, 2, {0.1f, 0});
    });
    exportFromCubism([](PhysicsSet &physics) {
        physics.groups[0].outputs[0].scale = 3;
        physics.groups.insert(physics.groups.begin() + 1, simpleGroup("Ear", "ParamAngleX", {"ParamEar"}));
        for (int number = 0; Group & group : physics.groups)
            group.id = "PhysicsSetting" + std::to_string(++number);
    });
    if (isStored)
        open(*this / "work.furiko");

    const Document out = delivered();
    CHECK(paintOf(out) == freshPaint);
    CHECK(out.loadedModel()->rig->meshes == masterRig.meshes);
    CHECK(idsOf(out) == Strings{"PhysicsSetting1", "PhysicsSetting2", "PhysicsSetting3"});
    CHECK(lengthIn(out) == 7);
    CHECK(out.groups[0]->group->outputs[0].scale == 3);
    CHECK(out.groups[1]->group->inputs[0].parameter == (*document().parameters)[0].id);
    CHECK(document().groups[2]->key == GroupKey{2});
    CHECK_FALSE(session.isModified());
}

TEST_CASE_METHOD(Following,
                 "a reload is one undo step, and an export after undoing it is up to date all the same")
{
    tune(7);
    paintInCubism(freshPaint);
    CHECK(reload() == Strings{"model-changed"});
    CHECK(call("model_reload")["changed"] == false);
    CHECK(call("undo")["step"] == "model_reload");
    CHECK(paintOf(document()) != freshPaint);
    CHECK(paintOf(delivered()) == freshPaint);
}

TEST_CASE_METHOD(Following,
                 "the history gives up the pixels of earlier textures, and decodes them again for an undo")
{
    const Rgba first = paintOf(document());
    tune(7);
    for (const std::uint8_t red : std::array<std::uint8_t, 2>{10, 20}) {
        paintInCubism({red, 0, 0, 255});
        reload();
    }
    CHECK_FALSE(session.history().first().loadedModel()->textures[0]->isDecoded());
    CHECK(session.history().first().loadedModel()->textures[1].sharesWith(
        document().loadedModel()->textures[1]));
    call("undo", R"({"steps": 3})");
    CHECK(paintOf(document()) == first);
    CHECK_FALSE(session.isModified());
}

TEST_CASE_METHOD(Following, "a project with no edits does not put old physics back")
{
    saveAs("work.furiko");
    exportFromCubism([](PhysicsSet &physics) { physics = {.fps = 30, .groups = {physics.groups[0]}}; });
    const Tree newer = treeOf(*this / "doll");
    open(*this / "work.furiko");
    exportTo("doll/doll.model3.json");
    CHECK((treeOf(*this / "doll") == newer));
}

TEST_CASE_METHOD(Following, "the tuning stays when Cubism Editor writes its untuned physics over it")
{
    tune(7);
    exportTo("doll/doll.model3.json");
    CHECK(reload().empty());
    const std::string how = GENERATE("still open", "opened again", "in a project");
    INFO(how);
    if (how == "opened again")
        open(manifest);
    else if (how == "in a project")
        reopenAsProject();

    exportFromCubism([](PhysicsSet &physics) { physics.groups[1].outputs[0].scale = 3; });
    CHECK(reload() == Strings{"model-changed", "edits-overwritten"});
    CHECK(lengthIn(document()) == 7);
    CHECK(session.isModified() == (how != "in a project"));
    exportTo("doll/doll.model3.json");
    const Document written = openFile(manifest).document;
    CHECK(lengthIn(written) == 7);
    CHECK(written.groups[1]->group->outputs[0].scale == 3);
}

TEST_CASE_METHOD(Following, "tuning that was overwritten while the model was closed can be brought back")
{
    tune(7);
    exportTo("doll/doll.model3.json");
    open(manifest);
    CHECK_THROWS_WITH(call("physics_recover"), Says("no tuning"));
    exportFromCubism([](PhysicsSet &physics) { physics.groups[1].outputs[0].scale = 3; });
    open(manifest);
    CHECK(changedByExport() == Strings{"hair.physics3.json.bak"});
    call("physics_recover");
    CHECK(lengthIn(document()) == 7);
    CHECK(document().groups[1]->group->outputs[0].scale == 3);
}

TEST_CASE_METHOD(Following, "files that an export added to the model stay the model's, once each")
{
    fs::remove(*this / "doll/doll.vtube.json");
    call("expression_put", R"({"name": "Smile", "pose": {"ParamAngleX": 0.5}})");
    call("vts_save");
    rewrite("doll.model3.json", replaced(contentOf(manifest), R"("Version")", R"("Memo": 1, "Version")"));
    CHECK(reload() == Strings{"model-changed"});
    const Document out = delivered();
    CHECK(out.loadedModel()->expressions.size() == 2);
    CHECK(out.modelSource()->vts);
}

TEST_CASE_METHOD(Following, "an edit that was exported and undone stays undone in the project")
{
    call("parameter_put", R"({"id": "ParamNew"})");
    exportTo("doll/doll.model3.json");
    call("undo");
    reopenAsProject();
    CHECK_FALSE(delivered().parameters->contains("ParamNew"));
}

TEST_CASE_METHOD(Following,
                 "a new layout is taken if its texture was written again just before it, even unchanged")
{
    std::this_thread::sleep_for(std::chrono::milliseconds(30)); // A file's time is coarser than the clock.
    write("doll/doll.16/texture_00.png", contentOf(*this / "doll/doll.16/texture_00.png"));
    change(masterRig.meshes[0],
           [](Mesh &mesh) { mesh.uvs = {{0.6f, 0.6f}, {0.9f, 0.6f}, {0.6f, 0.9f}, {0.9f, 0.9f}}; });
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    write("doll/doll.moc3", writeMoc3(masterRig, 3));
    CHECK(delivered().loadedModel()->rig->meshes == masterRig.meshes);
}

TEST_CASE_METHOD(Following, "a project that was merged and exported without being saved keeps its edits")
{
    call("parameter_put", R"({"id": "ParamAngleX", "new_id": "Turn", "name": "Head"})");
    call("parameter_put", R"({"id": "ParamNew"})");
    tune(7);
    saveAs("work.furiko");
    exportRigFromCubism([](Rig &rig) { moveMesh(rig, 2, {0.1f, 0}); });
    exportFromCubism([](PhysicsSet &physics) { physics.groups[0].segments[0].length = 12; });
    session = OpenDocument(openFile(*this / "work.furiko", Pixels::Load, Keep::Mine), *this / "work.furiko");
    exportTo("doll/doll.model3.json");

    open(*this / "work.furiko");
    saveAs("work.furiko");
    exportRigFromCubism([](Rig &rig) { moveMesh(rig, 2, {0.1f, 0}); });
    exportFromCubism([](PhysicsSet &) {});
    open(*this / "work.furiko");
    const Document out = delivered();
    CHECK(out.parameters->contains("Turn"));
    CHECK(out.parameters->contains("ParamNew"));
    CHECK(out.loadedModel()->rig->meshes == masterRig.meshes);
    CHECK(lengthIn(out) == 7);
}

TEST_CASE_METHOD(Following,
                 "tuning outlasts Cubism Editor's export in a folder that has moved since it was written")
{
    tune(7);
    exportTo("doll/doll.model3.json");
    fs::rename(*this / "doll", *this / "moved");
    open(*this / "moved");
    fs::last_write_time(write("moved/hair.physics3.json", writePhysics3(masterPhysics)),
                        fs::file_time_type::clock::now() - std::chrono::seconds(1));
    CHECK(lengthIn(delivered()) == 7);
}

TEST_CASE_METHOD(Following, "a project that has lost its model does not put its older art over that model")
{
    call("parameter_put", R"({"id": "ParamNew"})");
    saveAs("work.furiko");
    paintInCubism(freshPaint);
    fs::rename(*this / "doll", *this / "moved");
    open(*this / "work.furiko");
    CHECK_THROWS_WITH(exportTo("moved/doll.model3.json"), Catch::Contains("locate the model"));
    call("model_locate", R"({"path": )" + pathOf("moved/doll.model3.json") + "}");
    exportTo("moved/doll.model3.json");
    const Document out = openFile(*this / "moved").document;
    CHECK(paintOf(out) == freshPaint);
    CHECK(out.parameters->contains("ParamNew"));
}

TEST_CASE_METHOD(Following, "an expression that was added, exported and deleted takes its hotkey with it")
{
    fs::remove(*this / "doll/doll.vtube.json");
    call("expression_put", R"({"name": "Smile", "pose": {"ParamAngleX": 0.5}})");
    call("vts_save");
    REQUIRE_THAT(contentOf(*this / "doll/doll.vtube.json"), Catch::Contains("Smile.exp3.json"));
    reopenAsProject();
    call("expression_delete", R"({"name": "Smile"})");
    exportTo("doll/doll.model3.json");
    CHECK_THAT(contentOf(*this / "doll/doll.vtube.json"), !Catch::Contains("Smile.exp3.json"));
}

TEST_CASE_METHOD(Following, "a model that gets physics of its own is delivered without the loose file")
{
    spoil("doll.model3.json", R"("Physics": "hair.physics3.json",)", "");
    call("physics_import", R"({"path": )" + pathOf("doll/hair.physics3.json") + "}");
    exportTo("out/doll.model3.json");
    CHECK(fs::exists(*this / "out/doll.physics3.json"));
    CHECK_FALSE(fs::exists(*this / "out/hair.physics3.json"));
}

TEST_CASE_METHOD(Following, "a change to the tuned file is taken on top of later tuning")
{
    tune(7);
    exportTo("doll/doll.model3.json");
    tune(8);
    rewrite("hair.physics3.json",
            replaced(contentOf(*this / "doll/hair.physics3.json"), R"("Fps": 60)", R"("Fps": 30)"));
    const Document out = delivered();
    CHECK(lengthIn(out) == 8);
    CHECK(out.fps == 30);
}

TEST_CASE_METHOD(
    Following, "an exported rig edit outlasts the next moc3, even if the project was saved before the export")
{
    call("rig_wrap", R"({"objects": [{"kind": "mesh", "id": "Face"}], "kind": "warp"})");
    saveAs("work.furiko");
    exportTo("doll/doll.model3.json");
    open(*this / "work.furiko");
    exportRigFromCubism([](Rig &rig) { moveMesh(rig, 0, {0.1f, 0}); });
    const Document out = delivered();
    CHECK(out.loadedModel()->rig->deformers.size() == 1);
    CHECK(pointsAt(out, {ObjectRef::MeshKind, "Face"}).front().x == Approx(-0.2f).margin(1e-4));
}

TEST_CASE_METHOD(Following,
                 "a script is refused where both sides changed one thing, until it says which to keep")
{
    tune(7);
    saveAs("work.furiko");
    exportFromCubism([](PhysicsSet &physics) {
        physics.groups[0].segments[0].length = 12;
        physics.groups[0].segments[0].mobility = 0.5f;
    });
    if (GENERATE(false, true)) { // The conflict waits in a project that is saved before it is settled.
        CHECK(codesOf(openFile(*this / "work.furiko").notes) == Strings{"conflict"});
        open(*this / "work.furiko");
        reopenAsProject();
    }
    for (const char *command : {"check", "model_reload", "vts_save"})
        CHECK_THROWS_WITH(call(command), Says("“Hair” (group:1, length of segment 1; mine: 7; theirs: 12)"));
    CHECK_THROWS(delivered());
    CHECK_FALSE(fs::exists(*this / "out"));

    const bool keepsMine = GENERATE(false, true);
    call("model_reload", keepsMine ? R"({"keep": "mine"})" : R"({"choices": {"group:1": "theirs"}})");
    CHECK(session.isModified());
    const Document out = delivered();
    CHECK(lengthIn(out) == (keepsMine ? 7 : 12));
    CHECK(out.groups[0]->group->segments[0].mobility == 0.5f);
}

TEST_CASE_METHOD(Following, "a group that one side deleted and the other tuned is a conflict")
{
    tune(7);
    exportFromCubism([](PhysicsSet &physics) { physics.groups.erase(physics.groups.begin()); });
    CHECK_THROWS_WITH(reload(), Says("mine: edited; theirs: deleted"));
    call("model_reload", R"({"keep": "mine"})");
    CHECK(idsOf(document()) == Strings{"Hair", "End"});
}

TEST_CASE_METHOD(Following, "a moc3 and textures of different exports are never mixed")
{
    const int variant = GENERATE(range(1, 4));
    CAPTURE(variant);
    if (variant == 1) { // A texture is cut off.
        const std::string whole = writePng(plainTexture(freshPaint).levels().front());
        rewrite("doll.16/texture_00.png", whole.substr(0, whole.size() - 20));
    }
    if (variant == 2) { // A texture is not there yet.
        fs::remove(*this / "doll/doll.16/texture_00.png");
    }
    if (variant == 3) { // The moc3 has packed its art anew.
        // MinGW sets times in whole seconds, in which the texture would be no older than the moc3.
        const fs::path texture = *this / "doll/doll.16/texture_00.png";
        fs::last_write_time(texture, fs::last_write_time(texture) - std::chrono::seconds(3));
        exportRigFromCubism([](Rig &rig) {
            change(rig.meshes[0],
                   [](Mesh &mesh) { mesh.uvs = {{0.6f, 0.6f}, {0.9f, 0.6f}, {0.6f, 0.9f}, {0.9f, 0.9f}}; });
        });
    }
    CHECK_THROWS_WITH(delivered(), Says("still being written") && Says("texture_00.png"));
    paintInCubism(freshPaint);
    const Document out = delivered();
    CHECK(paintOf(out) == freshPaint);
    CHECK(out.loadedModel()->rig->meshes == masterRig.meshes);
}

TEST_CASE_METHOD(Following, "physics that is damaged on disk changes nothing, and is merged once it is whole")
{
    tune(7);
    rewrite("hair.physics3.json", "{");
    CHECK(reload() == Strings{"model-changed", "physics-unreadable"});
    CHECK(document().groupCount() == 2);
    exportFromCubism([](PhysicsSet &physics) { physics.groups[1].outputs[0].scale = 3; });
    const Document out = delivered();
    CHECK(lengthIn(out) == 7);
    CHECK(out.groups[1]->group->outputs[0].scale == 3);
}

TEST_CASE_METHOD(Following,
                 "VTube Studio saving its file is no undo step, and its changes merge with the edits")
{
    call("vts_set", R"({"strength": 70})");
    const int steps = session.history().stepCount();
    Json settings = load("doll.vtube.json");
    settings["SavedModelPosition"] = 5;
    rewrite("doll.vtube.json", settings.dump());
    CHECK(vtsOf(delivered()).strength == 70);
    CHECK(load("doll.vtube.json", "out")["SavedModelPosition"] == 5);
    CHECK(session.history().stepCount() == steps);

    settings["PhysicsSettings"]["PhysicsStrength"] = 20;
    rewrite("doll.vtube.json", settings.dump());
    CHECK_THROWS_WITH(reload(), Says("strength; mine: 70; theirs: 20"));
}

TEST_CASE_METHOD(Following, "a bare moc3 is followed too")
{
    fs::remove(manifest);
    open(*this / "doll/doll.moc3");
    reopenAsProject();
    paintInCubism(freshPaint);
    CHECK(paintOf(delivered()) == freshPaint);
}

TEST_CASE_METHOD(Following,
                 "an older project asks about physics that is newer than it, and keeps its own otherwise")
{
    tune(7);
    saveAs("work.furiko");
    const std::string bytes = contentOf(*this / "work.furiko");
    Json project = Json::parse(ArchiveReader(bytes, {}).read("project.json", megabyte));
    project["version"] = 1;
    REQUIRE(project["model"].erase("read_physics") == 1);
    const fs::path old =
        write("old.furiko", writeArchive(std::array{NamedBytes{"project.json", project.dump()}}, {}));
    CHECK(openFile(old).notes.empty());
    CHECK(lengthIn(openFile(old).document) == 7);

    fs::last_write_time(old, fs::last_write_time(old) - std::chrono::hours(1));
    CHECK(codesOf(openFile(old).notes) == Strings{"conflict"});
    CHECK(lengthIn(openFile(old, Pixels::Skip, Keep::Theirs).document)
          == masterPhysics.groups[0].segments[0].length);
}
