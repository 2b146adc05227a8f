#include "furiko/core/text.h"
#include "furiko/playback/take_playing.h"
#include "furiko/storage/open.h"
#include "furiko/storage/take_files.h"
#include "run.h"
#include "support/catch.h"
#include "support/test_files.h"
#include "support/tracker_packets.h"

using namespace furiko;
using namespace furiko::test;

namespace {

RunResult track(int port, const std::filesystem::path &out, const std::string &seconds = "1")
{
    return run({"track", toUtf8(resourceFile("demo/demo.furiko")), "--source", "openseeface", "--port",
                std::to_string(port), "--seconds", seconds, "-o", toUtf8(out)});
}

} // namespace

TEST_CASE("track writes the model's parameters, through its mappings and with no neutral")
{
    const TempDir folder;
    const std::filesystem::path out = folder / GENERATE("a.csv", "a.motion3.json", "a.furiko");
    const int port = freePort();
    const Replay replay(port, [](float) { return openSeeFacePacket(170, -10, 95); });
    const RunResult result = track(port, out);
    CHECK(result.status == 0);
    CHECK(result.err.starts_with("listening"));

    const Document demo =
        openFile(out.extension() == ".furiko" ? out : resourceFile("demo/demo.furiko")).document;
    Diagnostics notes;
    const Take take =
        out.extension() == ".furiko" ? *demo.takes.back() : readTakeFile(out, *demo.parameters, notes);
    std::vector<float> pose = demo.parameters->defaultPose();
    TakeReader(take, *demo.parameters).apply(0.9f, pose);
    CHECK(take.duration == Approx(1).margin(0.02));
    for (const auto &[id, value] : {std::pair("ParamAngleX", 10), {"ParamAngleY", 15}, {"ParamAngleZ", 5}})
        CHECK(pose[*demo.parameters->indexOf(id)] == Approx(value).margin(0.01));
}

TEST_CASE("track writes nothing without a face, and says why")
{
    const TempDir folder;
    CHECK_THAT(track(freePort(), folder / "a.csv", "0.1").err, Says("no face came"));
    const UdpSocket rival(0);
    const RunResult result = track(rival.port(), folder / "a.csv");
    CHECK(result.status != 0);
    CHECK_THAT(result.err, Says("cannot be listened on") && !Says("listening to"));
    CHECK_THAT(track(rival.port(), folder / "a.txt").err, Says("must end in"));
    CHECK(entriesOf(folder.path()).empty());
}
