#include "furiko/rig/draw_list.h"

namespace furiko {

Box DrawList::framing() const
{
    Box box;
    for (const Step &step : steps) {
        if (step.kind == Step::DrawMesh)
            box.include(verticesOf(step.index));
    }
    const Box canvas = rig->canvas.bounds();
    const Box within{{std::max(box.min.x, canvas.min.x), std::max(box.min.y, canvas.min.y)},
                     {std::min(box.max.x, canvas.max.x), std::min(box.max.y, canvas.max.y)}};
    return within.size().x > 0 && within.size().y > 0 ? within : canvas;
}

const Texture &textureOf(const Mesh &mesh, const Textures &textures)
{
    static const Texture missing;
    return mesh.texture < std::ssize(textures) ? *textures[mesh.texture] : missing;
}

} // namespace furiko
