#pragma once

#include "furiko/commands/command.h"
#include "furiko/commands/risks.h"
#include "furiko/live/tracker.h"
#include "furiko/media/baked_takes.h"

namespace furiko {

// These commands are about takes. Each `define` describes its command and that one's fields.

// A command that adds a take reports the name that the take was given.

/// Names a take, either by its name or path, or by its source and its number there, which counts from 1.
struct TakeChoice {
    std::optional<std::string> name;
    std::optional<TakeSource> source;
    std::optional<int> number;
};

struct PutTake {
    struct Line {
        std::optional<std::string> parameter, input, customInput;
        std::vector<float> points; ///< The list alternates between a time and a value.
    };
    /// Returns the command that adds a recording, whose curves are straight between their points.
    static PutTake of(const Take &recording);
    std::string name;
    float duration = 0;
    std::vector<Line> curves;
    FURIKO_COMMAND(std::string);
};

struct TrackTake {
    TrackerSource source{};
    float seconds = 0;
    std::string address = loopbackAddress;
    std::optional<int> port;
    std::optional<std::string> name;
    std::function<void(const Tracker::State &)>
        onPhase; ///< This is called when the tracker enters another phase.
    FURIKO_COMMAND(std::string);
};

struct ImportTake {
    std::filesystem::path path;
    FURIKO_COMMAND(std::string);
};

struct KeepTake {
    TakeChoice take;
    FURIKO_COMMAND(std::string);
};

struct RenameTake {
    std::string take, name;
    FURIKO_COMMAND();
};

struct DeleteTake {
    std::string take;
    FURIKO_COMMAND();
};

struct ExportTake {
    TakeChoice take;
    std::filesystem::path path;
    bool usesSideA = false, asFace = false;
    std::string size;
    NamedValues pose;
    std::optional<std::array<float, 4>> frame; ///< These are the left, top, right and bottom, in model units.
    enum Framing { WholeCanvas, Figure } framing{};
    std::optional<float> fps;
    std::optional<std::string> background;
    int laps = 1;
    float tolerance = usualBakePercent;
    std::optional<bool> closesLoop;
    bool bakes = true;
    Acceptance accept;
    FURIKO_COMMAND();
};

} // namespace furiko
