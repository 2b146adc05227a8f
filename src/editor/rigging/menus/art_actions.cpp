#include "rigging/menus/art_actions.h"

#include "actions/action_registry.h"
#include "furiko/core/text.h"
#include "look/text.h"
#include "rigging/panel/contact_sheet.h"
#include "session/refusals.h"
#include "widgets/dialogs.h"

#include <QActionGroup>
#include <QMenu>

namespace furiko {

ArtActions::ArtActions(ActionRegistry &actions, Session &session, QWidget *window)
    : QObject(window)
    , m_actions(actions)
    , m_session(session)
    , m_window(window)
{
    connect(actions.add("art.reload", tr("Re&load Art"), {{"F5"}}), &QAction::triggered, this,
            [this] { reload({}); });
    connect(actions.add("art.restore", tr("Reload Art with Deleted Layers")), &QAction::triggered, this,
            [this] { reload({.restoresDeleted = true}); });
    connect(actions.add("art.choose", tr("Reload Art from &Another File…")), &QAction::triggered, this,
            [this] {
                askOpenPath(m_window, tr("Reload Art"), pathText(m_session.committed().generators->art),
                            tr("Layered art (*.psd *.psb *.ora *.kra *.png)"),
                            [this](const std::filesystem::path &path) { reload({path}); });
            });

    connect(actions.add("art.review", tr("&Contact Sheet…"), {}, "variations"), &QAction::triggered, this,
            [this] { showContactSheet(m_session, m_window); });

    QMenu *menu = actions.addMenu("art.density", tr("&Mesh Density"));
    auto *densities = new QActionGroup(this);
    for (const auto &[density, text] : {std::pair(0.5f, tr("&Coarse")),
                                        {1.0f, tr("&Normal")},
                                        {1.5f, tr("&Fine")},
                                        {2.5f, tr("&Very Fine")}}) {
        QAction *action = densities->addAction(
            menu->addAction(text, this, [this, wanted = density] { remesh(SetDensity{wanted}); }));
        action->setCheckable(true);
        action->setData(density);
    }
    connect(&session, &Session::changed, this, &ArtActions::refresh);
    refresh();
}

void ArtActions::reload(const ReloadArt &command)
{
    m_session.run(
        ReloadArt{command.path, command.restoresDeleted, true},
        [=, this](const Outcome &outcome) {
            QStringList changes;
            for (const Diagnostic &change : outcome.notes)
                changes << wording(change);
            ask(m_window,
                changes.isEmpty() ? tr("No layer has new pixels. Reload the art all the same?")
                                  : tr("Reload the art? What you made by hand is kept."),
                changes.join(u'\n'),
                {{tr("Reload"), QMessageBox::AcceptRole, [=, this] { remesh(command); }}});
        },
        showsError(m_session, m_window, tr("The meshes cannot be made. The model is as it was.")));
}

void ArtActions::remesh(const Request &request)
{
    m_session.run(request, {},
                  showsError(m_session, m_window, tr("The meshes cannot be made. The model is as it was.")));
}

void ArtActions::refresh()
{
    const Generators &generators = *m_session.document().generators;
    m_actions.setEnabled({"art.reload"}, !generators.art.empty());
    m_actions.setEnabled({"art.restore"}, !generators.art.empty() && !generators.deletedLayers.empty());
    m_actions.setEnabled({"art.choose", "art.density", "art.review"}, !generators.layers.empty());
    for (QAction *action : m_actions.menu("art.density")->actions())
        action->setChecked(action->data().toFloat() == generators.density);
}

} // namespace furiko
