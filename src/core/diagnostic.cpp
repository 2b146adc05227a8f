#include "furiko/core/diagnostic.h"

#include "furiko/core/progress.h"
#include "furiko/core/text.h"

#include <algorithm>
#include <utility>

namespace furiko {

namespace {

constexpr Message outOfMemory{
    Severity::Error, "out-of-memory",
    FURIKO_TEXT("there is not enough memory for that; close other programs and try again")};
constexpr Message internalError{Severity::Error, "internal", FURIKO_TEXT("it failed unexpectedly: %1")};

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

std::string describe(const Phrase &phrase, const Translator &translate)
{
    if (!phrase.text)
        return phrase.literal;
    const std::vector<std::string> arguments =
        mapped(phrase.arguments, [&](const Phrase &argument) { return describe(argument, translate); });
    return filledIn(phrase.text, arguments, translate);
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
        text += shownPath(place.file) + ": ";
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

Diagnostic diagnosticOf(const std::exception_ptr &failure)
{
    try {
        std::rethrow_exception(failure);
    } catch (const Error &error) {
        return error.diagnostic();
    } catch (const Cancelled &) {
        return {cancelledByUser};
    } catch (const std::bad_alloc &) {
        return {outOfMemory};
    } catch (const std::exception &other) {
        return {internalError, {other.what()}};
    } catch (...) {
        return {internalError, {"?"}};
    }
}

} // namespace furiko
