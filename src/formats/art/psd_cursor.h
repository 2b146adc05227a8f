#pragma once

#include "furiko/core/diagnostic.h"

namespace furiko {

inline constexpr Message psdCutOff{Severity::Error, "cut-off", FURIKO_TEXT("the file is cut off or damaged")};

/// Reads big-endian values from a section of a PSD. Running past its end throws an Error naming the section.
class PsdCursor
{
public:
    PsdCursor(std::string_view bytes, Place place)
        : m_rest(bytes)
        , m_place(std::move(place))
    {}

    std::size_t size() const { return m_rest.size(); }

    std::string_view take(std::uint64_t count)
    {
        if (count > m_rest.size())
            fail(psdCutOff);
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        return taken;
    }

    std::uint64_t number(int bytes)
    {
        std::uint64_t value = 0;
        for (const char byte : take(bytes))
            value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    }
    int byte() { return static_cast<int>(number(1)); }
    int int16() { return static_cast<std::int16_t>(number(2)); }
    int int32() { return static_cast<std::int32_t>(number(4)); }

    /// Reads a length of `lengthBytes` bytes, and returns a cursor over the block that follows it.
    PsdCursor block(int lengthBytes, const std::string &name = {})
    {
        Place place = m_place;
        if (!name.empty())
            place.path = name;
        return {take(number(lengthBytes)), std::move(place)};
    }

    [[noreturn]] void fail(const Message &message, std::vector<std::string> arguments = {}) const
    {
        throw Error({message, std::move(arguments), m_place});
    }

private:
    std::string_view m_rest;
    Place m_place;
};

} // namespace furiko
