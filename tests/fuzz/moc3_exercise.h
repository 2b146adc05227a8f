#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/render/cpu_renderer.h"
#include "furiko/rig/influence.h"
#include "furiko/rig/picking.h"
#include "furiko/rig/poser.h"

namespace furiko::test {

/// Does with a moc3 all that trusts its reader's checks. False if the reader refuses it.
inline bool exerciseMoc3(std::string_view bytes)
{
    Shared<Rig> rig;
    try {
        rig = readMoc3(bytes, {});
    } catch (const Error &) {
        return false;
    }
    const Influence influence(*rig);
    Poser poser(rig);
    CpuRenderer renderer;
    Image image(24, 24);
    for (const float share : {0.0f, 0.37f, 1.0f}) {
        std::vector<float> pose(rig->parameters.size());
        std::ranges::transform(rig->parameters, pose.begin(),
                               [&](const Parameter &p) { return std::lerp(p.minimum, p.maximum, share); });
        const DrawList &list = poser.pose(pose);
        renderer.draw(list, {}, View::fitting(list.framing(), {24, 24}), {}, image);
        meshesAt(list, {}, list.framing().centre());
    }
    return true;
}

} // namespace furiko::test
