#include "furiko/rig/key_edits.h"

#include "furiko/rig/keyforms.h"

namespace furiko {
namespace {

constexpr std::size_t axesPerObject = 16;

void changeAllKeyed(Rig &rig, const auto &edit)
{
    for (Shared<Part> &part : rig.parts) {
        change(part, [&](Part &own) {
            edit(own.keyed);
            if (own.offscreen)
                edit(own.offscreen->keyed);
        });
    }
    for (Shared<Deformer> &deformer : rig.deformers)
        change(deformer, [&](Deformer &own) { withShape(own, edit); });
    for (Shared<Mesh> &mesh : rig.meshes)
        change(mesh, [&](Mesh &own) { edit(own.keyed); });
    for (Shared<Glue> &glue : rig.glues)
        change(glue, [&](Glue &own) { edit(own.keyed); });
}

/// Runtimes cannot tell keys apart that are nearer than twice their tolerance.
float keySpacing(const RigParameter &parameter)
{
    return 2.5f * static_cast<float>(std::pow(10.0, -parameter.decimals));
}

void insertKey(std::vector<float> &keys, float value, float spacing)
{
    if (std::ranges::none_of(keys, [&](float key) { return std::abs(key - value) < spacing; }))
        keys.insert(std::ranges::upper_bound(keys, value), value);
}

void changeForms(Rig &rig, const ObjectRef &object, std::span<const float> pose, const auto &edit)
{
    changeShape(rig, object, [&](auto &keyed) {
        for (auto &form : pose.empty() ? std::span(keyed.forms)
                                       : std::span(keyed.forms).subspan(nearestForm(keyed.axes, pose), 1))
            edit(form);
    });
}

float readForm(const Rig &rig, const ObjectRef &object, std::span<const float> pose, const auto &read)
{
    float value = 0;
    readObject(rig, object, [&](const auto &own) {
        withShape(own, [&](const auto &keyed) { value = read(keyed.forms[nearestForm(keyed.axes, pose)]); });
    });
    return value;
}

template <typename Form>
Form mirrored(const Form &form, const Form &neutral)
{
    const std::span<const Vec2> rest = pointsOf(neutral);
    Box box;
    box.include(rest);
    Form result = form;
    for (std::size_t i = 0; i < rest.size(); ++i) {
        const Vec2 opposite{2 * box.centre().x - rest[i].x, rest[i].y};
        const auto twin = std::ranges::min_element(
                              rest, {}, [&](Vec2 point) { return dot(point - opposite, point - opposite); })
                          - rest.begin();
        const Vec2 shift = pointsOf(form)[twin] - rest[twin];
        pointsOf(result)[i] = rest[i] + Vec2{-shift.x, shift.y};
    }
    if constexpr (requires { form.angle; })
        result.angle = 2 * neutral.angle - form.angle;
    return result;
}

} // namespace

bool isValid(const Parameter &parameter)
{
    constexpr std::size_t longestId = 63;
    const auto isControl = [](unsigned char c) { return c < 0x20 || c == 0x7F; };
    return !parameter.id.empty() && parameter.id.size() <= longestId
           && std::ranges::none_of(parameter.id, isControl) && parameter.halfRange() >= 0.01f
           && parameter.halfRange() <= 1e6f && parameter.defaultValue >= parameter.minimum
           && parameter.defaultValue <= parameter.maximum;
}

Rig addParameter(Rig rig, const Parameter &parameter)
{
    if (isValid(parameter) && !rig.parameterTable().contains(parameter.id))
        rig.parameters.push_back({parameter});
    return rig;
}

Rig changeParameter(Rig rig, int index, const Parameter &parameter)
{
    const Parameter old = static_cast<const Parameter &>(rig.parameters[index]);
    if (!isValid(parameter) || rig.parameterTable().indexOf(parameter.id).value_or(index) != index)
        return rig;
    Rig changed = rig;
    static_cast<Parameter &>(changed.parameters[index]) = parameter;
    if ((old.minimum == parameter.minimum && old.maximum == parameter.maximum) || old.halfRange() == 0)
        return changed;

    const auto moved = [&](float key) {
        return std::lerp(parameter.minimum, parameter.maximum,
                         (key - old.minimum) / (old.maximum - old.minimum));
    };
    bool ascends = true;
    const auto moveKeys = [&](Axis &axis) {
        if (axis.parameter == index)
            std::ranges::transform(axis.keys, axis.keys.begin(), moved);
        ascends &= std::ranges::adjacent_find(axis.keys, std::greater_equal()) == axis.keys.end();
    };
    changeAllKeyed(changed, [&](auto &keyed) {
        std::ranges::for_each(keyed.axes, moveKeys);
        for (auto &shape : keyed.shapes) {
            moveKeys(shape.axis);
            for (ShapeLimit &limit : shape.limits) {
                for (Vec2 &point : limit.points)
                    point.x = limit.parameter == index ? moved(point.x) : point.x;
            }
        }
    });
    return ascends ? changed : rig;
}

Rig removeParameter(Rig rig, int index)
{
    const float value = rig.parameters[index].defaultValue;
    const auto shift = [=](int &parameter) { parameter -= parameter > index ? 1 : 0; };
    changeAllKeyed(rig, [&](auto &keyed) {
        dropAxis(keyed, index, value);
        for (Axis &axis : keyed.axes)
            shift(axis.parameter);
        std::erase_if(keyed.shapes, [&](const auto &shape) { return shape.axis.parameter == index; });
        for (auto &shape : keyed.shapes) {
            shift(shape.axis.parameter);
            std::erase_if(shape.limits, [&](const ShapeLimit &limit) { return limit.parameter == index; });
            for (ShapeLimit &limit : shape.limits)
                shift(limit.parameter);
        }
    });
    rig.parameters.erase(rig.parameters.begin() + index);
    return rig;
}

bool takesKeys(const Rig &rig, int parameter)
{
    bool takes = true;
    forEachKeyed(rig, [&](const auto &keyed) {
        takes &= std::ranges::none_of(keyed.shapes,
                                      [&](const auto &shape) { return shape.axis.parameter == parameter; });
    });
    return takes;
}

Rig addKey(Rig rig, const ObjectRef &object, int parameter, float value)
{
    const RigParameter range = rig.parameters[parameter];
    if (!takesKeys(rig, parameter) || std::isnan(value))
        return rig;
    changeShape(rig, object, [&](auto &keyed) {
        const std::optional<int> axis = axisOn(keyed.axes, parameter);
        std::vector<float> keys = axis ? keyed.axes[*axis].keys : std::vector{range.minimum};
        const std::size_t others = keyed.forms.size() / keys.size();
        for (const float key :
             axis ? std::vector{value} : std::vector{range.maximum, range.defaultValue, value})
            insertKey(keys, range.clamped(key), keySpacing(range));
        if (others * keys.size() > keyformLimit || (!axis && keyed.axes.size() == axesPerObject))
            return;
        if (axis)
            setKeys(keyed, *axis, keys);
        else
            addAxes(keyed, {{parameter, keys}}, [](auto &, auto) {});
    });
    return rig;
}

bool hasKey(const Rig &rig, const ObjectRef &object, int parameter, float value)
{
    const std::vector<Axis> axes = axesOf(rig, object);
    const std::optional<int> axis = axisOn(axes, parameter);
    return axis
           && std::abs(axes[*axis].keys[nearestKey(axes[*axis], value)] - value)
                  < keySpacing(rig.parameters[parameter]);
}

Rig removeKey(Rig rig, const ObjectRef &object, int parameter, float value)
{
    if (!indexOf(rig, object) || !hasKey(rig, object, parameter, value))
        return rig;
    const float rest = rig.parameters[parameter].defaultValue;
    changeShape(rig, object, [&](auto &keyed) {
        const int axis = *axisOn(keyed.axes, parameter);
        std::vector<float> keys = keyed.axes[axis].keys;
        const int doomed = nearestKey(keyed.axes[axis], value);
        if (doomed == 0 || doomed == std::ssize(keys) - 1) {
            dropAxis(keyed, parameter, rest);
        } else {
            keys.erase(keys.begin() + doomed);
            setKeys(keyed, axis, keys);
        }
    });
    return rig;
}

std::vector<float> snappedToKeys(const Rig &rig, const ObjectRef &object, std::span<const float> pose)
{
    std::vector snapped(pose.begin(), pose.end());
    for (const Axis &axis : axesOf(rig, object))
        snapped[axis.parameter] = axis.keys[nearestKey(axis, pose[axis.parameter])];
    return snapped;
}

Rig movePoints(Rig rig, const ObjectRef &object, std::span<const float> pose, std::span<const Vec2> offsets)
{
    Poser poser(rig);
    poser.pose(pose);
    const Space *space = indexOf(rig, object) ? poser.spaceOf(parentDeformerOf(rig, object)) : nullptr;
    if (!space)
        return rig;
    changeForms(rig, object, pose, [&](auto &form) {
        for (std::size_t i = 0; i < std::min(offsets.size(), pointsOf(form).size()); ++i) {
            Vec2 &point = pointsOf(form)[i];
            if (const Vec2 moved =
                    offsets[i] == Vec2{} ? point : space->unmap(space->map(point) + offsets[i], point);
                std::isfinite(moved.x + moved.y))
                point = moved;
        }
    });
    return rig;
}

Rig turnRotation(Rig rig, const ObjectRef &object, std::span<const float> pose, float degrees, float factor)
{
    changeForms(rig, object, pose, [&](auto &form) {
        if constexpr (requires { form.angle; }) {
            if (std::isfinite(form.angle + degrees) && std::isnormal(form.scale * factor)) {
                form.angle += degrees;
                form.scale *= factor;
            }
        }
    });
    return rig;
}

Rig mirrorKeyform(Rig rig, const ObjectRef &object, std::span<const float> pose, int parameter)
{
    const RigParameter range = rig.parameters[parameter];
    const std::vector<float> here =
        indexOf(rig, object) ? snappedToKeys(rig, object, pose) : std::vector<float>();
    if (here.empty() || !hasKey(rig, object, parameter, here[parameter]))
        return rig;
    std::vector<float> neutral = here;
    std::vector<float> opposite = here;
    neutral[parameter] = range.defaultValue;
    opposite[parameter] = 2 * range.defaultValue - here[parameter];
    if (opposite == here || range.clamped(opposite[parameter]) != opposite[parameter])
        return rig;

    Rig keyedRig =
        addKey(addKey(rig, object, parameter, neutral[parameter]), object, parameter, opposite[parameter]);
    if (!hasKey(keyedRig, object, parameter, opposite[parameter]))
        return rig;
    changeShape(keyedRig, object, [&](auto &keyed) {
        keyed.forms[nearestForm(keyed.axes, opposite)] = mirrored(
            keyed.forms[nearestForm(keyed.axes, here)], keyed.forms[nearestForm(keyed.axes, neutral)]);
    });
    return keyedRig;
}

float opacityAt(const Rig &rig, const ObjectRef &object, std::span<const float> pose)
{
    return readForm(rig, object, pose, [](const auto &form) { return form.look.opacity; });
}

float orderAt(const Rig &rig, const ObjectRef &object, std::span<const float> pose)
{
    return readForm(rig, object, pose, [](const auto &form) {
        if constexpr (requires { form.order; })
            return form.order;
        else
            return 0.0f;
    });
}

Rig setOpacity(Rig rig, const ObjectRef &object, std::span<const float> pose, float opacity)
{
    changeForms(rig, object, pose,
                [&](auto &form) { form.look.opacity = std::min(1.0f, std::max(0.0f, opacity)); });
    return rig;
}

Rig setOrder(Rig rig, const ObjectRef &object, std::span<const float> pose, float order)
{
    changeForms(rig, object, pose, [&](auto &form) {
        if constexpr (requires { form.order; })
            form.order = std::round(std::min(1000.0f, std::max(0.0f, order)));
    });
    return rig;
}

std::vector<float> softWeights(std::span<const Vec2> points, std::span<const int> chosen, float radius)
{
    std::vector<float> weights(points.size());
    for (const int centre : chosen) {
        weights[centre] = 1;
        for (std::size_t i = 0; radius > 0 && i < points.size(); ++i)
            weights[i] = std::max(weights[i], smoothStep(1 - norm(points[i] - points[centre]) / radius));
    }
    return weights;
}

} // namespace furiko
