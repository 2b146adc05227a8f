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

/// Windows stores names in its own code page and does not say which. The model's own files name one another
/// in UTF-8, so the right one is that in which they name the most.
const char *codePageOf(const ArchiveReader &archive, const std::vector<ArchiveReader::Entry> &entries)
{
    // Japanese, Simplified Chinese, Korean, Traditional Chinese; and Western, in which any bytes are a name.
    constexpr std::array codePages{"windows-932", "windows-936", "windows-949", "windows-950", "ibm-850"};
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
    return *std::ranges::max_element(codePages, {}, [&](const char *codePage) {
        int named = 0;
        bool isPlausible = true;
        for (const std::string_view stored : names) {
            const std::optional<std::string> name = fromCodePage(stored, codePage);
            if (!name)
                return std::pair(-1, false);
            // Chinese and Korean read as Japanese give half-width katakana, which real names seldom have.
            isPlausible &=
                name->find("\xEF\xBD") == std::string::npos && name->find("\xEF\xBE") == std::string::npos;
            const std::filesystem::path path = pathFromUtf8(plainName(*name));
            for (const std::filesystem::path &part : {path.filename(), path.parent_path().filename()})
                named += manifests.find(toUtf8(part)) != std::string::npos ? 1 : 0;
        }
        return std::pair(named, isPlausible);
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

    const char *codePage = codePageOf(m_archive, entries);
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
