#pragma once

#include "furiko/commands/command.h"
#include "furiko/document/history.h"

namespace furiko {

/// Holds a document that is being worked on, with its history and its files. The window, the command line and
/// MCP each have one, and change it only through the outcomes of commands.
class OpenDocument
{
public:
    OpenDocument() = default;
    /// `path` is the file that was opened, if any.
    explicit OpenDocument(Opened opened, const std::filesystem::path &path = {});
    /// Opens work that no file holds, such as what was kept after a crash.
    static OpenDocument unsaved(Document document, DocumentFiles files);

    const Document &document() const { return m_history.current(); }
    const History &history() const { return m_history; }
    const DocumentFiles &files() const { return m_files; }
    const std::optional<Document> &pinned() const { return m_pinned; }
    /// Returns whether closing would lose something.
    bool isModified() const { return m_saved != document(); }
    /// Names what closing would lose.
    std::vector<Phrase> unsavedParts() const;
    /// Names a document that has no file to be named after.
    void setTitle(std::string title) { m_files.title = std::move(title); }

    Snapshot snapshot() const;
    /// Applies the outcome of a command that started from the document `from`. Unless the command only wrote
    /// files, `from` must still be the current document.
    void apply(const Command &command, const Outcome &outcome, const Document &from);

private:
    void noteFollowed(const Followed &followed, const Document &from);
    void noteSaved(const Saved &saved, const Document &document);

    History m_history;
    std::optional<Document> m_saved = Document(); ///< This is absent unless a file holds the whole document.
    std::optional<Document> m_pinned;
    DocumentFiles m_files;
    Shared<KnownFiles> m_knownFiles;
};

} // namespace furiko
