#pragma once

#include "session/session.h"

#include <filesystem>

#include <QCoreApplication>

class QWidget;

namespace furiko {

/// A command that writes a user's file, with the questions that it raises.
struct GuardedWrite {
    Q_DECLARE_TR_FUNCTIONS(GuardedWrite)

public:
    const char *command;
    std::filesystem::path path;      ///< Empty for a command that takes none.
    Json arguments = Json::object(); ///< Besides the path.
    OnDone done;
    /// Other ways out, which are offered if they are given.
    std::function<void()> chooseAnotherName;
    std::function<void()> exportWholeModel;

    /// Runs it with no risk accepted, and again for each that the user accepts.
    void run(Session &session, QWidget *window) const;

private:
    void askAbout(const Diagnostic &risk, const std::function<void()> &accept, QWidget *window) const;
};

} // namespace furiko
