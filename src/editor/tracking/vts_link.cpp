#include "tracking/vts_link.h"

#include "furiko/document/conversion.h"
#include "furiko/document/vts.h"
#include "furiko/live/vts_client.h"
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

void VtsLink::run(const char *command, Json arguments, const OnDone &done)
{
    if (m_port)
        arguments["port"] = *m_port;
    m_isBusy = true;
    emit changed();
    const auto finish = [this, done](const Outcome &outcome) {
        m_isBusy = false;
        if (outcome.saved)
            m_cooldown.start(vtsCooldown);
        done(outcome);
        emit changed();
        syncIfDue();
    };
    m_session.run(command, arguments, finish, [=, this](const Diagnostic &why) {
        const bool synced = m_syncs;
        m_isBusy = false;
        if (why.message == vtsBusy) { // That passes, so the edit is sent again.
            m_sent.reset();
            m_cooldown.start(vtsCooldown);
        } else if (command == std::string_view("vts_sync")) {
            m_syncs = false;
        }
        emit changed();
        const Risk *risk = riskOf(why);
        const auto retry = [=, this] {
            Json accepting = arguments;
            accepting["accept"][risk->name] = true;
            m_syncs = synced;
            run(command, accepting, done);
        };
        emit failed(why, synced && !m_syncs, risk ? std::function<void()>(retry) : nullptr);
        syncIfDue();
    });
}

void VtsLink::report(const QString &text)
{
    emit said(text);
    emit m_session.told(Severity::Notice, text);
}

void VtsLink::connectTo(std::optional<int> port)
{
    emit said(tr("Connecting… The first time, press Allow in VTube Studio."));
    run("vts_status", port ? Json{{"port", *port}} : Json::object(), [this](const Outcome &outcome) {
        m_port = outcome.result["port"].get<int>();
        report(
            outcome.result["model_loaded"] == true
                ? tr("Connected. It shows “%1”.").arg(toQString(outcome.result["model"].get<std::string>()))
                : tr("Connected. No model is loaded there."));
    });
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

void VtsLink::send(const char *command, const QString &success)
{
    emit said(tr("Sending…"));
    run(command, Json::object(), [=, this](const Outcome &outcome) {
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

    send("vts_sync", tr("VTube Studio has your latest edit."));
}

void VtsLink::restoreOriginal()
{
    setSyncs(false);

    send("vts_restore", tr("The original is back. Your edits are still here."));
}

void VtsLink::play(const Json &take)
{
    emit said(tr("Playing the take there…"));
    run("vts_play", take, [this](const Outcome &outcome) {
        const auto percent = outcome.result["difference"].get<float>();
        report(tr("VTube Studio's swing differs from Furiko's by %1%.").arg(shortNumber(percent, 1)));
        emit measured(*outcome.measured, percent);
    });
}

} // namespace furiko
