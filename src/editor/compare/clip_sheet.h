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
    /// `motion` names the take for the user. `frame` is what the stage shows, unless that is the whole
    /// figure.
    ClipSheet(Session &session, const TakeChoice &take, const QString &motion, std::optional<Box> frame,
              QWidget *window);

private:
    void refresh();
    void write();

    Session &m_session;
    ExportClip m_command;
    PathField *m_path;
    ChoiceBox *m_height;
    std::array<QLineEdit *, 2> m_captions;
    QLineEdit *m_watermark;
    QPushButton *m_export;
};

} // namespace furiko
