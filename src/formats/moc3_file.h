#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/parameters.h"
#include "furiko/formats/files.h"

#include <bit>
#include <cstring>

namespace furiko {

/// The frame of a moc3: a table of offsets to flat arrays ("sections"), and their counts. Nothing is read
/// before its place in the file has been checked. Failures throw Error.
class Moc3File
{
public:
    static constexpr std::uintmax_t sizeLimit = 512 * megabyte;

    /// `bytes` must outlive this. `file` is only for messages.
    Moc3File(std::string_view bytes, std::filesystem::path file);

    int version() const { return m_version; }

    /// An entry of section 0.
    int count(int entry) const { return m_counts[entry]; }

    template <typename T>
    std::vector<T> array(int section, int count) const
    {
        static_assert(std::endian::native == std::endian::little, "moc3 is little-endian");
        const std::string_view bytes = sectionBytes(section, count, sizeof(T));
        std::vector<T> values(count);
        if (count > 0)
            std::memcpy(values.data(), bytes.data(), bytes.size());
        return values;
    }

    /// Refuses NaN and infinity.
    std::vector<float> floats(int section, int count) const;
    std::vector<std::string> ids(int section, int count) const;

    [[noreturn]] void fail(const Message &message, int section, std::optional<int> element = {}) const;

private:
    std::string_view sectionBytes(int section, int count, std::size_t elementSize) const;

    std::string_view m_bytes;
    std::filesystem::path m_file;
    int m_version = 0;
    std::vector<int> m_counts;
};

std::vector<Parameter> readMoc3Parameters(const Moc3File &moc);

} // namespace furiko
