#pragma once

#include "furiko/commands/vts_commands.h"
#include "furiko/document/vts_settings.h"
#include "session/session.h"

#include "furiko/commands/take_commands.h"
#include <QTimer>

namespace furiko {

/// The live link to VTube Studio. With Sync on, each committed edit is sent there, one at a time and no
/// sooner than it can take them.
class VtsLink : public QObject
{
    Q_OBJECT

public:
    explicit VtsLink(Session &session);

    bool isConnected() const { return m_port.has_value(); }
    bool isBusy() const { return m_isBusy; }
    bool syncs() const { return m_syncs; }

    /// Without a port, it is looked for.
    void connectTo(std::optional<int> port);
    void disconnectFrom();
    void setSyncs(bool syncs);
    /// It also switches Sync off.
    void restoreOriginal();
    void play(const TakeChoice &take);

signals:
    void changed();
    void said(const QString &text);
    /// `retry` accepts a risk, if that is all that is in the way.
    void failed(const furiko::Diagnostic &why, bool endsSync, const std::function<void()> &retry);
    void measured(const furiko::Shared<furiko::Take> &take, float percent);

private:
    /// What VTube Studio is sent.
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
    /// How something has ended, which also goes into the Log.
    void report(const QString &text);

    Session &m_session;
    std::optional<int> m_port;
    bool m_isBusy = false;
    bool m_syncs = false;
    std::optional<Content> m_sent;
    QTimer m_cooldown;
};

} // namespace furiko
