#include "protocol.h"

#include <algorithm>

namespace furiko {

namespace {

using enum RpcCode;

constexpr std::size_t longestMethod = 60;    // An error quotes at most this much of a method's name.
constexpr int cacheMilliseconds = 3'600'000; // The tools change only with the program.

/// The newest version is the only one that has no handshake.
constexpr std::array<const char *, 5> protocolVersions{"2026-07-28", "2025-11-25", "2025-06-18", "2025-03-26",
                                                       "2024-11-05"};
const std::string metaPrefix = "io.modelcontextprotocol/";

struct RpcError : std::runtime_error {
    RpcError(RpcCode kind, const std::string &message, std::string asked = {})
        : std::runtime_error(message)
        , code(kind)
        , requestedVersion(std::move(asked))
    {}

    RpcCode code;
    std::string requestedVersion;
};

Json introduction()
{
    return {{"capabilities", {{"tools", Json::object()}}},
            {"instructions", "Furiko tunes the pendulum physics of Live2D-style models. Start with inspect. "
                             "Each change is one undo step, and "
                             "the document is not written until save or export."}};
}

Json serverInfo()
{
    return {{"name", "furiko"}, {"version", FURIKO_VERSION}};
}

Json toolList()
{
    Json list = Json::array();
    for (const Command &tool : commands()) {
        list.push_back({{"name", tool.name},
                        {"title", tool.label},
                        {"description", tool.description},
                        {"inputSchema", inputSchemaOf(tool)},
                        {"outputSchema", outputSchemaOf(tool)},
                        {"annotations",
                         {{"readOnlyHint",
                           !tool.is(Command::Edits | Command::Removes | Command::Writes | Command::Controls)},
                          {"destructiveHint", tool.is(Command::Removes | Command::Writes)},
                          {"openWorldHint", tool.is(Command::Connects)}}}});
    }
    return {{"tools", std::move(list)}};
}

Json initialize(const nlohmann::json &params)
{
    const auto asked =
        std::find(protocolVersions.begin() + 1, protocolVersions.end(), memberOf(params, "protocolVersion"));
    Json result = introduction();
    result.update({{"protocolVersion", asked == protocolVersions.end() ? protocolVersions[1] : *asked},
                   {"serverInfo", serverInfo()}});
    return result;
}

Json callTool(const nlohmann::json &params, const ToolCaller &call, Progress &progress)
{
    const nlohmann::json &name = memberOf(params, "name");
    const nlohmann::json &arguments = memberOf(params, "arguments");
    if (!name.is_string() || !(arguments.is_null() || arguments.is_object()))
        throw RpcError(InvalidParams, "tools/call takes a name, and its arguments as an object");
    const Result<const Command *> command =
        attempt<const Command *>([&] { return &commandNamed(name.get<std::string>()); });
    if (!command)
        throw RpcError(InvalidParams, describe(command.error()));
    const Result<Json> result = attempt<Json>([&] {
        return call(**command, arguments.is_null() ? nlohmann::json::object() : arguments, progress);
    });
    return result ? *result : callResult(refuse(result.error()));
}

/// Returns whether the request uses a version of the protocol that has no handshake.
bool isStateless(const nlohmann::json &params)
{
    const nlohmann::json &meta = memberOf(params, "_meta");
    const nlohmann::json &version = memberOf(meta, metaPrefix + "protocolVersion");
    if (version.is_null())
        return false;
    if (version.is_string() && std::ranges::count(protocolVersions, version.get<std::string>()) == 0)
        throw RpcError(UnsupportedVersion, "Unsupported protocol version", version);
    if (!version.is_string()
        || (version == protocolVersions.front()
            && !memberOf(meta, metaPrefix + "clientCapabilities").is_object()))
        throw RpcError(InvalidParams,
                       "_meta needs a protocol version as text, and the client's capabilities as an object");
    return version == protocolVersions.front();
}

Json resultOf(const std::string &method, const nlohmann::json &params, Protocol &protocol,
              const ToolCaller &call, Progress &progress)
{
    const bool discovers = method == "server/discover";
    const bool stateless = isStateless(params) || discovers;
    Json result = Json::object();
    if (method == "initialize")
        protocol.version = (result = initialize(params))["protocolVersion"];
    else if (discovers)
        (result = introduction())["supportedVersions"] = protocolVersions;
    else if (method == "tools/list")
        result = toolList();
    else if (method == "tools/call")
        result = callTool(params, call, progress);
    else if (method != "ping")
        throw RpcError(MethodNotFound, "There is no method " + method.substr(0, longestMethod));

    if (stateless)
        result.update({{"resultType", "complete"}, {"_meta", {{metaPrefix + "serverInfo", serverInfo()}}}});
    if (stateless && (discovers || method == "tools/list"))
        result.update({{"ttlMs", cacheMilliseconds}, {"cacheScope", "public"}});
    return result;
}

Json errorReply(const Json &id, const RpcError &error)
{
    Json reply{{"jsonrpc", "2.0"},
               {"id", id},
               {"error", {{"code", static_cast<int>(error.code)}, {"message", error.what()}}}};
    if (error.code == UnsupportedVersion)
        reply["error"]["data"] = {{"supported", protocolVersions}, {"requested", error.requestedVersion}};
    return reply;
}

} // namespace

Json Protocol::errorWithoutId(RpcCode code, const std::string &message) const
{
    Json reply = errorReply(nullptr, {code, message});
    if (version >= "2025-11-25")
        reply.erase("id");
    return reply;
}

const nlohmann::json &memberOf(const nlohmann::json &object, const std::string &key)
{
    static const nlohmann::json null;
    return object.is_object() && object.contains(key) ? object[key] : null;
}

std::optional<Json> replyTo(const nlohmann::json &request, Protocol &protocol, const ToolCaller &call,
                            Progress &progress)
{
    const nlohmann::json &given = memberOf(request, "id");
    const Json id = given.is_string() || given.is_number() ? Json(given) : Json();
    const nlohmann::json &method = memberOf(request, "method");
    const nlohmann::json &params = memberOf(request, "params");
    if (method.is_null() && (request.contains("result") || request.contains("error")))
        return std::nullopt;
    if (memberOf(params, "_meta").contains(metaPrefix + "protocolVersion") && protocol.version.empty())
        protocol.version = protocolVersions.front();
    if (memberOf(request, "jsonrpc") != "2.0" || !method.is_string()
        || (request.contains("id") && id.is_null())) {
        const std::string advice = "Expected one JSON-RPC 2.0 request: an object with jsonrpc, a method, and "
                                   "a string or a number as its id";
        return id.is_null() ? protocol.errorWithoutId(InvalidRequest, advice)
                            : errorReply(id, {InvalidRequest, advice});
    }
    if (id.is_null())
        return std::nullopt;
    try {
        if (!params.is_null() && !params.is_object())
            throw RpcError(InvalidParams, "params must be an object");
        return Json{
            {"jsonrpc", "2.0"}, {"id", id}, {"result", resultOf(method, params, protocol, call, progress)}};
    } catch (const RpcError &error) {
        return errorReply(id, error);
    }
}

} // namespace furiko
