#include "furiko/core/paths.h"

#include "furiko/core/text.h"

#include <algorithm>

namespace furiko {

namespace fs = std::filesystem;

namespace {

bool isSeparator(fs::path::value_type character)
{
    return character == '/' || (character == '\\' && fs::path::preferred_separator == '\\');
}

/// Returns the "//server/share" of a network path, and an empty string for any other path.
std::string shareOf(const fs::path &path)
{
    if (!isNetworkPath(path))
        return {};
    const std::string text = toUtf8(path);
    const std::size_t serverEnd = std::min(text.find('/', 2), text.size() - 1);
    return text.substr(0, text.find('/', serverEnd + 1));
}

} // namespace

bool isNetworkPath(const fs::path &path)
{
    const fs::path::string_type &text = path.native();
    return text.size() > 2 && isSeparator(text[0]) && isSeparator(text[1]) && !isSeparator(text[2]);
}

bool startsWithDrive(std::string_view path)
{
    const std::string start = lowerCase(path.substr(0, 3));
    return start.size() == 3 && start[0] >= 'a' && start[0] <= 'z' && start.ends_with(":/");
}

fs::path normalPath(const fs::path &path)
{
    const std::string share = shareOf(path);
    if (share.empty())
        return path.lexically_normal();
    return pathFromUtf8(share).make_preferred() +=
           pathFromUtf8(toUtf8(path).substr(share.size())).lexically_normal();
}

fs::path pathFrom(const fs::path &folder, const fs::path &named)
{
    return isNetworkPath(named) || startsWithDrive(toUtf8(named)) ? named : folder / named;
}

fs::path relativePath(const fs::path &path, const fs::path &folder)
{
    return shareOf(path) == shareOf(folder) ? path.lexically_proximate(folder) : path;
}

bool isInside(const fs::path &path, const fs::path &folder)
{
    const fs::path way = path.lexically_relative(folder);
    return !way.empty() && *way.begin() != "..";
}

} // namespace furiko
