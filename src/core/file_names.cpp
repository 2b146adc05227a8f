#include "furiko/core/file_names.h"

#include "furiko/core/text.h"

#include <algorithm>

namespace furiko {

bool nameEndsWith(const std::filesystem::path &path, std::string_view ending)
{
    return lowerCase(toUtf8(path.filename())).ends_with(ending);
}

std::string bareName(const std::filesystem::path &path)
{
    return toUtf8(nameEndsWith(path, "3.json") ? path.stem().stem() : path.stem());
}

std::string safeFileName(std::string text)
{
    std::ranges::replace_if(
        text,
        [](unsigned char c) {
            return c < 0x20
                   || std::string_view(R"(/\:*?"<>|)").find(static_cast<char>(c)) != std::string_view::npos;
        },
        '_');
    return text.empty() || text.front() == '.' ? '_' + text : text;
}

} // namespace furiko
