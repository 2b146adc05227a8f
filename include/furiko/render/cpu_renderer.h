#pragma once

#include "furiko/render/view.h"
#include "furiko/rig/draw_list.h"

namespace furiko {

/// Draws a posed rig without a graphics card, on all cores. The picture does not depend on how many there
/// are. Keep one for many frames, as it reuses its buffers.
class CpuRenderer
{
public:
    CpuRenderer();
    ~CpuRenderer();

    /// Replaces every pixel of `target`.
    void draw(const DrawList &list, const Textures &textures, const View &view, const Backdrop &backdrop,
              Image &target);
    /// Replaces only the pixels that a box of model space touches.
    void drawWithin(const Box &region, const DrawList &list, const Textures &textures, const View &view,
                    const Backdrop &backdrop, Image &target);

private:
    struct Frame;
    class Band;

    std::vector<Vec2> m_pixels; ///< The list's vertices in the target.
    std::vector<Box> m_bounds;  ///< Of each mesh there.
    std::vector<Band> m_bands;  ///< One for each worker.
};

} // namespace furiko
