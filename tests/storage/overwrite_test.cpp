#include "furiko/storage/backups.h"
#include "furiko/storage/overwrite.h"
#include "support/catch.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;

namespace {

struct Overwriting : TempDir {
    Result<Written> save(const std::string &content, AcceptedRisks accepted = {})
    {
        Result<Written> written = writePlan({{{file, content}}}, known, accepted);
        if (written)
            known.noteWritten(written->files.front());
        return written;
    }

    const std::filesystem::path file = write("rig.json", "original");
    KnownFiles known;
};

} // namespace

TEST_CASE_METHOD(Overwriting, "a file that has its content already is not touched")
{
    const auto longAgo = std::filesystem::last_write_time(file) - std::chrono::hours(1);
    std::filesystem::last_write_time(file, longAgo);
    REQUIRE(save("original"));
    CHECK(treeOf(path()) == Tree{{"rig.json", "original"}});
    CHECK((std::filesystem::last_write_time(file) == longAgo));
}

TEST_CASE_METHOD(Overwriting, "only the first overwrite keeps a backup")
{
    for (const char *content : {"second", "third"})
        REQUIRE(save(content));
    CHECK(treeOf(path()) == Tree{{"rig.json", "third"}, {"rig.json.bak", "original"}});
}

TEST_CASE_METHOD(Overwriting,
                 "a file that another program has changed is noticed, and kept beside the original")
{
    REQUIRE(save("mine"));
    write("rig.json", "theirs");
    CHECK_THAT(refusalOf(save("mine again")), Says("rig.json: it has changed on disk"));
    CHECK(contentOf(file) == "theirs");

    REQUIRE(save("mine again", {.changedOnDisk = true}));
    CHECK(treeOf(path())
          == Tree{{"rig.json", "mine again"}, {"rig.json.bak", "original"}, {"rig.json.2.bak", "theirs"}});
}

TEST_CASE_METHOD(Overwriting,
                 "a script that writes again and again keeps the original, and few other backups")
{
    for (int run = 0; run < 3 * mostBackups; ++run)
        REQUIRE(writePlan({{{file, std::to_string(run)}}}));
    CHECK(std::ssize(backupsOf(file)) == mostBackups);
    CHECK(contentOf(*this / "rig.json.bak") == "original");
}

TEST_CASE_METHOD(Overwriting, "an original that was written back unchanged is still the user's own")
{
    known.noteRead({file, FileStamp::ofBytes("original")});
    REQUIRE(save("original"));
    REQUIRE(save("edited"));
    CHECK(contentOf(*this / "rig.json.bak") == "original");
}

TEST_CASE_METHOD(Overwriting, "a write that is cancelled changes nothing")
{
    Progress progress;
    progress.cancel();
    CHECK(refusalOf(writePlan({{{file, "new"}}}, {}, {}, progress)) == "it was cancelled");
    CHECK(treeOf(path()) == Tree{{"rig.json", "original"}});
}
