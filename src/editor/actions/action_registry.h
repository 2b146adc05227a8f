#pragma once

#include <QAction>
#include <QHash>
#include <QKeySequence>

#include <string_view>
#include <vector>

class QMenu;

namespace furiko {

/// Says where a shortcut works. Two actions may share a shortcut if their scopes are never active together.
enum class ShortcutScope { Everywhere, Physics, Rig, Animate };

/// Holds every action of the window by its id. Menus, buttons, tooltips, the command finder and the user's
/// own shortcuts all come from this registry.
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
    /// Registers an action that a widget has created.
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

    /// Returns the entries of all actions. Submenus have no entries.
    const std::vector<Entry> &entries() const { return m_entries; }
    /// Returns the entry of an action, or null if the action is not registered.
    const Entry *entryOf(const QAction *action) const;

    ShortcutScope scope() const { return m_scope; }
    /// Enables the shortcuts of `scope` and those that work everywhere, and disables all others.
    void setScope(ShortcutScope scope);
    /// Returns the other actions that use `key` in a scope that overlaps the scope of `entry`.
    std::vector<const Entry *> rivalsOf(const Entry &entry, const QKeySequence &key) const;
    /// Gives `keys` to an action, removes them from conflicting actions, and stores the changes.
    void rebind(const Entry &entry, const QList<QKeySequence> &keys);

private:
    void setKeys(Entry &entry, const QList<QKeySequence> &keys);
    void installKeys(const Entry &entry) const;

    QWidget *m_window;
    std::vector<Entry> m_entries;
    QHash<QString, QAction *> m_byId;
    ShortcutScope m_scope = ShortcutScope::Physics;
};

/// Replaces Ctrl+H and Ctrl+M with shortcuts that use the Control key of a Mac. On macOS, Qt's Ctrl is the
/// Command key, and Command+H hides the program while Command+M minimises it.
QList<QKeySequence> keysForMacOs(QList<QKeySequence> keys);

} // namespace furiko
