#pragma once

#include "furiko/commands/vts_commands.h"
#include "furiko/document/vts_settings.h"
#include "session/session.h"

#include "furiko/commands/take_commands.h"
#include <QTimer>

namespace furiko {

/// Keeps the live link to VTube Studio. With Sync on, it sends the committed edits there, one at a time and
/// no faster than VTube Studio can take them.
class VtsLink : public QObject
{
    Q_OBJECT

public:
    explicit VtsLink(Session &session);

    bool isConnected() const { return m_port.has_value(); }
    bool isBusy() const { return m_isBusy; }
    bool syncs() const { return m_syncs; }

    /// Connects to VTube Studio. If no port is given, the link searches for it.
    void connectTo(std::optional<int> port);
    void disconnectFrom();
    void setSyncs(bool syncs);
    /// Restores the original model in VTube Studio, and switches Sync off.
    void restoreOriginal();
    void play(const TakeChoice &take);

signals:
    void changed();
    void said(const QString &text);
    /// This is emitted on a failure. If only a risk was in the way, `retry` accepts it and tries again.
    void failed(const furiko::Diagnostic &why, bool endsSync, const std::function<void()> &retry);
    void measured(const furiko::Shared<furiko::Take> &take, float percent);

private:
    /// Holds the data that is sent to VTube Studio.
    struct Content {
        PhysicsSet physics;
        VtsSettings settings;

        bool operator==(const Content &) const = default;
    };

    Content content() const;
    template <typename C>
    void run(C command, const OnDone &done);
    void send(auto command, const QString &success);
    void syncIfDue();
    /// Emits said() with the outcome of an operation, and adds that text to the Log.
    void report(const QString &text);

    Session &m_session;
    std::optional<int> m_port;
    bool m_isBusy = false;
    bool m_syncs = false;
    std::optional<Content> m_sent;
    QTimer m_cooldown;
};

} // namespace furiko
