#include "furiko/commands/open_document.h"

#include "furiko/document/conversion.h"
#include "furiko/document/pixel_release.h"
#include "furiko/model/motion.h"

namespace furiko {

OpenDocument::OpenDocument(Opened opened, const std::filesystem::path &path)
    : m_history(opened.document)
    , m_saved(std::move(opened.document))
    , m_files{.title = titleOf(path),
              .project = opened.project,
              .physics = opened.physics,
              .cmo3 = nameEndsWith(path, ".cmo3") ? path : "",
              .modelFolder = folderMemoryOf(document())}
{
    for (const std::optional<SourceFile> &file : {opened.project, opened.physics}) {
        if (file)
            opened.modelFiles.push_back(*file);
    }
    m_knownFiles = KnownFiles().havingRead(opened.modelFiles);
}

OpenDocument OpenDocument::unsaved(Document document, DocumentFiles files)
{
    OpenDocument open(
        Opened{.document = std::move(document), .project = files.project, .physics = files.physics});
    files.modelFolder = open.m_files.modelFolder;
    open.m_files = std::move(files);
    open.m_saved.reset();
    return open;
}

std::vector<Phrase> OpenDocument::unsavedParts() const
{
    const Document &now = document(), &saved = m_saved ? *m_saved : Document();
    std::vector<Phrase> parts;
    const auto add = [&](bool differs, const char *what) {
        if (differs)
            parts.emplace_back(what);
    };
    add(now.groups != saved.groups || now.fps != saved.fps || now.forces != saved.forces,
        FURIKO_TEXT("the physics"));
    Model model = now.loadedModel() ? *now.loadedModel() : Model();
    const Model savedModel = saved.loadedModel() ? *saved.loadedModel() : Model();
    const bool isOwned = now.model && now.model->isOwned;
    add(isOwned && std::exchange(model.motions, savedModel.motions) != savedModel.motions,
        FURIKO_TEXT("motions"));
    add((isOwned && model != savedModel) || now.generators != saved.generators, FURIKO_TEXT("the rig"));
    add(now.takes != saved.takes, FURIKO_TEXT("takes"));
    add(now.revisions != saved.revisions, FURIKO_TEXT("saved versions"));
    add(now.vtsEdit != saved.vtsEdit, FURIKO_TEXT("the settings for VTube Studio"));
    add(now.delivery != saved.delivery, FURIKO_TEXT("the choices for delivery"));
    add(parts.empty() && isModified(), FURIKO_TEXT("the parameters or the link to the model"));
    return parts;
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
    if (const Opening *opening = outcome.as<Opening>())
        *this = OpenDocument(opening->opened, opening->path);
    if (outcome.followed && (*outcome.followed)->earlierMemory.sharesWith(m_files.modelFolder))
        noteFollowed(**outcome.followed, from);
    if (const Edit *edit = outcome.as<Edit>()) {
        m_history.commit(command.name, edit->document, edit->label.value_or(command.label));
        if (m_files.modelFolder->read.empty()) // It has been given a model just now.
            m_files.modelFolder = folderMemoryOf(document());
    } else if (const Pinning *pinning = outcome.as<Pinning>()) {
        m_pinned = pinning->sideA;
    } else if (const Saved *saved = outcome.as<Saved>()) {
        noteSaved(*saved, outcome.nextDocument() ? *outcome.nextDocument() : from);
    } else if (const HistoryMove *move = outcome.as<HistoryMove>()) {
        m_history.goTo(m_history.position() + move->steps);
    }
}

void OpenDocument::noteFollowed(const Followed &followed, const Document &from)
{
    m_knownFiles = m_knownFiles->havingRead(followed.files);
    m_files.modelFolder = followed.memory;
    const bool wasSaved = m_saved == from;
    // The user may have edited on while a file was written. The next check or export then reloads the model.
    if (followed.isNews && document() == from) {
        PixelRelease release(from);
        m_history.repack([&](Document &earlier) { release.applyTo(earlier); });
        for (std::optional<Document> *kept : {&m_saved, &m_pinned}) {
            if (*kept)
                release.applyTo(**kept);
        }
        m_history.commit("model_reload", followed.document, FURIKO_TEXT("Reload the Model"));
        if (followed.hasTheirVts)
            m_files.writtenVts.erase(homeOf(followed.document));
        // Opening the saved files would give this document again, unless it took the user's choice.
        if (wasSaved && !followed.tookChoices)
            m_saved = followed.document;
    }
    if (!m_files.project && std::ranges::count(followed.notes, editsOverwritten, &Diagnostic::message) > 0)
        m_saved.reset();
}

void OpenDocument::noteSaved(const Saved &saved, const Document &document)
{
    KnownFiles known = *m_knownFiles;
    for (const SourceFile &file : saved.written.changed)
        known.noteWritten(file);
    m_knownFiles = known.havingRead(saved.written.files);
    std::optional<SourceFile> main;
    for (const SourceFile &file : saved.written.files)
        main = file.path == saved.path ? file : main;
    m_files.modelFolder = saved.modelFolder;
    if (saved.vts)
        m_files.writtenVts[saved.vts->first] = saved.vts->second;
    if (!saved.syncedModel.empty())
        m_files.syncedModel = saved.syncedModel;
    if (saved.holdsAll && !m_files.project) {
        m_saved = document;
    } else if (saved.kind == ExportKind::Model) {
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
            m_saved = document;
        } else if (!m_files.project && replacesSource) {
            m_saved.reset();
        }
    }
}

} // namespace furiko
