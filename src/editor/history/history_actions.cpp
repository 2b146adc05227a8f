#include "history/history.h"

#include "look/text.h"

namespace furiko {

void addHistoryActions(ActionRegistry &actions, Session &session)
{
    QAction *undo = actions.add("edit.undo", Session::tr("&Undo"), {QKeySequence::Undo}, "undo");
    QAction *redo = actions.add("edit.redo", Session::tr("&Redo"), {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}}, "redo");
    QObject::connect(undo, &QAction::triggered, &session,
                     [&session] { session.goTo(session.history().position() - 1); });
    QObject::connect(redo, &QAction::triggered, &session,
                     [&session] { session.goTo(session.history().position() + 1); });

    const auto refresh = [=, &session] {
        constexpr int longestLabel = 70; // So that a long name does not stretch the menu.
        const History &history = session.history();
        const auto label = [&](int step) {
            const QString text = wording(history.labelOf(step));
            return plainCaption(text.size() > longestLabel ? text.left(longestLabel) + QStringLiteral("…")
                                                           : text);
        };
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        ActionRegistry::relabel(undo, history.canUndo()
                                          ? Session::tr("&Undo %1").arg(label(history.position()))
                                          : Session::tr("&Undo"));
        ActionRegistry::relabel(redo, history.canRedo()
                                          ? Session::tr("&Redo %1").arg(label(history.position() + 1))
                                          : Session::tr("&Redo"));
    };
    QObject::connect(&session, &Session::historyChanged, undo, refresh);
    refresh();
}

} // namespace furiko
