#pragma once

#include "furiko/core/lists.h"
#include <exception>
#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// Marks English text in a Qt-free module, for the editor to translate in the context "Furiko".
#define FURIKO_TEXT(text) text

namespace furiko {

enum class Severity { Notice, Warning, Error };

/// Returns "notice", "warning" or "error".
std::string_view severityName(Severity severity);

/// Defines one message that Furiko can report. Each is a constant beside the code that reports it.
struct Message {
    Severity severity = Severity::Notice;
    std::string_view code; ///< Scripts depend on this code.
    const char *text = ""; ///< The text is English, with %1 to %9 for the arguments.

    bool operator==(const Message &other) const { return code == other.code; }
};

/// Locates something in a file. Every member is optional.
struct Place {
    std::filesystem::path file;
    int line = 0;     ///< Lines count from 1.
    std::string path; ///< This leads into the file's structure, as "PhysicsSettings[0].Input" does.

    bool operator==(const Place &) const = default;
};

/// Holds a message and its arguments, not yet translated or formatted.
struct Diagnostic {
    Message message;
    std::vector<std::string> arguments;
    Place place;
    std::vector<Diagnostic> reasons; ///< The reasons are reported after the message.

    bool operator==(const Diagnostic &) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// Translates a FURIKO_TEXT into the user's language. An empty translator keeps the English.
using Translator = std::function<std::string(const char *)>;

/// Holds a few words that are not yet translated, such as the label of an undo step.
struct Phrase {
    Phrase() = default;
    /// Takes a FURIKO_TEXT, with %1 to %9 for the arguments.
    Phrase(const char *english, std::vector<Phrase> inserts = {})
        : text(english)
        , arguments(std::move(inserts))
    {}
    /// Takes a name or a number, which is never translated.
    Phrase(std::string words)
        : literal(std::move(words))
    {}

    const char *text = nullptr;
    std::vector<Phrase> arguments;
    std::string literal;
};

std::string describe(const Phrase &phrase, const Translator &translate = {});

/// Returns the message and its reasons, without the file and the place.
std::string describeCause(const Diagnostic &diagnostic, const Translator &translate = {});

/// Returns the file, the place and the cause, on one line.
std::string describe(const Diagnostic &diagnostic, const Translator &translate = {});

/// Reports bad input or a failed write. A programmer's mistake is an assertion instead.
class Error : public std::runtime_error
{
public:
    explicit Error(Diagnostic diagnostic);

    const Diagnostic &diagnostic() const { return m_diagnostic; }

private:
    Diagnostic m_diagnostic;
};

/// Returns an Error's diagnostic, or makes one for a cancellation, a lack of memory or any other exception.
Diagnostic diagnosticOf(const std::exception_ptr &failure);

inline constexpr Message cancelledByUser{Severity::Notice, "cancelled", FURIKO_TEXT("it was cancelled")};

} // namespace furiko
