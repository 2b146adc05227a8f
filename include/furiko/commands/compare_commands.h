#pragma once

#include "furiko/commands/take_commands.h"
#include "furiko/tuning/comparison.h"

namespace furiko {

// These commands are about comparing and keeping versions of the physics. Each `define` describes its command
// and that one's fields.

/// Names one side of a comparison: a state of the open document, a file, or a revision of either.
struct ComparedSide {
    enum State { Now, Opened, Pinned };

    std::optional<std::filesystem::path> path;
    std::optional<std::string> revision;
    std::optional<State> state;

    bool operator==(const ComparedSide &) const = default;
};

struct Compare {
    struct Report {
        Comparison comparison;
        float fpsBefore = 0, fpsAfter = 0;
    };
    std::optional<ComparedSide> a, b;
    FURIKO_COMMAND(Report);
};

struct PinSideA {
    bool pins = true;
    std::optional<ComparedSide> a;
    FURIKO_COMMAND(bool);
};

struct RestoreSideA {
    FURIKO_COMMAND();
};

struct ExportClip {
    TakeChoice take;
    std::filesystem::path path;
    std::optional<ComparedSide> a, b;
    int height = 540;
    Acceptance accept;
    FURIKO_COMMAND();
};

struct SaveRevision {
    std::string name;
    FURIKO_COMMAND();
};

struct RestoreRevision {
    std::string name;
    FURIKO_COMMAND();
};

struct RenameRevision {
    std::string name, newName;
    FURIKO_COMMAND();
};

struct DeleteRevision {
    std::string name;
    FURIKO_COMMAND();
};

} // namespace furiko
