#include "furiko/document/conversion.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/storage/open.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/test_files.h"

#include <map>

using namespace furiko;
using namespace furiko::test;

namespace {

std::string cleanText()
{
    return contentOf(dataFile("untidy/clean.physics3.json"));
}

PhysicsSet parse(const std::string &text)
{
    Diagnostics notes;
    return readPhysics3(text, "rig.physics3.json", notes);
}

std::string openedAndExported(const std::filesystem::path &file)
{
    return writePhysics3(physicsOf(openFile(file).document).physics);
}

} // namespace

TEST_CASE("a file in Cubism Editor's layout comes back byte for byte")
{
    std::vector<std::filesystem::path> files = entriesOf(dataFile("untidy/kept"));
    files.insert(files.end(), {dataFile("untidy/clean.physics3.json"), dataFile("sample.physics3.json")});
    for (const std::filesystem::path &file : files) {
        INFO(file);
        CHECK(openedAndExported(file) == contentOf(file));
        CHECK(openFile(file).notes.empty());
    }
    const std::string negativeZero = replaced(cleanText(), "\"X\": 0,", "\"X\": -0,");
    CHECK(writePhysics3(parse(negativeZero)) == negativeZero);
}

TEST_CASE("each sample character's physics comes back byte for byte", "[.reference]")
{
    const std::filesystem::path reference = referenceDirOrSkip();
    for (const std::string &name : sampleCharacters) {
        const std::filesystem::path file = reference / "models" / name / (name + ".physics3.json");
        INFO(file);
        CHECK(openedAndExported(file) == contentOf(file));
    }
}

TEST_CASE("a file saved another way reads the same, with a notice where a runtime would fail")
{
    const std::map<std::string, Strings> notices{
        {"bom", {"bom"}},
        {"comments", {"comment"}},
        {"cr", {"line-ends"}},
        {"crlf", {}},
        {"dot-zero", {}},
        {"escapes-sorted-keys", {"unicode-escape"}},
        {"exponents", {"exponent"}},
        {"minified", {"number-end"}},
        {"no-counts-or-forces", {"no-forces", "wrong-count"}},
        {"numeric-reflect", {"loose-boolean"}},
        {"quoted-numbers", {"quoted-number"}},
        {"trailing-commas", {"trailing-comma"}},
        {"trailing-nul", {"trailing-nul"}},
        {"type-case", {"type-case"}},
        {"utf16", {"utf-16"}},
        {"wrong-counts", {"wrong-count"}},
    };
    for (const std::filesystem::path &file : entriesOf(dataFile("untidy/same"))) {
        INFO(file);
        CHECK(openedAndExported(file) == cleanText());
        CHECK(codesOf(openFile(file).notes) == notices.at(file.stem().stem().string()));
    }
}

TEST_CASE("unknown keys are dropped with a notice, and what looks like a comment inside a name is kept")
{
    Diagnostics notes;
    CHECK(
        readPhysics3(replaced(cleanText(), "\"Weight\": 60,", "\"Weight\": 60, \"Memo\": [{}],"), "f", notes)
        == parse(cleanText()));
    CHECK_THAT(describe(notes.at(0)), Says("PhysicsSettings[0].Input[0]") && Says("Memo"));
    CHECK(parse(replaced(cleanText(), "前髪", "a // b /* c ,] NaN \\\\")).groups[0].name
          == "a // b /* c ,] NaN \\");
}

TEST_CASE("names go to groups by id, and a group without one is named after its id")
{
    const PhysicsSet physics = parse(replaced(cleanText(), "PhysicsSetting1", "Gone"));
    CHECK(physics.groups[0].name == "PhysicsSetting1");
    CHECK(physics.groups[1].name == "Côté \"L\" <表>");
}

TEST_CASE("a refusal names the file, the place and the cause")
{
    const std::map<std::string, std::string> causes{
        {"a-motion-file", "motion3.json"},
        {"cubism2", "Cubism 2 physics.json"},
        {"cut-off", "line 95: the file is cut off"},
        {"empty", "the file is empty"},
        {"nan", "line 100: NaN is not a finite number"},
        {"no-vertices", "PhysicsSettings[0]: the required field Vertices is missing"},
        {"too-large-a-number", "PhysicsSettings[0].Vertices[1].Mobility: the number 1e+60 is too large"},
        {"unknown-type", "PhysicsSettings[0].Input[0].Type: unknown type \"Wobble\""},
    };
    for (const std::filesystem::path &file : entriesOf(dataFile("untidy/refused")))
        CHECK_THROWS_WITH(openFile(file),
                          Says(file.filename().string()) && Says(causes.at(file.stem().stem().string())));

    const auto refusal = [](const std::string &from, const std::string &to) {
        return parse(replaced(cleanText(), from, to));
    };
    CHECK_THROWS_WITH(refusal("前髪", "\x91\x4f\x94\xaf"),
                      Says("line 22") && Says("encoding") && Says("Shift-JIS"));
    CHECK_THROWS_WITH(refusal("\"Scale\": 1.5", "\"Scale\": \"1,5\""), Says("Scale: expected a number"));
    CHECK_THROWS_WITH(refusal("\"Scale\": 1.5", "\"Scale\": 1e999"), Says("line 78") && Says("too large"));
    CHECK_THROWS_WITH(refusal("\"Scale\": 1.5,", "\"Scale\" 1.5,"),
                      Says("line 78") && Says("not valid JSON"));
    CHECK_THROWS_WITH(refusal("\"VertexIndex\": 1", "\"VertexIndex\": 1.5"), Says("whole number"));
    CHECK_THROWS_WITH(refusal("\"Reflect\": false", "\"Reflect\": 2"), Says("true or false"));
    CHECK_THROWS_WITH(parse("[]"), Says("expected an object"));
}

TEST_CASE("a file beyond the limits is refused, and one at them is read")
{
    const auto reread = [](const PhysicsSet &physics) { return parse(writePhysics3(physics)); };
    Group group{.inputs = std::vector<Input>(limits::wires),
                .segments = std::vector<Segment>(limits::segments)};
    CHECK(reread({.groups = {group}}).groups[0] == group);
    group.segments.emplace_back();
    CHECK_THROWS_WITH(reread({.groups = {group}}), Says("Vertices") && Says("the limit is 256"));
    group.inputs.emplace_back();
    CHECK_THROWS_WITH(reread({.groups = {group}}), Says("Input") && Says("the limit is 512"));
    CHECK_THROWS_WITH(reread({.groups = std::vector<Group>(limits::groups + 1)}), Says("the limit is 2000"));
    CHECK_THROWS_WITH(reread({.fps = 1e9f}), Says("Meta.Fps") && Says("the limit is 1000"));
    CHECK_THROWS_WITH(parse(std::string(100000, '[')), Says("the limit is 64"));

    const TempDir folder;
    const std::filesystem::path huge = folder.write("huge.physics3.json", "{");
    std::filesystem::resize_file(huge, physics3SizeLimit + 1);
    CHECK_THROWS_WITH(openFile(huge), Says("the limit is 32 MB"));
}

TEST_CASE("an export holds nothing that the official parser rejects")
{
    const Group group{.name = std::string("a\0b\x1b\x7f\t\xff🎀", 11), .segments = {{1e-20f, 1e20f}}};
    const std::string text = writePhysics3({.groups = {group}});
    CHECK_THAT(text, Says("\"Name\": \"a b  \\t\xEF\xBF\xBD🎀\"\n")
                         && Says("\"Radius\": 0.00000000000000000001\n"));

    Diagnostics notes;
    CHECK(readPhysics3(text, "f", notes).groups[0].segments == group.segments);
    CHECK(notes.empty());
}

TEST_CASE("a damaged file is either refused or read into something that exports and reads back")
{
    const std::string original = cleanText();
    int refused = 0;
    for (unsigned seed = 0; seed < 1500; ++seed) {
        INFO("seed " << seed);
        std::string exported;
        try {
            exported = writePhysics3(parse(damaged(original, seed)));
        } catch (const Error &error) {
            REQUIRE(error.diagnostic().place.file == "rig.physics3.json");
            ++refused;
            continue;
        }
        REQUIRE(writePhysics3(parse(exported)) == exported);
    }
    CHECK(refused > 500);
    CHECK(refused < 1480);
}
