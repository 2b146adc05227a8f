#include "support/test_files.h"

#include "furiko/core/text.h"
#include "furiko/storage/files.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <random>

namespace furiko::test {

namespace fs = std::filesystem;

fs::path dataFile(const std::string &name)
{
    return fs::path(FURIKO_SOURCE_DIR) / "tests/data" / name;
}

fs::path resourceFile(const std::string &name)
{
    return fs::path(FURIKO_SOURCE_DIR) / "resources" / name;
}

fs::path referenceDir()
{
    const char *given = std::getenv("FURIKO_REFERENCE_DIR");
    return absolutePath(given ? fs::path(given) : fs::path(FURIKO_SOURCE_DIR) / "../shared/reference");
}

fs::path referenceDirOrSkip()
{
    if (fs::is_directory(referenceDir()))
        return referenceDir();
    std::cout << "Set FURIKO_REFERENCE_DIR to a folder of Live2D's sample models to run this test."
              << std::flush;
    std::_Exit(FURIKO_SKIPPED);
}

std::string contentOf(const fs::path &path)
{
    return readFile(path, 64 * megabyte);
}

std::vector<fs::path> entriesOf(const fs::path &folder)
{
    std::vector<fs::path> entries(fs::directory_iterator(folder), {});
    std::ranges::sort(entries);
    return entries;
}

Tree treeOf(const fs::path &folder)
{
    Tree tree;
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(folder)) {
        const std::string name = toUtf8(entry.path().lexically_relative(folder));
        tree[entry.is_directory() ? name + '/' : name] = entry.is_directory() ? "" : contentOf(entry.path());
    }
    return tree;
}

std::string replaced(std::string text, const std::string &from, const std::string &to)
{
    return text.replace(text.find(from), from.size(), to);
}

TempDir::TempDir()
    : m_path(fs::canonical(fs::temp_directory_path())
             / ("furiko-test-" + std::to_string(std::random_device()())))
{
    fs::create_directory(m_path);
}

TempDir::~TempDir()
{
    std::error_code ignored;
    fs::permissions(m_path, fs::perms::owner_all, ignored);
    fs::remove_all(m_path, ignored);
}

fs::path TempDir::operator/(const std::string &name) const
{
    return m_path / pathFromUtf8(name);
}

fs::path TempDir::write(const std::string &name, const std::string &bytes) const
{
    fs::path file = *this / name;
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

} // namespace furiko::test
