#include "timeline/take_actions.h"

#include "app/background.h"
#include "app/context.h"
#include "app/settings.h"
#include "furiko/automation/export.h"
#include "furiko/automation/takes.h"
#include "furiko/document/takes.h"
#include "furiko/formats/motion3.h"
#include "furiko/formats/take_files.h"
#include "look/text.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"

#include <QFileDialog>
#include <QMenu>

namespace furiko {

TakeActions::TakeActions(Context &context, QWidget *window)
    : QObject(window)
    , record(makeAction(this, tr("&Record"), {tr("R")}, "record"))
    , import(makeAction(this, tr("&Import motion3.json or CSV…")))
    , keep(makeAction(this, tr("&Keep in the Project")))
    , rename(makeAction(this, tr("Re&name…")))
    , remove(makeAction(this, tr("&Delete")))
    , exportMotion(makeAction(this, tr("Export as &motion3.json…")))
    , exportCsv(makeAction(this, tr("Export as &CSV…")))
    , exportAnimation(makeAction(this, tr("Export as Animated &PNG…")))
    , goLive(makeAction(this, tr("Back to &Live"), {tr("Ctrl+Shift+L")}, "close"))
    , pin(makeAction(this, tr("Pin as &A"), {tr("Shift+A")}, "pin"))
    , flip(makeAction(this, tr("&Flip Between A and B"), {tr("A")}))
    , useA(makeAction(this, tr("&Go Back to A")))
    , unpin(makeAction(this, tr("&Unpin A")))
    , m_context(context)
    , m_window(window)
{
    Session *session = &context.session;
    const auto on = [this](QAction *action, auto act) { connect(action, &QAction::triggered, this, act); };
    on(record, &TakeActions::toggleRecording);
    on(import, &TakeActions::importFile);
    on(keep, [this] { add(tr("Keep Take"), **m_context.takes.take()); });
    on(rename, &TakeActions::renameTake);
    on(remove, [=, this] {
        session->commit(tr("Delete Take"), removeTake(session->committed(), m_context.takes.current()->name));
    });
    on(exportMotion,
       [this] { exportAs(exportMotion, tr("Cubism motions (*.motion3.json)"), "motion3.json"); });
    on(exportCsv, [this] { exportAs(exportCsv, tr("CSV (*.csv)"), "csv"); });
    on(exportAnimation, [this] { exportAs(exportAnimation, tr("Animated PNG (*.png)"), "png"); });
    on(goLive, [this] { m_context.takes.play({}); });

    on(pin, [=] { session->pinAsA(); });
    on(flip, [=] { session->showSideA(!session->showsA()); });
    on(useA, [=] {
        session->commit(tr("Go Back to A"), session->showsA() ? session->document() : *session->otherSide());
    });
    on(unpin, [=] { session->unpin(); });

    connect(session, &Session::changed, this, &TakeActions::refresh);
    connect(&context.takes, &TakeDeck::changed, this, &TakeActions::refresh);
    refresh();
}

void TakeActions::fillTakeMenu(QMenu *menu) const
{
    menu->addActions({import, keep, rename, remove});
    menu->addSeparator();
    menu->addActions({exportMotion, exportCsv, exportAnimation});
}

void TakeActions::fillCompareMenu(QMenu *menu) const
{
    menu->addActions({pin, flip, useA, unpin});
}

void TakeActions::refresh()
{
    const std::optional<TakeDeck::Entry> &current = m_context.takes.current();
    const bool isOwn = current && current->source == TakeDeck::Source::Project;
    keep->setEnabled(current && !isOwn);
    for (QAction *action : {rename, remove})
        action->setEnabled(isOwn);
    for (QAction *action : {exportMotion, exportCsv, goLive})
        action->setEnabled(current.has_value());
    exportAnimation->setEnabled(current && m_context.session.committed().loadedModel());
    for (QAction *action : {flip, useA, unpin})
        action->setEnabled(m_context.session.hasSideA());

    if (const bool recording = m_context.playback.player().recorder(); recording != record->data().toBool()) {
        record->setData(recording);
        relabel(record, recording ? tr("Stop &Recording") : tr("&Record"), recording ? "stop" : "record");
    }
}

void TakeActions::attempt(const QString &failure, const std::function<void()> &work)
{
    try {
        work();
    } catch (const Error &error) {
        m_context.log.add({error.diagnostic()});
        showError(m_window, failure, wording(error.diagnostic()));
    }
}

void TakeActions::add(const QString &undoName, const Motion &motion)
{
    attempt(tr("The take cannot be added."), [&] {
        m_context.session.commit(undoName, addTake(m_context.session.committed(), motion));
        m_context.takes.playLatest();
        emit timelineWanted();
    });
}

void TakeActions::toggleRecording()
{
    const TakeRecorder *recorder = m_context.playback.player().recorder();
    if (!recorder) {
        m_context.takes.play({});
        m_context.playback.control()->startRecording();
        emit timelineWanted();
    } else {
        const Take take =
            recorder->take(tr("Take %1").arg(m_context.session.committed().takes.size() + 1).toStdString());
        m_context.playback.control()->stopRecording();
        if (take.curves.empty())
            m_context.log.add(Severity::Notice, tr("Nothing moved, so no take was made."));
        else
            add(tr("Record Take"), take);
    }
    refresh();
}

void TakeActions::importFile()
{
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Import Take"), m_folder.isEmpty() ? settings::lastFolder() : m_folder,
        tr("Motions and tables (*motion3.json *.csv *.tsv);;All files (*)"));
    if (path.isEmpty())
        return;
    m_folder = QFileInfo(path).path();
    attempt(tr("%1 cannot be imported.").arg(QFileInfo(path).fileName()), [&] {
        const auto read = computeInBackground(
            m_window, tr("Importing…"), [path, table = m_context.session.committed().parameters](Progress &) {
                Diagnostics notes;
                Take take = readTakeFile(toPath(path), *table, notes);
                return std::pair(std::move(take), std::move(notes));
            });
        if (!read)
            return;
        add(tr("Import Take"), read->first);
        m_context.log.add(read->second);
    });
}

void TakeActions::renameTake()
{
    const std::string old = m_context.takes.current()->name;
    const std::optional<QString> name = askName(m_window, tr("Rename Take"), toQString(old));
    if (!name || *name == toQString(old))
        return;
    if (findTake(m_context.session.committed(), name->toStdString()))
        showError(m_window, tr("Another take is called “%1”.").arg(*name), {});
    else
        m_context.session.commit(tr("Rename Take"),
                                 furiko::renameTake(m_context.session.committed(), old, name->toStdString()));
}

void TakeActions::exportAs(const QAction *kind, const QString &filter, const QString &ending)
{
    const QString stem = toQString(safeFileName(m_context.takes.current()->label().toStdString()));
    const QString folder = m_folder.isEmpty() ? settings::lastFolder() : m_folder;
    const QString path = askSavePath(m_window, tr("Export Take"),
                                     QDir(folder).filePath(stem + "_baked." + ending), filter, ending);
    if (path.isEmpty())
        return;
    m_folder = QFileInfo(path).path();

    const std::span<const float> pose = m_context.playback.player().pose();
    const auto bake = [document = m_context.session.document(), take = *m_context.takes.take(),
                       pose = std::vector(pose.begin(), pose.end()), isCsv = kind == exportCsv,
                       isMotion = kind == exportMotion](Progress &progress) {
        if (isCsv || isMotion)
            return isCsv ? bakedCsv(document, take) : writeMotion3(bakedMotion(document, take));
        return bakedApng(document, take, pose,
                         PictureSize::from({}, document.loadedModel()->rig->canvas, usualAnimationSide),
                         progress);
    };
    const QString name = QFileInfo(path).fileName();
    attempt(tr("%1 cannot be written, and is as it was.").arg(name), [&] {
        const std::filesystem::path file = toPath(path);
        requireEnding(file, ending.toStdString());
        const std::optional<std::string> bytes =
            computeInBackground(m_window, tr("Baking %1…").arg(name), bake);
        if (!bytes)
            return;
        runInBackground(m_window, tr("Writing %1…").arg(name), Cancelling::Barred, [&](Progress &) {
            keepFirstBackup(file);
            writeFile(file, *bytes);
        });
        m_context.log.add(Severity::Notice, tr("Exported %1").arg(name));
    });
}

} // namespace furiko
