#include "picture/picture_actions.h"

#include "actions/action_registry.h"
#include "look/text.h"
#include "picture/match_dialog.h"
#include "picture/path_overlay.h"
#include "picture/region_overlay.h"
#include "picture/suggest_dialog.h"
#include "preview/model_view.h"
#include "session/take_selector.h"
#include "widgets/dialogs.h"

#include <QMenu>

namespace furiko {
namespace {

/// The dialog stands at the window's right edge, so that the model stays in view while it plays.
void openBesideTheStage(QDialog *dialog, TakeSelector &takes, TestMotion motion)
{
    const QRect window = dialog->parentWidget()->window()->geometry();
    dialog->move(window.right() - dialog->width() - 16, window.center().y() - dialog->height() / 2);
    takes.keepMoving(motion);
    QObject::connect(dialog, &QDialog::finished, &takes, [&takes] { takes.keepMoving({}); });
    openDialog(dialog);
}

} // namespace

void addPictureActions(ActionRegistry &actions, Session &session, Playback &playback, TakeSelector &takes,
                       ModelView &view)
{
    const auto on = [&](QAction *action, auto act) {
        QObject::connect(action, &QAction::triggered, &view, act);
    };

    QAction *paths = actions.add("view.paths", PathOverlay::tr("Show the Swing's &Path"), {{"P"}}, "path",
                                 ShortcutScope::Physics);
    auto *overlay = new PathOverlay(session, playback, takes, view, *view.findChild<PlayOverlay *>());
    paths->setCheckable(true);
    paths->setChecked(settings::showsPaths());
    overlay->setShown(paths->isChecked());
    on(paths, [overlay](bool isOn) {
        settings::showsPaths.set(isOn);
        overlay->setShown(isOn);
    });

    actions
        .add("group.variations", PathOverlay::tr("Variati&ons"), {{"V"}}, "variations",
             ShortcutScope::Physics)
        ->setCheckable(true);
    on(actions.add("group.match", PathOverlay::tr("Matc&h…")), [&] {
        openBesideTheStage(
            new MatchDialog(session, view.window()), takes,
            GroupWithUpstream(session.document(), session.status(), *session.selection().current)
                .strongestMotion());
    });
    on(actions.add("group.suggest", PathOverlay::tr("Suggest &Physics…")),
       [&] { openBesideTheStage(new SuggestDialog(session, view.window()), takes, TestMotion::Pull); });

    QAction *marks = actions.add("keepOut.mark", PathOverlay::tr("&Mark Regions"), {}, "keep-out");
    marks->setCheckable(true);
    new RegionOverlay(session, view, marks);
    on(actions.add("keepOut.suggest", PathOverlay::tr("Mark the &Eyes and the Face")), [&session, marks] {
        session.run(SuggestRegions{inUsersLanguage}, [marks] { marks->setChecked(true); });
    });
    on(actions.add("keepOut.clear", PathOverlay::tr("&Remove All Regions")),
       [&session] { session.run(DeleteRegions()); });
    actions.fill(actions.addMenu("keepOut.menu", PathOverlay::tr("&Keep Out")),
                 {"keepOut.mark", "keepOut.suggest", "keepOut.clear"});

    const auto refresh = [&] {
        const bool hasModel = session.document().loadedModel();
        actions.setEnabled(
            {"view.paths", "group.suggest", "group.variations", "keepOut.mark", "keepOut.suggest"}, hasModel);
        actions.setEnabled({"group.match"}, session.selection().current.has_value());
        actions.setEnabled({"keepOut.clear"}, !session.document().delivery->regions.empty());
    };
    QObject::connect(&session, &Session::changed, &view, refresh);
    refresh();
}

} // namespace furiko
