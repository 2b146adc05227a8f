#pragma once

#include "files/file_news.h"
#include "furiko/commands/file_commands.h"

namespace furiko {

/// Saves and exports, asking for names and for whatever else must be asked so that no work is lost.
class Saver : public QObject
{
    Q_OBJECT

public:
    /// This is called if the write succeeded. Otherwise the user has been told why, or has cancelled.
    using Then = std::function<void()>;

    Saver(Session &session, FileNews &news, QWidget *window);

    void save(const Then &then = {});
    void saveAs(const Then &then = {});
    void exportAs(const Then &then = {});
    /// Exports to the physics3.json that was last opened or exported.
    void exportAgain();
    /// Exports a runtime folder, which holds the model3.json and every file that it names.
    void exportModel();
    void exportZip();
    /// Writes the document's edits into the model's own folder.
    void exportIntoModel();
    /// Lists the files that lie with the model, so that the user can tick those that are delivered.
    void chooseFiles();
    /// Puts the physics into a copy of a Cubism Editor project.
    void exportIntoCmo3();

    /// Asks what to do with unsaved work before the document is closed. `then` is told whether a file was
    /// written to keep that work.
    void settleUnsaved(const std::function<void(bool wrote)> &then, bool wroteAlready = false);

private:
    QString suggestedPath(ExportKind kind) const;
    void saveTo(const std::filesystem::path &path, const Then &then);
    void exportTo(const std::filesystem::path &path, const Then &then);
    void copyCmo3(const std::filesystem::path &original);
    void askModelPath(const QString &suggestion, bool packs);
    /// Asks which files to deliver. Given `then`, it asks only if a file is left out, and then calls it.
    void askForFiles(const Then &then);
    void exportModelTo(const std::filesystem::path &path, const Then &chooseAnotherName);
    void reportExport(const Export::Report &report, const Outcome &outcome);
    void link(const std::filesystem::path &physics, const MissingLink &link);

    Session &m_session;
    FileNews &m_news;
    QWidget *m_window;
    std::filesystem::path m_cmo3; ///< Holds the path of the Cubism Editor project that was last copied.
};

} // namespace furiko
