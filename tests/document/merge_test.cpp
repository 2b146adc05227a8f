#include "furiko/document/edits.h"
#include "furiko/document/merge.h"
#include "support/catch.h"
#include "support/samples.h"

using namespace furiko;
using namespace furiko::test;

namespace {

struct Rebake {
    Rebake()
    {
        for (Segment &segment : theirs.segments)
            segment = {7, 0.7f, 0.7f, 0.7f};
        theirs.outputs[0].scale = 3 * base.outputs[0].scale;
        theirs.inputs[0].weight = 33;
        theirs.angle = {-4, 0, 4};
    }

    Group merged() const { return mergeGroups(base, mine, theirs); }

    const Group base = simpleGroup("Sim", "ParamAngleX", {"A", "B"});
    Group mine = base;
    Group theirs = base;
};

} // namespace

TEST_CASE_METHOD(Rebake,
                 "a field that the user left alone takes the new fit, and one that they changed stays")
{
    CHECK(merged() == theirs);
    mine.name = "Mine";
    mine.segments[1].delay = 2;
    mine.inputs[0].reflect = true;
    mine.angle.maximum = 50;

    Group expected = theirs;
    expected.name = "Mine";
    expected.segments[1].delay = 2;
    expected.inputs[0].reflect = true;
    expected.angle.maximum = 50;
    CHECK(merged() == expected);
}

TEST_CASE_METHOD(Rebake, "when the counts differ, segments stay the user's if edited, and are otherwise new")
{
    theirs.segments.push_back({1});
    theirs.outputs.push_back({"C", 3});
    CHECK(merged().segments == theirs.segments);
    mine.segments[0].mobility = 0.1f;
    CHECK(merged().segments == mine.segments);
    CHECK(merged().outputs.back().vertex == 2);
}

TEST_CASE_METHOD(Rebake, "an edited scale keeps its ratio")
{
    mine.outputs[0].scale /= 2;
    CHECK(merged().outputs[0].scale == Approx(theirs.outputs[0].scale / 2));
}

TEST_CASE_METHOD(Rebake, "outputs that the user added or removed stay so, and those of the fit come and go")
{
    mine.outputs = {base.outputs[1], {"Own", 1}};
    theirs.outputs = {theirs.outputs[0], {"New", 2}};
    CHECK(merged().outputs == std::vector<Output>{{"New", 2}, {"Own", 1}});
}

TEST_CASE_METHOD(Rebake, "a simulation's group is merged, and no longer modified once it equals the new fit")
{
    Document document = orThrow(putGenerated({}, Origin::Simulation, base));
    document = orThrow(editGroup(document, document.groups[0]->key, [](Group group) {
        group.segments[0].delay = 0.7f;
        return group;
    }));
    REQUIRE(document.groups[0]->isModified());
    document = orThrow(putGenerated(document, Origin::Simulation, theirs));
    CHECK(*document.groups[0]->group == theirs);
    CHECK_FALSE(document.groups[0]->isModified());
}
