#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"
#include "furiko/document/parameter_edits.h"
#include "support/catch.h"
#include "support/samples.h"

using namespace furiko;
using namespace furiko::test;

namespace {

/// Groups A to E, with keys 1 to 5.
Document fiveGroups()
{
    std::vector<Group> groups;
    for (const std::string id : {"A", "B", "C", "D", "E"})
        groups.push_back(simpleGroup(id, "ParamAngleX", {id}));
    return documentOf(groups);
}

constexpr std::array bAndD{GroupKey{2}, GroupKey{4}};

} // namespace

TEST_CASE("an edit reaches every chosen group and shares the others")
{
    const Document before = fiveGroups();
    const Document after =
        orThrow(editGroups(before, bAndD, [](Group group) { return addSegment(std::move(group), {}); }));
    CHECK(after.groups[1]->group->segmentCount() == 2);
    CHECK(after.groups[3]->group->segmentCount() == 2);
    CHECK(after.groups[2].sharesWith(before.groups[2]));
    CHECK(after.parameters.sharesWith(before.parameters));
}

TEST_CASE("an edit whose result could not be opened again is refused, with the reason")
{
    const Document document = fiveGroups();
    const auto tooLong = [](Group g) {
        return replaceSegments(std::move(g), std::vector(256, blankSegment));
    };
    const auto notANumber = [](Group g) {
        return setSegmentValue(std::move(g), {}, SegmentField::Delay, NAN);
    };
    CHECK_THAT(refusalOf(editGroups(document, bAndD, tooLong)), Says("255"));
    CHECK_THAT(refusalOf(editGroups(document, bAndD, notANumber)), Says("number"));
    CHECK_THAT(refusalOf(setFps(document, 1001)), Says("1000"));

    const Document full = multiplied(document, limits::groups / 5);
    CHECK_THAT(refusalOf(addBlankGroup(full, "One more")), Says(std::to_string(limits::groups)));
}

TEST_CASE("groups move together, in their order")
{
    CHECK(idsOf(orThrow(moveGroups(fiveGroups(), bAndD, 0))) == Strings{"B", "D", "A", "C", "E"});
    CHECK(idsOf(orThrow(moveGroups(fiveGroups(), bAndD, 2))) == Strings{"A", "B", "D", "C", "E"});
    CHECK(idsOf(orThrow(moveGroups(fiveGroups(), bAndD, 5))) == Strings{"A", "C", "E", "B", "D"});
    CHECK(idsOf(orThrow(shiftGroups(fiveGroups(), bAndD, 1))) == Strings{"A", "C", "B", "E", "D"});
    CHECK(idsOf(orThrow(shiftGroups(orThrow(shiftGroups(fiveGroups(), bAndD, -1)), bAndD, -1)))
          == Strings{"B", "D", "A", "C", "E"});
}

TEST_CASE("a blank group has head and body inputs, one segment, no output, and the lowest free id")
{
    Document document = orThrow(addBlankGroup(orThrow(addBlankGroup({}, "One")), "Two"));
    document = orThrow(addBlankGroup(orThrow(removeGroups(document, std::array{GroupKey{1}})), "Three"));
    CHECK(idsOf(document) == Strings{"PhysicsCustom2", "PhysicsCustom1"});

    const Group &group = *document.groups[1]->group;
    CHECK(group.parameters() == Strings{"ParamAngleX", "ParamAngleZ", "ParamBodyAngleX", "ParamBodyAngleZ"});
    CHECK(group.segments == std::vector<Segment>{{10, 0.9f, 0.9f, 1.2f, {0, 10}}});
    CHECK(document.parameters->size() == 4);
}

TEST_CASE("a copy goes below its original, without outputs")
{
    const Document document = orThrow(addCopy(fiveGroups(), GroupKey{2}, "B again"));
    CHECK(idsOf(document) == Strings{"A", "B", "PhysicsCustom1", "C", "D", "E"});
    CHECK(document.groups[2]->group->outputs.empty());
    CHECK(document.groups[2]->group->segments == document.groups[1]->group->segments);
}

TEST_CASE("a mirrored copy drives the twins, found by id or by name")
{
    Document document =
        modelDocumentOf({simpleGroup("Hair L", "ParamAngleX", {"ParamSideL", "Param7", "ParamLoneL"})}, {});
    document.parameters = ParameterTable({{"ParamAngleX"},
                                          {"ParamSideL"},
                                          {"ParamSideR"},
                                          {"ParamLoneL"},
                                          {.id = "Param7", .name = "リボン 左"},
                                          {.id = "Param8", .name = "リボン 右"}});
    const Document mirrored = orThrow(addMirroredCopy(document, GroupKey{1}, "unused"));
    const Group &copy = *mirrored.groups.at(1)->group;
    CHECK(copy.name == "Hair R");
    CHECK(copy.outputs == std::vector<Output>{{"ParamSideR", 1}, {"Param8", 2}});
}

TEST_CASE("a range can be set only where no model gives it")
{
    const Document document = orThrow(setParameterRange(fiveGroups(), "A", 2, 8, 0));
    CHECK(*document.parameters->find("A") == Parameter{"A", 2, 8, 2});
    CHECK_THAT(refusalOf(setParameterRange(document, "A", 8, 2, 5)), Says("minimum"));

    const Document withModel = modelDocumentOf({}, {"A"});
    CHECK_THAT(refusalOf(setParameterRange(withModel, "A", 2, 8, 0)), Says("model"));
}
