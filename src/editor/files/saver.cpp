#include "files/saver.h"

#include "app/settings.h"
#include "files/delivery_dialog.h"
#include "files/guarded_write.h"
#include "furiko/core/file_names.h"
#include "furiko/core/text.h"
#include "look/text.h"
#include "session/refusals.h"
#include "widgets/dialogs.h"

#include <algorithm>

namespace furiko {

Saver::Saver(Session &session, FileNews &news, QWidget *window)
    : m_session(session)
    , m_news(news)
    , m_window(window)
{
    connect(&session, &Session::documentReplaced, this, [this] { m_cmo3 = m_session.files().cmo3; });
    connect(&news, &FileNews::exportWanted, this, &Saver::exportIntoModel);
}

QString Saver::suggestedPath(ExportKind kind) const
{
    return pathText(
        m_session.files().suggestedPath(m_session.committed(), kind, toPath(settings::lastFolder())));
}

void Saver::save(const Then &then)
{
    if (const std::optional<std::filesystem::path> path = m_session.files().projectTarget())
        saveTo(*path, then);
    else
        saveAs(then);
}

void Saver::saveAs(const Then &then)
{
    askSavePath(m_window, tr("Save Project"), suggestedPath(ExportKind::Project),
                tr("Furiko projects (*.furiko)"), QStringLiteral("furiko"),
                [this, then](const std::filesystem::path &path) { saveTo(path, then); });
}

void Saver::saveTo(const std::filesystem::path &path, const Then &then)
{
    const auto done = [=, this](const Outcome &outcome) {
        settings::addRecentFile(pathText(path));
        m_news.report(tr("Saved %1").arg(toQString(titleOf(path))), outcome.notes);
        if (then)
            then();
    };
    GuardedWrite{m_session, m_window, [this, then] { saveAs(then); }}.run(Save{path}, done);
}

void Saver::exportAgain()
{
    if (const std::optional<std::filesystem::path> path = m_session.files().physicsTarget())
        exportTo(*path, {});
    else
        exportAs();
}

void Saver::exportAs(const Then &then)
{
    askSavePath(m_window, tr("Export Physics"), suggestedPath(ExportKind::Physics),
                tr("Cubism physics (*physics3.json)"), QStringLiteral("physics3.json"),
                [this, then](const std::filesystem::path &path) { exportTo(path, then); });
}

void Saver::exportTo(const std::filesystem::path &path, const Then &then)
{
    const auto done = [=, this](const Export::Report &report, const Outcome &outcome) {
        if (!m_session.files().project && !m_session.isModified())
            settings::addRecentFile(pathText(path));
        reportExport(report, outcome);
        if (then)
            then();
    };
    GuardedWrite{m_session, m_window, [this, then] { exportAs(then); }, [this] { exportModel(); }}.run(
        Export{.path = path, .kind = ExportKind::Physics}, done);
}

void Saver::exportModel()
{
    askModelPath(suggestedPath(ExportKind::Model), false);
}

void Saver::exportZip()
{
    askModelPath(
        pathText(m_session.files().suggestedZip(m_session.committed(), toPath(settings::lastFolder()))),
        true);
}

void Saver::askModelPath(const QString &suggestion, bool packs)
{
    askSavePath(m_window, packs ? tr("Export the Model as a Zip") : tr("Export the Whole Model"), suggestion,
                packs ? tr("Zip archives (*.zip)") : tr("Cubism models (*model3.json)"),
                packs ? QStringLiteral("zip") : QStringLiteral("model3.json"),
                [=, this](std::filesystem::path path) {
                    // Some file dialogs add only the last part of an ending.
                    if (!packs && nameEndsWith(path, ".json") && !nameEndsWith(path, "3.json"))
                        path.replace_extension("model3.json");
                    const Then write = [=, this] {
                        exportModelTo(path, [=, this] { askModelPath(suggestion, packs); });
                    };
                    const Document &document = m_session.committed();
                    document.modelSource() && (packs || path.parent_path() != homeOf(document).parent_path())
                        ? askForFiles(write)
                        : write();
                });
}

void Saver::exportIntoModel()
{
    exportModelTo(homeOf(m_session.committed()), {});
}

void Saver::exportModelTo(const std::filesystem::path &path, const Then &chooseAnotherName)
{
    GuardedWrite{m_session, m_window, chooseAnotherName}.run(Export{.path = path, .kind = ExportKind::Model},
                                                             std::bind_front(&Saver::reportExport, this));
}

void Saver::chooseFiles()
{
    askForFiles({});
}

void Saver::askForFiles(const Then &then)
{
    const OnRefused failed = showsError(m_session, m_window, tr("The model's files cannot be read."));
    const auto show = [=, this](std::vector<ListedFile> files) {
        if (then && std::ranges::all_of(files, &ListedFile::isDelivered))
            return then();
        auto *dialog = new DeliveryDialog(std::move(files), then ? tr("Export") : tr("OK"), m_window);
        openDialog(dialog, [=, this] {
            m_session.run(
                ChooseFiles{.files = dialog->changes()}, [then] { then ? then() : void(); }, failed);
        });
    };
    m_session.run(ListFiles(), show, failed);
}

void Saver::exportIntoCmo3()
{
    const auto chooseOriginal = [this] {
        askOpenPath(m_window, tr("The Original Project"),
                    m_cmo3.empty() ? settings::lastFolder() : pathText(m_cmo3),
                    tr("Cubism Editor projects (*.cmo3)"), std::bind_front(&Saver::copyCmo3, this));
    };
    ask(m_window, tr("Write the physics into a copy of a Cubism Editor project?"),
        tr("This is experimental: no such copy has been opened in Cubism Editor yet. The original is left as "
           "it is.\n\n"
           "Only physics and the frame rate go into the copy, not rigs or new parameters."),
        {{tr("Choose the Original…"), QMessageBox::AcceptRole, chooseOriginal}});
}

void Saver::copyCmo3(const std::filesystem::path &original)
{
    m_cmo3 = original;
    askSavePath(m_window, tr("The Copy"),
                pathText(original.parent_path() / (original.stem() += "-furiko.cmo3")),
                tr("Cubism Editor projects (*.cmo3)"), QStringLiteral("cmo3"),
                [this, original](const std::filesystem::path &path) {
                    GuardedWrite{m_session, m_window}.run(Export{path, original},
                                                          std::bind_front(&Saver::reportExport, this));
                });
}

void Saver::reportExport(const Export::Report &report, const Outcome &outcome)
{
    const Saved &saved = *outcome.as<Saved>();
    Diagnostics notes = outcome.notes;
    QList<Banner::Offer> offers;
    if (report.missingLink) { // Its warning is the last, and is what the offer is about.
        std::ranges::reverse(notes);
        offers.append({tr("Link It"),
                       [this, path = saved.path, missing = *report.missingLink] { link(path, missing); }});
    }
    if (report.checkWarnings > 0)
        offers.append({tr("Show the Check"), [this] { emit m_news.checkWanted(); }});
    m_news.report(tr("Exported %1").arg(toQString(titleOf(saved.path))), notes, offers);
}

void Saver::link(const std::filesystem::path &physics, const MissingLink &link)
{
    const QString name = toQString(titleOf(link.manifest));
    m_session.run(
        LinkPhysics{physics},
        [this, done = tr("%1 now names %2").arg(name, toQString(link.name))] { m_news.report(done, {}); },
        showsError(m_session, m_window, tr("%1 cannot be written, and is as it was.").arg(name)));
}

void Saver::settleUnsaved(const std::function<void(bool)> &then, bool wroteAlready)
{
    m_session.finishInput();
    if (!m_session.isIdle())
        m_session.tell(tr("Waiting for the work that is under way…"));
    m_session.whenIdle(this, [=, this] {
        if (!m_session.isModified())
            return then(wroteAlready);
        // An export that left something out has not kept everything, and the window stays open to edits
        // during a write. So the question may come again.
        const Then again = [this, then] { settleUnsaved(then, true); };
        QList<Answer> answers{{tr("Discard"), QMessageBox::DestructiveRole, [=] { then(wroteAlready); }},
                              {tr("Save Project"), QMessageBox::AcceptRole, [this, again] { save(again); }}};
        if (!m_session.files().project)
            answers.append({tr("Export…"), QMessageBox::ActionRole, [this, again] { exportAs(again); }});
        ask(m_window, tr("Keep your changes to %1?").arg(toQString(m_session.files().title)),
            tr("They have not been saved."), answers);
    });
}

} // namespace furiko
