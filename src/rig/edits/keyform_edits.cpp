#include "furiko/rig/keyform_edits.h"

#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyforms.h"

namespace furiko {

namespace {

constexpr Message unlikeCopy{Severity::Error, "wrong-kind",
                             FURIKO_TEXT("“%1” has another number of points than the copied keyform")};
constexpr Message lacksCorners{Severity::Error, "no-key",
                               FURIKO_TEXT("“%1” needs keys on both %2 and %3 for that")};

} // namespace

Result<CopiedForm> copyKeyform(const Rig &rig, const ObjectRef &object, std::span<const float> pose)
{
    if (const std::optional<Diagnostic> lack = lackOfKeyforms(rig, object))
        return refuse(*lack);
    CopiedForm copied;
    readObject(rig, object, [&](const auto &own) {
        withShape(own, [&](const auto &keyed) {
            const auto form = onAxes(keyed, {}, pose).forms.front();
            copied = {{pointsOf(form).begin(), pointsOf(form).end()}, form.look};
            if constexpr (requires { form.order; })
                copied.order = form.order;
            if constexpr (requires { form.angle; })
                std::tie(copied.angle, copied.scale) = std::tie(form.angle, form.scale);
        });
    });
    return copied;
}

Result<Rig> pasteKeyform(Rig rig, const ObjectRef &object, std::span<const float> pose,
                         const CopiedForm &copied, float share)
{
    const Result<CopiedForm> present = copyKeyform(rig, object, pose);
    if (!present || present->points.size() != copied.points.size())
        return present ? refuse(unlikeCopy, {labelOf(rig, object)}) : refuse(present.error());
    changeForms(rig, object, pose, [&](auto &form) {
        auto wanted = form;
        std::ranges::copy(copied.points, pointsOf(wanted).begin());
        wanted.look = copied.look;
        if constexpr (requires { form.order; })
            wanted.order = copied.order;
        if constexpr (requires { form.angle; })
            std::tie(wanted.angle, wanted.scale) = std::tie(copied.angle, copied.scale);
        form = withinRange(share == 1 ? wanted : mixForms(form, wanted, share));
    });
    return rig;
}

Result<Rig> synthesizeCorners(Rig rig, const ObjectRef &object, int first, int second)
{
    const std::vector<Axis> axes = axesOf(rig, object);
    const std::optional<int> across = axisOn(axes, first), down = axisOn(axes, second);
    if (!across || !down || across == down)
        return refuse(lacksCorners,
                      {labelOf(rig, object), rig.parameters[first].label(), rig.parameters[second].label()});
    // Returns how far a form lies in the list from the form at the axis's default.
    const auto awayOn = [&](int axis, std::size_t form) {
        const auto stride = static_cast<std::ptrdiff_t>(strideOf(axes, axis));
        const std::ptrdiff_t key = static_cast<std::ptrdiff_t>(form) / stride % std::ssize(axes[axis].keys);
        return stride * (key - nearestKey(axes[axis], rig.parameters[axes[axis].parameter].defaultValue));
    };
    changeShape(rig, object, [&](auto &keyed) {
        for (std::size_t i = 0; i < keyed.forms.size(); ++i) {
            const auto form = keyed.forms.begin() + static_cast<std::ptrdiff_t>(i);
            if (const std::ptrdiff_t x = awayOn(*across, i), y = awayOn(*down, i); x != 0 && y != 0)
                *form = withinRange(summed(summed(form[-y], form[-x], 1), form[-x - y], -1));
        }
    });
    return rig;
}

std::optional<std::array<int, 2>> pairOf(const ParameterTable &table, int parameter)
{
    constexpr std::array<std::array<std::string_view, 2>, 5> marks{
        {{"X", "Y"}, {"Form", "OpenY"}, {"FORM", "OPEN_Y"}, {"Smile", "Open"}, {"Angle", "Y"}}};
    const std::string &id = table[parameter].id;
    for (const auto &mark : marks) {
        for (const int own : {0, 1}) {
            const std::size_t at = id.rfind(mark[own]);
            if (const auto twin =
                    at == std::string::npos
                        ? std::nullopt
                        : table.indexOf(std::string(id).replace(at, mark[own].size(), mark[1 - own])))
                return own == 0 ? std::array{parameter, *twin} : std::array{*twin, parameter};
        }
    }
    return std::nullopt;
}

Look lookAt(const Rig &rig, const ObjectRef &object, std::span<const float> pose)
{
    Look look;
    readObject(rig, object, [&](const auto &own) {
        withShape(own, [&](const auto &keyed) { look = keyed.forms[nearestForm(keyed.axes, pose)].look; });
    });
    return look;
}

Result<Rig> setColor(Rig rig, const ObjectRef &object, std::span<const float> pose, Rgb Look::*which,
                     const Rgb &color)
{
    if (const std::optional<Diagnostic> lack = lackOfKeyforms(rig, object))
        return refuse(*lack);
    changeForms(rig, object, pose, [&](auto &form) { form.look.*which = color; });
    return rig;
}

} // namespace furiko
