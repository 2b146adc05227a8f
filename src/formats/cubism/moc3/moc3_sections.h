#pragma once

#include "cubism/moc3/moc3_layout.h"

#include <string>
#include <type_traits>
#include <vector>

namespace furiko::moc3 {

/// Collects the sections of a moc3, element by element. Sections that its version lacks are dropped.
class Sections
{
public:
    explicit Sections(int version)
        : m_version(version)
    {}

    int version() const { return m_version; }
    /// Returns how many elements a section has so far.
    int size(int section) const { return static_cast<int>(m_bytes[section].size()) / elementSize(section); }

    template <typename T>
    void add(int section, T value)
    {
        static_assert(std::is_arithmetic_v<T> && sizeof(T) <= 4 && !std::is_same_v<T, bool>);
        m_bytes[section].append(reinterpret_cast<const char *>(&value), sizeof value);
    }
    void addFlag(int section, bool flag) { add(section, flag ? 1 : 0); }
    void addId(int section, const std::string &id)
    {
        m_bytes[section] += (id.substr(0, idSize - 1) + std::string(idSize, '\0')).substr(0, idSize);
    }
    void addRange(int section, int first, int end)
    {
        add(section, first == end ? 0 : first);
        add(section + 1, end - first);
    }

    /// Returns the bytes of the whole file.
    std::string frame();

private:
    int m_version;
    std::vector<std::string> m_bytes = std::vector<std::string>(sectionCount(latestVersion));
};

} // namespace furiko::moc3
