#pragma once

#include "session/session.h"

#include <QObject>

class QWidget;

namespace furiko {

class ActionRegistry;
class Playback;
class TakeSelector;

/// Provides the actions that record, import, rename and export takes.
class TakeActions : public QObject
{
    Q_OBJECT

public:
    TakeActions(ActionRegistry &actions, Session &session, Playback &playback, TakeSelector &takes,
                QWidget *window);

private:
    void startRecording();
    void startRecordingOver();
    void stopRecording();
    void pasteRecording();
    void importFile();
    void renameTake();
    void exportAs(const QString &filter, const QString &ending, bool asFace = false);
    /// Runs a command that adds a take, and then plays the new take.
    void add(const Request &request, const QString &failure, const std::function<void()> &then = {});
    QString folder() const;
    void refresh();

    const ActionRegistry &m_actions;
    Session &m_session;
    Playback &m_playback;
    TakeSelector &m_takes;
    QWidget *m_window;
    /// Says where a recording over some rows of a motion goes.
    struct Overdub {
        TakeEntry entry;
        std::vector<CurveName> rows;
        TimeSpan span;
    };
    std::optional<Overdub> m_overdub;
    bool m_isOfFace = false;
    QString m_folder;
};

} // namespace furiko
