#include "cubism/moc3/moc3_sections.h"

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace furiko::moc3 {

std::string Sections::frame()
{
    constexpr std::size_t alignment = 64;
    const int sections = sectionCount(m_version);
    std::array<int, countEntries> counts{};
    for (int section = 2; section < sections; ++section) {
        int &count = counts[static_cast<int>(countOf(section))];
        count = std::max(count, size(section));
    }
    for (const int count : counts)
        add(Counts, count);
    m_bytes[Counts].resize(m_version >= 5 ? 256 : 128);
    m_bytes[CanvasInfo].resize(alignment);

    // The runtime works in the room between the offsets and the first section, and in the sections left blank
    // here.
    std::string file = std::string("MOC3") + static_cast<char>(m_version);
    file.resize(m_version >= 6 ? 5824 : 1984);
    const auto align = [&] { file.resize((file.size() + alignment - 1) / alignment * alignment); };
    for (int section = 0; section < sections; ++section) {
        if (section >= 2)
            m_bytes[section].resize(static_cast<std::size_t>(counts[static_cast<int>(countOf(section))])
                                    * elementSize(section));
        if (elementSize(section) != idSize)
            align();
        const auto offset = static_cast<std::uint32_t>(file.size());
        std::memcpy(&file[offsetTable + sizeof offset * section], &offset, sizeof offset);
        file += m_bytes[section];
    }
    align();
    return file;
}

} // namespace furiko::moc3
