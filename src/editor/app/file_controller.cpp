#include "app/file_controller.h"

#include "app/background.h"
#include "app/context.h"
#include "app/settings.h"
#include "furiko/document/conversion.h"
#include "furiko/formats/physics3.h"
#include "look/text.h"
#include "physics/import_dialog.h"
#include "widgets/banner.h"
#include "widgets/dialogs.h"
#include "widgets/number_field.h"

#include "furiko/automation/opening.h"
#include "furiko/core/text.h"
#include "furiko/formats/project.h"
#include <QFile>
#include <QFileDialog>
#include <QLocale>

namespace furiko {

namespace {

QString fileNameOf(const std::filesystem::path &path)
{
    return pathText((path.has_filename() ? path : path.parent_path()).filename());
}

bool hasChangedOnDisk(const SourceFile &source)
{
    const std::optional<FileStamp> now = FileStamp::ofFile(source.path);
    return now && *now != source.stamp;
}

} // namespace

FileController::FileController(Context &context, QWidget &window, Banner &banner)
    : m_context(context)
    , m_window(window)
    , m_banner(banner)
    , m_recovery(context, m_homes)
{}

bool FileController::newProject()
{
    return adopt({}, {tr("Untitled")});
}

bool FileController::openSample()
{
    QFile file(QStringLiteral(":/demo/demo.furiko"));
    if (!file.open(QIODevice::ReadOnly))
        return false;
    return adopt(readProject(file.readAll().toStdString(), {}), {tr("Demo")});
}

bool FileController::chooseAndOpen()
{
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Open"), settings::lastFolder(),
                                     tr("Physics, models, art and projects (*physics3.json *model3.json "
                                        "*.psd *.psb *.ora *.furiko);;All files (*)"));
    return !path.isEmpty() && open(path);
}

bool FileController::open(const QString &path)
{
    const std::filesystem::path file = absolutePath(toPath(path));
    std::optional<Opened> opened = read(file);
    if (!opened)
        return false;
    // Saving the present work, which the user may choose, can change the very file that was just read.
    const bool asks = m_context.session.isModified();
    if (!mayDropChanges())
        return false;
    const std::optional<SourceFile> &source = opened->project ? opened->project : opened->physics;
    if (asks && source && hasChangedOnDisk(*source))
        opened = read(file);
    if (!opened)
        return false;

    install(std::move(opened->document), {fileNameOf(file), opened->project, opened->physics});
    settings::addRecentFile(pathText(file));
    report(tr("Opened %1").arg(fileNameOf(file)), opened->notes);
    return true;
}

std::optional<Opened> FileController::read(const std::filesystem::path &path, Pixels pixels)
{
    try {
        return computeInBackground(&m_window, tr("Opening %1…").arg(fileNameOf(path)),
                                   [=](Progress &progress) { return openOrRig(path, pixels, progress); });
    } catch (const Error &error) {
        m_context.log.add({error.diagnostic()});
        showError(&m_window, tr("%1 cannot be opened.").arg(fileNameOf(path)), wording(error.diagnostic()));
        return std::nullopt;
    }
}

bool FileController::adopt(Document document, Homes homes)
{
    if (!mayDropChanges())
        return false;
    install(std::move(document), std::move(homes));
    return true;
}

void FileController::install(Document document, Homes homes)
{
    m_homes = std::move(homes);
    m_exportedModel.clear();
    m_banner.dismiss();
    m_context.session.reset(std::move(document));
    if (m_context.session.document().loadedModel())
        m_context.playback.control()->setIdleOn(true);
    emit homesChanged();
}

/// Logs what was done, and puts the gravest of the notes where it cannot be missed.
void FileController::report(const QString &done, const Diagnostics &notes)
{
    m_context.log.add(notes);
    m_context.log.add(Severity::Notice, done);
    if (notes.empty())
        return;
    Diagnostic gravest =
        *std::ranges::max_element(notes, {}, [](const Diagnostic &note) { return note.message.severity; });
    gravest.place.file = gravest.place.file.filename();
    const int others = static_cast<int>(notes.size()) - 1;
    if (others == 0) {
        m_banner.tell(gravest.message.severity, wording(gravest));
    } else {
        m_banner.tell(gravest.message.severity, tr("%1 (and %n more)", nullptr, others).arg(wording(gravest)),
                      {{tr("Show Log"), [this] { emit logWanted(); }}});
    }
}

bool FileController::importPhysics()
{
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Import Physics"), settings::lastFolder(),
                                                      tr("Physics (*physics3.json *.furiko);;All files (*)"));
    const std::optional<Opened> opened = path.isEmpty() ? std::nullopt : read(toPath(path), Pixels::Skip);
    if (!opened)
        return false;
    const QString name = fileNameOf(toPath(path));
    ImportDialog dialog(m_context.session.committed(), opened->document, name, &m_window);
    if (dialog.exec() != QDialog::Accepted)
        return false;

    const ImportResult &result = dialog.outcome();
    m_context.session.commit(tr("Import %1").arg(name), result.document);
    m_context.session.selectGroup(result.imported.front().key);
    for (const std::string &parameter : result.missingParameters)
        m_context.log.add(Severity::Warning,
                          tr("The model has no parameter %1, so the groups that name it are invalid.")
                              .arg(toQString(parameter)));
    for (const GroupKey key : result.disabled)
        m_context.log.add(Severity::Notice,
                          tr("“%1” is switched off, as an imported group drives its output.")
                              .arg(toQString(result.document.find(key)->group->label())));
    report(tr("Imported %n group(s) from %1", nullptr, static_cast<int>(result.imported.size())).arg(name),
           opened->notes);
    return true;
}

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

/// Nothing if it was not written.
std::optional<Export> FileController::write(const Document &document, const std::filesystem::path &path,
                                            ExportKind kind)
{
    const QString name = fileNameOf(path);
    Export content;
    try {
        checkExportName(path, kind);
        const QString label = tr("Writing %1…").arg(name);
        runInBackground(&m_window, label, Cancelling::Barred,
                        [&](Progress &) { content = prepareExport(document, kind, path); });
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

bool FileController::mayDropChanges()
{
    NumberField::commitFocused();
    if (!m_context.session.isModified())
        return true;
    QList<Answer> answers{{tr("Discard"), QMessageBox::DestructiveRole},
                          {tr("Save Project"), QMessageBox::AcceptRole}};
    if (!m_homes.project)
        answers.append({tr("Export…"), QMessageBox::ActionRole});
    const std::optional<int> answer = ask(&m_window, tr("Keep your changes to %1?").arg(m_homes.title),
                                          tr("They have not been saved."), answers);
    // An export that left something out has not kept everything, so the question comes again.
    return answer == 0 || (answer == 1 && save()) || (answer == 2 && exportAs() && mayDropChanges());
}

bool FileController::close()
{
    if (!mayDropChanges())
        return false;
    m_recovery.discard();
    return true;
}

void FileController::offerRecovery(Banner &banner)
{
    const std::shared_ptr<Orphan> orphan = Recovery::findOrphan();
    if (!orphan)
        return;
    const auto offerNext = [this, &banner] {
        QTimer::singleShot(0, this, [this, &banner] { offerRecovery(banner); });
    };
    const auto restoreIt = [=, this] {
        restore(*orphan);
        offerNext();
    };
    const auto discardIt = [=] {
        orphan->discard();
        offerNext();
    };
    banner.tell(Severity::Warning,
                tr("Furiko did not close properly. Unsaved work on %1 was kept, from %2.")
                    .arg(orphan->homes().title, QLocale().toString(orphan->time(), QLocale::ShortFormat)),
                {{tr("Restore"), restoreIt}, {tr("Discard"), discardIt}});
}

void FileController::restore(Orphan &orphan)
{
    std::optional<Opened> opened = read(orphan.snapshot());
    Homes homes = orphan.homes();
    if (homes.title.isEmpty())
        homes.title = tr("Untitled");
    if (!opened || !adopt(std::move(opened->document), std::move(homes)))
        return;
    m_context.session.setSafe(std::nullopt);
    if (m_recovery.writeNow())
        orphan.discard();
    report(tr("Restored unsaved work on %1").arg(m_homes.title), opened->notes);
}

} // namespace furiko
