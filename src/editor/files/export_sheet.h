#pragma once

#include "furiko/document/delivery.h"

#include <QDialog>

#include <filesystem>

class QButtonGroup;
class QLabel;
class QToolButton;

namespace furiko {

class Banner;
class Checker;
class ChoiceBox;
class FileList;
class PathField;
class Session;

/// Says what an export writes. Cmo3 is a copy of a Cubism Editor project, with the edits put in.
enum class ExportForm { Physics, Folder, Zip, Cmo3 };

/// Holds the user's answers on the sheet.
struct ExportWish {
    ExportForm form = ExportForm::Physics;
    std::filesystem::path path;
    std::filesystem::path original; ///< This is the Cubism Editor project that is copied.
    FileChoices files;
    std::optional<int> textureSize;
};

/// Asks what to export, where, and for which target. It shows the check's verdict and the files that will go.
class ExportSheet : public QDialog
{
    Q_OBJECT

public:
    /// A path in `wish` takes the place of the one that is suggested for its form.
    ExportSheet(Session &session, Checker &checker, ExportWish wish, QWidget *window);

    ExportWish wish() const;

signals:
    void checkWanted();
    void clipWanted();
    void videoWanted();

private:
    ExportForm form() const;
    QLayout *makeVerdict(Checker &checker);
    void suggestPath();
    void followPath();
    void refresh();
    void tryCopy();

    Session &m_session;
    ExportWish m_first;
    QButtonGroup *m_forms;
    PathField *m_path;
    QToolButton *m_original;
    QLabel *m_about;
    FileList *m_files;
    ChoiceBox *m_textureSize;
    QPushButton *m_export;
    std::filesystem::path m_tried; ///< A copy of this project has been planned, to find `m_obstacles`.
    Banner *m_obstacles;
};

} // namespace furiko
