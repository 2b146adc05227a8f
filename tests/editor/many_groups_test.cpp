#include "editor_test.h"
#include "furiko/commands/compare_commands.h"
#include "furiko/tuning/feel.h"

namespace {

struct StreamerEditor : UserHome, Editor {
    StreamerEditor() { begin(streamerRig()); }

    const Group &at(int index) { return *document().groups[index]->group; }
    void selectLocks() { session().selectGroups({GroupKey{5}, GroupKey{6}, GroupKey{20}}, GroupKey{5}); }

    const Document start = streamerRig();
};

} // namespace

TEST_CASE_METHOD(StreamerEditor, "a typed change and a drag keep each group's own values and taper")
{
    selectLocks();
    enter(find<QLineEdit>("Reaction speed"), "+20%");
    for (const int index : {4, 5, 19})
        CHECK(at(index).segments[0].delay
              == Approx(start.groups[index]->group->segments[0].delay * 1.2).epsilon(1e-3));

    auto *slider = find<QSlider>("Mobility");
    drag(slider, handleOf(slider), handleOf(slider) - QPoint(20, 0));
    const float factor = at(4).segments[0].mobility / start.groups[4]->group->segments[0].mobility;
    CHECK(factor < 0.95f);
    CHECK(at(19).segments[2].mobility
          == Approx(start.groups[19]->group->segments[2].mobility * factor).epsilon(1e-3));
    CHECK(steps() == 2);
}

TEST_CASE_METHOD(StreamerEditor, "a group that the search hides is not edited")
{
    selectLocks();
    click(find<QLineEdit>("Search groups"));
    type("Lock19x");
    enter(find<QLineEdit>("Length"), "50");
    CHECK(at(19) != *start.groups[19]->group);
    CHECK(at(4) == *start.groups[4]->group);
    CHECK(at(5) == *start.groups[5]->group);
}

TEST_CASE_METHOD(
    StreamerEditor,
    "Bounce shows while it is dragged, is solved in one step, and keeps its total until a version is saved")
{
    selectLocks();
    const auto settleTime = [&] {
        return measureFeel(GroupWithUpstream(document(), session().status(), GroupKey{6}))[Measure::Settle]
            .value();
    };
    const float before = settleTime();
    auto *slider = find<QSlider>("Bounce");
    const QPoint to = handleOf(slider) - QPoint(30, 0);
    hold(slider, handleOf(slider), to);
    CHECK(waitUntil([&] { return settleTime() < 0.9f * before; }));
    const float factor = find<QLineEdit>("Bounce")->text().toFloat();
    release(slider, to);
    settle();
    CHECK(settleTime() < (0.2f + 0.8f * factor) * before);
    CHECK(steps() == 1);
    CHECK(find<QLineEdit>("Bounce")->text().toFloat() == factor);
    CHECK(at(6) == *start.groups[6]->group);

    enter(find<QLineEdit>("Bounce"), "1");
    CHECK(settleTime() == Approx(before).epsilon(0.05));
    enter(find<QLineEdit>("Amount"), "0.5");
    session().run(SaveRevision{"Sent"});
    settle();
    CHECK(find<QLineEdit>("Amount")->text() == "1");
}

TEST_CASE_METHOD(StreamerEditor,
                 "a factor that is left typed as the selection ends does not reach the whole rig")
{
    selectLocks();
    click(find<QLineEdit>("Amount"));
    key(QKeySequence::SelectAll);
    type("0.5");
    session().selectGroups({}, std::nullopt);
    key(Qt::Key_Return);
    settle();
    CHECK(at(6) == *start.groups[6]->group);
}
