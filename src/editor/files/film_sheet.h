#pragma once

#include "furiko/commands/take_commands.h"
#include "furiko/media/video.h"

#include <QDialog>

class QGridLayout;

namespace furiko {

class ChoiceBox;
class PathField;
class Session;

/// Asks where a video goes, in which format and what it shows. Subclasses add their rows, and write it.
class FilmSheet : public QDialog
{
    Q_OBJECT

public:
    struct Frames {
        std::optional<Box> stage; ///< It is empty while the stage shows the whole figure.
        Box selection;
    };

protected:
    /// The suggested name is the document's, `suffix` and a number that no file has yet.
    FilmSheet(Session &session, const QString &about, const Frames &frames, const std::string &suffix,
              VideoFormat format, QWidget *window);

    VideoFormat format() const;
    /// Returns the left, top, right and bottom that were chosen, or nothing for the whole figure.
    std::optional<std::array<float, 4>> frame() const;
    std::filesystem::path path() const;
    void offerFrame(const QString &name, const std::optional<Box> &frame);
    /// Runs a command that writes the video, and says so when it is done.
    void write(const auto &command) const;

    Session &m_session;
    QGridLayout *m_grid;
    ChoiceBox *m_format;

private:
    void followFormat();
    void followPath();
    bool replacesFile() const;

    PathField *m_path;
    ChoiceBox *m_shows;
    std::vector<std::optional<Box>> m_frames; ///< There is one for each item of m_shows.
    QPushButton *m_export;
};

/// Asks how a video of one motion is to look, and then writes it.
class VideoSheet : public FilmSheet
{
    Q_OBJECT

public:
    /// `command` has the take and the pose, and `motion` names the take for the user.
    VideoSheet(Session &session, ExportTake command, const QString &motion, const Frames &frames,
               QWidget *window);
};

/// Asks how a before-and-after clip is to look, and then writes it.
class ClipSheet : public FilmSheet
{
    Q_OBJECT

public:
    ClipSheet(Session &session, const TakeChoice &take, const QString &motion, const Frames &frames,
              QWidget *window);
};

} // namespace furiko
