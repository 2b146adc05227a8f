#pragma once

#include <QAction>
#include <QHash>
#include <QKeySequence>

#include <string_view>
#include <vector>

class QMenu;

namespace furiko {

/// Where a shortcut works. Two actions may share one, unless they can both have it at once.
enum class ShortcutScope { Everywhere, Physics, Rig };

/// Every action of the window, by its id. Menus, buttons, tooltips, the command finder and the user's own
/// shortcuts all come from here.
class ActionRegistry : public QObject
{
    Q_OBJECT

public:
    struct Entry {
        QString id; ///< The user's shortcuts are stored under it, so it never changes.
        QAction *action = nullptr;
        ShortcutScope scope = ShortcutScope::Everywhere;
        QList<QKeySequence> defaultKeys;
        QList<QKeySequence> keys;
    };

    /// `window` owns the submenus.
    explicit ActionRegistry(QWidget *window);

    QAction *add(const char *id, const QString &text, const QList<QKeySequence> &keys = {},
                 const char *iconName = nullptr, ShortcutScope scope = ShortcutScope::Everywhere);
    /// For an action that a widget has made.
    void adopt(const QString &id, QAction *action, const QList<QKeySequence> &keys = {},
               ShortcutScope scope = ShortcutScope::Everywhere);
    QMenu *addMenu(const char *id, const QString &title);

    // The id must be one that was added.
    QAction *operator[](const char *id) const;
    QMenu *menu(const char *id) const;
    /// Adds actions and submenus. "-" stands for a separator.
    void fill(QMenu *menu, std::initializer_list<const char *> ids) const;

    void setEnabled(std::initializer_list<const char *> ids, bool enabled) const;

    /// Gives an action another text, and another icon if one is named.
    static void relabel(QAction *action, const QString &text, const char *iconName = nullptr);

    /// Without the submenus.
    const std::vector<Entry> &entries() const { return m_entries; }
    /// Null if it is none of them.
    const Entry *entryOf(const QAction *action) const;

    /// Besides those that work everywhere, only this scope's shortcuts work.
    void setScope(ShortcutScope scope);
    /// The other actions that have that key where this one would.
    std::vector<const Entry *> rivalsOf(const Entry &entry, const QKeySequence &key) const;
    /// Takes the keys away from any rivals, and remembers all that.
    void rebind(const Entry &entry, const QList<QKeySequence> &keys);

private:
    void setKeys(Entry &entry, const QList<QKeySequence> &keys);
    void installKeys(const Entry &entry) const;

    QWidget *m_window;
    std::vector<Entry> m_entries;
    QHash<QString, QAction *> m_byId;
    ShortcutScope m_scope = ShortcutScope::Physics;
};

/// There Qt's Ctrl is the Command key, with which H hides the program and M minimises it. Those two use
/// Control.
QList<QKeySequence> keysForMacOs(QList<QKeySequence> keys);

} // namespace furiko
