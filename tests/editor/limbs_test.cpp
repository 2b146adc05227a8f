#include "furiko/authoring/skeleton.h"
#include "furiko/commands/rig_commands.h"
#include "furiko/document/generator_results.h"
#include "rig_editor.h"

#include <QListWidget>

TEST_CASE_METHOD(RigEditor, "bones are drawn by clicks, get a joint more, and are posed by the hand")
{
    clickCell(leg);
    key(Qt::Key_J);
    const Box box = boundsOf(playback().player().poser(), {&leg, 1});
    const auto at = [&](float down) { return view()->toPixels(box.at({0.5f, down})); };
    for (const float down : {0.05f, 0.5f, 0.95f})
        click(view(), at(down));
    key(Qt::Key_Return);
    REQUIRE(skeletonOf(document(), leg.id));
    drag(view(), at(0.75f), at(0.8f));
    CHECK(skeletonOf(document(), leg.id)->joints.size() == 4);
    click(view(), at(0.8f), Qt::ControlModifier);
    const Skeleton arm = *skeletonOf(document(), leg.id);
    CHECK((arm.joints.size() == 3 && steps() == 3));

    const QPointF target = at(0.7f) + QPointF(30, 0);
    drag(view(), at(0.95f), target);
    REQUIRE(waitUntil([&] { return shown(boneParameters(arm)[1].id) != 0; }));
    CHECK(QLineF(view()->toPixels(posedJointsOf(arm, playback().player().poser()).back()), target).length()
          < 2);
    CHECK(steps() == 3);
}

TEST_CASE_METHOD(RigEditor, "a path bends a mesh, a line splits it, and a key makes it a toggle")
{
    clickCell(leg);
    key(Qt::Key_D);
    const Box box = boundsOf(playback().player().poser(), {&leg, 1});
    const auto at = [&](float down) { return view()->toPixels(box.at({0.5f, down})); };
    const std::vector<Vec2> before = pointsAt(document(), leg);
    for (const float down : {0.1f, 0.9f, 0.5f})
        click(view(), at(down));
    drag(view(), at(0.5f), at(0.5f) + QPointF(20, 0));
    CHECK(gapBetween(pointsAt(document(), leg), before) == Approx(20 * unitsPerPixel()).epsilon(0.15));

    key(QKeySequence("Shift+N"));
    drag(view(), at(0.4f) - QPointF(60, 0), at(0.4f) + QPointF(60, 0));
    CHECK(session().rig().meshes.size() == demo().loadedModel()->rig->meshes.size() + 1);
    key(QKeySequence("Shift+T"));
    CHECK(document().parameters->size() == demo().parameters->size() + 1);
    CHECK(steps() == 3);
}

TEST_CASE_METHOD(RigEditor, "the contact sheet follows the rig")
{
    expect([this](QWidget *sheet) {
        const auto *findings = sheet->findChild<QListWidget *>();
        REQUIRE(waitUntil([&] { return findings->count() == 1; }));
        CHECK(findings->item(0)->text().startsWith("No fault"));
        session().run(AdjustFace{{&FaceSettings::mouthOpening, 0}});
        CHECK(waitUntil([&] { return findings->item(0)->text().contains("mouth does not open"); }));
        sheet->close();
    });
    click("Contact Sheet…");
}
