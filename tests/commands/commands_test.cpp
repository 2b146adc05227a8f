#include "furiko/formats/image/png.h"
#include "furiko/model/motion.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/script.h"

using namespace furiko;
using namespace furiko::test;

TEST_CASE_METHOD(Script, "putting back what inspect gave changes nothing, however odd the file")
{
    std::vector<Document> documents{demo()};
    for (const std::filesystem::path &trace : entriesOf(dataFile("traces/own")))
        documents.push_back(openFile(trace / "rig.physics3.json").document);
    for (const std::filesystem::path &file : entriesOf(dataFile("untidy/kept")))
        documents.push_back(openFile(file).document);
    for (const Document &document : documents) {
        session = OpenDocument(Opened{document});
        int number = 0;
        for (Json groups = call("inspect")["groups"]; Json & group : groups) {
            group["id"] = "#" + std::to_string(++number);
            CHECK(call("physics_put", group.dump())["changed"] == false);
        }
    }
    session = OpenDocument(Opened{demo()});
    CHECK(call("swing_put", call("inspect", R"({"scope": "swings"})")["swings"][0].dump())["changed"]
          == false);
    CHECK(call("simulation_put",
               call("inspect", R"({"scope": "simulations"})")["simulations"][0].dump())["changed"]
          == false);
}

TEST_CASE_METHOD(Script, "put changes only what is given, and delete restores a generated group")
{
    const Group before = *demo().groups[0]->group;
    const Json group =
        call("physics_put",
             R"({"id": "PhysicsHairFront", "segment_count": 3, "length": 12, "output_scale": 2})")["group"];
    CHECK(group["modified"] == true);
    const Group &after = *session.document().groups[0]->group;
    CHECK(after.inputs == before.inputs);
    CHECK(after.segments.at(2).length == 4);
    CHECK(after.segments[2].mobility == before.segments[0].mobility);
    CHECK(after.outputs[0].scale == 2);

    CHECK(call("physics_delete", R"({"id": "#1"})")["restored"] == true);
    CHECK((session.document() == demo()));
    call("physics_put", R"({"id": "Mine", "outputs": [{"parameter": "ParamHairFront"}]})");
    CHECK(call("inspect")["groups"][0]["replaced_by"] == "Mine");
    CHECK(call("physics_config", R"({"order": ["Mine", "#3"], "fps": 0})")["order"][1] == "PhysicsHairBack");
    CHECK(call("undo")["step"] == "physics_config");
    CHECK(session.document().fps == 60);
    call("redo");
    CHECK(session.document().fps == unlimitedFps);
}

TEST_CASE_METHOD(Script, "a bad argument changes nothing, and the error says what would be right")
{
    const std::vector<std::array<std::string, 3>> cases{
        {"physics_put", R"({"id": "A", "mobilty": 1})", "mobility"},
        {"physics_put", R"({"name": "A"})", "id is required"},
        {"physics_put", R"({"id": "#99"})", "#1 to #"},
        {"physics_put", R"({"id": "A", "inputs": [{"parameter": "Nope"}]})", "inputs[0].parameter"},
        {"physics_put", R"({"id": "A", "inputs": [{"parameter": "ParamAngleX", "type": "z"}]})",
         R"(["x","y","angle"])"},
        {"physics_put", R"({"id": "A", "outputs": [{"parameter": "ParamHairBack", "vertex": 2}]})",
         "from 1 to 1"},
        {"physics_put", R"({"id": "A", "length": "long"})", "expected number 0…"},
        {"physics_delete", R"({"id": "#1"})", "enabled: false"},
        {"physics_simulate", R"({"inputs": {}, "duration": 1e9})", "0.02…60"},
        {"physics_simulate", R"({"inputs": {}, "samples": 1001})", "0…1000"},
        {"physics_config", R"({"fps": 30, "order": ["#2", "Nope"]})", "Nope"},
        {"swing_put", R"({"objects": [{"kind": "mesh", "id": "Nope"}]})", "no mesh with the id Nope"},
        {"simulation_put", R"({"id": "Skirt", "material": "steel"})", "denim"},
        {"save", "{}", ".furiko"},
        {"export", R"({"path": "a.cmo3"})", "into"},
        {"undo", "{}", "nothing to undo"}};
    for (const auto &[tool, arguments, advice] : cases)
        CHECK_THROWS_WITH(call(tool, arguments), Says(advice));
    CHECK((session.document() == demo()));
}

TEST_CASE_METHOD(Script, "simulate tells a step's peak and settling, and fit reaches its target")
{
    const std::string step =
        R"({"inputs": {"ParamAngleZ": 30}, "ids": ["PhysicsHairFront"], "hold": 4, "duration": 8, "samples": 8})";
    const Json output = call("physics_simulate", step)["outputs"].at(0);
    CHECK(output["parameter"] == "ParamHairFront");
    CHECK(output["while_held"]["settled"] == true);
    CHECK(std::abs(output["while_held"]["final"].get<float>()) > 0.1f);
    CHECK(output["samples"][3] == Json{{"time", 4}, {"value", output["while_held"]["final"]}});
    CHECK(output["after_release"]["final"].get<float>() == Approx(0).margin(0.01));
    CHECK(output["after_release"]["settle_time"] > 0);

    call("physics_put", R"({"id": "#1", "mobility": 1})");
    CHECK(call("physics_simulate", replaced(step, R"("duration": 8)",
                                            R"("duration": 4.2)"))["outputs"][0]["after_release"]["settled"]
          == false);
    CHECK(call("physics_fit", R"({"id": "#1", "target": 60})")["outputs"][0]["peak_percent"].get<float>()
          == Approx(60).margin(0.5));
    CHECK(call("physics_tune", R"({"id": "#2", "period": 1.5})")["met"] == true);
}

TEST_CASE_METHOD(Script, "a swing and a simulation are made, baked, drawn and saved, and only saving writes")
{
    const std::string arm = meshOf(demo(), "Arm L").id;
    CHECK(call("swing_put", R"({"objects": [{"kind": "mesh", "id": ")" + arm
                                + R"("}], "preset": "accessory"})")["swing"]["reach"]
          == 0.3);
    call("swing_delete", R"({"id": "ArmL"})");
    call("simulation_put", R"({"meshes": [")" + arm + R"("], "material": "silk"})");
    call("simulation_collider_put", R"({"from": [2, 2], "radius": 0.1})");
    CHECK(call("simulation_bake", R"({"id": "ArmL"})")["simulations"][0]["r2"] > 0.5);
    for (const char *arguments :
         {R"({"width": 64, "height": 48})", R"({"id": "#1", "width": 64, "height": 48})"}) {
        const Image image = readPng(orThrow(tryTo("render", nlohmann::json::parse(arguments))).png, {});
        CHECK(image.width == 64);
        CHECK(image != Image(64, 48, image.pixels[0]));
    }

    CHECK(entriesOf(path()).empty());
    CHECK_THROWS_WITH(call("open", R"({"path": "other.furiko"})"), Says("unsaved"));
    call("save", R"({"path": )" + pathOf("a.furiko") + "}");
    const Shared<Generators> generators = session.document().generators;
    call("open", R"({"path": )" + pathOf("a.furiko") + "}");
    CHECK(session.document().generators == generators);
    write("a.furiko", "someone else's");
    CHECK_THROWS_WITH(call("save"), Says("changed on disk"));
}

TEST_CASE_METHOD(Script, "a step of the history says what changed")
{
    const auto labelAfter = [&](const std::string &command, const std::string &arguments) {
        call(command, arguments);
        return describe(session.history().labelOf(session.history().position()));
    };
    call("group_set", R"({"ids": ["#1"], "name": "Back hair"})");
    call("segment_set", R"({"ids": ["#1", "#2"], "mobility": 0.9})");
    CHECK(labelAfter("segment_set", R"({"ids": ["#1"], "mobility": 0.95})")
          == "Back hair: mobility 0.90 → 0.95");
    CHECK(labelAfter("group_set", R"({"ids": ["#1", "#2"], "enabled": false})") == "2 groups: off");
    CHECK(labelAfter("input_add", R"({"ids": ["#1"], "parameter": "ParamBreath"})")
          == "Back hair: add input ParamBreath");
    CHECK(labelAfter("physics_config", R"({"fps": 30})") == "Frame rate 60 → 30");
    CHECK(call("undo")["label"] == "Frame rate 60 → 30");
}

TEST_CASE_METHOD(Script, "a deleted or renamed parameter leaves its old id nowhere")
{
    call("parameter_put", R"({"id": "ParamMine", "min": 0, "max": 2})");
    call("input_add", R"({"ids": ["#1"], "parameter": "ParamMine"})");
    call("take_put", R"({"name": "Wave", "curves": [{"parameter": "ParamMine", "points": [0, 0, 1, 2]},
                                                    {"parameter": "ParamAngleX", "points": [0, 0, 1, 9]}]})");
    call("parameter_put", R"({"id": "ParamMine", "new_id": "ParamOurs"})");
    CHECK(document().groups[0]->group->inputs.back().parameter == "ParamOurs");
    CHECK(document().takes.back()->curves.at(0).id == "ParamOurs");

    call("parameter_delete", R"({"id": "ParamOurs"})");
    call("parameter_delete", R"({"id": "ParamEyeLOpen"})");
    CHECK(document().groups[0]->group->inputs == demo().groups[0]->group->inputs);
    CHECK(document().takes.back()->curves.size() == 1);
    CHECK(document().loadedModel()->eyeBlink == Strings{"ParamEyeROpen"});
}

TEST_CASE_METHOD(Script, "an edit that cannot be made says why")
{
    call("physics_put", R"({"id": "#1", "segment_count": 1})");
    const Document before = document();
    const std::vector<std::array<std::string, 3>> cases{
        {"segment_delete", R"({"ids": ["#1"]})", "segment"},
        {"group_move", R"({"ids": ["#1"], "by": "up"})", "end of the list"},
        {"group_delete", R"({"ids": ["#1"]})", "generated"},
        {"parameter_put", R"({"id": "ParamAngleX", "new_id": "ParamAngleY"})", "ParamAngleY"},
        {"take_delete", R"({"take": "Absent"})", "Absent"},
        {"key_delete",
         R"({"objects": [{"kind": "mesh", "id": "Skirt"}], "parameter": "ParamBreath", "value": 0.3})",
         "key"},
        {"compare_restore", "{}", "pin"}};
    for (const auto &[command, arguments, advice] : cases)
        CHECK_THROWS_WITH(call(command, arguments), Says(advice));
    CHECK((document() == before));
}

TEST_CASE("whatever a command throws is a plain reason, and the document is as it was")
{
    OpenDocument session{Opened{demo()}};
    Progress progress;
    Command greedy = commandNamed("compare_restore");
    greedy.run = [](const void *, const Call &, std::any &) -> Result<Change> { throw std::bad_alloc(); };
    CHECK_THAT(refusalOf(runTool(greedy, session, nlohmann::json::object(), progress)), Says("memory"));
    CHECK((session.document() == demo()));
}
