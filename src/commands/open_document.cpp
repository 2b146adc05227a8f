#include "furiko/commands/open_document.h"

#include "furiko/document/conversion.h"

namespace furiko {

OpenDocument::OpenDocument(Opened opened, const std::filesystem::path &path)
    : m_history(opened.document)
    , m_saved(std::move(opened.document))
    , m_files{.title = titleOf(path),
              .project = opened.project,
              .physics = opened.physics,
              .cmo3 = nameEndsWith(path, ".cmo3") ? path : ""}
{
    for (const std::optional<SourceFile> &file : {opened.project, opened.physics}) {
        if (file)
            opened.modelFiles.push_back(*file);
    }
    KnownFiles known;
    for (const SourceFile &file : opened.modelFiles)
        known.noteRead(file);
    m_knownFiles = std::move(known);
}

OpenDocument OpenDocument::unsaved(Document document, DocumentFiles files)
{
    OpenDocument open(
        Opened{.document = std::move(document), .project = files.project, .physics = files.physics});
    open.m_files = std::move(files);
    open.m_saved.reset();
    return open;
}

Snapshot OpenDocument::snapshot() const
{
    const auto step = [this](int index) {
        return Snapshot::Step{m_history.nameOf(index), m_history.labelOf(index)};
    };
    Snapshot snapshot{document(), m_pinned, m_files, m_knownFiles, isModified(), m_history.first()};
    if (m_history.canUndo())
        snapshot.undoStep = step(m_history.position());
    if (m_history.canRedo())
        snapshot.redoStep = step(m_history.position() + 1);
    return snapshot;
}

void OpenDocument::apply(const Command &command, const Outcome &outcome, const Document &from)
{
    if (outcome.opened)
        *this = OpenDocument(*outcome.opened, outcome.openedPath);
    if (outcome.edited)
        m_history.commit(command.name, *outcome.edited, outcome.label.value_or(command.label));
    if (outcome.pin)
        m_pinned = outcome.pin->sideA;
    if (outcome.saved)
        noteSaved(*outcome.saved, from);
    m_history.goTo(m_history.position() + outcome.historySteps);
}

Result<Outcome> OpenDocument::run(const Command &command, const nlohmann::json &arguments, Progress &progress)
{
    const Snapshot from = snapshot();
    Result<Outcome> outcome = runCommand(command, from, arguments, progress);
    if (outcome)
        apply(command, *outcome, from.document);
    return outcome;
}

void OpenDocument::noteSaved(const Outcome::Saved &saved, const Document &document)
{
    KnownFiles known = *m_knownFiles;
    std::optional<SourceFile> main;
    for (const SourceFile &file : saved.written.files) {
        known.noteWritten(file);
        main = file.path == saved.path ? file : main;
    }
    m_knownFiles = std::move(known);

    if (saved.vts)
        m_files.writtenVts[saved.vts->first] = saved.vts->second;
    if (saved.sync)
        m_files.sync = saved.sync;
    if (saved.kind == ExportKind::Model) {
        m_files.exportedModel = saved.path;
        if (!m_files.project && fitsInModelFiles(document))
            m_saved = document;
    } else if (saved.kind == ExportKind::Project) {
        m_files.project = main;
        m_files.title = titleOf(saved.path);
        m_saved = document;
    } else if (saved.kind == ExportKind::Physics) {
        const bool replacesSource = m_files.physics && m_files.physics->path == saved.path;
        m_files.physics = main;
        // Someone who works on a physics3.json alone has nothing else to save, as long as it holds
        // everything.
        Document physics = document;
        if (saved.vts)
            physics.vtsEdit.reset();
        if (!m_files.project && fitsInPhysics3(physics)) {
            m_files.title = titleOf(saved.path);
            m_saved = document;
        } else if (!m_files.project && replacesSource) {
            m_saved.reset();
        }
    }
}

} // namespace furiko
