#pragma once

#include "furiko/document/model_source.h"
#include "furiko/formats/cubism/file_index.h"
#include "furiko/formats/cubism/model3.h"
#include "furiko/formats/image/texture.h"

namespace furiko {

/// This limits a model's files in total. JSON that is read counts eightfold, as parsing needs far more room.
inline constexpr std::uintmax_t modelSizeLimit = 1024 * megabyte;

inline constexpr Message modelTooLarge{
    Severity::Error, "too-large",
    FURIKO_TEXT(
        "the model's files are too large together; the limit is 1 GB, of which JSON counts eightfold")};
inline constexpr Message physicsDamaged{Severity::Error, "physics-damaged",
                                        FURIKO_TEXT("the model's physics cannot be read")};

/// Looks up the files of a model, whose source must outlive this object. Failures throw Error.
class ModelFiles
{
public:
    explicit ModelFiles(const ModelSource &source);

    const Manifest &manifest() const { return m_manifest; }
    /// Returns the file that a name in the model3.json refers to.
    std::optional<std::string> find(const std::string &named) const { return m_index.find(named); }
    const std::string &bytesOf(const std::string &named) const;
    /// Returns the file's path, for messages.
    std::filesystem::path pathOf(const std::string &named) const;
    /// Returns the files with that ending which the model3.json does not name.
    std::vector<std::string> looseFiles(std::string_view ending = {}) const;
    /// Returns the .vtube.json beside the model3.json that names it, or else any other one in that folder.
    std::optional<std::string> vtubeFile() const;

private:
    const ModelSource &m_source;
    Manifest m_manifest;
    FileIndex m_index;
};

/// Fills in the model, the physics and the faults, from the files. Throws Error if the moc3 cannot be read;
/// trouble with any other file is a fault. What runtimes would trip over in the physics is added to `notes`.
/// A texture that `earlier` has from the same bytes is shared, and not decoded again.
[[nodiscard]] ModelSource readModelFiles(ModelSource source, Pixels pixels, Diagnostics &notes,
                                         const ModelSource *earlier = nullptr);

/// Maps each name in the model3.json that is spelled differently from its file to the file's real name.
std::map<std::string, std::string> misspelledNames(const ModelFiles &files);
/// Returns the diagnostic for one misspelled name.
Diagnostic misspellingNote(const std::string &named, const std::string &actual,
                           const std::filesystem::path &manifest);

} // namespace furiko
