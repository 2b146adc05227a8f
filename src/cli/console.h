#pragma once

#include "furiko/cli/cli.h"
#include "furiko/commands/file_commands.h"
#include "furiko/commands/tools.h"

namespace furiko {

/// Runs commands for the command line. It shows their notes, and answers their questions.
struct Console {
    std::istream &in;
    std::ostream &out;
    std::ostream &err;
    ToolCaller (*attach)();
    std::optional<Keep> keep; ///< This settles the conflicts between a project and its model.

    /// Prints each diagnostic as one line on standard error.
    void tell(const Diagnostics &diagnostics) const;
    /// Opens a file and prints the notes from reading it. Throws Error if one of the notes is an error,
    /// because a script would not notice a printed message.
    OpenDocument open(const std::string &file, Pixels pixels = Pixels::Skip) const;

    /// Runs a command and prints its notes. Throws Error if the command is refused.
    Outcome run(OpenDocument &document, const Request &request, bool isFresh = false) const;

    /// Runs a command that writes files, without asking the user. A risk that loses no data is printed as a
    /// warning and accepted.
    void write(OpenDocument &document, auto command) const
    {
        try {
            run(document, command);
        } catch (const Error &error) {
            accept(error.diagnostic(), command.accept);
            write(document, std::move(command));
        }
    }

    /// Exports the document to `output`. Throws Error if that would lose a change made since `before`.
    void exportEdit(OpenDocument &document, const Document &before, const std::string &output) const;
    void writePicture(const std::filesystem::path &path, std::string png) const;
    /// Prints a command's result as a tool would return it.
    void printJson(const Command &command, const Outcome &outcome, const Document &from) const;

private:
    void accept(Diagnostic refusal, Acceptance &acceptance) const;
};

void printDiagnostic(std::ostream &stream, const Diagnostic &diagnostic);

/// Replaces control characters, since names come from files and must not steer the terminal.
std::string printable(std::string text);

} // namespace furiko
