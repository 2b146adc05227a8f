#include "furiko/cli/cli.h"

#include "furiko/live/tracker.h"
#include "subcommands.h"

#include "furiko/model/take.h"
#include <CLI/CLI.hpp>

namespace furiko {

namespace {

constexpr Message outputFailed{Severity::Error, "cannot-write",
                               FURIKO_TEXT("standard output cannot be written")};

/// Defines the subcommands, their options, and the function that each one runs.
class Parser
{
public:
    explicit Parser(const Console &console)
        : m_console(console)
    {
        m_app.allow_windows_style_options(false); // What starts with a slash is a path.
        m_app.set_version_flag("--version", "furiko-cli " FURIKO_VERSION);
        m_app.require_subcommand(1);
        m_app.footer("Exit status: 0 done; 1 check found errors; 2 bad usage or a file refused, with nothing "
                     "written.");

        add("inspect", "Show the frame rate, parameters and groups", m_report, inspectFile)
            ->add_flag("--json", m_report.json, "Print JSON");
        CLI::App *check =
            add("check", "List what will go wrong where the model is going", m_check, checkFile);
        check->add_flag("--json", m_check.json, "Print JSON");
        check->add_option("--take", m_check.takes, "Also play this motion, motion3.json or CSV")
            ->type_name("NAME")
            ->allow_extra_args(false);
        addTarget(check, m_check);
        check
            ->add_option("--core", m_check.core,
                         "Also try the moc3 in this Cubism Core library, from Live2D's SDK")
            ->type_name("PATH");

        CLI::App *diff =
            add("diff", "Tell what changed in the physics from FILE to LATER", m_diff, diffFiles);
        CLI::App *later = diff->add_option_group("sides", "At least one of these")->require_option(1, 3);
        later->add_option("LATER", m_diff.later, "Another such file; by default FILE itself")->type_name("");
        later->add_option("--revision-a", m_diff.revisionA, "Start from this revision of FILE")
            ->type_name("NAME");
        later->add_option("--revision-b", m_diff.revisionB, "End at this revision of LATER")
            ->type_name("NAME");
        diff->add_flag("--json", m_diff.json, "Print JSON");

        CLI::App *exporting = add(
            "export", "Write a physics3.json, a whole model or its zip, a .furiko project or a baked take",
            m_export, exportFile);
        addOutput(exporting, m_export.output, "The file to write; its ending picks the format");
        addTarget(exporting, m_export);
        exporting->add_flag("--repair", m_export.repairs, "Apply the check's fixes that change no movement");
        exporting->add_flag("--link", m_export.link,
                            "Make the model3.json beside OUT name it, if it does not");

        exporting
            ->add_option("--include", m_export.included,
                         "Also deliver the files beside the model that match this; may be repeated")
            ->type_name("PATTERN")
            ->allow_extra_args(false);
        exporting
            ->add_option("--texture-size", m_export.textureSize,
                         "Halve the model's textures until no side has more pixels")
            ->type_name("N")
            ->check(CLI::Range(64, Image::sideLimit));
        exporting
            ->add_option("--take", m_export.take,
                         "The take to bake into a motion3.json or CSV, or to add to a project")
            ->type_name("NAME");
        exporting->add_flag("--from-rest", m_export.startsAtRest,
                            "Start a baked swing from rest, even if the take ends as it starts");
        exporting
            ->add_option("--tolerance", m_export.tolerance,
                         "How far the baked keys of a motion3.json may stray; by default 0.25")
            ->type_name("PERCENT")
            ->needs("--take");

        exporting
            ->add_option("--into", m_export.into,
                         "Experimental: OUT is a copy of this Cubism Editor project, with FILE's edits. By "
                         "default it is the one that FILE came from")
            ->type_name("ORIGINAL.cmo3");

        CLI::App *pose = add("pose", "Print a model's meshes in one pose, as JSON", m_pose, poseFile);
        addSettings(pose, m_pose);
        pose->add_flag("--part-visibility", m_pose.hidesParts,
                       "Start each part as the moc3 has it, as runtimes do, and not at full opacity");

        CLI::App *render =
            add("render", "Draw a model in one pose, or make a video of a motion", m_render, renderFile);
        addOutput(
            render, m_render.output,
            "The PNG to write, or with --take the video: .webm, .webp, .gif, .png, ####.png, .mp4 or .mov");
        addSettings(render, m_render);
        render->add_option("--size", m_render.size, "By default the canvas, at most 2048 pixels each way")
            ->type_name("WxH");

        CLI::Option *filmed =
            render->add_option("--take", m_render.take, "Make a video of this motion or take, with physics")
                ->type_name("NAME");
        render
            ->add_option("--framing", m_render.framing,
                         "canvas, figure, or LEFT,TOP,RIGHT,BOTTOM in model units")
            ->type_name("WHAT")
            ->needs(filmed);
        render->add_option("--fps", m_render.fps, "Frames a second")->type_name("N")->needs(filmed);
        render
            ->add_option("--background", m_render.background,
                         "A colour such as #00FF00; by default transparent")
            ->type_name("COLOUR")
            ->needs(filmed);
        render->add_option("--laps", m_render.laps, "How often the motion plays")
            ->type_name("N")
            ->needs(filmed);

        addSolvers();
        addTrack();
        addTools();

        CLI::App *trace =
            add("trace", "Play frames as a runtime would, and print the outputs as CSV", m_trace, traceFile);
        trace->add_option("--input", m_trace.input, "A row a frame: dt in seconds, then parameter values")
            ->type_name("CSV")
            ->required();
        trace->add_option("--parameters", m_trace.parameters, "Parameter ranges to use instead of the file's")
            ->type_name("JSON");
        trace->add_flag("--stabilize", m_trace.stabilize, "Start at rest under the first row's values");
        trace->add_option("--wind", m_trace.wind, "The host's wind")->type_name("X,Y");
    }

    ExitStatus run(std::vector<std::string> arguments)
    {
        try {
            std::ranges::reverse(arguments); // CLI11 expects the arguments in reverse order.
            m_app.parse(arguments);
            return m_status;
        } catch (const CLI::ParseError &error) {
            return m_app.exit(error, m_console.out, m_console.err) == 0 ? ExitStatus::Done
                                                                        : ExitStatus::Refused;
        }
    }

private:
    template <typename Arguments>
    CLI::App *add(const std::string &name, const std::string &summary, Arguments &arguments,
                  ExitStatus (*command)(const Arguments &, const Console &))
    {
        CLI::App *app = m_app.add_subcommand(name, summary);
        app->add_option("FILE", arguments.file,
                        "A physics3.json, a model (its model3.json, moc3, folder or zip), a .furiko project, "
                        "a .cmo3, or layered art")
            ->type_name("")
            ->required();
        app->add_option_function<std::string>(
               "--keep",
               [this](const std::string &side) {
                   m_console.keep = side == keepNames[0] ? Keep::Mine : Keep::Theirs;
               },
               "Where a project and its model's files have both changed one thing, whose to keep")
            ->check(CLI::IsMember(std::vector<std::string>(keepNames.begin(), keepNames.end())));
        app->callback([this, &arguments, command] { m_status = command(arguments, m_console); });
        return app;
    }

    void addSolvers()
    {
        CLI::App *tune = add("tune", "Solve a group's pendulum for a feel", m_tune, tuneFile);
        tune->add_option("--group", m_tune.group, "Its id, or #3 for the third")->type_name("ID")->required();
        tune->add_option("--period", m_tune.period, "Seconds of one free swing")->type_name("S");
        tune->add_option("--settle", m_tune.settle, "Seconds from the release until it is still")
            ->type_name("S");
        tune->add_option("--lag", m_tune.lag, "Seconds to the first peak")->type_name("S");
        tune->add_option("--peak", m_tune.peak, "How far it goes, against the parameter's end")
            ->type_name("PERCENT");
        tune->add_flag("--json", m_tune.json, "Print JSON");
        addOutput(tune, m_tune.output, "The physics3.json or project to write");

        CLI::App *retime = add("retime", "Change the frame rate and keep the feel", m_retime, retimeFile);
        retime->add_option("--fps", m_retime.fps, "The new rate")->type_name("N")->required();
        retime->add_option("--from", m_retime.from, "What a file with no rate was tuned at; by default 60")
            ->type_name("N");
        retime->add_flag("--rewire", m_retime.rewire,
                         "Let a group gain inputs, outputs and a segment, for a closer fit");
        retime->add_flag("--json", m_retime.json, "Print JSON");
        addOutput(retime, m_retime.output, "The physics3.json or project to write");

        CLI::App *bake =
            add("bake", "Bake a project's simulations into keyforms and pendulums", m_bake, bakeFile);
        bake->add_option("--simulation", m_bake.simulation, "Only this one; by default all that are on")
            ->type_name("ID");
        bake->add_flag("--json", m_bake.json, "Print JSON");
        addOutput(bake, m_bake.output, "The project or model3.json to write");
    }

    void addTrack()
    {
        const std::vector<std::string> sources =
            mapped(trackerKinds, [](const TrackerKind &kind) { return std::string(kind.id); });
        CLI::App *track =
            add("track", "Record a face tracker, through the model's mappings", m_track, trackFace);
        track->add_option("--source", m_track.source, "The tracker; vts is VTube Studio on this computer")
            ->check(CLI::IsMember(sources))
            ->required();
        track->add_option("--address", m_track.address, "The phone's; by default this computer")
            ->type_name("HOST");
        track->add_option("--port", m_track.port, "VTube Studio's, or else the one to listen on")
            ->check(CLI::Range(1, 65535).description(""))
            ->type_name("N");
        track->add_option("--seconds", m_track.seconds, "How long to record")
            ->check(CLI::Range(0.1f, limits::takeSeconds).description(""))
            ->type_name("S")
            ->required();
        addOutput(track, m_track.output, "The CSV, motion3.json or project to write");
    }

    void addTools()
    {
        CLI::App *call = add("call", "Run one of the tools that agents have", m_call, callTool);
        call->add_option("TOOL", m_call.tool, "Its name")->type_name("")->required();
        call->add_option("JSON", m_call.json,
                         "Its arguments as an object, or - to read them from standard input")
            ->type_name("")
            ->required();
        call->add_option("-o,--output", m_call.output,
                         "Write the result: physics, a project, a model, or render's PNG")
            ->type_name("OUT");

        CLI::App *mcp =
            add("mcp", "Serve the tools to an agent, on standard input and output", m_mcp, serveTools);
        mcp->add_flag("--attach", m_mcp.attaches, "Work on the document in the running editor")
            ->excludes(mcp->get_option("FILE")->required(false));
    }

    static void addTarget(CLI::App *app, TargetArguments &arguments)
    {
        app->add_option("--target", arguments.target, "Where the model is going; vts is VTube Studio")
            ->check(CLI::IsMember(
                std::vector<std::string>(deliveryTargetNames.begin(), deliveryTargetNames.end())));
        app->add_option("--core-version", arguments.coreVersion,
                        "The Cubism Core that it must load in, such as 4.2; by default 5")
            ->transform([](const std::string &text) {
                return text.substr(0, text.find('.', text.find('.') + 1));
            }) // 5.0.0 is 5.0.
            ->check(CLI::Range(Delivery::oldestCore, Delivery::newestCore).description(""))
            ->type_name("N");
    }

    static void addOutput(CLI::App *app, std::string &output, const std::string &help)
    {
        app->add_option("-o,--output", output, help)->type_name("OUT")->required();
    }

    static void addSettings(CLI::App *app, PoseArguments &arguments)
    {
        app->add_option("--set", arguments.settings, "A parameter's value; may be repeated")
            ->type_name("ID=VALUE")
            ->allow_extra_args(false);
    }

    Console m_console;
    CLI::App m_app{"Inspects, checks, tunes, plays and converts the physics of Live2D-style models.",
                   "furiko-cli"};
    ExitStatus m_status = ExitStatus::Done;
    ReportArguments m_report;
    ExportArguments m_export;
    CheckArguments m_check;
    DiffArguments m_diff;
    TuneArguments m_tune;
    RetimeArguments m_retime;
    BakeArguments m_bake;
    CallArguments m_call;
    McpArguments m_mcp;
    PoseArguments m_pose;
    RenderArguments m_render;
    TraceArguments m_trace;
    TrackArguments m_track;
};

} // namespace

ExitStatus runCommandLine(std::vector<std::string> arguments, std::istream &in, std::ostream &out,
                          std::ostream &err, ToolCaller (*attach)())
{
    const Console console{in, out, err, attach};
    try {
        const ExitStatus status = Parser(console).run(std::move(arguments));
        if (!out.flush())
            throw Error({outputFailed});
        return status;
    } catch (...) {
        console.tell({diagnosticOf(std::current_exception())});
    }
    return ExitStatus::Refused;
}

} // namespace furiko
