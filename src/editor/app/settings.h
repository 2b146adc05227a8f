#pragma once

#include "look/theme.h"

#include <QKeySequence>
#include <QList>
#include <QStringList>

#include <filesystem>
#include <optional>

/// All that is remembered for a user; docs/formats.md lists the keys. Each read has a sensible default.
namespace furiko::settings {

Theme theme();
void setTheme(Theme theme);

/// One of `languages`; empty to follow the system.
QString language();
void setLanguage(const QString &code);

enum class Background { Theme, Chequer, White, Black, Green };
Background background();
void setBackground(Background background);

bool showsOutlines();
void setShowsOutlines(bool shows);

/// Nothing until the user has chosen.
std::optional<bool> usesOpenGl();
void setUsesOpenGl(bool uses);

QStringList recentFiles();
void setRecentFiles(const QStringList &files);
void addRecentFile(const QString &file);
/// That of the most recent file.
QString lastFolder();

bool isUnfolded(const QString &section, bool byDefault);
void setUnfolded(const QString &section, bool unfolded);

/// Nothing unless the user has changed them.
std::optional<QList<QKeySequence>> shortcuts(const QString &action);
void setShortcuts(const QString &action, const std::optional<QList<QKeySequence>> &keys);

/// What the Tracking panel was last set to. It is never switched on by itself.
struct TrackerChoice {
    QString source;
    QString address;
    int port = 0; ///< 0 for the usual one.
};
TrackerChoice tracker();
void setTracker(const TrackerChoice &choice);
/// That of VTube Studio's API; 0 to find it.
int vtsPort();
void setVtsPort(int port);

QByteArray windowGeometry();
void setWindowGeometry(const QByteArray &geometry);

struct Workspace {
    QString name;     ///< Empty for the name of its layout.
    QString layout;   ///< The built-in layout that it resets to.
    QByteArray docks; ///< QMainWindow's state; empty until it has been shown.
};

QList<Workspace> workspaces();
int currentWorkspace();
void setWorkspaces(const QList<Workspace> &workspaces, int current);

std::filesystem::path recoveryFolder();

} // namespace furiko::settings
