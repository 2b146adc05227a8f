#include "ffmpeg.h"

#include "furiko/core/text.h"
#include "furiko/storage/child_process.h"
#include "furiko/storage/files.h"

#include <boost/filesystem/operations.hpp>
#include <boost/process/args.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/io.hpp>
#include <boost/process/search_path.hpp>

#include <csignal>
#include <iterator>
#include <sstream>

namespace furiko {
namespace {

namespace process = boost::process;

constexpr Message noFfmpeg{
    Severity::Error, "no-ffmpeg",
    FURIKO_TEXT(
        "MP4 and ProRes need the program ffmpeg, which is not installed; install it, or choose WebM or GIF")};
constexpr Message ffmpegFailed{Severity::Error, "cannot-write",
                               FURIKO_TEXT("ffmpeg could not make the video: %1")};

std::vector<std::string> ffmpegArguments(const std::filesystem::path &file, VideoFormat format,
                                         const VideoShape &shape)
{
    std::istringstream words(
        "-loglevel error -f rawvideo -pixel_format rgba -video_size " + std::to_string(shape.size.width) + 'x'
        + std::to_string(shape.size.height) + " -framerate " + formatNumber(shape.fps)
        + " -i - -vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,"
          "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv "
        + (format == VideoFormat::Mp4
               ? "-pix_fmt yuv420p -crf 18 -preset veryfast -movflags +faststart -f mp4"
               : "-c:v prores_ks -profile:v 4444 -qscale:v 6 -pix_fmt yuva444p10le -f mov"));
    std::vector<std::string> arguments(std::istream_iterator<std::string>(words), {});
    arguments.push_back(toUtf8(file));
    return arguments;
}

class FfmpegWriter : public VideoWriter
{
public:
    FfmpegWriter(const std::filesystem::path &file, VideoFormat format, const VideoShape &shape)
        : m_log(file.parent_path() / "log.txt")
        , m_ffmpeg(process::exe = process::search_path("ffmpeg"),
                   process::args = ffmpegArguments(file, format, shape), (process::std_in < m_frames),
                   (process::std_out > process::null),
                   (process::std_err > boost::filesystem::path(m_log.native())), withoutConsole)
    {}

    void add(std::span<const Image> frames) override
    {
        for (Image frame : frames) {
            unpremultiply(frame.pixels);
            const std::span<const std::byte> bytes = std::as_bytes(std::span(frame.pixels));
            if (!m_frames.write(reinterpret_cast<const char *>(bytes.data()), std::ssize(bytes)).flush())
                finish(); // It has given up, and its log says why.
        }
    }

    void finish() override
    {
        const bool wasFed = m_frames.good();
        m_frames.pipe().close();
        m_ffmpeg.wait();
        if (m_ffmpeg.exit_code() != 0 || !wasFed) {
            const std::string said = readFile(m_log, anyFileSizeLimit);
            throw Error({ffmpegFailed, {std::string(trimmed(said.substr(0, said.find('\n'))))}});
        }
    }

private:
    std::filesystem::path m_log;
    process::opstream m_frames;
    process::child m_ffmpeg;
};

} // namespace

TemporaryFolder::TemporaryFolder()
    : path((boost::filesystem::temp_directory_path() / boost::filesystem::unique_path("furiko-%%%%%%%%%%%%"))
               .native())
{
    boost::filesystem::create_directory(path.native());
    boost::filesystem::permissions(path.native(), boost::filesystem::owner_all);
}

TemporaryFolder::~TemporaryFolder()
{
    boost::system::error_code ignored;
    boost::filesystem::remove_all(path.native(), ignored);
}

bool hasFfmpeg()
{
    return !process::search_path("ffmpeg").empty();
}

std::unique_ptr<VideoWriter> ffmpegWriter(const std::filesystem::path &file, VideoFormat format,
                                          const VideoShape &shape)
{
    if (!hasFfmpeg())
        throw Error({noFfmpeg});
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN); // Otherwise an ffmpeg that exits early would end Furiko too.
#endif
    return std::make_unique<FfmpegWriter>(file, format, shape);
}

} // namespace furiko
