#include "furiko/commands/motion_commands.h"
#include "furiko/document/model_edits.h"
#include "furiko/formats/cubism/runtime_faults.h"
#include "furiko/formats/sound.h"
#include "furiko/formats/vts/vtube_json.h"
#include "support/catch.h"
#include "support/client_folder.h"
#include "support/motion_edits.h"
#include "support/sounds.h"
#include <fstream>

using namespace furiko;
using namespace furiko::test;

namespace {

using FileNames = std::vector<std::string>;

constexpr const char *swayingMotion =
    R"({"name": "sway", "group": "Idle", "duration": 3, "loop": true, "curves": [
    {"parameter": "ParamAngleX", "keys": [{"time": 0, "value": 0}, {"time": 1, "value": 20}, {"time": 2, "value": -20},
                                          {"time": 3, "value": 0}]}]})";

void requireFitForRuntimes(const std::string &bytes)
{
    const RuntimeFaults faults = runtimeFaultsOf(bytes, {}, JsonKind::Motion);
    CHECK((faults.syntax.empty() && !faults.lowCount && !faults.highCount && faults.onePointCurves.empty()
           && !faults.hasCurvesOutOfOrder));
    const Motion motion = readMotion3(bytes, {});
    for (const Curve &curve : motion.curves)
        CHECK((curve.keys.front().point.x == 0 && curve.keys.back().point.x == motion.duration));
}

} // namespace

TEST_CASE_METHOD(Script, "a new motion is one undo step, and an export lists it and gives it to VTube Studio")
{
    call("motion_put", swayingMotion);
    CHECK(session.history().position() == 1);
    call("motion_put", R"({"name": "wink <b>/", "duration": 2, "events": [{"time": 1, "text": "拍手"}],
                           "curves": [{"parameter": "ParamEyeLOpen", "keys": [{"time": 0.5, "value": 0}]}]})");
    call("check_target", R"({"target": "vts"})");
    call("export", R"({"path": )" + pathOf("out/a.model3.json") + "}");
    const Json groups = Json::parse(contentOf(*this / "out/a.model3.json"))["FileReferences"]["Motions"];
    REQUIRE(groups["Idle"].size() == 1);
    for (const char *group : {"Idle", ""}) {
        const std::string bytes = contentOf(*this / ("out/" + groups[group][0]["File"].get<std::string>()));
        requireFitForRuntimes(bytes);
        CHECK(readMotion3(bytes, {}).restrictedBeziers);
    }
    const auto settings = [&] { return readVtube(contentOf(*this / "out/a.vtube.json"), {}); };
    CHECK(settings().idleAnimation == "sway.motion3.json");
    CHECK(std::ranges::count(settings().hotkeys, "TriggerAnimation", &VtsSettings::Hotkey::action) == 1);

    call("motion_add", R"({"ready": "nod"})");
    call("motion_delete", R"({"motion": "wink <b>/"})");
    call("export", R"({"path": )" + pathOf("out/a.model3.json") + "}");
    CHECK(std::ranges::count(settings().hotkeys, "TriggerAnimation", &VtsSettings::Hotkey::action) == 1);
    CHECK(settings().hotkeys.back().file == "nod.motion3.json");
    CHECK(entriesOf(*this / "out/a.motions").size() == 2);
}

TEST_CASE_METHOD(Script, "a bad motion is refused with its place")
{
    const auto placeOf = [&](const std::string &from, const std::string &to) {
        return tryTo("motion_put", nlohmann::json::parse(replaced(swayingMotion, from, to)))
            .error()
            .place.path;
    };
    CHECK(placeOf("ParamAngleX", "ParamNone") == "curves[0].parameter");
    CHECK(placeOf(R"("time": 2)", R"("time": 1)") == "curves[0].keys");
    CHECK(placeOf(R"("time": 3)", R"("time": 4)") == "curves[0].keys");
    CHECK(document() == demo());
}

TEST_CASE_METHOD(ClientFolder, "an edited motion changes only in what was edited")
{
    spoil("motions/wave.motion3.json", R"("Id": "ParamAngleX",)", R"("Id":"ParamAngleX", "Tag": 1.50,)");
    spoil("motions/wave.motion3.json", R"("Id": "ParamEyeLOpen",)",
          R"("Id": "ParamEyeLOpen", "Memo": "blink",)");
    const std::string before = contentOf(*this / "doll/motions/wave.motion3.json");
    call("motion_keys_move", R"({"motion": "wave", "curves": ["ParamEyeLOpen"], "from": 1, "value": -0.25})");
    saveAs("work.furiko");
    open(*this / "work.furiko");
    CHECK(changedByExport() == FileNames{"motions/wave.motion3.json"});
    CHECK(contentOf(*this / "out/motions/wave.motion3.json") == replaced(before, "0.5\n", "0.25\n"));
    call("motion_keys_move", R"({"motion": "wave", "curves": ["ParamEyeLOpen"], "from": 1, "value": 0.25})");
    CHECK(changedByExport().empty());
}

TEST_CASE_METHOD(ClientFolder,
                 "a motion's entry keeps what Furiko does not know through a new name, group and sound")
{
    write("voice.wav", wavOf({0.5f}));
    call("motion_set", R"({"motion": "wave", "name": "hello", "group": "Tap", "fade_in": 0.25, "sound": )"
                           + pathOf("voice.wav") + "}");
    exportTo("doll/doll.model3.json");
    CHECK(load("doll.model3.json")["FileReferences"]["Motions"]
          == Json::parse(R"({"": [{"Sound": "声/hi.wav"}],
        "Tap": [{"File": "motions/hello.motion3.json", "Priority": 3, "Sound": "sounds/voice.wav"}]})"));
    CHECK(load("motions/hello.motion3.json")["Meta"]["FadeInTime"] == 0.25);
    CHECK(contentOf(*this / "doll/sounds/voice.wav") == wavOf({0.5f}));
    CHECK_FALSE(isFile(*this / "doll/motions/wave.motion3.json"));

    call("undo");
    exportTo("doll/doll.model3.json");
    CHECK((isFile(*this / "doll/motions/wave.motion3.json")
           && !isFile(*this / "doll/motions/hello.motion3.json")));
    call("motion_set", R"({"motion": "wave", "in_model": false})");
    exportTo("out/doll.model3.json");
    CHECK(load("doll.model3.json", "out")["FileReferences"]["Motions"]
          == Json::parse(R"({"": [{"Sound": "声/hi.wav"}]})"));
    CHECK((!isThere(*this / "out/motions") && document().takes.size() == 1));
}

TEST_CASE_METHOD(ClientFolder, "edits of a motion are laid on a new export of it, curve by curve")
{
    call("motion_key", R"({"motion": "wave", "time": 0.5, "values": {"ParamEyeLOpen": 0}})");
    const std::string file = "motions/wave.motion3.json";
    rewrite(file, replaced(contentOf(*this / ("doll/" + file)), "0.6,", "0.7,"));
    call("model_reload");
    const Motion &merged = *motionAt(document(), findMotion(document(), "wave").value());
    CHECK(merged.curves[0].keys[1].arriving.x == 0.7f);
    CHECK(merged.curves[1].valueAt(0.5f) == 0);
    CHECK(allKeysOf(merged).size() == 5);

    rewrite(file, replaced(contentOf(*this / ("doll/" + file)), "0.5\n", "0.75\n"));
    CHECK(tryTo("export", {{"path", toUtf8(*this / "out/doll.model3.json")}}).error().message == bothChanged);
}

TEST_CASE_METHOD(Script, "keys are pasted onto other rows within their ranges, and a part hides its rivals")
{
    call("motion_put", swayingMotion);
    call("motion_keys_paste", R"({"motion": "sway", "time": 0.5, "onto": ["ParamBodyAngleX"], "curves": )"
                                  + call("motion_get", R"({"motion": "sway", "to": 1})")["curves"].dump()
                                  + "}");
    const auto valueOf = [&](const CurveName &curve, float time) {
        return document().loadedModel()->motions[0]->curve(curve)->valueAt(time);
    };
    CHECK(valueOf({.id = "ParamBodyAngleX"}, 1.5f) == Approx(20.0 / 3).margin(1e-3));

    Model model = *document().loadedModel();
    change(model.rig, [](Rig &rig) { rig.parts.insert(rig.parts.begin(), {Part{"ArmA"}, Part{"ArmB"}}); });
    const CurveName first{Curve::Target::PartOpacity, model.rig->parts[0]->id},
        second{Curve::Target::PartOpacity, model.rig->parts[1]->id};
    model.partSets.sets = {{{first.id}, {second.id}}};
    session = OpenDocument(Opened{withModel(document(), model)});
    call("motion_key", nlohmann::json{{"motion", "sway"}, {"time", 1}, {"parts", {{second.id, 1}}}}.dump());
    CHECK(std::array{valueOf(first, 0.99f), valueOf(second, 0.99f), valueOf(first, 1), valueOf(second, 1)}
          == std::array<float, 4>{1, 0, 0, 1});
}

TEST_CASE_METHOD(Script, "the mouth follows the loudness of a sound, however quiet that is")
{
    const float volume = GENERATE(0.9f, 0.03f);
    write("voice.wav", wavOf({0, volume, 0, volume / 2, 0, 0, 0, volume}));
    call("motion_add", R"({"name": "talk", "sound": )" + pathOf("voice.wav") + "}");
    call("motion_lip_sync", R"({"motion": "talk"})");
    const Motion &talk = *document().loadedModel()->motions[0];
    const Curve &mouth = *talk.curve({.id = "ParamMouthOpenY"});
    CHECK(talk.duration == 4);
    for (const auto [time, opening] :
         {Vec2{0.25f, 0}, {0.75f, 1}, {1.25f, 0}, {1.75f, 0.43f}, {2.75f, 0}, {3.75f, 1}, {4, 0}})
        CHECK(mouth.valueAt(time, true) == Approx(opening).margin(0.06));
    CHECK(mouth.keys.size() < 30);

    Random random(1);
    for (int round = 0; round < 200; ++round) {
        std::string damaged = wavOf({volume}).substr(0, 30 + random.below(200));
        damaged[random.below(std::min<std::size_t>(44, damaged.size()))] = static_cast<char>(random.bits());
        const Result<Sound> sound = attempt<Sound>([&] { return readSound(damaged, "a.wav"); });
        REQUIRE((sound ? !sound->samples.empty() : sound.error().message.code == "bad-sound"));
    }
}

TEST_CASE_METHOD(
    Script,
    "each ready motion fits the model and ends as it starts, and Bake All closes the loops with few keys")
{
    for (const std::string_view name : std::span(readyMotionNames).subspan(1))
        call("motion_add", nlohmann::json{{"ready", name}}.dump());
    const std::vector<Shared<Motion>> ready = document().loadedModel()->motions;
    const int steps = session.history().position();
    call("motion_bake");
    CHECK(session.history().position() == steps + 1);
    for (std::size_t i = 0; i < ready.size(); ++i) {
        const Motion &baked = *document().loadedModel()->motions[i];
        CHECK(ready[i]->curves.size() >= 3);
        for (const Curve &curve : ready[i]->curves) {
            CHECK(endsAsItStarts(*ready[i], curve, *document().parameters));
            CHECK(*baked.curve(CurveName::of(curve)) == curve);
        }
        const Curve &hair = *baked.curve({.id = "ParamHairFront"});
        CHECK(static_cast<float>(hair.keys.size()) < 3 + 10 * baked.duration);
        CHECK((!baked.loops || hair.keys.front().point.y == hair.keys.back().point.y));
        requireFitForRuntimes(writeMotion3(baked));
    }
    const Json hair = call("motion_get", R"({"motion": "idle", "curves": ["ParamHairFront"]})");
    CHECK(hair["curves"][0]["overridden_by"] == "physics");
}

TEST_CASE("every sample motion survives each edit and its reverse, byte for byte", "[.reference]")
{
    const ParameterTable table =
        *openFile(referenceDirOrSkip() / "models/Hiyori", Pixels::Skip).document.parameters;
    int count = 0;
    for (const auto &entry : std::filesystem::recursive_directory_iterator(referenceDir())) {
        if (!nameEndsWith(entry.path(), ".motion3.json"))
            continue;
        INFO(entry.path());
        CHECK_THAT(editsThatLeaveATrace(contentOf(entry.path()), table),
                   Catch::Matchers::Equals(FileNames()));
        ++count;
    }
    CHECK(count > 100);
}

TEST_CASE_METHOD(Script, "an edit leaves alone the keys and the times that it is not about")
{
    const auto valueAt = [&](const char *id, float time) {
        const Motion &own = *modelOf(document()).motions.back();
        return own.curve(Curve::Target::Parameter, id)->valueAt(time, own.restrictedBeziers);
    };
    call("motion_put", R"({"name": "wink", "duration": 3, "curves": [
        {"parameter": "ParamEyeLOpen", "keys": [{"time": 0, "value": 1}, {"time": 1, "value": 0}, {"time": 2, "value": 1}]},
        {"parameter": "ParamAngleY", "keys": [{"time": 0, "value": 0}, {"time": 1, "value": 10, "slope_in": 30, "slope_out": 30}, {"time": 3, "value": 20}]}]})");
    call("motion_keys_mirror", R"({"motion": "wink", "curves": ["ParamEyeLOpen"], "from": 1, "to": 1})");
    CHECK((valueAt("ParamEyeROpen", 0) == 1 && valueAt("ParamEyeROpen", 1) == 0
           && valueAt("ParamEyeROpen", 2) == 1));
    CHECK(valueAt("ParamEyeLOpen", 1) == 1);

    call("motion_key", R"({"motion": "wink", "time": 1, "values": {"ParamAngleY": 11}})");
    CHECK((valueAt("ParamAngleY", 1.01f) - 11) / 0.01f == Approx(30).epsilon(0.05));

    call("motion_set", R"({"motion": "wink", "duration": 2})");
    call("motion_close_loop", R"({"motion": "wink"})");
    CHECK((valueAt("ParamAngleY", 2) == 0 && valueAt("ParamAngleY", 3) == 20));
}

TEST_CASE_METHOD(Script, "a motion that was exported and then edited outside is still one motion")
{
    call("motion_put", swayingMotion);
    call("export", R"({"path": )" + pathOf("a/a.model3.json") + "}");
    open(*this / "a/a.model3.json");
    call("motion_set", R"({"motion": "sway", "name": "calm"})");
    call("export", R"({"path": )" + pathOf("a/a.model3.json") + "}");
    call("save", R"({"path": )" + pathOf("a.furiko") + "}");
    const std::filesystem::path file = *this / "a/a.motions/calm.motion3.json";
    Json edited = Json::parse(contentOf(file));
    edited["Meta"]["FadeOutTime"] = 0.25;
    std::ofstream(file) << edited.dump(1);
    open(*this / "a.furiko");
    REQUIRE(modelOf(document()).motions.size() == 1);
    const Motion &own = *modelOf(document()).motions.front();
    CHECK((own.name == "calm" && own.group == "Idle" && own.fadeOut == 0.25f));
}
