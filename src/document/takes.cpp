#include "furiko/document/takes.h"

#include "furiko/core/diagnostic.h"
#include "furiko/core/text.h"

namespace furiko {
namespace {

constexpr Message tooManyTakes{Severity::Error, "too-many", FURIKO_TEXT("a project can hold %1 takes")};
constexpr Message takeTooLong{Severity::Error, "too-long",
                              FURIKO_TEXT("“%1” lasts %2 s, but a take can last %3 s at most")};

} // namespace

const Shared<Take> *findTake(const Document &document, std::string_view name)
{
    const auto found =
        std::ranges::find_if(document.takes, [&](const Shared<Take> &take) { return take->name == name; });
    return found == document.takes.end() ? nullptr : &*found;
}

Document addTake(Document document, Motion motion)
{
    if (std::ssize(document.takes) >= limits::takes)
        throw Error({tooManyTakes, {std::to_string(limits::takes)}});
    if (motion.duration > limits::takeSeconds)
        throw Error(
            {takeTooLong, {motion.name, formatNumber(motion.duration), formatNumber(limits::takeSeconds)}});

    const std::string wanted = motion.name;
    for (int number = 2; findTake(document, motion.name); ++number)
        motion.name = wanted + " " + std::to_string(number);
    document.takes.emplace_back(takeFrom(std::move(motion)));
    return document;
}

Document renameTake(Document document, std::string_view name, std::string newName)
{
    const Shared<Take> *found = findTake(document, name);
    if (!found || newName.empty() || findTake(document, newName))
        return document;
    Take take = **found;
    take.name = std::move(newName);
    document.takes[found - document.takes.data()] = std::move(take);
    return document;
}

Document removeTake(Document document, std::string_view name)
{
    if (const Shared<Take> *found = findTake(document, name))
        document.takes.erase(document.takes.begin() + (found - document.takes.data()));
    return document;
}

} // namespace furiko
