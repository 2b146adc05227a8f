#include "window/workspaces.h"

#include "look/text.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace furiko {

Workspaces::Workspaces(QMainWindow &window, Docks docks, QList<Workspace> kinds)
    : m_window(window)
    , m_docks(docks)
    , m_kinds(std::move(kinds))
    , m_tabs(new QTabBar)
{
    m_tabs->setAccessibleName(tr("Workspaces"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideRight);

    auto *menu = new QMenu(this);
    for (const Workspace &kind : std::as_const(m_kinds))
        menu->addAction(kind.title, this, [this, id = kind.id] { add({.layout = id}); });
    menu->addSeparator();
    menu->addAction(tr("Copy of This Workspace"), this, [this] {
        keepShown();
        settings::Workspace copy = m_workspaces[m_tabs->currentIndex()];
        copy.name = tr("%1 copy").arg(captionOf(copy));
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
        for (const char *id : {"physics", "rig", "simulation"})
            add({.layout = id});
    }
    m_tabs->setCurrentIndex(settings::currentWorkspace());

    connect(m_tabs, &QTabBar::currentChanged, this, &Workspaces::showCurrent);
    connect(m_tabs, &QTabBar::tabBarDoubleClicked, this, &Workspaces::rename);
    connect(m_tabs, &QTabBar::tabCloseRequested, this, &Workspaces::remove);
}

const Workspace &Workspaces::kindOf(const settings::Workspace &tab) const
{
    const auto found = std::ranges::find(m_kinds, tab.layout, &Workspace::id);
    return found == m_kinds.end() ? m_kinds.front() : *found;
}

const Workspace &Workspaces::current() const
{
    return kindOf(m_workspaces[m_tabs->currentIndex()]);
}

QString Workspaces::captionOf(const settings::Workspace &tab) const
{
    return tab.name.isEmpty() ? kindOf(tab).title : tab.name;
}

void Workspaces::activate()
{
    if (!std::exchange(m_active, true))
        showCurrent();
}

void Workspaces::add(const settings::Workspace &workspace)
{
    m_workspaces.append(workspace);
    m_tabs->setCurrentIndex(m_tabs->addTab(plainCaption(captionOf(workspace))));
    m_tabs->setTabsClosable(m_tabs->count() > 1);
}

void Workspaces::rename(int index)
{
    if (index < 0)
        return;
    askName(this, tr("Rename Workspace"), captionOf(m_workspaces[index]), [this, index](const QString &name) {
        m_workspaces[index].name = name;
        m_tabs->setTabText(index, plainCaption(name));
    });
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

void Workspaces::select(const QString &id)
{
    const auto found = std::ranges::find(m_workspaces, id, &settings::Workspace::layout);
    found == m_workspaces.end() ? add({.layout = id})
                                : m_tabs->setCurrentIndex(static_cast<int>(found - m_workspaces.begin()));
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
    settings::setWorkspaces(m_workspaces, m_shown); // Storing them now keeps them through a crash.
    emit shown();
}

void Workspaces::resetLayout()
{
    current().arrange(m_window, m_docks);
}

void Workspaces::store()
{
    keepShown();
    settings::setWorkspaces(m_workspaces, m_tabs->currentIndex());
}

} // namespace furiko
