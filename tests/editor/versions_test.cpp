#include "demo_editor.h"
#include "preview/frame_offer.h"

TEST_CASE_METHOD(DemoEditor, "two versions play side by side as each would alone")
{
    const Player &player = playback().player();
    find<QComboBox>("Motion")->setFocus();
    key(Qt::Key_Down);
    const auto verticesAt = [&](const auto &listOf) {
        playback().control()->setPaused(true);
        playback().control()->seek(1.2f);
        playback().control()->advance(0);
        return listOf().vertices;
    };
    const auto own = [&] { return player.drawList(); };
    const std::vector<Vec2> opened = verticesAt(own);
    enter(find<QLineEdit>("Length"), "25");
    const std::vector<Vec2> now = verticesAt(own);
    REQUIRE((now != opened));

    click("Compare");
    REQUIRE(player.twinDrawList());
    CHECK((verticesAt(own) == now));
    CHECK((verticesAt([&] { return *player.twinDrawList(); }) == opened));
    CHECK(view()->stageRect().left() == view()->width() / 2);
    click("Compare");
    CHECK((!player.twinDrawList() && view()->stageRect() == view()->rect()));
}

TEST_CASE_METHOD(DemoEditor, "what changed starts with a line for each part, and copies what is unfolded")
{
    expectTyping("Monday");
    key(QKeySequence("Ctrl+Alt+S"));
    session().selectGroups({document().groups[0]->key, document().groups[2]->key}, document().groups[0]->key);
    enter(find<QLineEdit>("Amount"), "0.6");
    clickTab("Workspaces", "Deliver");
    auto *changes = find<QTreeWidget>("Changes");
    REQUIRE(waitUntil([&] { return changes->topLevelItemCount() == 1; }));
    CHECK(find<QToolButton>("Versions")->text() == "Monday");
    CHECK(changes->topLevelItem(0)->childCount() == 2);
    click("Copy as Text");
    CHECK(QGuiApplication::clipboard()->text().contains(
        QRegularExpression(R"(^Hair: [^\n]*swings 40% less \(2 of 6 swings\)$)")));
}

TEST_CASE_METHOD(DemoEditor, "a tiny selection is offered to be framed, and a clip shows what the stage does")
{
    const auto exported = [&](const char *name, int shows = 0) {
        expect([&](QWidget *sheet) {
            find<QComboBox>("Shows", sheet)->setCurrentIndex(shows);
            find<QComboBox>("Size", sheet)->setCurrentIndex(0);
            enter(find<QLineEdit>("Where", sheet), pathText(*this / name));
        });
        window().registry()["compare.exportClip"]->trigger();
        settle();
        return QImage(pathText(*this / name));
    };
    const QImage whole = exported("whole.gif");
    session().selectGroup(document().groups[13]->key); // This is an earring.
    view()->zoomBy(0.4f);
    click(find<FrameOffer>());
    CHECK(all<FrameOffer>().isEmpty());
    const QImage nearby = exported("nearby.gif");
    view()->fit();
    const QImage selected = exported("selected.gif", 1);
    const auto yellowIn = [](const QImage &image) {
        int count = 0;
        for (int i = 0; i < image.width() * image.height(); ++i)
            count += std::abs(image.pixelColor(i % image.width(), i / image.width()).hue() - 46) < 5 ? 1 : 0;
        return count;
    };
    CHECK(whole.height() == 360);
    CHECK(yellowIn(selected) > 4 * yellowIn(whole));
    CHECK(yellowIn(nearby) > 4 * yellowIn(whole));
}
