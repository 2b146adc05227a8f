#include "editor_test.h"
#include "furiko/formats/cubism/physics3.h"
#include "physics/groups/group_delegate.h"
#include "physics/groups/group_list_model.h"
#include "physics/inspector.h"
#include "physics/pendulum/pendulum_canvas.h"
#include "widgets/banner.h"

namespace {

struct ListEditor : SampleEditor {
    QListView *list = find<QListView>("Groups");

    QRect rowRect(int row) const { return list->visualRect(list->model()->index(row, 0)); }
    QString stateOf(int row) const
    {
        return list->model()->index(row, 0).data(GroupListModel::StateRole).toString();
    }
    void tick(int row) { click(list->viewport(), QPoint(10, rowRect(row).center().y())); }

    void choose(const QString &button, const QString &item)
    {
        expectMenuChoice(item);
        click(button);
    }

    void beginWithLetters()
    {
        begin(documentOf({simpleGroup("A", "ParamAngleX", {"a"}), simpleGroup("B", "ParamAngleX", {"b"}),
                          simpleGroup("C", "ParamAngleX", {"c"})}));
    }
};

} // namespace

TEST_CASE_METHOD(ListEditor, "a group that is switched off neither plays nor exports")
{
    tick(1);
    CHECK(stateOf(1).isEmpty()); // The tick says it, so it needs no badge.
    CHECK(std::ranges::any_of(all<QLabel>(),
                              [](const QLabel *label) { return label->text() == "active 6 / 7"; }));
    key(QKeySequence("Ctrl+Shift+E"));
    CHECK_THAT(contentOf(file), !Says("ParamHairFront"));
    CHECK(logText().contains("“Front hair” is left out"));
    CHECK(window().isWindowModified()); // No file has that group now.
}

TEST_CASE_METHOD(ListEditor, "buttons, keys and dragging reorder groups")
{
    beginWithLetters();
    click("Move Down");
    CHECK(idsOf(document()) == Strings{"B", "A", "C"});
    key(QKeySequence("Alt+Down"));
    CHECK(idsOf(document()) == Strings{"B", "C", "A"});

    const QPoint top(150, 2);
    hold(list->viewport(), rowRect(2).center(), top);
    SECTION("on release")
    {
        release(list->viewport(), top);
        CHECK(idsOf(document()) == Strings{"A", "B", "C"});
        CHECK(steps() == 3);
    }
    SECTION("unless Esc cancels it")
    {
        key(Qt::Key_Escape);
        release(list->viewport(), top);
        CHECK(steps() == 2);
    }
    CHECK(group().id == "A");
}

TEST_CASE_METHOD(ListEditor, "the search finds names and parameters")
{
    key(QKeySequence::Find);
    type("side");
    CHECK(list->model()->rowCount() == 2);
    key(QKeySequence::SelectAll);
    type("paramskirt");
    key(Qt::Key_Return);
    CHECK(list->model()->rowCount() == 1);
    CHECK(group().name == "Skirt");
}

TEST_CASE_METHOD(ListEditor, "an edit applies to all selected groups, in one step")
{
    clickRow(list, 1);
    clickRow(list, 3, Qt::ShiftModifier);
    enter(find<QLineEdit>("Mobility"), "0.5");
    CHECK(steps() == 1);
    for (int i = 0; i < 5; ++i)
        CHECK((document().groups[i]->group->segments[0].mobility == 0.5f) == (i >= 1 && i <= 3));
}

TEST_CASE_METHOD(ListEditor, "solo silences the other groups in the preview alone")
{
    click("Solo on the Stage");
    hold(find<PendulumCanvas>(), {30, 70}, {200, 70});
    REQUIRE(waitUntil([&] { return std::abs(shown("ParamHairBack")) > 0.3f; }));
    CHECK(shown("ParamHairFront") == 0);
    CHECK(steps() == 0);
    CHECK(session().status().activeCount() == 7);
}

TEST_CASE_METHOD(ListEditor, "a click on the name, or F2, renames")
{
    if (GENERATE(true, false))
        click(list->viewport(),
              GroupDelegate::nameRect(rowRect(0), list->fontMetrics(), list->model()->index(0, 0)).center());
    else
        key(Qt::Key_F2);
    REQUIRE(waitUntil([&] { return !all<QLineEdit>({}, list).isEmpty(); }));
    type("後ろ髪");
    key(Qt::Key_Return);
    CHECK(group().name == "後ろ髪");
    CHECK(group().id == "PhysicsSetting1");
    CHECK(steps() == 1);
}

TEST_CASE_METHOD(ListEditor, "New makes a blank pendulum, a copy or a mirrored copy, and selects it")
{
    SECTION("blank")
    {
        choose("New group", "Blank Pendulum");
        CHECK(group().id == "PhysicsCustom1");
        CHECK(group().inputs.size() == 4);
        CHECK(stateOf(7) == "invalid");
        CHECK(find<Banner>({}, find<Inspector>())->text().contains("no output"));
    }
    SECTION("copy")
    {
        choose("New group", "Copy, Without Outputs");
        CHECK(group().name == "Back hair copy");
        CHECK(group().segments == document().groups[0]->group->segments);
        CHECK(group().outputs.empty());
    }
    SECTION("mirrored")
    {
        clickRow(list, 3);
        key(Qt::Key_Delete);
        clickRow(list, 2);
        choose("New group", "Mirrored Copy");
        CHECK(group().name == "Side hair R");
        CHECK(group().outputs[1].parameter == "ParamHairSideTipR");
        CHECK(stateOf(3).isEmpty());
    }
}

TEST_CASE_METHOD(ListEditor, "free wiring turns an invalid group into a warning")
{
    beginWithLetters();
    clickRow(list, 1);
    commit(orThrow(editGroup(document(), session().currentEntry()->key,
                             [](Group group) { return addOutput(std::move(group), "a", 1); })));
    REQUIRE(stateOf(1) == "invalid");
    click("Advanced");
    click(find<QCheckBox>("Free wiring"), {8, 8});
    CHECK(session().status()[1].isActive());
    CHECK(list->model()->index(1, 0).data(GroupListModel::SeverityRole)
          == static_cast<int>(Severity::Warning));
}

TEST_CASE_METHOD(ListEditor, "a generated group shows as modified or replaced, and can be restored")
{
    begin(orThrow(
        putGenerated(documentOf({}), Origin::Swing, simpleGroup("PhysicsSwing_1", "ParamAngleX", {"a"}))));
    enter(find<QLineEdit>("Length"), "3");
    CHECK(list->model()->index(0, 0).data(Qt::ToolTipRole).toString().contains("changed by hand"));
    choose("Group commands", "Restore Generated Values");
    CHECK(group().segments[0].length == 10);

    commit(orThrow(addGroup(document(), simpleGroup("Mine", "ParamAngleX", {"a"}))));
    clickRow(list, 0);
    CHECK(stateOf(0) == "replaced");
    CHECK(find<Banner>({}, find<Inspector>())->text().contains("Mine"));
}

TEST_CASE_METHOD(ListEditor,
                 "the import dialog shows what will happen, previews it, and lets the user change it")
{
    begin(modelDocumentOf(
        {simpleGroup("One", "ParamAngleX", {"a"}), simpleGroup("Two", "ParamAngleX", {"Tail"})},
        {"ParamAngleX", "a", "Tail", "c"}));
    Group tail = simpleGroup("One", "ParamAngleX", {"PARAM_TAIL"});
    tail.name = "One of many names";
    const std::filesystem::path other =
        write("other.physics3.json",
              writePhysics3({.fps = 30, .groups = {tail, simpleGroup("New", "ParamAngleX", {"foreign"})}}));
    const auto import = [&](const char *answer, const std::function<void(QWidget *, QTreeWidget *)> &use) {
        expectTyping(pathText(other));
        expect([&](QWidget *dialog) {
            use(dialog, find<QTreeWidget>("Groups to import", dialog));
            click(answer, dialog);
        });
        key(QKeySequence("Ctrl+I"));
    };

    SECTION("as offered")
    {
        import("Import", [&](QWidget *, QTreeWidget *groups) {
            CHECK(groups->topLevelItem(0)->text(2) == "Replaces “Two (Tail)”");
            CHECK(groups->topLevelItem(1)->text(2) == "Is left out, as its parameters are not here");
            CHECK(groups->columnWidth(0) > groups->fontMetrics().horizontalAdvance("One of many names"));
        });
        CHECK(lastDialogText().contains("refitted for 60 fps"));
        CHECK(idsOf(document()) == Strings{"One", "Two"});
        CHECK(document().groups[1]->group->name == tail.name);
        CHECK(document().fps == 60);
        CHECK(steps() == 1);
    }
    SECTION("previewed, and cancelled")
    {
        import("Cancel", [&](QWidget *, QTreeWidget *) {
            CHECK(waitUntil(
                [&] { return document().groups[1]->group->name == tail.name && shown("Tail") != 0; }));
        });
        CHECK(document().groups[1]->group->name == "Two");
        CHECK_FALSE(playback().player().take());
        CHECK(steps() == 0);
    }
    SECTION("added beside")
    {
        import("Import", [&](QWidget *dialog, QTreeWidget *) {
            click(find<QRadioButton>("Add beside them", dialog), {8, 8});
            CHECK(std::ranges::any_of(all<QLabel>({}, dialog), [](const QLabel *label) {
                return label->text().contains("switched off: Two");
            }));
        });
        CHECK(idsOf(document()) == Strings{"One", "Two", "PhysicsCustom1"});
    }
    SECTION("with the missing parameter mapped")
    {
        import("Import", [&](QWidget *dialog, QTreeWidget *) {
            expectTyping("c");
            click("Map…", dialog);
        });
        CHECK(document().groups[2]->group->outputs[0].parameter == "c");
        CHECK(session().status()[2].isActive());
    }
}
