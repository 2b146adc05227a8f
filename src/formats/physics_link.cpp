#include "furiko/formats/physics_link.h"

#include "cubism_json.h"
#include "furiko/core/text.h"
#include "furiko/formats/json.h"
#include "furiko/formats/model3.h"

#include <algorithm>

namespace furiko {
namespace {

constexpr Message namesNoPhysics{Severity::Warning, "physics-not-linked",
                                 FURIKO_TEXT("%1 names no physics file, so runtimes will not load %2")};
constexpr Message namesOtherPhysics{Severity::Warning, "physics-not-linked",
                                    FURIKO_TEXT("%1 names %3, so runtimes will not load %2")};
constexpr Message cannotLink{
    Severity::Error, "cannot-link",
    FURIKO_TEXT("it cannot be edited without changing the rest; save it as plain UTF-8 JSON first")};

/// A string, a word or a mark in the text of valid JSON.
struct Token {
    std::size_t start = 0;
    std::string_view text;
    int depth = 0;
};

std::vector<Token> tokensOf(std::string_view json)
{
    constexpr std::string_view spaces = " \t\r\n";
    std::vector<Token> tokens;
    int depth = 0;
    for (std::size_t at = json.find_first_not_of(spaces); at < json.size();
         at = json.find_first_not_of(spaces, at)) {
        const std::string_view rest = json.substr(at);
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            at = rest[1] == '/' ? json.find_first_of("\r\n", at)
                                : std::min(json.find("*/", at + 2), json.size()) + 2;
            continue;
        }
        std::size_t length = std::max<std::size_t>(1, rest.find_first_of(" \t\r\n{}[]:,\"/"));
        if (rest.front() == '"') {
            while (length < rest.size() && rest[length] != '"')
                length += rest[length] == '\\' ? 2 : 1;
            ++length;
        }
        depth -= rest.front() == '}' || rest.front() == ']' ? 1 : 0;
        tokens.push_back({at, rest.substr(0, length), depth});
        depth += rest.front() == '{' || rest.front() == '[' ? 1 : 0;
        at += tokens.back().text.size();
    }
    return tokens;
}

/// The key of a member of FileReferences; a colon and the value follow it. Null if there is none.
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

std::optional<MissingLink> findMissingLink(const std::filesystem::path &physics,
                                           const std::filesystem::path &ownManifest)
{
    const std::filesystem::path file = absolutePath(physics);
    const auto nameFrom = [&](const std::filesystem::path &manifest) {
        return file.lexically_relative(manifest.parent_path());
    };

    std::vector<std::filesystem::path> candidates = manifestsIn(file.parent_path());
    if (const std::filesystem::path name = nameFrom(ownManifest); !name.empty() && *name.begin() != "..")
        candidates.insert(candidates.begin(), ownManifest);

    std::optional<MissingLink> missing;
    for (const std::filesystem::path &path : candidates) {
        try {
            const std::string named = readManifest(path).physics;
            const std::string name = toUtf8(nameFrom(path));
            if (pathFromUtf8(named).lexically_normal() == nameFrom(path))
                return std::nullopt;
            if (!missing)
                missing = {path,
                           name,
                           {named.empty() ? namesNoPhysics : namesOtherPhysics,
                            {toUtf8(path.filename()), name, named}}};
        } catch (const Error &) {
            continue; // No runtime loads that model either.
        }
    }
    return missing;
}

std::optional<std::filesystem::path> linkedPhysicsOf(const std::filesystem::path &manifest)
{
    try {
        const Manifest read = readManifest(manifest);
        Diagnostics ignored;
        return read.physics.empty() ? std::nullopt : std::optional(read.locate(read.physics, ignored));
    } catch (const Error &) {
        return std::nullopt;
    }
}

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

std::string linkedManifest(const MissingLink &link)
{
    return withPhysicsLinked(readFile(link.manifest, manifestSizeLimit), link.manifest, link.name);
}

} // namespace furiko
