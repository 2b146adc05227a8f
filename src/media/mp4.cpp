#include "furiko/media/mp4.h"

#include "furiko/core/text.h"
#include "furiko/storage/child_process.h"
#include "furiko/storage/files.h"

#include <boost/filesystem/operations.hpp>
#include <boost/process/args.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/io.hpp>
#include <boost/process/search_path.hpp>

#include <csignal>

namespace furiko {
namespace {

constexpr Message noFfmpeg{
    Severity::Error, "no-ffmpeg",
    FURIKO_TEXT("an MP4 needs the program ffmpeg, which is not installed; install it, or choose GIF")};
constexpr Message ffmpegFailed{Severity::Error, "cannot-write",
                               FURIKO_TEXT("ffmpeg could not make the MP4: %1")};

/// Holds a temporary folder, because finishing an MP4 needs a seek to its start, which a pipe does not allow.
struct TemporaryFolder {
    TemporaryFolder() { boost::filesystem::create_directory(folder); }
    TemporaryFolder(const TemporaryFolder &) = delete;
    TemporaryFolder &operator=(const TemporaryFolder &) = delete;
    ~TemporaryFolder()
    {
        boost::system::error_code ignored;
        boost::filesystem::remove_all(folder, ignored);
    }

    const boost::filesystem::path folder =
        boost::filesystem::temp_directory_path() / boost::filesystem::unique_path("furiko-%%%%%%%%%%%%");
};

} // namespace

bool canEncodeMp4()
{
    return !boost::process::search_path("ffmpeg").empty();
}

std::string encodeMp4(ImageSize size, int fps, int frameCount,
                      const std::function<const Image &(int frame)> &frameAt)
{
    namespace process = boost::process;
    if (!canEncodeMp4())
        throw Error({noFfmpeg});
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN); // Otherwise an ffmpeg that exits early would end Furiko too.
#endif
    const TemporaryFolder temporary;
    const boost::filesystem::path video = temporary.folder / "clip.mp4";
    const boost::filesystem::path log = temporary.folder / "log.txt";
    const std::vector<std::string> arguments{"-loglevel",
                                             "error",
                                             "-f",
                                             "rawvideo",
                                             "-pixel_format",
                                             "rgba",
                                             "-video_size",
                                             std::to_string(size.width) + 'x' + std::to_string(size.height),
                                             "-framerate",
                                             std::to_string(fps),
                                             "-i",
                                             "-",
                                             "-pix_fmt",
                                             "yuv420p",
                                             "-movflags",
                                             "+faststart",
                                             video.string()};
    process::opstream frames;
    process::child ffmpeg(process::exe = process::search_path("ffmpeg"), process::args = arguments,
                          (process::std_in < frames), (process::std_out > process::null),
                          (process::std_err > log), withoutConsole);
    for (int frame = 0; frame < frameCount && frames; ++frame) {
        const std::span<const std::byte> bytes = std::as_bytes(std::span(frameAt(frame).pixels));
        frames.write(reinterpret_cast<const char *>(bytes.data()), std::ssize(bytes));
    }
    frames.flush();
    frames.pipe().close();
    ffmpeg.wait();
    if (ffmpeg.exit_code() != 0) {
        const std::string said = readFile(log.native(), anyFileSizeLimit);
        throw Error({ffmpegFailed, {std::string(trimmed(said.substr(0, said.find('\n'))))}});
    }
    return readFile(video.native(), anyFileSizeLimit);
}

} // namespace furiko
