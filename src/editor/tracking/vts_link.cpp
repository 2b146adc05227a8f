#include "tracking/vts_link.h"

#include "furiko/document/conversion.h"
#include "furiko/document/vts.h"
#include "furiko/live/vts_access.h"
#include "look/text.h"

namespace furiko {

VtsLink::VtsLink(Session &session)
    : m_session(session)
{
    m_cooldown.setSingleShot(true);
    m_cooldown.callOnTimeout(this, &VtsLink::syncIfDue);
    connect(&session, &Session::historyChanged, this, &VtsLink::syncIfDue, Qt::QueuedConnection);
    // Another document must not go over the one that is on stream unasked.
    connect(&session, &Session::documentReplaced, this, [this] { setSyncs(false); });
}

VtsLink::Content VtsLink::content() const
{
    return {physicsOf(m_session.committed()).physics, vtsOf(m_session.committed())};
}

template <typename C>
void VtsLink::run(C command, const OnDone &done)
{
    command.port = m_port ? m_port : command.port;
    m_isBusy = true;
    emit changed();
    const auto finish = [this, done](const Outcome &outcome) {
        m_isBusy = false;
        if (outcome.as<Saved>())
            m_cooldown.start(vtsCooldown);
        done(outcome);
        emit changed();
        syncIfDue();
    };
    m_session.run(command, finish, [=, this](const Diagnostic &why) {
        const bool synced = m_syncs;
        m_isBusy = false;
        if (why.message == vtsBusy) { // That passes, so the edit is sent again.
            m_sent.reset();
            m_cooldown.start(vtsCooldown);
        } else if (std::same_as<C, SendToVts>) {
            m_syncs = false;
        }
        emit changed();
        const Risk *risk = riskOf(why);
        const auto retry = [=, this] {
            C accepting = command;
            if constexpr (requires { accepting.accept; })
                accepting.accept.*risk->answer = true;
            m_syncs = synced;
            run(std::move(accepting), done);
        };
        emit failed(why, synced && !m_syncs, risk ? std::function<void()>(retry) : nullptr);
        syncIfDue();
    });
}

void VtsLink::report(const QString &text)
{
    emit said(text);
    m_session.tell(text);
}

void VtsLink::connectTo(std::optional<int> port)
{
    emit said(tr("Connecting… The first time, press Allow in VTube Studio."));
    run(ConnectToVts{port}, onDone<ConnectToVts>([this](const ConnectToVts::Report &status) {
            m_port = status.port;
            report(status.modelId.empty() ? tr("Connected. No model is loaded there.")
                                          : tr("Connected. It shows “%1”.").arg(toQString(status.model)));
        }));
}

void VtsLink::disconnectFrom()
{
    m_port.reset();
    setSyncs(false);
    emit said({});
}

void VtsLink::setSyncs(bool syncs)
{
    m_syncs = syncs;
    m_sent.reset();
    emit changed();
    syncIfDue();
}

void VtsLink::send(auto command, const QString &success)
{
    emit said(tr("Sending…"));
    run(std::move(command), [success, this](const Outcome &outcome) {
        const auto warning = std::ranges::find_if(
            outcome.notes, [](const Diagnostic &note) { return note.message.code.starts_with("vts-"); });
        if (warning != outcome.notes.end())
            emit failed(*warning, false, {});
        else
            report(success);
    });
}

void VtsLink::syncIfDue()
{
    if (!m_syncs || m_isBusy || m_cooldown.isActive() || m_sent == content())
        return;
    m_sent = content();
    send(SendToVts(), tr("VTube Studio has your latest edit."));
}

void VtsLink::restoreOriginal()
{
    setSyncs(false);
    send(RestoreInVts(), tr("The original is back. Your edits are still here."));
}

void VtsLink::play(const TakeChoice &take)
{
    emit said(tr("Playing the take there…"));
    run(PlayInVts{take}, onDone<PlayInVts>([this](const VtsMeasurement &measurement) {
            report(tr("VTube Studio's swing differs from Furiko's by %1%.")
                       .arg(shortNumber(measurement.percent, 1)));
            emit measured(measurement.take, measurement.percent);
        }));
}

} // namespace furiko
