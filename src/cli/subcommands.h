#pragma once

#include "console.h"

// Each subcommand is one function, which gets its parsed arguments and throws Error to refuse.

namespace furiko {

struct ReportArguments {
    std::string file;
    bool json = false;
};

struct TargetArguments {
    std::string target;
    std::optional<float> coreVersion;
};

struct CheckArguments : ReportArguments, TargetArguments {
    std::vector<std::string> takes;
    std::string core;
};

struct ExportArguments : TargetArguments {
    bool repairs = false;
    std::string file;
    std::string output;
    bool link = false;
    std::string take;
    std::optional<float> tolerance;
    std::string into;
    std::vector<std::string> included;
    std::optional<int> textureSize;
    bool startsAtRest = false;
};

struct DiffArguments : ReportArguments {
    std::string later;
    std::string revisionA, revisionB;
};

struct CallArguments {
    std::string file;
    std::string tool;
    std::string json;
    std::string output;
};

struct McpArguments {
    std::string file;
    bool attaches = false;
};

struct TuneArguments : ReportArguments {
    std::string output;
    std::string group;
    std::string period, settle, lag, peak;
};

struct RetimeArguments : ReportArguments {
    std::string output;
    std::string fps, from;
    bool rewire = false;
};

struct BakeArguments : ReportArguments {
    std::string output;
    std::string simulation;
};

struct PoseArguments {
    std::string file;
    std::vector<std::string> settings;
    bool hidesParts = false;
};

struct RenderArguments : PoseArguments {
    std::string output;
    std::string size;
    std::string take;
    std::string framing;
    std::optional<float> fps;
    std::optional<std::string> background;
    int laps = 1;
};

struct TrackArguments {
    std::string file;
    std::string output;
    std::string source;
    std::string address;
    std::optional<int> port;
    float seconds = 0;
};

struct TraceArguments {
    std::string file;
    std::string input;
    std::string parameters;
    std::string wind = "0,0";
    bool stabilize = false;
};

ExitStatus inspectFile(const ReportArguments &arguments, const Console &console);
ExitStatus checkFile(const CheckArguments &arguments, const Console &console);
ExitStatus diffFiles(const DiffArguments &arguments, const Console &console);
ExitStatus exportFile(const ExportArguments &arguments, const Console &console);
ExitStatus poseFile(const PoseArguments &arguments, const Console &console);
ExitStatus renderFile(const RenderArguments &arguments, const Console &console);
ExitStatus tuneFile(const TuneArguments &arguments, const Console &console);
ExitStatus retimeFile(const RetimeArguments &arguments, const Console &console);
ExitStatus bakeFile(const BakeArguments &arguments, const Console &console);
ExitStatus callTool(const CallArguments &arguments, const Console &console);
ExitStatus serveTools(const McpArguments &arguments, const Console &console);
ExitStatus trackFace(const TrackArguments &arguments, const Console &console);
ExitStatus traceFile(const TraceArguments &arguments, const Console &console);

} // namespace furiko
