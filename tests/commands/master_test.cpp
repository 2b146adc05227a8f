#include "furiko/document/conversion.h"
#include "furiko/document/model_edits.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/model/motion.h"
#include "furiko/rig/comparison.h"
#include "furiko/rig/deformer_edits.h"
#include "furiko/rig/key_edits.h"

#include "furiko/core/text.h"
#include "furiko/rig/structure_edits.h"
#include "support/catch.h"
#include "support/cmo3_project.h"
#include "support/cmo3_sample.h"
#include "support/script.h"

#include <pugixml.hpp>

#include <chrono>
#include <sstream>

using namespace furiko;
using namespace furiko::test;

namespace {

/// Works on a Cubism Editor project in the file master.cmo3.
struct Master : Script {
    void saveInCubism(const std::string &bytes)
    {
        std::filesystem::last_write_time(write("master.cmo3", bytes),
                                         std::filesystem::file_time_type::clock::now()
                                             - std::chrono::seconds(5));
    }

    void saveInCubism(const Model &model, const Cmo3Style &style = {})
    {
        saveInCubism(withPhysics(
            cmo3Of(model, style),
            {.fps = 30,
             .groups = {simpleGroup("A", model.rig->parameters[0].id, {model.rig->parameters[1].id})}}));
    }

    void begin(const auto &project)
    {
        saveInCubism(project);
        open(*this / "master.cmo3");
    }

    const Shared<Rig> &rig() const { return document().loadedModel()->rig; }

    void addSwing(const std::string &mesh)
    {
        call("swing_put", Json{{"objects", {{{"kind", "mesh"}, {"id", mesh}}}}}.dump());
    }

    void sculpt(const ObjectRef &object, const Json &at, float distance)
    {
        const std::size_t count = object.kind == ObjectRef::MeshKind
                                      ? rig()->meshes[*indexOf(*rig(), object)]->uvs.size()
                                      : pointsAt(document(), object).size();
        const std::vector<std::array<float, 2>> offsets(count, {distance, 0});
        call("keyform_move", Json{{"object", {{"kind", objectKindNames[object.kind]}, {"id", object.id}}},
                                  {"at", at},
                                  {"offsets", offsets}}
                                 .dump());
    }

    Json writeCopy(const std::string &more = "")
    {
        return call("export", "{" + more + R"("path": )" + pathOf("copy.cmo3") + "}");
    }

    /// Checks that the copy is sound, and poses, is drawn and swings as the document does.
    void checkCopy()
    {
        CHECK(commaList(graphFaultsOf(contentOf(*this / "copy.cmo3"), {})).empty());
        const Document copy = openFile(*this / "copy.cmo3").document;
        CHECK(firstDifference(rig(), copy.loadedModel()->rig, 0.01f).value_or("alike") == "alike");
        CHECK(differenceOf(pictureOf(copy), pictureOf(document())) < 1e-4);
        std::vector<Group> own = physicsOf(document()).physics.groups,
                           theirs = physicsOf(copy).physics.groups;
        for (std::vector<Group> *groups : {&own, &theirs})
            std::ranges::for_each(*groups, [](Group &group) { group.id.clear(); });
        CHECK((own == theirs));
    }
};

Model changedPuppet(const std::function<void(Rig &)> &edit)
{
    Model model = puppet();
    change(model.rig, edit);
    return model;
}

/// Describes each class by the fields that it has in turn, with their types.
std::set<std::string> shapesIn(const std::string &project)
{
    pugi::xml_document xml;
    REQUIRE(xml.load_string(Cmo3Archive(project, {}).xml().c_str()));
    std::set<std::string> shapes;
    for (const pugi::xpath_node found : xml.select_nodes("//*[not(@xs.ref) and not(@count)]")) {
        std::string shape = found.node().name();
        for (const pugi::xml_attribute attribute : found.node().attributes())
            shape += std::string_view(attribute.name()).starts_with("xs.")
                         ? ""
                         : std::string(" @") + attribute.name();
        for (const pugi::xml_node field : found.node())
            shape += field.attribute("xs.n")
                         ? std::string(" ") + field.attribute("xs.n").value() + ':' + field.name()
                         : "";
        shapes.insert(shape);
    }
    return shapes;
}

/// Returns the lines of a project's XML that another lacks.
Strings linesLost(const std::string &before, const std::string &after)
{
    std::array<std::multiset<std::string>, 2> lines;
    for (int i = 0; const std::string *project : {&before, &after}) {
        std::istringstream xml(Cmo3Archive(*project, {}).xml());
        for (std::string line; std::getline(xml, line);)
            lines[i].insert(line);
        ++i;
    }
    Strings lost;
    std::ranges::set_difference(lines[0], lines[1], std::back_inserter(lost));
    return lost;
}

} // namespace

TEST_CASE_METHOD(Master, "a project is a model like any other, and exports as one")
{
    begin(puppet());
    CHECK(rig()->meshes[0]->name == "Face layer");
    CHECK(document().parameters->find("ParamAngleX")->name == "Turn");
    CHECK(document().fps == 30);
    call("export", R"({"path": )" + pathOf("out/doll.model3.json") + "}");
    const Document exported = openFile(*this / "out").document;
    CHECK(firstDifference(exported.loadedModel()->rig, puppet().rig, 0.001f).value_or("alike") == "alike");
    CHECK(exported.groups == document().groups);
    CHECK(pictureOf(exported) == pictureOf(document()));
    CHECK(entriesOf(*this / "out").size() == 5);
}

TEST_CASE_METHOD(Master, "an export beside a project is compared with it, and gives it its motions")
{
    Model model = puppet();
    model.motions = {Motion{.name = "Wave", .duration = 1}};
    session = OpenDocument(Opened{withModel({}, model)});
    call("export", R"({"path": )" + pathOf("runtime/master.model3.json") + "}");
    saveInCubism(puppet());
    CHECK(codesOf(openFile(*this / "master.cmo3").notes) == Strings{"export-agrees"});

    begin(changedPuppet(
        [](Rig &own) { change(own.meshes[1], [](Mesh &mesh) { mesh.keyed.forms[0].points[3].x += 1; }); }));
    CHECK_THAT(describe(openFile(*this / "master.cmo3").notes.at(0)),
               Says("runtime/master.model3.json, first at Lock"));
    CHECK(findIn(document().loadedModel()->motions, "Wave", [](const auto &motion) { return motion->name; }));
    CHECK(rig()->meshes[1]->keyed.forms[0].points[3].x == 11);

    const auto delivers = [&](const std::string &zip) {
        const std::string notes = call("export", R"({"path": )" + pathOf(zip) + "}").dump();
        return std::pair(!openFile(*this / zip).document.loadedModel()->motions.empty(), notes);
    };
    write("runtime/master.moc3", "MOC3"); // It is being exported again.
    CHECK(delivers("a.zip").first);
    std::filesystem::rename(*this / "runtime", *this / "runtime-furiko");
    const auto [hasMotions, notes] = delivers("b.zip");
    CHECK_FALSE(hasMotions);
    CHECK_THAT(notes, Says("export has gone"));

    // A relative that poses otherwise and has another name is not this model's export.
    session = OpenDocument(Opened{withModel({}, model)});
    call("export", R"({"path": )" + pathOf("client/other.model3.json") + "}");
    open(*this / "master.cmo3");
    CHECK_FALSE(delivers("c.zip").first);

    // Another model has the same ids, but its files must not be delivered with this one.
    begin(changedPuppet([](Rig &own) {
        for (Shared<Mesh> &mesh : own.meshes)
            change(mesh, [](Mesh &other) { other.triangles.pop_back(); });
    }));
    CHECK(document().loadedModel()->motions.empty());
}

TEST_CASE_METHOD(
    Master,
    "a save in Cubism Editor is followed with the edits kept, also under new ids and from a project file")
{
    begin(puppet());
    call("segment_set", R"({"ids": ["#1"], "length": 17})");
    addSwing("Scarf");
    const bool isReopened = GENERATE(false, true);
    call("save", R"({"path": )" + pathOf("work.furiko") + "}");
    CHECK_FALSE(call("model_reload").value("changed", false));

    saveInCubism(changedPuppet([](Rig &own) {
        change(own.meshes[1], [](Mesh &mesh) { mesh.keyed.forms[0].points[3].x = 30; });
        change(own.meshes[2],
               [](Mesh &mesh) { std::tie(mesh.id, mesh.name) = std::pair("Muffler", "Red muffler"); });
        own.parameters[1].id = "HairSway";
    }));
    isReopened ? open(*this / "work.furiko") : void(call("model_reload"));
    CHECK(rig()->meshes[1]->keyed.forms[0].points[3].x == 30);
    CHECK(rig()->meshes[2]->name == "Red muffler");
    CHECK(document().generators->swings.at(0).objects.at(0).id == "Muffler");
    CHECK(rig()->deformers.at(rig()->meshes[2]->parent)->id == document().generators->swings[0].warps.at(0));
    const Group &group = *document().find(groupNamed(document(), "PhysicsSetting1"))->group;
    CHECK((group.segments[0].length == 17 && group.drives("HairSway")));
    writeCopy();
    checkCopy();

    const Document before = document();
    saveInCubism(contentOf(*this / "master.cmo3").substr(0, 900));
    CHECK_THROWS_WITH(call("model_reload"), Says("still being written"));
    CHECK(document() == before);
}

TEST_CASE_METHOD(Master, "edits stay with two meshes that swap their ids, and user data is delivered")
{
    begin(puppet());
    call("keyform_set", R"({"objects": [{"kind": "mesh", "id": "Lock"}], "opacity": 0.5})");
    const std::string swapped = cmo3Of(changedPuppet([](Rig &own) {
        change(own.meshes[1], [](Mesh &mesh) { mesh.id = "Scarf"; });
        change(own.meshes[2], [](Mesh &mesh) { mesh.id = "Lock"; });
    }));
    const Cmo3Archive archive(swapped, {});
    saveInCubism(archive.withXml(
        replaced(archive.xml(), R"(idstr="Face" />)", R"(idstr="Face" /><s xs.n="userData">頬</s>)")));
    call("export", R"({"path": )" + pathOf("out/doll.model3.json") + "}");
    CHECK(rig()->meshes[1]->keyed.forms[0].look.opacity == 0.5f);
    CHECK(rig()->meshes[2]->keyed.forms[0].look.opacity == 1);
    CHECK_THAT(contentOf(*this / "out/master.userdata3.json"),
               Says("頬") && Says(R"("TotalUserDataSize": 3)"));
}

TEST_CASE_METHOD(Master, "a pivot cannot be moved under a hidden mesh")
{
    const std::string bytes =
        cmo3Of(changedPuppet([](Rig &own) { change(own.meshes[2], [](Mesh &mesh) { mesh.parent = 1; }); }));
    const std::string visible = "Scarf layer</s>\r\n<b xs.n=\"isVisible\">";
    begin(Cmo3Archive(bytes, {}).withXml(
        replaced(Cmo3Archive(bytes, {}).xml(), visible + "true", visible + "false")));
    call("keyform_turn",
         R"({"object": {"kind": "deformer", "id": "Pivot"}, "at": {"Hair": 1}, "degrees": 15})");
    writeCopy();
    call("rotation_pivot", R"({"object": {"kind": "deformer", "id": "Pivot"}, "offset": [0.1, 0.1]})");
    CHECK_THROWS_WITH(writeCopy(), Says("hidden meshes could not follow"));
}

TEST_CASE_METHOD(Master, "each kind of edit goes back into a copy")
{
    begin(puppet());
    const std::string original = contentOf(*this / "master.cmo3");
    writeCopy();
    CHECK((contentOf(*this / "copy.cmo3") == original));

    const ObjectRef face{ObjectRef::MeshKind, "Face"}, scarf{ObjectRef::MeshKind, "Scarf"},
        turn{ObjectRef::DeformerKind, "Turn"};
    const std::vector<std::function<void()>> edits{
        [&] { addSwing("Scarf"); },
        [&] { addSwing("Face"); },
        [&] { call("swing_put", R"({"objects": [{"kind": "deformer", "id": "Pivot"}]})"); },
        [&] { sculpt(face, Json::object(), 0.05f); },
        [&] { sculpt(face, {{"Smile", 1}}, 0.05f); },
        [&] { sculpt(turn, {{"ParamAngleX", 30}}, 0.1f); },
        [&] {
            call(
                "key_add",
                R"({"objects": [{"kind": "deformer", "id": "Turn"}], "parameter": "ParamAngleX", "value": 12})");
        },
        [&] {
            call("parameter_put",
                 R"({"id": "New", "name": "<新> & \"co\"", "min": -1, "max": 2, "default": 0})");
            call(
                "key_add",
                R"({"objects": [{"kind": "mesh", "id": "Scarf"}, {"kind": "deformer", "id": "Pivot"}], "parameter": "New", "value": 1})");
            sculpt(scarf, {{"New", 2}}, 0.2f);
        },
        [&] {
            call(
                "keyform_set",
                R"({"objects": [{"kind": "mesh", "id": "Lock"}], "opacity": 0.5, "order": 400, "multiply": [1, 0.5, 0]})");
        },
        [&] {
            call("keyform_turn",
                 R"({"object": {"kind": "deformer", "id": "Pivot"}, "at": {"Hair": 1}, "degrees": 15})");
        },
        [&] { call("rig_wrap", R"({"objects": [{"kind": "deformer", "id": "Turn"}], "kind": "rotation"})"); },
        [&] { call("parameter_put", R"({"id": "Hair", "new_id": "Bangs", "name": "Bangs"})"); }};
    const int edit = GENERATE(range(-1, 12));
    INFO("edit " << edit);
    for (int i = 0; i < std::ssize(edits); ++i) {
        if (edit == i || edit == -1)
            edits[i]();
    }
    REQUIRE(document().model->hasOwnRig());
    writeCopy();
    checkCopy();
    CHECK((contentOf(*this / "master.cmo3") == original));
    CHECK(session.isModified()
          == !document().generators->swings.empty()); // Only a project keeps their settings.

    // The copy becomes the master, and nothing is applied twice.
    const Shared<Rig> edited = rig();
    const int groups = document().groupCount();
    saveInCubism(contentOf(*this / "copy.cmo3"));
    call("model_reload");
    CHECK(firstDifference(edited, rig(), 0.01f).value_or("alike") == "alike");
    CHECK(document().groupCount() == groups);
}

TEST_CASE_METHOD(Master, "a swing at rest changes no pose, also within a bent warp")
{
    const bool isBilinear = GENERATE(true, false);
    begin(changedPuppet([&](Rig &own) {
        change(own.deformers[0], [&](Deformer &turn) {
            Warp &warp = std::get<Warp>(turn.kind);
            std::tie(warp.columns, warp.rows, warp.bilinear) = std::tuple(3, 5, isBilinear);
            Random random(2);
            for (WarpForm &form : warp.keyed.forms) {
                form.points = latticeOver({{-0.4f, -0.2f}, {0.4f, 0.8f}}, 3, 5);
                for (Vec2 &point : form.points)
                    point += Vec2{random.between(-0.08f, 0.08f), random.between(-0.08f, 0.08f)};
            }
        });
        change(own.meshes[0], [](Mesh &face) { face.keyed.forms[0].points[4] = {0.345f, 0.41f}; });
    }));
    const Shared<Rig> before = rig();
    addSwing("Face");
    CHECK(firstDifference(before, removeParameter(*rig(), 3), 0.01f).value_or("alike") == "alike");
}

TEST_CASE_METHOD(Master, "what cannot go back is named, and nothing is written")
{
    const auto [tool, arguments, layout, said] = GENERATE(table<std::string, std::string, int, std::string>(
        {{"rig_delete", R"({"objects": [{"kind": "mesh", "id": "Scarf"}]})", 14, "“Scarf layer” was deleted"},
         {"rig_duplicate", R"({"objects": [{"kind": "mesh", "id": "Lock"}]})", 14, "is new"},
         {"warp_divide", R"({"objects": [{"kind": "deformer", "id": "Turn"}], "columns": 3, "rows": 3})", 14,
          "other vertices or divisions"},
         {"parameter_put", R"({"id": "ParamAngleX", "max": 40})", 14, "“Turn” has another range"},
         {"keyform_set", R"({"objects": [{"kind": "mesh", "id": "Lock"}], "multiply": [1, 0.5, 0]})", 13,
          "before Cubism Editor 4.2"},
         {"keyform_set", R"({"objects": [{"kind": "mesh", "id": "Lock"}], "opacity": 0.5})", 15,
          "5.3 or later"}}));
    INFO(tool);
    saveInCubism(layout == 13 ? changedPuppet([](Rig &own) {
                     change(own.meshes[0], [](Mesh &mesh) { mesh.keyed.shapes.clear(); });
                 })
                              : puppet(),
                 {layout});
    open(*this / "master.cmo3");
    call(tool, arguments);
    call("segment_set", R"({"ids": ["#1"], "length": 17})");
    CHECK_THROWS_WITH(writeCopy(), Says(said));
    CHECK(entriesOf(path()).size() == 1);

    writeCopy(R"("accept": {"rig_left_out": true},)");
    CHECK(readCmo3(contentOf(*this / "copy.cmo3"), {}).physics.groups.at(0).segments[0].length == 17);
    CHECK(session.isModified());
}

TEST_CASE_METHOD(Master, "all that stays behind is named at once")
{
    begin(puppet());
    call("simulation_put", R"({"meshes": ["Lock"], "name": "Curl"})");
    CHECK_THAT(writeCopy().dump(), Says("“Curl” is not baked"));
    call("rig_delete", R"({"objects": [{"kind": "mesh", "id": "Scarf"}]})");
    call("parameter_put", R"({"id": "ParamAngleX", "max": 40})");
    CHECK_THROWS_WITH(writeCopy(), Says("another range") && Says("was deleted"));
}

TEST_CASE_METHOD(Master,
                 "edits of an export go back into the project that it came from, though that has moved on")
{
    begin(puppet());
    call("export", R"({"path": )" + pathOf("out/doll.model3.json") + "}");
    open(*this / "out");
    addSwing("Scarf");
    saveInCubism(changedPuppet(
        [](Rig &own) { change(own.meshes[1], [](Mesh &mesh) { mesh.keyed.forms[0].points[3].x = 30; }); }));
    CHECK_THROWS_WITH(writeCopy(), Says("into"));
    writeCopy(R"("into": )" + pathOf("master.cmo3") + ",");
    const Document copy = openFile(*this / "copy.cmo3").document;
    CHECK(copy.loadedModel()->rig->meshes[1]->keyed.forms[0].points[3].x == 30);
    const Values swung{{document().groups.back()->group->outputs[0].parameter, 1}};
    CHECK(gapBetween(pointsAt(copy, {ObjectRef::MeshKind, "Scarf"}, swung),
                     pointsAt(document(), {ObjectRef::MeshKind, "Scarf"}, swung))
          < 1e-5f);
}

TEST_CASE("swings, bakes and keys go back into the sample projects, in the shapes that real projects have",
          "[.reference]")
{
    const Strings names = GENERATE(Strings{"haruto_t01", "mark_free_t04", "simple_t01", "Skeleton_Model"},
                                   Strings{"haruto_pc_pro_t02", "seesaw_pc_pro_t02"});
    const auto bytesOf = [](const std::string &name) {
        return contentOf(referenceDirOrSkip() / "cmo3" / (name + ".cmo3"));
    };
    std::set<std::string> real;
    for (const std::string &name : names) {
        CHECK(commaList(graphFaultsOf(bytesOf(name), {})).empty());
        real.merge(shapesIn(bytesOf(name)));
    }
    for (const std::string &name : names) {
        INFO(name);
        Master master;
        const std::string original = bytesOf(name);
        master.begin(original);
        const Shared<Rig> before = master.rig();
        master.writeCopy();
        CHECK((contentOf(master / "copy.cmo3") == original));

        // A single keyform that is sculpted changes a single line.
        const ObjectRef last{ObjectRef::MeshKind, before->meshes.back()->id};
        Json atKeys = Json::object();
        for (const Axis &axis : axesOf(*before, last))
            atKeys[before->parameters[axis.parameter].id] = axis.keys.back();
        master.sculpt(last, atKeys, 0.01f);
        master.writeCopy();
        CHECK(linesLost(original, contentOf(master / "copy.cmo3")).size() == 1);
        master.call("undo");

        if (!master.document().usableId("ParamAngleX"))
            master.call("parameter_put", R"({"id": "ParamAngleX", "min": -30, "max": 30, "default": 0})");

        int swings = 0;
        for (std::size_t i = 0; i < before->meshes.size() && swings < 2; ++i) {
            // No warp can repeat exactly what its parent does to points beyond its grid.
            const Mesh &mesh = *before->meshes[i];
            const bool overhangs = mesh.parent != noIndex
                                   && std::holds_alternative<Warp>(before->deformers[mesh.parent]->kind)
                                   && !std::ranges::all_of(mesh.keyed.forms, [](const MeshForm &form) {
                                          return std::ranges::all_of(form.points, Space::isInGrid);
                                      });
            if (overhangs || Poser(before).drawList().meshes[i].look.opacity == 0)
                continue;
            master.addSwing(before->meshes[i]->id);
            const Result<Json> written = attempt<Json>([&] { return master.writeCopy(); });
            if (written) {
                ++swings;
                continue;
            }
            CHECK_THAT(describe(written.error()), Says("deform path"));
            master.call("undo");
        }
        CHECK(swings == 2);
        if (name == "haruto_t01") {
            master.call("simulation_put", R"({"meshes": ["D_PSD_44"], "material": "hair"})");
            master.call("simulation_bake",
                        Json{{"id", master.document().generators->simulation.pieces.at(0).id}}.dump());
            CHECK(master.document().generators->bakes.size() == 1);
        }
        master.writeCopy();
        master.checkCopy();
        const std::string copy = contentOf(master / "copy.cmo3");
        for (const std::string &shape : shapesIn(copy)) {
            INFO(shape);
            CHECK((real.contains(shape)
                   || shape.starts_with("CPhysicsSettingsSourceSet "))); // It may gain a rate.
        }

        // With the new parameters at rest, every pose is as it was.
        Rig resting = *readCmo3(copy, {}).model.value().rig;
        while (const std::optional<int> added = indexIn(resting.parameters, false, [&](const Parameter &own) {
                   return before->parameterTable().contains(own.id);
               }))
            resting = removeParameter(std::move(resting), *added);
        CHECK(firstDifference(before, resting, 0.01f).value_or("alike") == "alike");
    }
}
