#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/formats/bytes.h"

#include <cstdint>
#include <memory>
#include <span>

struct zip;

namespace furiko {

bool looksLikeZip(std::string_view bytes);

/// Reads a zip in memory. Failures throw Error.
class ArchiveReader
{
public:
    /// `bytes` must outlive the reader. `file` is only for messages.
    ArchiveReader(std::string_view bytes, std::filesystem::path file);

    bool contains(const std::string &name) const;

    struct Entry {
        std::string name; ///< The name keeps the encoding that it is stored in.
        std::uintmax_t size = 0;
    };
    /// Lists the entries. Refuses an archive with more than `limit` of them.
    std::vector<Entry> entries(int limit) const;
    /// Reads an entry by its index in entries(). Refuses one whose size is not what it claims.
    std::string readEntry(int index) const;

    /// Refuses an entry that would inflate to more than `limit` bytes, whatever size it claims.
    std::string read(const std::string &name, std::uintmax_t limit) const;

private:
    std::string readAt(std::int64_t index, const std::string &name, std::uintmax_t limit) const;

    std::filesystem::path m_file;
    std::unique_ptr<zip, void (*)(zip *)> m_archive;
};

/// Returns a zip with no time stamps, so that equal entries give equal bytes. Throws Error.
std::string writeArchive(std::span<const NamedBytes> entries, const std::filesystem::path &file);

} // namespace furiko
