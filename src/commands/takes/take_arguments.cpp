#include "takes/take_arguments.h"

#include "furiko/media/baked_takes.h"

namespace furiko {
namespace {

constexpr Message oneWayToName{Severity::Error, "bad-argument",
                               FURIKO_TEXT("give either take, or source and number")};

} // namespace

Members takeMembers(const Members &more)
{
    Members members{{"take", text("A take of the project, a motion of the model, a test motion, or the path "
                                  "of a motion3.json or CSV")},
                    {"source", choice("In place of take, for names that repeat", takeSourceNames)},
                    {"number", whole("Among those of that source, from 1")}};
    members.insert(members.end(), more.begin(), more.end());
    return members;
}

Shared<Take> takeArgument(const Call &call, Diagnostics &notes)
{
    const std::optional<JsonNode> source = call.arguments.find("source");
    if (source.has_value() == call.arguments.find("take").has_value())
        throw Error({oneWayToName});
    if (!source)
        return resolveTake(call.document, call.arguments["take"].toText(), notes, call.snapshot.directory);
    const auto from = static_cast<TakeSource>(source->toChoice(takeSourceNames));
    const auto count = static_cast<float>(takeNamesOf(call.document, from).size());
    return takeAt(call.document, from, static_cast<int>(call.arguments["number"].toFloat(1, count)) - 1);
}

} // namespace furiko
