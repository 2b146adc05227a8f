#include "cubism/json_tokens.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/cubism_json.h"
#include "furiko/formats/cubism/model3.h"
#include "furiko/formats/text/json.h"

#include <algorithm>

namespace furiko {
namespace {

constexpr Message cannotLink{
    Severity::Error, "cannot-link",
    FURIKO_TEXT("it cannot be edited without changing the rest; save it as plain UTF-8 JSON first")};

/// Returns the key of a member of FileReferences, or null. A colon and the value follow the key.
const Token *findReference(const std::vector<Token> &tokens, std::string_view key)
{
    bool inside = false;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        if (tokens[i + 1].text != ":")
            continue;
        if (tokens[i].depth == 1)
            inside = tokens[i].text == "\"FileReferences\"";
        else if (inside && tokens[i].depth == 2 && tokens[i].text == cubismString(key))
            return &tokens[i];
    }
    return nullptr;
}

} // namespace

std::string withPhysicsLinked(std::string bytes, const std::filesystem::path &manifest,
                              const std::string &name)
{
    const std::vector<Token> tokens = tokensOf(bytes);
    if (const Token *physics = findReference(tokens, "Physics")) {
        bytes.replace(physics[2].start, physics[2].text.size(), cubismString(name));
    } else if (const Token *moc = findReference(tokens, "Moc")) {
        // The new member follows Moc, and is spaced like it.
        const std::size_t indent = bytes.find_last_not_of(" \t\r\n", moc->start - 1) + 1;
        const std::size_t keyEnd = moc->start + moc->text.size();
        bytes.insert(moc[2].start + moc[2].text.size(),
                     "," + bytes.substr(indent, moc->start - indent) + "\"Physics\""
                         + bytes.substr(keyEnd, moc[2].start - keyEnd) + cubismString(name));
    }
    if (JsonFile(bytes, manifest).root()["FileReferences"].textOr("Physics") != name)
        throw Error({cannotLink, {}, {manifest}});
    return bytes;
}

} // namespace furiko
