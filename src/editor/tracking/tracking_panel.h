#pragma once

#include <QScrollArea>
#include <filesystem>

namespace furiko {

class ActionRegistry;
class Playback;
class Session;
class TakeSelector;

/// Holds the sections for streaming: the face, VTube Studio's settings and mappings, and the live link.
class TrackingPanel : public QScrollArea
{
    Q_OBJECT

public:
    /// The constructor adds the actions "file.installVts" and "file.saveVts".
    TrackingPanel(Session &session, Playback &playback, TakeSelector &takes, ActionRegistry &actions);

    QSize minimumSizeHint() const override;

signals:
    void timelineWanted();

private:
    void offerInstall(const std::filesystem::path &models);
    void install(const std::filesystem::path &folder);
    void askForFolder();

    Session &m_session;
};

} // namespace furiko
