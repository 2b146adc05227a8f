#pragma once

#include "furiko/core/progress.h"
#include "furiko/document/history.h"
#include "furiko/formats/json.h"
#include "furiko/formats/open.h"

#include <nlohmann/json.hpp>

namespace furiko {

// The operations that scripts and agents can ask for. Each is a function of a snapshot, so that it can run on
// any thread; whoever holds the document carries out what comes of it.

/// No request is larger.
inline constexpr std::size_t requestSizeLimit = 8 * megabyte;

/// What a tool may know.
struct ToolScene {
    Document document;
    std::optional<SourceFile> project;
    bool isModified = false;
    bool mayDiscard = true; ///< Not in the editor, where unsaved work is a person's.
    std::optional<std::string> undoName, redoName;
    std::filesystem::path directory; ///< What relative paths start from; empty for the current one.

    static ToolScene of(const History &history);
};

struct ToolOutcome {
    Json result = Json::object();
    std::optional<Document> edited; ///< To be one undo step.
    std::string png;
    int historySteps = 0;
    std::optional<Opened> opened;
    std::filesystem::path file;      ///< The one that was opened or written.
    std::optional<SourceFile> saved; ///< A project that now holds the scene's document.
};

struct Tool {
    enum Effect { Reads, Edits, Destroys };

    std::string name;
    std::string description;
    Effect effect = Edits;
    Json inputSchema;
    Json outputSchema;
    ToolOutcome (*run)(const ToolScene &scene, const JsonNode &arguments, Progress &progress) = nullptr;
};

const std::vector<Tool> &tools();
/// Throws Error, listing the tools, if there is none of that name.
const Tool &toolNamed(std::string_view name);
/// Checks the arguments against the tool's schema first. Throws Error.
ToolOutcome runTool(const Tool &tool, const ToolScene &scene, const nlohmann::json &arguments,
                    Progress &progress);

/// A document with its history, for tools to work on where there is no editor.
class ToolSession
{
public:
    explicit ToolSession(Opened opened = {});

    const Document &document() const { return m_history.current(); }
    /// Throws Error, and then has changed nothing.
    ToolOutcome call(const Tool &tool, const nlohmann::json &arguments);

private:
    History m_history;
    Document m_safe;
    std::optional<SourceFile> m_project;
};

} // namespace furiko
