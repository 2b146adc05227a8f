#pragma once

#include "furiko/rig/rig.h"

#include <algorithm>

namespace furiko {

// These functions reshape an object's grid of keyforms, for any kind of form.

Look mixForms(const Look &from, const Look &to, float share);
PartForm mixForms(const PartForm &from, const PartForm &to, float share);
GlueForm mixForms(const GlueForm &from, const GlueForm &to, float share);
WarpForm mixForms(WarpForm from, const WarpForm &to, float share);
MeshForm mixForms(MeshForm from, const MeshForm &to, float share);
RotationForm mixForms(RotationForm from, const RotationForm &to, float share);

/// Returns a form's points, or a rotation's origin, in the parent's space.
template <typename Form>
auto pointsOf(Form &form)
{
    if constexpr (requires { form.origin; })
        return std::span(&form.origin, 1);
    else
        return std::span(form.points);
}

/// Returns `form` with `factor` times the points, the look, the order and the angle of `other` added.
template <typename Form>
Form summed(Form form, const Form &other, float factor)
{
    std::ranges::transform(pointsOf(form), pointsOf(other), pointsOf(form).begin(),
                           [=](Vec2 own, Vec2 added) { return own + added * factor; });
    form.look.opacity += factor * other.look.opacity;
    for (std::size_t i = 0; i < form.look.multiply.size(); ++i) {
        form.look.multiply[i] += factor * other.look.multiply[i];
        form.look.screen[i] += factor * other.look.screen[i];
    }
    if constexpr (requires { form.order; })
        form.order += factor * other.order;
    if constexpr (requires { form.angle; })
        form.angle += factor * other.angle;
    return form;
}

/// Clamps a form's opacity, colours and draw order, which summed() may have taken out of range.
template <typename Form>
Form withinRange(Form form)
{
    form.look.opacity = std::clamp(form.look.opacity, 0.0f, 1.0f);
    for (Rgb *color : {&form.look.multiply, &form.look.screen})
        std::ranges::transform(*color, color->begin(),
                               [](float channel) { return std::clamp(channel, 0.0f, 1.0f); });
    if constexpr (requires { form.order; })
        form.order = std::clamp(std::round(form.order), 0.0f, 1000.0f);
    return form;
}

/// Returns the index of the axis that is on `parameter`.
std::optional<int> axisOn(const std::vector<Axis> &axes, int parameter);
/// Returns how far apart in the list two forms are whose keys are neighbours on `axis`. For the axis past the
/// last, returns the number of forms.
std::size_t strideOf(const std::vector<Axis> &axes, std::size_t axis);
/// Returns `axes` with the parameters and the keys of `others` added.
std::vector<Axis> unionOf(std::vector<Axis> axes, const std::vector<Axis> &others);
int nearestKey(const Axis &axis, float value);
/// Returns the index of the form at the keys nearest to `pose`.
std::size_t nearestForm(const std::vector<Axis> &axes, std::span<const float> pose);

/// Gives an axis other keys, with the forms that the object had at those values.
template <typename Form>
void setKeys(Keyed<Form> &keyed, int axis, const std::vector<float> &keys)
{
    const std::vector<float> old = std::exchange(keyed.axes[axis].keys, keys);
    const std::size_t stride = strideOf(keyed.axes, axis);
    std::vector<Form> forms;
    for (std::size_t block = 0; block < keyed.forms.size(); block += stride * old.size()) {
        for (const float key : keys) {
            const float at = std::clamp(key, old.front(), old.back());
            const std::size_t lower = std::ranges::upper_bound(old, at) - old.begin() - 1;
            for (std::size_t i = block + lower * stride; i < block + (lower + 1) * stride; ++i)
                forms.push_back(at == old[lower]
                                    ? keyed.forms[i]
                                    : mixForms(keyed.forms[i], keyed.forms[i + stride],
                                               (at - old[lower]) / (old[lower + 1] - old[lower])));
        }
    }
    keyed.forms = std::move(forms);
}

/// Removes the axis on `parameter`, and leaves the object as it is at `value`.
template <typename Form>
void dropAxis(Keyed<Form> &keyed, int parameter, float value)
{
    if (const std::optional<int> axis = axisOn(keyed.axes, parameter)) {
        setKeys(keyed, *axis, {value});
        keyed.axes.erase(keyed.axes.begin() + *axis);
    }
}

/// Adds axes. `shape(form, values)` changes a copy of each present form for each combination of the new keys.
template <typename Form>
void addAxes(Keyed<Form> &keyed, const std::vector<Axis> &axes, const auto &shape)
{
    const std::vector<Form> plain = std::exchange(keyed.forms, {});
    std::vector<float> values(axes.size());
    for (std::size_t cell = 0; cell < strideOf(axes, axes.size()); ++cell) {
        for (std::size_t i = 0; i < axes.size(); ++i)
            values[i] = axes[i].keys[cell / strideOf(axes, i) % axes[i].keys.size()];
        for (const Form &form : plain)
            shape(keyed.forms.emplace_back(form), std::span<const float>(values));
    }
    keyed.axes.insert(keyed.axes.end(), axes.begin(), axes.end());
}

/// Returns the object on exactly `axes`, in that order. A dropped axis is fixed at its value in `rest`.
template <typename Form>
Keyed<Form> onAxes(Keyed<Form> keyed, const std::vector<Axis> &axes, std::span<const float> rest)
{
    if (keyed.axes == axes)
        return keyed;
    for (const Axis &own : std::vector(keyed.axes)) {
        if (const std::optional<int> kept = axisOn(axes, own.parameter))
            setKeys(keyed, *axisOn(keyed.axes, own.parameter), axes[*kept].keys);
        else
            dropAxis(keyed, own.parameter, rest[own.parameter]);
    }
    std::vector<Form> forms;
    for (std::size_t cell = 0; cell < strideOf(axes, axes.size()); ++cell) {
        std::size_t place = 0;
        for (std::size_t i = 0; i < axes.size(); ++i) {
            if (const std::optional<int> own = axisOn(keyed.axes, axes[i].parameter))
                place += cell / strideOf(axes, i) % axes[i].keys.size() * strideOf(keyed.axes, *own);
        }
        forms.push_back(keyed.forms[place]);
    }
    return {axes, std::move(forms), std::move(keyed.shapes)};
}

/// Puts both objects on `axes`, and adds `factor` times each form of `other` to that of `keyed`.
template <typename Form>
Keyed<Form> sumOf(Keyed<Form> keyed, const Keyed<Form> &other, float factor, const std::vector<Axis> &axes,
                  std::span<const float> rest)
{
    keyed = onAxes(std::move(keyed), axes, rest);
    std::ranges::transform(keyed.forms, onAxes(other, axes, rest).forms, keyed.forms.begin(),
                           [=](const Form &own, const Form &added) { return summed(own, added, factor); });
    return keyed;
}

/// Maps every point through `convert`. Blend shapes are offsets, so they are converted around the `rest`
/// form.
template <typename Form>
void convertPoints(Keyed<Form> &keyed, std::span<const float> rest, const auto &convert)
{
    const auto base = pointsOf(keyed.forms[nearestForm(keyed.axes, rest)]);
    for (BlendShape<Form> &shape : keyed.shapes) {
        for (Form &form : shape.forms)
            std::ranges::transform(pointsOf(form), base, pointsOf(form).begin(),
                                   [&](Vec2 shift, Vec2 at) { return convert(at + shift) - convert(at); });
    }
    for (Form &form : keyed.forms)
        std::ranges::transform(pointsOf(form), pointsOf(form).begin(), convert);
}

/// Calls `edit` with each keyform, and each form of a blend shape.
void forEachForm(auto &keyed, const auto &edit)
{
    std::ranges::for_each(keyed.forms, edit);
    for (auto &shape : keyed.shapes)
        std::ranges::for_each(shape.forms, edit);
}

/// Calls `read` with the keyforms of every object of the rig.
void forEachKeyed(const Rig &rig, const auto &read)
{
    for (const Shared<Part> &part : rig.parts) {
        read(part->keyed);
        if (part->offscreen)
            read(part->offscreen->keyed);
    }
    for (const Shared<Deformer> &deformer : rig.deformers)
        std::visit([&](const auto &kind) { read(kind.keyed); }, deformer->kind);
    for (const Shared<Mesh> &mesh : rig.meshes)
        read(mesh->keyed);
    for (const Shared<Glue> &glue : rig.glues)
        read(glue->keyed);
}

} // namespace furiko
