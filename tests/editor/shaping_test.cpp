#include "furiko/document/expressions.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/mesh_edits.h"
#include "rig_editor.h"

namespace {

struct ShapingEditor : RigEditor {
    Box boxOf(const ObjectRef &object, const Values &values = {})
    {
        Box box;
        box.include(pointsAt(document(), object, values));
        return box;
    }

    QPointF pixelAt(const Box &box, Vec2 shares) { return view()->toPixels(box.at(shares)); }

    /// Through all the points in turn.
    void stroke(const QList<QPointF> &points)
    {
        press(view(), points.front());
        for (const QPointF &point : points)
            moveTo(view(), point);
        release(view(), points.back());
        settle();
    }

    const ObjectRef otherLeg = meshOf(demo(), "Leg R"), face = meshOf(demo(), "Face");
};

} // namespace

TEST_CASE_METHOD(ShapingEditor,
                 "a lasso takes two meshes, and their box moves, scales and turns them, in a step each")
{
    Box legs = boxOf(leg);
    legs.include(boxOf(otherLeg));
    key(Qt::Key_Q);
    stroke({pixelAt(legs, {-0.1f, -0.02f}), pixelAt(legs, {1.1f, -0.02f}), pixelAt(legs, {1.1f, 1.02f}),
            pixelAt(legs, {-0.1f, 1.02f})});
    REQUIRE(session().objects() == std::vector{otherLeg, leg});

    drag(view(), pixelAt(legs, {0.5f, 0.5f}), pixelAt(legs, {0.5f, 0.5f}) + QPointF(40, 0));
    for (const ObjectRef &moved : {leg, otherLeg})
        CHECK(gapBetween(pointsAt(document(), moved), pointsAt(demo(), moved))
              == Approx(40 * unitsPerPixel()).epsilon(0.03));
    CHECK(steps() == 1);
    key(QKeySequence::Undo);

    const QPointF side = pixelAt(legs, {1, 0.5f}) + QPointF(14, 0);
    drag(view(), side, side + QPointF(30, 0));
    CHECK(boxOf(leg).max.x == Approx(legs.max.x + 30 * unitsPerPixel()).margin(2 * unitsPerPixel()));
    CHECK(boxOf(otherLeg).min.x == Approx(legs.min.x).margin(1e-4));
    key(QKeySequence::Undo);

    drag(view(), pixelAt(legs, {0.5f, 0}) - QPointF(0, 36), pixelAt(legs, {2, 0.5f}));
    CHECK(boxOf(leg).size().x == Approx(legs.size().y).epsilon(0.05));
    CHECK(steps() == 1);
}

TEST_CASE_METHOD(ShapingEditor, "a dent that the push brush makes is smoothed out again")
{
    clickCell(face);
    const QPointF middle = view()->toPixels(std::ranges::min(
        pointsAt(document(), face), {}, [&](Vec2 point) { return norm(point - boxOf(face).centre()); }));
    const auto dent = [&] { return gapBetween(pointsAt(document(), face), pointsAt(demo(), face)); };
    click("Push Brush");
    enter(find<QLineEdit>("Brush size"), "25");
    drag(view(), middle, middle + QPointF(8, 0));
    const float pushed = dent();
    CHECK(pushed > 3 * unitsPerPixel());

    click("Smooth Brush");
    enter(find<QLineEdit>("Brush size"), "60");
    stroke({middle, middle + QPointF(20, 0), middle - QPointF(20, 0), middle + QPointF(0, 20),
            middle - QPointF(0, 20)});
    CHECK(dent() < pushed / 2);
    CHECK(steps() == 2);
}

TEST_CASE_METHOD(ShapingEditor, "a vertex is added, slid and deleted, and the picture stays")
{
    clickCell(face);
    view()->setFocus();
    wheel(view(), 4);
    key(Qt::Key_N);
    const std::vector<Vec2> before = pointsAt(document(), face);
    const Triangle inner =
        std::ranges::min(session().rig().meshes[*indexOf(session().rig(), face)]->triangles, {},
                         [&](const Triangle &own) { return norm(before[own[0]] - boxOf(face).centre()); });
    const QPointF place = view()->toPixels((before[inner[0]] + before[inner[1]] + before[inner[2]]) / 3);
    click(view(), place);
    REQUIRE(pointsAt(document(), face).size() == before.size() + 1);
    drag(view(), place, place + QPointF(0, 3));
    CHECK(view()->toPixels(pointsAt(document(), face).back()).y() == Approx(place.y() + 3).margin(1));
    CHECK(differenceOf(pictureOf(document()), pictureOf(demo())) < 1e-5);
    key(Qt::Key_Delete);
    CHECK(pointsAt(document(), face) == before);
    CHECK(steps() == 3);
}

TEST_CASE_METHOD(ShapingEditor, "a warp is divided, and bent through its Bézier grid")
{
    clickCell(leg);
    expectMenuChoice("Add Warp Deformer");
    click("Add a swing, skeleton or deformer");
    const ObjectRef warp = *session().currentObject();
    enter(find<QLineEdit>("Rows"), "8");
    const std::vector<Vec2> lattice = pointsAt(document(), warp);
    REQUIRE(lattice.size() == 6 * 9);

    find<QComboBox>("Bézier grid")->setFocus();
    key(Qt::Key_Down);
    drag(view(), view()->toPixels(lattice.back()), view()->toPixels(lattice.back()) + QPointF(40, 0));
    const std::vector<Vec2> bent = pointsAt(document(), warp);
    CHECK(bent.back().x - lattice.back().x == Approx(40 * unitsPerPixel()).epsilon(0.03));
    CHECK(bent[6 * 4 + 5].x - lattice[6 * 4 + 5].x == Approx(20 * unitsPerPixel()).epsilon(0.1));
    CHECK(norm(bent.front() - lattice.front()) < 1e-6f);
}

TEST_CASE_METHOD(ShapingEditor,
                 "keyforms are copied by keys, and opacity goes to one keyform unless all are asked for")
{
    const ObjectRef lash = meshOf(demo(), "Eyelash L");
    const Values shut{{"ParamEyeLOpen", 0}};
    const auto opacityWith = [&](const Values &values) {
        return opacityAt(session().rig(), lash, poseWith(document(), values));
    };
    clickCell(lash);
    key(QKeySequence::Copy);
    slide("ParamEyeLOpen", 0);
    key(QKeySequence::Paste);
    CHECK(gapBetween(pointsAt(document(), lash, shut), pointsAt(demo(), lash)) < 1e-6f);

    enter(find<QLineEdit>("Opacity"), "0.5");
    CHECK(std::pair(opacityWith(shut), opacityWith({})) == std::pair(0.5f, 1.0f));
    click("Set in all keyforms");
    enter(find<QLineEdit>("Opacity"), "0.25");
    CHECK(std::pair(opacityWith(shut), opacityWith({})) == std::pair(0.25f, 0.25f));
}

TEST_CASE_METHOD(ShapingEditor, "the pad poses two parameters, and the pose is saved as an expression")
{
    slide("ParamAngleX", 0.5);
    QWidget *pad = find("Pad for two parameters");
    click(pad, pad->rect().topRight() + QPoint(-10, 10));
    CHECK(waitUntil([&] { return shown("ParamAngleX") == 30 && shown("ParamAngleY") == 30; }));

    expectTyping("Aloof");
    click("Save the pose as a new expression");
    REQUIRE(findExpression(document(), "Aloof"));
    CHECK(poseOf(*findExpression(document(), "Aloof"), *document().parameters)
          == poseWith(document(), {{"ParamAngleX", 30}, {"ParamAngleY", 30}}));
    click("Delete the expression");
    CHECK_FALSE(findExpression(document(), "Aloof"));
}

TEST_CASE_METHOD(ShapingEditor,
                 "a slider of the automatic rig rebuilds it during the drag, and makes one step")
{
    const ObjectRef nose = meshOf(demo(), "Nose");
    const auto noseAtFullTurn = [&] { return boxOf(nose, {{"ParamAngleX", 30}}).centre().x; };
    const float usual = noseAtFullTurn();
    auto *slider = find<QSlider>("Turn depth");
    const QPoint end(slider->width() - 1, slider->height() / 2);
    hold(slider, handleOf(slider), end);
    CHECK(waitUntil([&] { return noseAtFullTurn() > 1.5f * usual; }));
    release(slider, end);
    settle();
    CHECK(document().generators->face.turnDepth == FaceSettings::most);
    CHECK(steps() == 1);
}

TEST_CASE_METHOD(ShapingEditor, "a new blend shape is what the next drag edits")
{
    clickCell(leg);
    expect([&](QWidget *dialog) { enter(find<QLineEdit>("Id", dialog), "Puff"); });
    click("New Parameter…");
    slide("Puff", 0.5);
    expectMenuChoice("Add Blend Shape Key");
    click("Keyform commands");
    REQUIRE(waitUntil([&] { return shown("Puff") == 1; }));
    const QPointF grip = view()->toPixels(pointsAt(document(), leg).front());
    drag(view(), grip, grip + QPointF(20, 0));
    CHECK(pointsAt(document(), leg) == pointsAt(demo(), leg));
    CHECK(gapBetween(pointsAt(document(), leg, {{"Puff", 1}}), pointsAt(demo(), leg)) > 15 * unitsPerPixel());
}

TEST_CASE_METHOD(ShapingEditor, "two meshes are glued, loosened and unglued")
{
    clickCell(meshOf(demo(), "Skirt"));
    click(view(), pixelAt(boxOf(leg), {0.5f, 0.7f}), Qt::ShiftModifier);
    key(Qt::Key_G);
    REQUIRE(session().rig().glues.size() == 1);
    enter(find<QLineEdit>("Hold"), "0.5");
    CHECK(session().rig().glues[0]->keyed.forms[0].intensity == 0.5f);
    click("Unglue the chosen points, or all");
    CHECK(session().rig().glues.empty());
}
