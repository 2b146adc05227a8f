#include "preview/core_preview.h"

#include "actions/action_registry.h"
#include "app/settings.h"
#include "furiko/storage/user_settings.h"
#include "look/text.h"
#include "session/playback.h"
#include "session/refusals.h"
#include "session/session.h"
#include "widgets/dialogs.h"

#include <QAction>

namespace furiko {

CorePreview::CorePreview(ActionRegistry &actions, Session &session, Playback &playback, QWidget *window)
    : QObject(window)
    , m_session(session)
    , m_playback(playback)
    , m_window(window)
    , m_poses(actions.add("view.core", tr("Pose with Cubism &Core")))
    , m_forget(actions.add("file.forgetCore", tr("Forget the Cubism Core Library")))
{
    m_poses->setCheckable(true);
    m_forget->setEnabled(!userCoreLibrary().empty());
    connect(m_poses, &QAction::triggered, this, [this](bool wanted) {
        if (wanted && !m_forget->isEnabled()) {
            m_poses->setChecked(false);
            chooseLibrary(true);
        }
        follow();
    });
    connect(actions.add("file.chooseCore", tr("Choose the Cubism Core &Library…")), &QAction::triggered, this,
            [this] { chooseLibrary(false); });
    connect(m_forget, &QAction::triggered, this, [this] { setLibrary({}, false); });
    connect(&session, &Session::historyChanged, this, &CorePreview::follow);
    connect(&playback, &Playback::framePlayed, this, &CorePreview::pose);
    follow();
}

const DrawList *CorePreview::drawList() const
{
    return m_list && m_list->rig.sharesWith(m_playback.player().drawList().rig) ? &*m_list : nullptr;
}

void CorePreview::chooseLibrary(bool thenPoses)
{
    askOpenPath(m_window, tr("The Cubism Core Library, from Live2D's SDK"), settings::lastFolder(),
                tr("Libraries (*.dll *.so *.dylib);;All files (*)"),
                [this, thenPoses](const std::filesystem::path &library) { setLibrary(library, thenPoses); });
}

void CorePreview::setLibrary(const std::filesystem::path &library, bool thenPoses)
{
    const auto tryAndKeep = [library](Progress &) {
        std::string version = library.empty() ? "" : OfficialCore(library).versionText();
        setUserCoreLibrary(library);
        return version;
    };
    m_session.tasks().start<std::string>(
        this, tr("Starting Cubism Core…"), tryAndKeep, [=, this](const Result<std::string> &version) {
            if (!version)
                return showsError(m_session, m_window, tr("That library cannot be used."))(version.error());
            m_session.tell(
                library.empty()
                    ? tr("The check no longer uses Cubism Core.")
                    : tr("The check now tries each model in Cubism Core %1.").arg(toQString(*version)));
            m_forget->setEnabled(!library.empty());
            m_forget->setData(pathText(library)); // Preferences shows the new path when the action changes.
            m_poses->setChecked(!library.empty() && (thenPoses || m_poses->isChecked()));
            m_rig.reset();
            follow();
            emit libraryChanged();
        });
}

void CorePreview::follow()
{
    const Document &document = m_session.committed();
    const Model *model = document.loadedModel();
    m_poses->setEnabled(model);
    const bool isWanted = model && m_poses->isChecked();
    if (isWanted && m_rig && m_rig->sharesWith(model->rig))
        return;
    m_rig = isWanted ? std::optional(model->rig) : std::nullopt;
    m_session.tasks().cancel(std::exchange(m_loading, {}));
    m_core.reset();
    if (std::exchange(m_list, std::nullopt))
        emit changed();
    if (!isWanted)
        return;

    using Started = std::shared_ptr<OfficialCore>;
    const auto start = [document](Progress &) {
        Started core = std::make_shared<OfficialCore>(userCoreLibrary());
        core->load(document);
        return core;
    };
    m_loading = m_session.tasks().start<Started>(this, {}, start, [this](const Result<Started> &core) {
        if (!core && core.error().message != cancelledByUser)
            return fail(core.error());
        m_core = core.value_or(nullptr);
        pose();
    });
}

void CorePreview::pose()
{
    // A Core takes a millisecond or two, so a frame may wait for it. One that takes this long is given up.
    constexpr std::chrono::milliseconds patience(500);
    const Player &player = m_playback.player();
    if (!m_core || !player.drawList().rig.sharesWith(*m_rig))
        return;
    m_list = player.drawList();
    try {
        m_core->pose(player.values(), player.partOpacities(), *m_list, patience);
        emit changed();
    } catch (const Error &error) {
        fail(error.diagnostic());
    }
}

void CorePreview::fail(const Diagnostic &why)
{
    m_poses->setChecked(false);
    follow();
    m_session.refuse(why);
}

} // namespace furiko
