#include "window/workspaces.h"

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
constexpr QStringView simulationLayout = u"simulation";

QString captionOf(const settings::Workspace &workspace)
{
    if (!workspace.name.isEmpty())
        return workspace.name;
    return workspace.layout == tuningLayout       ? Workspaces::tr("Tuning")
           : workspace.layout == reviewLayout     ? Workspaces::tr("Review")
           : workspace.layout == rigLayout        ? Workspaces::tr("Rig")
           : workspace.layout == simulationLayout ? Workspaces::tr("Simulation")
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
    for (const QStringView layout :
         {physicsLayout, tuningLayout, reviewLayout, rigLayout, simulationLayout}) {
        const settings::Workspace workspace{.layout = layout.toString()};
        menu->addAction(captionOf(workspace), this, [this, workspace] { add(workspace); });
    }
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
        for (const QStringView layout : {physicsLayout, rigLayout, simulationLayout})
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

void Workspaces::selectRig()
{
    const auto found = std::ranges::find(m_workspaces, rigLayout.toString(), &settings::Workspace::layout);
    found == m_workspaces.end() ? add({.layout = rigLayout.toString()})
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
    m_window.tabifyDockWidget(m_docks.parameters, m_docks.compare);
    m_window.tabifyDockWidget(m_docks.parameters, m_docks.tracking);
    m_window.addDockWidget(Qt::BottomDockWidgetArea, m_docks.timeline);
    m_window.splitDockWidget(m_docks.timeline, m_docks.history, Qt::Horizontal);
    m_window.tabifyDockWidget(m_docks.history, m_docks.log);

    m_window.tabifyDockWidget(m_docks.physics, m_docks.simulation);
    m_window.addDockWidget(Qt::LeftDockWidgetArea, m_docks.rig);

    // The docks that each layout shows, with their widths as percentages of the window's; 0 for any.
    using Plan = QList<std::pair<QDockWidget *, int>>;
    const Docks &d = m_docks;
    const bool isWide = m_window.width() >= fieldWidth(240); // The physics panel can have three columns.
    const Plan plan =
        layout == tuningLayout ? Plan{{d.physics, 60}, {d.timeline, 0}}
        : layout == reviewLayout
            ? Plan{{d.check, 23}, {d.physics, 26}, {d.timeline, 36}, {d.log, 0}, {d.history, 15}}
        : layout == rigLayout        ? Plan{{d.rig, 21}, {d.parameters, 19}}
        : layout == simulationLayout ? Plan{{d.simulation, 25}}
        : isWide                     ? Plan{{d.parameters, 16}, {d.physics, 53}}
                                     : Plan{{d.parameters, 21}, {d.physics, 45}};
    for (QDockWidget *dock : m_docks.all())
        dock->hide();
    QList<QDockWidget *> sized;
    QList<int> widths;
    for (const auto &[dock, percent] : plan) {
        dock->show();
        if (percent > 0) {
            sized << dock;
            widths << m_window.width() * percent / 100;
        }
    }
    m_window.resizeDocks(sized, widths, Qt::Horizontal);
}

void Workspaces::store()
{
    keepShown();
    settings::setWorkspaces(m_workspaces, m_tabs->currentIndex());
}

} // namespace furiko
