#include "timeline/take_actions.h"

#include "actions/action_registry.h"
#include "app/settings.h"
#include "files/guarded_write.h"
#include "furiko/core/text.h"
#include "furiko/model/face_take.h"
#include "look/text.h"
#include "session/playback.h"
#include "session/refusals.h"
#include "session/session.h"
#include "session/take_selector.h"
#include "widgets/dialogs.h"

#include "furiko/commands/motion_commands.h"
#include "furiko/model/take.h"
#include <QDir>

namespace furiko {

TakeActions::TakeActions(ActionRegistry &actions, Session &session, Playback &playback, TakeSelector &takes,
                         QWidget *window)
    : QObject(window)
    , m_actions(actions)
    , m_session(session)
    , m_playback(playback)
    , m_takes(takes)
    , m_window(window)
{
    const auto on = [this](QAction *action, auto act) { connect(action, &QAction::triggered, this, act); };
    on(actions.add("take.record", tr("&Record"), {{"R"}}, "record"),
       [this] { m_playback.player().recorder() ? stopRecording() : startRecording(); });
    on(actions.add("take.recordOver", tr("Record &over the Selected Rows"), {{"Shift+R"}}, nullptr,
                   ShortcutScope::Animate),
       [this] { m_playback.player().recorder() ? stopRecording() : startRecordingOver(); });
    on(actions.add("take.import", tr("&Import motion3.json or CSV…")), &TakeActions::importFile);
    on(actions.add("take.keep", tr("&Keep in the Project")),
       [this] { add(KeepTake{m_takes.choice()}, tr("The take cannot be added.")); });
    on(actions.add("take.rename", tr("Re&name…")), &TakeActions::renameTake);
    on(actions.add("take.delete", tr("&Delete the Motion"), {}, "remove"),
       [this] { m_session.run(DeleteMotion{m_takes.choice()}); });
    on(actions.add("take.exportMotion", tr("Export as &motion3.json, with Physics…")),
       [this] { exportAs(tr("Cubism motions (*.motion3.json)"), "motion3.json"); });
    on(actions.add("take.exportCsv", tr("Export as &CSV…")), [this] { exportAs(tr("CSV (*.csv)"), "csv"); });
    actions.add("take.exportAnimation", tr("Export a &Video…"), {}, "video");
    on(actions.add("take.exportFace", tr("Export the Face, for Other Models…")),
       [this] { exportAs(tr("Cubism motions (*.motion3.json)"), "motion3.json", true); });
    on(actions.add("take.goLive", tr("Back to &Live"), {{"Ctrl+Shift+L"}}, "close"),
       [this] { m_takes.play({}); });

    connect(&session, &Session::stageChanged, this, &TakeActions::refresh);
    connect(&session, &Session::keySelectionChanged, this, &TakeActions::refresh);
    connect(&playback, &Playback::framePlayed, this, [this] {
        const TakeRecorder *recorder = m_playback.player().recorder();
        if (!recorder)
            m_overdub.reset();
        else if (m_overdub && m_overdub->span.first + recorder->duration() >= m_overdub->span.second)
            stopRecording();
    });
    // A model that holds still has nothing more to record, so the take ends there.
    connect(&session, &Session::stageChanged, this, [this] {
        if (m_playback.player().recorder() && m_playback.player().isPosing())
            stopRecording();
    });
    connect(&takes, &TakeSelector::changed, this, [this] {
        m_isOfFace = m_takes.isOfFace();
        refresh();
    });
    refresh();
}

void TakeActions::refresh()
{
    const std::optional<TakeEntry> &current = m_takes.current();
    const bool isOwn = current && current->source == TakeSource::Project;
    m_actions.setEnabled({"take.keep"}, current && !isOwn);
    m_actions.setEnabled({"take.rename", "take.delete"},
                         current && current->source != TakeSource::TestMotion);
    m_actions.setEnabled(
        {"take.recordOver"},
        m_overdub
            || (m_session.mode() == Mode::Animate && current && current->source != TakeSource::TestMotion
                && findIn(m_session.keySelection().rows, Curve::Target::Parameter, &CurveName::target)));
    m_actions.setEnabled({"take.exportMotion", "take.exportCsv", "take.goLive"}, current.has_value());
    m_actions.setEnabled({"take.exportAnimation"}, m_session.committed().loadedModel());
    m_actions.setEnabled({"take.exportFace"}, m_isOfFace);

    QAction *record = m_actions["take.record"];
    if (const bool recording = m_playback.player().recorder(); recording != record->data().toBool()) {
        record->setData(recording);
        ActionRegistry::relabel(record, recording ? tr("Stop &Recording") : tr("&Record"),
                                recording ? "stop" : "record");
    }
}

void TakeActions::add(const Request &request, const QString &failure, const std::function<void()> &then)
{
    const auto play = [this, then] {
        m_takes.playNamed(m_session.committed().takes.back()->name, TakeSource::Project);
        if (then)
            then();
    };
    m_session.run(request, play, showsError(m_session, m_window, failure));
}

void TakeActions::startRecording()
{
    if (m_session.draft()) {
        m_session.tell(Severity::Warning, tr("Apply or discard the swing before you record."));
        return;
    }
    if (m_session.mode() == Mode::Shape) // The model holds still while shapes are edited.
        m_session.setMode(Mode::Play);
    m_takes.play({});
    m_playback.control()->startRecording();
    refresh();
}

/// The motion's other curves play meanwhile, from the playhead to the end of the work area.
void TakeActions::startRecordingOver()
{
    const KeySelection selection = m_session.keySelection();
    Take backing = **m_takes.take();
    TimeSpan span = selection.workArea.value_or(TimeSpan(0, backing.duration));
    if (const float now = backing.frameTimeAt(m_playback.player().takeTime());
        m_playback.player().isPaused() && now > span.first && now < span.second - briefestMotion)
        span.first = now;
    std::erase_if(backing.curves,
                  [&](const Curve &curve) { return findIn(selection.rows, CurveName::of(curve)); });
    const Overdub overdub{*m_takes.current(), selection.rows, span};
    m_takes.play({});
    m_playback.control()->startRecordingOver(std::move(backing), span.first);
    m_overdub = overdub;
    refresh();
}

void TakeActions::pasteRecording()
{
    const Overdub overdub = *std::exchange(m_overdub, std::nullopt);
    const TakeRecorder &recorder = *m_playback.player().recorder();
    const float seconds = std::clamp(recorder.duration(), briefestMotion,
                                     std::max(briefestMotion, overdub.span.second - overdub.span.first));
    PasteKeys paste{.time = overdub.span.first, .tolerance = settings::fitTolerance()};
    for (const CurveName &row : overdub.rows) {
        if (const std::optional<int> index = recorder.table().indexOf(row.id))
            paste.curves.push_back(
                KeyedCurve::of(row, knotsOf(recorder.curveOf(*index).between(0, seconds, true), true)));
    }
    m_playback.control()->stopRecording();
    m_playback.control()->resetPose();
    m_takes.playNamed(overdub.entry.name, overdub.entry.source);
    paste.motion = m_takes.choice();
    if (m_takes.current())
        m_session.run(paste, [this](const KeyIds &keys) { m_session.selectKeys(keys); });
    refresh();
}

void TakeActions::stopRecording()
{
    if (m_overdub)
        return pasteRecording();
    const TakeRecorder &recorder = *m_playback.player().recorder();
    const bool isFace = m_playback.player().recordsFace();
    const std::string name =
        (isFace ? tr("Face %1") : tr("Take %1")).arg(m_session.committed().takes.size() + 1).toStdString();
    const Take take = isFace ? faceTakeFrom(recorder, name) : recorder.take(name);
    m_playback.control()->stopRecording();
    if (take.curves.empty())
        m_session.tell(tr("Nothing moved, so no take was made."));
    else
        add(PutTake::of(take), tr("The take cannot be added."), [this] {
            if (m_session.mode()
                == Mode::Animate) // It is a step of its own, so Undo gives the recording back.
                m_session.run(ReduceKeys{.motion = m_takes.choice(), .tolerance = settings::fitTolerance()});
        });
    refresh();
}

QString TakeActions::folder() const
{
    return m_folder.isEmpty() ? settings::lastFolder() : m_folder;
}

void TakeActions::importFile()
{
    askOpenPath(m_window, tr("Import Take"), folder(),
                tr("Motions and tables (*motion3.json *.csv *.tsv);;All files (*)"),
                [this](const std::filesystem::path &path) {
                    m_folder = pathText(path.parent_path());
                    add(ImportTake{path}, tr("%1 cannot be imported.").arg(pathText(path.filename())));
                });
}

void TakeActions::renameTake()
{
    askName(m_window, tr("Rename Motion"), labelOf(*m_takes.current()),
            [this, chosen = m_takes.choice()](const QString &name) {
                m_session.run(SetMotion{chosen, name.toStdString()});
            });
}

void TakeActions::exportAs(const QString &filter, const QString &ending, bool asFace)
{
    const ExportTake wish{.take = m_takes.choice(),
                          .usesSideA = m_session.showsA(),
                          .asFace = asFace,
                          .pose = m_playback.namedPose()};
    const QString stem = toQString(safeFileName(labelOf(*m_takes.current()).toStdString()));
    askSavePath(m_window, tr("Export Take"),
                QDir(folder()).filePath(stem + (asFace ? "_face." : "_baked.") + ending), filter, ending,
                [this, wish](const std::filesystem::path &path) {
                    m_folder = pathText(path.parent_path());
                    const auto done = [this, path] {
                        m_session.tell(tr("Exported %1").arg(pathText(path.filename())));
                    };
                    ExportTake command = wish;
                    command.path = path;
                    GuardedWrite{m_session, m_window}.run(command, done);
                });
}

} // namespace furiko
