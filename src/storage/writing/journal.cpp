#include "writing/journal.h"

#include "furiko/core/text.h"
#include "furiko/formats/text/json.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <random>

namespace furiko {

namespace {

constexpr const char *journalPrefix = ".furiko-";
constexpr const char *journalEnding = ".journal";
// The limit allows ten times the files that a model may have, each with its backup.
constexpr std::uintmax_t journalSizeLimit = 64 * megabyte;
constexpr int journalEntryLimit = 200'000;

} // namespace

std::filesystem::path Journal::unusedFileIn(const std::filesystem::path &folder)
{
    return folder / (journalPrefix + std::to_string(std::random_device()()) + journalEnding);
}

std::vector<std::filesystem::path> Journal::allIn(const std::filesystem::path &folder)
{
    std::vector<std::filesystem::path> files = filesIn(folder, journalEnding);
    std::erase_if(files,
                  [](const auto &file) { return !toUtf8(file.filename()).starts_with(journalPrefix); });
    return files;
}

Journal Journal::read(const std::filesystem::path &file)
{
    const std::string bytes = readRegularFile(file, journalSizeLimit);
    const auto pathOf = [&](const JsonNode &node) {
        return normalPath(file.parent_path() / pathFromUtf8(node.toText()));
    };
    try {
        JsonFile json(bytes, file);
        Journal journal{file};
        for (const JsonNode &node : json.root().elementsOf("files", journalEntryLimit)) {
            Entry &entry = journal.entries.emplace_back(Entry{pathOf(node["path"])});
            const std::string &hash = node["stamp"].toText();
            std::from_chars(hash.data(), hash.data() + hash.size(), entry.stamp.hash);
        }
        for (const JsonNode &node : json.root().elementsOf("folders", journalEntryLimit))
            journal.newFolders.push_back(pathOf(node));
        return journal;
    } catch (const Error &) {
        return {file};
    }
}

std::string Journal::bytes() const
{
    // Names are relative, in case the folder is moved or copied before it is next opened.
    const auto nameOf = [&](const std::filesystem::path &path) {
        return toUtf8(relativePath(path, file.parent_path()));
    };
    Json json = Json::object();
    for (const Entry &entry : entries)
        json["files"].push_back(
            {{"path", nameOf(entry.target)}, {"stamp", std::to_string(entry.stamp.hash)}});
    for (const std::filesystem::path &folder : newFolders)
        json["folders"].push_back(nameOf(folder));
    return jsonText(json);
}

std::filesystem::path Journal::beside(std::size_t entry, const char *kind) const
{
    return entries[entry].target.parent_path() / (file.stem() += '-' + std::to_string(entry) + '.' + kind);
}

} // namespace furiko
