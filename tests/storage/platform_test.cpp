#include "../../src/storage/platform/disk.h"
#include "support/catch.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;

TEST_CASE("a new file never takes the place of one that is there")
{
    const TempDir folder;
    disk::Stream stream;
    CHECK(disk::createExclusively(folder.write("髪", "old"), stream) == std::errc::file_exists);
    CHECK(contentOf(folder / "髪") == "old");
}

TEST_CASE("a locked file cannot be locked again, but can be read")
{
    const TempDir folder;
    disk::Stream first, second;
    REQUIRE_FALSE(disk::openForReading(folder.write("journal", "bytes"), first));
    REQUIRE_FALSE(disk::openForReading(folder / "journal", second));
    CHECK(disk::tryToLock(first.get()));
    CHECK_FALSE(disk::tryToLock(second.get()));
    CHECK(contentOf(folder / "journal") == "bytes");
    first.reset();
    CHECK(disk::tryToLock(second.get()));
}
