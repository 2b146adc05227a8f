#include "cubism/cmo3/keyform_writer.h"

namespace furiko::cmo3 {
namespace {

void writeKeys(XmlText &text, const Axis &axis)
{
    text.list("array_list", "keys", axis.keys.size(),
              [&](std::size_t key) { text.number({}, axis.keys[key]); });
}

void writeAxes(XmlText &text, const std::vector<std::string> &ids)
{
    text.list("array_list", "keyformBindings", ids.size(),
              [&](std::size_t axis) { text.reference("KeyformBindingSource", {}, ids[axis]); });
}

/// Returns the values of the parameters at a cell, with the others at their defaults.
std::vector<float> poseAt(const std::vector<Axis> &axes, std::size_t cell, std::vector<float> pose)
{
    for (std::size_t axis = 0; axis < axes.size(); ++axis)
        pose[axes[axis].parameter] = axes[axis].keys[cell / strideOf(axes, axis) % axes[axis].keys.size()];
    return pose;
}

} // namespace

KeyformWriter::KeyformWriter(const Context &context, std::string_view type, std::string poolId, int parent)
    : m_context(context)
    , m_patch(context.patch)
    , m_type(type)
    , m_poolId(std::move(poolId))
    , m_units(context.rig, parent)
{}

std::string KeyformWriter::spelledPoints(std::span<const Vec2> points, std::span<const Vec2> earlier) const
{
    std::string text;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 point = i < earlier.size() && m_units.read(earlier[i]) == points[i]
                               ? earlier[i]
                               : m_units.written(points[i]);
        text.append(i > 0 ? " " : "").append(spelled(point.x)).append(" ").append(spelled(point.y));
    }
    return text;
}

std::vector<std::pair<const char *, std::string>>
KeyformWriter::attributesOf(const RotationForm &form, const std::optional<Object> &like) const
{
    const Vec2 earlier =
        like ? Vec2{like->numberIn("originX"), like->numberIn("originY")} : m_units.written(form.origin);
    const Vec2 origin = m_units.read(earlier) == form.origin ? earlier : m_units.written(form.origin);
    const float scale = like && m_units.readScale(like->numberIn("scale")) == form.scale
                            ? like->numberIn("scale")
                            : m_units.writtenScale(form.scale);
    return {{"angle", spelled(form.angle)},
            {"originX", spelled(origin.x)},
            {"originY", spelled(origin.y)},
            {"scale", spelled(scale)},
            {"isReflectX", form.flipX ? "true" : "false"},
            {"isReflectY", form.flipY ? "true" : "false"}};
}

void KeyformWriter::writeColor(XmlText &text, const char *field, const Rgb &color) const
{
    if (m_context.hasColors)
        text.empty("CFloatColor", field,
                   XmlText::attribute("red", spelled(color[0]))
                       + XmlText::attribute("green", spelled(color[1]))
                       + XmlText::attribute("blue", spelled(color[2])) + XmlText::attribute("alpha", "1.0"));
}

void KeyformWriter::writeSpace(XmlText &text) const
{
    text.element("CoordType", "coordType",
                 [&] { text.string("coordName", m_units.isOnCanvas() ? "Canvas" : "DeformerLocal"); });
}

template <typename Form>
Guid KeyformWriter::writeForm(XmlText &text, const Form &form, const std::optional<Object> &like)
{
    constexpr bool isMesh = std::is_same_v<Form, MeshForm>, isRotation = std::is_same_v<Form, RotationForm>;
    Guid guid = m_patch.pooledGuid("CFormGuid");
    const auto writeBase = [&] {
        text.element("ACForm", "super", [&] {
            text.guid("CFormGuid", "guid", guid)
                .boolean("isAnimatedForm", false)
                .boolean("isLocalAnimatedForm", false);
            text.reference(m_type, "_source", m_poolId).empty("null", "name").string("notes", "");
        });
        if constexpr (isMesh)
            text.integer("drawOrder", static_cast<int>(std::round(form.order)));
        text.number("opacity", form.look.opacity);
        writeColor(text, "multiplyColor", form.look.multiply);
        writeColor(text, "screenColor", form.look.screen);
        writeSpace(text);
    };
    std::string attributes;
    if constexpr (isRotation) {
        for (const auto &[name, value] : attributesOf(form, like))
            attributes += XmlText::attribute(name, value);
    }
    const auto writeAll = [&] {
        text.element(isMesh ? "ACDrawableForm" : "ACDeformerForm", "super", writeBase);
        if constexpr (!isRotation)
            text.scalar(
                "float-array", "positions",
                spelledPoints(form.points, like ? (*like)["positions"].points() : std::vector<Vec2>()),
                XmlText::attribute("count", std::to_string(2 * form.points.size())));
    };
    text.element(isMesh       ? "CArtMeshForm"
                 : isRotation ? "CRotationDeformerForm"
                              : "CWarpDeformerForm",
                 {}, writeAll, attributes);
    return guid;
}

/// The points are changed where they are defined, since a deform path may refer to that very array.
template <typename Form>
void KeyformWriter::updateForm(const Object &source, const Form &form)
{
    Form was;
    readForm(source, m_units, was);
    const auto replace = [&](bool differs, const char *field, const auto &write) {
        if (const std::optional<Object> own = differs ? source.find(field) : std::nullopt) {
            XmlText text = m_patch.text();
            write(text, field);
            m_patch.replace(own->site(), text);
        }
    };
    replace(was.look.opacity != form.look.opacity, "opacity",
            [&](XmlText &text, const char *field) { text.number(field, form.look.opacity); });
    replace(was.look.multiply != form.look.multiply, "multiplyColor",
            [&](XmlText &text, const char *field) { writeColor(text, field, form.look.multiply); });
    replace(was.look.screen != form.look.screen, "screenColor",
            [&](XmlText &text, const char *field) { writeColor(text, field, form.look.screen); });
    if constexpr (std::is_same_v<Form, MeshForm>)
        replace(was.order != form.order, "drawOrder", [&](XmlText &text, const char *field) {
            text.integer(field, static_cast<int>(std::round(form.order)));
        });

    const bool hasMoved = !std::ranges::equal(pointsOf(was), pointsOf(form));
    const std::optional<Object> space = source.find("coordType");
    replace(hasMoved && space && (space->textOf("coordName") == "Canvas") != m_units.isOnCanvas(),
            "coordType", [&](XmlText &text, const char *) { writeSpace(text); });
    if constexpr (std::is_same_v<Form, RotationForm>) {
        const auto earlier = attributesOf(was, source);
        for (std::size_t i = 0; const auto &[name, value] : attributesOf(form, source)) {
            if (value != earlier[i++].second)
                m_patch.setAttribute(source.node(), name, value);
        }
    } else if (hasMoved) {
        m_patch.setContent(source["positions"].node(),
                           spelledPoints(form.points, source["positions"].points()));
    }
}

template <typename Form>
void KeyformWriter::update(const Object &source, const Grid &grid, const Keyed<Form> &keyed)
{
    // Each form of the project stays with the cell that is nearest to its keys, with the rest at their
    // defaults.
    const std::vector<float> rest = mapped(m_context.rig.parameters, &Parameter::defaultValue);
    std::vector<std::optional<Object>> kept(keyed.forms.size());
    std::set<pugi::xml_node> used;
    for (const bool mustBeAtKeys : {true, false}) {
        for (std::size_t cell = 0; cell < grid.forms.size(); ++cell) {
            const std::size_t next = nearestForm(keyed.axes, poseAt(grid.axes, cell, rest));
            const bool isAtKeys = nearestForm(grid.axes, poseAt(keyed.axes, next, rest)) == cell;
            if (!kept[next] && (isAtKeys || !mustBeAtKeys) && used.insert(grid.forms[cell].node()).second)
                kept[next] = grid.forms[cell];
        }
    }

    std::vector<Guid> guids;
    for (std::size_t cell = 0; cell < keyed.forms.size(); ++cell) {
        if (kept[cell]) {
            updateForm(*kept[cell], keyed.forms[cell]);
            guids.push_back(Guid::of((*kept[cell])["guid"]));
        } else {
            XmlText text = m_patch.text();
            guids.push_back(writeForm(text, keyed.forms[cell],
                                      grid.forms[nearestForm(grid.axes, poseAt(keyed.axes, cell, rest))]));
            m_patch.add(source["keyforms"], text);
        }
    }
    if (keyed.axes != grid.axes || used.size() != guids.size())
        updateGrid(source, grid, keyed.axes, guids);

    for (const Grid::Target &target : grid.targets) { // A project's blend shapes are whole forms.
        const auto shape = std::ranges::find(keyed.shapes, target.parameter,
                                             [](const auto &own) { return own.axis.parameter; });
        if (target.key != 0 && used.insert(target.form.node()).second)
            updateForm(target.form, withShapeAdded(restingForm(keyed, m_context.rig),
                                                   shape->forms[nearestKey(shape->axis, target.key)], 1));
    }
}

template <typename Form>
void KeyformWriter::create(const Keyed<Form> &keyed, XmlText &forms, XmlText &grid)
{
    std::vector<Guid> guids;
    forms.list("carray_list", "keyforms", keyed.forms.size(),
               [&](std::size_t cell) { guids.push_back(writeForm(forms, keyed.forms[cell], std::nullopt)); });
    writeNewGrid(grid, keyed.axes, guids);
}

std::string KeyformWriter::pooledAxis(const Axis &axis, const std::string &gridId)
{
    std::string id = m_patch.newPoolId();
    m_patch.pool(id, [&](XmlText &text, const std::string &attributes) {
        const auto fill = [&] {
            text.reference("KeyformGridSource", "_gridSource", gridId);
            text.guid("CParameterGuid", "parameterGuid", m_context.parameters[axis.parameter]);
            writeKeys(text, axis);
            text.choice("InterpolationType", "interpolationType", "LINEAR")
                .choice("ExtendedInterpolationType", "extendedInterpolationType", "LINEAR");
            text.integer("insertPointCount", 1).number("extendedInterpolationScale", 1);
            text.string("description", m_context.rig.parameters[axis.parameter].id);
        };
        text.element("KeyformBindingSource", {}, fill, attributes);
    });
    return id;
}

void KeyformWriter::writeCells(XmlText &text, const std::vector<Axis> &axes,
                               const std::vector<std::string> &axisIds, const std::vector<Guid> &forms) const
{
    const auto writeKey = [&](std::size_t cell, std::size_t axis) {
        text.element("KeyOnParameter", {}, [&] {
            text.reference("KeyformBindingSource", "binding", axisIds[axis]);
            text.integer("keyIndex", static_cast<int>(cell / strideOf(axes, axis) % axes[axis].keys.size()));
        });
    };
    text.list("array_list", "keyformsOnGrid", forms.size(), [&](std::size_t cell) {
        text.element("KeyformOnGrid", {}, [&] {
            text.element("KeyformGridAccessKey", "accessKey", [&] {
                text.list("array_list", "_keyOnParameterList", axes.size(), std::bind_front(writeKey, cell));
            });
            text.guid("CFormGuid", "keyformGuid", forms[cell]);
        });
    });
}

/// Axes refer back to their grid, so one that has any is pooled.
void KeyformWriter::writeNewGrid(XmlText &text, const std::vector<Axis> &axes, const std::vector<Guid> &forms)
{
    const std::string id = axes.empty() ? "" : m_patch.newPoolId();
    const std::vector<std::string> axisIds =
        mapped(axes, [&](const Axis &axis) { return pooledAxis(axis, id); });
    const auto write = [&](XmlText &grid, const std::string &attributes) {
        const auto fill = [&] {
            writeCells(grid, axes, axisIds, forms);
            writeAxes(grid, axisIds);
        };
        grid.element("KeyformGridSource", axes.empty() ? "keyformGridSource" : "", fill, attributes);
    };
    if (axes.empty())
        return write(text, {});
    m_patch.pool(id, write);
    text.reference("KeyformGridSource", "keyformGridSource", id);
}

void KeyformWriter::updateGrid(const Object &source, const Grid &grid, const std::vector<Axis> &axes,
                               const std::vector<Guid> &forms)
{
    const Object own = source["keyformGridSource"];
    const std::string id(own.attribute("xs.id"));
    XmlText cells = m_patch.text(), bindings = m_patch.text();
    if (id.empty()) {
        writeNewGrid(cells, axes, forms);
        return m_patch.replace(own.site(), cells);
    }
    const std::vector<std::string> axisIds = mapped(axes, [&](const Axis &axis) {
        const std::optional<int> old = axisOn(grid.axes, axis.parameter);
        if (!old || grid.bindings[*old].attribute("xs.id").empty())
            return pooledAxis(axis, id);
        if (XmlText keys = m_patch.text(); grid.axes[*old] != axis) {
            writeKeys(keys, axis);
            m_patch.replace(grid.bindings[*old]["keys"].site(), keys);
        }
        return std::string(grid.bindings[*old].attribute("xs.id"));
    });
    writeCells(cells, axes, axisIds, forms);
    writeAxes(bindings, axisIds);
    m_patch.replace(own["keyformsOnGrid"].site(), cells);
    m_patch.replace(own["keyformBindings"].site(), bindings);
}

template void KeyformWriter::update(const Object &, const Grid &, const Keyed<MeshForm> &);
template void KeyformWriter::update(const Object &, const Grid &, const Keyed<WarpForm> &);
template void KeyformWriter::update(const Object &, const Grid &, const Keyed<RotationForm> &);
template void KeyformWriter::create(const Keyed<WarpForm> &, XmlText &, XmlText &);
template void KeyformWriter::create(const Keyed<RotationForm> &, XmlText &, XmlText &);

} // namespace furiko::cmo3
