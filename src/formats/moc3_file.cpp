#include "moc3_file.h"

#include "text_decoding.h"

#include <cmath>

namespace furiko {

namespace {

constexpr Message notMoc3{Severity::Error, "wrong-kind",
                          FURIKO_TEXT("this is not a moc3 file; it may be encrypted")};
constexpr Message unknownMoc3Version{Severity::Error, "newer-version",
                                     FURIKO_TEXT("moc3 version %1 is unknown; Furiko reads versions 1 to 6")};
constexpr Message bigEndianMoc3{Severity::Error, "big-endian",
                                FURIKO_TEXT("a big-endian moc3 cannot be read")};
constexpr Message moc3Damaged{Severity::Error, "damaged-moc3", FURIKO_TEXT("the moc3 is damaged")};
constexpr Message pastTheEnd{Severity::Error, "cut-off",
                             FURIKO_TEXT("the data runs past the end of the file")};
constexpr Message negativeCount{Severity::Error, "bad-count", FURIKO_TEXT("a count is negative")};
constexpr Message nonFiniteFloat{Severity::Error, "not-finite", FURIKO_TEXT("a number is NaN or infinite")};
constexpr Message endlessId{Severity::Error, "bad-id", FURIKO_TEXT("an id has no end")};
constexpr Message badParameterRange{Severity::Error, "parameter-range",
                                    FURIKO_TEXT("a parameter's minimum is above its maximum")};

constexpr std::size_t offsetTable = 64;
constexpr std::size_t idSize = 64;

} // namespace

Moc3File::Moc3File(std::string_view bytes, std::filesystem::path file)
    : m_bytes(bytes)
    , m_file(std::move(file))
{
    if (!bytes.starts_with("MOC3"))
        throw Error({notMoc3, {}, {m_file}});
    if (bytes.size() < offsetTable)
        fail(pastTheEnd, 0);
    m_version = static_cast<unsigned char>(bytes[4]);
    if (m_version < 1 || m_version > 6)
        throw Error({unknownMoc3Version, {std::to_string(m_version)}, {m_file}});
    if (bytes[5] != 0)
        throw Error({bigEndianMoc3, {}, {m_file}});

    m_counts = array<int>(0, m_version < 4 ? 23 : m_version == 4 ? 32 : m_version == 5 ? 35 : 38);
    for (int i = 0; i < std::ssize(m_counts); ++i) {
        if (m_counts[i] < 0)
            fail(negativeCount, 0, i);
    }
    m_counts.resize(38); // What a version does not have is zero.
}

std::string_view Moc3File::sectionBytes(int section, int count, std::size_t elementSize) const
{
    std::uint32_t offset = 0;
    const std::size_t entry = offsetTable + sizeof offset * section;
    if (entry + sizeof offset > m_bytes.size())
        fail(pastTheEnd, section);
    std::memcpy(&offset, m_bytes.data() + entry, sizeof offset);
    const std::uint64_t size = static_cast<std::uint64_t>(count) * elementSize;
    if (offset + size > m_bytes.size())
        fail(pastTheEnd, section);
    return m_bytes.substr(offset, size);
}

std::vector<float> Moc3File::floats(int section, int count) const
{
    std::vector<float> values = array<float>(section, count);
    const auto bad = std::ranges::find_if_not(values, [](float value) { return std::isfinite(value); });
    if (bad != values.end())
        fail(nonFiniteFloat, section, static_cast<int>(bad - values.begin()));
    return values;
}

std::vector<std::string> Moc3File::ids(int section, int count) const
{
    const std::string_view bytes = sectionBytes(section, count, idSize);
    std::vector<std::string> result;
    result.reserve(count);
    for (int i = 0; i < count; ++i) {
        const std::string_view field = bytes.substr(i * idSize, idSize);
        const std::size_t end = field.find('\0');
        if (end == std::string_view::npos)
            fail(endlessId, section, i);
        result.push_back(asUtf8(field.substr(0, end)));
    }
    return result;
}

void Moc3File::fail(const Message &message, int section, std::optional<int> element) const
{
    const std::string path =
        "section " + std::to_string(section) + (element ? "[" + std::to_string(*element) + "]" : "");
    throw Error({moc3Damaged, {}, {m_file, 0, path}, {{message}}});
}

std::vector<Parameter> readMoc3Parameters(const Moc3File &moc)
{
    const int count = moc.count(5);
    const std::vector<std::string> ids = moc.ids(50, count);
    const std::vector<float> maxima = moc.floats(51, count);
    const std::vector<float> minima = moc.floats(52, count);
    const std::vector<float> defaults = moc.floats(53, count);
    std::vector<Parameter> parameters;
    for (int i = 0; i < count; ++i) {
        if (minima[i] > maxima[i])
            moc.fail(badParameterRange, 52, i);
        parameters.push_back({ids[i], minima[i], maxima[i], defaults[i]});
    }
    return parameters;
}

} // namespace furiko
