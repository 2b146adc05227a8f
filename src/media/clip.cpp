#include "furiko/media/clip.h"

#include "furiko/document/model_edits.h"
#include "furiko/formats/image/gif.h"
#include "furiko/media/mp4.h"
#include "furiko/media/pictures.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/player.h"
#include "furiko/render/cpu_renderer.h"
#include "lines.h"

namespace furiko {

namespace {

constexpr Rgba clipGround{236, 238, 242, 255};

/// Draws the letter of a side with strokes, as no font is available without Qt.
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

/// Plays one take twice on one model, with the physics of A on the left and that of B on the right.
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

} // namespace

std::string sideBySideClip(const Document &document, const std::array<Document, 2> &sides,
                           const Shared<Take> &take, int height, ClipFormat format, Progress &progress)
{
    SideBySide clip(document, sides, take, height);
    const bool isGif = format == ClipFormat::Gif;
    const int fps = isGif ? 25 : 30; // A GIF's frames last whole hundredths of a second.
    const int frameCount =
        std::max(1, static_cast<int>(std::min(take->duration, longestClip) * static_cast<float>(fps)));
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

} // namespace furiko
