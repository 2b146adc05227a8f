// The half of FileController that saves and exports.

#include "app/file_controller.h"

#include "app/background.h"
#include "app/context.h"
#include "app/settings.h"
#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "look/text.h"
#include "widgets/banner.h"
#include "widgets/dialogs.h"
#include "widgets/number_field.h"

#include <QFileDialog>

namespace furiko {

bool FileController::save()
{
    // A backup can be opened, but is not to be saved over.
    return m_homes.project && nameEndsWith(m_homes.project->path, ".furiko")
               ? writeTo(m_homes.project->path, ExportKind::Project)
               : saveAs();
}

bool FileController::saveAs()
{
    const QString path =
        askSavePath(&m_window, tr("Save Project"), pathText(suggestedPath(ExportKind::Project)),
                    tr("Furiko projects (*.furiko)"), QStringLiteral("furiko"));
    return !path.isEmpty() && writeTo(absolutePath(toPath(path)), ExportKind::Project);
}

bool FileController::exportAgain()
{
    return m_homes.physics && nameEndsWith(m_homes.physics->path, ".json")
               ? writeTo(m_homes.physics->path, ExportKind::Physics)
               : exportAs();
}

bool FileController::exportAs()
{
    const QString path =
        askSavePath(&m_window, tr("Export Physics"), pathText(suggestedPath(ExportKind::Physics)),
                    tr("Cubism physics (*physics3.json)"), QStringLiteral("physics3.json"));
    return !path.isEmpty() && writeTo(absolutePath(toPath(path)), ExportKind::Physics);
}

std::filesystem::path FileController::suggestedPath(ExportKind kind) const
{
    const bool isProject = kind == ExportKind::Project;
    const bool isPhysics = kind == ExportKind::Physics;
    if (kind == ExportKind::Model && !m_exportedModel.empty())
        return m_exportedModel;
    if (const std::optional<SourceFile> &own = isProject ? m_homes.project : m_homes.physics;
        own && (isProject || isPhysics))
        return nameEndsWith(own->path, ".bak") ? own->path.parent_path() / own->path.stem() : own->path;

    const Document &document = m_context.session.committed();
    const std::filesystem::path manifest = document.model ? document.model->manifest : "";
    if (const auto linked = isPhysics && !manifest.empty() ? linkedPhysicsOf(manifest) : std::nullopt)
        return *linked;
    const std::optional<SourceFile> &other = isProject ? m_homes.physics : m_homes.project;
    const std::filesystem::path like = !manifest.empty() ? manifest
                                       : other           ? other->path
                                       : !document.recipes->art.empty()
                                           ? document.recipes->art
                                           : toPath(settings::lastFolder()) / toPath(m_homes.title);
    // A model that was opened is not offered to be written over.
    const char *ending = isProject          ? ".furiko"
                         : isPhysics        ? ".physics3.json"
                         : manifest.empty() ? ".model3.json"
                                            : "-furiko.model3.json";
    return like.parent_path() / pathFromUtf8(bareName(like) + ending);
}

bool FileController::exportModel()
{
    const QString chosen =
        askSavePath(&m_window, tr("Export the Whole Model"), pathText(suggestedPath(ExportKind::Model)),
                    tr("Cubism models (*model3.json)"), QStringLiteral("model3.json"));
    if (chosen.isEmpty())
        return false;
    const std::filesystem::path path = absolutePath(toPath(chosen));
    NumberField::commitFocused();
    const std::optional<Export> content = write(m_context.session.committed(), path, ExportKind::Model);
    if (content) {
        m_exportedModel = path;
        report(tr("Exported %1").arg(fileNameOf(path)), content->notes);
    }
    return content.has_value();
}

bool FileController::exportIntoCmo3()
{
    const QString filter = tr("Cubism Editor projects (*.cmo3)");
    if (!ask(&m_window, tr("Write the physics into a copy of a Cubism Editor project?"),
             tr("This is experimental: no such copy has been opened in Cubism Editor yet. The original is "
                "left as it is.\n\n"
                "Only physics and the frame rate go into the copy, not rigs or new parameters."),
             {{tr("Choose the Original…"), QMessageBox::AcceptRole}}))
        return false;
    const QString chosen =
        QFileDialog::getOpenFileName(&m_window, tr("The Original Project"),
                                     m_cmo3.empty() ? settings::lastFolder() : pathText(m_cmo3), filter);
    if (chosen.isEmpty())
        return false;
    const std::filesystem::path original = m_cmo3 = absolutePath(toPath(chosen));
    const QString copy = askSavePath(&m_window, tr("The Copy"),
                                     pathText(original.parent_path() / (original.stem() += "-furiko.cmo3")),
                                     filter, QStringLiteral("cmo3"));
    if (copy.isEmpty())
        return false;
    const std::filesystem::path path = absolutePath(toPath(copy));
    const std::optional<Export> content = write(path, [&, document = m_context.session.committed()] {
        return prepareCmo3Copy(document, original, path);
    });
    if (content)
        report(tr("Exported %1").arg(fileNameOf(path)), content->notes);
    return content.has_value();
}

std::optional<Export> FileController::write(const Document &document, const std::filesystem::path &path,
                                            ExportKind kind)
{
    return write(path, [&] {
        checkExportName(path, kind);
        return prepareExport(document, kind, path);
    });
}

/// Nothing if it was not written.
std::optional<Export> FileController::write(const std::filesystem::path &path,
                                            const std::function<Export()> &prepare)
{
    const QString name = fileNameOf(path);
    Export content;
    try {
        const QString label = tr("Writing %1…").arg(name);
        runInBackground(&m_window, label, Cancelling::Barred, [&](Progress &) { content = prepare(); });
        if (!mayLeaveOut(content.notes))
            return std::nullopt;
        const bool isOurs = m_written.contains(path) && FileStamp::ofFile(path) == m_written[path];
        runInBackground(&m_window, label, Cancelling::Barred, [&](Progress &) {
            writeExport(content, path, isOurs ? Backups::None : Backups::KeepFirst);
        });
    } catch (const Error &error) {
        m_context.log.add({error.diagnostic()});
        showError(&m_window,
                  tr("%1 cannot be written. Your work is still open, and the file is as it was.").arg(name),
                  wording(error.diagnostic()));
        return std::nullopt;
    }

    m_written[path] = FileStamp::ofBytes(content.bytes);
    return content;
}

bool FileController::writeTo(const std::filesystem::path &path, ExportKind kind)
{
    NumberField::commitFocused();
    const bool isProject = kind == ExportKind::Project;
    std::optional<SourceFile> &home = isProject ? m_homes.project : m_homes.physics;
    const Document document = m_context.session.committed();
    const QString name = fileNameOf(path);

    if (!isProject && document.model && document.model->isOwned && !document.model->manifest.empty()
        && linkedPhysicsOf(document.model->manifest) == path) {
        const std::optional<int> answer =
            ask(&m_window, tr("The original model does not have the rig that was edited here."),
                tr("New swings and bakes would not play in it. The whole model has them."),
                {{tr("Export the Whole Model…"), QMessageBox::AcceptRole},
                 {tr("Export Only the Physics"), QMessageBox::DestructiveRole}});
        if (answer != 1)
            return answer == 0 && exportModel();
    }
    if (home && home->path == path && hasChangedOnDisk(*home)) {
        const std::optional<int> answer =
            ask(&m_window, tr("%1 has changed on disk since Furiko read it.").arg(name),
                tr("Overwriting it would lose what the other program wrote."),
                {{tr("Choose Another Name…"), QMessageBox::AcceptRole},
                 {tr("Overwrite"), QMessageBox::DestructiveRole}});
        if (answer != 1)
            return answer == 0 && (isProject ? saveAs() : exportAs());
    }

    const std::optional<Export> content = write(document, path, kind);
    if (!content)
        return false;

    home = {path, m_written[path]};
    // Someone who works on a physics3.json alone has nothing else to save, as long as it holds everything.
    if (isProject || (!m_homes.project && fitsInPhysics3(document))) {
        m_homes.title = name;
        m_context.session.setSafe(document);
        settings::addRecentFile(pathText(path));
    } else if (!m_homes.project) {
        m_context.session.setSafe(std::nullopt); // What was opened may just have been overwritten.
    }
    emit homesChanged();
    report((isProject ? tr("Saved %1") : tr("Exported %1")).arg(name), content->notes);
    if (content->missingLink)
        offerLink(*content->missingLink, !content->notes.empty());
    return true;
}

void FileController::offerLink(const MissingLink &link, bool keepsNews)
{
    const auto makeLink = [this, link] {
        const QString name = fileNameOf(link.manifest);
        try {
            const std::string bytes = linkedManifest(link);
            keepFirstBackup(link.manifest);
            writeFile(link.manifest, bytes);
            report(tr("%1 now names %2").arg(name, toQString(link.name)), {});
        } catch (const Error &error) {
            m_context.log.add({error.diagnostic()});
            showError(&m_window, tr("%1 cannot be written, and is as it was.").arg(name),
                      wording(error.diagnostic()));
        }
    };
    m_context.log.add({link.warning});
    const QString earlier = keepsNews ? m_banner.text() + u'\n' : QString();
    m_banner.tell(Severity::Warning, earlier + wording(link.warning), {{tr("Link It"), makeLink}});
}

/// Groups that are off or replaced are left out by the user's wish. Invalid ones need their consent.
bool FileController::mayLeaveOut(const Diagnostics &notes)
{
    QStringList invalid;
    for (const Diagnostic &note : notes) {
        if (note.message.severity != Severity::Notice)
            invalid.append(wording(note));
    }
    return invalid.isEmpty()
           || ask(&m_window,
                  tr("Export without %n invalid group(s)?", nullptr, static_cast<int>(invalid.size())),
                  shortList(invalid), {{tr("Export"), QMessageBox::AcceptRole}});
}

} // namespace furiko
