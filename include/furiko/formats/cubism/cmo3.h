#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/parameters.h"
#include "furiko/formats/bytes.h"
#include "furiko/physics/group.h"

namespace furiko {

// Cubism Editor's project file, as far as physics goes; docs/formats.md says how far that is checked.
// Failures throw Error. `file` is only for messages.

inline constexpr std::uintmax_t cmo3SizeLimit = 2048 * megabyte;
inline constexpr std::uintmax_t cmo3XmlLimit = 512 * megabyte;

struct Cmo3 {
    ParameterTable parameters;
    PhysicsSet physics; ///< Unlimited if it stores no rate.
};

Cmo3 readCmo3(std::string_view bytes, const std::filesystem::path &file);

/// The same project with other physics, and all else as it was. The result has been read back and compared.
std::string cmo3WithPhysics(std::string_view bytes, const std::filesystem::path &file,
                            const PhysicsSet &physics, Diagnostics &notes);

/// The archive that a project is: pictures, and one XML document.
class Cmo3Archive
{
public:
    /// `bytes` must outlive it.
    Cmo3Archive(std::string_view bytes, std::filesystem::path file);

    std::string xml() const;
    /// The whole archive with that document, and every other entry untouched.
    std::string withXml(std::string_view xml) const;

private:
    struct Entry {
        std::size_t fieldsAt = 0; ///< Where in the table its offset and its size are.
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
