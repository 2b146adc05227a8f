#include "editor_test.h"
#include "furiko/core/text.h"
#include "physics/pendulum/pendulum_canvas.h"
#include "physics/response/response_plot.h"

TEST_CASE("open, pull, tune, undo, redo and export change only what was edited")
{
    const UserHome home;
    const std::string original = contentOf(dataFile("sample.physics3.json"));
    const std::filesystem::path file = home.write("work/髪 & co.physics3.json", original);
    Editor editor;

    editor.expectMenuChoice("Open…");
    editor.expectTyping(pathText(file));
    editor.key(QKeySequence("Alt+F"));
    REQUIRE(editor.document().groupCount() == 7);
    editor.clickRow(editor.find<QListView>("Groups"), 1);
    REQUIRE(editor.group().name == "Front hair");

    auto *canvas = editor.find<PendulumCanvas>();
    REQUIRE(editor.shown("ParamHairFront") == 0);
    editor.hold(canvas, {30, 70}, {200, 70});
    CHECK(editor.waitUntil([&] { return std::abs(editor.shown("ParamHairFront")) > 0.3f; }));
    editor.release(canvas, {200, 70});
    CHECK(editor.steps() == 0);

    auto *slider = editor.find<QSlider>("Mobility");
    const std::vector<float> curve = editor.find<ResponsePlot>()->response().outputs[0].values;
    editor.drag(slider, handleOf(slider), handleOf(slider) - QPoint(30, 0));
    const float mobility = editor.group().segments[0].mobility;
    CHECK(mobility < 0.7f);
    CHECK(editor.steps() == 1);
    CHECK(editor.find<ResponsePlot>()->response().outputs[0].values != curve);
    CHECK(editor.window().isWindowModified());

    editor.key(QKeySequence::Undo);
    CHECK(editor.group().segments[0].mobility == 0.77f);
    CHECK_FALSE(editor.window().isWindowModified());
    editor.key(QKeySequence("Ctrl+Shift+Z"));
    CHECK(editor.group().segments[0].mobility == mobility);

    const std::filesystem::path exported = home / "work/tuned.physics3.json";
    editor.expectTyping(pathText(exported));
    editor.key(QKeySequence("Ctrl+E"));
    CHECK(contentOf(exported)
          == replaced(original, "\"Mobility\": 0.77", "\"Mobility\": " + formatNumber(mobility)));
    CHECK(contentOf(file) == original);
    CHECK_FALSE(editor.window().isWindowModified());
}

TEST_CASE("a file opens when it is dropped, and again from the recent files")
{
    const UserHome home;
    const std::filesystem::path file =
        home.write("a&b.physics3.json", contentOf(dataFile("untidy/clean.physics3.json")));
    {
        Editor editor;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(pathText(file))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(editor.window().windowHandle(), &enter);
        QApplication::sendEvent(editor.window().windowHandle(), &drop);
        CHECK(editor.waitUntil([&] { return editor.document().groupCount() > 0; }));
    }
    SECTION("on the welcome page")
    {
        Editor editor;
        editor.click("a&b.physics3.json");
        CHECK(editor.document().groupCount() > 0);
    }
    SECTION("in the menu")
    {
        Editor editor;
        editor.expectMenuChoice("Open Recent");
        editor.expectMenuChoice(pathText(file));
        editor.key(QKeySequence("Alt+F"));
        CHECK(editor.document().groupCount() > 0);
    }
}

TEST_CASE("no shortcut edits anything before a document is open")
{
    const UserHome home;
    Editor editor;
    for (const char *keys : {"Ctrl+Shift+N", "Ctrl+S", "Ctrl+E", "Ctrl+I", "Ctrl+Shift+I", "Alt+2"})
        editor.key(QKeySequence(keys));
    CHECK(editor.steps() == 0);
    CHECK(editor.all<QDockWidget>().isEmpty());
    CHECK_FALSE(editor.playback().player().idleOn());
}

TEST_CASE("nothing ticks or paints once all is at rest")
{
    struct Watch : QObject {
        bool eventFilter(QObject *, QEvent *event) override
        {
            if (event->type() == QEvent::Timer || event->type() == QEvent::Paint)
                quiet.start();
            return false;
        }
        QElapsedTimer quiet;
    } watch;

    SampleEditor editor;
    auto *canvas = editor.find<PendulumCanvas>();
    editor.hold(canvas, {30, 70}, {60, 70});
    REQUIRE(editor.waitUntil([&] { return editor.shown("ParamAngleX") > 1; }));
    editor.release(canvas, {60, 70});
    REQUIRE(editor.waitForRest());
    CHECK(editor.shown("ParamAngleX") == 0);

    // Some work waits for a pause and then runs once. The check waits longest, for a second and a half.
    watch.quiet.start();
    qApp->installEventFilter(&watch);
    CHECK(editor.waitUntil([&] { return watch.quiet.hasExpired(2000); }));
}

TEST_CASE("the preview's switches are independent")
{
    SampleEditor editor;
    auto *rack = editor.find<QAbstractScrollArea>("All pendulums")->viewport();

    SECTION("with idle off the mouse still makes things swing")
    {
        editor.moveTo(rack, QPoint(rack->width() - 5, rack->height() / 2));
        CHECK(editor.waitUntil([&] { return std::abs(editor.shown("ParamHairBack")) > 0.2f; }));
    }
    SECTION("with physics off the edited pose shows")
    {
        editor.click("Physics");
        CHECK_FALSE(editor.find<QToolButton>("Physics")->isChecked());
        editor.moveTo(rack, QPoint(rack->width() - 5, rack->height() / 2));
        float swing = 0;
        CHECK(editor.waitUntil([&] {
            swing += std::abs(editor.shown("ParamHairBack"));
            return editor.shown("ParamAngleX") > 25;
        }));
        CHECK(swing == 0);
    }
    SECTION("with following off the mouse does nothing")
    {
        editor.click("Follow the Mouse");
        editor.moveTo(rack, QPoint(rack->width() - 5, rack->height() / 2));
        REQUIRE(editor.waitForRest());
        CHECK(editor.shown("ParamAngleX") == 0);
    }
}

TEST_CASE("the frame rate is one setting, picked or typed")
{
    SampleEditor editor;
    editor.expectMenuChoice("30 fps");
    editor.expectAnswer("Only Change the Rate");
    editor.click("Frame rate");
    CHECK(editor.playback().player().scene().fps == 30);

    editor.expectMenuChoice("Other…");
    editor.expectTyping("75");
    editor.expectAnswer("Only Change the Rate");
    editor.click("Frame rate");
    CHECK(editor.document().fps == 75);

    editor.expectMenuChoice("Unlimited");
    editor.click("Frame rate");
    editor.key(QKeySequence("Ctrl+Shift+E"));
    CHECK_THAT(contentOf(editor.file), !Says("\"Fps\""));

    editor.click("Set 60");
    CHECK(editor.document().fps == 60);
    CHECK(editor.steps() == 4);
}
