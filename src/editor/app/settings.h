#pragma once

#include "look/theme.h"

#include <QKeySequence>
#include <QList>
#include <QStringList>

#include <QVariant>
#include <filesystem>
#include <optional>

/// These functions read and write the user's settings, each with a default. docs/formats.md lists the keys.
namespace furiko::settings {

QVariant storedValue(const char *key, const QVariant &byDefault);
void storeValue(const char *key, const QVariant &value);

/// Calling a setting returns its value.
template <typename T>
struct Setting {
    const char *key;
    bool isOnAtFirst = false;

    T operator()() const
    {
        return storedValue(key, isOnAtFirst ? QVariant(true) : QVariant()).template value<T>();
    }
    void set(const T &value) const { storeValue(key, value); }
};

Theme theme();
void setTheme(Theme theme);

/// This is the code of one of `languages`, or is empty if Furiko follows the system's language.
inline constexpr Setting<QString> language{"language"};

enum class Background { Theme, Chequer, White, Black, Green };
Background background();
void setBackground(Background background);

inline constexpr Setting<bool> showsOutlines{"outlines", true};
inline constexpr Setting<bool> showsPaths{"paths", true};

/// Returns whether the preview should use OpenGL, or nothing if the user has not chosen yet.
std::optional<bool> usesOpenGl();
void setUsesOpenGl(bool uses);

inline constexpr Setting<QStringList> recentFiles{"recentFiles"};
void addRecentFile(const QString &file);
/// Returns the folder of the most recent file, or else the user's documents.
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

inline constexpr Setting<QString> watermark{"watermark"};
/// Recordings become keys within this many percent of each half range.
float fitTolerance();
void setFitTolerance(float percent);
inline constexpr Setting<bool> hasSeenTour{"tourSeen"};

inline constexpr Setting<QByteArray> windowGeometry{"windowGeometry"};

struct Workspace {
    QString name;     ///< If the name is empty, the tab shows the name of its layout.
    QString layout;   ///< This is the id of the built-in layout that the workspace resets to.
    QByteArray docks; ///< Holds QMainWindow's state, and is empty until the workspace has been shown.
    bool isBuiltIn = false;
};

QList<Workspace> workspaces();
inline constexpr Setting<int> currentWorkspace{"currentWorkspace"};
void setWorkspaces(const QList<Workspace> &workspaces, int current);

std::filesystem::path recoveryFolder();
/// Returns where the picture of a recent file is kept.
std::filesystem::path pictureOf(const QString &recentFile);
/// Forgets the recent files, with their pictures.
void clearRecentFiles();

} // namespace furiko::settings
