#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/formats/bytes.h"

#include <map>

namespace furiko {

inline constexpr std::uintmax_t cmo3SizeLimit = 2048 * megabyte;
inline constexpr std::uintmax_t cmo3XmlLimit = 512 * megabyte;

/// Reads and rewrites a project's archive, which holds pictures and one XML document. Failures throw Error.
class Cmo3Archive
{
public:
    /// `bytes` must outlive the archive.
    Cmo3Archive(std::string_view bytes, std::filesystem::path file);

    std::string xml() const { return contentOf(m_xml, "main.xml"); }
    bool contains(const std::string &name) const { return m_named.contains(name); }
    /// The archive must contain it.
    std::string picture(const std::string &name) const { return contentOf(m_named.at(name), name); }
    /// Returns the whole archive with its XML document replaced, and every other entry untouched.
    std::string withXml(std::string_view xml) const;

private:
    struct Entry {
        std::size_t fieldsAt = 0; ///< The entry's offset and size are stored at this position in the table.
        std::uint64_t offset = 0;
        std::uint64_t size = 0;
        bool isMasked = false;
        int storage = 0;
    };

    std::uint64_t maskFor(int size) const;
    std::uint64_t take(std::size_t &at, int size) const;
    void store(std::string &bytes, std::size_t at, int size, std::uint64_t value) const;
    std::string takeText(std::size_t &at) const;
    std::string masked(std::string payload, const Entry &entry) const;
    std::string contentOf(const Entry &entry, const std::string &name) const;
    [[noreturn]] void fail(std::string place) const;

    std::string_view m_bytes;
    std::filesystem::path m_file;
    std::int32_t m_key = 0;
    std::vector<Entry> m_entries;
    std::map<std::string, Entry> m_named;
    Entry m_xml;
};

} // namespace furiko
