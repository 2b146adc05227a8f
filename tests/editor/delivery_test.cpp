#include "check/check_panel.h"
#include "editor_test.h"
#include "furiko/document/model_edits.h"
#include "preview/model_view.h"
#include "support/client_folder.h"

#include <QSignalSpy>
#include <QTreeWidget>

TEST_CASE("a zip is opened, checked for a target, fixed and exported")
{
    const UserHome home;
    ClientFolder client;
    client.spoil("motions/wave.motion3.json", "\"CurveCount\": 2", "\"CurveCount\": 1");
    client.spoil("exp/01.exp3.json", "ParamEyeLOpen", "OldCheek");
    client.call("export", R"({"path": )" + client.pathOf("sold.zip") + "}");

    Editor editor;
    editor.open(client / "sold.zip");
    editor.click("Check");
    const auto *panel = &editor.window().checker();
    const auto gravest = [&] {
        REQUIRE(editor.waitUntil([&] { return panel->isCurrent(); }));
        editor.settle();
        const std::vector<Cause> causes = causesOf(panel->report().findings, editor.document());
        return causes.empty() ? Severity::Notice : causes.front().summary.message.severity;
    };
    CHECK(gravest() == Severity::Warning);
    editor.find<QComboBox>("Target")->setFocus();
    editor.key(Qt::Key_End);
    CHECK(gravest() == Severity::Error);
    editor.click("Recount");
    CHECK(gravest() == Severity::Warning);
    editor.click("Intended");
    CHECK(gravest() == Severity::Notice);

    editor.expectTyping(pathText(client / "fixed.zip"));
    editor.window().registry()["file.exportZip"]->trigger();
    editor.settle();
    client.open(client / "fixed.zip");
    CHECK(client.changedByExport() == Strings{"motions/wave.motion3.json"});
}

TEST_CASE("the preview is posed by the Cubism Core that the user points at")
{
    const UserHome home;
    std::filesystem::copy_file(FURIKO_STAND_IN_CORE, home / "askew.so");
    Editor editor;
    const Rig rig =
        rigOf({shiftedBy(quad("Square", {{-0.5f, -0.25f}, {0.5f, 0.5f}}), 0, {0.25f, 0})}, {"Shift"});
    editor.begin(withModel({}, {.rig = rig, .textures = {plainTexture({255, 0, 0, 255})}}));
    auto *view = editor.find<ModelView>();
    const auto showsLeftEdge = [&] {
        return view->grab().toImage().pixelColor(view->toPixels({-0.45f, 0}).toPoint()) == Qt::red;
    };
    CHECK(showsLeftEdge());

    editor.expectMenuChoice("Pose with Cubism Core");
    editor.expectTyping(pathText(home / "askew.so"));
    editor.key(QKeySequence("Alt+V"));
    CHECK(editor.waitUntil([&] { return !showsLeftEdge(); }));
    editor.expectMenuChoice("Pose with Cubism Core");
    editor.key(QKeySequence("Alt+V"));
    CHECK(showsLeftEdge());
}

TEST_CASE("a tick in the Export sheet stays when the files are listed again, and a zip is not exported again "
          "unasked")
{
    const UserHome home;
    ClientFolder client;
    client.call("export", R"({"path": )" + client.pathOf("sold.zip") + "}");
    Editor editor;
    editor.open(client / "sold.zip");
    std::filesystem::create_directory(client / "out");
    editor.expect([&](QWidget *sheet) {
        auto *files = editor.find<QTreeWidget>("Files to Deliver", sheet);
        const auto loose = [&] { return files->topLevelItem(1); };
        REQUIRE(editor.waitUntil([&] { return loose() && loose()->childCount() > 0; }));
        const QString name = loose()->child(0)->text(0);
        loose()->child(0)->setCheckState(0, Qt::Unchecked);
        const QSignalSpy listed(files->model(), &QAbstractItemModel::modelReset);
        editor.click(editor.find<QToolButton>("Physics", sheet));
        editor.click(editor.find<QToolButton>("Model as a zip", sheet));
        REQUIRE(editor.waitUntil([&] { return !listed.isEmpty(); }));
        CHECK(loose()->child(0)->text(0) == name);
        CHECK(loose()->child(0)->checkState(0) == Qt::Unchecked);
        editor.enter(editor.find<QLineEdit>("Where", sheet), pathText(client / "out" / "Doll v1.2"));
    });
    editor.window().registry()["file.exportZip"]->trigger();
    editor.settle();
    CHECK(isFile(client / "out" / "Doll v1.2.zip"));

    bool wasAsked = false;
    editor.expect([&](QWidget *sheet) {
        wasAsked = true;
        sheet->close();
    });
    editor.window().registry()["file.exportAgain"]->trigger();
    editor.settle();
    CHECK(wasAsked);
}
