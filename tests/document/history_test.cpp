#include "furiko/document/conversion.h"
#include "furiko/document/edits.h"
#include "furiko/document/history.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/formats/project/project.h"
#include "furiko/storage/open.h"
#include "furiko/storage/project_file.h"
#include "furiko/storage/write.h"
#include "support/catch.h"
#include "support/random_edits.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;

TEST_CASE("an edit that changes nothing makes no step, and a new edit drops what was undone")
{
    History history;
    CHECK_FALSE(history.commit("Same", orThrow(setFps(history.current(), 60))));
    CHECK_FALSE(history.canUndo());

    history.commit("Thirty", orThrow(setFps(history.current(), 30)));
    history.commit("Ninety", orThrow(setFps(history.current(), 90)));
    history.undo();
    CHECK(history.canRedo());
    history.commit("Forty", orThrow(setFps(history.current(), 40)));
    CHECK_FALSE(history.canRedo());
    CHECK(history.stepCount() == 3);
    CHECK(history.nameOf(2) == "Forty");
}

TEST_CASE("any sequence of edits undoes to the start, redoes to the end, and survives save and reopen")
{
    const TempDir folder;
    const std::filesystem::path file = folder / "rig.furiko";
    const std::filesystem::path source = dataFile("untidy/clean.physics3.json");

    for (unsigned seed = 0; seed < 40; ++seed) {
        INFO("seed " << seed);
        Random random(seed);
        History history(openFile(source).document);
        for (int i = 0; i < 50; ++i) {
            history.commit("Edit", randomEdit(history.current(), random).value_or(history.current()));
            if (random.oneIn(10))
                history.undo();
        }
        history.goTo(history.stepCount() - 1);
        REQUIRE(history.stepCount() > 10);

        // Both ends are compared with copies that came through a file, and so share nothing with the history.
        writeFile(file, projectBytesFor(file, history.current()));
        const Document end = openFile(file).document;
        REQUIRE(end == history.current());
        while (history.canUndo())
            history.undo();
        REQUIRE(history.current() == openFile(source).document);
        while (history.canRedo())
            history.redo();
        REQUIRE(history.current() == end);

        Diagnostics notes;
        const PhysicsSet exported = physicsOf(end).physics;
        REQUIRE(readPhysics3(writePhysics3(exported), file, notes) == exported);
        REQUIRE(notes.empty());
    }
}
