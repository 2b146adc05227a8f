#include "furiko/core/text.h"
#include "furiko/document/takes.h"
#include "furiko/document/vts.h"
#include "subcommands.h"

#include "furiko/commands/take_commands.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/mapper.h"
#include <cmath>

namespace furiko {
namespace {

constexpr Message badTrackEnding{Severity::Error, "unknown-ending",
                                 FURIKO_TEXT("the name must end in .csv, motion3.json or .furiko")};
constexpr Message nothingIsMapped{Severity::Error, "not-mapped",
                                  FURIKO_TEXT("no tracking input is mapped to any of its parameters")};
constexpr Message badSeconds{Severity::Error, "usage", FURIKO_TEXT("--seconds takes a number")};

} // namespace

ExitStatus trackFace(const TrackArguments &arguments, const Console &console)
{
    const std::filesystem::path path = pathFromUtf8(arguments.output);
    const bool isProject = nameEndsWith(path, ".furiko");
    if (!isProject && !nameEndsWith(path, ".csv") && !nameEndsWith(path, "motion3.json"))
        throw Error({badTrackEnding, {}, {path}});
    if (std::isnan(arguments.seconds))
        throw Error({badSeconds});
    Document document = console.open(arguments.file).document();
    if (Mapper(*vtsOf(document).mappings, *document.parameters).targets().empty())
        throw Error({nothingIsMapped, {}, {pathFromUtf8(arguments.file)}});

    const auto kind = std::ranges::find(trackerKinds, arguments.source, &TrackerKind::id);
    const auto tellPhase = [&, isReady = false](const Tracker::State &state) mutable {
        if (state.phase == Tracker::Phase::Asking)
            console.err << "allow Furiko in VTube Studio" << '\n' << std::flush;
        else if (!std::exchange(isReady, true))
            console.err << "listening to " << kind->title << " on this computer's port " << state.port << '\n'
                        << std::flush;
    };
    OpenDocument tracked(Opened{document});
    console.run(tracked, TrackTake{static_cast<TrackerSource>(kind - trackerKinds.begin()),
                                   arguments.seconds,
                                   arguments.address.empty() ? loopbackAddress : arguments.address,
                                   arguments.port,
                                   {},
                                   tellPhase});

    document = orThrow(addTake(document, *playedTake(document, tracked.document().takes.back())));
    const auto number = static_cast<int>(document.takes.size());
    if (!isProject) // The take is what moves the physics, so none is baked into it.
        document.groups.clear();
    OpenDocument recorded(Opened{std::move(document)});
    const TakeChoice kept{{}, TakeSource::Project, number};
    if (isProject)
        console.write(recorded, Export{path});
    else
        console.write(recorded, ExportTake{kept, path});
    return ExitStatus::Done;
}

} // namespace furiko
