#pragma once

#include "furiko/rig/rig.h"

#include <algorithm>

namespace furiko {

// Reshaping an object's grid of keyforms, for any kind of form.

Look mixForms(const Look &from, const Look &to, float share);
PartForm mixForms(const PartForm &from, const PartForm &to, float share);
GlueForm mixForms(const GlueForm &from, const GlueForm &to, float share);
WarpForm mixForms(WarpForm from, const WarpForm &to, float share);
MeshForm mixForms(MeshForm from, const MeshForm &to, float share);
RotationForm mixForms(RotationForm from, const RotationForm &to, float share);

/// What a form has in its parent's space.
template <typename Form>
auto pointsOf(Form &form)
{
    if constexpr (requires { form.origin; })
        return std::span(&form.origin, 1);
    else
        return std::span(form.points);
}

/// Which of the axes is on that parameter.
std::optional<int> axisOn(const std::vector<Axis> &axes, int parameter);
/// How far apart in the list two forms are whose keys are next to each other on an axis. For the axis past
/// the last, how many forms there are.
std::size_t strideOf(const std::vector<Axis> &axes, std::size_t axis);
int nearestKey(const Axis &axis, float value);
/// The form at the keys that are nearest to a pose.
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

/// Leaves the object as it is at `value`, whatever the parameter does.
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
