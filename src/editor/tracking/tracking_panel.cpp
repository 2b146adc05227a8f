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
        if (found.empty())
            return askForFolder();
        ask(window(), tr("Install this model into VTube Studio?"),
            tr("It goes among the models in:\n%1").arg(pathText(found)),
            {{tr("Install"), QMessageBox::AcceptRole, [this, found] { install(found); }},
             {tr("Choose Another Folder…"), QMessageBox::ActionRole, [this] { askForFolder(); }}});
    });
    connect(save, &QAction::triggered, this, [this] {
        const auto done = [this](const Outcome &) {
            emit m_session.told(Severity::Notice, tr("Saved. If VTube Studio has this model loaded, use Sync "
                                                     "instead, or it will save over the mappings."));
        };
        GuardedWrite{.command = "vts_save", .done = done}.run(m_session, window());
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
    QBoxLayout *column =
        columnOf({new SourceSection(*source, actions["take.record"]), link,
                  new VtsPhysicsSection(session, playback), new MappingsSection(session, playback, save)},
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
              std::bind_front(&TrackingPanel::install, this));
}

void TrackingPanel::install(const std::filesystem::path &folder)
{
    const auto done = [this](const Outcome &outcome) {
        emit m_session.told(Severity::Notice, tr("Installed as %1").arg(pathText(outcome.saved->path)));
    };
    GuardedWrite{.command = "vts_install", .path = folder, .done = done}.run(m_session, window());
}

} // namespace furiko
