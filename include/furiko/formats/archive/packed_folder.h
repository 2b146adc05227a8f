#pragma once

#include "furiko/formats/archive/zip.h"

#include <map>

namespace furiko {

/// Reads a folder that was zipped on any system. Failures throw Error.
class PackedFolder
{
public:
    static constexpr int fileLimit = 20'000;
    static constexpr std::uintmax_t sizeLimit = 2048 * megabyte; ///< It applies both packed and unpacked.

    /// Refuses an archive that is beyond the limits, or names a path outside itself. `bytes` must outlive it.
    PackedFolder(std::string_view bytes, const std::filesystem::path &file);

    /// Returns the size of each file, by its path in UTF-8 with forward slashes.
    const std::map<std::string, std::uintmax_t> &sizes() const { return m_sizes; }
    std::string read(const std::string &name) const { return m_archive.readEntry(m_places.at(name)); }

private:
    ArchiveReader m_archive;
    std::map<std::string, std::uintmax_t> m_sizes;
    std::map<std::string, int> m_places;
};

} // namespace furiko
