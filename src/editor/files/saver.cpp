#include "files/saver.h"

#include "app/settings.h"
#include "files/guarded_write.h"
#include "furiko/core/file_names.h"
#include "furiko/core/text.h"
#include "look/text.h"
#include "session/refusals.h"
#include "widgets/dialogs.h"

#include "furiko/document/conversion.h"
#include <algorithm>

namespace furiko {

Saver::Saver(Session &session, Checker &checker, FileNews &news, QWidget *window)
    : m_session(session)
    , m_checker(checker)
    , m_news(news)
    , m_window(window)
{
    connect(&session, &Session::documentReplaced, this, [this] { m_last.reset(); });
    connect(&news, &FileNews::exportWanted, this, &Saver::exportIntoModel);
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
    askSavePath(m_window, tr("Save Project"),
                pathText(m_session.files().suggestedPath(m_session.committed(), ExportKind::Project,
                                                         toPath(settings::lastFolder()))),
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
    // A zip or a copy may have gone to a client, so it is replaced only through the sheet.
    const bool updatesModel =
        m_last && (m_last->form == ExportForm::Physics || m_last->path == homeOf(m_session.committed()));
    if (const std::optional<std::filesystem::path> path = m_session.files().physicsTarget();
        updatesModel || (!m_last && path))
        write(m_last ? *m_last : ExportWish{ExportForm::Physics, *path});
    else
        exportAs();
}

void Saver::exportAs(std::optional<ExportForm> form, const Then &then)
{
    m_session.finishInput();
    const Document &document = m_session.committed();
    const std::filesystem::path master = m_session.files().masterOf(document);
    const ExportForm suited = !master.empty()                                     ? ExportForm::Cmo3
                              : document.loadedModel() && document.model->isOwned ? ExportForm::Folder
                                                                                  : ExportForm::Physics;
    ExportWish wish = m_last.value_or(ExportWish{.form = suited, .original = master});
    if (form && *form != wish.form)
        wish = {.form = *form, .original = wish.original};
    auto *sheet = new ExportSheet(m_session, m_checker, wish, m_window);
    connect(sheet, &ExportSheet::checkWanted, &m_news, &FileNews::checkWanted);
    connect(sheet, &ExportSheet::clipWanted, &m_news, &FileNews::clipWanted, Qt::QueuedConnection);
    connect(sheet, &ExportSheet::videoWanted, &m_news, &FileNews::videoWanted, Qt::QueuedConnection);
    openDialog(sheet, [this, sheet, then] {
        ExportWish chosen = sheet->wish();
        const FileChoices files = std::exchange(chosen.files, {});
        if (files.empty())
            return write(chosen, then);
        m_session.run(
            ChooseFiles{.files = files}, [=, this] { write(chosen, then); },
            showsError(m_session, m_window, tr("The model's files cannot be read.")));
    });
}

void Saver::exportIntoModel()
{
    write({ExportForm::Folder, homeOf(m_session.committed())});
}

void Saver::write(const ExportWish &wish, const Then &then)
{
    const bool isPhysics = wish.form == ExportForm::Physics;
    const Export command = wish.form == ExportForm::Cmo3
                               ? Export{wish.path, wish.original}
                               : Export{.path = wish.path,
                                        .kind = isPhysics ? ExportKind::Physics : ExportKind::Model,
                                        .textureSize = wish.textureSize};
    const auto done = [=, this](const Export::Report &report, const Outcome &outcome) {
        m_last = wish;
        if (isPhysics && !m_session.files().project && !m_session.isModified())
            settings::addRecentFile(pathText(wish.path));
        reportExport(report, outcome);
        if (then)
            then();
    };
    const auto reopen = [=, this](ExportForm form) { return [=, this] { exportAs(form, then); }; };
    GuardedWrite{m_session, m_window, reopen(wish.form), reopen(ExportForm::Folder)}.run(command, done);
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
        // The window stays open to edits during a write, so the question may come again.
        const Then again = [this, then] { settleUnsaved(then, true); };
        QList<Answer> answers{{tr("Discard"), QMessageBox::DestructiveRole, [=] { then(wroteAlready); }},
                              {tr("Save Project"), QMessageBox::AcceptRole, [this, again] { save(again); }}};
        const auto listOf = [](const std::vector<Phrase> &parts) {
            QStringList words;
            for (const Phrase &part : parts)
                words << wording(part);
            return words.join(tr(", "));
        };
        QString details = tr("Not saved: %1.").arg(listOf(m_session.openDocument().unsavedParts()));
        Document exported = m_session.committed();
        if (exported.modelSource()) // An export into the model writes these settings too.
            exported.vtsEdit.reset();
        const std::vector<Phrase> beyond = !m_session.files().masterOf(exported).empty()
                                               ? beyondCmo3(m_session.committed())
                                           : fitsInModelFiles(exported) ? std::vector<Phrase>()
                                                                        : beyondPhysics3(exported);
        if (!m_session.files().project && beyond.empty())
            answers.append({tr("Export…"), QMessageBox::ActionRole, [this, again] { exportAs({}, again); }});
        else if (!m_session.files().project)
            details += u'\n' + tr("An export would not keep %1, so save a project.").arg(listOf(beyond));
        ask(m_window, tr("Keep your changes to %1?").arg(toQString(m_session.files().title)), details,
            answers);
    });
}

} // namespace furiko
