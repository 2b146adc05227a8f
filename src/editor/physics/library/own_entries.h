#pragma once

#include "furiko/commands/command.h"
#include "furiko/document/presets.h"

#include <QObject>

class QMenu;

namespace furiko {

class Session;

/// Lists the user's own entries of the Library, and saves, renames, deletes and shares them.
class OwnEntries : public QObject
{
    Q_OBJECT

public:
    OwnEntries(Session &session, QWidget *panel);

    const std::vector<Preset> &presets() const { return m_presets; }
    /// Reads the entries again in the background, since another window may have changed them.
    void list();

    void saveCurrentGroup();
    void importFile();
    /// Writes one entry into a file, or all of them if `only` is null.
    void exportFile(const Preset *only);
    /// Adds what can be done with one entry to a menu.
    void fillMenu(QMenu *menu, const Preset &preset);

signals:
    void changed();

private:
    template <typename C>
    void change(const C &command, const QString &done = {});

    Session &m_session;
    QWidget *m_panel;
    std::vector<Preset> m_presets;
    Diagnostics m_told; ///< Holds the notes about broken entries that have already been logged.
};

} // namespace furiko
