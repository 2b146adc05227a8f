#include "files/opener.h"

#include "app/settings.h"
#include "files/import_dialog.h"
#include "furiko/core/text.h"
#include "furiko/formats/project/project.h"
#include "furiko/storage/art_files.h"
#include "furiko/storage/earlier_tuning.h"
#include "look/text.h"
#include "session/refusals.h"
#include "widgets/dialogs.h"

#include "furiko/commands/file_commands.h"
#include "furiko/commands/group_commands.h"
#include <QCoreApplication>
#include <QFile>
#include <QFileOpenEvent>
#include <QLocale>

namespace furiko {

Opener::Opener(Session &session, Saver &saver, FileNews &news, QWidget *window)
    : m_session(session)
    , m_saver(saver)
    , m_news(news)
    , m_window(window)
{
    connect(&news, &FileNews::modelWanted, this, &Opener::locateModel);
    QCoreApplication::instance()->installEventFilter(this);
}

bool Opener::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::FileOpen || watched != QCoreApplication::instance())
        return false;
    open(static_cast<QFileOpenEvent *>(event)->file());
    return true;
}

void Opener::newProject()
{
    m_saver.settleUnsaved([this](bool) { m_session.run(NewProject{.discards = true}); });
}

void Opener::openSample()
{
    const auto readSample = [](Progress &) {
        QFile file(QStringLiteral(":/demo/demo.furiko"));
        return readProject(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "", {});
    };
    m_session.tasks().cancel(m_reading);
    m_reading = m_session.tasks().start<Document>(
        this, tr("Opening %1…").arg(tr("Demo")), readSample, [this](const Result<Document> &sample) {
            if (!sample)
                return showsError(m_session, m_window,
                                  tr("%1 cannot be opened.").arg(tr("Demo")))(sample.error());
            OpenDocument demo({*sample});
            demo.setTitle(tr("Demo").toStdString());
            m_saver.settleUnsaved([this, demo](bool) {
                m_session.replace(demo);
                emit demoOpened();
            });
        });
}

void Opener::chooseAndOpen()
{
    askOpenPath(m_window, tr("Open"), settings::lastFolder(),
                tr("Physics, models, art and projects (*physics3.json *model3.json *.moc3 *.zip *.psd *.psb "
                   "*.ora *.kra "
                   "*.furiko *.cmo3);;All files (*)"),
                [this](const std::filesystem::path &path) { open(pathText(path)); });
}

void Opener::open(const QString &path, BlendModes modes)
{
    const std::filesystem::path file = absolutePath(toPath(path));
    read(file, modes, [this, file, modes](const Outcome &opened) {
        // Saving the present work, which the user may choose, can change the very file that was just read.
        m_saver.settleUnsaved([this, file, modes, opened](bool wrote) {
            wrote && !m_session.isModified() ? open(pathText(file), modes) : show(opened);
        });
    });
}

void Opener::read(const std::filesystem::path &path, BlendModes modes, const OnDone &onRead)
{
    const QString name = toQString(titleOf(path));
    const auto work = [path, modes](Progress &progress) {
        return runCommand(
            Open{.path = path, .keepsBlendModes = modes == BlendModes::Exact, .allowsDamage = true},
            {.pixels = Pixels::Show}, progress);
    };
    m_session.tasks().cancel(m_reading);
    m_reading = m_session.tasks().start<Outcome>(
        this, tr("Opening %1…").arg(name), work, [=, this](const Result<Outcome> &opened) {
            opened ? onRead(*opened)
                   : showsError(m_session, m_window, tr("%1 cannot be opened.").arg(name))(opened.error());
        });
}

void Opener::show(const Outcome &opened)
{
    const std::filesystem::path &file = opened.as<Opening>()->path;
    m_session.apply(commandOf<Open>(), opened, {});
    settings::addRecentFile(pathText(file));
    if (isArtFile(file))
        emit artRigged();
    QList<Banner::Offer> offers;
    if (std::ranges::count(opened.notes, blendReplaced, &Diagnostic::message) > 0)
        offers.append({tr("Keep the Modes, for Core 6"),
                       [this, path = pathText(file)] { open(path, BlendModes::Exact); }});
    if (const Diagnostic *differs = findIn(opened.notes, exportDiffers, &Diagnostic::message))
        offers.append({tr("Open the Export Instead"),
                       [this, path = pathText(file.parent_path() / pathFromUtf8(differs->arguments[0]))] {
                           open(path);
                       }});
    m_news.report(tr("Opened %1").arg(toQString(m_session.files().title)), opened.notes, offers);
    if (!m_session.files().project && m_session.files().cmo3.empty())
        offerOverwrittenTuning();
}

void Opener::offerOverwrittenTuning()
{
    const Document opened = m_session.committed();
    const auto bringBack = [this] { m_session.run(RecoverTuning(), [this] { m_saver.exportIntoModel(); }); };
    const auto forget = [this, opened] {
        m_session.tasks().start<bool>(
            this, {}, [opened](Progress &) { return forgetOverwrittenTuning(opened), true; },
            [](const Result<bool> &) {}); // At worst it is offered again.
    };
    m_session.tasks().start<bool>(
        this, {}, [opened](Progress &) { return withOverwrittenTuning(opened).has_value(); },
        [=, this](const Result<bool> &isOverwritten) {
            if (isOverwritten == true && homeOf(m_session.committed()) == homeOf(opened))
                m_news.tell(Severity::Warning,
                            tr("Another program has overwritten your tuning in this model."),
                            {{tr("Write It Again"), bringBack}, {tr("Forget It"), forget}});
        });
}

void Opener::importPhysics()
{
    askOpenPath(
        m_window, tr("Import Physics"), settings::lastFolder(),
        tr("Physics, models and projects (*physics3.json *model3.json *.zip *.furiko *.cmo3);;All files (*)"),
        [this](const std::filesystem::path &path) {
            const QString name = toQString(titleOf(path));
            m_session.tasks().start<Opened>(
                this, tr("Opening %1…").arg(name),
                [path](Progress &) { return refusingDamage(openFile(path, Pixels::Skip)); },
                [=, this](const Result<Opened> &source) {
                    source ? chooseGroups(path, *source)
                           : showsError(m_session, m_window,
                                        tr("%1 cannot be opened.").arg(name))(source.error());
                });
        });
}

void Opener::chooseGroups(const std::filesystem::path &path, const Opened &source)
{
    const QString name = toQString(titleOf(path));
    auto *dialog = new ImportDialog(m_session.committed(), source.document, name, m_window);
    const auto preview = [=, this] {
        dialog->isPreviewWanted() ? m_session.preview(dialog->command(path)) : m_session.cancelPreview();
    };
    connect(dialog, &ImportDialog::changed, this, preview);
    connect(dialog, &QDialog::rejected, &m_session, &Session::cancelPreview);
    connect(dialog, &QDialog::finished, this, [this] { emit previewingImport(false); });
    emit previewingImport(true);
    preview();
    openDialog(dialog, [=, this] {
        m_session.run(
            dialog->command(path), [this, name](const ImportPhysics::Report &report, const Outcome &outcome) {
                const auto count = static_cast<int>(report.imported.size());
                m_news.report(tr("Imported %n group(s) from %1", nullptr, count).arg(name), outcome.notes);
            });
    });
}

void Opener::locateModel()
{
    askOpenPath(
        m_window, tr("Locate the Model"), settings::lastFolder(),
        m_session.committed().model && !m_session.committed().model->master.empty()
            ? tr("Cubism Editor projects (*.cmo3)")
            : tr("Cubism models (*model3.json)"),
        [this](const std::filesystem::path &path) {
            m_session.run(
                LocateModel{path}, [this] { m_news.dismiss(); },
                showsError(m_session, m_window, tr("%1 cannot be opened.").arg(toQString(titleOf(path)))));
        });
}

void Opener::offerRecovery(Recovery &recovery, Banner &banner)
{
    const std::shared_ptr<RecoveredProject> project = Recovery::findLeftOver();
    if (!project)
        return;
    const auto offerNext = [this, &recovery, &banner] { offerRecovery(recovery, banner); };
    const auto discard = [=] {
        project->discard();
        offerNext();
    };
    banner.tell(Severity::Warning,
                tr("Furiko did not close properly. Unsaved work on %1 was kept, from %2.")
                    .arg(toQString(project->files().title),
                         QLocale().toString(project->time(), QLocale::ShortFormat)),
                {{tr("Restore"), [=, this, &recovery] { restore(project, recovery, offerNext); }},
                 {tr("Discard"), discard}});
}

void Opener::restore(const std::shared_ptr<RecoveredProject> &project, Recovery &recovery,
                     const std::function<void()> &then)
{
    read(project->snapshot(), {}, [=, this, &recovery](const Outcome &kept) {
        m_saver.settleUnsaved([=, this, &recovery](bool) {
            m_session.replace(OpenDocument::unsaved(kept.as<Opening>()->opened.document, project->files()));
            m_news.report(tr("Restored unsaved work on %1").arg(toQString(m_session.files().title)),
                          kept.notes);
            recovery.writeNow([=] { // The old copy goes only once there is a new one.
                project->discard();
                then();
            });
        });
    });
}

} // namespace furiko
