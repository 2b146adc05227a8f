#include "demo_editor.h"
#include "furiko/formats/text/field_list.h"
#include "picture/path_overlay.h"
#include "picture/variations_view.h"
#include "support/streamer_model.h"
#include "timeline/contact_rows.h"

#include <QListWidget>
#include <QTreeWidget>

namespace {

struct PictureEditor : DemoEditor {
    PictureEditor()
    {
        playback().setFollowsMouse(false);
        playback().control()->setIdleOn(false);
        session().selectGroup(groupNamed(document(), "PhysicsSwing_SideHairR"));
        trigger("view.frame");
        waitForRest();
    }

    void trigger(const char *action)
    {
        window().registry()[action]->trigger();
        settle();
    }

    PathOverlay *overlay() { return view()->findChild<PathOverlay *>(); }
    QPointF handle(PathOverlay::Handle which) { return overlay()->placeOf(which).value(); }
    const Adjustment &total() { return session().currentEntry()->adjusted; }
};

} // namespace

TEST_CASE_METHOD(PictureEditor, "an end of the path follows the mouse, in one step that Esc cancels")
{
    const QPointF from = handle(PathOverlay::ForthExtreme),
                  to = from - (from - handle(PathOverlay::BackExtreme)) / 5;
    const QString before = overlay()->figures();
    hold(view(), from, to);
    CHECK(waitUntil([&] { return overlay()->figures() != before; }));
    key(Qt::Key_Escape);
    release(view(), to);
    CHECK(overlay()->figures() == before);
    CHECK(steps() == 0);

    drag(view(), from, to);
    CHECK(steps() == 1);
    CHECK(handle(PathOverlay::ForthExtreme).x() == Approx(to.x()).margin(4));
    CHECK(group().segments == demo().find(*session().selection().current)->group->segments);
}

TEST_CASE_METHOD(PictureEditor, "the later peak sets how fast the swing dies, and the dot its timing")
{
    const QPointF middle = (handle(PathOverlay::BackExtreme) + handle(PathOverlay::ForthExtreme)) / 2;
    const QPointF peak = handle(PathOverlay::LaterPeak);
    const qreal outward =
        std::copysign((handle(PathOverlay::ForthExtreme) - middle).x() / 4, peak.x() - middle.x());
    drag(view(), peak, peak + QPointF(outward, 0));
    CHECK(total().bounce > 1.1f);

    const QPointF dot = handle(PathOverlay::Timing);
    drag(view(), dot, dot + QPointF((middle.x() - dot.x()) / 2, 0));
    CHECK(total().speed < 0.95f);
}

TEST_CASE_METHOD(PictureEditor,
                 "a lock that is grabbed follows the mouse while the head stays, and swings on when let go")
{
    const QPointF from = middleOf("Side hair R");
    hold(view(), from, from + QPointF(25, 0));
    CHECK(waitUntil([&] { return std::abs(shown("ParamSwing_SideHairR_X1")) > 0.1f; }));
    const float held = shown("ParamSwing_SideHairR_X1");
    CHECK(shown("ParamAngleX") == 0);
    release(view(), from + QPointF(25, 0));
    CHECK(waitUntil([&] { return shown("ParamSwing_SideHairR_X1") * held < 0; }));
    CHECK(steps() == 0);
}

TEST_CASE_METHOD(PictureEditor, "a click on a variation takes it, and the next grid is finer")
{
    key(Qt::Key_V);
    auto *grid = find<VariationsView>();
    const auto takeFaster = [&] {
        REQUIRE(waitUntil([&] { return grid->isReady(); }));
        click(grid, grid->cellRect(5).center());
        return total().speed;
    };
    const float first = takeFaster();
    CHECK(first == Approx(1.35));
    CHECK(takeFaster() / first == Approx(1.2));
    key(Qt::Key_Escape);
    CHECK_FALSE(grid->isVisible());
}

TEST_CASE_METHOD(PictureEditor, "Match says how close it comes before it is taken")
{
    enter(find<QLineEdit>("Speed"), "1.7");
    const Group before = group();
    expect([&](QWidget *dialog) {
        auto *list = find<QListWidget>("What to match", dialog);
        clickRow(list, list->row(list->findItems("Side hair L", Qt::MatchExactly).at(0)));
        REQUIRE(waitUntil([&] { return group() != before; }));
        CHECK(find<QLabel>("How close it is", dialog)->text().startsWith("It comes within"));
        click("Match", dialog);
    });
    trigger("group.match");
    CHECK(steps() == 2);
}

TEST_CASE_METHOD(PictureEditor,
                 "a region is drawn on the stage, marked on the Timeline when it is covered, and deleted")
{
    const QPointF end = handle(PathOverlay::ForthExtreme);
    click("Mark Regions");
    drag(view(), end - QPointF(16, 90), end - QPointF(0, 30));
    REQUIRE(document().delivery->regions.size() == 1);
    key(Qt::Key_Escape);

    window().findChild<QDockWidget *>("timelineDock")->show();
    find<QComboBox>("Motion")->setFocus();
    key(Qt::Key_Down);
    CHECK(waitUntil([&] { return !window().findChild<ContactRows *>()->coverings().empty(); }));

    click("Mark Regions");
    click(view(), view()->toPixels(document().delivery->regions[0].centre));
    key(Qt::Key_Delete);
    CHECK(document().delivery->regions.empty());
}

TEST_CASE("Suggest Physics plays its proposal, and adds what is ticked in one step")
{
    const UserHome home;
    Editor editor;
    Document bare = streamerModel();
    bare.groups.clear();
    editor.begin(bare);
    int proposed = 0;
    editor.expect([&](QWidget *dialog) {
        auto *list = editor.find<QTreeWidget>("Proposed groups", dialog);
        REQUIRE(editor.waitUntil([&] { return list->topLevelItemCount() > 0; }));
        CHECK((proposed = list->topLevelItemCount()) == editor.document().groupCount());
        CHECK(editor.playback().player().take());
        editor.click(list->viewport(), QPointF(10, list->visualItemRect(list->topLevelItem(0)).center().y()));
        CHECK(editor.waitUntil([&] { return editor.document().groupCount() == proposed - 1; }));
        editor.key(Qt::Key_Return);
    });
    editor.click("Suggest Physics…");
    CHECK(editor.session().committed().groupCount() == proposed - 1);
    CHECK(editor.steps() == 1);
}
