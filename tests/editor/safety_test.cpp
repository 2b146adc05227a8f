#include "app/settings.h"
#include "editor_test.h"
#include "furiko/storage/open.h"
#include "support/failing_disk.h"
#include "support/model_folder.h"
#include "widgets/banner.h"

namespace {

/// The sample with one unsaved edit.
struct EditedSample : SampleEditor {
    EditedSample() { enter(find<QLineEdit>("Length"), "42"); }

    void saveProject()
    {
        expectTyping(pathText(project));
        key(QKeySequence::Save);
    }

    const std::filesystem::path project = path() / "work/rig.furiko";
    const QKeySequence exportAgain{"Ctrl+Shift+E"};
};

std::size_t snapshotCount()
{
    return filesIn(settings::recoveryFolder(), ".furiko").size();
}

} // namespace

TEST_CASE_METHOD(EditedSample, "closing or opening asks before it drops an edit")
{
    const Document edited = document();
    expectAnswer("Cancel");
    key(QKeySequence("Ctrl+Q"));
    CHECK(window().isVisible());
    expectAnswer("Cancel");
    open(dataFile("untidy/clean.physics3.json"));
    CHECK(document() == edited);

    SECTION("Save")
    {
        expectAnswer("Save Project");
        expectTyping(pathText(path() / "work/kept"));
        key(QKeySequence("Ctrl+Q"));
        CHECK(openFile(path() / "work/kept.furiko").document == edited);
    }
    SECTION("Discard")
    {
        expectAnswer("Discard");
        key(QKeySequence("Ctrl+Q"));
        CHECK(lastDialogText().contains("Keep your changes"));
    }
    CHECK_FALSE(window().isVisible());
    CHECK(contentOf(file) == original);
}

TEST_CASE_METHOD(EditedSample, "a number that is still being typed is saved too")
{
    click(find<QLineEdit>("Length"));
    type("63");
    saveProject();
    CHECK(openFile(project).document.groups[0]->group->segments[0].length == 24);
}

TEST_CASE_METHOD(EditedSample, "a file that is refused says why, and the open work stays")
{
    const Document edited = document();
    expectAnswer("OK");
    open(dataFile("untidy/refused/unknown-type.physics3.json"));
    CHECK(lastDialogText().contains(
        QRegularExpression(R"(unknown-type\.physics3\.json.*PhysicsSettings\[\d\])")));
    CHECK(document() == edited);
    CHECK(steps() == 1);
}

TEST_CASE_METHOD(EditedSample, "the first overwrite of the user's file keeps a backup")
{
    key(exportAgain);
    enter(find<QLineEdit>("Length"), "43");
    key(exportAgain);
    CHECK(contentOf(path() / "work/rig.physics3.json.bak") == original);
    CHECK(openFile(file).document.groups == document().groups);
}

TEST_CASE_METHOD(EditedSample, "a file that has changed on disk is not overwritten unasked")
{
    const bool asProject = GENERATE(true, false);
    if (asProject)
        saveProject();
    const std::filesystem::path target =
        write(asProject ? "work/rig.furiko" : "work/rig.physics3.json", "theirs");
    const QKeySequence command = asProject ? QKeySequence::Save : exportAgain;

    expectAnswer("Cancel");
    key(command);
    CHECK(lastDialogText().contains("has changed on disk"));
    CHECK(contentOf(target) == "theirs");

    expectAnswer("Overwrite");
    key(command);
    CHECK(openFile(target).document.groups == document().groups);
    CHECK(contentOf(std::filesystem::path(target) += ".bak") == "theirs");
}

TEST_CASE_METHOD(SampleEditor, "an export asks before it leaves out a group that the model cannot play")
{
    const ModelFolder model;
    model.writePhysics({simpleGroup("Good", model.first.id, {model.second.id}),
                        simpleGroup("Bad", model.first.id, {"ParamAbsent"})});
    const std::string before = contentOf(model.physics);
    open(model.physics);
    session().run(SetGroups{.groups = {document().groups[1]->key}, .freeWiring = false});

    expectAnswer("Cancel");
    key(QKeySequence("Ctrl+Shift+E"));
    CHECK(lastDialogText().contains("ParamAbsent"));
    CHECK(contentOf(model.physics) == before);
    expectAnswer("Export");
    key(QKeySequence("Ctrl+Shift+E"));
    CHECK(idsOf(openFile(model.physics).document) == Strings{"Good"});
}

#ifndef _WIN32
TEST_CASE_METHOD(EditedSample, "a full disk or a read-only folder leaves the old project whole")
{
    saveProject();
    const std::string saved = contentOf(project);
    const std::vector<std::filesystem::path> entries = entriesOf(project.parent_path());
    enter(find<QLineEdit>("Length"), "43");

    expectAnswer("OK");
    if (GENERATE(true, false)) {
        const FullDisk full;
        key(QKeySequence::Save);
    } else {
        const ReadOnlyFolder readOnly(project.parent_path());
        key(QKeySequence::Save);
    }
    CHECK(lastDialogText().contains("rig.furiko cannot be written"));
    CHECK(contentOf(project) == saved);
    CHECK(entriesOf(project.parent_path()) == entries);
    CHECK(window().isWindowModified());
}
#endif

TEST_CASE_METHOD(EditedSample, "work is kept aside until it is saved, and no other window is offered it")
{
    REQUIRE(waitUntil([] { return snapshotCount() == 1; }));
    CHECK_FALSE(Recovery::findLeftOver());
    saveProject();
    CHECK(waitUntil([] { return snapshotCount() == 0; }));
}

// Not a test by itself: the next one runs it in another process, and kills it.
TEST_CASE("an editor with an unsaved edit", "[.]")
{
    const QByteArray sharedHome = qgetenv("FURIKO_HOME");
    const UserHome unused;
    std::filesystem::remove_all(unused.path()); // This process will not live to do it.
    qputenv("FURIKO_HOME", sharedHome);
    Editor editor;
    editor.open(toPath(qEnvironmentVariable("FURIKO_TEST_FILE")));
    editor.enter(editor.find<QLineEdit>("Length"), "42");
    QTest::qWait(60'000);
    FAIL("it was not killed");
}

TEST_CASE("an edit is offered back after the editor is killed")
{
    const UserHome home;
    const std::filesystem::path file =
        home.write("rig.physics3.json", contentOf(dataFile("sample.physics3.json")));
    qputenv("FURIKO_TEST_FILE", pathText(file).toUtf8());
    QProcess victim;
    victim.start(QCoreApplication::applicationFilePath(), {"an editor with an unsaved edit"});
    REQUIRE(QTest::qWaitFor([] { return snapshotCount() == 1; }, 30'000));
    victim.kill();
    REQUIRE(victim.waitForFinished());

    Editor editor;
    editor.window().offerRecovery();
    editor.settle();
    CHECK(editor.find<Banner>()->text().contains("rig.physics3.json"));
    SECTION("Restore")
    {
        editor.click("Restore");
        CHECK(editor.group().segments[0].length == 16);
        CHECK(editor.window().isWindowModified());
        editor.key(QKeySequence("Ctrl+Shift+E"));
        CHECK(openFile(file).document.groups[0]->group->segments[0].length == 16);
    }
    SECTION("Discard")
    {
        editor.click("Discard");
        CHECK(editor.document().groups.empty());
    }
    CHECK(editor.waitUntil([] { return snapshotCount() == 0; }));
}

TEST_CASE("work that version 1 kept aside is offered back")
{
    const UserHome home;
    home.write("home/recovery/kept.furiko", contentOf(dataFile("versions/project-1.furiko")));
    home.write("home/recovery/kept.ini", contentOf(dataFile("versions/recovery-1.ini")));
    Editor editor;
    editor.window().offerRecovery();
    editor.settle();
    editor.click("Restore");

    CHECK(editor.document().groups == openFile(dataFile("versions/project-1.furiko")).document.groups);
    const DocumentFiles &files = editor.session().files();
    CHECK(files.title == "髪.furiko");
    CHECK(files.project.value().stamp.hash == 0xfedcba9876543210);
    CHECK_FALSE(files.physics);
}
