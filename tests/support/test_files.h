#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace furiko::test {

/// Returns the path of a file in tests/data.
std::filesystem::path dataFile(const std::string &name);

/// Returns the path of a file in resources.
std::filesystem::path resourceFile(const std::string &name);

/// Returns the folder of other people's sample files, which may not exist. FURIKO_REFERENCE_DIR sets it.
std::filesystem::path referenceDir();

/// Returns referenceDir(). If the samples are missing, it ends the program with the status that ctest reports
/// as skipped, so a test that calls it is tagged [.reference] and runs apart from the others.
std::filesystem::path referenceDirOrSkip();

/// Tests look for these sample characters of Live2D in referenceDir().
inline const std::vector<std::string> sampleCharacters{"Haru", "Hiyori", "Mao", "Mark", "Ren", "Wanko"};

std::string contentOf(const std::filesystem::path &path);

/// Returns the entries of a folder, sorted.
std::vector<std::filesystem::path> entriesOf(const std::filesystem::path &folder);

/// Maps the relative path of each file below a folder to its bytes. A subfolder ends in "/" and is empty.
using Tree = std::map<std::string, std::string>;
Tree treeOf(const std::filesystem::path &folder);

/// Returns `text` with the first `from` replaced. It throws if there is none, so a test cannot miss it.
std::string replaced(std::string text, const std::string &from, const std::string &to);

/// Creates a temporary folder, and removes it when this object is destroyed.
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
