#pragma once

#include "furiko/commands/compare_commands.h"

#include <QDialog>

class QLineEdit;

namespace furiko {

class ChoiceBox;
class PathField;
class Session;

/// Asks how a before-and-after clip is to look and where it goes, and then writes it.
class ClipSheet : public QDialog
{
    Q_OBJECT

public:
    struct Frames {
        std::optional<Box> stage; ///< It is empty while the stage shows the whole figure.
        Box selection;
    };

    /// `motion` names the take for the user.
    ClipSheet(Session &session, const TakeChoice &take, const QString &motion, const Frames &frames,
              QWidget *window);

private:
    void refresh();
    void write();

    Session &m_session;
    ExportClip m_command;
    PathField *m_path;
    std::vector<std::optional<Box>> m_frames; ///< There is one for each item of m_shows.
    ChoiceBox *m_shows, *m_height;
    std::array<QLineEdit *, 2> m_captions;
    QLineEdit *m_watermark;
    QPushButton *m_export;
};

} // namespace furiko
