#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/parameters.h"
#include "furiko/formats/bytes.h"
#include "furiko/physics/group.h"

namespace furiko {

// These functions read and write the physics in a Cubism Editor project; docs/formats.md says how far that is
// checked. Failures throw Error. `file` is only for messages.

inline constexpr std::uintmax_t cmo3SizeLimit = 2048 * megabyte;
inline constexpr std::uintmax_t cmo3XmlLimit = 512 * megabyte;

struct Cmo3 {
    ParameterTable parameters;
    PhysicsSet physics; ///< Its frame rate is unlimited if the project stores none.
};

Cmo3 readCmo3(std::string_view bytes, const std::filesystem::path &file);

/// Returns the project with its physics replaced and all else unchanged. It reads the result back to check.
std::string cmo3WithPhysics(std::string_view bytes, const std::filesystem::path &file,
                            const PhysicsSet &physics, Diagnostics &notes);

/// Reads and rewrites a project's archive, which holds pictures and one XML document.
class Cmo3Archive
{
public:
    /// `bytes` must outlive the archive.
    Cmo3Archive(std::string_view bytes, std::filesystem::path file);

    std::string xml() const;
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
    std::string masked(std::string payload) const;
    [[noreturn]] void fail(std::string place) const;

    std::string_view m_bytes;
    std::filesystem::path m_file;
    std::int32_t m_key = 0;
    std::vector<Entry> m_entries;
    Entry m_xml;
};

} // namespace furiko
