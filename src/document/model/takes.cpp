#include "furiko/document/takes.h"

#include "furiko/core/diagnostic.h"
#include "furiko/core/text.h"
#include "furiko/model/take.h"

namespace furiko {
namespace {

constexpr Message noSuchTake{Severity::Error, "unknown-take", FURIKO_TEXT("the project has no take “%1”")};
constexpr Message takeNameTaken{Severity::Error, "name-taken", FURIKO_TEXT("another take is called “%1”")};
constexpr Message takeNeedsName{Severity::Error, "bad-value", FURIKO_TEXT("a take needs a name")};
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

Result<Document> addTake(Document document, Motion motion)
{
    if (std::ssize(document.takes) >= limits::takes)
        return refuse(tooManyTakes, {std::to_string(limits::takes)});
    if (motion.duration > limits::takeSeconds)
        return refuse(takeTooLong,
                      {motion.name, formatNumber(motion.duration), formatNumber(limits::takeSeconds)});

    const std::string wanted = motion.name;
    for (int number = 2; findTake(document, motion.name); ++number)
        motion.name = wanted + " " + std::to_string(number);
    document.takes.emplace_back(takeFrom(std::move(motion), nullptr));
    return document;
}

Result<Document> renameTake(Document document, std::string_view name, std::string newName)
{
    const Shared<Take> *found = findTake(document, name);
    if (!found)
        return refuse(noSuchTake, {std::string(name)});
    if (newName.empty())
        return refuse(takeNeedsName);
    if (newName != name && findTake(document, newName))
        return refuse(takeNameTaken, {newName});
    Take take = **found;
    take.name = std::move(newName);
    document.takes[found - document.takes.data()] = std::move(take);
    return document;
}

Result<Document> removeTake(Document document, std::string_view name)
{
    const Shared<Take> *found = findTake(document, name);
    if (!found)
        return refuse(noSuchTake, {std::string(name)});
    document.takes.erase(document.takes.begin() + (found - document.takes.data()));
    return document;
}

} // namespace furiko
