#pragma once

#include "app/recovery.h"
#include "furiko/automation/export.h"

#include <map>

class QWidget;

namespace furiko {

class Banner;

/// Opens, saves and exports, asking whatever must be asked so that no work and no file is lost.
class FileController : public QObject
{
    Q_OBJECT

public:
    /// `banner` is for news about the files.
    FileController(Context &context, QWidget &window, Banner &banner);

    /// Whether anything has been opened or begun.
    bool hasDocument() const { return !m_homes.title.isEmpty(); }
    const Homes &homes() const { return m_homes; }

    // Each returns whether it went through. If it did not, the user has been told why or has cancelled.
    bool newProject();
    bool openSample();
    bool open(const QString &path);
    bool chooseAndOpen();
    bool importPhysics();
    /// Gives a model to physics that has none, or whose model has moved.
    bool locateModel();
    bool save();
    bool saveAs();
    bool exportAs();
    /// Exports to the physics3.json that was last opened or exported.
    bool exportAgain();
    /// A runtime folder: the model3.json and all that it names.
    bool exportModel();
    /// Puts the physics into a copy of a Cubism Editor project.
    bool exportIntoCmo3();
    /// Settles what becomes of unsaved work before the window closes.
    bool close();

    /// Offers work that a crash left behind, if there is any.
    void offerRecovery(Banner &banner);

    // For files that were read or written elsewhere. They ask nothing.
    void show(Opened opened, const std::filesystem::path &file);
    void noteSaved(const SourceFile &project, const Document &document);

signals:
    void homesChanged();
    void logWanted();

private:
    static QString fileNameOf(const std::filesystem::path &path);
    static bool hasChangedOnDisk(const SourceFile &source);

    std::optional<Opened> read(const std::filesystem::path &path, Pixels pixels = Pixels::Load);
    bool adopt(Document document, Homes homes);
    void install(Document document, Homes homes);
    void report(const QString &done, const Diagnostics &notes);
    void restore(Orphan &orphan);
    bool mayDropChanges();
    bool writeTo(const std::filesystem::path &path, ExportKind kind);
    std::optional<Export> write(const std::filesystem::path &path, const std::function<Export()> &prepare);
    std::optional<Export> write(const Document &document, const std::filesystem::path &path, ExportKind kind);
    void offerLink(const MissingLink &link, bool keepsNews);
    bool mayLeaveOut(const Diagnostics &notes);
    std::filesystem::path suggestedPath(ExportKind kind) const;

    Context &m_context;
    QWidget &m_window;
    Banner &m_banner;
    Homes m_homes;
    std::map<std::filesystem::path, FileStamp> m_written; ///< What we wrote needs no backup.
    std::filesystem::path m_exportedModel;
    std::filesystem::path m_cmo3; ///< The Cubism Editor project that was opened, or last copied.
    Recovery m_recovery;
};

} // namespace furiko
