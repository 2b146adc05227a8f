#pragma once

#include "furiko/core/progress.h"
#include "furiko/core/result.h"
#include "furiko/formats/text/json.h"
#include "furiko/storage/document_files.h"
#include "furiko/storage/following.h"
#include "furiko/storage/open.h"
#include "furiko/tuning/comparison.h"

#include <nlohmann/json.hpp>

namespace furiko {

// Everything that a user can do to a document, once. The window, the command line and MCP all run these. A
// command is a function of a snapshot, so it can run on any thread; an OpenDocument takes in what comes of
// it.

/// What a command may know.
struct Snapshot {
    struct Step {
        std::string command;
        Phrase label;
    };

    Document document;
    std::optional<Document> pinned; ///< Side A of a comparison.
    DocumentFiles files;
    Shared<KnownFiles> knownFiles;
    bool isModified = false;
    Document opened; ///< Before the first step of its history.
    std::optional<Step> undoStep, redoStep;

    // Of whoever asks.
    bool mayDiscard = true;       ///< An agent may not, where unsaved work is a person's.
    bool isPreview = false;       ///< Only the next document is wanted, so a costly result may be left out.
    Pixels pixels = Pixels::Load; ///< Of a model that is opened.
    std::filesystem::path directory; ///< What relative paths start from; empty for the current one.
};

struct Call {
    const Snapshot &snapshot;
    const Document &document; ///< The snapshot's.
    JsonNode arguments;       ///< They fit the command's schema.
    Progress &progress;
};

struct Outcome {
    /// A change of side A.
    struct Pin {
        std::optional<Document> sideA; ///< Nothing if there is none any more.
    };

    /// Files that were written.
    struct Saved {
        Written written;
        std::filesystem::path path;
        std::optional<ExportKind> kind; ///< If `path` now holds the document, or its physics or its model.
        std::optional<MissingLink> missingLink;
        /// A model3.json, with the settings for VTube Studio that now stand for the document's there.
        std::optional<std::pair<std::filesystem::path, VtsSettings>> vts;
        std::filesystem::path
            syncedModel; ///< If the document is sent to a model in VTube Studio, this is that one.
        Shared<FolderMemory> modelFolder;
    };

    Json result = Json::object();
    std::optional<Document> edited; ///< To be one undo step.
    std::optional<Phrase> label;    ///< Of that step. By default it is worked out from what changed.

    Diagnostics notes;
    std::string png;
    std::optional<Comparison> comparison; ///< What the result tells, not yet put into words.
    std::optional<Shared<Take>> measured; ///< The parameters as VTube Studio played them.
    int historySteps = 0;
    std::optional<Pin> pin;
    std::optional<Opened> opened;
    std::filesystem::path openedPath;
    std::optional<Saved> saved;
    /// The model's files were read again first. If that is news, it is an undo step of its own, before
    /// `edited`.
    std::optional<Shared<Followed>> followed;
    bool isFinal = false; ///< Every group of `edited` is as it should be, so none is to follow its master.

    /// Returns the document that it leads to, by an edit or by reloading the model, or null if it does
    /// neither.
    const Document *nextDocument() const
    {
        return edited ? &*edited : followed && (*followed)->isNews ? &(*followed)->document : nullptr;
    }

    /// Whether it leads to another document.
    bool replacesDocument() const { return (nextDocument() && !saved) || opened || historySteps != 0; }
};

struct Command {
    enum Effect {
        Reads,
        Edits,
        Removes,  ///< An edit that takes something away.
        Writes,   ///< To disk. The document stays as it is.
        Controls, ///< It acts on another running program, and changes neither the document nor a model on
                  ///< disk.
    };
    /// A slow one may take longer than a frame or two, or uses the disk.
    enum Pace { Quick, Slow };

    std::string name;
    const char *label = ""; ///< What a person calls it; a FURIKO_TEXT.
    std::string description;
    Effect effect = Edits;
    Pace pace = Quick;
    /// It is about the model as it is now, so the model's files are read again before it runs.
    bool followsFiles = false;
    bool connects = false; ///< It talks to another program or to a phone.
    Json inputSchema;
    Json outputSchema;
    /// It may also throw Error, as for an argument that names nothing.
    Result<Outcome> (*run)(const Call &call) = nullptr;

    bool changesDocument() const { return effect == Edits || effect == Removes; }
};

const std::vector<Command> &commands();
/// Throws Error, listing the commands, if there is none of that name.
const Command &commandNamed(std::string_view name);

/// Returns the snapshot's document with its model's files as they are now, or nothing if it has none on disk.
/// Throws Error.
std::optional<Followed> followedFrom(const Snapshot &snapshot, ConflictChoices choices,
                                     const Progress &progress);

/// Checks the arguments against the command's schema first. It does not throw.
Result<Outcome> runCommand(const Command &command, const Snapshot &snapshot, const nlohmann::json &arguments,
                           Progress &progress);

} // namespace furiko
