#include "furiko/document/conversion.h"
#include "furiko/document/edits.h"
#include "furiko/document/folders.h"
#include "furiko/document/status.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/media/video.h"
#include "furiko/storage/project_file.h"
#include "support/catch.h"
#include "support/rigs.h"
#include "support/samples.h"
#include "support/script.h"
#include "support/streamer_model.h"

#include "furiko/tuning/feel.h"
#include <gif_lib.h>

using namespace furiko;
using namespace furiko::test;

namespace {

/// Two rigs whose ids are only numbers, and are given out differently.
struct LastModel : Script {
    LastModel()
    {
        const auto numbered = [](std::vector<Group> groups) {
            for (std::size_t i = 0; i < groups.size(); ++i)
                groups[i].name = groups[i].id = "PhysicsSetting" + std::to_string(i + 1);
            return groups;
        };
        const auto driving = [](const char *output) { return simpleGroup("", "ParamAngleX", {output}); };
        Group calm = driving("Back");
        calm.segments[0].mobility = 0.8f;
        write("last.physics3.json",
              writePhysics3({.fps = 60, .groups = numbered({driving("Tail"), driving("Front"), calm})}));
        session = OpenDocument(
            Opened{documentOf(numbered({driving("Back"), driving("Ribbon"), driving("Front")}))});
    }

    const std::string last = R"({"path": )" + pathOf("last.physics3.json");
};

} // namespace

TEST_CASE_METHOD(LastModel, "a diff pairs groups by what they drive, and tells the change in the feel")
{
    const Json groups = call("diff", R"({"a": )" + last + "}}")["groups"];
    REQUIRE(groups.size() == 3);
    CHECK(groups[0]["change"] == "changed");
    CHECK(groups[0]["was"] == "PhysicsSetting3");
    CHECK(groups[0]["feel"]["settle"]["after"] > groups[0]["feel"]["settle"]["before"]);
    CHECK_THAT(groups[0]["summary"].get<std::string>(), Says("settles in"));
    CHECK_THAT(groups[0]["values"].at(0).get<std::string>(), Says("mobility 0.8"));
    CHECK(groups[1]
          == Json{{"id", "PhysicsSetting2"},
                  {"name", "PhysicsSetting2"},
                  {"change", "added"},
                  {"summary", "PhysicsSetting2 (Ribbon) is added"}});
    CHECK(groups[2]["change"] == "removed");
}

TEST_CASE_METHOD(
    LastModel, "an import by outputs replaces the groups that drive the same, and keeps the ids and the rate")
{
    call("physics_config", R"({"fps": 30})");
    call("physics_import", last + R"(, "match": "outputs"})");
    CHECK(document().fps == 30);
    CHECK(idsOf(document())
          == Strings{"PhysicsSetting1", "PhysicsSetting2", "PhysicsSetting3", "PhysicsCustom1"});
    CHECK(document().groups[1]->group->drives("Ribbon"));
    CHECK(Status(document()).activeCount() == 4);
    // At half the rate, the same damping takes a lower mobility.
    CHECK(document().groups[0]->group->segments[0].mobility < 0.75f);
}

TEST_CASE_METHOD(LastModel,
                 "an import leaves an unrelated group that has the same id, unless it matches by id")
{
    const auto drivenBySecond = [&](const std::string &arguments) {
        call("physics_import", last + arguments + "}");
        const std::string parameter = document().groups[1]->group->outputs[0].parameter;
        call("undo");
        return parameter;
    };
    CHECK(drivenBySecond("") == "Ribbon");
    CHECK(drivenBySecond(R"(, "match": "id")") != "Ribbon");
}

TEST_CASE_METHOD(Script, "groups are named by what they move")
{
    session = OpenDocument(Opened{streamerRig()});
    call("group_name", R"({"ids": ["#1", "#5"]})");
    CHECK(document().groups[0]->group->name == "Sway0");
    CHECK(document().groups[4]->group->name == "Lock4x");
}

TEST_CASE_METHOD(LastModel,
                 "an import maps parameters by their names, follows their ranges, and puts feeders first")
{
    Document source = documentOf(
        {simpleGroup("Body", "ParamAngleX", {"Sway"}), simpleGroup("Hair", "Sway", {"hair_back", "Odd"})});
    source.parameters = ParameterTable({{"ParamAngleX", -30, 30}, {"Sway"}, {"hair_back", -10, 10}, {"Odd"}});
    write("last.furiko", projectBytesFor(*this / "last.furiko", source));
    session = OpenDocument(Opened{modelDocumentOf({simpleGroup("Own", "ParamAngleX", {"ParamHairBack"})},
                                                  {"ParamAngleX", "Sway", "ParamHairBack"})});

    const Json result = call("physics_import", R"({"match": "outputs", "suggest": true, "path": )"
                                                   + pathOf("last.furiko") + "}");
    CHECK(result["map"] == Json{{"hair_back", "ParamHairBack"}});
    CHECK_THAT(result["notes"].at(0).get<std::string>(), Says("do without it"));
    CHECK(idsOf(document()) == Strings{"Body", "Own"});
    CHECK(document().groups[1]->group->outputs == std::vector<Output>{{"ParamHairBack", 1, 0.1f}});
    CHECK(Status(document()).activeCount() == 2);
}

TEST_CASE_METHOD(LastModel, "a revision can be compared with, pinned as A and gone back to")
{
    const Document monday = document();
    call("revision_save", R"({"name": "Monday"})");
    CHECK_THROWS_WITH(call("revision_save", R"({"name": " Monday"})"), Says("already"));
    call("segment_set", R"({"ids": ["#1"], "mobility": 0.7})");
    call("group_delete", R"({"ids": ["#3"]})");
    call("recipe_add",
         R"({"recipe": "pendant", "outputs": ["Charm"]})"); // It takes the key of the deleted one.
    call("revision_rename", R"({"name": "Monday", "new_name": "Sent"})");

    const Json groups = call("diff", R"({"a": {"revision": "Sent"}})")["groups"];
    REQUIRE(groups.size() == 3);
    CHECK_THAT(groups[0]["summary"].get<std::string>(), Says("PhysicsSetting1 (Back) settles in"));
    CHECK(call("diff", R"({"b": {"revision": "Sent"}})")["groups"].empty());

    call("compare_pin", R"({"a": {"revision": "Sent"}})");
    call("compare_restore");
    CHECK(document().groups[0] == monday.groups[0]);
    CHECK(physicsOf(document()).physics.groups.size() == physicsOf(monday).physics.groups.size());
    CHECK(document().groups[2]->group->outputs == monday.groups[2]->group->outputs);
    CHECK(document().groups[3]->group->drives("Charm"));
    CHECK_FALSE(document().groups[3]->enabled);
    call("revision_restore", R"({"name": "Sent"})");
    CHECK(document().groups == monday.groups);
    call("revision_delete", R"({"name": "Sent"})");
    CHECK_THROWS_WITH(call("diff", R"({"a": {"revision": "Sent"}})"), Says("no version “Sent”"));
}

TEST_CASE_METHOD(LastModel, "a pendulum, inputs or a feel are pasted into another document")
{
    call("segment_set", R"({"ids": ["#1"], "length": 25, "mobility": 0.93})");
    call("input_set", R"({"ids": ["#1"], "input": 1, "weight": 70})");
    const Group copied = *document().groups[0]->group;
    const auto feelOfFirst = [&] {
        return measureFeel(GroupWithUpstream(document(), Status(document()), GroupKey{1}));
    };
    const Feel feel = feelOfFirst();
    const Json clipboard = call("physics_copy", R"({"id": "#1"})")["clipboard"];
    const auto paste = [&](const char *what) {
        return orThrow(tryTo("physics_paste", {{"ids", {"#1"}}, {"clipboard", clipboard}, {"what", what}}));
    };

    session = OpenDocument(Opened{documentOf({simpleGroup("Other", "ParamAngleZ", {"a"})})});
    call("physics_config", R"({"fps": 30})");
    CHECK(paste("feel").notes.empty());
    for (const Measure measure : {Measure::Period, Measure::Settle, Measure::Peak})
        CHECK(meets(feelOfFirst()[measure], *feel[measure]));
    CHECK(codesOf(paste("pendulum").notes) == Strings{"other-rate"});
    CHECK(document().groups[0]->group->segments == copied.segments);
    paste("inputs");
    CHECK(document().groups[0]->group->inputs == copied.inputs);

    CHECK_THROWS_WITH(call("physics_paste", R"({"ids": ["#1"], "clipboard": "hello"})"),
                      Says("holds no group"));
    for (unsigned seed = 0; seed < 200; ++seed) {
        const Result<ToolOutcome> outcome =
            tryTo("physics_paste", {{"ids", {"#1"}}, {"clipboard", damaged(clipboard, seed)}});
        REQUIRE((outcome || outcome.error().message.code != "internal"));
    }
}

TEST_CASE_METHOD(Script, "Auto-Sort fills folders by part or by chain, and the physics stays as it is")
{
    session = OpenDocument(Opened{streamerModel()});
    const PhysicsSet physics = physicsOf(document()).physics;
    call("group_sort", R"({"by": "part"})");
    CHECK(foldersOf(document())
          == Strings{"Body", "Back hair", "Skirt", "Side hair L", "Side hair R", "Front hair", "Ribbon"});
    call("group_sort", R"({"by": "chain"})");
    CHECK(foldersOf(document()).size() == 4);
    CHECK(document().groups[9]->folder == "2 (Body sway 2)");
    CHECK(physicsOf(document()).physics == physics);
    call("group_name", R"({"ids": ["#7"]})");
    CHECK(document().groups[6]->group->name == "Back hair, right 5");
}

TEST_CASE_METHOD(Script, "a clip shows A on the left and B on the right")
{
    session = OpenDocument(Opened{dollDocument()});
    call("output_set", R"({"ids": ["Hair"], "output": 1, "scale": 0})");
    call("compare_export", R"({"height": 100, "path": )" + pathOf("clip.gif") + "}");

    const std::unique_ptr<GifFileType, void (*)(GifFileType *)> gif(
        DGifOpenFileName((*this / "clip.gif").string().c_str(), nullptr),
        [](GifFileType *file) { DGifCloseFile(file, nullptr); });
    REQUIRE(DGifSlurp(gif.get()) == GIF_OK);
    CHECK(gif->SHeight == 100);
    CHECK(gif->ImageCount == 150); // Six seconds.
    const GifColorType fringe =
        gif->SColorMap->Colors[gif->SavedImages[0].RasterBits[25 * gif->SWidth + gif->SWidth / 4]];
    CHECK((fringe.Red > 245 && fringe.Blue < 10));
    std::array<int, 2> changes{};
    for (const SavedImage &frame : std::span(gif->SavedImages, gif->ImageCount).subspan(1)) {
        for (int x = 0; x < gif->SWidth; ++x)
            changes[2 * x / gif->SWidth] += frame.RasterBits[25 * gif->SWidth + x] != 255;
    }
    CHECK(changes[0] > 50);
    CHECK(changes[1] == 0);

    const Result<ToolOutcome> video =
        tryTo("compare_export", {{"height", 101}, {"path", toUtf8(*this / "clip.mp4")}});
    if (hasFfmpeg())
        CHECK(contentOf(*this / "clip.mp4").substr(4, 4) == "ftyp");
    else
        CHECK(video.error().message.code == "no-ffmpeg");
}

TEST_CASE_METHOD(Script, "a diff tells of a feeder that has moved behind what it feeds")
{
    session = OpenDocument(Opened{dollDocument()});
    call("group_move", R"({"ids": ["Hair"], "by": "down"})");
    const Json groups = call("diff")["groups"];
    REQUIRE(groups.size() == 1);
    CHECK(groups[0]["id"] == "End");
}

TEST_CASE_METHOD(Script, "a clip takes a frame, captions and a watermark")
{
    session = OpenDocument(Opened{dollDocument()});
    const auto clip = [&](Json look) {
        look.update({{"height", 120}, {"path", toUtf8(*this / "clip.gif")}});
        REQUIRE(tryTo("compare_export", look));
        const std::string bytes = readFile(*this / "clip.gif", 1 << 26);
        std::filesystem::remove(*this / "clip.gif");
        return bytes;
    };
    const auto widthOf = [](const std::string &gif) {
        return static_cast<std::uint8_t>(gif.at(6)) + 256 * static_cast<std::uint8_t>(gif.at(7));
    };
    const std::string plain = clip(Json::object());
    CHECK((clip({{"captions", {"As opened", "Now"}}}) == plain));
    CHECK((clip({{"captions", {"Monday", "Friday"}}}) != plain));
    CHECK((clip({{"watermark", "Draft"}}) != plain));
    CHECK(widthOf(clip({{"frame", {0, 0, 80, 100}}})) > 1.5 * widthOf(clip({{"frame", {0, 0, 50, 100}}})));
    CHECK_THROWS_WITH(call("compare_export", R"({"frame": [5, 0, 5, 9], "path": )" + pathOf("a.gif") + "}"),
                      Says("must be greater"));
}

TEST_CASE_METHOD(Script, "the changes are told by part, and say so when only some of a part has changed")
{
    session = OpenDocument(Opened{streamerModel()});
    call("group_name", R"({"ids": ["#7", "#8"]})");
    call("physics_adjust", R"({"ids": ["#7", "#8"], "amount": 0.5})");
    const Json parts = call("diff")["parts"];
    REQUIRE(parts.size() == 1);
    CHECK_THAT(parts[0].get<std::string>(), Says("Back hair: ") && Says("% less (2 of "));
}

TEST_CASE_METHOD(Script, "going back to the state as opened brings a deleted group back in its place")
{
    session = OpenDocument(Opened{streamerModel()});
    const PhysicsSet physics = physicsOf(document()).physics;
    call("group_delete", R"({"ids": ["#1", "#7", "#8"]})");
    call("compare_pin", R"({"a": {"state": "opened"}})");
    call("compare_restore");
    CHECK(physicsOf(document()).physics == physics);
}

TEST_CASE_METHOD(Script, "the Library's entries are listed as presets, and one becomes a new group")
{
    session = OpenDocument(Opened{streamerModel()});
    const Json entries = call("preset_list", R"({"kind": "group"})")["built_in"];
    REQUIRE(entries.size() >= 20);
    const std::string id = document().groups[6]->group->outputs.front().parameter;
    call("group_delete", R"({"ids": ["#7"]})");
    Json request{{"kind", "group"}, {"name", entries[0]}, {"outputs", {id, id}}};
    CHECK_THROWS_WITH(call("preset_apply", request.dump()), Says("named twice"));
    request["outputs"] = Json::array({id});
    call("preset_apply", request.dump());
    CHECK(Status(document()).driversOf(id).size() == 1);
    request["part"] = "inputs";
    CHECK_THROWS_WITH(call("preset_apply", request.dump()), Says("takes all of a preset"));
}
