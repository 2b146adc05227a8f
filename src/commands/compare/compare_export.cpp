#include "compare/sides.h"
#include "files/writing.h"
#include "furiko/commands/pictures.h"
#include "furiko/document/conversion.h"
#include "furiko/document/vts.h"
#include "furiko/formats/image/gif.h"
#include "furiko/playback/player.h"
#include "furiko/render/cpu_renderer.h"
#include "furiko/storage/mp4.h"
#include "furiko/tuning/test_takes.h"
#include "pictures/lines.h"
#include "takes/take_arguments.h"

namespace furiko {
namespace {

constexpr Message badClipEnding{Severity::Error, "unknown-ending",
                                FURIKO_TEXT("the name must end in .gif or .mp4")};
constexpr Message clipCutShort{Severity::Notice, "cut-short",
                               FURIKO_TEXT("the clip shows the first %1 seconds of the take")};

constexpr float longestClip = 30;    // Seconds. A longer one is more than chat apps take.
constexpr float pullClipSeconds = 6; // Long enough to see which side settles first.
constexpr int usualClipHeight = 540;
constexpr Rgba clipGround{236, 238, 242, 255};

/// Drawn with strokes, as no font is at hand without Qt.
void drawLetter(Image &image, int side)
{
    static const std::array<std::vector<Vec2>, 2> letters{
        {{{0, 10}, {4, 0}, {8, 10}, {6.6f, 6.5f}, {1.4f, 6.5f}},
         {{0, 4.8f},
          {0, 0},
          {4.5f, 0},
          {6.3f, 1.2f},
          {6.3f, 3.6f},
          {4.5f, 4.8f},
          {0, 4.8f},
          {0, 10},
          {5, 10},
          {7, 8.7f},
          {7, 6.1f},
          {5, 4.8f},
          {4.5f, 4.8f}}}};
    const float unit = static_cast<float>(image.height) / 200;
    const auto placed = [&](Vec2 point) { return (point + Vec2{6, 6}) * unit; };
    for (const auto &[width, color] :
         {std::pair(3.6f, 0xFFFFFFU), {1.7f, side == 0 ? 0x666B75U : plotColors[0]}}) {
        for (std::size_t i = 1; i < letters[side].size(); ++i)
            drawLine(image, placed(letters[side][i - 1]), placed(letters[side][i]), width * unit, color);
    }
}

/// One model that plays one take twice, with the physics of A on the left and that of B on the right.
class SideBySide
{
public:
    SideBySide(const Document &document, const std::array<Document, 2> &sides, const Shared<Take> &take,
               int height)
        : m_model(modelOf(document))
    {
        for (std::size_t i = 0; i < sides.size(); ++i) {
            Document played = document;
            std::tie(played.groups, played.fps) = std::tie(sides[i].groups, sides[i].fps);
            m_players[i].load(sceneOf(played, Status(played)));
            m_players[i].setTake(take);
            m_players[i].advance(0);
        }
        const Box art = m_players[1].drawList().framing();
        const Box shown = art.grown({art.size().x / 8, art.size().y / 30}); // Room to swing in.
        const float shape = shown.size().x / shown.size().y;
        const auto even = [](float pixels) { return 2 * static_cast<int>(pixels / 2); };
        m_half = Image(even(static_cast<float>(height) * (shape > 0 ? std::clamp(shape, 0.4f, 1.2f) : 1)),
                       even(static_cast<float>(height)));
        m_view = View::fitting(shown, {static_cast<float>(m_half.width), static_cast<float>(m_half.height)});
        m_frame = Image(2 * m_half.width, m_half.height);
    }

    ImageSize size() const { return {m_frame.width, m_frame.height}; }

    const Image &frameAt(float time)
    {
        for (int side = 0; side < 2; ++side) {
            m_players[side].advance(time - m_time);
            m_renderer.draw(m_players[side].drawList(), m_model.textures, m_view, {clipGround, clipGround},
                            m_half);
            drawLetter(m_half, side);
            for (int y = 0; y < m_half.height; ++y)
                std::copy_n(m_half.row(y), m_half.width,
                            m_frame.row(y) + std::ptrdiff_t{side} * m_half.width);
        }
        m_time = time;
        const auto middle = static_cast<float>(m_half.width);
        drawLine(m_frame, {middle, 0}, {middle, static_cast<float>(m_frame.height)}, 2, 0xFFFFFF);
        return m_frame;
    }

private:
    const Model &m_model;
    std::array<Player, 2> m_players;
    CpuRenderer m_renderer;
    View m_view;
    Image m_half;
    Image m_frame;
    float m_time = 0;
};

std::string encodeClip(SideBySide &clip, float seconds, bool isGif, Progress &progress)
{
    const int fps = isGif ? 25 : 30; // A GIF's frames last whole hundredths of a second.
    const int frameCount = std::max(1, static_cast<int>(seconds * static_cast<float>(fps)));
    const auto frameAt = [&](int frame) -> const Image & {
        progress.report(static_cast<double>(frame) / frameCount);
        return clip.frameAt(static_cast<float>(frame) / static_cast<float>(fps));
    };
    if (!isGif)
        return encodeMp4(clip.size(), fps, frameCount, frameAt);
    GifWriter writer(frameAt(0), 100 / fps);
    for (int frame = 0; frame < frameCount; ++frame)
        writer.add(frameAt(frame));
    return writer.finish();
}

Result<Outcome> runCompareExport(const Call &call)
{
    const std::filesystem::path path = pathArgument(call);
    const bool isGif = nameEndsWith(path, ".gif");
    if (!isGif && !nameEndsWith(path, ".mp4"))
        return refuse({badClipEnding, {}, {path}});
    WritePlan plan;
    const bool namesTake = call.arguments.find("take") || call.arguments.find("source");
    Take take = namesTake ? *playedTake(call.document, takeArgument(call, plan.notes))
                          : testTake(call.document, TestMotion::Pull);
    take.duration = namesTake ? take.duration : pullClipSeconds;
    if (take.duration > longestClip)
        plan.notes.push_back({clipCutShort, {formatNumber(longestClip)}});
    const auto [before, after] = sidesArgument(call);
    SideBySide clip(call.document, {before, after}, take,
                    static_cast<int>(call.arguments.floatOr("height", usualClipHeight)));
    plan.files.push_back(
        {path, encodeClip(clip, std::min(take.duration, longestClip), isGif, call.progress)});
    return writeOut(call, std::move(plan), path);
}

} // namespace

Command compareExportCommand()
{
    return {.name = "compare_export",
            .label = FURIKO_TEXT("Export Clip"),
            .description = "Write a clip of this model with the physics of A on the left and of B on the "
                           "right, by the path's ending: a GIF, or an MP4 if ffmpeg is installed. The take "
                           "is by default the test motion Pull.",
            .effect = Command::Writes,
            .pace = Command::Slow,
            .followsFiles = true,
            .inputSchema = object(takeMembers({{"path*", text()},
                                               {"a", sideSchema("By default as opened")},
                                               {"b", sideSchema("By default as now")},
                                               {"height", whole("Pixels; by default 540", 64, 2160)},
                                               {"accept", acceptSchema()}})),
            .outputSchema = writtenSchema(),
            .run = runCompareExport};
}

} // namespace furiko
