#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace furiko::test {

/// A file in tests/data.
std::filesystem::path dataFile(const std::string &name);

/// A file in resources.
std::filesystem::path resourceFile(const std::string &name);

/// Where other people's sample files are, if they are anywhere: FURIKO_REFERENCE_DIR.
std::filesystem::path referenceDir();

/// The same for a test that needs them. Without them it ends the program with the status that ctest reports
/// as skipped, so such a test is tagged [.reference], and runs apart from the others.
std::filesystem::path referenceDirOrSkip();

/// Live2D's sample characters that are looked for there.
inline const std::vector<std::string> sampleCharacters{"Haru", "Hiyori", "Mao", "Mark", "Ren", "Wanko"};

std::string contentOf(const std::filesystem::path &path);

/// All that is in a folder, sorted.
std::vector<std::filesystem::path> entriesOf(const std::filesystem::path &folder);

/// The bytes of every file in and below a folder, by its path from there. A folder has a slash, and none.
using Tree = std::map<std::string, std::string>;
Tree treeOf(const std::filesystem::path &folder);

/// `text` with the first `from` replaced. Throws if there is none, so that a test cannot pass by missing it.
std::string replaced(std::string text, const std::string &from, const std::string &to);

/// A folder that is gone after the test.
class TempDir
{
public:
    TempDir();
    ~TempDir();
    TempDir(const TempDir &) = delete;
    TempDir &operator=(const TempDir &) = delete;

    const std::filesystem::path &path() const { return m_path; }
    std::filesystem::path operator/(const std::string &name) const;

    /// Makes the file, and the folders on the way to it.
    std::filesystem::path write(const std::string &name, const std::string &bytes) const;

private:
    std::filesystem::path m_path;
};

} // namespace furiko::test
