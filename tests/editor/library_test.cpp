#include "demo_editor.h"
#include "furiko/document/edits.h"
#include "furiko/storage/preset_library.h"
#include "physics/library/library_card.h"
#include "physics/library/library_panel.h"

TEST_CASE_METHOD(DemoEditor, "pointing at a card tries it on the stage, and a click takes it as one step")
{
    CHECK(window().findChildren<LibraryCard *>().isEmpty());
    const Document before = document();
    click("Library");
    CHECK(all<LibraryCard>().size() >= 24);
    QWidget *card = find("Twin tails");
    moveTo(card, card->rect().center());
    REQUIRE(waitUntil([&] { return document() != before; }));
    const Group tried = group();
    CHECK((steps() == 0 && playback().player().take()));
    moveTo(view(), {5, 5});
    CHECK((document() == before));

    click(card);
    CHECK((steps() == 1 && group() == tried));
    CHECK((all<LibraryPanel>().isEmpty() && !playback().player().take()));
}

TEST_CASE_METHOD(DemoEditor, "a parameter without physics gets a group from the Library")
{
    const int count = document().groupCount();
    click("Library");
    expectTyping("ParamCheek");
    click("For a parameter without physics");
    enter(find<QLineEdit>("Search the Library"), "jelly");
    REQUIRE(all<LibraryCard>().size() == 1);
    click("Jelly eyes");
    REQUIRE(document().groupCount() == count + 1);
    CHECK((group().drives("ParamCheek") && group().reads("ParamEyeLOpen")));
    CHECK(session().status().activeCount() == count + 1);
}

TEST_CASE_METHOD(SampleEditor,
                 "a group is saved in the Library beside earlier presets, and is shared and deleted")
{
    write("home/presets/old.json", contentOf(dataFile("versions/presets-1.json")));
    const Group saved = group();
    click("Library");
    const auto ownCards = [&] { return std::ranges::count(all<LibraryCard>(), true, &LibraryCard::isOwn); };
    REQUIRE(waitUntil([&] { return ownCards() > 0; }));
    const auto earlier = ownCards();
    expectMenuChoice("Save the Selected Group…");
    expectTyping("<b>Mine & all");
    click("My Entries");
    REQUIRE(waitUntil([&] { return ownCards() == earlier + 1; }));

    key(QKeySequence("Ctrl+PgDown"));
    find<QComboBox>("What to take")->setFocus();
    key(Qt::Key_End);
    const Group other = group();
    click("<b>Mine & all");
    CHECK((group().inputs == saved.inputs && group().segments == other.segments));

    click("Library");
    const auto choose = [&](const QString &item, const std::function<void()> &expectDialog) {
        expectMenuChoice(item);
        expectDialog();
        QWidget *card = find("<b>Mine & all");
        QContextMenuEvent event(QContextMenuEvent::Mouse, {5, 5}, card->mapToGlobal(QPoint(5, 5)));
        QCoreApplication::sendEvent(card, &event);
        settle();
    };
    choose("Share as a File…", [&] { expectTyping(pathText(*this / "shared.json")); });
    Diagnostics notes;
    const std::vector<Preset> shared = loadPresets(*this / "shared.json", notes);
    CHECK((shared.size() == 1 && shared[0].kind() == PresetKind::Group));
    choose("Delete", [&] { expectAnswer("Delete"); });
    REQUIRE(waitUntil([&] { return ownCards() == earlier; }));
    expectMenuChoice("Import Entries…");
    expectTyping(pathText(*this / "shared.json"));
    click("My Entries");
    REQUIRE(waitUntil([&] { return ownCards() == earlier + 1; }));
    choose("Overwrite with the Selected Group", [&] { expectAnswer("Overwrite"); });
    choose("Rename…", [&] { expectTyping("Sides"); });
    REQUIRE(waitUntil([&] { return all("Sides").size() == 1; }));
    CHECK(std::get<GroupPreset>(find<LibraryCard>("Sides")->preset().values).pendulum.segments.size()
          == other.segments.size());

    key(QKeySequence("Ctrl+PgDown"));
    find<QLineEdit>("Search the Library")->setText("ツイン");
    click("ツインテール"); // An earlier release stored this pendulum.
    CHECK(group().segments[0].length == 12);
}
