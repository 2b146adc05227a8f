#include "furiko/storage/project_file.h"
#include "support/catch.h"
#include "support/client_folder.h"
#include "support/random_commands.h"
#include "support/sounds.h"
#include "support/tracker_packets.h"

#include <set>

using namespace furiko;
using namespace furiko::test;

namespace {

/// Runs editing commands at random, and checks after each what must always hold.
struct RandomEditing : ClientFolder {
    /// Returns the result, or null if the command was refused.
    Json attempt(const std::string &name, const nlohmann::json &arguments = nlohmann::json::object())
    {
        INFO(name << ' ' << arguments);
        const Document before = document();
        const Result<ToolOutcome> outcome = tryTo(name, arguments);
        if (!outcome) {
            REQUIRE(outcome.error().message.code != "internal");
            REQUIRE((document() == before));
            return {};
        }
        REQUIRE(Json::parse(outcome->result.dump()) == outcome->result); // NaN would come back as null.
        ++successes[name];
        if (!document().loadedModel())
            session = OpenDocument(Opened{demo()});
        REQUIRE(danglingReferences(document()).empty());
        return outcome->result;
    }

    void attemptAtRandom(const Command &command)
    {
        attempt(command.name, randomArguments(command, document(), random));
    }

    void requireToReopenEqual() const
    {
        const std::filesystem::path file = *this / "rig.furiko";
        REQUIRE((projectAt(file, projectBytesFor(file, document())) == document()));
    }

    /// These commands need a file, a tracker, a certain rig or another command's result, which chance does
    /// not provide.
    void editWithWhatIsNeeded()
    {
        const auto path = [this](const std::string &name) {
            return nlohmann::json{{"path", toUtf8(*this / name)}};
        };
        const auto group = [this] { return "#" + std::to_string(1 + random.below(document().groupCount())); };
        const auto meshes = [](const std::string &layer) {
            return nlohmann::json{{{"kind", "mesh"}, {"id", meshOf(demo(), layer).id}}};
        };
        session = OpenDocument(Opened{demo()});
        attempt("physics_paste",
                {{"ids", {group()}}, {"clipboard", call("physics_copy", R"({"id": "#1"})")["clipboard"]}});
        attempt("keyform_paste",
                {{"objects", meshes("Side hair L")},
                 {"forms",
                  call("keyform_copy", nlohmann::json{{"objects", meshes("Side hair L")}}.dump())["forms"]}});
        const std::vector<Vec2> points = pointsAt(demo(), meshOf(demo(), "Side hair L"));
        attempt("keyform_move", {{"object", meshes("Side hair L")[0]},
                                 {"offsets", std::vector(points.size(), std::array{0.01, 0.0})}});
        for (const char *parameter : {"ParamAngleX", "ParamAngleY"})
            attempt("key_add", {{"objects", meshes("Side hair L")}, {"parameter", parameter}, {"value", 30}});
        const nlohmann::json at{{"ParamAngleX", 30}};
        attempt("keyform_move", {{"object", meshes("Side hair L")[0]},
                                 {"at", at},
                                 {"offsets", std::vector(points.size(), std::array{0.02, 0.0})}});
        attempt("keyform_mirror",
                {{"objects", meshes("Side hair L")}, {"parameter", "ParamAngleX"}, {"at", at}});
        attempt("keyform_corners",
                {{"objects", meshes("Side hair L")}, {"parameters", {"ParamAngleX", "ParamAngleY"}}});
        for (const char *name : {"glue_put", "glue_delete", "glue_put"})
            attempt(name, {{"mesh", meshes("Side hair L")[0]["id"]}, {"other", meshes("Face")[0]["id"]}});
        attempt("expression_put", {{"name", "Turned"}, {"pose", at}});
        attempt("expression_delete", {{"name", "Turned"}});
        attempt("preset_apply", {{"ids", {group()}},
                                 {"kind", "pendulum"},
                                 {"name", call("preset_list", R"({"kind": "pendulum"})")["built_in"][0]}});
        attempt("undo");
        attempt("redo");
        attempt("region_put", {{"centre", {0, 0}}, {"radii", {0.1, 0.1}}});
        attempt("physics_match", {{"id", "#1"}, {"like", "#3"}});
        attempt("physics_shape", {{"id", "#1"}, {"pixels", 5}});
        attempt("vts_set", {{"ids", {group()}}, {"multiplier", 0.5}});
        attempt("vts_fold");
        attempt("physics_import", path("doll/hair.physics3.json"));
        attempt("take_import", path("doll/motions/wave.motion3.json"));
        write("voice.wav", wavOf({0.5f, 0, 0.5f}));
        attempt("motion_add", {{"ready", "nod"}, {"sound", toUtf8(*this / "voice.wav")}});
        attempt("motion_lip_sync", {{"motion", "nod"}});
        attempt("motion_keys_paste", {{"motion", "nod"},
                                      {"time", 1},
                                      {"curves", call("motion_get", R"({"motion": "nod"})")["curves"]}});
        const int port = freePort();
        const Replay replay(port, [](float) { return openSeeFacePacket(170, -10, 95); });
        attempt("take_track", {{"source", "openseeface"}, {"port", port}, {"seconds", 1}});
        attempt("simulation_put", {{"meshes", {meshOf(demo(), "Side hair L").id}}});
        attempt("simulation_bake");
        requireToReopenEqual();

        nlohmann::json art = path("art.psd");
        write("art.psd", psdOf(figure()));
        art["discard"] = true;
        attempt("open", art);
        attempt("art_reload");
        requireToReopenEqual();

        spoil("doll.model3.json", R"("ParamEyeLOpen")", "");
        attempt("check_intend", {{"code", "empty-group"}, {"intended", false}});
        attempt("check_fix", {{"code", "empty-group"}});
        attempt("files_choose", {{"exclude", {"read me.txt"}}});
        attempt("segment_set", {{"ids", {group()}}, {"length", 7}});
        exportTo("doll/doll.model3.json");
        exportFromCubism([](PhysicsSet &) {});
        attempt("model_reload");
        open(manifest);
        attempt("physics_recover");
        std::filesystem::rename(*this / "doll", *this / "moved");
        attempt("model_locate", path("moved/doll.model3.json"));
    }

    Random random{0};
    std::map<std::string, int> successes;
};

} // namespace

TEST_CASE_METHOD(RandomEditing,
                 "after any commands nothing names what is gone, and the project reopens equal")
{
    std::vector<const Command *> editing;
    for (const Command &command : commands()) {
        if (command.changesDocument())
            editing.push_back(&command);
    }
    REQUIRE(danglingReferences(demo()).empty());
    editWithWhatIsNeeded();

    // These take seconds, or wait for a tracker, so one success of each has to do.
    const std::set<std::string> lengthy{"check_fix",       "check_intend", "physics_adjust", "physics_retime",
                                        "simulation_bake", "art_density",  "take_track",     "physics_match",
                                        "physics_shape",   "physics_auto"};
    for (unsigned seed = 0; seed < 6; ++seed) {
        INFO("seed " << seed);
        session = OpenDocument(Opened{demo()});
        random = Random(seed);
        for (int round = 0; round < 300; ++round) {
            if (const Command &command = *random.pick(editing);
                !lengthy.contains(command.name) || successes[command.name] == 0)
                attemptAtRandom(command);
        }
        // A command that chance has not yet favoured gets more tries on this document.
        for (const Command *command : editing) {
            for (int tries = 0; tries < 200 && successes[command->name] == 0; ++tries)
                attemptAtRandom(*command);
        }
        requireToReopenEqual();
    }
    for (const Command *command : editing) {
        INFO(command->name);
        CHECK(successes[command->name] > 0);
    }
}
