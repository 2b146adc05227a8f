#pragma once

#include "session/session.h"

#include <filesystem>

#include "furiko/commands/risks.h"
#include <QCoreApplication>

class QWidget;

namespace furiko {

/// Runs a command that writes a user's file, and asks the questions that it raises.
struct GuardedWrite {
    Q_DECLARE_TR_FUNCTIONS(GuardedWrite)

public:
    Session &session;
    QWidget *window;
    /// If these callbacks are set, the questions offer them as alternatives to accepting a risk.
    std::function<void()> chooseAnotherName, exportWholeModel;

    /// Runs the command with no risk accepted, and runs it again each time that the user accepts a risk.
    template <typename C>
    void run(C command, auto then) const
    {
        std::filesystem::path path;
        if constexpr (requires { command.path; })
            path = std::optional<std::filesystem::path>(command.path).value_or("");
        const auto accepting = [command](const Acceptance &acceptance) mutable {
            command.accept = acceptance;
            return Request(command);
        };
        tryWith({false, false, false, false}, {accepting, onDone<C>(std::move(then)), path});
    }

private:
    struct Write {
        std::function<Request(const Acceptance &)> request;
        OnDone done;
        std::filesystem::path path;
    };

    void tryWith(const Acceptance &acceptance, const Write &write) const;
    void askAbout(const Diagnostic &risk, const std::function<void()> &accept) const;
};

} // namespace furiko
