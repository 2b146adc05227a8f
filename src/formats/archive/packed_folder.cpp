#include "furiko/formats/archive/packed_folder.h"

#include "furiko/core/text.h"
#include "furiko/formats/cubism/file_index.h"
#include "text/text_decoding.h"

#include <algorithm>
#include <array>

namespace furiko {

namespace {

constexpr Message unpacksHuge{Severity::Error, "too-large",
                              FURIKO_TEXT("the archive would unpack to over %1 MB, which is the limit")};
constexpr Message pathOutside{Severity::Error, "outside-archive",
                              FURIKO_TEXT("the archive names a path outside itself: %1")};

/// The model's own files name one another in UTF-8, so the right code page is that in which they name the
/// most.
const char *codePageOfEntries(const ArchiveReader &archive, const std::vector<ArchiveReader::Entry> &entries)
{
    constexpr std::size_t mostTextSearched = 256 * 1024;
    std::vector<std::string_view> names;
    std::string manifests;
    for (int i = 0; i < std::ssize(entries); ++i) {
        if (!isUtf8(entries[i].name))
            names.push_back(entries[i].name);
        if ((entries[i].name.ends_with("model3.json") || entries[i].name.ends_with(".vtube.json"))
            && entries[i].size <= mostTextSearched && manifests.size() < mostTextSearched)
            manifests += archive.readEntry(i);
    }
    return codePageOf(names, [&](const std::string &name) {
        const std::filesystem::path path = pathFromUtf8(plainName(name));
        const auto isNamed = [&](const std::filesystem::path &part) {
            return manifests.find(toUtf8(part)) != std::string::npos;
        };
        return static_cast<int>(
            std::ranges::count_if(std::array{path.filename(), path.parent_path().filename()}, isNamed));
    });
}

} // namespace

PackedFolder::PackedFolder(std::string_view bytes, const std::filesystem::path &file)
    : m_archive(bytes, file)
{
    const std::vector<ArchiveReader::Entry> entries = m_archive.entries(fileLimit);
    std::uintmax_t total = 0;
    for (const ArchiveReader::Entry &entry : entries) {
        total += std::min(entry.size, sizeLimit + 1);
        if (total > sizeLimit)
            throw Error({unpacksHuge, {std::to_string(sizeLimit / megabyte)}, {file}});
    }

    const char *codePage = codePageOfEntries(m_archive, entries);
    for (int i = 0; i < std::ssize(entries); ++i) {
        const std::string &stored = entries[i].name;
        const std::string name = plainName(isUtf8(stored) ? stored : fromCodePage(stored, codePage).value());
        if (leadsOutside(name))
            throw Error({pathOutside, {excerpt(name)}, {file}});
        if (!name.empty() && !name.ends_with('/')) {
            m_sizes[name] = entries[i].size;
            m_places[name] = i;
        }
    }
}

} // namespace furiko
