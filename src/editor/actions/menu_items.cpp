#include "actions/menu_items.h"

#include "look/text.h"

#include <QMenuBar>

#include <QMainWindow>
#include <algorithm>

namespace furiko {

namespace {

void collectItems(const QList<QAction *> &actions, const QString &menu, bool isAvailable,
                  QList<MenuItem> &items)
{
    for (QAction *action : actions) {
        const QString name = withoutMnemonic(action->text());
        if (const QMenu *submenu = action->menu())
            collectItems(submenu->actions(), menu.isEmpty() ? name : menu + QStringLiteral(" ▸ ") + name,
                         isAvailable && action->isEnabled(), items);
        else if (!action->isSeparator() && std::ranges::count(items, action, &MenuItem::action) == 0)
            items.append({action, name, menu, isAvailable && action->isEnabled()});
    }
}

} // namespace

bool MenuItem::matches(const QString &search) const
{
    const QString text = name + u' ' + menu;
    return std::ranges::all_of(search.simplified().split(u' '),
                               [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

QList<MenuItem> menuItemsOf(const QMainWindow &window)
{
    QList<MenuItem> items;
    collectItems(window.menuBar()->actions() + window.actions(), {}, true, items);
    return items;
}

} // namespace furiko
