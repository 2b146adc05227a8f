#include "actions/action_registry.h"

#include "app/settings.h"
#include "look/icons.h"
#include "look/text.h"

#include <QMenu>
#include <QOperatingSystemVersion>

#include <algorithm>
#include <cassert>

namespace furiko {

namespace {

void updateToolTip(QAction *action)
{
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(plainTip(keys.isEmpty() ? action->iconText()
                                               : QStringLiteral("%1 (%2)").arg(action->iconText(), keys)));
}

} // namespace

QList<QKeySequence> keysForMacOs(QList<QKeySequence> keys)
{
    for (QKeySequence &key : keys) {
        for (const Qt::Key taken : {Qt::Key_H, Qt::Key_M}) {
            if (key == QKeySequence(Qt::CTRL | taken))
                key = Qt::META | taken;
        }
    }
    return keys;
}

ActionRegistry::ActionRegistry(QWidget *window)
    : m_window(window)
{}

QAction *ActionRegistry::add(const char *id, const QString &text, const QList<QKeySequence> &keys,
                             const char *iconName, ShortcutScope scope)
{
    auto *action = new QAction(m_window);
    relabel(action, text, iconName);
    adopt(id, action, keys, scope);
    return action;
}

void ActionRegistry::adopt(const QString &id, QAction *action, const QList<QKeySequence> &keys,
                           ShortcutScope scope)
{
    assert(!m_byId.contains(id));
    m_byId.insert(id, action);
    constexpr bool isMacOs = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
    const QList<QKeySequence> usual = isMacOs ? keysForMacOs(keys) : keys;
    installKeys(
        m_entries.emplace_back(Entry{id, action, scope, usual, settings::shortcuts(id).value_or(usual)}));
}

QMenu *ActionRegistry::addMenu(const char *id, const QString &title)
{
    auto *menu = new QMenu(title, m_window);
    m_byId.insert(id, menu->menuAction());
    return menu;
}

QAction *ActionRegistry::operator[](const char *id) const
{
    assert(m_byId.contains(id));
    return m_byId.value(id);
}

QMenu *ActionRegistry::menu(const char *id) const
{
    return (*this)[id]->menu();
}

void ActionRegistry::fill(QMenu *menu, std::initializer_list<const char *> ids) const
{
    for (const char *id : ids) {
        if (std::string_view(id) == "-")
            menu->addSeparator();
        else
            menu->addAction((*this)[id]);
    }
}

void ActionRegistry::setEnabled(std::initializer_list<const char *> ids, bool enabled) const
{
    for (const char *id : ids)
        (*this)[id]->setEnabled(enabled);
}

void ActionRegistry::relabel(QAction *action, const QString &text, const char *iconName)
{
    action->setText(text);
    action->setIconText(withoutMnemonic(text));
    if (iconName) {
        action->setIcon(icon(iconName));
        action->setIconVisibleInMenu(false);
    }
    updateToolTip(action);
}

const ActionRegistry::Entry *ActionRegistry::entryOf(const QAction *action) const
{
    return findIn(m_entries, action, &Entry::action);
}

void ActionRegistry::setScope(ShortcutScope scope)
{
    if (std::exchange(m_scope, scope) == scope)
        return;
    for (const Entry &entry : m_entries)
        installKeys(entry);
}

std::vector<const ActionRegistry::Entry *> ActionRegistry::rivalsOf(const Entry &entry,
                                                                    const QKeySequence &key) const
{
    std::vector<const Entry *> rivals;
    for (const Entry &other : m_entries) {
        const bool overlaps = other.scope == entry.scope || other.scope == ShortcutScope::Everywhere
                              || entry.scope == ShortcutScope::Everywhere;
        if (&other != &entry && overlaps && other.keys.contains(key))
            rivals.push_back(&other);
    }
    return rivals;
}

void ActionRegistry::rebind(const Entry &entry, const QList<QKeySequence> &keys)
{
    const auto own = [this](const Entry &which) -> Entry & { return m_entries[&which - m_entries.data()]; };
    for (const QKeySequence &key : keys) {
        for (const Entry *rival : rivalsOf(entry, key)) {
            QList<QKeySequence> left = rival->keys;
            left.removeAll(key);
            setKeys(own(*rival), left);
        }
    }
    setKeys(own(entry), keys);
}

void ActionRegistry::setKeys(Entry &entry, const QList<QKeySequence> &keys)
{
    entry.keys = keys;
    settings::setShortcuts(entry.id, keys == entry.defaultKeys ? std::nullopt : std::optional(keys));
    installKeys(entry);
}

void ActionRegistry::installKeys(const Entry &entry) const
{
    const bool works = entry.scope == ShortcutScope::Everywhere || entry.scope == m_scope;
    entry.action->setShortcuts(works ? entry.keys : QList<QKeySequence>());
    updateToolTip(entry.action);
}

} // namespace furiko
