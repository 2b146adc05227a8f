#pragma once

#include "furiko/mcp/server.h"

namespace furiko {

// JSON-RPC and MCP, one message at a time. Nothing here reads, writes or waits.

enum class RpcCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    UnsupportedVersion = -32022,
};

/// What the two sides have agreed on.
struct Protocol {
    std::string version; ///< Empty until there has been a handshake.

    bool takesBatches() const { return version == "2025-03-26"; }
    /// An error for a message whose id cannot be told. JSON-RPC gives it a null id, which the schemas of MCP
    /// have not allowed since 2025-11-25.
    Json errorWithoutId(RpcCode code, const std::string &message) const;
};

/// Null if it is absent, or `object` is none.
const nlohmann::json &memberOf(const nlohmann::json &object, const std::string &key);

/// Nothing for a notification, or for a client's reply. A handshake changes `protocol`.
std::optional<Json> replyTo(const nlohmann::json &request, Protocol &protocol, const ToolCaller &call,
                            Progress &progress);

} // namespace furiko
