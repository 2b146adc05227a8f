#include "furiko/automation/mcp.h"

#include <istream>
#include <limits>
#include <ostream>

namespace furiko {

namespace {

/// The newest is the only one with no handshake.
constexpr std::array<const char *, 5> protocolVersions{"2026-07-28", "2025-11-25", "2025-06-18", "2025-03-26",
                                                       "2024-11-05"};
const std::string metaPrefix = "io.modelcontextprotocol/";

enum RpcCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    UnsupportedVersion = -32022
};

struct RpcError : std::runtime_error {
    RpcError(RpcCode kind, const std::string &message, std::string asked = {})
        : std::runtime_error(message)
        , code(kind)
        , requestedVersion(std::move(asked))
    {}

    RpcCode code;
    std::string requestedVersion;
};

std::string base64(std::string_view bytes)
{
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        std::uint32_t bits = 0;
        for (std::size_t i = at; i < at + 3; ++i)
            bits = bits << 8 | (i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0U);
        for (std::size_t i = 0; i < 4; ++i)
            text += at + i <= bytes.size() ? digits[bits >> (18 - 6 * i) & 63] : '=';
    }
    return text;
}

Json textContent(const std::string &text)
{
    return Json::array({{{"type", "text"}, {"text", text}}});
}

/// Null if it is absent, or `object` is none.
const nlohmann::json &memberOf(const nlohmann::json &object, const std::string &key)
{
    static const nlohmann::json null;
    return object.is_object() && object.contains(key) ? object[key] : null;
}

Json introduction()
{
    return {{"capabilities", {{"tools", Json::object()}}},
            {"instructions", "Furiko tunes the pendulum physics of Live2D-style models. Start with inspect. "
                             "Each change is one undo step, and "
                             "nothing is written until save or export."}};
}

Json serverInfo()
{
    return {{"name", "furiko"}, {"version", FURIKO_VERSION}};
}

Json toolList()
{
    Json list = Json::array();
    for (const Tool &tool : tools()) {
        list.push_back({{"name", tool.name},
                        {"description", tool.description},
                        {"inputSchema", tool.inputSchema},
                        {"outputSchema", tool.outputSchema},
                        {"annotations",
                         {{"readOnlyHint", tool.effect == Tool::Reads},
                          {"destructiveHint", tool.effect == Tool::Destroys},
                          {"openWorldHint", false}}}});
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

Json callTool(const nlohmann::json &params, const ToolCaller &call)
{
    const nlohmann::json &name = memberOf(params, "name");
    const nlohmann::json &arguments = memberOf(params, "arguments");
    if (!name.is_string() || !(arguments.is_null() || arguments.is_object()))
        throw RpcError(InvalidParams, "tools/call takes a name, and its arguments as an object");
    const Tool *tool = nullptr;
    try {
        tool = &toolNamed(name.get<std::string>());
        return call(*tool, arguments.is_null() ? nlohmann::json::object() : arguments);
    } catch (const std::exception &failure) {
        if (!tool)
            throw RpcError(InvalidParams, failure.what());
        return failedCallResult(diagnosticOf(failure));
    }
}

/// Whether the request is of the generation with no handshake.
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

Json resultOf(const std::string &method, const nlohmann::json &params, const ToolCaller &call)
{
    const bool discovers = method == "server/discover";
    const bool stateless = isStateless(params) || discovers;
    Json result = Json::object();
    if (method == "initialize")
        result = initialize(params);
    else if (discovers)
        (result = introduction())["supportedVersions"] = protocolVersions;
    else if (method == "tools/list")
        result = toolList();
    else if (method == "tools/call")
        result = callTool(params, call);
    else if (method != "ping")
        throw RpcError(MethodNotFound, "There is no method " + method.substr(0, 60));

    if (stateless)
        result.update({{"resultType", "complete"}, {"_meta", {{metaPrefix + "serverInfo", serverInfo()}}}});
    if (stateless && (discovers || method == "tools/list"))
        result.update({{"ttlMs", 3'600'000}, {"cacheScope", "public"}});
    return result;
}

Json errorReply(const Json &id, const RpcError &error)
{
    Json reply{{"jsonrpc", "2.0"}, {"id", id}, {"error", {{"code", error.code}, {"message", error.what()}}}};
    if (error.code == UnsupportedVersion)
        reply["error"]["data"] = {{"supported", protocolVersions}, {"requested", error.requestedVersion}};
    return reply;
}

/// Nothing for a notification, or for a client's reply.
std::optional<Json> replyTo(std::string_view line, const ToolCaller &call)
{
    const nlohmann::json request = parseRequest(line);
    if (request.is_discarded())
        return errorReply(nullptr, {ParseError, "This line is not JSON in UTF-8, or is nested too deeply"});
    const nlohmann::json &given = memberOf(request, "id");
    const Json id = given.is_string() || given.is_number() ? Json(given) : Json();
    const nlohmann::json &method = memberOf(request, "method");
    const nlohmann::json &params = memberOf(request, "params");
    if (method.is_null() && (request.contains("result") || request.contains("error")))
        return std::nullopt;
    if (memberOf(request, "jsonrpc") != "2.0" || !method.is_string()
        || (request.contains("id") && id.is_null()))
        return errorReply(id, {InvalidRequest, "Expected one JSON-RPC 2.0 request: an object with jsonrpc, a "
                                               "method, and a string or a number as its id"});
    if (id.is_null())
        return std::nullopt;
    try {
        if (!params.is_null() && !params.is_object())
            throw RpcError(InvalidParams, "params must be an object");
        return Json{{"jsonrpc", "2.0"}, {"id", id}, {"result", resultOf(method, params, call)}};
    } catch (const RpcError &error) {
        return errorReply(id, error);
    }
}

/// It stops short once the line is longer than a request may be.
bool readLine(std::istream &in, std::string &line)
{
    line.clear();
    for (int c = in.rdbuf()->sbumpc(); c != '\n'; c = in.rdbuf()->sbumpc()) {
        if (c == std::char_traits<char>::eof())
            return !line.empty();
        line += static_cast<char>(c);
        if (line.size() > requestSizeLimit)
            break;
    }
    return true;
}

} // namespace

Json callResult(const ToolOutcome &outcome)
{
    Json content = textContent(lineOf(outcome.result));
    if (!outcome.png.empty())
        content.push_back({{"type", "image"}, {"data", base64(outcome.png)}, {"mimeType", "image/png"}});
    return {{"content", std::move(content)}, {"structuredContent", outcome.result}, {"isError", false}};
}

Json failedCallResult(const Diagnostic &why)
{
    return {{"content", textContent(describe(why))}, {"isError", true}};
}

nlohmann::json parseRequest(std::string_view text)
{
    // Counted first, as a value that deep could not be copied or printed without overflowing the stack.
    int depth = 0;
    bool isInText = false;
    for (std::size_t i = 0; i < text.size() && depth <= JsonFile::depthLimit; ++i) {
        const char c = text[i];
        isInText ^= c == '"';
        i += isInText && c == '\\' ? 1 : 0;
        depth += isInText ? 0 : c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
    }
    return nlohmann::json::parse(depth > JsonFile::depthLimit ? "" : text, nullptr, false);
}

std::string lineOf(const Json &message)
{
    return message.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void serveMcp(std::istream &in, std::ostream &out, const ToolCaller &call)
{
    for (std::string line; out && readLine(in, line);) {
        if (line.size() > requestSizeLimit) {
            out << lineOf(errorReply(nullptr, {InvalidRequest, "A request may have at most 8 MB"})) << '\n'
                << std::flush;
            in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        } else if (line.find_first_not_of(" \t\r") != std::string::npos) {
            if (const std::optional<Json> reply = replyTo(line, call))
                out << lineOf(*reply) << '\n' << std::flush;
        }
    }
}

} // namespace furiko
