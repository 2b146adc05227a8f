#include "app/settings.h"

#include "furiko/model/curve_fitting.h"
#include "look/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

namespace furiko::settings {

namespace {

/// Returns the system's folder for that kind of file, or FURIKO_HOME if that is set.
std::filesystem::path folderFor(QStandardPaths::StandardLocation kind)
{
    const QString home = qEnvironmentVariable("FURIKO_HOME");
    return toPath(home.isEmpty() ? QStandardPaths::writableLocation(kind) : home);
}

// The names are in the order of Background.
constexpr std::array<QStringView, 5> backgroundNames{u"theme", u"chequer", u"white", u"black", u"green"};

QSettings store()
{
    return {pathText(folderFor(QStandardPaths::AppConfigLocation) / "settings.ini"), QSettings::IniFormat};
}

} // namespace

QVariant storedValue(const char *key, const QVariant &byDefault)
{
    return store().value(key, byDefault);
}

void storeValue(const char *key, const QVariant &value)
{
    store().setValue(key, value);
}

Theme theme()
{
    return store().value("theme").toString() == u"light" ? Theme::Light : Theme::Dark;
}

void setTheme(Theme theme)
{
    store().setValue("theme", theme == Theme::Light ? "light" : "dark");
}

Background background()
{
    const QString name = store().value("background").toString();
    const auto found = std::ranges::find(backgroundNames, QStringView(name));
    return found == backgroundNames.end() ? Background::Theme
                                          : static_cast<Background>(found - backgroundNames.begin());
}

void setBackground(Background background)
{
    store().setValue("background", backgroundNames[static_cast<int>(background)].toString());
}

std::optional<bool> usesOpenGl()
{
    const QVariant value = store().value("openGl");
    return value.isValid() ? std::optional(value.toBool()) : std::nullopt;
}

void setUsesOpenGl(bool uses)
{
    store().setValue("openGl", uses);
}

void addRecentFile(const QString &file)
{
    constexpr int kept = 10;
    QStringList files = recentFiles();
    files.removeAll(file);
    files.prepend(file);
    for (const QString &dropped : files.mid(kept))
        QFile::remove(pathText(pictureOf(dropped)));
    recentFiles.set(files.mid(0, kept));
}

void clearRecentFiles()
{
    for (const QString &file : recentFiles())
        QFile::remove(pathText(pictureOf(file)));
    recentFiles.set({});
}

std::filesystem::path pictureOf(const QString &recentFile)
{
    const QByteArray name = QCryptographicHash::hash(recentFile.toUtf8(), QCryptographicHash::Md5).toHex();
    return folderFor(QStandardPaths::AppLocalDataLocation) / "recent" / (name.toStdString() + ".png");
}

QString lastFolder()
{
    const QStringList files = recentFiles();
    const QString documents = pathText(folderFor(QStandardPaths::DocumentsLocation));
    return !files.isEmpty()               ? QFileInfo(files.front()).path()
           : QFileInfo::exists(documents) ? documents
                                          : QDir::homePath();
}

bool isUnfolded(const QString &section, bool byDefault)
{
    return store().value("unfolded/" + section, byDefault).toBool();
}

void setUnfolded(const QString &section, bool unfolded)
{
    store().setValue("unfolded/" + section, unfolded);
}

std::optional<QList<QKeySequence>> shortcuts(const QString &action)
{
    const QVariant value = store().value("shortcuts/" + action);
    if (!value.isValid())
        return std::nullopt;
    QList<QKeySequence> keys = QKeySequence::listFromString(value.toString());
    keys.removeAll(QKeySequence());
    return keys;
}

void setShortcuts(const QString &action, const std::optional<QList<QKeySequence>> &keys)
{
    if (keys)
        store().setValue("shortcuts/" + action, QKeySequence::listToString(*keys));
    else
        store().remove("shortcuts/" + action);
}

TrackerChoice tracker()
{
    return {store().value("tracker/source").toString(), store().value("tracker/address").toString(),
            std::clamp(store().value("tracker/port").toInt(), 0, 65535)};
}

void setTracker(const TrackerChoice &choice)
{
    QSettings settings = store();
    settings.setValue("tracker/source", choice.source);
    settings.setValue("tracker/address", choice.address);
    settings.setValue("tracker/port", choice.port);
}

float fitTolerance()
{
    const float percent = storedValue("fitTolerance", usualFitPercent).toFloat();
    return percent >= 0.01f && percent <= 25 ? percent : usualFitPercent;
}

void setFitTolerance(float percent)
{
    storeValue("fitTolerance", double{percent});
}

int vtsPort()
{
    return std::clamp(store().value("vtsPort").toInt(), 0, 65535);
}

void setVtsPort(int port)
{
    store().setValue("vtsPort", port);
}

QList<Workspace> workspaces()
{
    constexpr int mostWorkspaces = 100;
    QSettings settings = store();
    QList<Workspace> list(std::clamp(settings.beginReadArray("workspaces"), 0, mostWorkspaces));
    for (int i = 0; i < list.size(); ++i) {
        settings.setArrayIndex(i);
        list[i] = {settings.value("name").toString(), settings.value("layout").toString(),
                   settings.value("docks").toByteArray(), settings.value("builtIn").toBool()};
    }
    settings.endArray();
    return list;
}

void setWorkspaces(const QList<Workspace> &workspaces, int current)
{
    QSettings settings = store();
    settings.setValue("currentWorkspace", current);
    settings.remove("workspaces");
    settings.beginWriteArray("workspaces");
    for (int i = 0; i < workspaces.size(); ++i) {
        settings.setArrayIndex(i);
        settings.setValue("name", workspaces[i].name);
        settings.setValue("layout", workspaces[i].layout);
        settings.setValue("docks", workspaces[i].docks);
        settings.setValue("builtIn", workspaces[i].isBuiltIn);
    }
    settings.endArray();
}

std::filesystem::path recoveryFolder()
{
    return folderFor(QStandardPaths::AppLocalDataLocation) / "recovery";
}

} // namespace furiko::settings
