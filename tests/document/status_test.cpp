#include "furiko/document/choices.h"
#include "furiko/document/conversion.h"
#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"
#include "support/catch.h"
#include "support/samples.h"

using namespace furiko;
using namespace furiko::test;

namespace {

using enum GroupState;

std::vector<GroupState> statesOf(const Document &document)
{
    const Status status(document);
    std::vector<GroupState> states(document.groups.size());
    for (int i = 0; i < document.groupCount(); ++i)
        states[i] = status[i].state;
    return states;
}

Group withMobility(Group group, float mobility)
{
    return orThrow(setSegmentValue(std::move(group), {}, SegmentField::Mobility, mobility));
}

} // namespace

TEST_CASE("a group with a fault of its own is invalid, unless its wiring is free")
{
    Group noInput = simpleGroup("G", "ParamAngleX", {"A"});
    noInput.inputs.clear();
    const auto [group, code] =
        GENERATE_COPY(table<Group, std::string>({{noInput, "no-input"},
                                                 {simpleGroup("G", "ParamAngleX", {}), "no-output"},
                                                 {simpleGroup("G", "A", {"A"}), "reads-own-output"}}));
    const Document strict = orThrow(addGroup({}, group));
    CHECK(Status(strict)[0].state == Invalid);
    CHECK(Status(strict)[0].issue->message.code == code);

    const Document free = orThrow(setFreeWiring(strict, std::array{GroupKey{1}}, true));
    CHECK(Status(free)[0].state == Active);
    CHECK(Status(free)[0].issue->message.code == code);
    CHECK(free == documentOf({group}));
}

TEST_CASE("with free wiring a group with a missing parameter is invalid but exported, unless it is off")
{
    const std::array keys{GroupKey{1}};
    const Document document = orThrow(setFreeWiring(
        modelDocumentOf({simpleGroup("G", "ParamAngleX", {"Absent"})}, {"ParamAngleX"}), keys, true));
    CHECK(statesOf(document) == std::vector{Invalid});
    CHECK(physicsOf(document).physics.groups == document.plainGroups());
    CHECK_THAT(describe(physicsOf(orThrow(setFreeWiring(document, keys, false))).leftOut.at(0)),
               Says("“G” is left out") && Says("Absent"));
    CHECK(statesOf(orThrow(setEnabled(document, keys, false))) == std::vector{Off});
}

TEST_CASE("of two groups that drive one parameter the earlier wins")
{
    Document document = orThrow(addGroup(documentOf({simpleGroup("First", "ParamAngleX", {"A"})}),
                                         simpleGroup("Second", "ParamAngleX", {"A", "B"})));
    document = orThrow(addGroup(document, simpleGroup("Third", "ParamAngleX", {"B"})));
    CHECK(statesOf(document) == std::vector{Active, Invalid, Active});
    CHECK_THAT(describe(*Status(document)[1].issue), Says("“First” already drives A"));
    CHECK(physicsOf(document).physics.groups.size() == 2);

    CHECK(statesOf(orThrow(setEnabled(document, std::array{GroupKey{1}}, false)))
          == std::vector{Off, Active, Invalid});
    CHECK(statesOf(orThrow(setFreeWiring(document, std::array{GroupKey{2}}, true)))
          == std::vector{Active, Active, Invalid});
}

TEST_CASE("opening ticks free wiring only where the file needs it")
{
    const Document document =
        documentOf({simpleGroup("First", "ParamAngleX", {"A"}), simpleGroup("Second", "ParamAngleX", {"A"})});
    CHECK_FALSE(document.groups[0]->freeWiring);
    CHECK(document.groups[1]->freeWiring);
    CHECK(Status(document).activeCount() == 2);
}

TEST_CASE("a generated group is modified by an edit, keeps it against its generator, and can be restored")
{
    const Group made = simpleGroup("PhysicsHairFront", "ParamAngleX", {"ParamHairFront"});
    const std::array keys{GroupKey{1}};
    const Document generated = orThrow(putGenerated({}, Origin::Preset, made));
    CHECK_FALSE(generated.groups[0]->isModified());
    CHECK(*orThrow(putGenerated(generated, Origin::Preset, withMobility(made, 0.5f))).groups.at(0)->group
          == withMobility(made, 0.5f));

    const Document edited = orThrow(
        editGroups(generated, keys, [](Group group) { return withMobility(std::move(group), 0.1f); }));
    CHECK(edited.groups[0]->isModified());
    CHECK(orThrow(restoreGenerated(edited, keys)) == generated);

    const Document remade = orThrow(putGenerated(edited, Origin::Preset, withMobility(made, 0.5f)));
    CHECK(*remade.groups.at(0)->group == withMobility(made, 0.1f));
    CHECK(*orThrow(restoreGenerated(remade, keys)).groups[0]->group == withMobility(made, 0.5f));
    CHECK_THAT(refusalOf(removeGroups(edited, keys)), Says("only with its source"));
}

TEST_CASE("a generated group is replaced by a sound custom group that drives its output")
{
    const Document generated =
        orThrow(putGenerated({}, Origin::Swing, simpleGroup("PhysicsSwing_a", "ParamAngleX", {"A"})));
    const Document document = orThrow(addGroup(generated, simpleGroup("Mine", "ParamAngleX", {"A"})));
    const GroupKey mine = document.groups[1]->key;
    CHECK(statesOf(document) == std::vector{Replaced, Active});
    CHECK(Status(document)[0].replacedBy == mine);
    CHECK(physicsOf(document).physics.groups.at(0).id == "Mine");

    CHECK(statesOf(orThrow(setEnabled(document, {&mine, 1}, false))) == std::vector{Active, Off});
    const Document faulty =
        orThrow(editGroup(document, mine, [](Group group) { return removeInput(std::move(group), 0); }));
    CHECK(statesOf(faulty) == std::vector{Active, Invalid});
}

TEST_CASE("parameters that would make a group invalid are offered but barred, unless its wiring is free")
{
    const Document document =
        modelDocumentOf({simpleGroup("Other", "ParamAngleX", {"A"}), simpleGroup("Mine", "B", {"C"})},
                        {"A", "B", "C", "D", "ParamAngleX"});
    const auto open = [](const std::vector<ParameterChoice> &choices) {
        Strings ids;
        for (const ParameterChoice &choice : choices) {
            if (!choice.barred)
                ids.push_back(choice.parameter.id);
        }
        return ids;
    };
    const std::array mine{GroupKey{2}};
    CHECK(open(inputChoices(document, Status(document), mine[0])) == Strings{"ParamAngleX", "A", "B", "D"});
    CHECK(open(outputChoices(document, Status(document), mine[0])) == Strings{"D", "ParamAngleX"});
    CHECK(outputChoices(document, Status(document), mine[0])[0].driver == "Other");

    const Document free = orThrow(setFreeWiring(document, mine, true));
    CHECK(open(outputChoices(free, Status(free), mine[0])).size() == 5);
}
