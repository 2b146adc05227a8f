#include "compare/version_actions.h"

#include "actions/action_registry.h"
#include "app/settings.h"
#include "furiko/commands/compare_commands.h"
#include "furiko/document/revisions.h"
#include "look/text.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"

#include <QAction>
#include <QDate>
#include <QMenu>
#include <QToolButton>

namespace furiko {

VersionActions::VersionActions(ActionRegistry &actions, Session &session, QWidget *window)
    : QObject(window)
    , m_actions(actions)
    , m_session(session)
    , m_window(window)
    , m_menu(actions.addMenu("versions.menu", tr("&Versions")))
{
    const auto on = [this](QAction *action, auto act) {
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    on(actions.add("revision.save", tr("&Save a Version…"), {{"Ctrl+Alt+S"}}), [this] {
        askName(m_window, tr("Save a Version"),
                tr("Sent on %1").arg(QDate::currentDate().toString(Qt::ISODate)),
                [this](const QString &name) { save(name.toStdString(), false); });
    });
    on(actions.add("compare.pin", tr("Save a Version and Com&pare with It"), {{"Shift+A"}}, "pin"),
       [this] { save(unusedRevisionName(m_session.committed(), inUsersLanguage), true); });
    on(actions.add("compare.sideBySide", tr("&Compare"), {{"C"}}, "compare"), [this](bool isOn) {
        isOn ? m_session.showBothSides() : m_session.stopComparing();
    })->setCheckable(true);
    on(actions.add("compare.flip", tr("&Flip to That Version and Back"), {{"A"}}),
       [this] { m_session.showSideA(!m_session.showsA()); });
    on(actions.add("compare.unpin", tr("S&top Comparing")), [this] { m_session.stopComparing(); });
    on(actions.add("compare.restore", tr("&Go Back to That Version")), &VersionActions::goBack);
    on(actions.add("revision.rename", tr("&Rename That Version…")), &VersionActions::rename);
    on(actions.add("revision.delete", tr("&Delete That Version")), [this] {
        m_session.run(DeleteRevision{*m_session.compared().revision}, [this] { m_session.stopComparing(); });
    });
    on(actions.add("compare.file", tr("Another File…")), &VersionActions::chooseFile);
    actions.add("compare.changes", tr("&What Changed"));
    actions.add("compare.exportClip", tr("&Export a Clip…"), {}, "export");
    connect(m_menu, &QMenu::aboutToShow, this, &VersionActions::fillMenu);
    for (const auto signal : {&Session::stageChanged, &Session::historyChanged})
        connect(&session, signal, this, &VersionActions::refresh);
    fillMenu();
    refresh();
}

void VersionActions::fillMenu()
{
    m_menu->clear();
    std::vector<ComparedSide> versions{{.state = ComparedSide::Opened}};
    for (const Shared<Revision> &revision : m_session.committed().revisions)
        versions.push_back({.revision = revision->name});
    if (!findIn(versions, m_session.compared()))
        versions.push_back(m_session.compared());
    m_menu->addAction(tr("Compare the present with"))->setEnabled(false);
    for (const ComparedSide &version : versions) {
        QAction *action = m_menu->addAction(plainCaption(wording(version.name())), this,
                                            [this, version] { m_session.compareWith(version); });
        action->setCheckable(true);
        action->setChecked(version == m_session.compared());
    }
    m_actions.fill(m_menu, {"compare.file", "-", "revision.save", "compare.pin", "-"});
    m_menu->addAction(plainCaption(tr("That version is “%1”").arg(wording(m_session.compared().name()))))
        ->setEnabled(false);
    m_actions.fill(m_menu,
                   {"compare.sideBySide", "compare.flip", "compare.unpin", "compare.changes",
                    "compare.exportClip", "-", "compare.restore", "revision.rename", "revision.delete"});
}

void VersionActions::save(const std::string &name, bool compares)
{
    m_session.run(SaveRevision{name}, [=, this] {
        if (compares)
            m_session.compareWith({.revision = name});
        m_session.tell(
            tr("Kept “%1” in the project. Save the project to keep it on disk.").arg(toQString(name)));
    });
}

void VersionActions::chooseFile()
{
    askOpenPath(
        m_window, tr("Compare With"), settings::lastFolder(),
        tr("Physics, models and projects (*physics3.json *model3.json *.zip *.furiko *.cmo3);;All files (*)"),
        [this](const std::filesystem::path &path) { m_session.compareWith({path}); });
}

void VersionActions::rename()
{
    const std::string old = *m_session.compared().revision;
    askName(m_window, tr("Rename Version"), toQString(old), [this, old](const QString &text) {
        m_session.run(RenameRevision{old, text.toStdString()},
                      [this, text] { m_session.compareWith({.revision = text.toStdString()}); });
    });
}

/// Groups that were added since a saved version go. After any other version they are switched off.
void VersionActions::goBack()
{
    if (const ComparedSide version = m_session.compared(); version.revision)
        m_session.run(RestoreRevision{*version.revision});
    else
        m_session.compareWith(version, [this] { m_session.run(RestoreSideA()); });
}

void VersionActions::refresh()
{
    m_actions["compare.sideBySide"]->setChecked(m_session.showsBothSides());
    m_actions.setEnabled({"compare.sideBySide"},
                         m_session.mode() == Mode::Play && m_session.committed().loadedModel());
    m_actions.setEnabled({"compare.unpin"}, m_session.hasSideA());
    m_actions.setEnabled({"revision.rename", "revision.delete"}, m_session.compared().revision.has_value());
    m_actions.setEnabled({"compare.exportClip"}, m_session.committed().loadedModel());
}

QToolButton *makeVersionButton(const ActionRegistry &actions, const Session &session)
{
    QToolButton *button = textButton({}, "unfolded");
    button->setAccessibleName(VersionActions::tr("Versions"));

    button->setCheckable(true);
    attachMenu(button, actions.menu("versions.menu"));
    QObject::connect(&session, &Session::changed, button, [button, &session] {
        const QString name = wording(session.compared().name());
        button->setText(plainCaption(button->fontMetrics().elidedText(name, Qt::ElideRight, fieldWidth(15))));
        button->setToolTip(
            plainTip(VersionActions::tr("Versions: the present is compared with “%1”").arg(name)));
        button->setChecked(session.showsA());
    });
    return button;
}

} // namespace furiko
