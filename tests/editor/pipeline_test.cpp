#include "editor_test.h"
#include "furiko/mcp/attach.h"
#include "support/cmo3_project.h"
#include "support/cmo3_sample.h"
#include "support/platform/windows_access.h"
#include "widgets/banner.h"

namespace {

/// The built furiko-cli, attached to an editor.
struct Attached : SampleEditor {
    Attached()
    {
        cli.setWorkingDirectory(pathText(path()));
        cli.start(QStringLiteral(FURIKO_CLI), {"mcp", "--attach"});
    }
    ~Attached() override
    {
        cli.closeWriteChannel();
        waitUntil([&] { return cli.state() == QProcess::NotRunning; });
    }

    void switchAgents()
    {
        expect([this](QWidget *dialog) {
            click(find<QCheckBox>("Allow Agents", dialog), {8, 8});
            dialog->close();
        });
        key(QKeySequence("Ctrl+,"));
    }
    Json call(const std::string &tool, const std::string &arguments = "{}")
    {
        cli.write(QByteArray::fromStdString(
            R"({"jsonrpc": "2.0", "id": "a", "method": "tools/call", "params": {"name": ")" + tool
            + R"(", "arguments": )" + arguments + "}}\n"));
        REQUIRE(waitUntil([&] { return cli.canReadLine(); }));
        return Json::parse(cli.readLine().toStdString())["result"];
    }
    static std::string textOf(const Json &result) { return result["content"][0]["text"]; }

    QProcess cli;
};

} // namespace

TEST_CASE_METHOD(Attached,
                 "an agent works on the open document, one undo step a change, only while it is allowed")
{
    CHECK_THAT(textOf(call("inspect")), Says("Allow Agents"));
    switchAgents();
#ifdef Q_OS_WIN
    CHECK(accountsLetInto(agentSocketName().toStdString()) == Strings{currentAccount()});
    CHECK(waitUntil([&] { return !find<QLabel>("Agents")->text().contains("connected"); }));
#else
    CHECK_FALSE(
        QFileInfo(agentSocketName())
            .permissions()
            .testAnyFlags(QFile::ReadGroup | QFile::WriteGroup | QFile::ReadOther | QFile::WriteOther));
#endif

    CHECK(call("physics_put", R"({"id": "#1", "length": 21, "mobility": 0.5})")["isError"] == false);
    CHECK(find<QLabel>("Agents")->text().contains("1 agent connected"));
    CHECK(find<QLineEdit>("Length")->text() == "21");
    CHECK(steps() == 1);
    CHECK(call("physics_put", R"({"id": "#1", "length": -1})")["isError"] == true);
    CHECK_THAT(textOf(call("open", R"({"path": "x.furiko", "discard": true})")), Says("unsaved"));

    call("save", R"({"path": "saved.furiko"})");
    CHECK(std::filesystem::exists(*this / "saved.furiko"));
    CHECK_FALSE(session().isModified());
    call("undo");
    CHECK(steps() == 0);

    switchAgents();
    CHECK(all<QLabel>("Agents").isEmpty());
    CHECK(call("redo")["isError"] == true);
    switchAgents();
    CHECK(call("redo")["isError"] == false);
}

TEST_CASE_METHOD(Attached, "an agent does not cut into a gesture")
{
    switchAgents();
    auto *slider = find<QSlider>("Length");
    hold(slider, handleOf(slider), handleOf(slider) + QPoint(30, 0));
    CHECK_THAT(textOf(call("physics_config", R"({"fps": 24})")), Says("try again"));
    release(slider, handleOf(slider));
    CHECK(document().fps != 24);
}

TEST_CASE("a Cubism Editor project is opened, tuned, and written into a copy")
{
    const UserHome home;
    const std::string master =
        withPhysics(cmo3Of(puppet()), {.fps = 30, .groups = {simpleGroup("A", "ParamAngleX", {"Hair"})}});
    Editor editor;
    editor.open(home.write("master.cmo3", master));
    REQUIRE(editor.document().loadedModel());
    editor.enter(editor.find<QLineEdit>("Length"), "17");

    editor.expect([&](QWidget *sheet) { editor.click("Export", sheet); });
    editor.key(QKeySequence("Ctrl+E"));
    CHECK(readCmo3(contentOf(home / "master-furiko.cmo3"), {}).physics.groups.at(0).segments[0].length == 17);
    CHECK((contentOf(home / "master.cmo3") == master));
    CHECK_FALSE(editor.session().isModified());

    editor.session().run(DeleteObjects{{{ObjectRef::MeshKind, "Scarf"}}});
    editor.settle();
    editor.expect([&](QWidget *sheet) {
        CHECK(editor.waitUntil([&] {
            return std::ranges::any_of(sheet->findChildren<QLabel *>(), [](const QLabel *label) {
                return label->text().contains("“Scarf layer” was deleted");
            });
        }));
        sheet->close();
    });
    editor.key(QKeySequence("Ctrl+E"));
}
