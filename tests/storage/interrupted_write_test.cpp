#include "furiko/storage/open.h"
#include "furiko/storage/write.h"
#include "support/catch.h"
#include "support/test_files.h"

#ifndef _WIN32
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace furiko;
using namespace furiko::test;

namespace {

/// A folder in which a write replaces three files, adds two, removes one, and makes two folders.
struct Swap : TempDir {
    Swap()
    {
        for (const auto &[name, bytes] : before) {
            if (!name.ends_with('/'))
                write(name, bytes);
        }
    }

    void run(const BeforeStep &beforeStep = {}) const
    {
        std::vector<FileToWrite> files{{.path = *this / "gone.exp3.json", .isRemoved = true}};
        for (const char *name :
             {"a.moc3", "textures/0.png", "motions/idle/髪.json", "new.json", "a.model3.json"})
            files.push_back({*this / name, "new"});
        writeFiles(path(), files, MissingFolder::Refuse, beforeStep);
    }

    static int stepCount()
    {
        int count = 0;
        Swap().run([&] { ++count; });
        return count;
    }

    bool isWhole() const { return treeOf(path()) == before || treeOf(path()) == after; }

    const Tree before{{"a.moc3", "old"},     {"a.model3.json", "old"}, {"gone.exp3.json", "old"},
                      {"notes.txt", "mine"}, {"textures/", ""},        {"textures/0.png", "old"}};
    const Tree after{{"a.moc3", "new"},     {"a.model3.json", "new"},        {"notes.txt", "mine"},
                     {"textures/", ""},     {"textures/0.png", "new"},       {"motions/", ""},
                     {"motions/idle/", ""}, {"motions/idle/髪.json", "new"}, {"new.json", "new"}};
};

constexpr Message injected{Severity::Error, "injected", "the disk failed"};

/// Fails the steps from `first` to `last`, counted from 0.
BeforeStep failing(int first, int last)
{
    return [first, last, step = std::make_shared<int>(-1)] {
        ++*step;
        if (*step >= first && *step <= last)
            throw Error({injected});
    };
}

} // namespace

TEST_CASE("a write that fails at any step has changed nothing, or else has happened")
{
    int refused = 0;
    for (int step = 0, count = Swap::stepCount(); step < count; ++step) {
        INFO("step " << step);
        const Swap swap;
        try {
            swap.run(failing(step, step));
            recoverWrites(swap.path()); // Only the clearing up failed.
            CHECK(treeOf(swap.path()) == swap.after);
        } catch (const Error &error) {
            ++refused;
            CHECK(error.diagnostic().message == injected);
            CHECK(treeOf(swap.path()) == swap.before);
        }
    }
    CHECK(refused > 20);
}

TEST_CASE("a write that cannot even be rolled back says so, and is when the disk works again")
{
    int stuck = 0;
    for (int step = 0, count = Swap::stepCount(); step < count; ++step) {
        INFO("step " << step);
        const Swap swap;
        const Result<bool> written = attempt<bool>([&] { return swap.run(failing(step, count * 9)), true; });
        if (!written && written.error().message == notRolledBack)
            ++stuck;
        else if (!written)
            CHECK(treeOf(swap.path()) == swap.before);
        recoverWrites(swap.path());
        CHECK(treeOf(swap.path()) == (written ? swap.after : swap.before));
    }
    CHECK(stuck > 20);
}

TEST_CASE("a write that is still going on is left alone")
{
    const Swap swap;
    int step = 0;
    swap.run([&] {
        if (++step == 15)
            CHECK(recoverWrites(swap.path()).empty());
    });
    CHECK(treeOf(swap.path()) == swap.after);
}

#ifndef _WIN32

namespace {

/// Runs `work` in another process, and kills that before one of its steps. Returns whether it got that far.
bool killAt(int fatalStep, const std::function<void(const BeforeStep &)> &work)
{
    const pid_t child = fork();
    if (child == 0) {
        int step = 0;
        work([&] {
            if (step++ == fatalStep)
                std::raise(SIGKILL);
        });
        std::_Exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status);
}

} // namespace

TEST_CASE("after a kill at any step, and another while that is cleared up, the folder is all old or all new")
{
    for (int step = 0, count = Swap::stepCount(); step < count; ++step) {
        for (bool isKilledAgain = true; const int again : {0, 1, 2, 4, 7, 99}) {
            if (!isKilledAgain)
                break;
            INFO("steps " << step << " and " << again);
            const Swap swap;
            REQUIRE(killAt(step, [&](const BeforeStep &kill) { swap.run(kill); }));
            isKilledAgain = killAt(again, [&](const BeforeStep &kill) { recoverWrites(swap.path(), kill); });
            recoverWrites(swap.path());
            CHECK(swap.isWhole());
        }
    }
}

TEST_CASE("files that are out of reach are not taken for missing when a write is undone")
{
    for (int step = 0;; ++step) {
        INFO("step " << step);
        const TempDir folder;
        const std::vector<FileToWrite> files{{folder.write("a.moc3", "old"), "new"},
                                             {folder.write("sub/b.json", "old"), "new"}};
        if (!killAt(step, [&](const BeforeStep &kill) {
                writeFiles(folder.path(), files, MissingFolder::Refuse, kill);
            }))
            break;
        std::filesystem::rename(folder / "sub", folder / "away");
        std::filesystem::create_symlink("sub", folder / "sub"); // A loop, which not even root can look into.
        recoverWrites(folder.path());
        std::filesystem::remove(folder / "sub");
        std::filesystem::rename(folder / "away", folder / "sub");
        recoverWrites(folder.path());
        CHECK(contentOf(files[0].path) == contentOf(files[1].path));
    }
}

TEST_CASE("the next opening or write in a folder settles what a kill left there")
{
    const Swap swap;
    constexpr int midSwap = 20;
    REQUIRE(killAt(midSwap, [&](const BeforeStep &kill) { swap.run(kill); }));
    REQUIRE(contentOf(swap / "a.moc3") == "new");

    const std::string physics = contentOf(dataFile("sample.physics3.json"));
    if (GENERATE(true, false))
        CHECK(codesOf(openFile(swap.write("b.physics3.json", physics)).notes) == Strings{"write-undone"});
    else
        writeFile(swap / "b.physics3.json", physics);
    std::filesystem::remove(swap / "b.physics3.json");
    CHECK(treeOf(swap.path()) == swap.before);
}

#endif
