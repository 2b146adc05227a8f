#pragma once

#include "furiko/cli/cli.h"
#include "furiko/commands/open_document.h"

namespace furiko {

/// The command line as a face of the commands: it shows their notes, and answers their questions.
struct Console {
    std::istream &in;
    std::ostream &out;
    std::ostream &err;
    ToolCaller (*attach)();
    std::optional<Keep> keep; ///< This settles the conflicts between a project and its model.

    /// A line on standard error for each.
    Shared<Take> takeNamed(const Document &document, const std::string &name) const;
    void tell(const Diagnostics &diagnostics) const;
    /// Tells what reading it turned up, and refuses it if that is an error: a script would not notice.
    OpenDocument open(const std::string &file, Pixels pixels = Pixels::Skip) const;

    /// Runs a command and tells its notes. Throws Error if it is refused.
    Outcome run(OpenDocument &document, std::string_view command, const nlohmann::json &arguments) const;
    /// Runs a command that writes. It never asks. A risk that loses nothing is told as a warning, and
    /// accepted.
    void write(OpenDocument &document, std::string_view command, nlohmann::json arguments) const;
    /// Runs a command, and exports the document to `output` if that can hold what the command changed.
    Outcome editAndExport(OpenDocument &document, std::string_view command, const nlohmann::json &arguments,
                          const std::string &output) const;
    /// For a picture, which no document holds.
    void writePicture(const std::filesystem::path &path, std::string png) const;
};

void printDiagnostic(std::ostream &stream, const Diagnostic &diagnostic);

/// Names come from files, and must not steer the terminal.
std::string printable(std::string text);

} // namespace furiko
