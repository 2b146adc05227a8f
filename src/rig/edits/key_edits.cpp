#include "furiko/rig/key_edits.h"

namespace furiko {
namespace {

constexpr Message noSuchShape{Severity::Error, "blend-shapes", FURIKO_TEXT("“%1” has no blend shape on %2")};
constexpr Message badParameterId{Severity::Error, "bad-value",
                                 FURIKO_TEXT("an id takes 1 to %1 bytes, and no control characters")};
constexpr Message badParameterRange{Severity::Error, "bad-value",
                                    FURIKO_TEXT("the range needs room for keys, with the default inside it")};
constexpr Message parameterIdTaken{Severity::Error, "id-taken",
                                   FURIKO_TEXT("another parameter has the id %1")};
constexpr Message keysTooClose{Severity::Error, "bad-value",
                               FURIKO_TEXT("the keys of %1 would come too close together in that range")};
constexpr Message hasKeys{Severity::Error, "blend-shapes",
                          FURIKO_TEXT("%1 has ordinary keys, so it can have no blend shapes")};
constexpr Message takesNoShapes{Severity::Error, "wrong-kind",
                                FURIKO_TEXT("“%1” is neither a mesh nor a warp, so it gets no blend shape")};
constexpr Message noKeyThere{Severity::Error, "no-key", FURIKO_TEXT("“%1” has no key on %2 there")};
constexpr Message nothingToMirror{
    Severity::Error, "no-key",
    FURIKO_TEXT(
        "a keyform is mirrored across the default of %1, and its range has no other side for this one")};
constexpr Message hasNoKeyforms{Severity::Error, "wrong-kind",
                                FURIKO_TEXT("“%1” is a part, which has no keyforms")};
constexpr Message notARotation{Severity::Error, "wrong-kind", FURIKO_TEXT("“%1” is not a rotation deformer")};
constexpr Message notAMesh{Severity::Error, "wrong-kind",
                           FURIKO_TEXT("“%1” is not a mesh, so it has no draw order")};
constexpr Message badTurn{Severity::Error, "bad-value",
                          FURIKO_TEXT("that angle or scale is beyond what a model can hold")};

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

/// `keys` must include the shape's base key.
template <typename Form>
void setShapeKeys(BlendShape<Form> &shape, const std::vector<float> &keys)
{
    const float base = shape.axis.keys[shape.base];
    Keyed<Form> line{{shape.axis}, std::move(shape.forms)};
    setKeys(line, 0, keys);
    shape = {line.axes.front(), nearestKey(line.axes.front(), base), std::move(line.forms),
             std::move(shape.limits)};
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

/// Returns why `parameter` cannot be stored at `index`, which is `noIndex` for a new one, or nothing.
std::optional<Diagnostic> faultOf(const Rig &rig, const Parameter &parameter, int index)
{
    constexpr std::size_t longestId = 63;   // A moc3 has 64 bytes for it, with the closing zero.
    constexpr float leastHalfRange = 0.01f; // Room for keys that runtimes can tell apart.
    constexpr float mostHalfRange = 1e6f;
    const auto isControl = [](unsigned char c) { return c < 0x20 || c == 0x7F; };
    if (parameter.id.empty() || parameter.id.size() > longestId
        || std::ranges::any_of(parameter.id, isControl))
        return Diagnostic{badParameterId, {std::to_string(longestId)}};
    if (!(parameter.halfRange() >= leastHalfRange && parameter.halfRange() <= mostHalfRange
          && parameter.defaultValue >= parameter.minimum && parameter.defaultValue <= parameter.maximum))
        return Diagnostic{badParameterRange};
    if (rig.parameterTable().indexOf(parameter.id).value_or(index) != index)
        return Diagnostic{parameterIdTaken, {parameter.id}};
    return std::nullopt;
}

} // namespace

std::optional<Diagnostic> lackOfKeyforms(const Rig &rig, const ObjectRef &object)
{
    if (!indexOf(rig, object))
        return Diagnostic{noSuchObject, {object.id}};
    if (object.kind == ObjectRef::PartKind)
        return Diagnostic{hasNoKeyforms, {labelOf(rig, object)}};
    return std::nullopt;
}

Result<Rig> addParameter(Rig rig, const Parameter &parameter)
{
    if (const std::optional<Diagnostic> fault = faultOf(rig, parameter, noIndex))
        return refuse(*fault);
    rig.parameters.push_back({parameter});
    return rig;
}

Result<Rig> changeParameter(Rig rig, int index, const Parameter &parameter)
{
    const Parameter old = static_cast<const Parameter &>(rig.parameters[index]);
    if (const std::optional<Diagnostic> fault = faultOf(rig, parameter, index))
        return refuse(*fault);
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
    if (!ascends)
        return refuse(keysTooClose, {old.label()});
    return changed;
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

Rig withoutUnusedParameters(Rig rig, const std::function<bool(const std::string &id)> &isChosen)
{
    std::vector<bool> isUsed(rig.parameters.size());
    forEachKeyed(rig, [&](const auto &keyed) {
        for (const Axis &axis : keyed.axes)
            isUsed[axis.parameter] = true;
        for (const auto &shape : keyed.shapes)
            isUsed[shape.axis.parameter] = true;
    });
    for (auto i = static_cast<int>(isUsed.size()) - 1; i >= 0; --i) {
        if (!isUsed[i] && isChosen(rig.parameters[i].id))
            rig = removeParameter(std::move(rig), i);
    }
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

Result<Rig> addKey(Rig rig, const ObjectRef &object, int parameter, float value)
{
    const RigParameter range = rig.parameters[parameter];
    if (const std::optional<Diagnostic> lack = lackOfKeyforms(rig, object))
        return refuse(*lack);
    if (std::isnan(value))
        return refuse(badParameterRange);
    if (!takesKeys(rig, parameter))
        return addShapeKey(std::move(rig), object, parameter, value);
    bool hasRoom = true;
    changeShape(rig, object, [&](auto &keyed) {
        const std::optional<int> axis = axisOn(keyed.axes, parameter);
        std::vector<float> keys = axis ? keyed.axes[*axis].keys : std::vector{range.minimum};
        const std::size_t others = keyed.forms.size() / keys.size();
        for (const float key :
             axis ? std::vector{value} : std::vector{range.maximum, range.defaultValue, value})
            insertKey(keys, range.clamped(key), keySpacing(range));
        hasRoom = others * keys.size() <= keyformLimit && (axis || keyed.axes.size() < axesPerObject);
        if (!hasRoom)
            return;
        if (axis)
            setKeys(keyed, *axis, keys);
        else
            addAxes(keyed, {{parameter, keys}}, [](auto &, auto) {});
    });
    if (!hasRoom)
        return refuse(tooManyKeyforms);
    return rig;
}

Result<Rig> addShapeKey(Rig rig, const ObjectRef &object, int parameter, float value)
{
    const RigParameter range = rig.parameters[parameter];
    bool hasOrdinaryKeys = false, isShaped = false;
    forEachKeyed(rig,
                 [&](const auto &keyed) { hasOrdinaryKeys |= axisOn(keyed.axes, parameter).has_value(); });
    if (hasOrdinaryKeys)
        return refuse(hasKeys, {range.label()});
    changeShape(rig, object, [&]<typename Form>(Keyed<Form> &keyed) {
        if constexpr (!std::is_same_v<Form, RotationForm>) {
            auto shape = std::ranges::find(keyed.shapes, parameter,
                                           [](const auto &own) { return own.axis.parameter; });
            if (shape == keyed.shapes.end())
                shape = keyed.shapes.insert(shape, {{parameter, {range.defaultValue}},
                                                    0,
                                                    {summed(keyed.forms.front(), keyed.forms.front(), -1)}});
            std::vector<float> keys = shape->axis.keys;
            insertKey(keys, range.clamped(value), keySpacing(range));
            setShapeKeys(*shape, keys);
            isShaped = true;
        }
    });
    return isShaped ? Result<Rig>(std::move(rig)) : refuse(takesNoShapes, {labelOf(rig, object)});
}

std::vector<Axis> allAxesOf(const Rig &rig, const ObjectRef &object)
{
    std::vector<Axis> axes = axesOf(rig, object);
    readObject(rig, object, [&](const auto &own) {
        withShape(own, [&](const auto &keyed) {
            for (const auto &shape : keyed.shapes)
                axes.push_back(shape.axis);
        });
    });
    return axes;
}

bool hasKey(const Rig &rig, const ObjectRef &object, int parameter, float value)
{
    const std::vector<Axis> axes = indexOf(rig, object) ? allAxesOf(rig, object) : std::vector<Axis>();
    const std::optional<int> axis = axisOn(axes, parameter);
    return axis
           && std::abs(axes[*axis].keys[nearestKey(axes[*axis], value)] - value)
                  < keySpacing(rig.parameters[parameter]);
}

Result<Rig> removeKey(Rig rig, const ObjectRef &object, int parameter, float value)
{
    if (const std::optional<Diagnostic> lack = lackOfKeyforms(rig, object))
        return refuse(*lack);
    if (!hasKey(rig, object, parameter, value))
        return refuse(noKeyThere, {labelOf(rig, object), rig.parameters[parameter].label()});
    const float rest = rig.parameters[parameter].defaultValue;
    changeShape(rig, object, [&](auto &keyed) {
        if (const auto shape = std::ranges::find(keyed.shapes, parameter,
                                                 [](const auto &own) { return own.axis.parameter; });
            shape != keyed.shapes.end()) {
            std::vector<float> keys = shape->axis.keys;
            const int removed = nearestKey(shape->axis, value);
            keys.erase(keys.begin() + removed);
            if (removed == shape->base || keys.size() < 2)
                keyed.shapes.erase(shape);
            else
                setShapeKeys(*shape, keys);
            return;
        }
        const int axis = *axisOn(keyed.axes, parameter);
        std::vector<float> keys = keyed.axes[axis].keys;
        const int removed = nearestKey(keyed.axes[axis], value);
        if (removed == 0 || removed == std::ssize(keys) - 1) {
            dropAxis(keyed, parameter, rest);
        } else {
            keys.erase(keys.begin() + removed);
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

Result<Rig> movePoints(Rig rig, std::span<const PointMove> moves, std::span<const float> pose,
                       std::optional<int> shape, std::optional<int> along)
{
    // Meshes are left out, because they do not affect the spaces and hold most of the keyforms.
    Poser poser(Rig{.canvas = rig.canvas,
                    .parameters = rig.parameters,
                    .parts = rig.parts,
                    .deformers = rig.deformers,
                    .groups = {{}}});
    poser.pose(pose);
    for (const PointMove &move : moves) {
        if (const std::optional<Diagnostic> lack = lackOfKeyforms(rig, move.object))
            return refuse(*lack);
        const Space *space = poser.spaceOf(parentDeformerOf(rig, move.object));
        if (!space)
            return refuse(deformerIsOff, {labelOf(rig, move.object)});
        if (shape && pose[*shape] != rig.parameters[*shape].defaultValue
            && (takesKeys(rig, *shape) || !axisOn(allAxesOf(rig, move.object), *shape)))
            return refuse(noSuchShape, {labelOf(rig, move.object), rig.parameters[*shape].label()});
        changeShape(rig, move.object, [&](auto &keyed) {
            const std::size_t form = nearestForm(keyed.axes, pose);
            const auto base = pointsOf(keyed.forms[form]);
            const std::vector<Vec2> before(base.begin(), base.end());
            auto edited = base;
            for (auto &own : keyed.shapes) {
                if (const int key = nearestKey(own.axis, pose[own.axis.parameter]);
                    own.axis.parameter == shape && key != own.base)
                    edited = pointsOf(own.forms[key]);
            }
            for (std::size_t i = 0; i < std::min(move.offsets.size(), base.size()); ++i) {
                const Vec2 under = edited.data() == base.data() ? Vec2{} : base[i];
                const Vec2 point = under + edited[i];
                if (const Vec2 moved = move.offsets[i] == Vec2{}
                                           ? point
                                           : space->unmap(space->map(point) + move.offsets[i], point);
                    moved != point && std::isfinite(moved.x + moved.y))
                    edited[i] = moved - under;
            }
            const std::optional<int> axis = along ? axisOn(keyed.axes, *along) : std::nullopt;
            for (std::size_t key = 0; axis && key < keyed.axes[*axis].keys.size(); ++key) {
                const std::size_t stride = strideOf(keyed.axes, *axis);
                const std::size_t other =
                    form - form / stride % keyed.axes[*axis].keys.size() * stride + key * stride;
                for (std::size_t i = 0; other != form && i < base.size(); ++i)
                    pointsOf(keyed.forms[other])[i] += base[i] - before[i];
            }
        });
    }
    return rig;
}

std::optional<KeysElsewhere> keysElsewhere(const Rig &rig, const ObjectRef &object,
                                           std::span<const float> pose)
{
    const std::vector<Axis> own = allAxesOf(rig, object);
    const auto isMoved = [&](const Axis &axis) {
        return pose[axis.parameter] != rig.parameters[axis.parameter].defaultValue;
    };
    if (std::ranges::any_of(own, isMoved))
        return std::nullopt;
    for (int parent = parentDeformerOf(rig, object); parent != noIndex;
         parent = rig.deformers[parent]->parent) {
        const ObjectRef holder{ObjectRef::DeformerKind, rig.deformers[parent]->id};
        const std::vector<Axis> axes = allAxesOf(rig, holder);
        if (const auto moved = std::ranges::find_if(axes, isMoved); moved != axes.end())
            return KeysElsewhere{holder, moved->parameter};
    }
    return std::nullopt;
}

std::optional<Placement> placementOf(const Poser &poser, const ObjectRef &object, std::span<const float> pose)
{
    const Rig &rig = *poser.drawList().rig;
    const std::optional<int> index =
        object.kind == ObjectRef::DeformerKind ? indexOf(rig, object) : std::nullopt;
    const Rotation *rotation = index ? std::get_if<Rotation>(&rig.deformers[*index]->kind) : nullptr;
    if (!rotation || !poser.spaceOf(*index))
        return std::nullopt;
    // The outermost rotation's scale also converts from pixels to model units.
    float unit = rig.canvas.pixelsPerUnit;
    for (int parent = rig.deformers[*index]->parent; parent != noIndex;
         parent = rig.deformers[parent]->parent)
        unit = std::holds_alternative<Rotation>(rig.deformers[parent]->kind) ? 1 : unit;
    const RotationForm &form = rotation->keyed.forms[nearestForm(rotation->keyed.axes, pose)];
    return Placement{form.angle, form.scale * unit, poser.spaceOf(*index)->map({})};
}

Result<Rig> turnRotation(Rig rig, const ObjectRef &object, std::span<const float> pose, float degrees,
                         float factor)
{
    if (const std::optional<Diagnostic> lack = lackOfKeyforms(rig, object))
        return refuse(*lack);
    std::optional<Diagnostic> fault;
    changeForms(rig, object, pose, [&](auto &form) {
        if constexpr (requires { form.angle; }) {
            form.angle += degrees;
            form.scale *= factor;
            if (!std::isfinite(form.angle) || !std::isnormal(form.scale))
                fault = {badTurn};
        } else {
            fault = {notARotation, {labelOf(rig, object)}};
        }
    });
    if (fault)
        return refuse(*fault);
    return rig;
}

Result<Rig> mirrorKeyform(Rig rig, const ObjectRef &object, std::span<const float> pose, int parameter)
{
    const RigParameter range = rig.parameters[parameter];
    if (const std::optional<Diagnostic> lack = lackOfKeyforms(rig, object))
        return refuse(*lack);
    if (!takesKeys(rig, parameter))
        return refuse(hasBlendShapes, {range.label()});
    const std::vector<float> here = snappedToKeys(rig, object, pose);
    if (!hasKey(rig, object, parameter, here[parameter]))
        return refuse(noKeyThere, {labelOf(rig, object), range.label()});
    std::vector<float> neutral = here;
    std::vector<float> opposite = here;
    neutral[parameter] = range.defaultValue;
    opposite[parameter] = 2 * range.defaultValue - here[parameter];
    if (opposite == here || range.clamped(opposite[parameter]) != opposite[parameter])
        return refuse(nothingToMirror, {range.label()});

    Result<Rig> keyedRig =
        addKey(std::move(rig), object, parameter, neutral[parameter]).and_then([&](Rig next) {
            return addKey(std::move(next), object, parameter, opposite[parameter]);
        });
    if (!keyedRig)
        return keyedRig;
    changeShape(*keyedRig, object, [&](auto &keyed) {
        keyed.forms[nearestForm(keyed.axes, opposite)] = mirrored(
            keyed.forms[nearestForm(keyed.axes, here)], keyed.forms[nearestForm(keyed.axes, neutral)]);
    });
    return keyedRig;
}

float opacityAt(const Rig &rig, const ObjectRef &object, std::span<const float> pose)
{
    if (object.kind != ObjectRef::PartKind)
        return readForm(rig, object, pose, [](const auto &form) { return form.look.opacity; });
    float largest = 0;
    for (const int mesh : meshesIn(rig, object)) {
        for (const MeshForm &form : rig.meshes[mesh]->keyed.forms)
            largest = std::max(largest, form.look.opacity);
    }
    return largest;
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

Result<Rig> setOpacity(Rig rig, const ObjectRef &object, std::span<const float> pose, float opacity)
{
    // A part has no opacity of its own, so it scales all its meshes' keyforms. It stops short of 0, which
    // would lose them.
    constexpr float faintestPart = 0.001f;
    if (const float largest = object.kind == ObjectRef::PartKind ? opacityAt(rig, object, pose) : 0;
        largest > 0) {
        for (const int index : meshesIn(rig, object)) {
            change(rig.meshes[index], [&](Mesh &mesh) {
                for (MeshForm &form : mesh.keyed.forms)
                    form.look.opacity = form.look.opacity / largest * std::clamp(opacity, faintestPart, 1.0f);
            });
        }
        return rig;
    }
    if (const std::optional<Diagnostic> lack = lackOfKeyforms(rig, object))
        return refuse(*lack);
    changeForms(rig, object, pose,
                [&](auto &form) { form.look.opacity = std::min(1.0f, std::max(0.0f, opacity)); });
    return rig;
}

Result<Rig> setOrder(Rig rig, const ObjectRef &object, std::span<const float> pose, float order)
{
    if (const std::optional<Diagnostic> lack = lackOfKeyforms(rig, object))
        return refuse(*lack);
    if (object.kind != ObjectRef::MeshKind)
        return refuse(notAMesh, {labelOf(rig, object)});
    changeForms(rig, object, pose, [&](auto &form) {
        if constexpr (requires { form.order; })
            form.order = std::round(std::min(highestDrawOrder, std::max(0.0f, order)));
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
