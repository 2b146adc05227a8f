#include "furiko/render/moving_picture.h"

namespace furiko {
namespace {

constexpr std::array scales{1.0f, 0.7f, 0.5f, 0.35f}; // Each has half the pixels of the one before.
constexpr double drawingSeconds = 0.024;              // The rest of a frame is for the window.

} // namespace

Box changesBetween(const DrawList &before, const DrawList &after)
{
    const auto isAlike = [](const DrawList::State &first, const DrawList::State &second) {
        return first.on == second.on && first.look == second.look && first.renderOrder == second.renderOrder;
    };
    const bool layersAreAlike = std::ranges::equal(before.layers, after.layers, isAlike);
    Box box;
    for (int mesh = 0; mesh < std::ssize(after.meshes); ++mesh) {
        if (layersAreAlike && isAlike(before.meshes[mesh], after.meshes[mesh])
            && std::ranges::equal(before.verticesOf(mesh), after.verticesOf(mesh)))
            continue;
        for (const DrawList *list : {&before, &after}) {
            if (list->meshes[mesh].on) // It may be a mask, even if it is not drawn.
                box.include(list->verticesOf(mesh));
        }
    }
    return box;
}

void MovingPicture::update(const DrawList &list, const Textures &textures, const View &view,
                           const Backdrop &backdrop, ImageSize size)
{
    const float scale = m_scale = scales[m_coarseness];
    const auto scaled = [=](int pixels) {
        return static_cast<int>(std::ceil(static_cast<float>(pixels) * scale));
    };
    const bool isResized = m_image.width != scaled(size.width) || m_image.height != scaled(size.height);
    if (isResized)
        m_image = Image(scaled(size.width), scaled(size.height));
    const View ownView = view.zoomed(scale, {});
    const Backdrop ownBackdrop{backdrop.first, backdrop.second, scaled(backdrop.cell)};
    if (!isResized && list.rig.sharesWith(m_list.rig) && ownView == m_view && ownBackdrop == m_backdrop
        && std::ranges::equal(textures, m_textures, &Shared<Texture>::sharesWith))
        m_renderer.drawWithin(changesBetween(m_list, list), list, textures, ownView, ownBackdrop, m_image);
    else
        m_renderer.draw(list, textures, ownView, ownBackdrop, m_image);
    std::tie(m_list, m_textures, m_view, m_backdrop) = std::tie(list, textures, ownView, ownBackdrop);
}

void MovingPicture::noteTime(double seconds)
{
    // The resolution is slow to rise again, so that the picture does not flicker between two sizes.
    constexpr int slowRun = 8, quickRun = -30;
    m_run = seconds > drawingSeconds       ? std::max(m_run, 0) + 1
            : 2 * seconds < drawingSeconds ? std::min(m_run, 0) - 1
                                           : 0;
    if (m_run == slowRun || m_run == quickRun)
        m_coarseness = std::clamp(m_coarseness + (std::exchange(m_run, 0) > 0 ? 1 : -1), 0,
                                  static_cast<int>(scales.size()) - 1);
}

void MovingPicture::noteRest()
{
    m_coarseness = m_run = 0;
}

} // namespace furiko
