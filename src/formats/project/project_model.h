#pragma once

#include "furiko/document/document.h"
#include "furiko/formats/archive/zip.h"
#include "furiko/formats/image/texture.h"
#include "furiko/formats/text/json.h"

namespace furiko {

// These functions store and restore a project's own model and the settings of its generators.

/// Reads the entries of a project's zip, and limits their total size.
class ProjectEntries
{
public:
    ProjectEntries(const ArchiveReader &archive, const std::filesystem::path &project, int ownVersion,
                   std::uintmax_t allowance)
        : file(project)
        , version(ownVersion)
        , m_archive(archive)
        , m_allowance(allowance)
    {}

    /// Returns the bytes of the entry called `name`. Throws Error if it is missing or too large.
    std::string read(const JsonNode &name, std::uintmax_t limit)
    {
        std::string bytes = m_archive.read(name.toText(), std::min(limit, m_allowance));
        m_allowance -= bytes.size();
        return bytes;
    }

    const std::filesystem::path &file;
    const int version;

private:
    const ArchiveReader &m_archive;
    std::uintmax_t m_allowance;
};

/// Adds the model's files to `entries`, and returns JSON that lists them and holds what they cannot.
/// Whatever is unchanged from `source` is not stored again.
Json storeModel(const Model &model, const ModelSource *source, std::vector<NamedBytes> &entries);
/// Takes the parameters' names from `parameters`, since a moc3 has none.
Model restoreModel(const JsonNode &node, const ModelSource *source, const ParameterTable &parameters,
                   ProjectEntries &entries, Pixels pixels);

/// A motion that `source` has unchanged is stored as its number there.
Json storeMotions(const std::vector<Shared<Motion>> &motions, const ModelSource *source,
                  std::vector<NamedBytes> &entries);
std::vector<Shared<Motion>> restoreMotions(const std::vector<JsonNode> &list, const ModelSource *source,
                                           ProjectEntries &entries);

Json storeSource(const ModelSource &source, std::vector<NamedBytes> &entries);
ModelSource restoreSource(const JsonNode &node, bool hasNoFolder, ProjectEntries &entries, Pixels pixels);

/// Adds to the JSON of a model what is needed to tell the project's edits from later changes in the model's
/// folder.
void storeFolderMemory(const ModelLink &link, Json &model, std::vector<NamedBytes> &entries);
void restoreFolderMemory(const JsonNode &model, ProjectEntries &entries, ModelLink &link);

Json generatorsToJson(const Generators &generators);
/// Throws Error if a generator names an object that `model` lacks.
Generators generatorsFromJson(const JsonNode &node, const Model &model);

inline constexpr int generatorLimit = 10'000;

inline constexpr Message badProjectValue{Severity::Error, "bad-value",
                                         FURIKO_TEXT("the value %1 is not allowed here")};

} // namespace furiko
