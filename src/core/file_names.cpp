#include "furiko/core/file_names.h"

#include "furiko/core/text.h"

#include <algorithm>
#include <array>

namespace furiko {

namespace {

bool isForbidden(char character)
{
    return static_cast<unsigned char>(character) < ' '
           || std::string_view(R"(/\:*?"<>|)").find(character) != std::string_view::npos;
}

/// An ending makes no difference: "nul.json" is a device too.
bool namesDevice(std::string_view name)
{
    constexpr std::array devices{"con", "prn", "aux", "nul", "conin$", "conout$"};
    constexpr std::array portNumbers{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"};
    std::string stem = lowerCase(name.substr(0, name.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    if (stem.starts_with("com") || stem.starts_with("lpt"))
        return std::ranges::count(portNumbers, stem.substr(3)) > 0;
    return std::ranges::count(devices, stem) > 0;
}

} // namespace

bool nameEndsWith(const std::filesystem::path &path, std::string_view ending)
{
    return lowerCase(toUtf8(path.filename())).ends_with(ending);
}

std::string bareName(const std::filesystem::path &path)
{
    return toUtf8(nameEndsWith(path, "3.json") ? path.stem().stem() : path.stem());
}

std::string allowedFileName(std::string name)
{
    std::ranges::replace_if(name, isForbidden, '_');
    if (name.ends_with('.') || name.ends_with(' '))
        name.back() = '_';
    return namesDevice(name) ? '_' + name : name;
}

std::string safeFileName(std::string text)
{
    constexpr std::size_t longest = 200; // A name may have 255 bytes, including its ending.
    std::size_t end = std::min(text.size(), longest);
    while (end > 0 && end < text.size() && (text[end] & 0xC0) == 0x80) // Never split a character.
        --end;
    text.resize(end);
    return allowedFileName(text.empty() || text.front() == '.' ? '_' + text : text);
}

} // namespace furiko
