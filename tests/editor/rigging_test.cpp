#include "furiko/authoring/skeleton.h"
#include "furiko/authoring/swing.h"
#include "furiko/model/motion.h"
#include "furiko/rig/key_edits.h"
#include "furiko/storage/open.h"
#include "rig_editor.h"
#include "rigging/tools/role_tool.h"
#include "rigging/tools/swing_tool.h"

TEST_CASE_METHOD(DemoEditor, "leaving the workspace applies the swing that is being made")
{
    click("Pause");
    click(view(), middleOf("Arm L"));
    click("Add Swing");
    key(QKeySequence::NextChild);
    CHECK(document().generators->swings.size() == demo().generators->swings.size() + 1);
}

TEST_CASE_METHOD(RigEditor, "Record leaves Edit Shapes and records, and going back ends the take")
{
    REQUIRE(session().mode() == Mode::Shape);
    const std::size_t takes = document().takes.size();
    key(Qt::Key_R);
    CHECK(session().mode() == Mode::Play);
    slide("ParamAngleX", 1);
    REQUIRE(waitUntil([&] { return shown("ParamAngleX") > 20; }));
    key(Qt::Key_E);
    CHECK_FALSE(playback().player().recorder());
    REQUIRE(document().takes.size() == takes + 1);
    const auto turn = std::ranges::find(document().takes.back()->curves, "ParamAngleX", &Curve::id);
    REQUIRE(turn != document().takes.back()->curves.end());
    CHECK(turn->keys.back().point.y > 20);
}

TEST_CASE_METHOD(DemoEditor, "the demo opens swaying, and a few clicks give a piece of it a swing")
{
    CHECK(waitUntil([&] { return shown("ParamHairBack") != 0; }));
    click("Pause");
    click(view(), middleOf("Arm L"));
    click("Add Swing");
    REQUIRE(session().draft());

    const auto *tool = view()->findChild<SwingTool *>();
    const float reach = session().draft()->reach;
    const QPointF handle = view()->toPixels(tool->handles()[1].place);
    hold(view(), handle, handle + QPointF(9, -9));
    CHECK(session().draft()->reach > reach);
    key(Qt::Key_Escape);
    CHECK(session().draft()->reach == reach);
    release(view(), handle);

    click(find<QLineEdit>("Reach"));
    key(QKeySequence::SelectAll);
    type("0,4");
    CHECK(steps() == 0);
    click("Apply");
    CHECK(steps() == 1);
    CHECK(swingOf(document(), *session().currentEntry())->reach == 0.4f);

    expectMenuChoice("Edit Its Swing");
    click("Group commands");
    key(Qt::Key_Escape);
    CHECK_FALSE(session().draft());
    key(Qt::Key_S);
    enter(find<QLineEdit>("Softness"), "0.1");
    CHECK(swingOf(document(), *session().currentEntry())->softness == 0.1f);
    CHECK(steps() == 2);
}

TEST_CASE_METHOD(RigEditor, "a new parameter gets keys, a dragged keyform and its mirror image")
{
    CHECK(playback().player().isPosing());
    clickCell(leg);
    expect([&](QWidget *dialog) {
        enter(find<QLineEdit>("Id", dialog), "ParamAngleX");
        CHECK(dialog->isVisible());
        enter(find<QLineEdit>("Id", dialog), "Kick");
    });
    click("New Parameter…");
    slide("Kick", 1);
    click("Add Key");
    CHECK(axesOf(session().rig(), leg).back().keys == std::vector<float>{-1, 0, 1});

    const std::vector<Vec2> rest = pointsAt(document(), leg);
    Box box;
    box.include(rest);
    drag(view(), view()->toPixels(box.at({-0.5f, 0.5f})), view()->toPixels(box.at({1.5f, 1.3f})));
    const std::vector<int> chosen = session().pointsOf(leg);
    REQUIRE((!chosen.empty() && chosen.size() < rest.size()));

    slide("Kick", 0.8); // Off the key: a drag goes to it.
    const QPointF grip = view()->toPixels(rest[chosen.front()]);
    const int before = steps();
    hold(view(), grip, grip + QPointF(50, 0));
    key(Qt::Key_Escape);
    release(view(), grip + QPointF(50, 0));
    CHECK(steps() == before);
    drag(view(), grip, grip + QPointF(30, 0));
    CHECK(steps() == before + 1);
    CHECK(shown("Kick") == 1);
    CHECK(pointsAt(document(), leg) == rest);
    CHECK(gapBetween(pointsAt(document(), leg, {{"Kick", 1}}), rest)
          == Approx(30 * unitsPerPixel()).epsilon(0.05));

    key(Qt::Key_M);
    CHECK(pointsAt(document(), leg, {{"Kick", -1}})[chosen.front()].x < rest[chosen.front()].x);

    const QImage plain = view()->grab().toImage();
    key(Qt::Key_O);
    CHECK(view()->grab().toImage() != plain);
    click("Remove Key");
    CHECK(pointsAt(document(), leg, {{"Kick", 1}}) == rest);
}

TEST_CASE_METHOD(RigEditor, "a soft drag takes neighbours along, and deformers are dragged by their handles")
{
    click(view(), middleOf("Leg L"));
    REQUIRE(session().objects() == std::vector{leg});
    const std::vector<Vec2> rest = pointsAt(document(), leg);
    enter(find<QLineEdit>("Soft radius"), "500");
    drag(view(), view()->toPixels(rest[0]), view()->toPixels(rest[0]) + QPointF(20, 0));
    const float followed = pointsAt(document(), leg).back().x - rest.back().x;
    CHECK((followed > 0 && followed < 20 * unitsPerPixel()));
    key(QKeySequence::Undo);

    expectMenuChoice("Add Rotation Deformer");
    click("Add a swing, skeleton or deformer");
    const QPointF pivot = view()->toPixels(pointsAt(document(), *session().currentObject()).front());
    drag(view(), pivot - QPointF(0, 70), pivot + QPointF(70, 0));
    Box turned;
    turned.include(pointsAt(document(), leg));
    CHECK(turned.max.x < view()->toModel(pivot).x + 0.01f);

    expectMenuChoice("Add Warp Deformer");
    click("Add a swing, skeleton or deformer");
    const std::vector<Vec2> lattice = pointsAt(document(), *session().currentObject());
    click(view(), view()->toPixels(lattice.back()));
    key(Qt::SHIFT | Qt::Key_Down);
    CHECK(pointsAt(document(), *session().currentObject()).back().y
          == Approx(lattice.back().y + 10 * unitsPerPixel()).margin(1e-4));
}

TEST_CASE_METHOD(RigEditor, "a drag that another mode cuts into leaves nothing behind")
{
    clickCell(leg);
    const QPointF grip = view()->toPixels(pointsAt(document(), leg).front());
    hold(view(), grip, grip + QPointF(40, 0));
    REQUIRE(session().isPreviewing());
    key(Qt::Key_E);
    release(view(), grip);
    CHECK((document() == demo()));
}

TEST_CASE_METHOD(RigEditor, "a tail's joint is dragged")
{
    const ObjectRef tail = meshOf(demo(), "Tail");
    clickCell(tail);
    const QPointF joint = view()->toPixels(skeletonOf(document(), tail.id)->joints[1]);
    drag(view(), joint, joint + QPointF(0, -12));
    CHECK(view()->toPixels(skeletonOf(document(), tail.id)->joints[1]).y()
          == Approx(joint.y() - 12).margin(1));
    CHECK(steps() == 1);
}

TEST_CASE_METHOD(RigEditor, "objects are renamed, locked, hidden, set up and deleted, and it all undoes")
{
    clickCell(leg);
    key(Qt::Key_F2);
    type("<b>Foot");
    key(Qt::Key_Return);
    CHECK(waitUntil([&] { return labelOf(session().rig(), leg) == "<b>Foot"; }));

    enter(find<QLineEdit>("Opacity"), "0.25");
    enter(find<QLineEdit>("Draw order"), "999");
    CHECK(playback().player().drawList().steps.back().index == indexOf(session().rig(), leg));
    CHECK(playback().player().drawList().meshes[*indexOf(session().rig(), leg)].look.opacity == 0.25f);

    clickCell(leg, RigTree::LockedColumn);
    click(view(), middleOf("Leg L"));
    CHECK(session().objects() != std::vector{leg});
    clickCell(leg);
    expectMenuChoice("Skirt");
    click("Masked by");
    CHECK(session().rig().meshes[*indexOf(session().rig(), leg)]->compositing.masks.size() == 1);

    const int parent = parentDeformerOf(session().rig(), leg);
    find<QComboBox>("In deformer")->setFocus();
    key(Qt::Key_Up);
    CHECK(parentDeformerOf(session().rig(), leg) == parent - 1);

    clickCell(leg, RigTree::ShownColumn);
    CHECK_FALSE(isShown(session().rig(), leg));
    clickCell(leg);
    key(Qt::Key_Delete);
    CHECK_FALSE(indexOf(session().rig(), leg));

    while (steps() > 0)
        key(QKeySequence::Undo);
    CHECK_FALSE(session().isModified());
}

TEST_CASE_METHOD(RigEditor, "art is opened, given a role, reloaded and exported as a model")
{
    Art art = figure();
    open(write("work/figure.psd", psdOf(art)));
    const ObjectRef skirt = meshOf(document(), "skirt");
    REQUIRE(session().tool() == Tool::Roles);
    CHECK(view()->hasFocus());
    const std::vector<RoleTool::Label> labels = view()->findChild<RoleTool *>()->labels();
    expectMenuChoice("Other");
    click(view(), std::ranges::find(labels, Role::Bottom, &RoleTool::Label::role)->box.center());
    CHECK(session().objects() == std::vector{skirt});
    CHECK(document().generators->layers[2].role == Role::Other);
    key(Qt::Key_Return);
    CHECK(session().tool() == Tool::Select);

    art.layers.push_back(blob("hat", {{150, 10}, {250, 60}}, {0, 0, 0, 255}));
    write("work/figure.psd", psdOf(art));
    expectAnswer("Cancel");
    key(Qt::Key_F5);
    CHECK(lastDialogText().contains("“hat” is new"));
    CHECK(steps() == 1);
    expectAnswer("Reload");
    key(Qt::Key_F5);
    CHECK(indexOf(session().rig(), meshOf(document(), "hat")));

    expectTyping(pathText(*this / "work/cat.model3.json"));
    key(Qt::CTRL | Qt::Key_M);
    CHECK(Poser(openFile(*this / "work/cat.model3.json").document.loadedModel()->rig).drawList().vertices
          == Poser(session().rig()).drawList().vertices);
    CHECK(session().isModified()); // Only a project holds the recipes.
}
