#include "demo_editor.h"
#include "furiko/authoring/bake.h"
#include "preview/surfaces.h"
#include "timeline/contact_rows.h"
#include "widgets/banner.h"

namespace {

struct SimulationEditor : DemoEditor {
    SimulationEditor()
    {
        click("Idle Motion");
        key(QKeySequence::NextChild);
        key(QKeySequence::NextChild);
        waitForRest();
    }

    Simulator &simulator() { return window().simulator(); }
    const Body &body() { return *simulator().world().bodyOf(session().currentPiece()->id); }
    float swing() { return gapBetween(body().positions(), body().targets()); }
    void choose(const QString &box, Qt::Key direction)
    {
        find<QComboBox>(box)->setFocus();
        key(direction);
    }
};

} // namespace

TEST_CASE_METHOD(SimulationEditor, "a mesh is simulated live, baked, compared, and undone")
{
    click(view(), middleOf("Side hair L"));
    click("Simulate the selection");
    REQUIRE(session().currentPiece()->name == "Side hair L");
    choose("Material", Qt::Key_Down);
    CHECK(session().currentPiece()->material == materialNamed("thick_hair"));

    hold(view(), {20, 20}, {300, 20});
    CHECK(waitUntil([&] { return swing() > 0.005f; }));
    release(view(), {300, 20});

    click("Bake");
    CHECK(session().currentEntry()->origin == Origin::Simulation);
    click("Compare with the bake");
    CHECK(all<CpuSurface>().size() == 2);

    enter(find<QLineEdit>("Air drag"), "5");
    CHECK(all<Banner>().back()->text().contains("stale"));
    CHECK(steps() == 4);
    while (steps() > 0)
        key(QKeySequence::Undo);
    CHECK_FALSE(session().isModified());
    CHECK(waitForRest());
}

TEST_CASE_METHOD(SimulationEditor,
                 "pins are painted with one undo step a stroke, and Esc takes a stroke back")
{
    REQUIRE(body().fabric().particles.back().pin < 1);
    choose("Brush", Qt::Key_Down);
    const QPointF hem = view()->toPixels(body().positions().back());
    hold(view(), hem - QPointF(60, 0), hem);
    CHECK(body().fabric().particles.back().pin == 1);
    key(Qt::Key_Escape);
    release(view(), hem);
    CHECK(body().fabric().particles.back().pin < 1);

    drag(view(), hem - QPointF(60, 0), hem);
    CHECK(steps() == 1);
    click("Clear what was painted");
    CHECK(session().currentPiece()->pins.empty());
}

TEST_CASE_METHOD(SimulationEditor, "a dragged collider pushes the piece, and the wind blows it")
{
    expectMenuChoice("Circle");
    click("Add a collider");
    const QPointF centre = view()->toPixels(session().currentCollider()->from);
    const QPointF beside = view()->toPixels(body().positions().back()) + QPointF(90, 0);
    drag(view(), centre, beside);
    CHECK(QLineF(view()->toPixels(session().currentCollider()->to), beside).length() < 2);
    waitForRest();

    hold(view(), beside, beside - QPointF(80, 0));
    CHECK(waitUntil([&] { return !simulator().world().contacts().empty() && swing() > 0.005f; }));
    key(Qt::Key_Escape);
    release(view(), beside);
    CHECK(steps() == 2);
    CHECK(waitUntil([&] { return swing() < 0.001f; }));

    enter(find<QLineEdit>("Speed"), "3");
    CHECK(waitUntil([&] { return swing() > 0.005f; }));
}

TEST_CASE_METHOD(SimulationEditor, "the timeline shows when a piece touches a sensor")
{
    click(view(), middleOf("Skirt"));
    expectMenuChoice("Capsule");
    click("Add a collider");
    choose("Acts as", Qt::Key_Down);
    click("Timeline");
    choose("Motion", Qt::Key_Down);
    REQUIRE(waitUntil([&] { return !find<ContactRows>()->spans().empty(); }));
    CHECK(find<ContactRows>()->spans().front().pair == ContactPair{"Skirt", "Skirt"});
}

TEST_CASE_METHOD(SimulationEditor, "the wind, which no bake has, rests during a comparison")
{
    enter(find<QLineEdit>("Speed"), "3");
    REQUIRE(waitUntil([&] { return swing() > 0.005f; }));
    click("Compare with the bake");
    CHECK(waitUntil([&] { return swing() < 0.001f; }));
    CHECK(simulator().setup().wind.speed == 3);
}
