#pragma once

#include "cubism/moc3/moc3_layout.h"
#include "furiko/core/diagnostic.h"
#include "furiko/rig/rig.h"

#include <bit>
#include <cstring>
#include <numeric>

namespace furiko::moc3 {

/// Describes a run of elements in a section.
struct Range {
    int first = 0;
    int size = 0;

    int end() const { return first + size; }
};

/// Gives checked access to the sections of a moc3. Failures throw an Error that names the element.
class File
{
public:
    /// `bytes` must outlive this object. `file` is only for messages.
    File(std::string_view bytes, std::filesystem::path file);

    int version() const { return m_version; }
    int count(Count entry) const { return m_counts[static_cast<int>(entry)]; }

    /// Reads one element. `element` counts in units of T.
    template <typename T = int>
    T get(int section, int element) const
    {
        static_assert(std::endian::native == std::endian::little, "moc3 is little-endian");
        T value;
        std::memcpy(&value, bytesAt(section, element, sizeof value), sizeof value);
        return value;
    }

    /// Reads a float, and refuses NaN and infinity.
    float real(int section, int element) const;
    bool flag(int section, int element) const { return get(section, element) != 0; }
    std::string id(int section, int element) const;
    /// Reads an integer that must be from 0 to `end` - 1.
    int below(int end, int section, int element) const;
    int index(Count target, int section, int element) const { return below(count(target), section, element); }
    /// Reads an integer that must be from 0 to `end` - 1, or `noIndex`.
    int belowOrNone(int end, int section, int element) const;
    /// Reads a start and a length from two adjacent sections. The range must lie within `target`.
    Range range(Count target, int section, int element) const;
    /// Returns a run of a known size whose start is in `section`.
    Range run(Count target, int section, int element, std::int64_t size) const;
    /// Reads pairs of floats from `source`, starting where `section` says.
    std::vector<Vec2> points(int source, int section, int element, int count);

    /// Charges copied bytes to a budget. Ranges may overlap, so a small file can describe a huge model.
    void spend(std::uint64_t bytes);

    void require(bool condition, const Message &complaint, int section, int element) const
    {
        if (!condition)
            fail(complaint, section, element);
    }

    [[noreturn]] void fail(const Message &complaint, int section, std::optional<int> element = {}) const;

private:
    std::string_view locate(int section, std::uint64_t size) const;
    const char *bytesAt(int section, int element, std::size_t size) const;

    std::string_view m_bytes;
    std::filesystem::path m_file;
    int m_version = 0;
    std::array<int, countEntries> m_counts{};
    std::vector<std::string_view> m_sections;
    std::uint64_t m_allowance;
};

} // namespace furiko::moc3
