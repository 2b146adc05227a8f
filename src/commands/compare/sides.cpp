#include "compare/sides.h"

#include "furiko/document/revisions.h"

namespace furiko {
namespace {

constexpr Message stateStandsAlone{Severity::Error, "bad-argument",
                                   FURIKO_TEXT("give either state, or path and revision")};

} // namespace

Json sideSchema(const std::string &about)
{
    return object(
        {{"path", text("Another file")},
         {"revision", text("Of that file, or else of this project")},
         {"state", choice("Of this document", std::array<std::string_view, 3>{"now", "opened", "pinned"})}},
        about);
}

Document sideArgument(const Call &call, const JsonNode &side)
{
    const std::optional<JsonNode> path = side.find("path");
    const std::optional<JsonNode> revision = side.find("revision");
    const std::string state = side.textOr("state");
    if (!state.empty() && (path || revision))
        side.fail(stateStandsAlone);
    if (state == "pinned" && !call.snapshot.pinned)
        throw Error({nothingPinned});
    if (state == "pinned" || state == "opened")
        return state == "pinned" ? *call.snapshot.pinned : call.snapshot.opened;
    const Document document =
        path ? refusingDamage(
                   openFile(pathFrom(call.snapshot.directory, pathFromUtf8(path->toText())), Pixels::Skip))
                   .document
             : call.document;
    return revision ? orThrow(atRevision(document, revision->toText())) : document;
}

std::pair<Document, Document> sidesArgument(const Call &call)
{
    const auto side = [&](const char *key, const Document &fallback) {
        const std::optional<JsonNode> given = call.arguments.find(key);
        return given ? sideArgument(call, *given) : fallback;
    };
    return {side("a", call.snapshot.opened), side("b", call.document)};
}

} // namespace furiko
