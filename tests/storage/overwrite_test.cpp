#include "furiko/storage/backups.h"
#include "furiko/storage/overwrite.h"
#include "support/catch.h"
#include "support/test_files.h"

#include <thread>

using namespace furiko;
using namespace furiko::test;

namespace {

struct Overwriting : TempDir {
    Result<Written> save(const std::string &content, AcceptedRisks accepted = {})
    {
        Result<Written> written = writePlan({{{file, content}}}, known, accepted);
        if (written && !written->changed.empty())
            known.noteWritten(written->changed.front());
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
                 "a script that writes again and again keeps the original, and leaves no drafts beside it")
{
    write("rig.json.bak", "another tool's");
    CHECK(describe(orThrow(writePlan({{{file, "first"}}})).notes.at(0))
          == "the old rig.json is kept as rig.json.2.bak");
    for (int run = 0; run < 12; ++run)
        REQUIRE(writePlan({{{file, std::to_string(run)}}}));
    const Written last = orThrow(writePlan({{{file, "last"}}}));

    CHECK(treeOf(path())
          == Tree{{"rig.json", "last"}, {"rig.json.bak", "another tool's"}, {"rig.json.2.bak", "original"}});
    CHECK(contentOf(last.backups.at(0)) == "11");
    CHECK(withoutBackupEnding(*this / "rig.json.12.bak") == file);
}

TEST_CASE_METHOD(Overwriting, "whatever other programs wrote is kept, however often they do")
{
    for (int run = 0; run < 15; ++run) {
        write("rig.json", "theirs " + std::to_string(run));
        REQUIRE(writePlan({{{file, "mine"}}}));
    }
    std::set<std::string> kept;
    for (const std::filesystem::path &backup : backupsOf(file))
        kept.insert(contentOf(backup));
    CHECK(kept.size() == 15);
}

TEST_CASE_METHOD(Overwriting, "a file that is removed is kept like one that is overwritten")
{
    REQUIRE(writePlan({{{.path = file, .isRemoved = true}}}));
    CHECK(treeOf(path()) == Tree{{"rig.json.bak", "original"}});
}

TEST_CASE_METHOD(Overwriting, "a copy that Furiko made is an original once someone works on it")
{
    const std::filesystem::path copy = *this / "copy.json";
    REQUIRE(writePlan({{{.path = copy, .bytes = "the client's", .isCopy = true}}}));
    REQUIRE(writePlan({{{copy, "tuned"}}},
                      known.havingRead(std::array{SourceFile{copy, *FileStamp::ofFile(copy)}})));
    CHECK(contentOf(*this / "copy.json.bak") == "the client's");
}

TEST_CASE("exports into one folder at the same time leave all the files of one of them")
{
    const TempDir folder;
    std::atomic<int> mixtures = 0, failures = 0;
    const auto exportAs = [&](char mark) {
        for (int round = 0; round < 8; ++round) {
            WritePlan plan{.missingFolder = MissingFolder::Create};
            for (int file = 0; file < 6; ++file)
                plan.files.push_back(
                    {folder / ("out/" + std::to_string(file)), {mark, static_cast<char>('0' + round)}});
            const Result<Written> written = writePlan(std::move(plan));
            failures += written ? 0 : 1;
            // What each export replaced is kept, which shows what the folder held when its turn came.
            std::set<std::string> replaced;
            for (const std::filesystem::path &backup : written.value_or(Written()).backups)
                replaced.insert(contentOf(backup));
            mixtures += replaced.size() > 1 ? 1 : 0;
        }
    };
    {
        const std::jthread first(exportAs, 'a'), second(exportAs, 'b');
    }
    const Tree tree = treeOf(folder / "out");
    CHECK(failures == 0);
    CHECK(mixtures == 0);
    CHECK(tree.size() == 6);
    CHECK(std::ranges::all_of(tree, [&](const auto &file) { return file.second == tree.begin()->second; }));
}

TEST_CASE_METHOD(Overwriting, "an original that was written back unchanged is still the user's own")
{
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
