#include "furiko/formats/image/png.h"
#include "furiko/media/video.h"
#include "support/catch.h"
#include "support/script.h"

#include <cstring>

using namespace furiko;
using namespace furiko::test;

namespace {

constexpr ImageSize videoSize{96, 128};

struct Filming : Script {
    Filming()
    {
        call(
            "motion_put",
            R"({"name": "sway", "duration": 1, "loop": true, "curves": [{"parameter": "ParamAngleZ", "keys": [
            {"time": 0, "value": 0}, {"time": 0.25, "value": 30}, {"time": 0.75, "value": -30}, {"time": 1, "value": 0}]}]})");
    }

    nlohmann::json wishFor(const std::string &name, int laps = 1) const
    {
        return {{"take", "sway"},
                {"path", toUtf8(*this / name)},
                {"size", "96x128"},
                {"fps", 20},
                {"laps", laps}};
    }
    void film(const std::string &name, int laps = 1) { orThrow(tryTo("take_export", wishFor(name, laps))); }
    std::vector<Image> framesIn(const std::string &folder) const
    {
        return mapped(entriesOf(*this / folder),
                      [](const std::filesystem::path &file) { return readPng(contentOf(file), file); });
    }

    /// Has ffmpeg decode a video.
    std::vector<Image> decoded(const std::string &name) const
    {
        const std::string command = std::string("ffmpeg -v error ")
                                    + (name.ends_with(".webm") ? "-c:v libvpx-vp9" : "") + " -i "
                                    + pathOf(name) + " -f rawvideo -pix_fmt rgba " + pathOf("raw");
        REQUIRE(std::system(command.c_str()) == 0); // NOLINT(bugprone-command-processor)
        const std::string bytes = contentOf(*this / "raw");
        const auto frameBytes = static_cast<std::size_t>(4 * videoSize.pixelCount());
        std::vector<Image> frames(bytes.size() / frameBytes, Image(videoSize.width, videoSize.height));
        for (std::size_t at = 0; Image & frame : frames) {
            std::memcpy(static_cast<void *>(frame.pixels.data()), &bytes[std::exchange(at, at + frameBytes)],
                        frameBytes);
            premultiply(frame.pixels);
        }
        return frames;
    }
};

double meanDifference(const Image &one, const Image &other)
{
    double sum = 0;
    for (std::size_t i = 0; i < one.pixels.size(); ++i) {
        const Rgba a = one.pixels[i], b = other.pixels[i];
        sum += std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) + std::abs(a.a - b.a);
    }
    return sum / 4 / static_cast<double>(one.pixels.size());
}

} // namespace

TEST_CASE_METHOD(Filming, "the video of a loop has no repeated frame and no jump at its seam")
{
    film("frames/f_###.png", 2);
    const std::vector<Image> frames = framesIn("frames");
    REQUIRE(frames.size() == 40);
    CHECK(isFile(*this / "frames/f_001.png"));
    CHECK(frames[20] == frames[0]);
    CHECK(frames[0].pixels.front().a == 0);
    const double seam = meanDifference(frames[19], frames[20]);
    CHECK(seam > 0.7 * meanDifference(frames[18], frames[19]));
    CHECK(seam < 1.3 * meanDifference(frames[20], frames[21]));

    film("frames/f_###.png");
    CHECK(entriesOf(*this / "frames").size() == 20); // No frame of the longer export is left, and no backup.
}

TEST_CASE_METHOD(Filming, "each format of video shows the frames, with their transparency")
{
    const auto [name, most] = GENERATE(table<std::string, double>(
        {{"a.webm", 2}, {"a.gif", 3}, {"a.png", 0.01}, {"a.mov", 1}, {"a.mp4", 3}}));
    if (!hasFfmpeg()) {
        CHECK(tryTo("take_export", wishFor(name)).has_value() == (name != "a.mov" && name != "a.mp4"));
        return;
    }
    film(name);
    nlohmann::json exact = wishFor("frames/###.png");
    exact["background"] = name == "a.mp4" ? "#FFFFFF" : "transparent";
    orThrow(tryTo("take_export", exact));
    const std::vector<Image> frames = decoded(name), expected = framesIn("frames");
    REQUIRE(frames.size() == 20);
    for (std::size_t i = 0; i < frames.size(); ++i)
        CHECK(meanDifference(frames[i], expected[i]) < most);
    CHECK(meanDifference(expected[0], expected[5]) > most);
}

TEST_CASE_METHOD(Filming, "an animated WebP has a chunk for each frame")
{
    film("a.webp");
    const std::string bytes = contentOf(*this / "a.webp");
    const auto numberAt = [&](std::size_t at) {
        std::uint32_t number = 0;
        std::memcpy(&number, &bytes.at(at), 4);
        return number;
    };
    CHECK(numberAt(4) == bytes.size() - 8);
    std::uint32_t milliseconds = 0;
    for (std::size_t at = 12; at < bytes.size(); at += 8 + numberAt(at + 4)) {
        if (bytes.substr(at, 4) == "ANMF" && bytes.substr(at + 24, 4) == "ALPH")
            milliseconds += numberAt(at + 20) & 0xFFFFFF;
    }
    CHECK(milliseconds == 1000);
}

TEST_CASE_METHOD(Filming, "a cancelled video writes nothing, and someone else's file is kept")
{
    const std::string name = GENERATE("a.webm", "###.png", "a.mp4");
    Progress progress([&](double share) {
        if (share > 0.3)
            progress.cancel();
    });
    CHECK_FALSE(runTool(commandNamed("take_export"), session, wishFor(name, 20), progress));
    CHECK(entriesOf(path()).empty());

    write("theirs.gif", "precious");
    film("theirs.gif");
    CHECK(contentOf(*this / "theirs.gif.bak") == "precious");
}
