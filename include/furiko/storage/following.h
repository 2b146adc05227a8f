#pragma once

#include "furiko/core/progress.h"
#include "furiko/core/three_way.h"
#include "furiko/document/document.h"
#include "furiko/formats/image/texture.h"
#include "furiko/storage/overwrite.h"

// These functions update a document when its model's files change on disk, whether it is open or stored.

namespace furiko {

inline constexpr Message bothChanged{
    Severity::Error, "conflict",
    FURIKO_TEXT(
        "the model's files have changed where this document has edits; choose “mine” or “theirs” with "
        "--keep or model_reload")};
inline constexpr Message stillBeingWritten{
    Severity::Error, "model-incomplete",
    FURIKO_TEXT("the model's files have changed, but are damaged or still being written")};
inline constexpr Message editsOverwritten{
    Severity::Warning, "edits-overwritten",
    FURIKO_TEXT("another program has overwritten your edits in the model")};
inline constexpr Message modelNotFound{
    Severity::Warning, "model-not-found",
    FURIKO_TEXT("the model's folder was not found, so the project's own copy of the model is used")};

/// Holds a document after its model's files were read again.
struct Followed {
    Document document;
    /// The document differs visibly. VTube Studio saving its window's position does not count.
    bool isNews = false;
    /// The document has the user's side of each conflict, and must not be used while there are any.
    std::vector<Conflict> conflicts;
    Diagnostics notes;
    FolderMemory memory;
    Shared<FolderMemory> earlierMemory; ///< The result is stale once the open document has another memory.
    std::vector<SourceFile> files;      ///< These are the model's files as they are on disk now.
    bool tookChoices = false;           ///< The user has settled a conflict for this result.
    bool hasTheirVts = false;           ///< The .vtube.json has changed, and is merged into the document.
};

struct FollowOptions {
    ConflictChoices choices;
    Pixels pixels = Pixels::Load;
    std::optional<VtsSettings> writtenVts; ///< The document last wrote these into the model.
};

/// Reads the model's files again, once whoever writes them has finished, and lays the document's edits on
/// them. Returns nothing if the model has no files on disk. Throws Error if they do not make a whole model.
std::optional<Followed> followFiles(const Document &document, const FolderMemory &memory,
                                    const FollowOptions &options, const Progress &progress);

/// Words the conflicts as the reason for a refusal.
Diagnostic refusalFor(const std::vector<Conflict> &conflicts);

/// Returns the document with those files ticked and unticked, and reads the newly ticked ones. Throws Error.
[[nodiscard]] Document withFilesChosen(Document document, FileChoices choices, Pixels pixels);

/// Returns what a document that was just opened knows of its model's folder.
FolderMemory folderMemoryOf(const Document &document);
/// Returns the memory as it will be once the plan is written.
[[nodiscard]] FolderMemory withWritesNoted(FolderMemory memory, const Document &document,
                                           const WritePlan &plan);
/// Returns the document as a project stores it, with what must be remembered of its model's folder.
[[nodiscard]] Document withFolderMemory(Document document, FolderMemory memory);

/// Returns the model3.json that the model has or would have in its folder, or an empty path without a folder.
std::filesystem::path homeOf(const Document &document);

/// Returns the Cubism Editor project that the model is read from, or else its home.
std::filesystem::path followedFileOf(const Document &document);

/// Returns whether the model was read from a folder in which it no longer is.
bool hasLostItsFolder(const Document &document);

/// Returns the model's files on disk, those that it names and lacks, and the folders of both.
std::vector<std::filesystem::path> pathsToWatch(const Document &document);
/// Returns a number that changes when any of those files or folders does. It reads no file.
std::uint64_t diskStateOf(std::span<const std::filesystem::path> paths);

} // namespace furiko
