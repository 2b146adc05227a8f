#pragma once

#include "furiko/commands/take_commands.h"
#include "furiko/tuning/comparison.h"

namespace furiko {

// These commands are about comparing and keeping versions of the physics. Each `define` describes its command
// and that one's fields.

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
    std::optional<std::array<float, 4>> frame; ///< These are the left, top, right and bottom, in model units.
    std::optional<std::array<std::string, 2>> captions;
    std::string watermark;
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
