#include "furiko/document/vts.h"
#include "furiko/storage/user_settings.h"
#include "furiko/storage/vts_folder.h"
#include "furiko/sync/playing.h"
#include "support/catch.h"
#include "support/client_folder.h"
#include "support/stand_in_vts.h"

using namespace furiko;
using namespace furiko::test;

namespace {

/// The demo, installed into a stand-in and loaded there.
struct Linked : Script {
    Linked()
    {
        std::filesystem::create_directories(models);
        call("vts_install", R"({"path": )" + pathOf("Live2DModels") + '}');
        setUserVtsToken({});
        setUserVtsFolder({});
        vts.change([](auto &state) { state.cooldown = {}; });
    }

    Result<ToolOutcome> ask(const std::string &command, nlohmann::json arguments = {})
    {
        arguments["port"] = vts.port();
        return tryTo(command, arguments);
    }

    std::string codeOf(const std::string &command, const nlohmann::json &arguments = {})
    {
        const Result<ToolOutcome> outcome = ask(command, arguments);
        return outcome ? "" : std::string(outcome.error().message.code);
    }

    void refuse(const std::string &type, const std::vector<int> &errors)
    {
        vts.change([&](auto &state) { state.refusals[type] = errors; });
    }

    std::filesystem::path folder() const { return models / entriesOf(models).front(); }
    VtsSettings installed() const { return vtsOf(openFile(folder()).document); }

    void lengthen() { call("segment_set", R"({"ids": ["#1"], "segment": 1, "length": 43.25})"); }

    const std::filesystem::path models = *this / "Live2DModels";
    StandInVts vts{models};
};

} // namespace

TEST_CASE_METHOD(Linked,
                 "the token is asked for once, kept apart from the project, and asked for anew if revoked")
{
    const auto askings = [&] { return std::ranges::count(vts.state().heard, "AuthenticationToken"); };
    CHECK(orThrow(ask("vts_status")).result["model_loaded"] == false);
    CHECK(ask("vts_status"));
    CHECK(askings() == 1);
    CHECK(userVtsToken() == "k3y");

    vts.change([](auto &state) { state.token = "s3cond"; });
    refuse("AuthenticationToken", {50});
    CHECK(codeOf("vts_status") == "vts-denied");
    CHECK(ask("vts_status"));
    CHECK(askings() == 3);

    refuse("CurrentModel", {0});
    CHECK(refusalOf(ask("vts_status")) == "VTube Studio refuses, with error 0");
    call("save", R"({"path": )" + pathOf("a.furiko") + '}');
    for (const auto &[name, bytes] : treeOf(path()))
        CHECK(bytes.find("s3cond") == std::string::npos);
}

TEST_CASE_METHOD(Linked, "an edit is loaded there within the cooldown, and the original can be put back")
{
    const Tree original = treeOf(models);
    CHECK(codeOf("vts_restore") == "not-synced");
    CHECK(ask("vts_sync"));

    lengthen();
    call("vts_set", R"({"strength": 70})");
    vts.change([](auto &state) { state.cooldown = std::chrono::seconds(2); });
    refuse("ModelLoad", {154});
    CHECK(orThrow(ask("vts_sync")).result["reloaded"] == true);
    CHECK_THAT(vts.state().loadedPhysics.back(), Says("43.25"));
    CHECK(installed().strength == 70);
    CHECK(std::ranges::none_of(treeOf(models), [&](const auto &file) {
        return !original.contains(file.first)
               && file.first.ends_with(".json"); // It would take one for a model's.
    }));

    vts.change([](auto &state) { state.loadedId.clear(), state.cooldown = {}; });
    CHECK(ask("vts_restore"));
    CHECK(vts.state().loadedPhysics.back() == vts.state().loadedPhysics.front());
    CHECK(std::ranges::includes(treeOf(models), original));
    CHECK(document().groups[0]->group->segments[0].length == 43.25f);
}

TEST_CASE_METHOD(Linked, "the original from before the first sync is put back on a later day too")
{
    const Tree original = treeOf(models);
    for (const char *length : {"43.25", "51.5"}) {
        open(folder());
        call("segment_set", std::string(R"({"ids": ["#1"], "segment": 1, "length": )") + length + '}');
        REQUIRE(ask("vts_sync"));
        vts.change([](auto &state) { state.loadedId.clear(); });
    }
    open(folder());
    REQUIRE(ask("vts_restore"));
    CHECK(std::ranges::includes(treeOf(models), original));
    CHECK(call("model_reload")["changed"] == false);
    CHECK(document().groups[0]->group->segments[0].length == 51.5f);
}

TEST_CASE_METHOD(Linked, "what the streamer has set there outlasts a sync, and comes back whole")
{
    const std::filesystem::path file = vtubeFileOf(session.files().syncedModel)->path;
    const std::string theirs =
        replaced(replaced(contentOf(file), R"("PhysicsStrength": 50)", R"("PhysicsStrength": 70)"),
                 R"("InputRangeUpper": 30.0)", R"("InputRangeUpper": 12.300000190734863)");
    write(toUtf8(file), theirs);
    call("check_target", R"({"target": "vts"})");
    call("mapping_put", R"({"parameter": "ParamAngleX", "smoothing": 33})");
    CHECK(std::ranges::count(codesOf(orThrow(ask("vts_sync")).notes), "vts-differs") == 1);
    CHECK(installed().mappings->front().smoothing == 33);
    CHECK(installed().mappings->front().inputUpper == 12.3f);

    vts.change([](auto &state) { state.loadedId.clear(); });
    CHECK(ask("vts_restore"));
    CHECK(contentOf(file) == theirs);
}

TEST_CASE_METHOD(Linked, "a multiplier that is folded on another day does not count twice there")
{
    const nlohmann::json copy{{"path", toUtf8(session.files().syncedModel)}};
    call("vts_set", R"({"ids": ["#1"], "multiplier": 1.5})");
    REQUIRE(ask("vts_sync"));
    call("save", R"({"path": )" + pathOf("a.furiko") + '}');
    open(*this / "a.furiko");
    call("vts_fold");
    REQUIRE(ask("vts_sync", copy));
    CHECK(multiplierOf(installed(), *document().groups[0]->group) == 1);
}

TEST_CASE_METHOD(Linked, "nothing is written unless VTube Studio lets go of the model")
{
    REQUIRE(ask("vts_sync"));
    const Tree original = treeOf(models);
    lengthen();
    refuse("ModelLoad", {0});
    CHECK(codeOf("vts_sync") == "vts-error");
    vts.change([](auto &state) { state.hangsUpOn = "CurrentModel"; });
    CHECK(codeOf("vts_sync") == "connection-lost");
    CHECK((treeOf(models) == original));
}

TEST_CASE_METHOD(Linked, "a hang-up after the unloading does not leave the stream empty")
{
    REQUIRE(ask("vts_sync"));
    vts.change([](auto &state) { state.hangsUpOn = "EventSubscription"; });
    CHECK(orThrow(ask("vts_sync")).result["reloaded"] == true);
    CHECK(vts.state().loadedPhysics.size() == 2);
}

TEST_CASE_METHOD(Linked, "a write is told even if the model is not loaded again")
{
    lengthen();
    refuse("ModelLoad", {152});
    const ToolOutcome outcome = orThrow(ask("vts_sync"));
    CHECK(outcome.result["reloaded"] == false);
    CHECK(codesOf(outcome.notes).back() == "vts-not-reloaded");
}

TEST_CASE_METHOD(Linked, "a take is played there, and the difference is how far the swing is from Furiko's")
{
    call("take_put",
         R"({"name": "Turn", "curves": [{"input": "FaceAngleX", "points": [0, 0, 0.5, 15, 1, 15]}]})");
    const nlohmann::json take{{"take", "Turn"}};
    CHECK(codeOf("vts_play", take) == "vts-no-model");
    call("vts_set", R"({"strength": 0})");
    REQUIRE(ask("vts_sync"));
    refuse("InjectParameterData", {454});
    CHECK(codeOf("vts_play", take) == "vts-busy");

    // With no strength nothing swings there, however the frames fall.
    CHECK(orThrow(ask("vts_play", take)).result["difference"] == 0);
    CHECK(vts.state().face[FaceInput::FaceAngleX] == 15);
    call("vts_set", R"({"strength": 50})");
    const ToolOutcome outcome = orThrow(ask("vts_play", take));
    CHECK(outcome.result["difference"] > 3);
    REQUIRE(ask("vts_sync"));
    CHECK(orThrow(ask("vts_play", take)).result["difference"]
          < outcome.result["difference"].get<double>() / 2);
    CHECK(std::any_cast<VtsMeasurement>(outcome.report).take->curves.size()
          == outcome.result["outputs"].size());

    call("parameter_put", R"({"id": "ParamCape", "is_new": true})");
    call("output_add", R"({"id": "#1", "parameter": "ParamCape"})");
    CHECK_THAT(refusalOf(ask("vts_play", take)), Says("has no ParamCape"));
    CHECK_THAT(refusalOf(ask("vts_sync")), Says("has no parameter ParamCape"));
}

TEST_CASE_METHOD(Linked,
                 "a take's custom inputs are played there if they are mapped and VTube Studio has them")
{
    call("take_put",
         R"({"name": "Kiss", "duration": 0.1, "curves": [{"custom_input": "Pucker", "points": [0, 0.5]},
        {"custom_input": "Unmapped", "points": [0, 0.5]}, {"custom_input": "Gone", "points": [0, 0.5]}]})");
    call("mapping_put", R"({"parameter": "ParamAngleX", "input": "Pucker"})");
    call("mapping_put", R"({"parameter": "ParamAngleY", "input": "Gone"})");
    vts.change([](auto &state) { state.face.custom = CustomInputs{{"Pucker", 0}, {"Unmapped", 0}}; });
    REQUIRE(ask("vts_sync"));
    REQUIRE(ask("vts_play", {{"take", "Kiss"}}));
    CHECK(**vts.state().face.custom == CustomInputs{{"Pucker", 0.5f}, {"Unmapped", 0}});

    call("save", R"({"path": )" + pathOf("work.furiko") + "}");
    CHECK((openFile(*this / "work.furiko").document.takes == document().takes));
}
