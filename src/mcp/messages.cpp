#include "furiko/mcp/messages.h"

#include "furiko/commands/risks.h"

#include <boost/beast/core/detail/base64.hpp>

namespace furiko {

namespace {

std::string base64(std::string_view bytes)
{
    std::string text(boost::beast::detail::base64::encoded_size(bytes.size()), '\0');
    boost::beast::detail::base64::encode(text.data(), bytes.data(), bytes.size());
    return text;
}

Json textContent(const std::string &text)
{
    return Json::array({{{"type", "text"}, {"text", text}}});
}

} // namespace

nlohmann::json parseRequest(std::string_view text)
{
    // The depth is counted first, because copying or printing too deep a value would overflow the stack.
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

Json callResult(const Result<ToolOutcome> &outcome)
{
    if (!outcome) {
        std::string why = describe(outcome.error());
        if (const Risk *risk = riskOf(outcome.error()))
            why += std::string("; to write anyway, pass accept: {") + risk->name + ": true}";
        return {{"content", textContent(why)}, {"isError", true}};
    }
    Json content = textContent(lineOf(outcome->result));
    if (!outcome->png.empty())
        content.push_back({{"type", "image"}, {"data", base64(outcome->png)}, {"mimeType", "image/png"}});
    return {{"content", std::move(content)}, {"structuredContent", outcome->result}, {"isError", false}};
}

} // namespace furiko
