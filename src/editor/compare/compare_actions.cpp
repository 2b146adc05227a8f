#include "compare/compare_actions.h"
#include "furiko/commands/compare_commands.h"

namespace furiko {

void addCompareActions(ActionRegistry &actions, Session &session)
{
    const auto on = [&session](QAction *action, auto act) {
        QObject::connect(action, &QAction::triggered, &session, act);
    };
    on(actions.add("compare.pin", Session::tr("Pin as &A"), {{"Shift+A"}}, "pin"),
       [&session] { session.run(PinSideA()); });
    on(actions.add("compare.flip", Session::tr("&Flip Between A and B"), {{"A"}}),
       [&session] { session.showSideA(!session.showsA()); });
    on(actions.add("compare.restore", Session::tr("&Go Back to A")),
       [&session] { session.run(RestoreSideA()); });
    on(actions.add("compare.unpin", Session::tr("&Unpin A")),
       [&session] { session.run(PinSideA{.pins = false}); });

    const auto refresh = [&] {
        actions.setEnabled({"compare.flip", "compare.restore", "compare.unpin"}, session.hasSideA());
    };
    QObject::connect(&session, &Session::historyChanged, &actions, refresh);
    refresh();
}

} // namespace furiko
