#include "furiko/media/clip.h"

#include "furiko/document/model_edits.h"
#include "furiko/media/motion_film.h"
#include "furiko/render/cpu_renderer.h"
#include "lettering.h"
#include "lines.h"

namespace furiko {

namespace {

constexpr Message lettersMissing{
    Severity::Warning, "no-font",
    FURIKO_TEXT("this system has no font for some letters of the captions, so the clip leaves them out")};

constexpr Rgba clipGround{236, 238, 242, 255};

/// Plays one take twice on one model, with the physics of A on the left and that of B on the right.
class SideBySide
{
public:
    SideBySide(const Document &document, const std::array<Document, 2> &sides, const Shared<Take> &take,
               const ClipLook &look, float fps, Diagnostics &notes)
        : m_model(modelOf(document))
    {
        for (const Document &side : sides) {
            Document played = document;
            std::tie(played.groups, played.fps) = std::tie(side.groups, side.fps);
            m_sides.emplace_back(played, take, document.parameters->defaultPose(), fps);
        }
        const Box art = m_sides[1].at(0).framing();
        const Box shown = look.frame.value_or(
            art.grown({art.size().x / 8, art.size().y / 30})); // It leaves room to swing in.
        const float shape = shown.size().x / shown.size().y, height = static_cast<float>(look.height);
        const auto even = [](float pixels) { return 2 * static_cast<int>(pixels / 2 + 0.01f); };
        m_half =
            Image(even(height * (shape > 0 ? std::clamp(shape, 0.5f, 8.0f / 9) : 8.0f / 9)), even(height));
        Lettering lettering;
        const auto width = static_cast<float>(m_half.width);
        for (std::size_t i = 0; i < m_captions.size(); ++i)
            m_captions[i] = lettering.line(look.captions[i], std::max(height / 22, 11.0f), 0.86f * width);
        m_watermark = lettering.line(look.watermark, height / 8, 0.9f * width);
        if (lettering.missedLetters())
            notes.push_back({lettersMissing});
        m_view = View::fitting(shown, {static_cast<float>(m_half.width), static_cast<float>(m_half.height)});
    }

    ImageSize size() const { return {2 * m_half.width, m_half.height}; }
    int frameCount() const { return m_sides[1].framesPerLap(); }

    void draw(int frame, Image &target)
    {
        for (int side = 0; side < 2; ++side) {
            m_renderer.draw(m_sides[side].at(frame), m_model.textures, m_view, {clipGround, clipGround},
                            m_half);
            letter(m_captions[side]);
            for (int y = 0; y < m_half.height; ++y)
                std::copy_n(m_half.row(y), m_half.width, target.row(y) + std::ptrdiff_t{side} * m_half.width);
        }
        const auto middle = static_cast<float>(m_half.width);
        drawLine(target, {middle, 0}, {middle, static_cast<float>(target.height)}, 2, 0xFFFFFF);
    }

private:
    /// The watermark is light with a dark edge, so that it shows on any art.
    void letter(const Coverage &caption)
    {
        const int x = (m_half.width - m_watermark.width) / 2, y = (m_half.height - m_watermark.height) / 2;
        const int shadow = std::max(1, m_half.height / 360);
        drawCoverage(m_half, m_watermark, x + shadow, y + shadow, 0x000000, 0.3f);
        drawCoverage(m_half, m_watermark, x, y, 0xFFFFFF, 0.5f);
        if (caption.width == 0)
            return;
        const int left = (m_half.width - caption.width) / 2, top = m_half.height - caption.height * 8 / 5;
        const float middle = static_cast<float>(top) + static_cast<float>(caption.height) / 2;
        drawLine(m_half, {static_cast<float>(left), middle},
                 {static_cast<float>(left + caption.width), middle},
                 1.3f * static_cast<float>(caption.height), 0x26282E);
        drawCoverage(m_half, caption, left, top, 0xFFFFFF, 1);
    }

    std::array<Coverage, 2> m_captions;
    Coverage m_watermark;
    const Model &m_model;
    std::vector<FilmedTake> m_sides;
    CpuRenderer m_renderer;
    View m_view;
    Image m_half;
};

} // namespace

Film sideBySideClip(const Document &document, const std::array<Document, 2> &sides, const Shared<Take> &take,
                    const ClipLook &look, VideoFormat format, Diagnostics &notes)
{
    const float fps =
        format == VideoFormat::Gif ? 25 : 30; // A GIF's frames last whole hundredths of a second.
    const auto clip = std::make_shared<SideBySide>(document, sides, take, look, fps, notes);
    const int mostFrames =
        std::max(1, static_cast<int>(std::lround(std::min(take->duration, longestClip) * fps)));
    return {{clip->size(), fps, std::min(clip->frameCount(), mostFrames)},
            std::bind_front(&SideBySide::draw, clip)};
}

} // namespace furiko
