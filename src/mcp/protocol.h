#pragma once

#include "furiko/mcp/server.h"

namespace furiko {

// This file handles JSON-RPC and MCP, one message at a time. It does no input, output or waiting.

enum class RpcCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    UnsupportedVersion = -32022,
};

/// Holds the protocol version that the client and the server have agreed on.
struct Protocol {
    std::string version; ///< The version is empty until there has been a handshake.

    bool takesBatches() const { return version == "2025-03-26"; }
    /// Returns the error reply to a message whose id is unknown. JSON-RPC gives such a reply a null id, but
    /// MCP has not allowed that since 2025-11-25, so from that version on the id is left out.
    Json errorWithoutId(RpcCode code, const std::string &message) const;
};

/// Returns the member named `key`, or a JSON null if it is absent or `object` is not an object.
const nlohmann::json &memberOf(const nlohmann::json &object, const std::string &key);

/// Returns the reply, or nothing for a notification or a client's reply. A handshake changes `protocol`.
std::optional<Json> replyTo(const nlohmann::json &request, Protocol &protocol, const ToolCaller &call,
                            Progress &progress);

} // namespace furiko
