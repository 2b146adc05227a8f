#pragma once

#include "furiko/render/view.h"
#include "furiko/rig/draw_list.h"

namespace furiko {

/// Holds everything that is needed to draw one picture of a model. Lengths are in device pixels.
struct ModelFrame {
    const DrawList &list;
    Textures textures;
    View view;
    Backdrop backdrop;
    unsigned revision = 0; ///< This number changes whenever the list or the textures may have changed.
};

} // namespace furiko
