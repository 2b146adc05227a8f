#pragma once

#include "furiko/core/patch.h"
#include "furiko/core/progress.h"
#include "furiko/core/result.h"
#include "furiko/storage/document_files.h"
#include "furiko/storage/following.h"
#include "furiko/storage/open.h"

#include <any>
#include <variant>

namespace furiko {

// Everything that a user can do to a document is a command, which the window, the command line and MCP all
// run. A command is a struct of arguments. It works on a snapshot, so it can run on any thread, and an
// OpenDocument then takes in its outcome.

class CommandFields;
class FieldList;

/// Holds all of the state that a command may read.
struct Snapshot {
    struct Step {
        std::string command;
        Phrase label;
    };

    Document document;
    std::optional<Document> pinned; ///< This is side A of a comparison.
    DocumentFiles files;
    Shared<KnownFiles> knownFiles;
    bool isModified = false;
    Document opened; ///< This is the document before the first step of its history.
    std::optional<Step> undoStep, redoStep;

    // These depend on the caller: the window, the command line or an agent.
    bool mayDiscard = true;       ///< An agent may not discard a person's unsaved work.
    bool isPreview = false;       ///< Only the next document is wanted, so a costly report may be left out.
    bool isFresh = false;         ///< The document was opened just now, so its files need not be read again.
    Pixels pixels = Pixels::Load; ///< This says when the textures of an opened model are decoded.
    std::filesystem::path directory; ///< Relative paths start here, or in the current folder if it is empty.
};

/// Holds what a command works with while it runs.
struct Call {
    const Snapshot &snapshot;
    const Document &document; ///< This is the snapshot's document.
    Progress &progress;
    Diagnostics &notes; ///< The command adds here what the user should be told.
};

/// Holds the edited document, which becomes one undo step.
struct Edit {
    Document document;
    std::optional<Phrase> label; ///< By default the step is named after what changed.
    bool isFinal = false;        ///< If this is set, no group is changed to follow its family's master.
};

/// Holds a newly opened document, which replaces the open one and its history.
struct Opening {
    Opened opened;
    std::filesystem::path path;
};

/// Names one side of a comparison: a state of the open document, a file, or a revision of either.
struct ComparedSide {
    enum State { Now, Opened, Pinned };

    std::optional<std::filesystem::path> path;
    std::optional<std::string> revision;
    std::optional<State> state;

    /// Returns what the user calls this version.
    Phrase name() const;
    bool operator==(const ComparedSide &) const = default;
};

/// Sets side A for comparisons, or clears it if `sideA` is empty.
struct Pinning {
    std::optional<Document> sideA;
    ComparedSide source;
};

/// Moves through the history. A negative number of steps undoes, and a positive number redoes.
struct HistoryMove {
    int steps = 0;
};

/// Describes the files that a command has written.
struct Saved {
    Written written;
    std::filesystem::path path;
    std::optional<ExportKind> kind; ///< It is set if `path` now holds the document, its physics or its model.
    /// Holds the path of a model3.json, and the VTube Studio settings that now count as written for it.
    std::optional<std::pair<std::filesystem::path, VtsSettings>> vts;
    std::filesystem::path syncedModel; ///< If set, later syncs go to this model in VTube Studio.
    Shared<FolderMemory> modelFolder;
    bool holdsAll =
        false; ///< `path` is a copy of a Cubism Editor project that lacks nothing of the document.
};

/// Describes what a command does to the open document. A command that only reads gives std::monostate.
using Change = std::variant<std::monostate, Edit, Opening, Pinning, HistoryMove, Saved>;

struct Outcome {
    Change change;
    std::any report; ///< It has the type ReportOf<C> for the command C.
    Diagnostics notes;
    /// This is set if the model's files were read again before the command ran. If they had changed, the
    /// reload becomes an undo step before the command's own.
    std::optional<Shared<Followed>> followed;

    /// Returns the change if it is of that kind, and otherwise null.
    template <typename Kind>
    const Kind *as() const
    {
        return std::get_if<Kind>(&change);
    }

    /// Returns the document that an edit or a reload leads to, or null if there was neither.
    const Document *nextDocument() const
    {
        return as<Edit>()                        ? &as<Edit>()->document
               : followed && (*followed)->isNews ? &(*followed)->document
                                                 : nullptr;
    }
};

/// Declares the two functions that make a struct a command, given the type of its report if it has one.
/// `define` names the command and lists its fields. `run` may assume that they are within their limits, and
/// may throw Error.
#define FURIKO_COMMAND(...)                                                                                  \
    void define(CommandFields &fields);                                                                      \
    Result<Change> run(const Call &call __VA_OPT__(, std::add_lvalue_reference_t<__VA_ARGS__>)) const

template <typename C, typename Report>
Report reportTypeOf(Result<Change> (C::*)(const Call &, Report &) const);
template <typename C>
std::monostate reportTypeOf(Result<Change> (C::*)(const Call &) const);
template <typename C>
using ReportOf = decltype(reportTypeOf(&C::run));

/// Describes one command: its name, its traits and the functions that all of its requests share.
struct Command {
    enum Trait {
        Reads = 0,
        Edits = 1,
        Removes = 2,  ///< It is an edit that takes something away.
        Writes = 4,   ///< It writes to disk, and the document stays as it is.
        Controls = 8, ///< It acts on another running program, and changes neither the document nor a file.
        Slow = 16,    ///< It may take longer than a frame or two, or it uses the disk.
        FollowsFiles = 32, ///< The model's files are read again before it runs.
        Connects = 64,     ///< It talks to another program or to a phone.
        MakesNoStep = 128, ///< It changes the open document without adding an undo step.
    };

    bool is(int any) const { return (traits & any) != 0; }
    bool changesDocument() const { return is(Edits | Removes); }

    std::string name;
    const char *label = ""; ///< Users see this name, which is a FURIKO_TEXT.
    int traits = Reads;
    const char *description = "";

    // These call the functions of the command's struct, which is passed as a void pointer.
    std::shared_ptr<void> (*create)() = nullptr;
    void (*define)(void *arguments, CommandFields &fields) = nullptr;
    Result<Change> (*run)(const void *arguments, const Call &call, std::any &report) = nullptr;
    std::function<void(FieldList &, std::any &report)> listReport;
};

Command commandDefinedBy(void (*define)(CommandFields &));

template <typename C>
const Command &commandOf()
{
    static const Command command = commandDefinedBy([](CommandFields &fields) { C().define(fields); });
    return command;
}

/// Holds any command together with its arguments. Copies of a request share the arguments.
struct Request {
    template <typename C, typename = ReportOf<C>>
    Request(C given)
        : command(&commandOf<C>())
        , arguments(std::make_shared<C>(std::move(given)))
    {}
    /// Leaves every argument at its default.
    explicit Request(const Command &which)
        : command(&which)
        , arguments(which.create())
    {}

    /// Returns whether the items that the request names by number, such as outputs or vertices, are still the
    /// same items in `now` as they were in `seen`.
    bool stillApplies(const Document &seen, const Document &now) const;
    bool operator==(const Request &) const = default;

    const Command *command;
    std::shared_ptr<void> arguments;
};

/// Runs a request, and then applies the rules that hold after every edit. It does not throw.
Result<Outcome> runCommand(const Request &request, const Snapshot &snapshot, Progress &progress);

/// Returns the snapshot's document with its model's files as they are now, or nothing if it has none on disk.
/// Throws Error.
std::optional<Followed> followedFrom(const Snapshot &snapshot, ConflictChoices choices,
                                     const Progress &progress);

/// Maps parameter ids to values. In a pose, the parameters that are not listed are at their defaults.
using NamedValues = std::map<std::string, float>;
/// Returns those values of a pose that are not at their defaults.
NamedValues namedPose(const ParameterTable &table, std::span<const float> pose);

} // namespace furiko
