#include "furiko/automation/reports.h"
#include "furiko/core/text.h"
#include "tool_table.h"

namespace furiko {

namespace {

constexpr Message unknownTool{Severity::Error, "unknown-tool",
                              FURIKO_TEXT("there is no tool %1; there are: %2")};
constexpr Message unknownParameter{
    Severity::Error, "missing-parameter",
    FURIKO_TEXT("there is no parameter %1; inspect lists them, with the scope “parameters”")};

} // namespace

const std::vector<Tool> &tools()
{
    static const std::vector<Tool> table = [] {
        std::vector<Tool> all;
        for (const auto part : {documentTools, groupTools, measuringTools, rigTools})
            std::ranges::move(part(), std::back_inserter(all));
        return all;
    }();
    return table;
}

const Tool &toolNamed(std::string_view name)
{
    std::string names;
    for (const Tool &tool : tools()) {
        if (tool.name == name)
            return tool;
        names += (names.empty() ? "" : ", ") + tool.name;
    }
    throw Error({unknownTool, {std::string(name.substr(0, 60)), names}});
}

ToolOutcome runTool(const Tool &tool, const ToolScene &scene, const nlohmann::json &arguments,
                    Progress &progress)
{
    schema::check(arguments, tool.inputSchema);
    JsonFile file(arguments.dump(), {});
    ToolOutcome outcome = tool.run(scene, file.root(), progress);
    if (outcome.edited)
        outcome.result["changed"] = *outcome.edited != scene.document;
    return outcome;
}

ToolScene ToolScene::of(const History &history)
{
    ToolScene scene{history.current()};
    if (history.canUndo())
        scene.undoName = history.nameOf(history.position());
    if (history.canRedo())
        scene.redoName = history.nameOf(history.position() + 1);
    return scene;
}

ToolSession::ToolSession(Opened opened)
    : m_history(opened.document)
    , m_safe(std::move(opened.document))
    , m_project(std::move(opened.project))
{}

ToolOutcome ToolSession::call(const Tool &tool, const nlohmann::json &arguments)
{
    ToolScene scene = ToolScene::of(m_history);
    scene.project = m_project;
    scene.isModified = m_safe != document();
    Progress unwatched;
    ToolOutcome outcome = runTool(tool, scene, arguments, unwatched);
    if (outcome.opened)
        *this = ToolSession(*outcome.opened);
    else if (outcome.edited)
        m_history.commit(tool.name, *outcome.edited);
    else if (outcome.saved)
        std::tie(m_project, m_safe) = std::tie(outcome.saved, scene.document);
    m_history.goTo(m_history.position() + outcome.historySteps);
    return outcome;
}

Json groupIdSchema()
{
    return schema::text("The group's id, or #3 for the third");
}

GroupKey groupArgument(const ToolScene &scene, const JsonNode &arguments)
{
    return groupNamed(scene.document, arguments["id"].toText());
}

std::filesystem::path pathArgument(const ToolScene &scene, const JsonNode &path)
{
    return absolutePath(scene.directory / pathFromUtf8(path.toText()));
}

std::vector<float> poseArgument(const ParameterTable &table, const JsonNode &values)
{
    std::vector<float> pose = table.defaultPose();
    for (const std::string &id : values.keys()) {
        const std::optional<int> index = table.indexOf(id);
        if (!index)
            values.fail(unknownParameter, {id});
        pose[*index] = table[*index].clamped(values[id].toFloat());
    }
    return pose;
}

ToolOutcome groupOutcome(Document edited, GroupKey key)
{
    Json group = inspectJson(edited)["groups"][*edited.indexOf(key)];
    return {{{"group", std::move(group)}}, std::move(edited)};
}

Json notesJson(const Diagnostics &notes)
{
    Json list = Json::array();
    for (const Diagnostic &note : notes)
        list.push_back(describe(note));
    return list;
}

} // namespace furiko
