#include "furiko/document/conversion.h"
#include "furiko/document/families.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/storage/project_file.h"
#include "furiko/tuning/feel.h"
#include "support/catch.h"
#include "support/random_commands.h"
#include "support/samples.h"
#include "support/script.h"

using namespace furiko;
using namespace furiko::test;

namespace {

/// Twelve locks of two segments, the first six of one length.
struct Locks : Script {
    Locks()
    {
        std::vector<Group> locks;
        for (int i = 0; i < 12; ++i) {
            const std::string id = "L" + std::to_string(i);
            const auto length = static_cast<float>(10 + std::max(0, i - 5));
            locks.push_back(replaceSegments(simpleGroup(id, "ParamAngleX", {id + "a", id + "b"}),
                                            {{length, 0.9f, 0.9f, 1.2f}, {length, 0.85f, 0.9f, 1.2f}}));
        }
        session = OpenDocument(Opened{documentOf(locks)});
    }

    void link(int seed = 0)
    {
        orThrow(tryTo("family_link", {{"id", "L0"}, {"also", idsOf(document())}, {"seed", seed}}));
    }
    const Group &at(int index) const { return *document().groups[index]->group; }
    float valueOf(int index, SegmentField field) const { return segmentValue(at(index), {}, field); }
    Feel feelOf(int index) const
    {
        return measureFeel(GroupWithUpstream(document(), Status(document()), GroupKey{index + 1}));
    }
};

} // namespace

TEST_CASE_METHOD(Locks, "linked locks keep their lengths and peaks, and no two swing in step")
{
    const float peak = *feelOf(11)[Measure::Peak];
    link();
    CHECK(valueOf(11, SegmentField::Length) == 32);
    CHECK(*feelOf(11)[Measure::Peak] == Approx(peak).epsilon(0.01));
    std::set<float> rates;
    for (int i = 0; i < 12; ++i)
        rates.insert(valueOf(i, SegmentField::Delay) / std::sqrt(valueOf(i, SegmentField::Length)));
    REQUIRE(rates.size() == 12);
    CHECK(std::ranges::adjacent_find(rates, [](float slow, float quick) { return quick / slow < 1.005f; })
          == rates.end());

    const Document first = document();
    link(1);
    CHECK(at(3).segments != first.groups[3]->group->segments);
    link(0);
    CHECK(at(3).segments == first.groups[3]->group->segments);
}

TEST_CASE_METHOD(Locks, "an edit of the master moves its members in one step, and the export is plain groups")
{
    link();
    const Group before = at(11);
    call("segment_set", R"({"ids": ["L0"], "length": 40, "acceleration": 2})");
    call("segment_set", R"({"ids": ["L0"], "segment": 2, "mobility": 0.7})");
    call("input_set", R"({"ids": ["L0"], "input": 1, "weight": 55})");
    call("output_set", R"({"ids": ["L0"], "output": 2, "scale": 0})"); // Half of its total.
    CHECK(session.history().position() == 5);
    CHECK(valueOf(11, SegmentField::Length) == 64);
    CHECK(at(11).segments[0].mobility == 0.9f);
    CHECK(at(11).segments[1].mobility == 0.7f);
    CHECK(at(11).segments[1].acceleration == 2);
    CHECK(at(11).segments[1].delay == before.segments[1].delay);
    CHECK(at(11).inputs[0].weight == 55);
    CHECK(at(11).outputs[0].scale == Approx(before.outputs[0].scale / 2).epsilon(0.02));
    CHECK(physicsOf(document()).physics.groups == document().plainGroups());
    CHECK_FALSE(fitsInPhysics3(document()));
}

TEST_CASE_METHOD(Locks, "a member overrides a value by editing it, follows again, and leaves")
{
    link();
    call("segment_set", R"({"ids": ["L1"], "mobility": 0.5, "length": 30})");
    call("segment_set", R"({"ids": ["L0"], "mobility": 0.8, "length": 10})");
    CHECK(valueOf(1, SegmentField::Mobility) == 0.5f);
    CHECK(valueOf(1, SegmentField::Length) == 15);
    CHECK(call("inspect")["groups"][1]["family"] == Json{{"master", "L0"}, {"overrides", {"mobility"}}});

    call("family_override", R"({"ids": ["L1"], "field": "mobility", "override": false})");
    CHECK(valueOf(1, SegmentField::Mobility) == 0.8f);
    call("family_leave", R"({"ids": ["L1"]})");
    call("segment_set", R"({"ids": ["L0"], "mobility": 0.6})");
    CHECK(valueOf(1, SegmentField::Mobility) == 0.8f);
    CHECK(tryTo("family_leave", {{"ids", {"L1"}}}).error().message.code == "no-family");
}

TEST_CASE_METHOD(Locks, "an edit of master and members together is made once")
{
    link();
    orThrow(tryTo("segment_change", {{"ids", idsOf(document())}, {"field", "length"}, {"factor", 2}}));
    CHECK(valueOf(11, SegmentField::Length) == 64);
    CHECK(call("inspect")["groups"][11]["family"]["overrides"].empty());
}

TEST_CASE_METHOD(Locks, "a member that is given what it has already keeps it, though its master changes")
{
    link();
    const float delay = valueOf(5, SegmentField::Delay);
    orThrow(tryTo("segment_set", {{"ids", {"L0", "L5"}}, {"delay", widened(delay)}}));
    CHECK(valueOf(5, SegmentField::Delay) == delay);
}

TEST_CASE_METHOD(Locks, "an import of a master, or folding its multiplier, leaves its members as they are")
{
    link();
    const Group member = at(5);
    Group master = at(0);
    master.segments[0].mobility = 0.5f;
    orThrow(tryTo("physics_import",
                  {{"path", toUtf8(write("m.physics3.json", writePhysics3({.fps = 60, .groups = {master}})))},
                   {"match", "outputs"}}));
    call("vts_set", R"({"ids": ["L0"], "multiplier": 0.5})");
    call("vts_fold");
    CHECK(at(0).inputs[0].weight == 50);
    CHECK(at(5) == member);
}

TEST_CASE_METHOD(Locks, "side A has no member of a master that is gone")
{
    link();
    const Document pinned = document();
    call("group_delete", R"({"ids": ["L0"]})");
    const Document sideA = withSettingsOf(document(), pinned);
    CHECK(membersOf(sideA, GroupKey{1}).empty());
    CHECK(membersOf(sideA, GroupKey{2}).size() == 10);
}

TEST_CASE_METHOD(Locks, "a family outlives its master")
{
    link();
    call(GENERATE("group_delete", "family_leave"), R"({"ids": ["L0"]})");
    CHECK(membersOf(document(), GroupKey{2}).size() == 10);
    call("segment_change", R"({"ids": ["L1"], "field": "length", "factor": 0.5})");
    CHECK(valueOf(document().groupCount() - 1, SegmentField::Length) == Approx(16));
}

TEST_CASE_METHOD(Locks, "groups that are nearly alike are suggested, with one of middling length as master")
{
    call("segment_set", R"({"ids": ["L2"], "mobility": 0.5})");
    call("input_add", R"({"ids": ["L3"], "parameter": "ParamAngleY"})");
    const Json families = call("family_suggest")["families"];
    REQUIRE(families.size() == 1);
    CHECK(families[0]["id"] == "#8");
    CHECK(call("family_link", families[0].dump())["members"] == 9);
    CHECK(call("family_suggest")["families"].empty());
}

TEST_CASE_METHOD(
    Locks, "after any edits every member has a master that follows nobody, and the project reopens equal")
{
    const Strings names{"family_link", "family_leave",    "family_override", "group_delete",
                        "group_copy",  "group_set",       "segment_set",     "segment_add",
                        "compare_pin", "compare_restore", "revision_save",   "revision_restore",
                        "undo"};
    const Document start = document();
    for (unsigned seed = 0; seed < 8; ++seed) {
        session = OpenDocument(Opened{start});
        link();
        Random random(seed);
        for (int round = 0; round < 60; ++round) {
            const Command &command = commandNamed(random.pick(names));
            const nlohmann::json arguments = randomArguments(command, document(), random);
            INFO("seed " << seed << ", round " << round << ": " << command.name << ' ' << arguments);
            const Result<ToolOutcome> outcome = tryTo(command.name, arguments);
            REQUIRE((outcome || outcome.error().message.code != "internal"));
            const std::filesystem::path file = *this / "rig.furiko";
            REQUIRE((projectAt(file, projectBytesFor(file, document())) == document()));
        }
    }
}

TEST_CASE_METHOD(Script, "adjusting a master says that a locked member is left as it was")
{
    call("family_link", R"({"id": "#3", "also": ["#4"]})");
    call("group_set", R"({"ids": ["#4"], "locked": true})");
    const Shared<Group> member = document().groups[3]->group;
    const Json result = call("physics_adjust", R"({"ids": ["#3"], "amount": 0.5})");
    CHECK(document().groups[3]->group == member);
    CHECK(result.at("notes").dump().find(member->label()) != std::string::npos);
}
