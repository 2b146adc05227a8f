#include "editor_test.h"
#include "physics/pendulum/pendulum_canvas.h"
#include "physics/response/response_plot.h"

namespace {

/// The sample's first group has three segments, and an output for each.
struct CanvasEditor : SampleEditor {
    PendulumCanvas *canvas = find<PendulumCanvas>();

    QPointF ring(int segment) const { return canvas->currentLayout().rest[segment]; }
    QPointF label(int output) const { return canvas->currentLayout().labels[output].center(); }
};

} // namespace

TEST_CASE_METHOD(CanvasEditor, "a drag across 35% of the canvas is a full pull, which eases back")
{
    const QPointF start(30, 70);
    const qreal full = canvas->width() * 0.35;
    const qreal home = ring(0).x();

    hold(canvas, start, start + QPointF(full / 2, 0));
    CHECK(waitUntil([&] { return std::abs(shown("ParamAngleX") - 15) < 0.6f; }));
    moveTo(canvas, start + QPointF(full + 1, 0));
    CHECK(canvas->readOut() == "Pull 100%");
    CHECK(waitUntil([&] { return shown("ParamAngleX") > 29.5f; }));
    CHECK(ring(0).x() > home + 10);

    release(canvas, start);
    CHECK(shown("ParamAngleX") > 20);
    CHECK(waitUntil([&] { return shown("ParamAngleX") == 0; }));
    CHECK(steps() == 0);
}

TEST_CASE_METHOD(CanvasEditor, "a pull reaches inputs that the gaze does not move")
{
    clickRow(find<QListView>("Groups"), 6);
    hold(canvas, {60, 70}, {-80, 70});
    CHECK(waitUntil([&] { return shown("ParamEyeLOpen") < 0.55f; }));
}

TEST_CASE_METHOD(CanvasEditor, "dragging a ring sets that segment's length in one step")
{
    const QPointF from = ring(2).toPoint();
    const QPointF to = from + QPointF(0, -3 * canvas->currentLayout().pixelsPerUnit);
    moveTo(canvas, from);
    CHECK(canvas->readOut() == "Segment 2 · length 7");
    hold(canvas, from, to);
    CHECK(group().segments[1].length == Approx(4).margin(0.3));
    CHECK(steps() == 0);

    SECTION("on release")
    {
        release(canvas, to);
        CHECK(steps() == 1);
        CHECK(group().segments[0].length == 8);
        CHECK(group().segments[1].length == Approx(4).margin(0.3));
    }
    SECTION("unless Esc or undo cancels it")
    {
        key(GENERATE(QKeySequence(Qt::Key_Escape), QKeySequence(QKeySequence::Undo)));
        moveTo(canvas, to + QPointF(0, 2));
        release(canvas, to);
        CHECK(steps() == 0);
        CHECK(group().segments[1].length == 7);
    }
}

TEST_CASE_METHOD(CanvasEditor, "a click on a ring selects its segment, and never edits")
{
    const QPointF at = ring(2);
    drag(canvas, at, at + QPointF(1, 2));
    CHECK(session().selection().segment == 2);
    CHECK(find<QLineEdit>("Length")->text() == "7");
    click(canvas, at);
    CHECK_FALSE(session().selection().segment);
    CHECK(find<QLineEdit>("Length")->text() == "21");
    CHECK(steps() == 0);
}

TEST_CASE_METHOD(CanvasEditor, "a label dragged to another segment reads that one")
{
    const QPointF to(label(0).x(), ring(3).y() - 3);
    hold(canvas, label(0), to);
    CHECK(canvas->readOut().endsWith("pendulum no. 3"));
    CHECK(group().outputs[0].vertex == 1);
    SECTION("on release")
    {
        release(canvas, to);
        CHECK(group().outputs[0].vertex == 3);
        CHECK(steps() == 1);
    }
    SECTION("unless Esc cancels it")
    {
        key(Qt::Key_Escape);
        release(canvas, to);
        CHECK(steps() == 0);
    }
}

TEST_CASE_METHOD(CanvasEditor, "a label or a row's dot shows the fan, whose dot sets the scale")
{
    click(all<QToolButton>("Show the range fan")[2]);
    CHECK(session().selection().output == 2);
    click(canvas, label(1));
    REQUIRE(session().selection().output == 1);

    const FanShape fan = canvas->currentFan().value();
    CHECK(fan.fan.to == Approx(1)); // A scale of 1 reaches the end at one radian.
    drag(canvas, fan.dot, fan.pointAt(fan.fan.farEdge() / 2, fan.radius));
    CHECK(group().outputs[1].scale == Approx(2).margin(0.15));
    CHECK(steps() == 1);

    click(canvas, label(1));
    CHECK_FALSE(canvas->currentFan());
}

TEST_CASE_METHOD(CanvasEditor, "an edit keeps the swing, and the corner button stills it")
{
    click(canvas, {30, 70});
    keyDown(Qt::Key_Right);
    REQUIRE(waitUntil([&] { return std::abs(shown("ParamHairBack")) > 0.6f; }));
    keyUp(Qt::Key_Right);

    const auto bend = [&] { return playback().player().engine().bend(0, 1); };
    const float before = bend();
    session().editSelected(SetSegment{.values = {&Segment::mobility, 0.99f}});
    CHECK(bend() == before);

    click("Still the Pendulums", canvas);
    CHECK(bend() == Approx(0).margin(1e-5));
}

TEST_CASE_METHOD(CanvasEditor, "the arrow keys walk the segments")
{
    click(canvas, {30, 70});
    key(Qt::Key_Down);
    key(Qt::Key_Down);
    CHECK(session().selection().segment == 2);
    key(Qt::Key_Escape);
    CHECK_FALSE(session().selection().segment);
}

TEST_CASE_METHOD(CanvasEditor, "labels never overlap or leave the canvas")
{
    Random random(5);
    for (const int outputs : {2, 7, 20, 74}) {
        Group many = simpleGroup("Many", "ParamAngleX", {"A", "B", "C"});
        while (std::ssize(many.outputs) < outputs)
            many.outputs.push_back({"P" + std::to_string(many.outputs.size()), random.below(5)});
        begin(documentOf({many}));
        QList<QRectF> labels = canvas->currentLayout().labels;
        std::ranges::sort(labels, {}, &QRectF::top);
        CHECK(QRectF(canvas->rect()).contains(labels.front() | labels.back()));
        CHECK(std::ranges::adjacent_find(labels, &QRectF::intersects) == labels.end());
    }
}

TEST_CASE_METHOD(CanvasEditor, "the curve follows a slider, with the earlier curve as a ghost")
{
    auto *plot = find<ResponsePlot>();
    auto *slider = find<QSlider>("Reaction speed");
    const std::vector<float> before = plot->response().outputs[0].values;
    CHECK_FALSE(plot->hasGhost());

    const QPoint to = handleOf(slider) + QPoint(30, 0);
    hold(slider, handleOf(slider), to);
    CHECK(plot->response().outputs[0].values != before);
    CHECK(plot->hasGhost());

    key(GENERATE(QKeySequence(Qt::Key_Escape), QKeySequence(QKeySequence::Undo)));
    moveTo(slider, to + QPoint(5, 0));
    release(slider, to);
    CHECK(plot->response().outputs[0].values == before);
    CHECK_FALSE(plot->hasGhost());
    CHECK(steps() == 0);
}

TEST_CASE_METHOD(CanvasEditor, "the curve keeps a test motion of its own under every motion of the picker")
{
    auto *picker = find<QComboBox>("Motion");
    picker->setFocus();
    for (int row = 1; row < picker->count(); ++row) {
        key(Qt::Key_Down);
        CHECK(findIn(testMotions, find<ResponsePlot>()->response().motion));
    }
}

TEST_CASE_METHOD(CanvasEditor, "the curve has a read-out, figures, and a choice of test motion")
{
    auto *plot = find<ResponsePlot>();
    click(plot);
    INFO(plot->readOut().toStdString());
    CHECK(plot->readOut().contains(QRegularExpression(R"(^\d\.\d\d s · ParamHairBack\w* .* · peak \d+%$)")));

    clickRow(find<QListView>("Groups"), 6);
    CHECK(plot->response().motion == TestMotion::Blink);
    find<QComboBox>("Motion")->setFocus();
    key(Qt::Key_Down);
    key(Qt::Key_Down);
    CHECK(plot->response().motion == TestMotion::Nod);
    CHECK_FALSE(plot->response().movesInputs);
}
