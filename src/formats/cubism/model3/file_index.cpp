#include "furiko/formats/cubism/file_index.h"

#include "furiko/core/paths.h"
#include "furiko/core/text.h"
#include "text/text_decoding.h"

#include <unicode/errorcode.h>
#include <unicode/normalizer2.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <charconv>

namespace furiko {

std::string plainName(std::string named)
{
    std::ranges::replace(named, '\\', '/');
    return toUtf8(pathFromUtf8(named).lexically_normal());
}

bool leadsOutside(std::string_view name)
{
    return startsWithDrive(name) || name.starts_with('/') || name.starts_with("../") || name == "..";
}

std::string foldedName(std::string_view name)
{
    icu::ErrorCode status;
    std::string folded;
    return icu::Normalizer2::getNFCInstance(status)
        ->normalize(icu::UnicodeString::fromUTF8(name), status)
        .foldCase()
        .toUTF8String(folded);
}

std::string percentDecoded(std::string_view name)
{
    std::string decoded;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const std::string_view digits = name.substr(at + 1, 2);
        unsigned char byte = 0;
        const bool isEscape =
            name[at] == '%'
            && std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr - digits.data()
                   == 2;
        decoded += isEscape ? static_cast<char>(byte) : name[at];
        at += isEscape ? 2 : 0;
    }
    return isUtf8(decoded) ? decoded : std::string(name);
}

void FileIndex::add(const std::string &name)
{
    m_names.insert(name);
    m_byFoldedName.emplace(foldedName(name), name);
}

std::optional<std::string> FileIndex::find(const std::string &named) const
{
    for (const std::string &name : {plainName(named), plainName(percentDecoded(named))}) {
        if (m_names.contains(name))
            return name;
        if (const auto found = m_byFoldedName.find(foldedName(name)); found != m_byFoldedName.end())
            return found->second;
    }
    return std::nullopt;
}

} // namespace furiko
