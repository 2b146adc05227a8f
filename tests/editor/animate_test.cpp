#include "animate/key_sheet.h"
#include "animate/sound_player.h"
#include "demo_editor.h"
#include "parameters/parameter_delegate.h"
#include "support/sounds.h"

namespace {

struct AnimateEditor : DemoEditor {
    AnimateEditor() { clickTab("Workspaces", "Animate"); }

    void newMotion(const QString &kind)
    {
        expectMenuChoice(kind);
        click("New Motion");
    }
    const Motion &motion() { return *window().animation().motion(); }
    const Curve &curve(const char *id) { return *motion().curve({.id = id}); }
    KeySheet *sheet() { return find<KeySheet>(); }
    QPointF inRuler(float time)
    {
        return {sheet()->places().xOf(time), sheet()->places().ruler.bottom() - 4};
    }
    QPointF inRow(const char *id, float time)
    {
        const SheetLayout &places = sheet()->places();
        const int row = indexIn(places.rows, std::vector{CurveName{.id = id}}, &SheetRow::curves).value();
        return {time < 0 ? places.names.center().x() : places.xOf(time), places.rowRect(row).center().y()};
    }
    void turnHeadAt(float time, qreal pixels)
    {
        click(sheet(), inRuler(time));
        drag(view(), view()->rect().center(), view()->rect().center() + QPointF(pixels, 0));
    }
    std::vector<float> timesOn(const char *id)
    {
        return mapped(curve(id).keys, [](const CurveKey &key) { return key.point.x; });
    }
};

} // namespace

TEST_CASE_METHOD(AnimateEditor, "an idle is keyed on the stage, closed, and saved as a video")
{
    newMotion("Empty, 3 Seconds");
    turnHeadAt(1, 90);
    turnHeadAt(2, -180);
    CHECK(steps() == 3);
    CHECK(timesOn("ParamAngleX") == std::vector<float>{0, 1, 2});
    CHECK(shown("ParamAngleX") < -10);
    CHECK(std::abs(shown("ParamHairFront")) > 0.01f);
    click("Close the Loop");
    CHECK(curve("ParamAngleX").keys.back().point == Vec2{3, 0});
    key(Qt::Key_Home);
    const float atStart = shown("ParamHairFront");
    key(Qt::Key_End);
    CHECK((shown("ParamHairFront") == Approx(atStart).margin(1e-5) && std::abs(atStart) > 0.01f));

    expect([this](QWidget *dialog) {
        find<QComboBox>("Longer side", dialog)->setCurrentIndex(0);
        find<QComboBox>("Rate", dialog)->setCurrentIndex(0);
        enter(find<QLineEdit>("Where", dialog), pathText(*this / "idle"));
    });
    click("Export a Video…");
    CHECK(contentOf(*this / "idle.webm").find("V_VP9") != std::string::npos);
}

TEST_CASE_METHOD(AnimateEditor, "the hair follows a key as it is dragged, and Esc takes the drag back")
{
    newMotion("Empty, 3 Seconds");
    turnHeadAt(1, 100);
    click(sheet(), inRuler(0.6f));
    const float before = shown("ParamHairFront");
    hold(sheet(), inRow("ParamAngleX", 1), inRow("ParamAngleX", 0.5f));
    CHECK(timesOn("ParamAngleX") == std::vector<float>{0, 0.5f});
    CHECK(shown("ParamHairFront") != Approx(before).margin(0.01));
    key(Qt::Key_Escape);
    release(sheet(), inRow("ParamAngleX", 0.5f));
    CHECK((steps() == 2 && shown("ParamHairFront") == before));

    drag(sheet(), inRow("ParamAngleX", 1), inRow("ParamAngleX", 2));
    CHECK((steps() == 3 && timesOn("ParamAngleX") == std::vector<float>{0, 2}));
    key(QKeySequence::Undo);
    CHECK(timesOn("ParamAngleX") == std::vector<float>{0, 1});
}

TEST_CASE_METHOD(AnimateEditor,
                 "a slider keys at the playhead, and keys are boxed, scaled, eased, pasted and trimmed")
{
    newMotion("Empty, 3 Seconds");
    click(sheet(), inRuler(0.5f));
    QTreeView *sliders = parameters();
    const QRect track = ParameterDelegate::sliderRect(
        sliders->visualRect(sliders->model()->index(0, 0, sliders->model()->index(0, 0))));
    drag(sliders->viewport(), track.center(), QPointF(track.right() + 3, track.center().y()));
    CHECK((steps() == 2 && curve("ParamAngleX").keys.back().point == Vec2{0.5f, 30}));
    doubleClick(sheet(), inRow("ParamAngleX", 1));

    drag(sheet(), inRow("ParamAngleX", 1.5f) - QPointF(0, 4), inRow("ParamAngleX", 0.25f) + QPointF(0, 4));
    REQUIRE(window().animation().keys().size() == 2);
    drag(sheet(), inRow("ParamAngleX", 1) + QPointF(12, 0), inRow("ParamAngleX", 1.5f) + QPointF(12, 0));
    CHECK(timesOn("ParamAngleX") == std::vector<float>{0, 0.5f, 1.5f});
    key(Qt::Key_8);
    CHECK(curve("ParamAngleX").keys[2].easing == Easing::Stepped);

    key(QKeySequence::Copy);
    click(sheet(), inRow("ParamAngleZ", -1));
    click(sheet(), inRuler(1));
    key(QKeySequence("Ctrl+Shift+V"));
    CHECK(timesOn("ParamAngleZ") == std::vector<float>{0, 1, 2});
    key(Qt::Key_M);
    CHECK(shown("ParamAngleZ") == -30);

    key(Qt::Key_BracketLeft);
    key(Qt::Key_Space);
    CHECK(waitUntil([&] { return playback().player().takeTime() > 1.1f; }));
    window().registry()["motion.trim"]->trigger();
    CHECK((motion().duration == 2 && !session().keySelection().workArea));
}

TEST_CASE_METHOD(AnimateEditor,
                 "in the graph a key moves in value, and a handle turns those of all selected keys")
{
    newMotion("Shake the Head");
    click(sheet(), inRow("ParamAngleX", -1));
    key(Qt::Key_G);
    const Curve before = curve("ParamAngleX");
    const QPointF at = sheet()->places().marks.at(1).at;
    drag(sheet(), at, {at.x(), sheet()->places().yOfShare(-3)});
    CHECK(curve("ParamAngleX").keys[1].point.y == Approx(-30).margin(0.01));
    click(sheet(), sheet()->places().marks.at(3).at, Qt::ShiftModifier);
    const QPointF tip = sheet()->places().handles.at(1).tip;
    drag(sheet(), tip, tip - QPointF(0, 20));
    const Knots knots = knotsOf(curve("ParamAngleX"), true);
    CHECK(knots[1].out.slope() > 10);
    CHECK(knots[3].in.slope() == Approx(knots[1].out.slope()).epsilon(0.01));
    CHECK(knots[2].in.slope() == knotsOf(before, true)[2].in.slope());
}

TEST_CASE_METHOD(AnimateEditor, "a recording over one row leaves the others, and has few keys")
{
    newMotion("Shake the Head");
    const Motion before = motion();
    click(sheet(), inRow("ParamAngleX", -1));
    click(sheet(), inRuler(1));
    key(QKeySequence("Shift+R"));
    moveTo(view(), QPointF(view()->width() - 5, view()->height() / 2.0));
    REQUIRE(waitUntil([&] { return steps() == 2; }));
    CHECK(curve("ParamAngleY") == *before.curve({.id = "ParamAngleY"}));
    CHECK(curve("ParamAngleX").keys[1] == before.curve({.id = "ParamAngleX"})->keys[1]);
    CHECK(curve("ParamAngleX").valueAt(1.8f, true) > 15);
    CHECK(curve("ParamAngleX").keys.size() < 16);
}

TEST_CASE_METHOD(AnimateEditor,
                 "a motion stays current as it is renamed or leaves the model, and goes when it is undone")
{
    newMotion("Nod");
    newMotion("Laugh");
    enter(find<QLineEdit>("Motion name"), "<b>笑");
    CHECK(motion().name == "<b>笑");
    click("Part of the model");
    CHECK((document().takes.size() == 1 && motion().name == "<b>笑"));
    for (int i = 0; i < 3; ++i)
        key(QKeySequence::Undo);
    CHECK(window().animation().motion() == nullptr);
    CHECK(playback().player().take() == nullptr);
}

TEST_CASE_METHOD(AnimateEditor, "a sound plays in step, and all else works without a device")
{
    const bool hasDevice = GENERATE(true, false);
    qputenv("SDL_AUDIODRIVER", hasDevice ? "dummy" : "absent");
    newMotion("Empty, 3 Seconds");
    expectTyping(pathText(write("voice.wav", wavOf({0, 1, 0, 1, 0, 1}))));
    click("Choose a Sound…");
    const SoundPlayer &sound = *window().findChild<SoundPlayer *>();
    REQUIRE(waitUntil([&] { return sound.sound() != nullptr; }));
    CHECK(sheet()->places().sound.height() > 0);
    click("Key the Mouth");
    click(sheet(), inRuler(1.75f));
    CHECK((shown("ParamMouthOpenY") > 0.9f && !sound.heardTime()));
    key(Qt::Key_Space);
    REQUIRE(waitUntil([&] { return playback().player().takeTime() > 2; }));
    if (hasDevice)
        CHECK(waitUntil([&] {
            return std::abs(sound.heardTime().value_or(-1) - playback().player().takeTime()) < 0.07f;
        }));
    CHECK(logText().contains("no sound device") == !hasDevice);
}

TEST_CASE_METHOD(DemoEditor, "a document with fewer motions can be opened from Animate")
{
    clickTab("Workspaces", "Animate");
    session().run(AddMotion{.ready = ReadyMotion::Nod});
    REQUIRE(waitUntil([&] { return !document().loadedModel()->motions.empty(); }));
    session().replace(OpenDocument(Opened{demo()}));
    CHECK(document().loadedModel()->motions.empty());
}
