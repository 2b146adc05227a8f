#include "furiko/render/view.h"

#include <algorithm>

namespace furiko {

View View::fitting(const Box &box, Vec2 size, float margin)
{
    const Vec2 room{std::max(1.0f, size.x - 2 * margin), std::max(1.0f, size.y - 2 * margin)};
    const float scale = std::min(room.x / box.size().x, room.y / box.size().y);
    const View view{size / 2 - box.centre() * scale, scale};
    return scale > 0 && std::isfinite(view.origin.x + view.origin.y) ? view : View{size / 2, room.y};
}

} // namespace furiko
