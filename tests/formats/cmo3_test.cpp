#include "furiko/core/text.h"
#include "furiko/document/group_edits.h"
#include "furiko/document/model_edits.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/formats/image/png.h"
#include "furiko/render/cpu_renderer.h"
#include "furiko/rig/comparison.h"
#include "furiko/rig/keyforms.h"
#include "furiko/storage/export.h"
#include "furiko/storage/open.h"
#include "support/art.h"
#include "support/catch.h"
#include "support/cmo3_project.h"
#include "support/cmo3_sample.h"
#include "support/platform/sha256.h"
#include "support/test_files.h"

#include <iostream>
#include <nlohmann/json.hpp>
#include <numeric>

using namespace furiko;
using namespace furiko::test;

namespace {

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
    CHECK(readCmo3(editedCmo3(old, {}, {physics}, notes), {}).physics.fps == 60);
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
    const std::string miswired = altered(R"("source" xs.ref="#0")", R"("source" xs.ref="#9")");
    CHECK_THAT(describe(readCmo3(miswired, {}).notes.at(1)), Says("inputs[0].source") && Says("#9"));
    CHECK_THROWS_WITH(withPhysics(miswired, hair()), Says("inputs[0].source"));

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

namespace {

Cmo3 readWith(const std::string &project, const std::vector<std::pair<std::string, std::string>> &changes)
{
    std::string xml = xmlOf(project);
    for (const auto &[from, to] : changes)
        xml = replaced(xml, from, to);
    return readCmo3(Cmo3Archive(project, {}).withXml(xml), "a.cmo3");
}

Model changedTurn(const std::vector<float> &keys)
{
    Model model = puppet();
    change(model.rig, [&](Rig &rig) {
        change(rig.deformers[0], [&](Deformer &turn) { setKeys(std::get<Warp>(turn.kind).keyed, 0, keys); });
    });
    return model;
}

Strings meshIdsOf(const Cmo3 &project)
{
    return mapped(project.model.value().rig->meshes, [](const Shared<Mesh> &mesh) { return mesh->id; });
}

Image pictureOfProject(const Cmo3Model &read)
{
    return pictureOf(withModel({}, {read.rig, mapped(read.textures, [](const Shared<std::string> &file) {
                                        return Shared(Texture(readPng(*file, {})));
                                    })}));
}

} // namespace

TEST_CASE("each sample project poses as its export does, and is drawn alike", "[.reference]")
{
    const auto [name, exported] =
        GENERATE(table<std::string, std::string>({{"mark_free_t04", "models/Mark"},
                                                  {"haruto_t01", "more-models/haruto"},
                                                  {"simple_t01", "cmo3/exports/simple.moc3"},
                                                  {"Skeleton_Model", "cmo3/exports/Skeleton_Model.moc3"}}));
    INFO(name);
    const Document own = openFile(referenceDirOrSkip() / "cmo3" / (name + ".cmo3")).document,
                   theirs = openFile(referenceDirOrSkip() / exported).document;
    Rig rig = *own.loadedModel()->rig;
    const Rig &wanted = *theirs.loadedModel()->rig;
    for (Shared<Deformer> &deformer :
         rig.deformers) { // An export of the first version has only triangular cells.
        if (moc3VersionFor(wanted) == 1 && std::holds_alternative<Warp>(deformer->kind))
            change(deformer, [](Deformer &warp) { std::get<Warp>(warp.kind).bilinear = false; });
    }
    CHECK(firstDifference(rig, wanted, 1e-4f * rig.canvas.pixelsPerUnit).value_or("alike") == "alike");
    CHECK(rig.canvas == wanted.canvas);
    CHECK(mapped(rig.parameters, &Parameter::id) == mapped(wanted.parameters, &Parameter::id));
    for (std::size_t i = 0; i < rig.meshes.size(); ++i) {
        const Mesh &mesh = *rig.meshes[i], &twin = *wanted.meshes.at(i);
        CHECK(gapBetween(mesh.uvs, twin.uvs) < 1e-6f);
        CHECK((std::tie(mesh.id, mesh.triangles, mesh.compositing, mesh.doubleSided, mesh.texture)
               == std::tie(twin.id, twin.triangles, twin.compositing, twin.doubleSided, twin.texture)));
    }
    if (!exported.ends_with(".moc3")) {
        const Image a = pictureOf(withRig(own, rig)), b = pictureOf(theirs);
        double sum = 0;
        for (std::size_t i = 0; i < a.pixels.size(); ++i) {
            for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a})
                sum += std::abs(a.pixels[i].*channel - b.pixels.at(i).*channel);
        }
        const double mean = sum / 4 / static_cast<double>(a.pixels.size());
        std::cout << name << " is drawn " << mean << " of 255 from its export\n";
        CHECK(mean < 0.5);
    }
}

TEST_CASE("a project gives its glue, blend shapes, colours and layers, from an atlas or from model images")
{
    Model model = puppet();
    const Cmo3Style style{GENERATE(14, 15), GENERATE(true, false)};
    change(model.rig, [&](Rig &rig) {
        change(rig.meshes[2], [](Mesh &mesh) {
            mesh.keyed.forms[0].look = {0.75f, {1, 0.5f, 0.25f}, {0, 0.125f, 0}};
            mesh.compositing.color = ColorBlend::Multiplicative;
        });
        rig.groups = {{{{0, 1}, {2}}}, {{{0}, {1}}}};
        change(rig.parts[0], [&](Part &part) {
            part.keyed = {{{0, {-30, 30}}}, {{400}, {600}}};
            if (style.layout == 15)
                part.offscreen = {{ColorBlend::Screen, AlphaBlend::Atop, {2}, true},
                                  {part.keyed.axes, {{0.5f}, {0.5f}}}};
        });
    });
    const std::string bytes = cmo3Of(model, style);
    const Cmo3 project = readCmo3(bytes, {});
    CHECK(commaList(graphFaultsOf(bytes, {})).empty());
    CHECK(codesOf(project.notes) == (style.hasAtlas ? Strings() : Strings{"cmo3-no-atlas"}));
    const Rig &rig = *project.model.value().rig;
    CHECK(firstDifference(model.rig, rig, 0.001f).value_or("alike") == "alike");
    CHECK((rig.parts == model.rig->parts && rig.glues == model.rig->glues));
    CHECK(rig.meshes[1]->name == "Lock layer");
    CHECK(differenceOf(pictureOfProject(*project.model), pictureOf(withModel({}, model))) < 0.001);
}

TEST_CASE("a mesh that overhangs its model image is clear there")
{
    Model model = puppet();
    change(model.rig, [](Rig &rig) {
        change(rig.meshes[2],
               [](Mesh &mesh) { std::ranges::for_each(mesh.uvs, [](Vec2 &uv) { uv.x += 1; }); });
    });
    const Image picture = pictureOfProject(readCmo3(cmo3Of(model, {.hasAtlas = false}), {}).model.value());
    CHECK(picture.row(250)[100].a == 0);
    CHECK(pictureOf(withModel({}, puppet())).row(250)[100].a == 255);
}

TEST_CASE("an object that cannot be understood costs only itself and what it carries")
{
    const std::string bytes = cmo3Of(puppet());
    const auto [from, to, left, said] = GENERATE(table<std::string, std::string, Strings, std::string>(
        {{R"(count="12">0 1 4)", R"(count="12">0 1 5)", {"Lock", "Scarf"}, "indices"},
         {R"(v="NORMAL" />)"
          "\r\n"
          R"(<b xs.n="invertClippingMask">)",
          R"(v="PLAID" /><b xs.n="invertClippingMask">)",
          {"Lock", "Scarf"},
          "PLAID"},
         {R"(<i xs.n="keyIndex">1<)", R"(<i xs.n="keyIndex">0<)", {"Scarf"}, "do not fit together"},
         {R"( angle="25")", R"( angle="nan")", {"Face", "Scarf"}, "nan"},
         {R"(idstr="Lock")", R"(idstr="Face")", {"Face", "Scarf"}, "taken"},
         {R"(m00="2")", R"(m00="0")", {"Lock", "Scarf"}, "Transform"},
         {R"(<CDeformerGuid xs.n="guid" uuid="CDeformerGuid0" />)",
          R"(<CDeformerGuid xs.n="guid" uuid="CDeformerGuid0" /><CDeformerGuid xs.n="targetDeformerGuid" uuid="CDeformerGuid1" />)",
          {"Scarf"},
          "within it"}}));
    INFO(to);
    const Cmo3 project = readWith(bytes, {{from, to}});
    CHECK(meshIdsOf(project) == left);
    CHECK_THAT(describe(project.notes.at(0)), Says("is left out") && Says("a.cmo3") && Says(said));
}

TEST_CASE("parts that hold each other are read once, and hidden things stay out as in an export")
{
    const std::string bytes = cmo3Of(puppet());
    const std::string lock = R"(<CDrawableGuid uuid="CDrawableGuid1" />)",
                      visible = "</s>\r\n<b xs.n=\"isVisible\">";
    CHECK(meshIdsOf(
              readWith(bytes,
                       {{lock, lock + R"(<CPartGuid uuid="CPartGuid-1" /><CPartGuid uuid="CPartGuid0" />)"}}))
              .size()
          == 3);
    CHECK(meshIdsOf(readWith(bytes, {{"頭" + visible + "true", "頭" + visible + "false"}}))
          == Strings{"Scarf"});
    const Cmo3 faceless =
        readWith(bytes, {{"Face layer" + visible + "true", "Face layer" + visible + "false"}});
    CHECK(meshIdsOf(faceless) == Strings{"Lock", "Scarf"});
    CHECK((faceless.model->rig->glues.empty() && faceless.model->rig->meshes[0]->compositing.masks.empty()));
    CHECK(faceless.notes.empty());
}

TEST_CASE("a curved axis takes the keyforms that the Editor has worked out, or says that it cannot")
{
    const std::string bytes = cmo3Of(changedTurn({-30, 0, 30}));
    const std::string straight =
        R"(<KeyformBindingSource xs.id="#plain"><CParameterGuid xs.n="parameterGuid" uuid="CParameterGuid0" />)"
        R"(<array_list xs.n="keys"><f>0</f></array_list><ExtendedInterpolationType xs.n="extendedInterpolationType" v="ELLIPSE" /></KeyformBindingSource>)";
    const std::string grid =
        R"(<KeyformGridSource xs.n="keyformGridSource"><array_list xs.n="keyformBindings"><KeyformBindingSource xs.ref="#plain" /></array_list>)"
        R"(<array_list xs.n="keyformsOnGrid"><KeyformOnGrid><KeyformGridAccessKey xs.n="accessKey"><array_list xs.n="_keyOnParameterList"><KeyOnParameter>)"
        R"(<KeyformBindingSource xs.n="binding" xs.ref="#plain" /><i xs.n="keyIndex">0</i></KeyOnParameter></array_list></KeyformGridAccessKey>)"
        R"(<CFormGuid xs.n="keyformGuid" uuid="CFormGuid5" /></KeyformOnGrid></array_list></KeyformGridSource>)";
    const std::string own = R"(<KeyformGridSource xs.n="keyformGridSource" xs.ref="#deformer0grid" />)";
    const std::string stored =
        R"(<carray_list xs.n="_extensions"><CExtendedInterpolationExtension>)"
        R"(<KeyformGridSource xs.n="extendedKeyformGridSource" xs.ref="#deformer0grid" /></CExtendedInterpolationExtension></carray_list>)";
    const bool isStored = GENERATE(true, false);
    const Cmo3 project =
        readWith(bytes, {{"<shared>", "<shared>" + straight}, {own, grid + (isStored ? stored : "")}});
    CHECK(std::get<Warp>(project.model.value().rig->deformers[0]->kind).keyed.forms.size()
          == (isStored ? 3 : 1));
    CHECK(codesOf(project.notes) == (isStored ? Strings() : Strings{"cmo3-approximate"}));
}

TEST_CASE("keys on a repeating parameter reach both of its ends")
{
    const Cmo3 project =
        readWith(cmo3Of(changedTurn({-10, 10})), {{R"("isRepeat">false)", R"("isRepeat">true)"}});
    CHECK(std::get<Warp>(project.model.value().rig->deformers[0]->kind).keyed.axes[0].keys
          == std::vector<float>{-30, -10, 10, 30});
}

TEST_CASE("a project whose model cannot be read keeps its physics")
{
    const Cmo3 project =
        readWith(withPhysics(cmo3Of(puppet()), hair()), {{R"(path="0.png")", R"(path="gone.png")"}});
    CHECK_FALSE(project.model);
    CHECK(project.physics == hair());
    CHECK_THAT(describe(project.notes.at(0)), Says("only the parameters and the physics"));
    CHECK_THAT(describe(project.notes.at(1)), Says("neither an atlas nor a model image"));
}

TEST_CASE("a project with damaged XML is refused, or gives a model that can be drawn")
{
    const std::string bytes = cmo3Of(puppet()), xml = xmlOf(bytes);
    int drawn = 0;
    Random random(3);
    for (int round = 0; round < 300; ++round) {
        std::string changed = xml;
        for (int i = 0; i < 6; ++i) {
            if (const std::size_t at = changed.find_first_of("0123456789", random.below(changed.size()));
                at != std::string::npos)
                changed[at] = "0123456789-e"[random.below(12)];
        }
        try {
            if (const Cmo3 project = readCmo3(Cmo3Archive(bytes, {}).withXml(changed), "a.cmo3");
                project.model)
                drawn += Poser(project.model->rig).drawList().meshes.empty() ? 0 : 1;
        } catch (const Error &error) {
            REQUIRE(error.diagnostic().place.file == "a.cmo3");
        }
    }
    CHECK(drawn > 150);
}

TEST_CASE("the check of a project's graph finds each kind of fault")
{
    const std::string bytes = cmo3Of(puppet());
    const auto [from, to, fault] = GENERATE(table<std::string, std::string, std::string>(
        {{R"(xs.ref="#mesh1" />)", R"(xs.ref="#deformer0" />)", "the reference #deformer0"},
         {R"("_childGuids" count="4")", R"("_childGuids" count="5")", "the count of _childGuids"},
         {R"(count="12">0 1 4)", R"(count="12">0 1)", "the count of indices"},
         {"<?import com.live2d.type.CAffine?>", "", "the missing import CAffine"},
         {R"(path="0.png")", R"(path="1.png")", "the picture 1.png"},
         {R"(idstr="Lock")", R"(idstr="Face")", "the identity of Face"},
         {R"("parentGuid" uuid="CPartGuid0")", R"("parentGuid" uuid="CPartGuid-1")", "the parent of Face"},
         {R"("_source" xs.ref="#mesh1")", R"("_source" xs.ref="#mesh0")", "the keyforms of Lock"},
         {R"(<i xs.n="keyIndex">1<)", R"(<i xs.n="keyIndex">0<)", "the keyforms of Turn"}}));
    INFO(fault);
    CHECK(
        graphFaultsOf(Cmo3Archive(bytes, {}).withXml(replaced(xmlOf(bytes), from, to)), {}).contains(fault));
}
