#include "files/file_actions.h"

#include "app/settings.h"
#include "look/text.h"

#include <QCoreApplication>
#include <QMenu>

namespace furiko {

namespace {

class FileActions
{
    Q_DECLARE_TR_FUNCTIONS(FileActions)
};

void fillRecentMenu(QMenu *menu, Opener &opener)
{
    menu->clear();
    const QStringList paths = settings::recentFiles();
    for (const QString &path : paths)
        menu->addAction(plainCaption(path), &opener, [&opener, path] { opener.open(path); });
    menu->addSeparator();
    menu->addAction(FileActions::tr("Clear the List"), menu, &settings::clearRecentFiles)
        ->setEnabled(!paths.isEmpty());
}

} // namespace

void addFileActions(ActionRegistry &actions, Session &session, Opener &opener, Saver &saver)
{
    const auto on = [](QAction *action, auto &receiver, auto act) {
        QObject::connect(action, &QAction::triggered, &receiver,
                         [&receiver, act] { std::invoke(act, receiver); });
        return action;
    };
    on(actions.add("file.new", FileActions::tr("&New Project"), {QKeySequence::New}), opener,
       &Opener::newProject);
    on(actions.add("file.open", FileActions::tr("&Open…"), {QKeySequence::Open}, "open"), opener,
       &Opener::chooseAndOpen);
    on(actions.add("file.demo", FileActions::tr("Open the &Demo")), opener, &Opener::openSample);
    QMenu *recent = actions.addMenu("file.recent", FileActions::tr("Open &Recent"));
    QObject::connect(recent, &QMenu::aboutToShow, &opener,
                     [recent, &opener] { fillRecentMenu(recent, opener); });

    const QList needDocument{
        on(actions.add("file.save", FileActions::tr("&Save Project"), {QKeySequence::Save}, "save"), saver,
           [](Saver &own) { own.save(); }),
        on(actions.add("file.saveAs", FileActions::tr("Save Project &As…"), {{"Ctrl+Shift+S"}}), saver,
           [](Saver &own) { own.saveAs(); }),
        on(actions.add("file.import", FileActions::tr("&Import physics3.json…"), {{"Ctrl+I"}}), opener,
           &Opener::importPhysics),
        on(actions.add("file.export", FileActions::tr("&Export…"), {{"Ctrl+E"}}, "export"), saver,
           [](Saver &own) { own.exportAs(); }),
        on(actions.add("file.exportAgain", FileActions::tr("Export A&gain"), {{"Ctrl+Shift+E"}}), saver,
           &Saver::exportAgain),
        on(actions.add("file.exportCmo3", FileActions::tr("Export into a .cmo3 Copy…")), saver,
           [](Saver &own) { own.exportAs(ExportForm::Cmo3); })};
    QAction *locate = on(actions.add("file.locateModel", FileActions::tr("&Locate the Model…")), opener,
                         &Opener::locateModel);
    QAction *exportModel =
        on(actions.add("file.exportModel", FileActions::tr("Export the Whole &Model…"), {{"Ctrl+M"}}), saver,
           [](Saver &own) { own.exportAs(ExportForm::Folder); });

    QAction *exportZip = on(actions.add("file.exportZip", FileActions::tr("Export the Model as a &Zip…")),
                            saver, [](Saver &own) { own.exportAs(ExportForm::Zip); });

    const auto refresh = [=, &session] {
        const bool hasModel = session.document().loadedModel();
        for (QAction *action : needDocument)
            action->setEnabled(session.hasDocument());
        locate->setEnabled(session.hasDocument()
                           && (!hasModel || !followedFileOf(session.document()).empty()));
        exportModel->setEnabled(hasModel);
        exportZip->setEnabled(hasModel);
    };
    QObject::connect(&session, &Session::historyChanged, locate, refresh);
    refresh();
}

} // namespace furiko
