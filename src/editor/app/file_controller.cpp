#include "app/file_controller.h"

#include "app/background.h"
#include "app/context.h"
#include "app/long_edit.h"
#include "app/settings.h"
#include "furiko/automation/opening.h"
#include "furiko/core/text.h"
#include "furiko/formats/project.h"
#include "look/text.h"
#include "physics/import_dialog.h"
#include "widgets/banner.h"
#include "widgets/dialogs.h"
#include "widgets/number_field.h"

#include <QFile>
#include <QFileDialog>
#include <QLocale>

namespace furiko {

QString FileController::fileNameOf(const std::filesystem::path &path)
{
    return pathText((path.has_filename() ? path : path.parent_path()).filename());
}

bool FileController::hasChangedOnDisk(const SourceFile &source)
{
    const std::optional<FileStamp> now = FileStamp::ofFile(source.path);
    return now && *now != source.stamp;
}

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
                                        "*.psd *.psb *.ora *.furiko *.cmo3);;All files (*)"));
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

    show(std::move(*opened), file);
    return true;
}

void FileController::show(Opened opened, const std::filesystem::path &file)
{
    install(std::move(opened.document), {fileNameOf(file), opened.project, opened.physics});
    m_cmo3 = nameEndsWith(file, ".cmo3") ? file : "";
    settings::addRecentFile(pathText(file));
    report(tr("Opened %1").arg(fileNameOf(file)), opened.notes);
    if (!m_cmo3.empty())
        m_banner.tell(Severity::Notice, tr("Only the parameters and the physics of a Cubism Editor project "
                                           "are read. Writing physics into a copy of it, "
                                           "from the File menu, is experimental."));
}

void FileController::noteSaved(const SourceFile &project, const Document &document)
{
    m_written[project.path] = project.stamp;
    m_homes.project = project;
    m_homes.title = fileNameOf(project.path);
    m_context.session.setSafe(document);
    emit homesChanged();
    report(tr("Saved %1").arg(m_homes.title), {});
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
    QString text = wording(gravest);
    QList<Banner::Offer> offers;
    if (gravest.message.code == "model-unreadable")
        offers.append({tr("Locate the Model…"), [this] { locateModel(); }});
    if (others > 0) {
        text = tr("%1 (and %n more)", nullptr, others).arg(text);
        offers.append({tr("Show Log"), [this] { emit logWanted(); }});
    }
    m_banner.tell(gravest.message.severity, text, offers);
}

bool FileController::importPhysics()
{
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Import Physics"), settings::lastFolder(),
                                     tr("Physics (*physics3.json *.furiko *.cmo3);;All files (*)"));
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

bool FileController::locateModel()
{
    const QString chosen = QFileDialog::getOpenFileName(
        &m_window, tr("Locate the Model"), settings::lastFolder(), tr("Cubism models (*model3.json)"));
    if (chosen.isEmpty())
        return false;
    const std::filesystem::path manifest = absolutePath(toPath(chosen));
    const LongEdit edit{tr("Locate the Model"), tr("Opening %1…").arg(fileNameOf(manifest)),
                        tr("%1 cannot be opened.").arg(fileNameOf(manifest)),
                        [manifest](Document document, Diagnostics &notes, Progress &) {
                            return withModelAt(std::move(document), manifest, Pixels::Load, notes);
                        }};
    if (!edit.run(m_context, &m_window))
        return false;
    m_banner.dismiss();
    return true;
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
