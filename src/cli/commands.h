#pragma once

#include "furiko/cli/cli.h"
#include "furiko/core/diagnostic.h"

// One function for each command, its arguments already parsed. Each throws Error to refuse.

namespace furiko {

struct Console {
    std::ostream &out;
    std::ostream &err;

    /// A line on standard error for each.
    void tell(const Diagnostics &diagnostics) const;
};

struct ReportArguments {
    std::string file;
    bool json = false;
};

struct ExportArguments {
    std::string file;
    std::string output;
    bool link = false;
};

struct PoseArguments {
    std::string file;
    std::vector<std::string> settings;
};

struct RenderArguments : PoseArguments {
    std::string output;
    std::string size;
};

struct TraceArguments {
    std::string file;
    std::string input;
    std::string parameters;
    std::string wind = "0,0";
    bool stabilize = false;
};

ExitStatus runInspect(const ReportArguments &arguments, const Console &console);
ExitStatus runCheck(const ReportArguments &arguments, const Console &console);
ExitStatus runExport(const ExportArguments &arguments, const Console &console);
ExitStatus runPose(const PoseArguments &arguments, const Console &console);
ExitStatus runRender(const RenderArguments &arguments, const Console &console);
ExitStatus runTrace(const TraceArguments &arguments, const Console &console);

} // namespace furiko
