#include "actions/menu_items.h"
#include "demo_editor.h"
#include "furiko/document/edits.h"
#include "support/command_echo.h"
#include "widgets/banner.h"
#include "window/task_strip.h"

#include <set>

namespace {

QStringList bannerTexts(Editor &editor)
{
    QStringList texts;
    for (const Banner *banner : editor.all<Banner>())
        texts.append(banner->text());
    return texts;
}

} // namespace

TEST_CASE_METHOD(DemoEditor, "every action changes the document only by commands that a script can repeat")
{
    const CommandEcho echo(session());
    const Document start = document();
    for (const ActionRegistry::Entry &entry : window().registry().entries()) {
        if (entry.id.contains(
                QRegularExpression("^(dock|file|help|view\\.core|window|edit\\.find|edit\\."
                                   "shortcuts|take\\.(export|import)|art\\.choose|recipe|compare\\.export)")))
            continue;
        INFO(entry.id.toStdString());
        begin(start);
        clickTab("Workspaces", "Physics");
        window().registry()["window.resetLayout"]->trigger();
        enter(find<QLineEdit>("Length"), "42"); // So that there is something to restore and to undo.
        session().selectObjects({meshOf(start, "Arm L")});
        session().selectParameter("ParamAngleX");
        if (!entry.action->isEnabled())
            continue;
        acceptDialogs([&] { entry.action->trigger(); });
        session().setMode(Mode::Play);
        CHECK(echo.agrees());
    }
    CHECK(std::set(echo.heard().begin(), echo.heard().end()).size() >= 12);

    commit(orThrow(setFps(document(), 24)));
    CHECK_FALSE(echo.agrees());
}

TEST_CASE_METHOD(DemoEditor, "every action is in a menu, and no two that work together share a shortcut")
{
    const QList<MenuItem> items = menuItemsOf(window());
    for (const ActionRegistry::Entry &entry : window().registry().entries()) {
        INFO(entry.id.toStdString());

        CHECK(std::ranges::count(items, entry.action, &MenuItem::action) == 1);
        for (const QKeySequence &key : entry.keys)
            CHECK(window().registry().rivalsOf(entry, key).empty());
    }
}

TEST_CASE_METHOD(DemoEditor, "on macOS no shortcut is one that the system takes, and none is lost")
{
    QSet<QKeySequence> here, there;
    for (const QAction *action : window().findChildren<QAction *>()) {
        for (const QKeySequence &keys : action->shortcuts()) {
            here.insert(keys);
            there.insert(keysForMacOs({keys}).front());
        }
    }
    CHECK(there.size() == here.size());
    CHECK(there.contains(QKeySequence("Meta+M")));
    for (const char *taken : {"Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+Alt+M", "Ctrl+Space"})
        CHECK_FALSE(there.contains(QKeySequence(taken)));
}

TEST_CASE_METHOD(DemoEditor, "shortcuts follow the workspace")
{
    const int count = document().groupCount();
    key(QKeySequence("Ctrl+Tab"));
    REQUIRE(session().mode() == Mode::Shape);
    key(QKeySequence("Ctrl+D"));
    CHECK(document().groupCount() == count);
    clickTab("Workspaces", "Physics");
    key(QKeySequence("Ctrl+D"));
    CHECK(document().groupCount() == count + 1);
}

TEST_CASE_METHOD(SampleEditor, "the finder runs a command from a few of its letters")
{
    const int count = document().groupCount();
    expectTyping("blank pend");
    key(QKeySequence("Ctrl+K"));
    CHECK(waitUntil([&] { return document().groupCount() == count + 1; }));

    expect([&](QWidget *finder) {
        type("no such thing");
        key(Qt::Key_Return);
        CHECK(finder->isVisible());
        key(Qt::Key_Escape);
    });
    key(QKeySequence("Ctrl+K"));
    CHECK(steps() == 1);
}

TEST_CASE("a shortcut can be given to another command, and stays with it")
{
    const UserHome home;
    {
        Editor editor;
        editor.click("Open the Demo");
        editor.expect([&](QWidget *dialog) {
            editor.type("blank");
            auto *list = editor.find<QTreeWidget>("Shortcuts", dialog);
            editor.click(list->viewport(), QPoint(20, 5));
            editor.click(editor.find<QKeySequenceEdit>({}, dialog));
            editor.key(QKeySequence("Ctrl+D"));
            editor.waitUntil([&] { return !editor.all<Banner>({}, dialog).isEmpty(); });
            CHECK(editor.find<Banner>({}, dialog)->text().contains("Duplicate"));
            editor.click("Take It", dialog);
            editor.click("Close", dialog);
        });
        editor.window().registry()["edit.shortcuts"]->trigger();
        editor.settle();
    }
    Editor editor;
    editor.click("Open the Demo");
    editor.key(QKeySequence("Ctrl+D"));
    CHECK(editor.session().history().nameOf(1) == "group_add");
    CHECK(editor.window().registry()["group.addBlank"]->toolTip().contains("Ctrl+D"));
    CHECK(editor.window().registry()["group.duplicate"]->shortcut().isEmpty());
}

TEST_CASE_METHOD(SampleEditor, "an edit that is refused says why, until the next one is made")
{
    session().selectGroup(document().groups.front()->key);
    session().editSelected(SetSegment{{}, 9, {&Segment::length, 3}});
    settle();
    CHECK(bannerTexts(*this).filter("segment 9").size() == 1);
    CHECK(steps() == 0);
    enter(find<QLineEdit>("Length"), "42");
    CHECK(bannerTexts(*this).filter("segment 9").isEmpty());
}

TEST_CASE_METHOD(SampleEditor,
                 "long work shows its progress and can be cancelled, and its failure is a message")
{
    setPatient(false);
    std::string heard;
    const auto hear = [&](const Result<int> &result) { heard = refusalOf(result); };
    session().tasks().start<int>(
        this, "Counting",
        [](Progress &progress) -> int {
            for (;; QThread::msleep(1))
                progress.report(0.4);
        },
        hear);
    REQUIRE(waitUntil([&] { return !all<TaskStrip>().isEmpty(); }));
    CHECK(find<QProgressBar>("Progress")->value() == 40);
    enter(find<QLineEdit>("Length"), "42");
    CHECK(steps() == 1);
    click("Cancel", find<TaskStrip>());
    CHECK(heard == "it was cancelled");
    CHECK(all<TaskStrip>().isEmpty());

    session().tasks().start<int>(this, "Failing", [](Progress &) -> int { throw std::bad_alloc(); }, hear);
    CHECK(waitUntil([&] { return heard.find("memory") != std::string::npos; }));
    CHECK(steps() == 1);
}
