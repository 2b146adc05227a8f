#include "editor_test.h"
#include "furiko/formats/image/png.h"
#include "furiko/storage/export.h"
#include "preview/model_view.h"
#include "support/rigs.h"
#include <QTest>

#include <future>

namespace {

/// The doll, with textures that come in only when the test says so.
struct SlowDollEditor : UserHome, Editor {
    SlowDollEditor()
    {
        Document doll = dollDocument();
        Model model = *doll.loadedModel();
        std::ranges::fill(model.textures, Texture([ready = release.get_future().share()](Progress &progress) {
                              while (ready.wait_for(std::chrono::milliseconds(5))
                                     == std::future_status::timeout)
                                  progress.report(0.5);
                              progress.report(1); // A Cancel may have come just before the release.
                              return Image(2, 2, {0, 255, 0, 255});
                          }));
        doll.model->loaded = std::move(model);
        setPatient(false);
        begin(doll);
    }

    bool showsTextures()
    {
        auto *view = find<ModelView>();
        return view->grab().toImage().pixelColor(view->toPixels({}).toPoint()) == Qt::green;
    }

    std::promise<void> release;
};

} // namespace

TEST_CASE_METHOD(SlowDollEditor, "physics can be edited while the textures load, and the picture follows")
{
    REQUIRE(waitUntil([this] { return !all<QProgressBar>("Progress").isEmpty(); }));
    find<QSlider>("Mobility")->setFocus();
    key(Qt::Key_Left);
    CHECK(waitUntil([this] { return steps() == 1; }));
    CHECK_FALSE(showsTextures());
    release.set_value();
    CHECK(waitUntil([this] { return showsTextures(); }));
    CHECK(steps() == 1);
}

TEST_CASE_METHOD(SlowDollEditor, "the textures can be done without")
{
    REQUIRE(waitUntil([this] { return !all<QProgressBar>("Progress").isEmpty(); }));
    click("Cancel");
    CHECK(logText().contains("without its textures"));
    release.set_value();
    QTest::qWait(3000); // The check and the picture for the start screen are due in this time.
    CHECK_FALSE(areDecoded(document().loadedModel()->textures));
    playback().stepFrame();
    CHECK_FALSE(showsTextures());
}

TEST_CASE("a large texture that is damaged is told of once")
{
    const UserHome home;
    orThrow(writePlan(planModel(dollDocument(), home / "doll.model3.json")));
    const std::string texture =
        Json::parse(contentOf(home / "doll.model3.json"))["FileReferences"]["Textures"][0];
    std::string bytes = writePng(Image(4096, 4100));
    home.write(texture, bytes.erase(bytes.size() - 5000));
    Editor editor;
    editor.open(home / "doll.model3.json");
    CHECK(editor.logText().count("the PNG is cut off") == 1);
    CHECK(editor.document().groupCount() == 2);
}

TEST_CASE("no frames are played while the window is out of sight")
{
    const UserHome home;
    Editor editor;
    editor.click("Open the Demo");
    REQUIRE(editor.playback().isTicking());
    editor.window().hide();
    CHECK(editor.waitUntil([&] { return !editor.playback().isTicking(); }));
    editor.window().show();
    CHECK(editor.playback().isTicking());
}
