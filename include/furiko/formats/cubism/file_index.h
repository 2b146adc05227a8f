#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace furiko {

// The names by which the files of a model refer to one another.

/// With forward slashes, and without "." or a ".." that can be resolved.
std::string plainName(std::string named);
/// Whether a plain name is absolute, on any system, or begins with "..".
bool leadsOutside(std::string_view name);
/// The same for all spellings that Windows or macOS takes for one name: in any letter case and Unicode form.
std::string foldedName(std::string_view name);
/// "a b" for "a%20b".
std::string percentDecoded(std::string_view name);

/// Finds files by names that may be spelled a little differently.
class FileIndex
{
public:
    FileIndex() = default;
    /// Of the keys of a map.
    explicit FileIndex(const auto &files)
    {
        for (const auto &file : files)
            add(file.first);
    }

    void add(const std::string &name);
    /// One that is spelled just as it is named comes first.
    std::optional<std::string> find(const std::string &named) const;

private:
    std::set<std::string> m_names;
    std::map<std::string, std::string> m_byFoldedName;
};

} // namespace furiko
