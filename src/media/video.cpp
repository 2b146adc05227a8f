#include "furiko/media/video.h"

#include "ffmpeg.h"
#include "furiko/core/parallel.h"
#include "furiko/core/paths.h"
#include "furiko/core/text.h"
#include "furiko/formats/image/png.h"
#include "furiko/storage/files.h"

#include <fstream>
#include <regex>

namespace furiko {
namespace {

constexpr Message badVideoEnding{
    Severity::Error, "unknown-ending",
    FURIKO_TEXT(
        "the name must end in .webm, .webp, .gif, .png, .mp4 or .mov; for numbered pictures, in ####.png")};
constexpr Message tooManyFrames{Severity::Error, "too-large",
                                FURIKO_TEXT("the video would have %1 frames; the limit is %2")};
constexpr Message videoTooWide{Severity::Error, "too-large",
                               FURIKO_TEXT("a video can have %1 pixels each way")};
constexpr Message gifTooFast{Severity::Error, "bad-argument",
                             FURIKO_TEXT("viewers play a GIF at up to 50 frames a second")};
constexpr Message noRoomForVideo{Severity::Error, "cannot-write",
                                 FURIKO_TEXT("the video cannot be prepared here; the disk may be full")};

constexpr Message noFolderForVideo{Severity::Error, "cannot-write",
                                   FURIKO_TEXT("this folder does not exist")};

constexpr int videoFrameLimit = 144'000, pictureFileLimit = 20'000, videoSideLimit = 8192;

/// Finds what stands for the number in the name of a frame.
bool findFrameNumber(const std::string &name, std::smatch &match)
{
    static const std::regex number("#{2,9}");
    return std::regex_search(name, match, number);
}

void requireWritten(std::ofstream &out, const std::filesystem::path &file)
{
    if (!out.flush())
        throw Error({noRoomForVideo, {}, {file.parent_path().parent_path()}});
}

/// Writes each frame as a PNG, and adds it to a plan.
class FrameWriter : public VideoWriter
{
public:
    FrameWriter(std::filesystem::path folder, std::filesystem::path pattern, WritePlan &plan)
        : m_folder(std::move(folder))
        , m_pattern(std::move(pattern))
        , m_plan(plan)
    {}

    void add(std::span<const Image> frames) override
    {
        const auto first = static_cast<int>(m_plan.files.size());
        m_plan.files.resize(first + frames.size());
        forEachInParallel(static_cast<int>(frames.size()), [&](int i, int) {
            const std::filesystem::path file = m_folder / std::to_string(first + i);
            std::ofstream out(file, std::ios::binary);
            out << writePng(frames[i]);
            requireWritten(out, file);
            m_plan.files[first + i] = {.path = framePathOf(m_pattern, first + i), .from = file};
        });
    }

    /// What is left of an earlier, longer export would pass for the end of this one.
    void finish() override
    {
        std::vector<FileToWrite> stale;
        for (auto frame = static_cast<int>(m_plan.files.size());
             wasWrittenByFuriko(framePathOf(m_pattern, frame)); ++frame)
            stale.push_back({.path = framePathOf(m_pattern, frame), .isRemoved = true});
        m_plan.files.insert(m_plan.files.begin(), stale.begin(), stale.end());
        m_plan.missingFolder = MissingFolder::Create;
    }

private:
    std::filesystem::path m_folder, m_pattern;
    WritePlan &m_plan;
};

std::vector<Image> samplesOf(const Film &film)
{
    constexpr std::int64_t mostPixels = 4'000'000;
    const auto count =
        static_cast<int>(std::clamp<std::int64_t>(mostPixels / film.shape.size.pixelCount(), 1, 8));
    std::vector<Image> samples(count, Image(film.shape.size.width, film.shape.size.height));
    for (int i = 0; i < count; ++i)
        film.draw(i * film.shape.frameCount / count, samples[i]);
    return samples;
}

void requireWithinLimits(const VideoShape &shape, VideoFormat format)
{
    if (const int limit = format == VideoFormat::Frames ? pictureFileLimit : videoFrameLimit;
        shape.frameCount > limit)
        throw Error({tooManyFrames, {std::to_string(shape.frameCount), std::to_string(limit)}});
    if (std::max(shape.size.width, shape.size.height) > videoSideLimit)
        throw Error({videoTooWide, {std::to_string(videoSideLimit)}});
    if (format == VideoFormat::Gif && shape.fps > 50)
        throw Error({gifTooFast});
}

/// Draws the next few frames while the last few are encoded.
void feed(VideoWriter &writer, const Film &film, Progress &progress)
{
    constexpr std::int64_t mostPixels = 32'000'000;
    const VideoShape &shape = film.shape;
    const auto batch = static_cast<int>(
        std::clamp<std::int64_t>(mostPixels / shape.size.pixelCount(), 1, 2 * workerCount()));
    std::vector<Image> drawn, drawing;
    for (int first = 0; first < shape.frameCount + batch; first += batch) {
        progress.report(std::min(1.0, static_cast<double>(first) / shape.frameCount));
        drawing.resize(std::clamp(shape.frameCount - first, 0, batch));
        forEachInParallel(2, [&](int task, int) {
            if (task == 0)
                return writer.add(drawn);
            for (int frame = first; Image & image : drawing) {
                if (image.pixels.empty())
                    image = Image(shape.size.width, shape.size.height);
                film.draw(frame++, image);
            }
        });
        std::swap(drawn, drawing);
    }
    writer.finish();
}

} // namespace

VideoFormat videoFormatOf(const std::filesystem::path &path)
{
    using enum VideoFormat;
    const std::string name = toUtf8(path.filename());
    if (std::smatch match; nameEndsWith(path, ".png") && findFrameNumber(name, match))
        return Frames;
    for (const auto &[ending, format] : {std::pair(".webm", WebM),
                                         {".webp", WebP},
                                         {".gif", Gif},
                                         {".png", Apng},
                                         {".mp4", Mp4},
                                         {".mov", ProRes}}) {
        if (nameEndsWith(path, ending))
            return format;
    }
    throw Error({badVideoEnding, {}, {path}});
}

std::filesystem::path framePathOf(const std::filesystem::path &pattern, int frame)
{
    const std::string name = toUtf8(pattern.filename());
    std::smatch match;
    if (!findFrameNumber(name, match))
        return pattern;
    const std::size_t digits = match.length();
    std::string number = std::to_string(frame + 1);
    number.insert(0, digits - std::min(digits, number.size()), '0');
    return pattern.parent_path() / pathFromUtf8(match.prefix().str() + number + match.suffix().str());
}

void encodeFilm(const Film &film, const std::filesystem::path &path, Progress &progress,
                const std::function<void(WritePlan)> &write)
{
    using enum VideoFormat;
    const VideoFormat format = videoFormatOf(path);
    requireWithinLimits(film.shape, format);
    // A missing folder is told before the frames are drawn. Numbered frames bring one folder of their own.
    if (const std::filesystem::path home = absolutePath(path).parent_path();
        !isFolder(format == Frames ? home.parent_path() : home))
        throw Error({noFolderForVideo, {}, {home}});
    const TemporaryFolder folder;
    const std::filesystem::path file = folder.path / "video";
    WritePlan plan{.isRendered = true};
    if (format == Frames) {
        FrameWriter writer(folder.path, path, plan);
        feed(writer, film, progress);
    } else if (format == Mp4 || format == ProRes) {
        feed(*ffmpegWriter(file, format, film.shape), film, progress);
    } else {
        std::ofstream out(file, std::ios::binary);
        feed(*(format == WebM   ? webmWriter(out, film.shape)
               : format == WebP ? webpWriter(out, film.shape)
               : format == Gif  ? gifWriter(out, film.shape, samplesOf(film))
                                : apngWriter(out, film.shape)),
             film, progress);
        requireWritten(out, file);
    }
    if (format != Frames)
        plan.files.push_back({.path = path, .from = file});
    write(std::move(plan));
}

} // namespace furiko
