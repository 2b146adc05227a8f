#include "app/settings.h"
#include "editor_test.h"
#include "furiko/storage/preset_library.h"
#include "look/icons.h"
#include "look/theme.h"
#include "physics/pendulum/pendulum_canvas.h"
#include "physics/response/response_plot.h"
#include "physics/wiring/output_row.h"
#include "widgets/parameter_picker.h"

namespace {

std::vector<float> lengthsOf(const Group &group)
{
    std::vector<float> lengths(group.segments.size());
    std::ranges::transform(group.segments, lengths.begin(), &Segment::length);
    return lengths;
}

} // namespace

TEST_CASE_METHOD(SampleEditor, "numbers are typed with a point or a comma, or as a sum")
{
    auto *field = find<QLineEdit>("Mobility");
    CHECK(field->text() == "~0.91");
    for (const auto &[text, value] :
         {std::pair{"0,5", 0.5f}, {"0.25", 0.25f}, {"3/4", 0.75f}, {"０．６", 0.6f}}) {
        enter(field, text);
        CHECK(group().segments[2].mobility == value);
    }
    for (const char *unchanged : {"soft", "0.6"})
        enter(field, unchanged);
    CHECK(field->text() == "0.6");
    CHECK(steps() == 4);

    click(field);
    type("0.1");
    key(Qt::Key_Escape);
    key(Qt::Key_Up);
    CHECK(group().segments[0].mobility == 0.61f);
}

TEST_CASE_METHOD(SampleEditor, "a slider's range grows to hold a typed value")
{
    enter(find<QLineEdit>("Length"), "105");
    CHECK(lengthsOf(group()) == std::vector<float>{40, 35, 30});
    auto *slider = find<QSlider>("Length");
    click(slider, handleOf(slider));
    CHECK(steps() == 1);
    key(Qt::Key_Left);
    CHECK(find<QLineEdit>("Length")->text() == "104.9");
}

TEST_CASE_METHOD(SampleEditor, "a key held on a slider is one step, and a drag back to the start is none")
{
    auto *slider = find<QSlider>("Convergence speed");
    const QPoint handle = handleOf(slider);
    hold(slider, handle, handle + QPoint(40, 0));
    moveTo(slider, handle);
    release(slider, handle);
    CHECK(steps() == 0);
    CHECK(group().segments[0].acceleration == 1.4f);

    for (int repeat = 0; repeat < 5; ++repeat)
        keyDown(Qt::Key_Right);
    keyUp(Qt::Key_Right);
    CHECK(steps() == 1);
    // The segments differ, so they move in proportion: their mean goes from 1.233 to 1.28.
    CHECK(group().segments[0].acceleration == 1.4534f);
    CHECK(find<QLineEdit>("Convergence speed")->text().endsWith("1.28"));
}

TEST_CASE_METHOD(SampleEditor, "outputs follow their segment as segments are moved, added and deleted")
{
    const auto read = [&] {
        return std::vector{group().outputs[0].vertex, group().outputs[1].vertex, group().outputs[2].vertex};
    };
    auto *canvas = find<PendulumCanvas>();
    click(canvas, canvas->currentLayout().rest[2]);

    click("Move the segment up");
    CHECK(lengthsOf(group()) == std::vector<float>{7, 8, 6});
    CHECK(read() == std::vector{2, 1, 3});
    click("Move the segment down");
    click("Add a segment");
    CHECK(lengthsOf(group()) == std::vector<float>{8, 7, 7, 6});
    CHECK(read() == std::vector{1, 2, 4});
    click(canvas, canvas->currentLayout().rest[4]);
    click("Delete the selected or last segment");
    CHECK(read() == std::vector{1, 2, 3});
    CHECK(steps() == 4);
}

TEST_CASE_METHOD(SampleEditor, "inputs are added, changed and removed")
{
    QWidget *inputs = section("inputs");
    expect([&](QWidget *picker) {
        CHECK(find<QTreeWidget>({}, picker)->topLevelItem(0)->text(0) == "ParamAngleX");
        type("bodyangley");
        key(Qt::Key_Return);
    });
    click("Add input");
    REQUIRE(group().inputs.size() == 5);

    enter(all<QLineEdit>("Influence", inputs)[4], "35%");
    click(all<QToolButton>("Invert", inputs)[4]);
    all<QComboBox>("Input type")[4]->setFocus();
    key(Qt::Key_End);
    CHECK(group().inputs[4] == Input{"ParamBodyAngleY", 35, Channel::Angle, true});

    expectTyping("ParamBreath");
    click("Parameter: ParamAngleZ", inputs);
    click("Remove input");
    CHECK(group().inputs[0].parameter == "ParamBreath");
    CHECK(steps() == 6);
}

TEST_CASE_METHOD(SampleEditor, "outputs are added, changed and removed, but never stolen")
{
    QWidget *outputs = section("outputs");
    expect([&](QWidget *picker) {
        type("ParamSkirt");
        const QTreeWidgetItem *taken = find<QTreeWidget>({}, picker)->topLevelItem(0);
        CHECK(taken->isDisabled());
        CHECK(taken->text(1) == "driven by Skirt");
        key(Qt::Key_Return);
        type("Hem");
        key(Qt::Key_Return);
    });
    click("Add output");
    REQUIRE(group().outputs.size() == 4);

    enter(all<QLineEdit>("Pendulum no.")[3], "2");
    enter(all<QLineEdit>("Scale", outputs)[3], "450");
    click(all<QToolButton>("Invert", outputs)[3]);
    CHECK(group().outputs[3]
          == Output{.parameter = "ParamSkirtHem", .vertex = 2, .scale = 450, .reflect = true});
    click("Remove output");
    CHECK(group().outputs[0].parameter == "ParamHairBackMid");
    CHECK(steps() == 5);
}

TEST_CASE_METHOD(SampleEditor, "one click makes a translation output an angle")
{
    Group flat = simpleGroup("Flat", "ParamAngleX", {"a"});
    flat.outputs[0].type = Channel::X;
    begin(documentOf({flat}));
    click("Make It Angle");
    CHECK(group().outputs[0].type == Channel::Angle);
    CHECK(all("Make It Angle").isEmpty());
}

TEST_CASE_METHOD(SampleEditor, "max output records the swing, converts with the scale, and is fitted")
{
    clickRow(find<QListView>("Groups"), 1);
    const auto *row = find<OutputRow>();
    SECTION("to what was recorded")
    {
        hold(find<PendulumCanvas>(), {30, 70}, {90, 70});
        REQUIRE(waitUntil([&] { return row->reach() > 25; }));
        release(find<PendulumCanvas>(), {70, 70});
        REQUIRE(waitForRest());
        const float reach = row->reach();
        enter(find<QLineEdit>("Scale"), "1.47*2");
        CHECK(row->reach() == Approx(2 * reach));
        click("Fit Scale to Max");
        CHECK(row->reach() == Approx(100).margin(0.5));
        expect([&](QWidget *menu) {
            click("Reset Max", menu);
            menu->close();
        });
        click("Options of the fit");
        CHECK(waitUntil([&] { return row->reach() < 1; }));
    }
    SECTION("or else to the test motion")
    {
        expect([&](QWidget *menu) {
            enter(find<QLineEdit>("Fit target in percent", menu), "80");
            menu->close();
        });
        click("Options of the fit");
        click("Fit Scale to Max");
        CHECK(find<ResponsePlot>()->response().outputs[0].peakPercent == Approx(80).margin(0.5));
    }
}

TEST_CASE_METHOD(SampleEditor, "Advanced has every number, and is folded at first")
{
    QWidget *advanced = section("advanced");
    CHECK(all<QLineEdit>({}, advanced).isEmpty());
    click("Advanced");
    enter(all<QLineEdit>("Reaction speed", advanced)[2], "10");
    enter(all<QLineEdit>("Influence", advanced)[1], "40");
    enter(all<QLineEdit>("Maximum", advanced)[1], "45");
    enter(find<QLineEdit>("Group id"), "Hair");
    CHECK(group().segments[2].delay == 10);
    CHECK(group().outputs[1].weight == 40);
    CHECK(group().angle.maximum == 45);
    CHECK(group().id == "Hair");
    CHECK(steps() == 4);
}

TEST_CASE_METHOD(SampleEditor, "a number field shows its number")
{
    auto *field = find<QLineEdit>("Length");
    const QImage filled = field->grab().toImage();
    field->clear();
    CHECK(field->grab().toImage() != filled);
    CHECK(field->fontMetrics().capHeight() < field->height() * 0.6);
}

TEST_CASE("an icon takes the theme's colour at any size, unless it has its own")
{
    const UserHome home;
    const int side = GENERATE(16, 27);
    const auto middleOf = [&](const char *name) {
        return icon(name).pixmap(side).toImage().pixelColor(side / 2, side / 2);
    };
    applyTheme(Theme::Light);
    CHECK(middleOf("play").lightness() < 80);
    applyTheme(Theme::Dark);
    CHECK(middleOf("play").lightness() > 180);
    CHECK(middleOf("record") == QColor(0xE5484D));
    CHECK(icon("play").pixmap(side).toImage().pixelColor(0, 0).alpha() == 0);
}
