#pragma once

#include "furiko/render/cpu_renderer.h"

namespace furiko {

/// Returns the part of model space in which two poses of one rig can look different. The box may be empty.
Box changesBetween(const DrawList &before, const DrawList &after);

/// Draws a moving model on the CPU. It redraws only what has changed, and lowers the resolution for as long
/// as drawing is too slow for 30 frames a second.
class MovingPicture
{
public:
    /// Returns the picture, which covers the requested view but may have fewer pixels than requested. Its red
    /// and blue are swapped, as a window has them.
    const Image &image() const { return m_image; }
    bool isSharp() const { return m_scale == 1; }

    void update(const DrawList &list, const Textures &textures, const View &view, const Backdrop &backdrop,
                ImageSize size);
    /// Reports how long the last update took. Call this only if that update closely followed the one before.
    void noteTime(double seconds);
    /// Makes the next update draw at full resolution.
    void noteRest();

private:
    CpuRenderer m_renderer{true};
    Image m_image;
    int m_coarseness = 0;
    int m_run = 0; ///< This counts slow frames in a row or, if negative, those quick enough for more pixels.

    // These members describe what the image shows.
    float m_scale = 1;
    DrawList m_list;
    Textures m_textures;
    View m_view;
    Backdrop m_backdrop;
};

} // namespace furiko
