// Opens Preferences, the manual and the tour from the main window.

#include "app/settings.h"
#include "help/manual.h"
#include "help/tour.h"
#include "widgets/dialogs.h"
#include "window/main_window.h"
#include "window/preferences.h"

namespace furiko {

void MainWindow::makePreferencesAndHelp()
{
    const auto on = [this](QAction *action, auto act) { connect(action, &QAction::triggered, this, act); };
    const auto opening = [this](Preferences::Page page) {
        return [this, page] {
            auto *preferences = new Preferences(m_actions, page, this);
            connect(preferences, &Preferences::languageChosen, this, [this] {
                endRecording();
                m_session.whenIdle(this, [this] { emit languageChosen(); });
            });
            openDialog(preferences);
        };
    };
    on(m_actions.add("file.preferences", tr("&Preferences…"), {{"Ctrl+,"}}), opening(Preferences::General));
    m_actions["file.preferences"]->setMenuRole(QAction::PreferencesRole);
    on(m_actions.add("edit.shortcuts", tr("&Keyboard Shortcuts…")), opening(Preferences::Shortcuts));
    on(m_actions.add("help.manual", tr("&Manual"), {{"F1"}}), [this] {
        showManual(m_session.hasDocument() ? m_workspaces->current().manualPage
                                           : QStringLiteral("tutorial.md"));
    });
    on(m_actions.add("help.tutorial", tr("&Tutorial")),
       [this] { showManual(QStringLiteral("tutorial.md")); });

    auto *tour = new Tour(this);
    connect(&m_session, &Session::documentReplaced, tour, &Tour::end);
    connect(m_workspaces, &Workspaces::shown, tour, &Tour::end);
    const auto startTour = [this, tour] {
        m_workspaces->select(QStringLiteral("physics"));
        QMetaObject::invokeMethod(tour, &Tour::start,
                                  Qt::QueuedConnection); // The controls get their places first.
    };
    on(m_actions.add("help.tour", tr("Take the T&our")), [this, startTour] {
        settings::hasSeenTour.set(m_session.hasDocument());
        m_session.hasDocument() ? startTour() : m_opener.openSample();
    });
    connect(&m_opener, &Opener::demoOpened, this, [startTour] {
        if (!settings::hasSeenTour())
            startTour();
    });
}

void MainWindow::showManual(const QString &page)
{
    auto *manual = findChild<Manual *>();
    if (!manual)
        manual = new Manual(this);
    manual->show();
    manual->showPage(page);
    manual->raise();
    manual->activateWindow();
}

} // namespace furiko
