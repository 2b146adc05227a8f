#include "furiko/check/wiring.h"
#include "furiko/document/edits.h"
#include "furiko/storage/open.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;

namespace {

/// Each as "severity code".
Strings verdictsOn(const Document &document)
{
    Strings verdicts;
    for (const Finding &finding : checkDocument(document)) {
        const Message &message = finding.diagnostic.message;
        verdicts.push_back(std::string(severityName(message.severity)).append(" ").append(message.code));
    }
    return verdicts;
}

Strings verdictsOnFile(const std::string &name)
{
    return verdictsOn(openFile(dataFile(name + ".physics3.json")).document);
}

} // namespace

TEST_CASE("the check is quiet on good rigs")
{
    CHECK(verdictsOnFile("untidy/clean").empty());
    CHECK(verdictsOnFile("traces/own/chain/rig").empty());
    CHECK(verdictsOn(openFile(dataFile("sample.physics3.json")).document).empty());
}

TEST_CASE("the check names what is odd in real files")
{
    CHECK(verdictsOnFile("untidy/kept/no-fps") == Strings{"warning no-fps"});
    CHECK(verdictsOnFile("untidy/kept/duplicate-id") == Strings{"warning duplicate-id"});
    CHECK(verdictsOnFile("untidy/kept/index-out-of-range") == Strings{"warning vertex-out-of-range"});
    CHECK(verdictsOnFile("traces/own/self-feeding/rig") == Strings{"warning reads-own-output"});
    CHECK(verdictsOnFile("untidy/kept/incomplete-groups")
          == Strings{"warning no-fps", "notice no-output", "notice no-input", "notice no-input",
                     "notice no-output", "notice no-segment"});
}

TEST_CASE("the check follows the order of groups")
{
    const Group head = simpleGroup("Head", "ParamAngleX", {"A"});
    Group second = simpleGroup("Second", "ParamAngleX", {"A"});
    CHECK(verdictsOn(documentOf({simpleGroup("Tail", "A", {"B"}), head}))
          == Strings{"notice reads-later-group"});
    CHECK(verdictsOn(documentOf({head, second})) == Strings{"warning overwrites-output"});
    second.outputs[0].weight = 50;
    CHECK(verdictsOn(documentOf({head, second})) == Strings{"notice shared-output"});
}

TEST_CASE("the check warns of what a runtime turns into 0 or NaN")
{
    Group group = simpleGroup("G", "ParamAngleX", {"A"});
    group.outputs[0].type = Channel::X;
    group.segments[0] = {.length = 0, .acceleration = 0};
    CHECK(verdictsOn(documentOf({group})) == Strings{"warning zero-length", "warning translation-output"});
}

TEST_CASE("a group that will not be exported is an error, unless it is switched off")
{
    const Document document = orThrow(addBlankGroup({}, "Blank"));
    CHECK(verdictsOn(document) == Strings{"error no-output"});
    CHECK(verdictsOn(orThrow(setEnabled(document, std::array{GroupKey{1}}, false))).empty());
}
