#include "furiko/formats/archive/zip.h"

#include <zip.h>

#include <algorithm>
#include <array>

namespace furiko {

namespace {

constexpr Message damagedArchive{Severity::Error, "damaged-archive",
                                 FURIKO_TEXT("the archive is damaged or cut off: %1")};
constexpr Message entryTooLarge{Severity::Error, "too-large",
                                FURIKO_TEXT("%1 is too large; the limit is %2 MB")};
constexpr Message tooManyEntries{Severity::Error, "too-many",
                                 FURIKO_TEXT("the archive has too many files; the limit is %1")};
constexpr Message cannotPack{Severity::Error, "cannot-write", FURIKO_TEXT("the archive cannot be made: %1")};

using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

/// Opens an archive on `source`, which stays the caller's.
zip_t *openArchive(const Source &source, int flags, const Message &failure, const std::filesystem::path &file)
{
    if (!source)
        throw std::bad_alloc();
    zip_error_t error;
    zip_error_init(&error);
    zip_t *archive = zip_open_from_source(source.get(), flags, &error);
    const std::string cause = archive ? "" : zip_error_strerror(&error);
    zip_error_fini(&error);
    if (!archive)
        throw Error({failure, {cause}, {file}});
    zip_source_keep(source.get());
    return archive;
}

Source sourceOf(std::string_view bytes)
{
    return {zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
}

bool addEntry(zip_t *archive, const NamedBytes &entry)
{
    constexpr zip_uint16_t firstDosDate = (1 << 5) | 1; // 1 January 1980.
    constexpr zip_uint32_t quickDeflate = 4;
    const Source source = sourceOf(entry.bytes);
    const zip_int64_t index = zip_file_add(archive, entry.name.c_str(), source.get(), ZIP_FL_ENC_GUESS);
    if (index < 0)
        return false;
    zip_source_keep(source.get());
    // A PNG is packed already, and OpenRaster wants its mimetype readable in place.
    const bool isStored = entry.name.ends_with(".png") || entry.name == "mimetype";
    return zip_set_file_compression(archive, index, isStored ? ZIP_CM_STORE : ZIP_CM_DEFLATE,
                                    isStored ? 0 : quickDeflate)
               == 0
           && zip_file_set_dostime(archive, index, 0, firstDosDate, 0) == 0;
}

} // namespace

bool looksLikeZip(std::string_view bytes)
{
    return bytes.starts_with("PK\3\4");
}

ArchiveReader::ArchiveReader(std::string_view bytes, std::filesystem::path file)
    : m_file(std::move(file))
    , m_archive(openArchive(sourceOf(bytes), ZIP_RDONLY, damagedArchive, m_file), zip_discard)
{}

bool ArchiveReader::contains(const std::string &name) const
{
    return zip_name_locate(m_archive.get(), name.c_str(), 0) >= 0;
}

std::vector<ArchiveReader::Entry> ArchiveReader::entries(int limit) const
{
    const zip_int64_t count = zip_get_num_entries(m_archive.get(), 0);
    if (count > limit)
        throw Error({tooManyEntries, {std::to_string(limit)}, {m_file}});
    std::vector<Entry> entries;
    for (zip_int64_t i = 0; i < count; ++i) {
        zip_stat_t claim;
        if (zip_stat_index(m_archive.get(), i, ZIP_FL_ENC_RAW, &claim) != 0)
            throw Error({damagedArchive, {zip_strerror(m_archive.get())}, {m_file}});
        entries.push_back({claim.name, claim.size});
    }
    return entries;
}

std::string ArchiveReader::readEntry(int index) const
{
    zip_stat_t claim;
    if (zip_stat_index(m_archive.get(), index, 0, &claim) != 0)
        throw Error({damagedArchive, {zip_strerror(m_archive.get())}, {m_file}});
    return readAt(index, claim.name, claim.size);
}

std::string ArchiveReader::read(const std::string &name, std::uintmax_t limit) const
{
    return readAt(zip_name_locate(m_archive.get(), name.c_str(), 0), name, limit);
}

std::string ArchiveReader::readAt(std::int64_t index, const std::string &name, std::uintmax_t limit) const
{
    const auto checkSize = [&](std::uintmax_t size) {
        if (size > limit)
            throw Error({entryTooLarge, {name, std::to_string(limit / megabyte)}, {m_file}});
    };
    if (zip_stat_t claim; zip_stat_index(m_archive.get(), index, 0, &claim) == 0)
        checkSize(claim.size);

    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen_index(m_archive.get(), index, 0),
                                                                   zip_fclose);
    if (!entry)
        throw Error({damagedArchive, {zip_strerror(m_archive.get())}, {m_file, 0, name}});
    std::string bytes;
    std::array<char, 65536> buffer{};
    while (const zip_int64_t count = zip_fread(entry.get(), buffer.data(), buffer.size())) {
        if (count < 0)
            throw Error({damagedArchive, {zip_file_strerror(entry.get())}, {m_file, 0, name}});
        bytes.append(buffer.data(), count);
        checkSize(bytes.size());
    }
    return bytes;
}

std::string writeArchive(std::span<const NamedBytes> entries, const std::filesystem::path &file)
{
    const Source memory = sourceOf({});
    zip_t *archive = openArchive(memory, ZIP_TRUNCATE, cannotPack, file);
    if (!std::ranges::all_of(entries, [&](const NamedBytes &entry) { return addEntry(archive, entry); })
        || zip_close(archive) != 0) {
        const std::string cause = zip_strerror(archive);
        zip_discard(archive);
        throw Error({cannotPack, {cause}, {file}});
    }

    zip_stat_t result;
    std::string bytes;
    if (zip_source_stat(memory.get(), &result) == 0 && zip_source_open(memory.get()) == 0) {
        bytes.resize(result.size);
        const zip_int64_t count = zip_source_read(memory.get(), bytes.data(), bytes.size());
        zip_source_close(memory.get());
        if (count == std::ssize(bytes))
            return bytes;
    }
    throw Error({cannotPack, {zip_error_strerror(zip_source_error(memory.get()))}, {file}});
}

} // namespace furiko
