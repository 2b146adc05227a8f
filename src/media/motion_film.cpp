#include "furiko/media/motion_film.h"

#include "furiko/core/text.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/vts.h"
#include "furiko/media/baked_takes.h"
#include "furiko/render/cpu_renderer.h"

#include <charconv>

namespace furiko {
namespace {

constexpr Message badBackground{
    Severity::Error, "usage",
    FURIKO_TEXT(
        "expected a colour such as #00FF00, or transparent, white, black, green or blue, but was given %1")};
constexpr Message mp4IsOpaque{
    Severity::Error, "bad-argument",
    FURIKO_TEXT("an MP4 cannot be transparent; choose a colour, or WebM or ProRes")};

ImageSize videoSizeOf(const std::string &text, const Box &shown, const Canvas &canvas, VideoFormat format)
{
    const bool isPicture =
        format == VideoFormat::Apng || format == VideoFormat::Gif || format == VideoFormat::WebP;
    const bool hasBothSides = text.find_first_of("xX") != std::string::npos;
    const int usualSide = isPicture ? 720 : 1080;
    const PictureSize given =
        PictureSize::from(hasBothSides || text.empty() ? text : text + 'x' + text, canvas, usualSide);
    const Vec2 shape = shown.size() / std::max(shown.size().x, shown.size().y);
    const auto sideOf = [&](int pixels, float share) {
        const int side =
            hasBothSides ? pixels
                         : std::max(1, static_cast<int>(std::lround(
                                           share * static_cast<float>(std::max(given.width, given.height)))));
        // H.264 needs even sides, and video editors prefer them.
        return format == VideoFormat::Mp4 || (!isPicture && !hasBothSides) ? side + side % 2 : side;
    };
    return {sideOf(given.width, shape.x), sideOf(given.height, shape.y)};
}

} // namespace

FilmedTake::FilmedTake(const Document &document, const Shared<Take> &take, std::span<const float> pose,
                       float fps)
    : FilmedTake(sceneOf(document, Status(document)), take, pose, fps)
{}

FilmedTake::FilmedTake(const Scene &scene, const Shared<Take> &take, std::span<const float> pose, float fps)
    : m_repeats(take->loops && closesLoop(scene, *take))
    , m_poser(scene, take, swingOf(scene, *take, pose, m_repeats), pose)
    , m_frames(m_repeats ? std::max(1, static_cast<int>(std::lround(take->duration * fps)))
                         : TakeClock(*take, fps).frameCount)
    , m_frameSeconds(m_repeats ? take->duration / static_cast<float>(m_frames) : 1 / fps)
{}

const DrawList &FilmedTake::at(int frame)
{
    const float time = static_cast<float>(frame % m_frames) * m_frameSeconds;
    return std::exchange(m_last, frame) == frame - 1 ? m_poser.at(time, m_frameSeconds) : m_poser.at(time);
}

Box FilmedTake::bounds()
{
    constexpr int mostPoses = 240;
    Box box;
    for (int frame = 0; frame < m_frames; frame += m_frames / mostPoses + 1)
        box.include(at(frame).framing());
    m_last.reset();
    return box;
}

Rgba backgroundNamed(const std::string &text)
{
    if (lowerCase(text) == "transparent")
        return {};
    std::string digits = text.substr(text.starts_with('#') ? 1 : 0);
    for (const auto &[name, own] :
         {std::pair("white", "FFFFFF"), {"black", "000000"}, {"green", "00FF00"}, {"blue", "0000FF"}})
        digits = lowerCase(text) == name ? own : digits;
    unsigned color = 0;
    const char *end = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(digits.data(), end, color, 16).ptr != end)
        throw Error({badBackground, {text}});
    return {static_cast<std::uint8_t>(color >> 16), static_cast<std::uint8_t>(color >> 8),
            static_cast<std::uint8_t>(color), 255};
}

Film filmOf(const Document &document, const Shared<Take> &take, std::span<const float> pose,
            const VideoLook &look, VideoFormat format)
{
    const Model &model = modelOf(document);
    const Rgba background =
        look.background.value_or(format == VideoFormat::Mp4 ? backgroundNamed("white") : Rgba());
    if (format == VideoFormat::Mp4 && background.a == 0)
        throw Error({mp4IsOpaque});
    const float physicsFps = TakeClock(*take, playedFps(document)).fps;
    const float fps = look.fps.value_or(format == VideoFormat::Apng  ? physicsFps / std::ceil(physicsFps / 60)
                                        : format == VideoFormat::Gif ? 25
                                                                     : 30);
    const auto filmed = std::make_shared<FilmedTake>(document, take, pose, fps);
    Box shown = look.frame.value_or(model.rig->canvas.bounds());
    if (const Box figure = look.framesFigure && !look.frame ? filmed->bounds() : Box();
        figure.size().x > 0 && figure.size().y > 0)
        shown = figure.grown(Vec2{1, 1} * (0.02f * std::max(figure.size().x, figure.size().y)));
    const ImageSize size = videoSizeOf(look.size, shown, model.rig->canvas, format);
    const View view = View::fitting(shown, {static_cast<float>(size.width), static_cast<float>(size.height)});
    return {{size, fps, look.laps * filmed->framesPerLap()},
            [filmed, view, background, &model, renderer = std::make_shared<CpuRenderer>()](int frame,
                                                                                           Image &target) {
                renderer->draw(filmed->at(frame), model.textures, view, {background, background}, target);
            }};
}

} // namespace furiko
