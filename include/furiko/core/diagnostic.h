#pragma once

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

/// "notice", "warning" or "error".
std::string_view severityName(Severity severity);

/// One thing that Furiko can say. Each is a constant beside the code that says it.
struct Message {
    Severity severity = Severity::Notice;
    std::string_view code; ///< Scripts depend on it.
    const char *text = ""; ///< English, with %1 to %9 for the arguments.

    bool operator==(const Message &other) const { return code == other.code; }
};

/// Where in a file something is. Every part is optional.
struct Place {
    std::filesystem::path file;
    int line = 0;     ///< From 1.
    std::string path; ///< A way into the file's structure, such as "PhysicsSettings[0].Input".

    bool operator==(const Place &) const = default;
};

/// A message with its arguments, not yet put into words.
struct Diagnostic {
    Message message;
    std::vector<std::string> arguments;
    Place place;
    std::vector<Diagnostic> reasons; ///< Told after the message.

    bool operator==(const Diagnostic &) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// Gives a FURIKO_TEXT in the user's language. An empty one keeps the English.
using Translator = std::function<std::string(const char *)>;

/// A few words that are not yet in the user's language, such as the label of an undo step.
struct Phrase {
    Phrase() = default;
    /// A FURIKO_TEXT, with %1 to %9 for the arguments.
    Phrase(const char *english, std::vector<Phrase> inserts = {})
        : text(english)
        , arguments(std::move(inserts))
    {}
    /// A name or a number, which no language changes.
    Phrase(std::string words)
        : literal(std::move(words))
    {}

    const char *text = nullptr;
    std::vector<Phrase> arguments;
    std::string literal;
};

std::string describe(const Phrase &phrase, const Translator &translate = {});

/// The cause alone.
std::string describeCause(const Diagnostic &diagnostic, const Translator &translate = {});

/// File, place and cause, on one line.
std::string describe(const Diagnostic &diagnostic, const Translator &translate = {});

/// Bad input or a failed write. A programmer's mistake is an assertion instead.
class Error : public std::runtime_error
{
public:
    explicit Error(Diagnostic diagnostic);

    const Diagnostic &diagnostic() const { return m_diagnostic; }

private:
    Diagnostic m_diagnostic;
};

/// An Error's own, or else plain words for a cancellation, a lack of memory or a failure that nobody foresaw.
Diagnostic diagnosticOf(const std::exception_ptr &failure);

inline constexpr Message cancelledByUser{Severity::Notice, "cancelled", FURIKO_TEXT("it was cancelled")};

} // namespace furiko
