#include "timeline/take_actions.h"

#include "actions/action_registry.h"
#include "app/settings.h"
#include "files/guarded_write.h"
#include "furiko/commands/reports.h"
#include "furiko/core/text.h"
#include "furiko/model/face_take.h"
#include "look/text.h"
#include "playback/playback.h"
#include "rigging/workbench.h"
#include "session/refusals.h"
#include "timeline/take_selector.h"
#include "widgets/dialogs.h"

#include "furiko/model/take.h"
#include <QDir>

namespace furiko {

namespace {

/// A recording is straight lines between its points.
Json argumentsOf(const Take &recording)
{
    Json arguments{{"name", recording.name}, {"duration", toJson(recording.duration)}};
    for (const Curve &curve : recording.curves) {
        Json points = Json::array();
        for (const CurveKey &key : curve.keys)
            points.insert(points.end(), {toJson(key.point.x), toJson(key.point.y)});
        const std::optional<std::string> custom = customInputOf(curve);
        const char *kind = custom                                 ? "custom_input"
                           : curve.target == Curve::Target::Model ? "input"
                                                                  : "parameter";
        arguments["curves"].push_back({{kind, custom.value_or(curve.id)}, {"points", std::move(points)}});
    }
    return arguments;
}

} // namespace

TakeActions::TakeActions(ActionRegistry &actions, Session &session, Playback &playback, TakeSelector &takes,
                         Workbench &bench, QWidget *window)
    : QObject(window)
    , m_actions(actions)
    , m_session(session)
    , m_playback(playback)
    , m_takes(takes)
    , m_bench(bench)
    , m_window(window)
{
    const auto on = [this](QAction *action, auto act) { connect(action, &QAction::triggered, this, act); };
    on(actions.add("take.record", tr("&Record"), {{"R"}}, "record"),
       [this] { m_playback.player().recorder() ? stopRecording() : startRecording(); });
    on(actions.add("take.import", tr("&Import motion3.json or CSV…")), &TakeActions::importFile);
    on(actions.add("take.keep", tr("&Keep in the Project")),
       [this] { add("take_keep", m_takes.current()->arguments(), tr("The take cannot be added.")); });
    on(actions.add("take.rename", tr("Re&name…")), &TakeActions::renameTake);
    on(actions.add("take.delete", tr("&Delete")),
       [this] { m_session.run("take_delete", {{"take", m_takes.current()->name}}); });
    on(actions.add("take.exportMotion", tr("Export as &motion3.json…")),
       [this] { exportAs(tr("Cubism motions (*.motion3.json)"), "motion3.json"); });
    on(actions.add("take.exportCsv", tr("Export as &CSV…")), [this] { exportAs(tr("CSV (*.csv)"), "csv"); });
    on(actions.add("take.exportAnimation", tr("Export as Animated &PNG…")),
       [this] { exportAs(tr("Animated PNG (*.png)"), "png"); });
    on(actions.add("take.exportFace", tr("Export the Face, for Other Models…")),
       [this] { exportAs(tr("Cubism motions (*.motion3.json)"), "motion3.json", true); });
    on(actions.add("take.goLive", tr("Back to &Live"), {{"Ctrl+Shift+L"}}, "close"),
       [this] { m_takes.play({}); });

    connect(&session, &Session::changed, this, &TakeActions::refresh);
    // A model that holds still has nothing more to record, so the take ends there.
    connect(&bench, &Workbench::changed, this, [this] {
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
    const std::optional<TakeSelector::Entry> &current = m_takes.current();
    const bool isOwn = current && current->source == TakeSource::Project;
    m_actions.setEnabled({"take.keep"}, current && !isOwn);
    m_actions.setEnabled({"take.rename", "take.delete"}, isOwn);
    m_actions.setEnabled({"take.exportMotion", "take.exportCsv", "take.goLive"}, current.has_value());
    m_actions.setEnabled({"take.exportFace"}, m_isOfFace);
    m_actions.setEnabled({"take.exportAnimation"}, current && m_session.committed().loadedModel());

    QAction *record = m_actions["take.record"];
    if (const bool recording = m_playback.player().recorder(); recording != record->data().toBool()) {
        record->setData(recording);
        ActionRegistry::relabel(record, recording ? tr("Stop &Recording") : tr("&Record"),
                                recording ? "stop" : "record");
    }
}

void TakeActions::add(const char *command, const Json &arguments, const QString &failure)
{
    const auto play = [this](const Outcome &) {
        m_takes.playLatest();
        emit timelineWanted();
    };
    m_session.run(command, arguments, play, showsError(m_session, m_window, failure));
}

void TakeActions::startRecording()
{
    if (m_bench.draft()) {
        emit m_session.told(Severity::Warning, tr("Apply or discard the swing before you record."));
        return;
    }
    emit timelineWanted();
    if (m_bench.mode() == Workbench::Mode::Shape) // The model holds still while shapes are edited.
        m_bench.setMode(Workbench::Mode::Play);
    m_takes.play({});
    m_playback.control()->startRecording();
    refresh();
}

void TakeActions::stopRecording()
{
    const TakeRecorder &recorder = *m_playback.player().recorder();
    const bool isFace = m_playback.player().recordsFace();
    const std::string name =
        (isFace ? tr("Face %1") : tr("Take %1")).arg(m_session.committed().takes.size() + 1).toStdString();
    const Take take = isFace ? faceTakeFrom(recorder, name) : recorder.take(name);
    m_playback.control()->stopRecording();
    if (take.curves.empty())
        emit m_session.told(Severity::Notice, tr("Nothing moved, so no take was made."));
    else
        add("take_put", argumentsOf(take), tr("The take cannot be added."));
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
                    add("take_import", {{"path", toUtf8(path)}},
                        tr("%1 cannot be imported.").arg(pathText(path.filename())));
                });
}

void TakeActions::renameTake()
{
    const std::string old = m_takes.current()->name;
    askName(m_window, tr("Rename Take"), toQString(old), [this, old](const QString &name) {
        m_session.run("take_rename", {{"take", old}, {"name", name.toStdString()}});
    });
}

void TakeActions::exportAs(const QString &filter, const QString &ending, bool asFace)
{
    Json arguments = m_takes.current()->arguments();
    arguments.update({{"face", asFace},
                      {"side_a", m_session.showsA()},
                      {"set", poseArguments(*m_session.committed().parameters, m_playback.player().pose())}});
    const QString stem = toQString(safeFileName(m_takes.current()->label().toStdString()));
    askSavePath(
        m_window, tr("Export Take"), QDir(folder()).filePath(stem + (asFace ? "_face." : "_baked.") + ending),
        filter, ending, [this, arguments](const std::filesystem::path &path) {
            m_folder = pathText(path.parent_path());
            const auto done = [this, path](const Outcome &) {
                emit m_session.told(Severity::Notice, tr("Exported %1").arg(pathText(path.filename())));
            };
            GuardedWrite{"take_export", path, arguments, done}.run(m_session, m_window);
        });
}

} // namespace furiko
