#pragma once

#include "furiko/commands/take_commands.h"
#include "furiko/sync/playing.h"

namespace furiko {

// These commands are about VTube Studio. Each `define` describes its command and that one's fields.

struct PutMapping {
    std::string parameter;
    Patch<Mapping> values;
    FURIKO_COMMAND();
};

struct DeleteMapping {
    std::string parameter;
    FURIKO_COMMAND();
};

struct SetVtsPhysics {
    std::vector<GroupKey> groups;
    std::optional<float> fps, multiplier;
    std::optional<int> strength;
    FURIKO_COMMAND();
};

struct FoldMultipliers {
    std::vector<GroupKey> groups;
    FURIKO_COMMAND();
};

struct SaveIntoModel {
    Acceptance accept;
    FURIKO_COMMAND();
};

struct InstallIntoVts {
    std::optional<std::filesystem::path> path;
    Acceptance accept;
    FURIKO_COMMAND();
};

struct ConnectToVts {
    struct Report {
        int port = 0;
        std::string model, modelId; ///< They are empty if no model is loaded.
        bool hasPhysics = false;
    };
    std::optional<int> port;
    FURIKO_COMMAND(Report);
};

/// Reports whether the model was loaded again.
struct SendToVts {
    std::optional<std::filesystem::path> path;
    std::optional<int> port;
    Acceptance accept;
    FURIKO_COMMAND(bool);
};

/// Reports whether the model was loaded again.
struct RestoreInVts {
    std::optional<std::filesystem::path> path;
    std::optional<int> port;
    Acceptance accept;
    FURIKO_COMMAND(bool);
};

struct PlayInVts {
    TakeChoice take;
    std::optional<int> port;
    FURIKO_COMMAND(VtsMeasurement);
};

} // namespace furiko
