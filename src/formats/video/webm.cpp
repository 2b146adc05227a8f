// libvpx encodes the frames. Debian has only the reading half of libwebm, so the container is written here.

#include "furiko/core/parallel.h"
#include "furiko/formats/video.h"
#include "video/video_bytes.h"

#include <vpx/vp8cx.h>
#include <vpx/vpx_encoder.h>

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <ostream>

namespace furiko {
namespace {

/// These are the ids of Matroska's elements.
enum class Ebml : std::uint32_t {
    Header = 0x1A45DFA3,
    DocType = 0x4282,
    DocTypeVersion = 0x4287,
    DocTypeReadVersion = 0x4285,
    Segment = 0x18538067,
    SeekHead = 0x114D9B74,
    Seek = 0x4DBB,
    SeekId = 0x53AB,
    SeekPosition = 0x53AC,
    Info = 0x1549A966,
    TimestampScale = 0x2AD7B1,
    Duration = 0x4489,
    MuxingApp = 0x4D80,
    WritingApp = 0x5741,
    Tracks = 0x1654AE6B,
    TrackEntry = 0xAE,
    TrackNumber = 0xD7,
    TrackUid = 0x73C5,
    TrackType = 0x83,
    CodecId = 0x86,
    DefaultDuration = 0x23E383,
    MaxBlockAdditionId = 0x55EE,
    Video = 0xE0,
    PixelWidth = 0xB0,
    PixelHeight = 0xBA,
    AlphaMode = 0x53C0,
    Colour = 0x55B0,
    MatrixCoefficients = 0x55B1,
    Range = 0x55B9,
    TransferCharacteristics = 0x55BA,
    Primaries = 0x55BB,
    Cluster = 0x1F43B675,
    Timestamp = 0xE7,
    BlockGroup = 0xA0,
    Block = 0xA1,
    ReferenceBlock = 0xFB,
    BlockAdditions = 0x75A1,
    BlockMore = 0xA6,
    BlockAddId = 0xEE,
    BlockAdditional = 0xA5,
    Cues = 0x1C53BB6B,
    CuePoint = 0xBB,
    CueTime = 0xB3,
    CueTrackPositions = 0xB7,
    CueTrack = 0xF7,
    CueClusterPosition = 0xF1,
};

std::string idBytes(Ebml id)
{
    const auto number = static_cast<std::uint32_t>(id);
    return bigEndianBytes(number, (39 - std::countl_zero(number)) / 8);
}

/// All sizes and numbers take eight bytes, so that the header can be written again in its place.
std::string elementHead(Ebml id, std::uint64_t size)
{
    return idBytes(id) + bigEndianBytes(size | std::uint64_t{1} << 56, 8);
}

std::string element(Ebml id, const std::string &content)
{
    return elementHead(id, content.size()) + content;
}

std::string element(Ebml id, std::int64_t number)
{
    return element(id, bigEndianBytes(number, 8));
}

class Vp9Encoder
{
public:
    Vp9Encoder(const VideoShape &shape, bool isAlpha)
    {
        vpx_codec_enc_cfg_t config;
        requireEncoded(vpx_codec_enc_config_default(vpx_codec_vp9_cx(), &config, 0) == VPX_CODEC_OK);
        config.g_w = shape.size.width;
        config.g_h = shape.size.height;
        config.g_timebase = {1000, static_cast<int>(std::lround(shape.fps * 1000))};
        config.g_threads = std::max(1, workerCount() / 2);
        config.g_lag_in_frames = 0;
        config.kf_mode = VPX_KF_DISABLED; // Both streams need their key frames in the same places.
        // One quantizer for all frames keeps the quality even, so that a loop does not pulse at its seam.
        config.rc_end_usage = VPX_Q;
        config.rc_min_quantizer = config.rc_max_quantizer = isAlpha ? 8 : 14;
        requireEncoded(vpx_codec_enc_init(&m_codec, vpx_codec_vp9_cx(), &config, 0) == VPX_CODEC_OK);
        vpx_codec_control(&m_codec, VP8E_SET_CPUUSED, 7);
        vpx_codec_control(&m_codec, VP9E_SET_ROW_MT, 1);
        vpx_codec_control(&m_codec, VP9E_SET_AQ_MODE, 0);
        vpx_codec_control(&m_codec, VP9E_SET_COLOR_SPACE, VPX_CS_SMPTE_170);
        vpx_codec_control(&m_codec, VP9E_SET_COLOR_RANGE, isAlpha ? VPX_CR_FULL_RANGE : VPX_CR_STUDIO_RANGE);
    }
    Vp9Encoder(const Vp9Encoder &) = delete;
    ~Vp9Encoder() { vpx_codec_destroy(&m_codec); }

    std::string encode(const std::array<std::uint8_t *, 3> &planes, const std::array<int, 3> &strides,
                       int frame, bool isKey)
    {
        vpx_image_t image;
        vpx_img_wrap(&image, VPX_IMG_FMT_I420, m_codec.config.enc->g_w, m_codec.config.enc->g_h, 1,
                     planes[0]);
        std::ranges::copy(planes, std::begin(image.planes));
        std::ranges::copy(strides, std::begin(image.stride));
        requireEncoded(
            vpx_codec_encode(&m_codec, &image, frame, 1, isKey ? VPX_EFLAG_FORCE_KF : 0, VPX_DL_REALTIME)
            == VPX_CODEC_OK);
        std::string bytes;
        vpx_codec_iter_t place = nullptr;
        while (const vpx_codec_cx_pkt_t *packet = vpx_codec_get_cx_data(&m_codec, &place)) {
            if (packet->kind == VPX_CODEC_CX_FRAME_PKT)
                bytes.append(static_cast<const char *>(packet->data.frame.buf), packet->data.frame.sz);
        }
        requireEncoded(!bytes.empty());
        return bytes;
    }

private:
    vpx_codec_ctx_t m_codec{};
};

class WebmWriter : public VideoWriter
{
public:
    WebmWriter(std::ostream &out, const VideoShape &shape)
        : m_out(out)
        , m_shape(shape)
        , m_keyInterval(std::max(1, static_cast<int>(2 * shape.fps)))
        , m_colours(shape, false)
        , m_alpha(shape, true)
        , m_grey(shape.size.pixelCount(), 128)
        , m_opaque(shape.size.pixelCount(), 255)
    {
        m_out << element(Ebml::Header, element(Ebml::DocType, "webm") + element(Ebml::DocTypeVersion, 4)
                                           + element(Ebml::DocTypeReadVersion, 2));
        m_out << elementHead(Ebml::Segment, 0);
        m_segmentStart = m_out.tellp();
        m_out << segmentHeader(0);
    }

    void add(std::span<const Image> frames) override
    {
        std::vector<std::optional<YuvaPicture>> pictures(frames.size());
        forEachInParallel(static_cast<int>(frames.size()),
                          [&](int i, int) { pictures[i].emplace(frames[i]); });
        std::vector<std::array<std::string, 2>> packets(frames.size());
        forEachInParallel(2, [&](int stream, int) {
            for (int i = 0; i < std::ssize(frames); ++i) {
                const WebPPicture &own = pictures[i]->planes;
                const bool isKey = (m_frame + i) % m_keyInterval == 0;
                packets[i][stream] =
                    stream == 0
                        ? m_colours.encode({own.y, own.u, own.v},
                                           {own.y_stride, own.uv_stride, own.uv_stride}, m_frame + i, isKey)
                        : m_alpha.encode({own.a ? own.a : m_opaque.data(), m_grey.data(), m_grey.data()},
                                         {own.a ? own.a_stride : own.width, own.uv_stride, own.uv_stride},
                                         m_frame + i, isKey);
            }
        });
        for (const auto &[colours, alpha] : packets)
            addBlock(colours, alpha);
    }

    void finish() override
    {
        endCluster();
        const std::int64_t cuesAt = position();
        m_out << element(Ebml::Cues, m_cues);
        const std::string head = elementHead(Ebml::Segment, position());
        m_out.seekp(m_segmentStart - std::ssize(head)) << head << segmentHeader(cuesAt);
    }

private:
    std::int64_t position() const { return std::int64_t{m_out.tellp()} - m_segmentStart; }
    std::int64_t millisecondsAt(int frame) const { return ticksAt(frame, m_shape.fps, 1000); }

    std::string segmentHeader(std::int64_t cuesAt) const
    {
        using enum Ebml;
        constexpr int bt601 = 6, bt709 = 1, studioRange = 1;
        const double milliseconds = 1000.0 * m_shape.frameCount / m_shape.fps;
        const std::string colour = element(MatrixCoefficients, bt601) + element(Range, studioRange)
                                   + element(TransferCharacteristics, bt709) + element(Primaries, bt709);
        const std::string video = element(PixelWidth, m_shape.size.width)
                                  + element(PixelHeight, m_shape.size.height) + element(AlphaMode, 1)
                                  + element(Colour, colour);
        return element(SeekHead,
                       element(Seek, element(SeekId, idBytes(Cues)) + element(SeekPosition, cuesAt)))
               + element(Info, element(TimestampScale, 1'000'000)
                                   + element(Duration, std::bit_cast<std::int64_t>(milliseconds))
                                   + element(MuxingApp, "Furiko") + element(WritingApp, "Furiko"))
               + element(
                   Tracks,
                   element(TrackEntry, element(TrackNumber, 1) + element(TrackUid, 1) + element(TrackType, 1)
                                           + element(CodecId, "V_VP9")
                                           + element(DefaultDuration, ticksAt(1, m_shape.fps, 1'000'000'000))
                                           + element(MaxBlockAdditionId, 1) + element(Video, video)));
    }

    /// Each key frame starts a cluster.
    void addBlock(const std::string &colours, const std::string &alpha)
    {
        using enum Ebml;
        const int sinceKey = m_frame % m_keyInterval;
        const std::int64_t time = millisecondsAt(m_frame);
        if (sinceKey == 0) {
            endCluster();
            m_cues += element(CuePoint,
                              element(CueTime, time)
                                  + element(CueTrackPositions,
                                            element(CueTrack, 1) + element(CueClusterPosition, position())));
            m_cluster = element(Timestamp, time);
        }
        const std::string onFirstTrack =
            '\x81' + bigEndianBytes(time - millisecondsAt(m_frame - sinceKey), 2) + '\0';
        m_cluster +=
            element(BlockGroup,
                    element(Block, onFirstTrack + colours)
                        + element(BlockAdditions, element(BlockMore, element(BlockAddId, 1)
                                                                         + element(BlockAdditional, alpha)))
                        + (sinceKey == 0 ? "" : element(ReferenceBlock, millisecondsAt(m_frame - 1) - time)));
        ++m_frame;
    }

    void endCluster()
    {
        if (!m_cluster.empty())
            m_out << elementHead(Ebml::Cluster, m_cluster.size()) << m_cluster;
    }

    std::ostream &m_out;
    VideoShape m_shape;
    int m_keyInterval;
    Vp9Encoder m_colours, m_alpha;
    std::vector<std::uint8_t> m_grey, m_opaque;
    std::int64_t m_segmentStart = 0;
    int m_frame = 0;
    std::string m_cluster, m_cues;
};

} // namespace

std::unique_ptr<VideoWriter> webmWriter(std::ostream &out, const VideoShape &shape)
{
    return std::make_unique<WebmWriter>(out, shape);
}

} // namespace furiko
