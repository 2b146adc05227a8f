#pragma once

#include <QObject>

class QWidget;

namespace furiko {

class ActionRegistry;
class Playback;
class Session;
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
    void stopRecording();
    void importFile();
    void renameTake();
    void exportAs(const QString &filter, const QString &ending, bool asFace = false);
    /// Runs a command that adds a take, and then plays the new take.
    void add(const Request &request, const QString &failure);
    QString folder() const;
    void refresh();

    const ActionRegistry &m_actions;
    Session &m_session;
    Playback &m_playback;
    TakeSelector &m_takes;
    QWidget *m_window;
    bool m_isOfFace = false;
    QString m_folder;
};

} // namespace furiko
