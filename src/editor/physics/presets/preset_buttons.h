#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/presets.h"

#include <QWidget>

class QMenu;

namespace furiko {

class Session;

/// Shows a menu of the built-in and user presets of one kind, and a ⋯ button that manages the user's.
class PresetButtons : public QWidget
{
    Q_OBJECT

public:
    PresetButtons(Session &session, PresetKind kind);

private:
    void listOwnPresets();
    void fillApplyMenu();
    void fillManageMenu();

    void add();
    void store(const std::string &name);
    void rename(const std::string &name);
    void remove(const std::string &name);
    void importFile();
    void exportFile();

    /// Runs a command that changes the user's presets, and asks before it overwrites one.
    void change(auto command, const QString &done = {});

    Session &m_session;
    PresetKind m_kind;
    QMenu *m_applyMenu;
    QMenu *m_manageMenu;
    std::vector<std::string> m_own;
    Diagnostics m_told; ///< Holds the notes about broken presets that have already been logged.
};

} // namespace furiko
