#include "furiko/document/edits.h"
#include "furiko/document/import.h"
#include "furiko/document/parameter_edits.h"
#include "furiko/document/status.h"
#include "support/catch.h"
#include "support/samples.h"

using namespace furiko;
using namespace furiko::test;

namespace {

struct TwoRigs {
    Document mine =
        modelDocumentOf({simpleGroup("One", "ParamAngleX", {"A"}), simpleGroup("Own", "ParamAngleX", {"B"})},
                        {"ParamAngleX", "A", "B", "C", "D"});
    Document theirs = orThrow(
        setFps(documentOf({simpleGroup("One", "ParamAngleX", {"C"}), simpleGroup("Two", "ParamAngleX", {"B"}),
                           simpleGroup("Three", "ParamAngleX", {"Foreign"})}),
               30));
};

} // namespace

TEST_CASE_METHOD(TwoRigs,
                 "an import appends in order, replaces the same id, switches off rivals and takes the rate")
{
    const ImportResult result = orThrow(importGroups(mine, theirs));
    CHECK(idsOf(result.document) == Strings{"Own", "One", "Two", "Three"});
    CHECK(result.imported[0].replaces);
    CHECK(result.imported[0].key == mine.groups[0]->key);
    CHECK(result.disabled == std::vector{mine.groups[1]->key});
    CHECK(result.missingParameters == Strings{"Foreign"});
    CHECK(result.document.fps == 30);

    const Status status(result.document);
    CHECK(status[0].state == GroupState::Off);
    CHECK(status[3].state == GroupState::Invalid);
    CHECK(status.activeCount() == 2);
}

TEST_CASE_METHOD(TwoRigs, "groups can be picked, added instead of replacing, and rewired")
{
    const ImportOptions options{
        .skipped = {1}, .replaceSameIds = false, .renamedParameters = {{"Foreign", "D"}}};
    CHECK(foreignParameters(mine, theirs, options) == Strings{"Foreign"});

    const ImportResult result = orThrow(importGroups(mine, orThrow(setFps(theirs, unlimitedFps)), options));
    CHECK(idsOf(result.document) == Strings{"One", "Own", "PhysicsCustom1", "Three"});
    CHECK(Status(result.document).activeCount() == 4);
    CHECK(result.missingParameters.empty());
    CHECK(result.document.fps == 60);
    CHECK(orThrow(importGroups(mine, theirs, {.skipped = {0, 1, 2}})).document == mine);
}

TEST_CASE("an import keeps the file's odd wiring and repeated ids, and brings its parameters where there is "
          "no model")
{
    const Document odd =
        documentOf({simpleGroup("Same", "ParamAngleX", {"A"}), simpleGroup("Same", "A", {"A"})});
    const ImportResult result = orThrow(importGroups({}, orThrow(setParameterRange(odd, "A", -4, 4, 0))));
    CHECK(idsOf(result.document) == Strings{"Same", "Same"});
    CHECK(Status(result.document).activeCount() == 2);
    CHECK(result.document.parameters->find("A")->maximum == 4);
}

TEST_CASE("an import replaces a generated group until it is restored")
{
    const Document generated =
        orThrow(putGenerated({}, Origin::Preset, simpleGroup("PhysicsHairBack", "ParamAngleX", {"A"})));
    const Document imported =
        orThrow(importGroups(generated, documentOf({simpleGroup("PhysicsHairBack", "ParamAngleY", {"A"})})))
            .document;
    REQUIRE(imported.groupCount() == 1);
    CHECK(imported.groups[0]->isModified());
    CHECK(orThrow(restoreGenerated(imported, std::array{imported.groups[0]->key})).groups
          == generated.groups);
}

TEST_CASE_METHOD(TwoRigs, "an import beyond the limit of groups is refused")
{
    CHECK_THROWS_WITH(orThrow(importGroups(multiplied(mine, limits::groups / 2), theirs)),
                      Says("the limit is 2000"));
}
