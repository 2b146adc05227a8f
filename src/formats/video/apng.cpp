#include "furiko/core/parallel.h"
#include "furiko/formats/image/png.h"
#include "furiko/formats/video.h"
#include "video/video_bytes.h"

#include <ostream>

namespace furiko {
namespace {

class ApngWriter : public VideoWriter
{
public:
    ApngWriter(std::ostream &out, const VideoShape &shape)
        : m_out(out)
        , m_shape(shape)
    {}

    void add(std::span<const Image> frames) override
    {
        std::vector<std::string> encoded(frames.size());
        forEachInParallel(static_cast<int>(frames.size()),
                          [&](int i, int) { encoded[i] = writePng(frames[i]); });
        for (const std::string &png : encoded)
            addFrame(png);
    }

    void finish() override { addChunk("IEND", {}); }

private:
    void addChunk(std::string_view type, std::string_view data) { m_out << pngChunk(type, data); }

    void addFrame(std::string_view png)
    {
        constexpr int ticksPerSecond = 60'000;
        const auto [header, pixels] = pngContentOf(png).value();
        const bool isFirst = m_sequence == 0;
        if (isFirst) {
            m_out << pngSignature;
            addChunk("IHDR", header);
            addChunk("acTL", bigEndianBytes(m_shape.frameCount) + bigEndianBytes(0));
        }
        // Each frame covers the whole picture and replaces the previous frame.
        addChunk("fcTL", bigEndianBytes(m_sequence++)
                             .append(header.substr(0, 8))
                             .append(8, '\0')
                             .append(bigEndianBytes(ticksAt(1, m_shape.fps, ticksPerSecond), 2))
                             .append(bigEndianBytes(ticksPerSecond, 2))
                             .append(2, '\0'));
        if (isFirst)
            addChunk("IDAT", pixels);
        else
            addChunk("fdAT", bigEndianBytes(m_sequence++) + pixels);
    }

    std::ostream &m_out;
    VideoShape m_shape;
    std::uint32_t m_sequence = 0;
};

} // namespace

std::unique_ptr<VideoWriter> apngWriter(std::ostream &out, const VideoShape &shape)
{
    return std::make_unique<ApngWriter>(out, shape);
}

} // namespace furiko
