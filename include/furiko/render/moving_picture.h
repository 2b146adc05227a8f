#pragma once

#include "furiko/render/cpu_renderer.h"

namespace furiko {

/// The part of model space in which two poses of one rig can look different. It may be empty.
Box changesBetween(const DrawList &before, const DrawList &after);

/// Keeps up with a moving model on the CPU. It draws again only what has changed, and draws fewer pixels for
/// as long as that is too slow for 30 frames a second.
class MovingPicture
{
public:
    /// It stands for a picture of the size that was asked for, but may be smaller.
    const Image &image() const { return m_image; }
    bool isSharp() const { return m_scale == 1; }

    void update(const DrawList &list, const Textures &textures, const View &view, const Backdrop &backdrop,
                ImageSize size);
    /// Tells it how long the last update took, if that followed closely on the one before.
    void noteTime(double seconds);
    /// The next update is at full size.
    void noteRest();

private:
    CpuRenderer m_renderer;
    Image m_image;
    int m_coarseness = 0;
    int m_run = 0; ///< How many frames in a row were too slow; or, if negative, quick enough for more pixels.

    // What the image shows.
    float m_scale = 1;
    DrawList m_list;
    Textures m_textures;
    View m_view;
    Backdrop m_backdrop;
};

} // namespace furiko
