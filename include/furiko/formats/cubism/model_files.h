#pragma once

#include "furiko/document/model_source.h"
#include "furiko/formats/cubism/file_index.h"
#include "furiko/formats/cubism/model3.h"
#include "furiko/formats/image/texture.h"

namespace furiko {

/// All the files of a model together. JSON that is read counts eightfold, as it takes far more room parsed.
inline constexpr std::uintmax_t modelSizeLimit = 1024 * megabyte;

inline constexpr Message modelTooLarge{
    Severity::Error, "too-large",
    FURIKO_TEXT(
        "the model's files are too large together; the limit is 1 GB, of which JSON counts eightfold")};
inline constexpr Message physicsDamaged{Severity::Error, "physics-damaged",
                                        FURIKO_TEXT("the model's physics cannot be read")};

/// Finds its way among the files of a model, which must outlive it. Failures throw Error.
class ModelFiles
{
public:
    explicit ModelFiles(const ModelSource &source);

    const Manifest &manifest() const { return m_manifest; }
    /// The file that is meant by a name in the model3.json.
    std::optional<std::string> find(const std::string &named) const { return m_index.find(named); }
    const std::string &bytesOf(const std::string &named) const;
    /// For messages.
    std::filesystem::path pathOf(const std::string &named) const;
    /// Those that the model3.json does not name, and whose names end so.
    std::vector<std::string> looseFiles(std::string_view ending = {}) const;
    /// The .vtube.json beside it that names it, or else any other there.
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

/// The names in its model3.json that are not quite those of the files, each with the right one.
std::map<std::string, std::string> misspelledNames(const ModelFiles &files);
/// What to say about one of those.
Diagnostic misspellingNote(const std::string &named, const std::string &actual,
                           const std::filesystem::path &manifest);

} // namespace furiko
