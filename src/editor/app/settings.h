#pragma once

#include "look/theme.h"

#include <QKeySequence>
#include <QList>
#include <QStringList>

#include <filesystem>
#include <optional>

/// These functions read and write the user's settings, each with a default. docs/formats.md lists the keys.
namespace furiko::settings {

Theme theme();
void setTheme(Theme theme);

/// Returns the code of one of `languages`, or an empty string if Furiko follows the system's language.
QString language();
void setLanguage(const QString &code);

enum class Background { Theme, Chequer, White, Black, Green };
Background background();
void setBackground(Background background);

bool showsOutlines();
void setShowsOutlines(bool shows);

/// Returns whether the preview should use OpenGL, or nothing if the user has not chosen yet.
std::optional<bool> usesOpenGl();
void setUsesOpenGl(bool uses);

QStringList recentFiles();
void setRecentFiles(const QStringList &files);
void addRecentFile(const QString &file);
/// Returns the folder of the most recent file.
QString lastFolder();

bool isUnfolded(const QString &section, bool byDefault);
void setUnfolded(const QString &section, bool unfolded);

/// Returns the user's shortcuts for an action, or nothing if the user has not changed them.
std::optional<QList<QKeySequence>> shortcuts(const QString &action);
void setShortcuts(const QString &action, const std::optional<QList<QKeySequence>> &keys);

/// Holds the last settings of the Tracking panel. Tracking is never switched on automatically.
struct TrackerChoice {
    QString source;
    QString address;
    int port = 0; ///< With 0, the source's usual port is used.
};
TrackerChoice tracker();
void setTracker(const TrackerChoice &choice);
/// Returns the port of VTube Studio's API, or 0 if Furiko should search for it.
int vtsPort();
void setVtsPort(int port);

QByteArray windowGeometry();
void setWindowGeometry(const QByteArray &geometry);

struct Workspace {
    QString name;     ///< If the name is empty, the tab shows the name of its layout.
    QString layout;   ///< This is the id of the built-in layout that the workspace resets to.
    QByteArray docks; ///< Holds QMainWindow's state, and is empty until the workspace has been shown.
};

QList<Workspace> workspaces();
int currentWorkspace();
void setWorkspaces(const QList<Workspace> &workspaces, int current);

std::filesystem::path recoveryFolder();

} // namespace furiko::settings
