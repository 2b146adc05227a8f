#include "furiko/core/diagnostic.h"

#include "furiko/core/text.h"

#include <utility>

namespace furiko {

namespace {

/// Fills in %1 to %9 in one pass, so that an argument which holds "%2" stays as it is.
std::string filledIn(const char *text, const std::vector<std::string> &arguments, const Translator &translate)
{
    const std::string pattern = translate ? translate(text) : text;
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const int index = pattern[i] == '%' ? pattern[i + 1] - '1' : -1;
        if (index >= 0 && index < std::ssize(arguments)) {
            result += arguments[index];
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace

std::string_view severityName(Severity severity)
{
    switch (severity) {
    case Severity::Notice:
        return "notice";
    case Severity::Warning:
        return "warning";
    case Severity::Error:
        break;
    }
    return "error";
}

std::string describeCause(const Diagnostic &diagnostic, const Translator &translate)
{
    std::string text = filledIn(diagnostic.message.text, diagnostic.arguments, translate);
    for (const Diagnostic &reason : diagnostic.reasons)
        text += ": " + describe(reason, translate);
    return text;
}

std::string describe(const Diagnostic &diagnostic, const Translator &translate)
{
    const Place &place = diagnostic.place;
    std::string text;
    if (!place.file.empty())
        text += toUtf8(place.file) + ": ";
    if (place.line > 0)
        text += filledIn(FURIKO_TEXT("line %1"), {std::to_string(place.line)}, translate) + ": ";
    if (!place.path.empty())
        text += place.path + ": ";
    return text + describeCause(diagnostic, translate);
}

Error::Error(Diagnostic diagnostic)
    : std::runtime_error(describe(diagnostic))
    , m_diagnostic(std::move(diagnostic))
{}

Diagnostic diagnosticOf(const std::exception &failure)
{
    if (const auto *error = dynamic_cast<const Error *>(&failure))
        return error->diagnostic();
    return {{Severity::Error, "internal", FURIKO_TEXT("it failed unexpectedly: %1")}, {failure.what()}};
}

} // namespace furiko
