#include "furiko/document/group_edits.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/storage/export.h"
#include "furiko/storage/open.h"
#include "support/catch.h"
#include "support/cmo3_sample.h"
#include "support/platform/sha256.h"
#include "support/test_files.h"

#include <nlohmann/json.hpp>
#include <numeric>

using namespace furiko;
using namespace furiko::test;

namespace {

std::string withPhysics(const std::string &bytes, const PhysicsSet &physics)
{
    Diagnostics notes;
    return cmo3WithPhysics(bytes, "a.cmo3", physics, notes);
}

std::string xmlOf(const std::string &bytes)
{
    return Cmo3Archive(bytes, {}).xml();
}

/// All but the physics element.
std::string restOf(std::string xml)
{
    const std::size_t from = xml.find("<CPhysicsSettingsSourceSet ");
    return xml.erase(from, xml.find("</CPhysicsSettingsSourceSet>") - from);
}

PhysicsSet hair()
{
    Group group = simpleGroup("PhysicsSetting1", "ParamAngleX", {"Hair"});
    group.name = "<前髪> & \"co\"";
    group.outputs[0].scale = 5e-5f;
    return {.fps = 60, .groups = {group}};
}

} // namespace

TEST_CASE("each sample project reads as expected, and an edit that is taken back gives the same file",
          "[.reference]")
{
    const std::filesystem::path reference = referenceDirOrSkip();
    const auto all = nlohmann::json::parse(contentOf(reference / "cmo3/expected.json"));
    for (const auto &[name, expected] : all.items()) {
        INFO(name);
        const std::string bytes = contentOf(reference / "cmo3" / name);
        const Cmo3 project = readCmo3(bytes, name);
        CHECK(sha256Of(xmlOf(bytes)) == expected["mainXml"]["sha256"].get<std::string>());
        CHECK(project.physics.fps == (expected["fps"].is_null() ? 0 : expected["fps"].get<float>()));
        std::vector<Parameter> parameters;
        for (const auto &own : expected["parameters"])
            parameters.push_back({own["id"], own["min"], own["max"], own["default"], own["name"]});
        CHECK(project.parameters.list() == parameters);

        Diagnostics notes;
        std::vector<Group> groups = readPhysics3(nlohmann::json{{"Version", 3},
                                                                {"Meta", nlohmann::json::object()},
                                                                {"PhysicsSettings", expected["groups"]}}
                                                     .dump(),
                                                 {}, notes)
                                        .groups;
        for (std::size_t i = 0; i < groups.size(); ++i)
            groups[i].name = expected["groups"][i]["Name"];
        CHECK(project.physics.groups == groups);

        PhysicsSet edited = project.physics;
        edited.groups[0] = orThrow(addSegment(edited.groups[0], {}));
        edited.groups[0].name = "Renamed";
        const std::string copy = withPhysics(bytes, edited);
        CHECK(readCmo3(copy, name).physics == edited);
        CHECK((restOf(xmlOf(copy)) == restOf(xmlOf(bytes))));
        const std::size_t xmlAt = expected["mainXml"]["offset"];
        CHECK(std::inner_product(bytes.data(), bytes.data() + xmlAt, copy.data(), 0, std::plus(),
                                 std::not_equal_to())
              <= 4); // Its size.
        CHECK((withPhysics(copy, project.physics) == bytes));
        CHECK((restOf(xmlOf(withPhysics(withPhysics(bytes, {}), project.physics))) == restOf(xmlOf(bytes))));
    }
}

TEST_CASE("physics goes into a project that has none, with its imports, and comes out again")
{
    const std::string empty = emptyCmo3(GENERATE(0, 0x4021681F, -0x4710B16E));
    const std::string filled = withPhysics(empty, hair());
    CHECK(readCmo3(filled, {}).physics == hair());
    CHECK(readCmo3(filled, {}).parameters[1].name == "髪 & co");
    CHECK_THAT(xmlOf(filled),
               Says("CPhysicsVertex?>\r\n<?import com.live2d.cubism.doc.model.CModelSource?>\r\n<?import "
                    "com.live2d.cubism.doc.model.id.")
                   && Says(R"(<CParameterGuid xs.n="source" xs.ref="#0" />)")
                   && Says(R"(<f xs.n="weight">100.0</f>)"));
    CHECK(filled.ends_with(empty.substr(empty.size() - 9)));
    CHECK((withPhysics(filled, {}) == empty));
}

TEST_CASE("a rate is added to a project that had no field for one, with a notice")
{
    const std::string empty = emptyCmo3();
    const std::string old =
        Cmo3Archive(empty, {}).withXml(replaced(xmlOf(empty), "<null xs.n=\"settingFPS\" />\r\n", ""));
    PhysicsSet physics = hair();
    Diagnostics notes;
    CHECK(readCmo3(cmo3WithPhysics(old, {}, physics, notes), {}).physics.fps == 60);
    CHECK(codesOf(notes) == Strings{"cmo3-rate-added"});
    physics.fps = unlimitedFps;
    CHECK_THAT(xmlOf(withPhysics(old, physics)), !Says("settingFPS"));
}

TEST_CASE_METHOD(TempDir, "what a project cannot hold, or would lose, is refused by name")
{
    PhysicsSet physics = hair();
    physics.groups[0].outputs[0].parameter = "Tail";
    CHECK_THROWS_WITH(withPhysics(emptyCmo3(), physics), Says("a.cmo3") && Says("no parameter Tail"));
    physics = hair();
    physics.groups[0].inputs[0].type = Channel::Y;
    CHECK_THROWS_WITH(withPhysics(emptyCmo3(), physics), Says("type Y"));

    const std::string filled = withPhysics(emptyCmo3(), hair());
    const auto altered = [&](const std::string &from, const std::string &to) {
        return Cmo3Archive(filled, {}).withXml(replaced(xmlOf(filled), from, to));
    };
    CHECK_THROWS_WITH(
        withPhysics(altered("</CPhysicsVertex>", R"(<f xs.n="bounce">1</f></CPhysicsVertex>)"), {}),
        Says("vertices[0].bounce"));
    CHECK_THROWS_WITH(readCmo3(altered(R"("source" xs.ref="#0")", R"("source" xs.ref="#9")"), {}),
                      Says("inputs[0].source") && Says("#9"));

    const std::filesystem::path file = write("master.cmo3", filled);
    CHECK_THROWS_WITH(planCmo3Copy(openFile(file).document, file, path() / "." / "master.cmo3"),
                      Says("never written over"));
}

TEST_CASE("a damaged or swollen project is refused, or was damaged where it does not matter")
{
    std::string bytes = withPhysics(emptyCmo3(0), hair());
    for (unsigned seed = 0; seed < 500; ++seed) {
        INFO("seed " << seed);
        try {
            const bool same = readCmo3(damaged(bytes, seed), "a.cmo3").physics == hair();
            REQUIRE(same);
        } catch (const Error &error) {
            REQUIRE(error.diagnostic().place.file == "a.cmo3");
        }
    }
    bytes[bytes.find("PICTURE") - 1] = 0x7F; // The top of the XML's size.
    CHECK_THROWS_WITH(readCmo3(bytes, {}), Says("the limit is 512 MB"));
}
