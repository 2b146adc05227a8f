#pragma once

#include "furiko/render/view.h"
#include "furiko/rig/draw_list.h"

namespace furiko {

/// Draws a posed rig without a graphics card, on all cores. The picture does not depend on the number of
/// cores. Keep one renderer for many frames, as it reuses its buffers.
class CpuRenderer
{
public:
    /// `swapsRedAndBlue` gives the order of channels that windows use, which saves converting each frame.
    explicit CpuRenderer(bool swapsRedAndBlue = false);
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

    bool m_swapsRedAndBlue;
    std::vector<Vec2> m_pixels; ///< These are the draw list's vertices, in pixels of the target.
    std::vector<Box> m_bounds;  ///< These are the bounds of each mesh, in pixels of the target.
    std::vector<Band> m_bands;  ///< Each worker has one band.
};

} // namespace furiko
