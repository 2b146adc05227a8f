#include "furiko/storage/overwrite.h"
#include "furiko/storage/project_file.h"
#include "furiko/storage/vts_folder.h"
#include "furiko/storage/write.h"
#include "support/catch.h"
#include "support/client_folder.h"

#include <windows.h>

#include <future>

using namespace furiko;
using namespace furiko::test;
namespace fs = std::filesystem;

namespace {

/// Has a file open, as another program would, and lets others do only what `sharing` says.
auto held(const fs::path &file, DWORD sharing)
{
    HANDLE handle = CreateFileW(file.c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
    REQUIRE(handle != INVALID_HANDLE_VALUE);
    return std::unique_ptr<void, decltype(&CloseHandle)>(handle, CloseHandle);
}

struct ThreeFiles : TempDir {
    ThreeFiles()
    {
        for (const char *name : {"a.moc3", "髪.png", "a.model3.json"})
            files.push_back({write(name, "old"), "new"});
    }

    std::vector<FileToWrite> files;
};

/// The same folder, by way of the share that Windows has for each drive.
fs::path overTheNetwork(const fs::path &path)
{
    return LR"(\\localhost\)" + path.wstring().replace(1, 1, L"$");
}

} // namespace

TEST_CASE_METHOD(ThreeFiles, "two new files whose names differ only in case are refused")
{
    files.insert(files.begin(), {{*this / "Smile.exp3.json", "one"}, {*this / "smile.exp3.json", "other"}});
    CHECK_THROWS_AS(writeFiles(path(), files, MissingFolder::Refuse), Error);
    CHECK_FALSE(isThere(files[0].path));
}

TEST_CASE_METHOD(ThreeFiles, "a write waits for a file that is held for a moment")
{
    const fs::path file = files[GENERATE(1, 2)].path;
    auto holder = held(file, FILE_SHARE_READ);
    std::future<void> release;
    writeFiles(path(), files, MissingFolder::Refuse, [&] {
        if (!release.valid() && !isThere(files[0].path)) // The swapping has begun.
            release = std::async(std::launch::async, [&] { Sleep(200), holder.reset(); });
    });
    CHECK(treeOf(path()) == Tree{{"a.moc3", "new"}, {"髪.png", "new"}, {"a.model3.json", "new"}});
}

TEST_CASE_METHOD(ThreeFiles, "a file that stays held is named, and all the others are put back")
{
    const Tree before = treeOf(path());
    const fs::path file = files[GENERATE(1, 2)].path;
    const auto holder = held(file, FILE_SHARE_READ | FILE_SHARE_WRITE);
    CHECK_THROWS_WITH(writeFiles(path(), files),
                      Says(shownPath(file.filename()) + ": another program has this file open"));
    CHECK(treeOf(path()) == before);
}

TEST_CASE_METHOD(ThreeFiles, "a file that may not even be read is named as held")
{
    const auto holder = held(files[0].path, 0);
    CHECK_THROWS_WITH(contentOf(files[0].path), Says("a.moc3: another program has this file open"));
}

TEST_CASE_METHOD(ThreeFiles, "an undoing that meets a held file says so, and is finished later")
{
    const Tree before = treeOf(path());
    {
        const auto last = held(files[2].path, FILE_SHARE_READ);
        std::optional<decltype(held({}, 0))> first;
        const auto holdFirstOnceSwapped = [&] {
            if (!first && !isThere(files[1].path))
                first = held(files[0].path, 0);
        };
        CHECK_THROWS_MATCHES(writeFiles(path(), files, MissingFolder::Refuse, holdFirstOnceSwapped), Error,
                             Catch::Predicate<Error>([](const Error &error) {
                                 return error.diagnostic().message == notRolledBack;
                             }));
    }
    recoverWrites(path());
    CHECK(treeOf(path()) == before);
}

TEST_CASE_METHOD(ThreeFiles, "a change on disk is noticed under another spelling of the path")
{
    const KnownFiles known =
        KnownFiles().havingRead(std::array{SourceFile{files[0].path, FileStamp::ofBytes("as it was read")}});
    CHECK(known.hasChanged({path() / "A.MOC3", FileStamp::ofBytes("old")}));
}

TEST_CASE("a share that is not there is not taken for a folder of this disk")
{
    const fs::path file = LR"(\\127.0.0.1\absent\a.moc3)";
    CHECK(realPath(file) == file);
}

TEST_CASE("a name that Windows forbids is refused, with one that would do")
{
    const TempDir folder;
    const auto [name, instead] =
        GENERATE(table<std::string, std::string>({{"CON.physics3.json", "_CON.physics3.json"},
                                                  {"new/ab:c.json", "ab_c.json"},
                                                  {"etc./a.json", "etc_"}}));
    CHECK_THROWS_WITH(writeFiles(folder.path(), std::array{FileToWrite{folder / name, "new"}}),
                      Says("Windows does not allow this name; " + instead + " would do"));
    CHECK(treeOf(folder.path()).empty());
}

TEST_CASE_METHOD(ClientFolder, "a model is exported to a path of over 260 characters, and opened from there")
{
    const std::string deep = std::string(150, 'a') + "/衣装/" + std::string(150, 'b') + "/doll.model3.json";
    const ModelSource::Files files = document().modelSource()->files;
    call("export", R"({"path": )" + pathOf(deep) + "}");
    open(*this / deep);
    CHECK(document().modelSource()->files == files);
    CHECK(realPath(*this / deep) == *this / deep);
}

TEST_CASE_METHOD(ClientFolder,
                 "a model on a share is opened, written in place, and found again by its project")
{
    const fs::path shared = overTheNetwork(manifest);
    open(shared);
    CHECK(toUtf8(document().model->manifest) == toUtf8(shared));
    call("physics_put", R"({"id": "#1", "length": 21})");
    call("export", Json{{"path", toUtf8(shared)}}.dump());
    CHECK(openFile(manifest).document.groups[0]->group->segments[0].length == 21);

    const fs::path project =
        GENERATE(true, false) ? *this / "rig.furiko" : overTheNetwork(*this / "rig.furiko");
    call("save", Json{{"path", toUtf8(project)}}.dump());
    CHECK(toUtf8(readProject(contentOf(project), {}, Pixels::Skip).model->manifest)
          == (isNetworkPath(project) ? "doll/doll.model3.json" : toUtf8(shared)));
    open(project);
    CHECK(document().loadedModel() != nullptr);
}

TEST_CASE_METHOD(ClientFolder, "a model cannot make Furiko look for a file on a share")
{
    const std::string shared = toUtf8(overTheNetwork(write("secret.wav", "RIFF")));
    spoil("doll.model3.json", "声/hi.wav", shared);
    for (const auto &[name, bytes] : document().modelSource()->files)
        CHECK_FALSE(name.ends_with("secret.wav"));
}

TEST_CASE_METHOD(ClientFolder, "physics that is opened in another letter case still brings its model")
{
    CHECK(openFile(*this / "DOLL/HAIR.physics3.json").document.loadedModel() != nullptr);
}

TEST_CASE("a path that is spelled in another case or from another place is the same path")
{
    const TempDir folder;
    const fs::path file = folder.write("Doll/Hair.json", "");
    CHECK(realPath(folder / "DOLL/hair.JSON") == file);
    CHECK(realPath(folder / "doll/new/../New.json") == folder / "Doll/New.json");
    CHECK(absolutePath("c:/a/./b") == R"(C:\a\b)");
    CHECK(absolutePath("/a") == fs::current_path().root_path() / "a");
    CHECK(absolutePath("a") == fs::current_path() / "a");
}

TEST_CASE("VTube Studio is found in any of Steam's libraries, wherever Steam is")
{

    const TempDir folder;
    const fs::path models =
        folder
            .write("ゲーム/steamapps/common/VTube Studio/VTube Studio_Data/StreamingAssets/Live2DModels/a",
                   "")
            .parent_path();
    folder.write("Steam/steamapps/libraryfolders.vdf",
                 R"("libraryfolders" { "1" { "path" )" + Json((folder / "ゲーム").string()).dump() + " } }");
    const std::wstring steam = (folder / "Steam").generic_wstring();
    HKEY standIn = nullptr; // So that a real Steam's setting is left alone.
    RegCreateKeyW(HKEY_CURRENT_USER, LR"(Software\FurikoTest)", &standIn);
    RegSetKeyValueW(standIn, LR"(Software\Valve\Steam)", L"SteamPath", REG_SZ, steam.c_str(),
                    static_cast<DWORD>((steam.size() + 1) * sizeof(wchar_t)));
    RegOverridePredefKey(HKEY_CURRENT_USER, standIn);
    const fs::path found = findVtsModelsFolder();
    RegOverridePredefKey(HKEY_CURRENT_USER, nullptr);
    RegCloseKey(standIn);
    RegDeleteTreeW(HKEY_CURRENT_USER, LR"(Software\FurikoTest)");
    CHECK(found == models);
}
