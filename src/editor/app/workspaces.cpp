#include "app/workspaces.h"

#include "look/text.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace furiko {

namespace {

constexpr QStringView physicsLayout = u"physics";
constexpr QStringView tuningLayout = u"tuning";
constexpr QStringView reviewLayout = u"review";
constexpr QStringView rigLayout = u"rig";

QString titleOf(const settings::Workspace &workspace)
{
    if (!workspace.name.isEmpty())
        return workspace.name;
    return workspace.layout == tuningLayout   ? Workspaces::tr("Tuning")
           : workspace.layout == reviewLayout ? Workspaces::tr("Review")
           : workspace.layout == rigLayout    ? Workspaces::tr("Rig")
                                              : Workspaces::tr("Physics");
}

} // namespace

Workspaces::Workspaces(QMainWindow &window, Docks docks)
    : m_window(window)
    , m_docks(docks)
    , m_tabs(new QTabBar)
{
    m_tabs->setAccessibleName(tr("Workspaces"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideRight);

    auto *menu = new QMenu(this);
    for (const QStringView layout : {physicsLayout, tuningLayout, reviewLayout, rigLayout}) {
        const settings::Workspace workspace{.layout = layout.toString()};
        menu->addAction(titleOf(workspace), this, [this, workspace] { add(workspace); });
    }
    menu->addSeparator();
    menu->addAction(tr("Copy of This Workspace"), this, [this] {
        keepShown();
        settings::Workspace copy = m_workspaces[m_tabs->currentIndex()];
        copy.name = tr("%1 copy").arg(titleOf(copy));
        add(copy);
    });
    menu->addAction(tr("Rename This Workspace…"), this, [this] { rename(m_tabs->currentIndex()); });
    QAction *close =
        menu->addAction(tr("Close This Workspace"), this, [this] { remove(m_tabs->currentIndex()); });
    connect(menu, &QMenu::aboutToShow, close, [this, close] { close->setEnabled(m_tabs->count() > 1); });
    QToolButton *plus = iconButton("add", tr("Add a workspace"));
    attachMenu(plus, menu);
    setLayout(rowOf({m_tabs, plus, nullptr}, 2));

    for (const settings::Workspace &workspace : settings::workspaces())
        add(workspace);
    if (m_workspaces.isEmpty()) {
        for (const QStringView layout : {physicsLayout, rigLayout})
            add({.layout = layout.toString()});
    }
    m_tabs->setCurrentIndex(settings::currentWorkspace());

    connect(m_tabs, &QTabBar::currentChanged, this, &Workspaces::showCurrent);
    connect(m_tabs, &QTabBar::tabBarDoubleClicked, this, &Workspaces::rename);
    connect(m_tabs, &QTabBar::tabCloseRequested, this, &Workspaces::remove);
}

void Workspaces::activate()
{
    if (!std::exchange(m_active, true))
        showCurrent();
}

void Workspaces::add(const settings::Workspace &workspace)
{
    m_workspaces.append(workspace);
    m_tabs->setCurrentIndex(m_tabs->addTab(plainCaption(titleOf(workspace))));
    m_tabs->setTabsClosable(m_tabs->count() > 1);
}

void Workspaces::rename(int index)
{
    const std::optional<QString> name =
        index < 0 ? std::nullopt : askName(this, tr("Rename Workspace"), titleOf(m_workspaces[index]));
    if (!name)
        return;
    m_workspaces[index].name = *name;
    m_tabs->setTabText(index, plainCaption(*name));
}

void Workspaces::remove(int index)
{
    keepShown();
    m_shown = -1;
    m_workspaces.removeAt(index);
    m_tabs->removeTab(index);
    m_tabs->setTabsClosable(m_tabs->count() > 1);
    showCurrent();
}

void Workspaces::selectNext()
{
    m_tabs->setCurrentIndex((m_tabs->currentIndex() + 1) % m_tabs->count());
}

void Workspaces::keepShown()
{
    if (m_shown >= 0)
        m_workspaces[m_shown].docks = m_window.saveState();
}

void Workspaces::showCurrent()
{
    if (!m_active || m_shown == m_tabs->currentIndex())
        return;
    keepShown();
    m_shown = m_tabs->currentIndex();
    if (!m_window.restoreState(m_workspaces[m_shown].docks))
        resetLayout();
    settings::setWorkspaces(m_workspaces, m_shown); // So that a crash loses none.
    emit shown();
}

void Workspaces::resetLayout()
{
    arrange(m_workspaces[m_tabs->currentIndex()].layout);
}

void Workspaces::arrange(const QString &layout)
{
    for (QDockWidget *dock : m_docks.all()) {
        dock->setFloating(false);
        m_window.removeDockWidget(dock);
    }
    m_window.addDockWidget(Qt::RightDockWidgetArea, m_docks.parameters);
    m_window.splitDockWidget(m_docks.parameters, m_docks.physics, Qt::Horizontal);
    m_window.tabifyDockWidget(m_docks.parameters, m_docks.check);
    m_window.addDockWidget(Qt::BottomDockWidgetArea, m_docks.timeline);
    m_window.splitDockWidget(m_docks.timeline, m_docks.history, Qt::Horizontal);
    m_window.tabifyDockWidget(m_docks.history, m_docks.log);

    const bool tuning = layout == tuningLayout;
    const bool review = layout == reviewLayout;
    const bool rig = layout == rigLayout;
    m_window.addDockWidget(Qt::LeftDockWidgetArea, m_docks.rig);
    m_docks.rig->setVisible(rig);
    m_docks.physics->setVisible(!rig);
    m_docks.parameters->setVisible(!tuning && !review);
    m_docks.timeline->setVisible(tuning || review);
    for (QDockWidget *dock : {m_docks.check, m_docks.log, m_docks.history})
        dock->setVisible(review);

    const int width = m_window.width();
    if (rig)
        m_window.resizeDocks({m_docks.rig, m_docks.parameters}, {width * 21 / 100, width * 19 / 100},
                             Qt::Horizontal);
    else if (tuning)
        m_window.resizeDocks({m_docks.physics}, {width * 3 / 5}, Qt::Horizontal);
    else
        m_window.resizeDocks({review ? m_docks.check : m_docks.parameters, m_docks.physics},
                             {width * 23 / 100, width * 26 / 100}, Qt::Horizontal);
    if (review)
        m_window.resizeDocks({m_docks.timeline, m_docks.history}, {width * 36 / 100, width * 15 / 100},
                             Qt::Horizontal);
}

void Workspaces::store()
{
    keepShown();
    settings::setWorkspaces(m_workspaces, m_tabs->currentIndex());
}

} // namespace furiko
