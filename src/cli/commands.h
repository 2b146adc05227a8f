#pragma once

#include "furiko/cli/cli.h"
#include "furiko/core/diagnostic.h"
#include "furiko/formats/open.h"

// One function for each command, its arguments already parsed. Each throws Error to refuse.

namespace furiko {

struct Console {
    std::istream &in;
    std::ostream &out;
    std::ostream &err;
    ToolCaller (*attach)();

    /// A line on standard error for each.
    void tell(const Diagnostics &diagnostics) const;
    /// Tells what reading it turned up, and refuses it if that is an error: a script would not notice.
    Opened open(const std::string &file, Pixels pixels = Pixels::Skip) const;
    /// Writes physics or a project, by the name. With `links`, a model beside it is made to name it.
    void write(const Document &document, const std::string &file, bool links = false) const;
};

/// Names come from files, and must not steer the terminal.
std::string printable(std::string text);

struct ReportArguments {
    std::string file;
    bool json = false;
};

struct CheckArguments : ReportArguments {
    std::vector<std::string> takes;
};

struct ExportArguments {
    std::string file;
    std::string output;
    bool link = false;
    std::string take;
    std::string into;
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
};

struct BakeArguments : ReportArguments {
    std::string output;
    std::string simulation;
};

struct PoseArguments {
    std::string file;
    std::vector<std::string> settings;
};

struct RenderArguments : PoseArguments {
    std::string output;
    std::string size;
    std::string take;
};

struct TraceArguments {
    std::string file;
    std::string input;
    std::string parameters;
    std::string wind = "0,0";
    bool stabilize = false;
};

ExitStatus runInspect(const ReportArguments &arguments, const Console &console);
ExitStatus runCheck(const CheckArguments &arguments, const Console &console);
ExitStatus runExport(const ExportArguments &arguments, const Console &console);
ExitStatus runPose(const PoseArguments &arguments, const Console &console);
ExitStatus runRender(const RenderArguments &arguments, const Console &console);
ExitStatus runTune(const TuneArguments &arguments, const Console &console);
ExitStatus runRetime(const RetimeArguments &arguments, const Console &console);
ExitStatus runBake(const BakeArguments &arguments, const Console &console);
ExitStatus runCall(const CallArguments &arguments, const Console &console);
ExitStatus runMcp(const McpArguments &arguments, const Console &console);
ExitStatus runTrace(const TraceArguments &arguments, const Console &console);

} // namespace furiko
