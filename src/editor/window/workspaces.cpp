#include "window/workspaces.h"

#include "look/text.h"
#include "look/theme.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"
#include "window/earlier_layouts.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QResizeEvent>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

namespace furiko {

Workspaces::Workspaces(QMainWindow &window, Docks docks, QList<Workspace> builtIn)
    : m_window(window)
    , m_docks(docks)
    , m_kinds(std::move(builtIn))
    , m_tabs(new QTabBar)
{
    m_tabs->setAccessibleName(tr("Workspaces"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideRight);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_tabs->setFont(boldFont(font()));
    QToolButton *plus = iconButton("add", tr("Layouts of your own"));
    attachMenu(plus, makeMenu());
    setLayout(rowOf({m_tabs, plus}, 2));

    const QList<settings::Workspace> stored = settings::workspaces();
    const bool isEarlier = std::ranges::none_of(stored, &settings::Workspace::isBuiltIn);
    for (const Workspace &kind : std::as_const(m_kinds)) {
        const auto own = std::ranges::find_if(
            stored, [&](const settings::Workspace &tab) { return tab.isBuiltIn && tab.layout == kind.id; });
        add(own != stored.end() ? *own : settings::Workspace{.layout = kind.id, .isBuiltIn = true});
    }
    for (const settings::Workspace &tab : stored) {
        if (!tab.isBuiltIn)
            isEarlier ? m_earlier.append(tab) : add(tab);
    }
    // The stored tabs may lack a built-in one, so the current one is found by what it is.
    const settings::Workspace last = stored.value(settings::currentWorkspace());
    for (int i = 0; i < m_layouts.size() && !isEarlier; ++i) {
        if (std::tie(m_layouts[i].name, m_layouts[i].layout, m_layouts[i].isBuiltIn)
            == std::tie(last.name, last.layout, last.isBuiltIn))
            m_tabs->setCurrentIndex(i);
    }
    connect(m_tabs, &QTabBar::currentChanged, this, &Workspaces::showCurrent);
    connect(m_tabs, &QTabBar::tabBarDoubleClicked, this, &Workspaces::rename);
    window.installEventFilter(this);
}

bool Workspaces::eventFilter(QObject *, QEvent *event)
{
    if (const auto *resize = dynamic_cast<QResizeEvent *>(event);
        resize && resize->size().width() < resize->oldSize().width()) {
        m_fitted.clear();
        QTimer::singleShot(0, this, &Workspaces::keepStageWide);
    }
    return false;
}

/// Panels keep their widths when the window shrinks, which would leave the stage with too little.
void Workspaces::keepStageWide()
{
    constexpr int leastPercent = 42;
    if (m_shown < 0 || m_fitted.contains(m_shown))
        return;
    m_fitted.insert(m_shown);
    if (m_layouts[m_shown].isBuiltIn
        && 100 * m_window.centralWidget()->width() < leastPercent * m_window.width())
        current().shareWidth(m_window);
}

QMenu *Workspaces::makeMenu()
{
    auto *menu = new QMenu(this);
    menu->addAction(tr("New Layout from This One…"), this, [this] {
        askName(this, tr("New Layout"),
                tr("%1 copy").arg(m_layouts[m_shown].isBuiltIn ? current().title : m_layouts[m_shown].name),
                [this](const QString &name) {
                    keepShown();
                    add({name, current().id, m_layouts[m_shown].docks});
                    m_tabs->setCurrentIndex(m_tabs->count() - 1);
                });
    });
    const QList ofOwn{menu->addAction(tr("Rename This Layout…"), this, [this] { rename(m_shown); }),
                      menu->addAction(tr("Delete This Layout"), this, [this] { remove(m_shown); })};
    connect(menu, &QMenu::aboutToShow, this, [this, ofOwn] {
        for (QAction *action : ofOwn)
            action->setEnabled(!m_layouts[m_shown].isBuiltIn);
    });
    return menu;
}

const Workspace &Workspaces::kindOf(const settings::Workspace &tab) const
{
    const Workspace *found = findIn(m_kinds, tab.layout, &Workspace::id);
    return found ? *found : m_kinds.front();
}

const Workspace &Workspaces::current() const
{
    return kindOf(m_layouts[m_tabs->currentIndex()]);
}

void Workspaces::activate()
{
    if (std::exchange(m_active, true))
        return;
    adoptEarlierLayouts();
    showCurrent();
}

void Workspaces::adoptEarlierLayouts()
{
    const QSignalBlocker blocker(m_tabs);
    for (int index = 0; const settings::Workspace &earlier : std::exchange(m_earlier, {})) {
        const std::optional<settings::Workspace> own =
            convertedLayout(earlier, kindOf(earlier), m_window, m_docks);
        if (own)
            add(*own);
        if (index++ == settings::currentWorkspace())
            own ? m_tabs->setCurrentIndex(m_tabs->count() - 1) : select(kindOf(earlier).id);
    }
}

void Workspaces::add(const settings::Workspace &tab)
{
    m_layouts.append(tab);
    m_tabs->addTab(plainCaption(tab.isBuiltIn ? kindOf(tab).title : tab.name));
}

void Workspaces::rename(int index)
{
    if (index < 0 || m_layouts[index].isBuiltIn)
        return;
    askName(this, tr("Rename Layout"), m_layouts[index].name, [this, index](const QString &name) {
        m_layouts[index].name = name;
        m_tabs->setTabText(index, plainCaption(name));
    });
}

void Workspaces::remove(int index)
{
    select(current().id);
    m_layouts.removeAt(index);
    m_tabs->removeTab(index);
    store();
}

void Workspaces::select(const QString &id)
{
    m_tabs->setCurrentIndex(*indexIn(m_kinds, id, &Workspace::id));
}

void Workspaces::followMode(Mode mode)
{
    if (const Workspace *owner = findIn(m_kinds, mode, &Workspace::mode);
        owner && mode != Mode::Play && mode != current().mode)
        select(owner->id);
}

void Workspaces::reveal(QDockWidget *dock)
{
    if (!m_withPanels.isEmpty())
        togglePanels();
    const auto owner =
        std::ranges::find_if(m_kinds, [dock](const Workspace &kind) { return kind.has(dock); });
    if (dock->isHidden() && !current().has(dock) && owner != m_kinds.end())
        select(owner->id);
    dock->show();
    dock->raise();
}

void Workspaces::togglePanels()
{
    if (!m_withPanels.isEmpty()) {
        m_window.restoreState(std::exchange(m_withPanels, {}), layoutVersion);
        return;
    }
    m_withPanels = m_window.saveState(layoutVersion);
    for (QDockWidget *dock : m_docks.all())
        dock->hide();
}

void Workspaces::selectNext()
{
    m_tabs->setCurrentIndex((m_tabs->currentIndex() + 1) % m_tabs->count());
}

void Workspaces::keepShown()
{
    if (m_shown >= 0)
        m_layouts[m_shown].docks = m_withPanels.isEmpty() ? m_window.saveState(layoutVersion) : m_withPanels;
}

void Workspaces::showCurrent()
{
    if (!m_active || m_shown == m_tabs->currentIndex())
        return;
    keepShown();
    m_withPanels.clear();
    m_shown = m_tabs->currentIndex();
    // A panel of a built-in workspace has no title bar, so it cannot be closed or dragged away by a slip.
    for (QDockWidget *dock : m_docks.all()) {
        const bool isFixed = m_layouts[m_shown].isBuiltIn && current().has(dock);
        if (QWidget *blank = dock->titleBarWidget(); isFixed == !blank) {
            dock->setTitleBarWidget(isFixed ? new QWidget : nullptr);
            delete blank;
        }
    }
    for (QDockWidget *dock : {m_docks.motions, m_docks.keys}) // A stored layout may not know these.
        dock->hide();
    if (!m_window.restoreState(m_layouts[m_shown].docks, layoutVersion))
        resetLayout();
    emit shown();
    QTimer::singleShot(0, this, &Workspaces::keepStageWide);
    QTimer::singleShot(0, this, &Workspaces::store); // Storing them now keeps them through a crash.
}

void Workspaces::resetLayout()
{
    m_withPanels.clear();
    current().arrange(m_window, m_docks);
}

void Workspaces::store()
{
    if (!m_active) // Earlier layouts stay as they are stored until they have been converted.
        return;
    keepShown();
    settings::setWorkspaces(m_layouts, m_tabs->currentIndex());
}

} // namespace furiko
