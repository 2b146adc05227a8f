#pragma once

#include "furiko/commands/command.h"
#include "furiko/tuning/adjust.h"
#include "furiko/tuning/feel.h"
#include "furiko/tuning/fit.h"
#include "furiko/tuning/retime.h"
#include "furiko/tuning/step_response.h"

namespace furiko {

// These commands are about measuring and solving how groups swing. Each `define` describes its command and
// that one's fields.

struct SimulateStep {
    struct Sample {
        float time = 0, value = 0;
    };
    struct Watched {
        std::string parameter;
        GroupKey group{};
        StepPhase held, released;
        std::vector<Sample> samples;
    };
    NamedValues inputs;
    std::optional<std::vector<GroupKey>> groups;
    float hold = 1;
    std::optional<float> duration;
    int samples = 12;
    FURIKO_COMMAND(std::vector<Watched>);
};

struct FitScale {
    struct Fitted {
        std::string parameter;
        float scale = 0, peakPercent = 0;
    };
    struct Report {
        GroupKey group{};
        bool usedReach = false, hasChanged = false;
        std::vector<Fitted> outputs;
    };
    GroupKey group{};
    std::vector<GroupKey> others;
    FitOptions options;
    std::optional<TestMotion> motion;
    std::optional<std::vector<Reach::Extremes>> reach;
    bool evenIfFaint = false;
    FURIKO_COMMAND(Report);
};

struct TuneFeel {
    struct Figures {
        std::optional<float> before, asked, reached;
    };
    struct Report {
        GroupKey group{};
        bool isMet = false;
        std::array<Figures, measures.size()> figures; ///< They are in the order of Measure.
    };
    GroupKey group{};
    Feel wish;
    std::vector<GroupKey> others;
    Feel held;
    std::optional<TestMotion> motion;
    std::optional<int> leadOutput; ///< Outputs count from 1.
    FURIKO_COMMAND(Report);
};

struct AdjustFeel {
    std::vector<GroupKey> groups;
    Adjustment adjustment;
    FURIKO_COMMAND(std::vector<GroupKey>);
};

struct Retime {
    float fps = 0;
    float from = assumedFps;
    bool rewires = false;
    FURIKO_COMMAND(std::vector<Retiming::Outcome>);
};

} // namespace furiko
