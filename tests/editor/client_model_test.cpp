#include "editor_test.h"
#include "furiko/document/families.h"
#include "physics/groups/group_list_model.h"
#include "physics/pendulum/pendulum_canvas.h"
#include "physics/response/response_plot.h"
#include "preview/model_view.h"
#include "preview/play_overlay.h"
#include "preview/wiring_view.h"
#include "support/streamer_model.h"
#include "widgets/banner.h"

namespace {

struct ClientEditor : UserHome, Editor {
    explicit ClientEditor(const QSize &size = {1920, 1020})
        : Editor(size)
    {
        static const Document model = streamerModel();
        begin(model);
        click("Idle Motion");
        click("Follow the Mouse");
        list = find<QListView>("Groups");
    }

    const GroupEntry &at(int index) { return *document().groups[index]; }
    QRect rowRect(int row) const { return list->visualRect(list->model()->index(row, 0)); }
    void trigger(const char *id)
    {
        window().registry()[id]->trigger();
        settle();
    }
    static bool isWhollyInView(const QWidget *widget)
    {
        return widget->visibleRegion().boundingRect() == widget->rect();
    }

    QListView *list = nullptr;
};

struct LaptopEditor : ClientEditor {
    LaptopEditor()
        : ClientEditor({1366, 710})
    {}
};

} // namespace

TEST_CASE_METHOD(ClientEditor,
                 "at 1920×1080 there is room for 25 rows, the pendulum, the curve and ten outputs")
{
    clickRow(list, 4);
    REQUIRE(group().outputs.size() == 10);
    CHECK(list->viewport()->height() / rowRect(0).height() >= 25);
    for (const QWidget *widget :
         QWidgetList{list, find<PendulumCanvas>(), section("response"), section("outputs")})
        CHECK(isWhollyInView(widget));

    enter(find<QLineEdit>("Length"), "130");
    CHECK(find<QSlider>("Length")->value() < find<QSlider>("Length")->maximum() * 0.85);
    CHECK(find<ResponsePlot>()->zoom() == 1);
    enter(find<QLineEdit>("Peak"), "4");
    clickRow(list, 5);
    clickRow(list, 4);
    CHECK(find<ResponsePlot>()->zoom() == 16);
}

TEST_CASE_METHOD(LaptopEditor,
                 "at 1366×768 the list, the pendulum, the curve and Adjust are in view together")
{
    CHECK(window().width() == 1366);
    CHECK(list->viewport()->height() / rowRect(0).height() >= 12);
    for (const QWidget *widget :
         QWidgetList{list, find<PendulumCanvas>(), find<ResponsePlot>(), section("adjust")})
        CHECK(isWhollyInView(widget));
}

TEST_CASE_METHOD(ClientEditor, "a row shows its art, and hovering it lights its meshes")
{
    CHECK(waitUntil([&] {
        return !list->model()->index(5, 0).data(GroupListModel::ThumbnailRole).value<QImage>().isNull();
    }));
    moveTo(list->viewport(), rowRect(5).center());
    CHECK(find<ModelView>()->findChild<PlayOverlay *>()->litMeshes().size() == at(5).group->outputs.size());
    moveTo(find<ModelView>(), {5, 5});
    CHECK(find<ModelView>()->findChild<PlayOverlay *>()->litMeshes().empty());
}

TEST_CASE_METHOD(ClientEditor, "folders are selected, folded, renamed and dragged into, and the order stays")
{
    const Strings order = idsOf(document());
    expectMenuChoice("Auto-Sort by Part");
    click("Folders");
    click(list->viewport(), rowRect(5).center());
    CHECK(session().selection().groups.size() == 16);

    click(list->viewport(), QPoint(8, rowRect(5).center().y()));
    CHECK(list->model()->rowCount() == 107 - 16);
    CHECK(session().selection().groups.empty()); // What is folded away is not edited unseen.

    clickRow(list, 1);
    drag(list->viewport(), rowRect(1).center(), rowRect(6).center());
    CHECK(at(0).folder == "Skirt");
    expectTyping("<b>胴");
    doubleClick(list->viewport(), rowRect(0).center());
    CHECK(at(0).folder == "<b>胴");
    CHECK(at(20).folder == "<b>胴");
    CHECK(idsOf(document()) == order);
}

TEST_CASE_METHOD(ClientEditor, "locks are linked, follow their master, and override a value")
{
    clickRow(list, 15);
    clickRow(list, 4, Qt::ShiftModifier);
    click("Link", section("family"));
    CHECK(membersOf(document(), GroupKey{5}).size() == 11);
    enter(find<QLineEdit>("Mobility"), "0.8");
    CHECK(at(15).group->segments[0].mobility == 0.8f);

    clickRow(list, 15);
    enter(find<QLineEdit>("Mobility"), "0.6");
    click("Family");
    auto *follows = find<QCheckBox>("Follow the master: Mobility");
    CHECK_FALSE(follows->isChecked());
    click(follows, {8, 8});
    CHECK(group().segments[0].mobility == 0.8f);
    click("Select Master");
    CHECK(group().name == "5");
}

TEST_CASE_METHOD(ClientEditor, "a pendulum goes through the clipboard")
{
    clickRow(list, 4);
    key(QKeySequence::Copy);
    clickRow(list, 0);
    key(QKeySequence::Paste);
    CHECK(segmentValue(group(), {}, SegmentField::Length)
          == segmentValue(*at(4).group, {}, SegmentField::Length));
    CHECK(group().segmentCount() == 10);
}

TEST_CASE_METHOD(ClientEditor, "a recipe asks only for its parameters")
{
    expect([&](QWidget *dialog) {
        type("lock5x_1");
        key(Qt::Key_Return);
        click("Add", dialog);
        REQUIRE(waitUntil([&] { return !all<Banner>({}, dialog).isEmpty(); }));
        CHECK(find<Banner>({}, dialog)->text().contains("drives Lock5x_1 already"));
        auto *choices = find<QTreeWidget>({}, dialog);
        const QTreeWidgetItem *taken = *QTreeWidgetItemIterator(choices, QTreeWidgetItemIterator::Checked);
        click(choices->viewport(), QPoint(10, choices->visualItemRect(taken).center().y()));
        enter(find<QLineEdit>("Search parameters", dialog), "spare");
        click("Add", dialog);
    });
    trigger("recipe.chain");
    CHECK(group().name == "Spare");
    CHECK(group().outputs.size() == 4);
}

TEST_CASE_METHOD(ClientEditor, "the wiring view pans, zooms and selects")
{
    key(Qt::Key_W);
    auto *wiring = find<WiringView>();
    CHECK(wiring->graph().nodes.size() == 201);
    const auto nodeRect = [&] {
        return wiring->rectOf(*std::ranges::find(wiring->graph().nodes, at(8).key, &ChainGraph::Node::group));
    };
    CHECK(findIn(wiring->graph().nodes, at(8).key, &ChainGraph::Node::group)->label
          == "9 · Back hair, right 3");
    const QRectF before = nodeRect();
    drag(wiring, before.center(), before.center() + QPointF(0, 60));
    CHECK(nodeRect().y() == Approx(before.y() + 60));
    CHECK(group().name == "1");
    click(wiring, nodeRect().center());
    CHECK(group().name == "9");
    wheel(wiring, -2);
    CHECK(nodeRect().height() < before.height());
    key(QKeySequence("Ctrl+0"));
    for (const ChainGraph::Node &node : wiring->graph().nodes)
        REQUIRE(QRectF(wiring->rect()).contains(wiring->rectOf(node)));
}

TEST_CASE_METHOD(ClientEditor, "the Changes panel tells what changed since a version, and exports a clip")
{
    enter(find<QLineEdit>("Length"), "20");
    expectTyping("Monday");
    key(QKeySequence("Ctrl+Alt+S"));
    clickRow(list, 5);
    enter(find<QLineEdit>("Mobility"), "0.6");
    clickRow(list, 0);
    expectMenuChoice("What Changed");
    click("Versions");
    auto *changes = find<QTreeWidget>("Changes");
    REQUIRE(waitUntil([&] { return changes->topLevelItemCount() == 1; }));
    QTreeWidgetItem *part = changes->topLevelItem(0);
    CHECK(part->text(0).contains(QRegularExpression(R"(^Back hair, right 6: settles \d+% sooner)")));
    CHECK(part->child(0)->text(0).startsWith("6 (Back hair 2) settles in"));
    doubleClick(changes->viewport(), changes->visualItemRect(part).center());
    click(changes->viewport(), changes->visualItemRect(part->child(0)).center());
    CHECK(group().name == "6");
    click("Copy as Text");
    CHECK(QGuiApplication::clipboard()->text() == part->text(0) + "\n  " + part->child(0)->text(0));
    expectTyping(pathText(*this / "clip"));
    click("Export a Clip…");
    CHECK(contentOf(*this / "clip.gif").starts_with("GIF89a"));
}
