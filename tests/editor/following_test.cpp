#include "editor_test.h"
#include "support/client_folder.h"

namespace {

/// A client's model in the window, with its second group selected and tuned.
struct WatchingEditor : UserHome, Editor {
    WatchingEditor()
    {
        open(client.manifest);
        session().selectGroup(document().groups[1]->key);
        session().editSelected(SetSegment{{}, 1, {&Segment::length, 7}});
        settle();
    }

    float lengthOnDisk() const
    {
        return openFile(client.manifest).document.groups[1]->group->segments[0].length;
    }

    ClientFolder client;
};

} // namespace

TEST_CASE_METHOD(WatchingEditor,
                 "a new export from Cubism Editor is shown with the tuning, which one click writes again")
{
    key(QKeySequence("Ctrl+Shift+E"));
    REQUIRE(lengthOnDisk() == 7);
    client.paintInCubism({0, 255, 0, 255});
    client.exportRigFromCubism([](Rig &rig) { rig.parameters.push_back({{"ParamEar"}}); });
    client.exportFromCubism([](PhysicsSet &physics) {
        physics.groups.insert(physics.groups.begin(), simpleGroup("Ear", "ParamAngleX", {"ParamEar"}));
    });
    REQUIRE(waitUntil([&] { return document().groupCount() == 3; }));
    settle();

    CHECK(steps() == 2);
    CHECK(group().name == "End");
    CHECK(group().segments[0].length == 7);
    CHECK(document().loadedModel()->textures[0]->levels().front().pixels[0] == Rgba{0, 255, 0, 255});
    CHECK(session().isModified());
    click("Write Them Again");
    CHECK(openFile(client.manifest).document.groups[2]->group->segments[0].length == 7);
    CHECK_FALSE(session().isModified());

    key(QKeySequence::Undo);
    CHECK(document().groupCount() == 2);
}

TEST_CASE_METHOD(WatchingEditor,
                 "a conflict shows both values, and asks again at an export if it was put off")
{
    bool wasAsked = false;
    expect([&](QWidget *dialog) {
        const QTreeWidgetItem *row = dialog->findChild<QTreeWidget *>()->topLevelItem(0)->child(0);
        CHECK(QStringList{row->text(0), row->text(1), row->text(2)}.join('|') == "length of segment 1|7|12");
        click("Later", dialog);
        wasAsked = true;
    });
    client.exportFromCubism([](PhysicsSet &physics) { physics.groups[1].segments[0].length = 12; });
    REQUIRE(waitUntil([&] { return wasAsked; }));
    settle();
    CHECK(steps() == 1);

    key(QKeySequence("Ctrl+Shift+E"));
    CHECK(lengthOnDisk() == 12);
    expect([&](QWidget *dialog) {
        auto *theirs = find<QRadioButton>("Take theirs", dialog);
        click(theirs, {8, theirs->height() / 2.0});
        CHECK(waitUntil([&] { return group().segments[0].length == 12; }));
        click("Reload", dialog);
    });
    REQUIRE(waitUntil([&] { return steps() == 2; }));
    CHECK(session().committed().groups[1]->group->segments[0].length == 12);
}

TEST_CASE_METHOD(WatchingEditor,
                 "an export lists the files that would stay behind, and a tick sends one along")
{
    client.rewrite("invoice.pdf", "private");
    client.rewrite("manual.png", "for the client");
    expect([&](QWidget *dialog) {
        auto *table = dialog->findChild<QTreeWidget *>();
        REQUIRE(waitUntil([&] { return table->topLevelItemCount() > 0; }));
        REQUIRE(table->topLevelItem(0)->childCount() == 2);
        const QRect row = table->visualItemRect(table->topLevelItem(0)->child(1));
        click(table->viewport(), {row.left() + 10.0, row.center().y() + 0.0});
        enter(find<QLineEdit>("Where", dialog), pathText(client / "delivery.zip"));
    });
    window().registry()["file.exportZip"]->trigger();
    settle();

    CHECK(document().delivery->files == FileChoices{{"manual.png", true}});
    const Document delivered = openFile(client / "delivery.zip").document;
    CHECK(delivered.modelSource()->bundled.size() == 1);
    CHECK(delivered.modelSource()->bundled.contains("manual.png"));
}

TEST_CASE_METHOD(WatchingEditor,
                 "tuning that was overwritten while the model was closed is offered on opening")
{
    key(QKeySequence("Ctrl+Shift+E"));
    begin({});
    client.exportFromCubism([](PhysicsSet &) {});
    open(client.manifest);
    REQUIRE(waitUntil([&] { return !all("Write It Again").isEmpty(); }));
    click("Write It Again");
    CHECK(lengthOnDisk() == 7);
}
