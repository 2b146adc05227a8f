#include "furiko/formats/text/json.h"

#include <nlohmann/json.hpp>

#include <cstdlib>

namespace {

using namespace furiko;

/// Returns what the parser alone makes of the text, or nothing if the text is not strict JSON.
std::optional<nlohmann::json> strictValueOf(std::string_view text)
{
    if (text.find('\0') != std::string_view::npos) // The parser takes a NUL for the end of the text.
        return std::nullopt;
    nlohmann::json value = nlohmann::json::parse(text, nullptr, false);
    return value.is_discarded() ? std::nullopt : std::optional(std::move(value));
}

} // namespace

/// Strict JSON must read as the parser alone reads it, unless it is nested too deeply. Whatever is read must
/// be the same after it has been opened for editing and written again.
extern "C" int LLVMFuzzerTestOneInput(const char *bytes, std::size_t size)
{
    const std::string_view text(bytes, size);
    std::optional<JsonFile> file;
    try {
        file.emplace(text, std::filesystem::path());
    } catch (const Error &error) {
        if (std::string_view(error.diagnostic().message.code) != "too-deep" && strictValueOf(text))
            std::abort();
        return 0;
    }
    if (const std::optional<nlohmann::json> strict = strictValueOf(text); strict && *strict != file->value())
        std::abort();
    if (JsonFile(jsonText(editableJson(text, {})), {}).value() != file->value())
        std::abort();
    return 0;
}
