#pragma once

#include "furiko/commands/command.h"
#include "furiko/document/history.h"

namespace furiko {

/// A document that is being worked on: its history, its files, and whether it is saved. Every face has one,
/// and changes it only by what commands give.
class OpenDocument
{
public:
    OpenDocument() = default;
    /// `path` is what was opened, if anything was.
    explicit OpenDocument(Opened opened, const std::filesystem::path &path = {});
    /// Work that no file holds, such as what was kept after a crash.
    static OpenDocument unsaved(Document document, DocumentFiles files);

    const Document &document() const { return m_history.current(); }
    const History &history() const { return m_history; }
    const DocumentFiles &files() const { return m_files; }
    const std::optional<Document> &pinned() const { return m_pinned; }
    /// Whether closing would lose something.
    bool isModified() const { return m_saved != document(); }

    /// For a document that no file gives a name.
    void setTitle(std::string title) { m_files.title = std::move(title); }

    Snapshot snapshot() const;
    /// Takes in what a command made of `from`. Unless it only wrote, that must still be the document.
    void apply(const Command &command, const Outcome &outcome, const Document &from);
    /// Both at once. A refused command has changed nothing.
    Result<Outcome> run(const Command &command, const nlohmann::json &arguments, Progress &progress);

private:
    void noteFollowed(const Followed &followed, const Document &from);
    void noteSaved(const Outcome::Saved &saved, const Document &document);

    History m_history;
    std::optional<Document> m_saved = Document(); ///< What a file holds, if one holds everything.
    std::optional<Document> m_pinned;
    DocumentFiles m_files;
    Shared<KnownFiles> m_knownFiles;
};

} // namespace furiko
