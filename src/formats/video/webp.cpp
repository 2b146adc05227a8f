// libwebp encodes each frame. Its own animation encoder holds the whole file and uses one core, so the chunks
// are put together here.

#include "furiko/core/parallel.h"
#include "furiko/formats/video.h"
#include "video/video_bytes.h"

#include <algorithm>
#include <ostream>

namespace furiko {
namespace {

std::string littleEndianBytes(std::uint64_t value, int size)
{
    std::string bytes = bigEndianBytes(value, size);
    std::ranges::reverse(bytes);
    return bytes;
}

/// Returns the chunks of a still WebP that hold its alpha and its colours.
std::string webpChunksOf(const Image &frame)
{
    constexpr std::size_t headerSize = 12, extensionSize = 18;
    WebPConfig config;
    requireEncoded(WebPConfigPreset(&config, WEBP_PRESET_DRAWING, 88) != 0);
    config.method = 2;
    config.alpha_filtering = 0;
    YuvaPicture picture(frame);
    std::string bytes;
    picture.planes.custom_ptr = &bytes;
    picture.planes.writer = [](const std::uint8_t *data, std::size_t size, const WebPPicture *own) {
        static_cast<std::string *>(own->custom_ptr)->append(data, data + size);
        return 1;
    };
    requireEncoded(WebPEncode(&config, &picture.planes) != 0);
    return bytes.substr(headerSize + (bytes.substr(headerSize, 4) == "VP8X" ? extensionSize : 0));
}

class WebpWriter : public VideoWriter
{
public:
    WebpWriter(std::ostream &out, const VideoShape &shape)
        : m_out(out)
        , m_fps(shape.fps)
        , m_size(littleEndianBytes(shape.size.width - 1, 3) + littleEndianBytes(shape.size.height - 1, 3))
    {
        constexpr int hasAlphaAndAnimation = 0x12;
        m_out << "RIFF....WEBP";
        addChunk("VP8X", littleEndianBytes(hasAlphaAndAnimation, 4) + m_size);
        addChunk("ANIM", std::string(6, '\0'));
    }

    void add(std::span<const Image> frames) override
    {
        constexpr char replacesLastFrame =
            3; // Some viewers heed only its bit for blending, and some only that for clearing.
        std::vector<std::string> encoded(frames.size());
        forEachInParallel(static_cast<int>(frames.size()),
                          [&](int i, int) { encoded[i] = webpChunksOf(frames[i]); });
        for (const std::string &chunks : encoded) {
            const std::int64_t start = ticksAt(m_frame++, m_fps, 1000);
            addChunk("ANMF", std::string(6, '\0')
                                 .append(m_size)
                                 .append(littleEndianBytes(ticksAt(m_frame, m_fps, 1000) - start, 3))
                                 .append(1, replacesLastFrame)
                                 .append(chunks));
        }
    }

    void finish() override
    {
        const std::int64_t size = m_out.tellp();
        requireEncoded(size < std::numeric_limits<std::uint32_t>::max());
        m_out.seekp(4) << littleEndianBytes(size - 8, 4);
    }

private:
    void addChunk(const char *type, const std::string &data)
    {
        m_out << type << littleEndianBytes(data.size(), 4) << data;
    }

    std::ostream &m_out;
    float m_fps;
    std::string m_size;
    int m_frame = 0;
};

} // namespace

std::unique_ptr<VideoWriter> webpWriter(std::ostream &out, const VideoShape &shape)
{
    return std::make_unique<WebpWriter>(out, shape);
}

} // namespace furiko
