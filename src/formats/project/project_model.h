#pragma once

#include "furiko/document/document.h"
#include "furiko/formats/archive/zip.h"
#include "furiko/formats/image/texture.h"
#include "furiko/formats/text/json.h"

namespace furiko {

// The parts of a project that hold its own model and the recipes of its generators.

/// Reads entries of a project up to a limit for all of them together.
class ProjectEntries
{
public:
    ProjectEntries(const ArchiveReader &archive, const std::filesystem::path &project,
                   std::uintmax_t allowance)
        : file(project)
        , m_archive(archive)
        , m_allowance(allowance)
    {}

    /// The one that `name` names.
    std::string read(const JsonNode &name, std::uintmax_t limit)
    {
        std::string bytes = m_archive.read(name.toText(), std::min(limit, m_allowance));
        m_allowance -= bytes.size();
        return bytes;
    }

    const std::filesystem::path &file;

private:
    const ArchiveReader &m_archive;
    std::uintmax_t m_allowance;
};

/// Adds the model's files to `entries`, and returns what lists them and holds what they cannot. What it has
/// as its source has it is left to that.
Json storeModel(const Model &model, const ModelSource *source, std::vector<NamedBytes> &entries);
/// `parameters` gives the names.
Model restoreModel(const JsonNode &node, const ModelSource *source, const ParameterTable &parameters,
                   ProjectEntries &entries, Pixels pixels);

Json storeSource(const ModelSource &source, std::vector<NamedBytes> &entries);
ModelSource restoreSource(const JsonNode &node, bool hasNoFolder, ProjectEntries &entries, Pixels pixels);

/// Adds to the JSON of a model what is needed to tell the project's edits from later changes in the model's
/// folder.
void storeFolderMemory(const ModelLink &link, Json &model, std::vector<NamedBytes> &entries);
void restoreFolderMemory(const JsonNode &model, ProjectEntries &entries, ModelLink &link);

Json generatorsToJson(const Generators &generators);
/// They may name only what `model` has.
Generators generatorsFromJson(const JsonNode &node, const Model &model);

inline constexpr int generatorLimit = 10'000;

inline constexpr Message badProjectValue{Severity::Error, "bad-value",
                                         FURIKO_TEXT("the value %1 is not allowed here")};

} // namespace furiko
