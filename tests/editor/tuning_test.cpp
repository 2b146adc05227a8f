#include "check/chain_view.h"
#include "check/check_panel.h"
#include "editor_test.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/model/motion.h"
#include "furiko/storage/open.h"
#include "physics/response/feel_bar.h"
#include "physics/response/response_plot.h"
#include "preview/pendulum_rack.h"
#include "support/rigs.h"
#include "support/samples.h"
#include "timeline/timeline_plot.h"
#include "widgets/scrub_label.h"

namespace {

struct TuningEditor : SampleEditor {
    TuningEditor()
        : SampleEditor({1920, 1080})
    {}

    float feel(Measure measure) { return find<FeelBar>()->feel()[measure].value(); }
    QString outcome() { return find<QLabel>("Asked and reached")->text(); }
    const Player &player() { return playback().player(); }

    /// Shows the Timeline, and plays the first take of its list.
    TimelinePlot *playFirstTake()
    {
        click("Timeline");
        find<QComboBox>("Motion")->setFocus();
        key(Qt::Key_Down);
        return find<TimelinePlot>();
    }

    void takeCommand(const QString &caption, const QString &typed = {}, const QString &submenu = "Take")
    {
        expectMenuChoice(submenu);
        expectMenuChoice(caption);
        if (!typed.isEmpty())
            expectTyping(typed);
        key(QKeySequence("Alt+M"));
    }
};

} // namespace

TEST_CASE_METHOD(TuningEditor, "typed wishes are solved in one step each, add up, and say what was reached")
{
    const Document before = document();
    enter(find<QLineEdit>("Settle"), "1");
    CHECK(feel(Measure::Settle) == Approx(1).epsilon(0.05));
    CHECK(outcome().startsWith("Settle: asked 1 s, reached"));
    CHECK(steps() == 1);

    enter(find<QLineEdit>("Peak"), "100");
    CHECK(feel(Measure::Peak) == Approx(100).epsilon(0.01));
    CHECK(feel(Measure::Settle) == Approx(1).epsilon(0.05));

    enter(find<QLineEdit>("Period"), "20");
    CHECK(outcome().contains("cannot be met"));
    for (int step = 0; step < 3; ++step)
        key(QKeySequence::Undo);
    CHECK(document() == before);
    CHECK(all("Asked and reached").isEmpty());
}

TEST_CASE_METHOD(TuningEditor,
                 "dragging a measure's name or the first peak previews and commits once, and Esc cancels")
{
    const float period = feel(Measure::Period);
    auto *name = find<ScrubLabel>();
    hold(name, {10, 5}, {40, 5});
    CHECK(waitUntil([&] { return feel(Measure::Period) > 1.1f * period; }));
    key(Qt::Key_Escape);
    release(name, {40, 5});
    CHECK((feel(Measure::Period) == period && steps() == 0));

    drag(name, {10, 5}, {40, 5});
    CHECK(feel(Measure::Period) == Approx(period * std::exp2(0.25)).epsilon(0.05));
    CHECK(steps() == 1);

    auto *plot = find<ResponsePlot>();
    const QPointF target = *plot->peakHandle() + QPointF(3, -8);
    click(plot, *plot->peakHandle());
    CHECK(steps() == 1);
    drag(plot, *plot->peakHandle(), target);
    CHECK(steps() == 2);
    CHECK(QLineF(*plot->peakHandle(), target).length() < 2);
}

TEST_CASE_METHOD(TuningEditor, "the mouse is recorded as a take, which loops, is renamed, saved and undone")
{
    key(Qt::Key_R);
    QWidget *rack = find<PendulumRack>()->viewport();
    moveTo(rack, QPoint(rack->width() - 5, rack->height() / 2));
    REQUIRE(waitUntil([&] { return shown("ParamAngleX") > 25; }));
    click("Stop Recording");
    REQUIRE(document().takes.size() == 1);
    CHECK(player().take() == &*document().takes[0]);
    CHECK(waitUntil([&] { return shown("ParamAngleX") < 10; }));
    CHECK(waitUntil([&] { return shown("ParamAngleX") > 20; }));

    takeCommand("Rename…", "<b>Glance");
    CHECK(find<QComboBox>("Motion")->currentText() == "<b>Glance");
    key(QKeySequence("Ctrl+Shift+E"));
    CHECK(session().isModified()); // A physics3.json cannot hold a take.
    expectTyping(pathText(*this / "p.furiko"));
    key(QKeySequence::Save);
    CHECK(openFile(*this / "p.furiko").document.takes == document().takes);

    key(QKeySequence::Undo);
    key(QKeySequence::Undo);
    CHECK_FALSE(player().take());
    CHECK(find<QComboBox>("Motion")->currentText() == "Live");
}

TEST_CASE_METHOD(TuningEditor,
                 "scrubbing shows the curve's value on the model, before and after an edit, on A and on B")
{
    TimelinePlot *plot = playFirstTake();
    drag(plot, {plot->xOf(2), 40}, {plot->xOf(0.5f), 40});
    CHECK(player().isPaused());
    CHECK(player().takeTime() == Approx(0.5));
    key(Qt::Key_Right);
    const float onA = plot->outputs().at(0).values.at(31);
    CHECK(shown("ParamHairBack") == onA);

    key(QKeySequence("Shift+A"));
    CHECK(document().revisions.at(0)->name == "Version 1");
    enter(find<QLineEdit>("Length"), "40");
    const float onB = plot->outputs()[0].values[31];
    CHECK((onB != onA && shown("ParamHairBack") == onB && plot->ghosts().at(0).values[31] == onA));

    key(Qt::Key_A);
    CHECK((shown("ParamHairBack") == onA && plot->ghosts()[0].values[31] == onB));
    CHECK(find<ResponsePlot>()->hasGhost());
    plot->setFocus();
    key(Qt::Key_A);
    CHECK(shown("ParamHairBack") == onB);
    CHECK(steps() == 2);

    takeCommand("Go Back to That Version", {}, "Versions");
    CHECK((shown("ParamHairBack") == onA && steps() == 3));
    key(QKeySequence("Ctrl+Shift+L"));
    CHECK_FALSE(player().take());
}

TEST_CASE_METHOD(TuningEditor, "a CSV is imported as a take and exported baked, and a bad one is refused")
{
    expectMenuChoice("Take");
    expectMenuChoice("Import motion3.json or CSV…");
    expectTyping(pathText(write("bad.csv", "time,ParamAngleX\n0,left\n")));
    expectAnswer("OK");
    key(QKeySequence("Alt+M"));
    CHECK(lastDialogText().contains("line 2"));

    takeCommand("Import motion3.json or CSV…", pathText(write("turn.csv", "time,ParamAngleX\n0,0\n1,30\n")));
    CHECK(player().take()->name == "turn");
    takeCommand("Export as motion3.json, with Physics…", pathText(*this / "out.motion3.json"));
    CHECK(readMotion3(contentOf(*this / "out.motion3.json"), {}).curves.size() > 10);
    takeCommand("Export as CSV…", pathText(*this / "out"));
    CHECK_THAT(contentOf(*this / "out.csv"), Says("time,ParamAngleX,ParamHairBack"));
    takeCommand("Delete the Motion");
    CHECK(document().takes.empty());
}

TEST_CASE_METHOD(TuningEditor, "a model's motion plays as a take, is kept, and is exported as an animation")
{
    begin(dollDocument());
    click("Timeline");
    find<QComboBox>("Motion")->setFocus();
    key(Qt::Key_End);
    takeCommand("Keep in the Project");
    CHECK(document().takes.at(0)->name == "Turn");
    expectMenuChoice("Export a Video…");
    expect([this](QWidget *sheet) { enter(find<QLineEdit>("Where", sheet), pathText(*this / "turn.png")); });
    key(QKeySequence("Alt+M"));
    CHECK(waitUntil([&] { return logText().contains("turn.png"); }));
    CHECK(contentOf(*this / "turn.png").find("acTL") != std::string::npos);
}

TEST_CASE_METHOD(TuningEditor, "changing the rate offers a refit, which is one step")
{
    const Document before = document();
    const float settle = feel(Measure::Settle);
    expectMenuChoice("30 fps");
    expectAnswer("Cancel");
    click("Frame rate");
    CHECK(document() == before);

    expectMenuChoice("30 fps");
    expectAnswer("Refit the Groups");
    click("Frame rate");
    REQUIRE(waitUntil([&] { return steps() == 1; }));
    CHECK(document().fps == 30);
    CHECK(feel(Measure::Settle) == Approx(settle).epsilon(0.25));

    const std::size_t inputs = group().inputs.size();
    expectMenuChoice("60 fps");
    expectAnswer("Refit and Rewire");
    click("Frame rate");
    REQUIRE(waitUntil([&] { return steps() == 2; }));
    CHECK(group().inputs.size() > inputs);
}

TEST_CASE_METHOD(TuningEditor, "a finding jumps to its group and its moment, and its fix clears it")
{
    Group loud = simpleGroup("Loud", "Calm", {"Tip"});
    loud.outputs[0].scale = 4.9f;
    loud.inputs.push_back({"ParamAngleX"});
    begin(documentOf({simpleGroup("First", "ParamAngleX", {"Calm"}), loud}));
    click("Check");
    const Checker *panel = &window().checker();
    REQUIRE(waitUntil([&] { return panel->isCurrent(); }));
    REQUIRE(panel->report().findings.size() == 1);
    settle();

    clickRow(find<QTreeWidget>("Findings"), 0);
    CHECK(group().id == "Loud");
    CHECK((player().isPaused() && std::abs(shown("Tip")) == 1));

    click("Scale to Fit");
    CHECK(waitUntil([&] { return steps() == 1 && panel->isCurrent(); }));
    CHECK(panel->report().findings.empty());

    auto *chain = find<ChainView>();
    click(
        chain,
        chain->rectOf(*std::ranges::find(chain->graph().nodes, "First", &ChainGraph::Node::label)).center());
    CHECK(group().id == "First");
}

TEST_CASE_METHOD(SampleEditor,
                 "an export that leaves a group out is not taken for a save, even after an undo")
{
    const GroupKey first = document().groups[0]->key;
    commit(orThrow(setEnabled(document(), {&first, 1}, false)));
    key(QKeySequence("Ctrl+Shift+E"));
    key(QKeySequence::Undo);
    CHECK(session().isModified());
}

TEST_CASE_METHOD(SampleEditor,
                 "a number that is still being typed goes to its own group when a shortcut selects another")
{
    click(find<QLineEdit>("Length"));
    type("33");
    key(QKeySequence("Ctrl+PgDown"));
    CHECK(segmentValue(*document().groups[0]->group, {}, SegmentField::Length) == 33);
    CHECK(steps() == 1);
}

TEST_CASE_METHOD(SampleEditor, "a fit after mere idling uses the test motion")
{
    click("Idle Motion");
    REQUIRE(waitUntil([&] { return !playback().player().reach().isEmpty(); }));
    click("Fit Scale to Max");
    CHECK(std::ranges::max(mapped(find<ResponsePlot>()->response().outputs, &OutputResponse::peakPercent))
          == Approx(100).margin(0.5));
}
