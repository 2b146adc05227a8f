#include "furiko/core/text.h"
#include "furiko/storage/open.h"
#include "furiko/storage/write.h"
#include "support/catch.h"
#include "support/test_files.h"

#include <windows.h>

using namespace furiko;
using namespace furiko::test;

namespace {

/// Runs a program in `folder` as a shell would, with `input`, and returns what it has printed.
std::string outputOf(const std::filesystem::path &program, const std::wstring &arguments,
                     const TempDir &folder, const std::string &input = {})
{
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const auto stream = [&](const std::filesystem::path &file) {
        return CreateFileW(file.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, &inherited,
                           OPEN_EXISTING, 0, nullptr);
    };
    const TempDir streams;
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = stream(streams.write("in", input)),
                       .hStdOutput = stream(streams.write("out", ""))};
    start.hStdError = start.hStdOutput;
    std::wstring line = L'"' + program.native() + L"\" " + arguments;
    PROCESS_INFORMATION child{};
    REQUIRE(CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, folder.path().c_str(),
                           &start, &child)
            != 0);
    WaitForSingleObject(child.hProcess, INFINITE);
    for (HANDLE handle : {child.hProcess, child.hThread, start.hStdInput, start.hStdOutput})
        CloseHandle(handle);
    return contentOf(streams / "out");
}

std::filesystem::path thisProgram()
{
    std::array<wchar_t, MAX_PATH> path{};
    GetModuleFileNameW(nullptr, path.data(), path.size());
    return path.data();
}

} // namespace

TEST_CASE("arguments in any script arrive whole, and the output has plain line ends")
{
    const TempDir folder;
    folder.write("衣装 앞머리/前髪🎀.physics3.json", contentOf(dataFile("sample.physics3.json")));
    const std::string output =
        outputOf(FURIKO_CLI, LR"(inspect "衣装 앞머리\前髪🎀.physics3.json" --json)", folder);
    CHECK_THAT(output, Says("\"groups\"") && Says("\n") && !Says("\r"));
    CHECK_THAT(outputOf(FURIKO_CLI, L"inspect 后发.physics3.json", folder),
               Says("后发.physics3.json: cannot be read"));
}

TEST_CASE("Ctrl+Z in the input does not end it")
{
    const std::string output = outputOf(FURIKO_CLI, L"mcp", TempDir(),
                                        "\x1A\n"
                                        R"({"jsonrpc": "2.0", "id": "髪", "method": "ping"})"
                                        "\r\n");
    CHECK_THAT(output, Says(R"("id":"髪")") && !Says("\r"));
}

// Not a test by itself: the next one runs it in another process.
TEST_CASE("a write that is killed when it has replaced one file", "[.]")
{
    writeFiles(".", std::vector<FileToWrite>{{"a.moc3", "new"}, {"a.json", "new"}}, MissingFolder::Refuse,
               [] {
                   if (FileStamp::ofFile("a.moc3") == FileStamp::ofBytes("new"))
                       TerminateProcess(GetCurrentProcess(), 1);
               });
    FAIL("it was not killed");
}

TEST_CASE("what a killed write has left is undone")
{
    const TempDir folder;
    folder.write("a.moc3", "old");
    outputOf(thisProgram(), LR"("a write that is killed*")", folder);
    REQUIRE(contentOf(folder / "a.moc3") == "new");
    CHECK(codesOf(recoverWrites(folder.path())) == Strings{"write-undone"});
    CHECK(treeOf(folder.path()) == Tree{{"a.moc3", "old"}});
}
