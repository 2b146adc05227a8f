#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace furiko {

// These functions handle the names by which the files of a model refer to one another.

/// Returns the name with forward slashes, and without "." or any ".." that can be resolved.
std::string plainName(std::string named);
/// Returns whether a plain name is absolute, on any system, or begins with "..".
bool leadsOutside(std::string_view name);
/// Folds letter case and Unicode form, so that names which Windows or macOS takes for one compare equal.
std::string foldedName(std::string_view name);
/// Decodes percent escapes, so that "a%20b" becomes "a b".
std::string percentDecoded(std::string_view name);

/// Finds files by names that may be spelled a little differently.
class FileIndex
{
public:
    FileIndex() = default;
    /// Indexes the keys of a map.
    explicit FileIndex(const auto &files)
    {
        for (const auto &file : files)
            add(file.first);
    }

    void add(const std::string &name);
    /// Returns the file that a name refers to. An exact spelling wins over a loose match.
    std::optional<std::string> find(const std::string &named) const;

private:
    std::set<std::string> m_names;
    std::map<std::string, std::string> m_byFoldedName;
};

} // namespace furiko
