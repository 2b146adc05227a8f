#pragma once

#include "files/export_sheet.h"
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

    Saver(Session &session, Checker &checker, FileNews &news, QWidget *window);

    void save(const Then &then = {});
    void saveAs(const Then &then = {});
    /// Opens the Export sheet. Without a form, it opens as it was last used or as suits the document.
    void exportAs(std::optional<ExportForm> form = {}, const Then &then = {});
    /// Repeats the last export. If there was none, it exports to the physics3.json that was opened.
    void exportAgain();
    /// Writes the document's edits into the model's own folder.
    void exportIntoModel();

    /// Asks what to do with unsaved work before the document is closed. `then` is told whether a file was
    /// written to keep that work.
    void settleUnsaved(const std::function<void(bool wrote)> &then, bool wroteAlready = false);

private:
    void saveTo(const std::filesystem::path &path, const Then &then);
    void write(const ExportWish &wish, const Then &then = {});
    void reportExport(const Export::Report &report, const Outcome &outcome);
    void link(const std::filesystem::path &physics, const MissingLink &link);

    Session &m_session;
    Checker &m_checker;
    FileNews &m_news;
    QWidget *m_window;
    std::optional<ExportWish> m_last; ///< This export of the open document was the last to succeed.
};

} // namespace furiko
