#include "tracking/tracking_panel.h"

#include "actions/action_registry.h"
#include "app/settings.h"
#include "files/guarded_write.h"
#include "furiko/core/text.h"
#include "furiko/storage/vts_folder.h"
#include "look/text.h"
#include "tracking/face_source.h"
#include "tracking/link_section.h"
#include "tracking/mappings_section.h"
#include "tracking/source_section.h"
#include "tracking/vts_physics_section.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"

#include "furiko/commands/vts_commands.h"
#include "furiko/sync/installed_model.h"
#include <QBoxLayout>
#include <QScrollBar>

namespace furiko {

TrackingPanel::TrackingPanel(Session &session, Playback &playback, TakeSelector &takes,
                             ActionRegistry &actions)
    : m_session(session)
{
    QAction *installing = actions.add("file.installVts", tr("Install into &VTube Studio…"));
    QAction *save = actions.add("file.saveVts", tr("Save Mappings and Physics into the Model"), {}, "save");
    connect(installing, &QAction::triggered, this, [this] {
        const std::filesystem::path found = findVtsModelsFolder();
        found.empty() ? askForFolder() : offerInstall(found);
    });
    connect(save, &QAction::triggered, this, [this] {
        const auto done = [this](const Outcome &outcome) {
            if (outcome.notes.empty())
                m_session.tell(tr("Saved into the model"));
        };
        GuardedWrite{m_session, window()}.run(SaveIntoModel(), done);
    });
    const auto refresh = [=, &session] {
        const Document &document = session.committed();
        installing->setEnabled(document.loadedModel());
        save->setEnabled(document.modelSource() && !document.model->manifest.empty());
    };
    connect(&session, &Session::historyChanged, this, refresh);
    refresh();

    auto *source = new FaceSource(playback);
    source->setParent(this);
    auto *link = new LinkSection(session, takes, installing);
    connect(link, &LinkSection::timelineWanted, this, &TrackingPanel::timelineWanted);
    QBoxLayout *column = columnOf({new SourceSection(*source, actions["take.record"]), link,
                                   new VtsPhysicsSection(session, playback),
                                   new MappingsSection(session, playback, takes, save)},
                                  0);
    column->setStretch(3, 1);
    column->setContentsMargins(8, 0, 6, 0);
    auto *content = new QWidget;
    content->setLayout(column);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QSize TrackingPanel::minimumSizeHint() const
{
    return {fieldWidth(35) + verticalScrollBar()->sizeHint().width(), 6 * controlHeight()};
}

void TrackingPanel::askForFolder()
{
    askFolder(window(), tr("VTube Studio's Folder Live2DModels"), settings::lastFolder(),
              [this](const std::filesystem::path &picked) { offerInstall(vtsModelsFolderAt(picked)); });
}

void TrackingPanel::offerInstall(const std::filesystem::path &models)
{
    const auto look = [snapshot = m_session.snapshot(), models](Progress &) {
        return installTargetOf(snapshot.document, snapshot.files, models);
    };
    const auto offer = [this, models](const Result<InstallTarget> &target) {
        if (!target)
            return m_session.refuse(target.error());
        ask(window(),
            target->isNew ? tr("Install this model into VTube Studio?")
                          : tr("Update this model in VTube Studio?"),
            (target->isNew
                 ? tr("It goes into a new folder:\n%1")
                 : tr("It is there already. Files that differ are replaced, and kept as backups:\n%1"))
                .arg(pathText(target->manifest.parent_path())),
            {{target->isNew ? tr("Install") : tr("Update"), QMessageBox::AcceptRole,
              [this, models] { install(models); }},
             {tr("Choose Another Folder…"), QMessageBox::ActionRole, [this] { askForFolder(); }}});
    };
    m_session.tasks().start<InstallTarget>(this, tr("Looking for the model in VTube Studio"), look, offer);
}

void TrackingPanel::install(const std::filesystem::path &folder)
{
    const auto done = [this](const Outcome &outcome) {
        m_session.tell(tr("Installed as %1. If VTube Studio does not list it, restart VTube Studio.")
                           .arg(pathText(outcome.as<Saved>()->path)));
    };
    GuardedWrite{m_session, window()}.run(InstallIntoVts{folder}, done);
}

} // namespace furiko
