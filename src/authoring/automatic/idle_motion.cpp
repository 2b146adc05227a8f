#include "furiko/authoring/idle_motion.h"

#include "furiko/core/standard_parameters.h"
#include "furiko/core/text.h"

#include "furiko/model/motion.h"
#include <algorithm>

namespace furiko {

Model withIdleMotion(Model model)
{
    if (std::ranges::any_of(model.motions,
                            [](const Shared<Motion> &motion) { return motion->group == "Idle"; }))
        return model;
    constexpr float seconds = 8;
    const ParameterTable table = model.rig->parameterTable();
    Motion idle{.name = "idle",
                .group = "Idle",
                .duration = seconds,
                .loops = true,
                .restrictedBeziers = true,
                .fadeIn = 0.5f,
                .fadeOut = 0.5f};
    const auto add = [&](Standard standard, std::initializer_list<Vec2> points) {
        const std::optional<int> index = indexOf(table, standard);
        if (!index)
            return;
        Curve &curve = idle.curves.emplace_back(Curve{.id = table[*index].id, .keys = {{*points.begin()}}});
        for (const Vec2 to : std::span(points).subspan(1)) {
            const Vec2 from = curve.keys.back().point;
            const float third = rounded((to.x - from.x) / 3, 3);
            curve.keys.push_back(
                {to, Easing::Bezier, {rounded(from.x + third, 3), from.y}, {rounded(to.x - third, 3), to.y}});
        }
    };
    add(Standard::AngleX, {{0, 0}, {1.5f, 12}, {5, -10}, {seconds, 0}});
    add(Standard::AngleY, {{0, 0}, {2.5f, 5}, {6, -4}, {seconds, 0}});
    add(Standard::AngleZ, {{0, 0}, {2, -8}, {5.5f, 9}, {seconds, 0}});
    add(Standard::BodyAngleX, {{0, 0}, {2, 3}, {5.5f, -3}, {seconds, 0}});
    add(Standard::Breath, {{0, 0}, {2, 1}, {4, 0}, {6, 1}, {seconds, 0}});
    for (const Standard eye : {Standard::EyeLOpen, Standard::EyeROpen})
        add(eye, {{0, 1}, {2.4f, 1}, {2.5f, 0}, {2.7f, 1}, {6.1f, 1}, {6.2f, 0}, {6.4f, 1}, {seconds, 1}});
    if (!idle.curves.empty())
        model.motions.emplace_back(std::move(idle));
    return model;
}

} // namespace furiko
