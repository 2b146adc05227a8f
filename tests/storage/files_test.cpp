#include "furiko/storage/files.h"
#include "furiko/storage/write.h"
#include "support/catch.h"
#include "support/failing_disk.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;
namespace fs = std::filesystem;

TEST_CASE("a write replaces the file and leaves nothing beside it")
{
    const TempDir folder;
    const fs::path file = folder.write("揺れ & [b] %1.json", "old");
    writeFile(file, "new");
    CHECK(contentOf(file) == "new");
    CHECK(entriesOf(folder.path()) == std::vector{file});
}

TEST_CASE("a file that cannot be read or written is named, with the cause")
{
    const TempDir folder;
    CHECK_THROWS_WITH(readFile(folder / "absent", 10), Says("absent: cannot be read: No such file"));
    CHECK_THROWS_WITH(writeFile(folder / "absent/file", ""),
                      Says("absent") && Says("file: cannot be written"));
    CHECK_THROWS_WITH(writeFile(folder.path(), ""), Says("not a file"));

    const fs::path locked = folder.write("locked", "old");
    fs::permissions(locked, fs::perms::owner_read);
    CHECK_THROWS_WITH(writeFile(locked, "new"), Says("read-only"));
    CHECK(contentOf(locked) == "old");
}

TEST_CASE("a stamp notices a change that keeps the size")
{
    const TempDir folder;
    CHECK(FileStamp::ofFile(folder.write("file", "1.5")) == FileStamp::ofBytes("1.5"));
    CHECK(FileStamp::ofFile(folder.write("file", "1.6")) != FileStamp::ofBytes("1.5"));
    CHECK_FALSE(FileStamp::ofFile(folder / "absent"));
}

#ifndef _WIN32

TEST_CASE("a write goes through a link and keeps permissions")
{
    const TempDir folder;
    const fs::path file = folder.write("real", "old");
    const fs::perms secret = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file, secret);
    fs::create_symlink("real", folder / "link");

    writeFile(folder / "link", "new");
    CHECK(contentOf(file) == "new");
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(fs::status(file).permissions() == secret);
}

TEST_CASE("a full disk or a read-only folder leaves the old file whole")
{
    const TempDir folder;
    const fs::path file = folder.write("rig.json", "old");
    std::string failure;
    const auto attempt = [&] {
        try {
            writeFile(file, std::string(100000, 'x'));
        } catch (const Error &error) {
            failure = error.what();
        }
    };

    if (GENERATE(true, false)) {
        const FullDisk full;
        attempt();
    } else {
        const ReadOnlyFolder readOnly(folder.path());
        attempt();
    }
    CHECK_THAT(failure, Says("rig.json: cannot be written"));
    CHECK(contentOf(file) == "old");
    CHECK(entriesOf(folder.path()) == std::vector{file});
}

#endif
