#include "cubism/moc3/moc3_file.h"

#include "furiko/formats/bytes.h"
#include "text/text_decoding.h"

namespace furiko::moc3 {

namespace {

constexpr Message notMoc3{Severity::Error, "wrong-kind",
                          FURIKO_TEXT("this is not a moc3 file; it may be encrypted")};
constexpr Message unknownVersion{Severity::Error, "newer-version",
                                 FURIKO_TEXT("moc3 version %1 is unknown; Furiko reads versions 1 to 6")};
constexpr Message bigEndian{Severity::Error, "big-endian", FURIKO_TEXT("a big-endian moc3 cannot be read")};
constexpr Message damaged{Severity::Error, "damaged-moc3", FURIKO_TEXT("the moc3 is damaged")};
constexpr Message overblown{Severity::Error, "too-large",
                            FURIKO_TEXT("the moc3 describes far more data than it holds")};
constexpr Message pastTheEnd{Severity::Error, "cut-off",
                             FURIKO_TEXT("the data runs past the end of the file")};
constexpr Message negativeCount{Severity::Error, "bad-count", FURIKO_TEXT("a count is negative")};
constexpr Message nonFinite{Severity::Error, "not-finite", FURIKO_TEXT("a number is NaN or infinite")};
constexpr Message endlessId{Severity::Error, "bad-id", FURIKO_TEXT("an id has no end")};
constexpr Message badIndex{Severity::Error, "bad-index", FURIKO_TEXT("an index is out of range")};

} // namespace

File::File(std::string_view bytes, std::filesystem::path file)
    : m_bytes(bytes)
    , m_file(std::move(file))
    , m_allowance(32 * megabyte + 4 * bytes.size())
{
    if (!bytes.starts_with("MOC3"))
        throw Error({notMoc3, {}, {m_file}});
    if (bytes.size() < offsetTable)
        fail(pastTheEnd, Counts);
    m_version = static_cast<unsigned char>(bytes[4]);
    if (m_version < 1 || m_version > latestVersion)
        throw Error({unknownVersion, {std::to_string(m_version)}, {m_file}});
    if (bytes[5] != 0)
        throw Error({bigEndian, {}, {m_file}});

    const int entries = static_cast<int>(countOf(sectionCount(m_version) - 1)) + 1;
    m_sections = {locate(Counts, sizeof(int) * std::max(entries, static_cast<int>(Count::GlueForms) + 1)),
                  locate(CanvasInfo, canvasSize)};
    for (int i = 0; i * sizeof(int) < m_sections[Counts].size(); ++i) {
        m_counts[i] = get(Counts, i);
        require(m_counts[i] >= 0, negativeCount, Counts, i);
    }
    for (int section = 2; section < sectionCount(m_version); ++section)
        m_sections.push_back(
            locate(section, static_cast<std::uint64_t>(count(countOf(section))) * elementSize(section)));
    m_sections.resize(sectionCount(latestVersion)); // What a version does not have is empty.
}

std::string_view File::locate(int section, std::uint64_t size) const
{
    std::uint32_t offset = 0;
    const std::size_t entry = offsetTable + sizeof offset * section;
    if (entry + sizeof offset > m_bytes.size())
        fail(pastTheEnd, section);
    std::memcpy(&offset, m_bytes.data() + entry, sizeof offset);
    if (offset + size > m_bytes.size())
        fail(pastTheEnd, section);
    return m_bytes.substr(offset, size);
}

const char *File::bytesAt(int section, int element, std::size_t size) const
{
    require(element >= 0 && (element + std::uint64_t{1}) * size <= m_sections[section].size(), badIndex,
            section, element);
    return m_sections[section].data() + element * size;
}

float File::real(int section, int element) const
{
    const auto value = get<float>(section, element);
    require(std::isfinite(value), nonFinite, section, element);
    return value;
}

std::string File::id(int section, int element) const
{
    const std::string_view field(bytesAt(section, element, idSize), idSize);
    const std::size_t end = field.find('\0');
    require(end != std::string_view::npos, endlessId, section, element);
    return asUtf8(field.substr(0, end));
}

int File::below(int end, int section, int element) const
{
    const int value =
        elementSize(section) == 2 ? get<std::uint16_t>(section, element) : get(section, element);
    require(value >= 0 && value < end, badIndex, section, element);
    return value;
}

int File::belowOrNone(int end, int section, int element) const
{
    return get(section, element) == noIndex ? noIndex : below(end, section, element);
}

Range File::range(Count target, int section, int element) const
{
    const int size = get(section + 1, element);
    require(size >= 0, negativeCount, section + 1, element);
    return run(target, section, element, size);
}

Range File::run(Count target, int section, int element, std::int64_t size) const
{
    if (size == 0)
        return {}; // The offset of an empty section may be anything.
    const int first = get(section, element);
    require(first >= 0 && first + size <= count(target), badIndex, section, element);
    return {first, static_cast<int>(size)};
}

std::vector<Vec2> File::points(int source, int section, int element, int count)
{
    const Range floats = run(countOf(source), section, element, std::int64_t{2} * count);
    spend(sizeof(Vec2) * count);
    std::vector<Vec2> result(count);
    for (int i = 0; i < count; ++i)
        result[i] = {real(source, floats.first + 2 * i), real(source, floats.first + 2 * i + 1)};
    return result;
}

void File::spend(std::uint64_t bytes)
{
    if (bytes > m_allowance)
        throw Error({overblown, {}, {m_file}});
    m_allowance -= bytes;
}

void File::fail(const Message &complaint, int section, std::optional<int> element) const
{
    const std::string path =
        "section " + std::to_string(section) + (element ? "[" + std::to_string(*element) + "]" : "");
    throw Error({damaged, {}, {m_file, 0, path}, {{complaint}}});
}

} // namespace furiko::moc3
