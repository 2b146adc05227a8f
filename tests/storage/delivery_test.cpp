#include "furiko/document/conversion.h"
#include "furiko/document/words.h"
#include "furiko/formats/archive/packed_folder.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/model/face_take.h"
#include "furiko/playback/document_scene.h"
#include "furiko/storage/art_files.h"
#include "furiko/storage/project_file.h"
#include "support/catch.h"
#include "support/client_folder.h"

using namespace furiko;
using namespace furiko::test;
namespace fs = std::filesystem;

namespace {

Tree contentsOfZip(const fs::path &file)
{
    const std::string bytes = contentOf(file);
    const PackedFolder zip(bytes, file);
    Tree tree;
    for (const auto &[name, size] : zip.sizes())
        tree[name] = zip.read(name);
    return tree;
}

bool mentions(const Tree &tree, const std::string &word)
{
    return std::ranges::any_of(tree, [&](const auto &file) {
        return file.first.find(word) != std::string::npos || file.second.find(word) != std::string::npos;
    });
}

/// A client's folder after months of work, in which everything that must not go out says SECRET.
struct WorkedInFolder : ClientFolder {
    WorkedInFolder()
    {
        for (const std::string &name : strangers)
            rewrite(name, "SECRET");
        Motion face{
            .duration = 1,
            .curves = {{.target = Curve::Target::Model, .id = "FaceAngleX", .keys = {{{0, 0}}, {{1, 7}}}}}};
        REQUIRE(isOfFace(face));
        rewrite("SECRET face.motion3.json", writeMotion3(face));
        open(manifest);
    }

    const Strings strangers{"invoice.pdf",
                            "private/passwords.txt",
                            "private/readme.txt",
                            "other.moc3",
                            "doll.xcf",
                            "doll.procreate",
                            "doll.psd~",
                            "licence key.txt",
                            "drivers_license.pdf",
                            "Eula_price.pdf",
                            "修正説明_A.docx",
                            "client B/b.moc3",
                            "client B/smile.exp3.json",
                            "doll.16/sketch.png"};
};

} // namespace

TEST_CASE_METHOD(WorkedInFolder,
                 "only the model goes into a folder, a zip or a project, and the export names the rest")
{
    const std::string said = exportTo("out/doll.model3.json")["notes"].dump();
    CHECK_FALSE(mentions(treeOf(*this / "out"), "SECRET"));
    for (const std::string &name : strangers)
        CHECK_THAT(said, Says(name));
    CHECK_THAT(said, Says("face.motion3.json"));

    exportTo("delivery.zip");
    CHECK_FALSE(mentions(contentsOfZip(*this / "delivery.zip"), "SECRET"));
    call("parameter_put", R"({"id": "ParamTip", "name": "End"})");
    saveAs("work.furiko");
    CHECK(mentions(contentsOfZip(*this / "work.furiko"), "Thank you!"));
    CHECK_FALSE(mentions(contentsOfZip(*this / "work.furiko"), "SECRET"));
    CHECK_FALSE(mentions(contentsOfZip(*this / "work.furiko"), "passwords"));
}

TEST_CASE_METHOD(ClientFolder, "read-mes in four languages, side files and what VTube Studio names go along")
{
    for (const char *name :
         {"LICENSE", "doll_license_en.md", "ReadMe_hotkeys.txt", "利用規約.pdf", "はじめにお読みください.txt",
          "使用说明.docx", "이용약관.txt", "items_pinned_to_model.json", "doll.prprl2d.json",
          "doll.live.json", "cc_doll.cfg", "ico_doll.png", "pictures/me.png"})
        rewrite(name, "{}");
    rewrite("doll.vtube.json", R"({"FileReferences": {"Icon": "me.png"}})");
    CHECK(changedByExport().empty());
}

TEST_CASE_METHOD(WorkedInFolder,
                 "ticks are kept by the project, and an export takes back what is no longer ticked")
{
    call("files_choose", R"({"include": ["*.PDF", "client B"], "exclude": ["read me.txt", "doll.moc3"]})");
    saveAs("work.furiko");
    open(*this / "work.furiko");
    exportTo("out/doll.model3.json");
    Tree delivered = treeOf(*this / "out");
    CHECK(delivered.contains("invoice.pdf"));
    CHECK(delivered.contains("client B/smile.exp3.json"));
    CHECK(delivered.contains("doll.moc3"));
    CHECK_FALSE(delivered.contains("read me.txt"));

    call("files_choose", R"({"exclude": ["*.pdf", "client B/"], "files": {"read me.txt": true}})");
    CHECK(document().delivery->files.empty());
    write("out/theirs.txt", "the client's own");
    exportTo("out/doll.model3.json");
    delivered = treeOf(*this / "out");
    CHECK_FALSE(mentions(delivered, "SECRET"));
    CHECK(delivered.contains("theirs.txt"));
    CHECK_THROWS_WITH(call("files_choose", R"({"include": ["*.exe"]})"), Says("matches *.exe"));
}

TEST_CASE_METHOD(ClientFolder,
                 "unticking a file never touches it in the model's folder, and never loses an edit of it")
{
    rewrite("wink.exp3.json", contentOf(*this / "doll/exp/01.exp3.json"));
    spoil("extra/bow.motion3.json", "\"CurveCount\": 2", "\"CurveCount\": 1");
    call("check_repair");
    call("expression_put", R"({"name": "wink", "pose": {"ParamAngleX": 1}})");
    exportTo("doll/doll.model3.json");
    const Tree exported = treeOf(*this / "doll");
    CHECK_THROWS_WITH(call("files_choose", R"({"exclude": ["wink*"]})"), Says("“wink” has been edited"));
    call("files_choose", R"({"exclude": ["extra"]})");
    for (int round = 0; round < 2; ++round)
        exportTo("doll/doll.model3.json");
    CHECK((treeOf(*this / "doll") == exported));
}

TEST_CASE_METHOD(ClientFolder, "a zip comes back with its other models, and without its working files")
{
    Tree packed{{"terms/notes.txt", "packed on purpose"},
                {"winter/winter.model3.json", "{}"},
                {"winter/smile.exp3.json", "{}"}};
    for (const auto &[name, bytes] : treeOf(*this / "doll")) {
        if (!name.ends_with('/'))
            packed["doll/" + name] = bytes;
    }
    std::vector<NamedBytes> entries{{"sold/doll/master.cmo3", "SECRET"}, {"sold/art.psd~", "SECRET"}};
    Tree expected;
    for (const auto &[name, bytes] : packed) {
        entries.push_back({"sold/" + name, bytes});
        expected["again/" + name] = bytes;
    }
    open(write("sold.zip", writeArchive(entries, {})));
    CHECK(document().loadedModel()->expressions.size() == 1);
    call("export", R"({"include": ["*.cmo3"], "path": )" + pathOf("with source.zip") + "}");
    CHECK(contentsOfZip(*this / "with source.zip").at("with source/doll/master.cmo3") == "SECRET");
    saveAs("work.furiko");
    open(*this / "work.furiko");

    exportTo("again.zip");
    CHECK((contentsOfZip(*this / "again.zip") == expected));
    CHECK(changedByExport()
          == Strings{"terms/", "terms/notes.txt", "winter/", "winter/smile.exp3.json",
                     "winter/winter.model3.json"});
}

TEST_CASE_METHOD(ClientFolder, "a file outside the folder is packed only if it is what it is named as")
{
    const std::string named =
        GENERATE("声/hi.wav", "doll.16/texture_01.png", "exp/01.exp3.json", "hair.physics3.json");
    write("mine.txt", "SECRET");
    spoil("doll.model3.json", named, GENERATE(true, false) ? "../mine.txt" : toUtf8(*this / "mine.txt"));
    CHECK_THAT(exportTo("out/doll.model3.json")["notes"].dump(), Says("not the kind of file"));
    CHECK_FALSE(mentions(treeOf(*this / "out"), "SECRET"));

    call("group_add", R"({"name": "New"})");
    call("physics_put", R"({"id": "#1", "outputs": [{"parameter": "ParamEyeLOpen"}]})");
    call("export",
         R"({"accept": {"outside_folder": true}, "path": )" + pathOf("doll/doll.model3.json") + "}");
    CHECK(contentOf(*this / "mine.txt") == "SECRET");
}

#ifndef _WIN32
TEST_CASE_METHOD(ClientFolder, "a link out of the folder is followed only to what it is named as")
{
    fs::rename(*this / "doll/doll.16", *this / "shared");
    fs::create_directory_symlink("../shared", *this / "doll/doll.16");
    fs::remove(*this / "doll/声/hi.wav");
    for (const char *link : {"doll/声/hi.wav", "doll/LICENSE", "doll/wink.exp3.json"})
        fs::create_symlink(write("mine.txt", "SECRET"), *this / link);
    open(manifest);
    exportTo("out/doll.model3.json");
    CHECK_FALSE(mentions(treeOf(*this / "out"), "SECRET"));
    CHECK(contentOf(*this / "out/doll.16/texture_00.png") == contentOf(*this / "shared/texture_00.png"));
}
#endif

TEST_CASE_METHOD(ClientFolder, "a file that is named by a way out of the folder and back is delivered once")
{
    const std::string wave = "motions/wave.motion3.json";
    spoil("doll.model3.json", wave,
          GENERATE(true, false) ? "../doll/" + wave : toUtf8(*this / ("doll/" + wave)));
    CHECK(document().loadedModel()->motions.size() == 2);
    CHECK(changedByExport() == Strings{"doll.model3.json"});
    CHECK(load("doll.model3.json", "out")["FileReferences"]["Motions"][""][1]["File"] == wave);
}

TEST_CASE_METHOD(ClientFolder,
                 "a project that holds its model hides the folders on the way, and finds them all the same")
{
    fs::create_directories(*this / "jobs/Acme 株式会社");
    fs::rename(*this / "doll", *this / "jobs/Acme 株式会社/doll");
    open(*this / "jobs/Acme 株式会社/doll");
    call("parameter_put", R"({"id": "ParamTip", "name": "End"})");
    saveAs("jobs/work.furiko");
    CHECK_FALSE(mentions(contentsOfZip(*this / "jobs/work.furiko"), "Acme"));

    fs::rename(*this / "jobs", *this / "moved");
    CHECK(openFile(*this / "moved/work.furiko").document.model->manifest
          == *this / "moved/Acme 株式会社/doll/doll.model3.json");

    fs::rename(*this / "moved/Acme 株式会社/doll", *this / "doll");
    CHECK(codesOf(openFile(*this / "moved/work.furiko").notes) == Strings{"model-not-found"});
    open(*this / "moved/work.furiko");
    call("model_locate", R"({"path": )" + pathOf("doll/doll.model3.json") + "}");
    paintInCubism({0, 255, 0, 255});
    CHECK(changedByExport() == Strings{"doll.cdi3.json"});
}

TEST_CASE_METHOD(ClientFolder, "a group with a dangling input is played and delivered when another is edited")
{
    exportFromCubism([](PhysicsSet &physics) { physics.groups[1].inputs.push_back({"ParamGone"}); });
    open(manifest);
    call("segment_set", R"({"ids": ["#1"], "segment": 1, "length": 7})");
    exportTo("out/doll.model3.json");
    CHECK(*openFile(*this / "out").document.groups.at(1)->group == masterPhysics.groups[1]);
    CHECK(sceneOf(document(), Status(document())).groups.at(1).group->inputs.size() == 1);
}

TEST_CASE_METHOD(ClientFolder,
                 "a deleted expression leaves the disk and the hotkeys, and undo brings it back")
{
    rewrite("doll.vtube.json", R"({"Hotkeys": [{"File": "01.exp3.json"}, {"File": "bow.motion3.json"}]})");
    const Tree before = treeOf(*this / "doll");
    exportTo("out/doll.model3.json");
    call("expression_delete", R"({"name": "Squint"})");
    for (const std::string folder : {"doll", "out"}) {
        exportTo(folder + "/doll.model3.json");
        CHECK(openFile(*this / folder).document.loadedModel()->expressions.empty());
        CHECK(load("doll.vtube.json", folder)["Hotkeys"] == Json::parse(R"([{"File": "bow.motion3.json"}])"));
    }
    CHECK(contentOf(*this / "doll/exp/01.exp3.json.bak") == before.at("exp/01.exp3.json"));

    call("undo");
    exportTo("doll/doll.model3.json");
    CHECK(std::ranges::includes(treeOf(*this / "doll"), before));
}

TEST_CASE_METHOD(ClientFolder,
                 "a parameter is renamed and deleted in a motionsync3.json, but a sound of that id is not")
{
    rewrite("doll.motionsync3.json",
            R"({"Settings": [{"Id": "S", "CubismParameters": [{"Id": "ParamTip"}, {"Id": "ParamAngleX"}],
        "AudioParameters": [{"Id": "ParamTip"}], "Mappings": [{"Id": "ParamTip", "Targets": [{"Id": "ParamTip"}, {"Id": "ParamAngleX"}]}]}]})");
    spoil("doll.model3.json", R"("Moc":)", R"("MotionSync": "doll.motionsync3.json", "Moc":)");
    call("parameter_put", R"({"id": "ParamTip", "new_id": "End"})");
    call("parameter_delete", R"({"id": "ParamAngleX"})");
    changedByExport();
    CHECK(load("doll.motionsync3.json", "out")
          == Json::parse(R"({"Settings": [{"Id": "S", "CubismParameters": [{"Id": "End"}],
        "AudioParameters": [{"Id": "ParamTip"}], "Mappings": [{"Id": "ParamTip", "Targets": [{"Id": "End"}]}]}]})"));
}

TEST_CASE_METHOD(ClientFolder, "a renamed export has settings for VTube Studio that name it")
{
    rewrite("doll.vtube.json", R"({"FileReferences": {"Model": "doll.model3.json"}})");
    exportTo("out/puppet.model3.json");
    CHECK(load("doll.vtube.json", "out")["FileReferences"]["Model"] == "puppet.model3.json");
    exportTo("doll/puppet.model3.json");
    CHECK(load("puppet.vtube.json")["FileReferences"]["Model"] == "puppet.model3.json");
    CHECK(load("doll.vtube.json")["FileReferences"]["Model"] == "doll.model3.json");
}

TEST_CASE_METHOD(ClientFolder, "an edit beside a damaged file is written anew, or is refused")
{
    rewrite("doll.cdi3.json", GENERATE("{", R"({"Parameters": 5})"));
    call("parameter_put", R"({"id": "ParamNew", "name": "新しい"})");
    exportTo("out/doll.model3.json");
    CHECK(openFile(*this / "out").document.parameters->find("ParamNew")->name == "新しい");

    rewrite("doll.vtube.json", "{");
    open(manifest);
    call("vts_set", R"({"strength": 70})");
    CHECK_THROWS_WITH(exportTo("delivery.zip"), Says("doll.vtube.json is damaged"));
}

TEST_CASE_METHOD(ClientFolder, "a model3.json under another name opens and is exported as a model")
{
    fs::rename(manifest, *this / "doll/model0.json");
    for (const char *name : {"doll", "doll/doll.moc3", "doll/hair.physics3.json", "doll/model0.json"})
        CHECK(openFile(*this / name).document.model.value().manifest == *this / "doll/model0.json");
    open(*this / "doll/model0.json");
    exportTo("out/model0.json");
    CHECK((treeOf(*this / "out") == treeOf(*this / "doll")));
    exportTo("sold.zip");
    CHECK(openFile(*this / "sold.zip").document.modelSource()->manifest == "model0.json");
}

TEST_CASE_METHOD(TempDir, "a Cubism 2 model and a paint program's own document are refused by name")
{
    write("old/texture_00.png", writePng(Image(4, 4)));
    CHECK_THROWS_WITH(openFile(write("old/doll.moc", "moc")), Says("Cubism 2"));
    CHECK_THROWS_WITH(openFile(write("old.zip", writeArchive(std::array{NamedBytes{"doll.moc", "moc"}}, {}))),
                      Says("Cubism 2"));
    Diagnostics notes;
    Progress progress;
    CHECK_THROWS_WITH(readArt(*this / "old", notes, progress), Says("Cubism 2"));
    CHECK_THROWS_WITH(openFile(write("art.xcf", "gimp")), Says("GIMP") && Says("PSD"));
}
