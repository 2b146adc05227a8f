#include "furiko/automation/tools.h"
#include "furiko/core/text.h"
#include "furiko/formats/png.h"
#include "support/art.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;

namespace {

struct Agent : TempDir {
    Json call(const std::string &tool, const std::string &arguments = "{}")
    {
        return session.call(toolNamed(tool), nlohmann::json::parse(arguments)).result;
    }
    std::string pathOf(const std::string &name) const { return Json(toUtf8(*this / name)).dump(); }

    ToolSession session{{demo()}};
};

/// Something of the schema's shape, or now and then of another.
nlohmann::json randomValue(Random &random, const Json &schema, const Strings &words)
{
    const std::string type =
        random.oneIn(40) || !schema["type"].is_string() ? "string" : schema["type"].get<std::string>();
    if (type == "string")
        return schema.contains("enum") ? random.pick(schema["enum"]).get<std::string>() : random.pick(words);
    if (type == "boolean")
        return random.oneIn(2);
    if (type == "number" || type == "integer")
        return random.pick(std::array{0.0, 1.0, 1.0, 2.0, 0.5, 0.1, -3.0, 50.0, 1e30});
    nlohmann::json value = type == "array" ? nlohmann::json::array() : nlohmann::json::object();
    for (int i = type == "array" ? random.below(3) : 0; i > 0; --i)
        value.push_back(randomValue(random, schema["items"], words));
    const Json members = schema.value("properties", Json::object());
    for (const auto &[key, member] : members.items()) {
        if (std::ranges::count(schema.value("required", Json::array()), Json(key)) > 0 || random.oneIn(5))
            value[key] = randomValue(random, member, words);
    }
    return value;
}

} // namespace

TEST_CASE_METHOD(Agent, "putting back what inspect gave changes nothing, however odd the file")
{
    std::vector<Document> documents{demo()};
    for (const std::filesystem::path &trace : entriesOf(dataFile("traces/own")))
        documents.push_back(openFile(trace / "rig.physics3.json").document);
    for (const std::filesystem::path &file : entriesOf(dataFile("untidy/kept")))
        documents.push_back(openFile(file).document);
    for (const Document &document : documents) {
        session = ToolSession({document});
        int number = 0;
        for (Json groups = call("inspect")["groups"]; Json & group : groups) {
            group["id"] = "#" + std::to_string(++number);
            CHECK(call("physics_put", group.dump())["changed"] == false);
        }
    }
    session = ToolSession({demo()});
    CHECK(call("swing_put", call("inspect", R"({"scope": "swings"})")["swings"][0].dump())["changed"]
          == false);
    CHECK(call("simulation_put",
               call("inspect", R"({"scope": "simulations"})")["simulations"][0].dump())["changed"]
          == false);
}

TEST_CASE_METHOD(Agent, "put changes only what is given, and delete restores a generated group")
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
    CHECK(call("physics_config", R"({"order": ["Mine", "#3"], "fps": 0})")["order"][1] == "PhysicsEyeJelly");
    CHECK(call("undo")["step"] == "physics_config");
    CHECK(session.document().fps == 60);
    call("redo");
    CHECK(session.document().fps == unlimitedFps);
}

TEST_CASE_METHOD(Agent, "a bad argument changes nothing, and the error says what would be right")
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

TEST_CASE_METHOD(Agent, "simulate tells a step's peak and settling, and fit reaches its target")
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

TEST_CASE_METHOD(Agent, "a swing and a simulation are made, baked, drawn and saved, and only saving writes")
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
        const Image image =
            readPng(session.call(toolNamed("render"), nlohmann::json::parse(arguments)).png, {});
        CHECK(image.width == 64);
        CHECK(image.pixels != std::vector(image.pixels.size(), image.pixels[0]));
    }

    CHECK(entriesOf(path()).empty());
    CHECK_THROWS_WITH(call("open", R"({"path": "other.furiko"})"), Says("unsaved"));
    call("save", R"({"path": )" + pathOf("a.furiko") + "}");
    const Shared<Recipes> recipes = session.document().recipes;
    call("open", R"({"path": )" + pathOf("a.furiko") + "}");
    CHECK(session.document().recipes == recipes);
    write("a.furiko", "someone else's");
    CHECK_THROWS_WITH(call("save"), Says("changed on disk"));
}

TEST_CASE_METHOD(Agent, "any arguments give a finite result or an error that leaves the document alone")
{
    const Strings words{"#1",       "#2",          "New",           "Skirt", "SideHairL",
                        "ArtMesh3", "ParamAngleX", "ParamHairBack", ""};
    const Strings slowOrWriting{"check", "physics_retime", "simulation_bake", "open",
                                "save",  "export",         "physics_import"};
    Random random(1);
    int done = 0;
    for (int round = 0; round < 600; ++round) {
        const Tool &tool = random.pick(tools());
        if (std::ranges::count(slowOrWriting, tool.name) > 0)
            continue;
        const nlohmann::json arguments = randomValue(random, tool.inputSchema, words);
        INFO(tool.name << ' ' << arguments);
        const Document before = session.document();
        try {
            const Json result = session.call(tool, arguments).result;
            REQUIRE(Json::parse(result.dump()) == result); // NaN would come back as null.
            ++done;
        } catch (const Error &) {
            REQUIRE((session.document() == before));
        }
    }
    CHECK(done > 100);
}
