#include "furiko/document/edits.h"
#include "furiko/document/status.h"
#include "furiko/formats/cubism/physics3.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/script.h"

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
    CHECK(groups[1] == Json{{"id", "PhysicsSetting2"}, {"name", "PhysicsSetting2"}, {"change", "added"}});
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

TEST_CASE_METHOD(Script, "groups are named by what they move")
{
    session = OpenDocument(Opened{streamerRig()});
    call("group_name", R"({"ids": ["#1", "#5"]})");
    CHECK(document().groups[0]->group->name == "Sway0");
    CHECK(document().groups[4]->group->name == "Lock4x");
}
