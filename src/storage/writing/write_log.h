#pragma once

#include "furiko/storage/files.h"
#include "furiko/storage/write.h"

#include <map>

namespace furiko {

/// Tells the files that Furiko wrote from anyone else's, from one run to the next. It is kept with the user's
/// settings, so that nothing of it lies in a client's folder. Where it is lost or cannot be written, files
/// merely count as someone else's, and are kept as such. Nothing here throws.
class WriteLog
{
public:
    struct Entry {
        FileStamp stamp;
        bool isCopy = false;  ///< Furiko only passed the bytes on.
        std::string original; ///< This names the backup of what Furiko's writes replaced, if there is one.
    };

    /// Returns null unless Furiko wrote the very content that the file has now.
    const Entry *find(const SourceFile &file);
    /// Returns null if Furiko has never written the file.
    const Entry *lastWriteTo(const std::filesystem::path &file);
    void note(const FileToWrite &file, Entry entry);

    /// Returns the backup of what Furiko's edits in the file replaced, or an empty path. For a file that the
    /// log does not know, as in a folder that has moved, that is taken to be its newest backup.
    std::filesystem::path backupBehind(const SourceFile &file);

    /// Returns the files of the last export to that model3.json, by their paths from its folder.
    std::vector<std::string> &deliveryOf(const std::filesystem::path &manifest);

    /// Writes the pages of all the folders that were asked about.
    void save() const;

private:
    /// Holds what is known of the files of one folder, by their names.
    struct Page {
        std::map<std::string, Entry> files;
        std::map<std::string, std::vector<std::string>> deliveries;
    };

    Page &pageOf(const std::filesystem::path &realFile);

    std::map<std::filesystem::path, Page> m_pages;
    std::vector<FileToWrite> m_tuningCopies;
};

/// Returns where the log keeps the tuned physics that Furiko last wrote over someone else's in that file.
std::filesystem::path tuningCopyOf(const std::filesystem::path &file);

/// Keeps content that Furiko wrote earlier and is about to replace, among the latest such drafts in the
/// user's own folder. Returns where it is. Throws Error.
std::filesystem::path keepDraft(const std::filesystem::path &file, std::string bytes);

/// Returns a name for what is kept about a file or a folder, which tells nothing of its path.
std::string recordNameOf(const std::filesystem::path &path);

} // namespace furiko
