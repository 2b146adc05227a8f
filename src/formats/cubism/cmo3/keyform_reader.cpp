#include "cubism/cmo3/project_rig.h"

#include "furiko/core/text.h"

namespace furiko::cmo3 {
namespace {

constexpr Message gridIncomplete{Severity::Error, "bad-value",
                                 FURIKO_TEXT("its keys and its keyforms do not fit together")};
constexpr Message wrongPointCount{Severity::Error, "bad-value",
                                  FURIKO_TEXT("a keyform has %1 points instead of %2")};
constexpr Message curveIgnored{
    Severity::Warning, "cmo3-approximate",
    FURIKO_TEXT("%1 moves in straight lines between its keys, as its curved keyforms cannot be read")};
constexpr Message shapeBaseIgnored{
    Severity::Warning, "cmo3-approximate",
    FURIKO_TEXT(
        "a blend shape of %1 was drawn on another pose than the default one, and may look different")};

constexpr int mostAxes = 16;

using Forms = std::unordered_map<std::string_view, Object>;

Object formNamed(const Forms &forms, const Object &guid)
{
    const auto found = forms.find(guid.uuid());
    if (found == forms.end())
        guid.fail(gridIncomplete);
    return found->second;
}

void readCells(Grid &grid, const Object &source, const Forms &forms, const ProjectRig &project)
{
    grid.bindings = source["keyformBindings"].items(mostAxes);
    grid.axes.clear();
    const std::vector<Object> cells = source["keyformsOnGrid"].items();
    std::size_t count = 1;
    for (const Object &binding : grid.bindings) {
        const Axis axis{project.parameterAt(binding["parameterGuid"]),
                        mapped(binding["keys"].items(), [](const Object &key) { return key.number(); })};
        count *= axis.keys.size();
        if (count == 0 || count > cells.size() || axisOn(grid.axes, axis.parameter)
            || std::ranges::adjacent_find(axis.keys, std::greater_equal()) != axis.keys.end())
            binding.fail(gridIncomplete);
        grid.axes.push_back(axis);
    }

    std::map<std::size_t, Object> placed;
    for (const Object &cell : cells) {
        const std::vector<Object> keys = cell["accessKey"]["_keyOnParameterList"].items(mostAxes);
        std::size_t place = 0;
        for (const Object &key : keys) {
            const std::optional<int> axis =
                axisOn(grid.axes, project.parameterAt(key["binding"]["parameterGuid"]));
            if (!axis || keys.size() != grid.axes.size())
                key.fail(gridIncomplete);
            place += strideOf(grid.axes, *axis)
                     * static_cast<std::size_t>(
                         key["keyIndex"].number(0, static_cast<double>(grid.axes[*axis].keys.size() - 1)));
        }
        placed.emplace(place, formNamed(forms, cell["keyformGuid"]));
    }
    if (placed.size() != count || placed.rbegin()->first != count - 1)
        source.fail(gridIncomplete);
    grid.forms = mapped(placed, [](const auto &cell) { return cell.second; });
}

void readShapes(Grid &grid, const Object &source, const std::vector<Object> &curved, const Forms &forms,
                const ProjectRig &project, Diagnostics &notes)
{
    std::vector<Object> targets = source.itemsAt({"keyformMorphTargetSet", "_morphTargets"});
    targets.insert(targets.end(), curved.begin(), curved.end());
    bool hasOtherBase = false;
    for (const Object &target : targets) {
        const int parameter = project.parameterAt(target["parameterGuid"]);
        const std::optional<Object> key = target.find("keyValue");
        grid.targets.push_back({parameter, key ? key->number() : project.rig.parameters[parameter].maximum,
                                formNamed(forms, target["keyformGuid"])});
        hasOtherBase |= !target.itemsAt({"editBaseParameterMap", "baseParameterMap"}).empty();
    }
    if (hasOtherBase)
        notes.push_back({shapeBaseIgnored, {source.id()}});

    std::map<std::pair<int, int>, std::map<float, float>> limits;
    for (const Object &point :
         source.itemsAt({"keyformMorphTargetSet", "blendWeightConstraintSet", "_constraints"}))
        limits[{project.parameterAt(point["morphTargetParameterGuid"]),
                project.parameterAt(point["constraintParameterGuid"])}]
              [point["constraintParameterValue"].number()] = point["blendWeight"].number();
    for (const auto &[parameters, points] : limits)
        grid.limits[parameters.first].push_back({parameters.second, mapped(points, [](const auto &point) {
                                                     return Vec2{point.first, point.second};
                                                 })});
}

std::vector<Vec2> positionsOf(const Object &form, const Units &units)
{
    std::vector<Vec2> points = form["positions"].points();
    for (Vec2 &point : points)
        point = units.read(point);
    return points;
}

float orderOf(const Object &form)
{
    return form["drawOrder"].number(-1e6, 1e6);
}

} // namespace

Units::Units(const Rig &rig, int parent)
    : m_canvas(rig.canvas)
    , m_isOnCanvas(parent == noIndex)
{
    for (; parent != noIndex && !m_isInRotation; parent = rig.deformers[parent]->parent)
        m_isInRotation = std::holds_alternative<Rotation>(rig.deformers[parent]->kind);
}

Grid::Grid(const Object &source, const ProjectRig &project, Diagnostics &notes)
{
    Forms named;
    const auto addForms = [&](const Object &owner, const char *list) {
        for (const Object &form : owner.itemsAt({list}))
            named.emplace(form["guid"].uuid(), form);
    };
    addForms(source, "keyforms");
    readCells(*this, source["keyformGridSource"], named, project);
    isCurved = std::ranges::any_of(bindings, [](const Object &binding) {
        const std::optional<Object> type = binding.find("extendedInterpolationType");
        return type && type->attribute("v") != "LINEAR";
    });

    const std::optional<Object> curves = source.extension("CExtendedInterpolationExtension");
    for (const char *list : {"normalExtendedKeyforms", "extendedKeyforms", "morphTargetExtendedKeyforms"}) {
        if (curves)
            addForms(*curves, list);
    }
    if (isCurved) {
        try {
            Grid finer = *this;
            readCells(finer, curves.value_or(source)["extendedKeyformGridSource"], named, project);
            *this = std::move(finer);
        } catch (const Error &) {
            notes.push_back({curveIgnored, {source.id()}});
        }
    }
    const std::vector<Object> curved =
        curves ? curves->itemsAt({"_extendedKeyformMorphTargetSet", "_morphTargets"}) : std::vector<Object>();
    isCurved |= !curved.empty();
    readShapes(*this, source, curved, named, project, notes);
}

void readForm(const Object &form, const Units &, Look &look)
{
    if (const std::optional<Object> opacity = form.find("opacity"))
        look.opacity = opacity->number();
    for (const auto &[field, color] :
         {std::pair("multiplyColor", &look.multiply), {"screenColor", &look.screen}}) {
        if (const std::optional<Object> own = form.find(field))
            *color = {own->numberIn("red"), own->numberIn("green"), own->numberIn("blue")};
    }
}

void readForm(const Object &form, const Units &, PartForm &part)
{
    part.order = orderOf(form);
}

void readForm(const Object &form, const Units &, GlueForm &glue)
{
    glue.intensity = form["intensity"].number();
}

void readForm(const Object &form, const Units &units, WarpForm &warp)
{
    readForm(form, units, warp.look);
    warp.points = positionsOf(form, units);
}

void readForm(const Object &form, const Units &units, RotationForm &rotation)
{
    readForm(form, units, rotation.look);
    rotation.origin = units.read({form.numberIn("originX"), form.numberIn("originY")});
    rotation.angle = form.numberIn("angle");
    rotation.scale = units.readScale(form.numberIn("scale"));
    rotation.flipX = form.attribute("isReflectX") == "true";
    rotation.flipY = form.attribute("isReflectY") == "true";
}

void readForm(const Object &form, const Units &units, MeshForm &mesh)
{
    readForm(form, units, mesh.look);
    mesh.order = orderOf(form);
    mesh.points = positionsOf(form, units);
}

template <typename Form>
Keyed<Form> keyedOf(const Grid &grid, const Rig &rig, const Units &units, std::size_t pointCount)
{
    const auto read = [&](const Object &source) {
        Form form;
        readForm(source, units, form);
        if constexpr (requires { form.points; }) {
            if (form.points.size() != pointCount)
                source.fail(wrongPointCount,
                            {std::to_string(form.points.size()), std::to_string(pointCount)});
        }
        return form;
    };
    Keyed<Form> keyed{grid.axes, mapped(grid.forms, read)};
    for (int axis = 0; axis < std::ssize(keyed.axes); ++axis) {
        const RigParameter &parameter = rig.parameters[keyed.axes[axis].parameter];
        std::set<float> keys(keyed.axes[axis].keys.begin(), keyed.axes[axis].keys.end());
        keys.insert({parameter.minimum, parameter.maximum});
        if (parameter.repeats
            && keyed.forms.size() * keys.size() <= 16 * grid.forms.size() * keyed.axes[axis].keys.size())
            setKeys(keyed, axis, {keys.begin(), keys.end()});
    }
    if (grid.targets.empty())
        return keyed;

    const Form rest = restingForm(keyed, rig);
    std::map<int, std::map<float, Form>> shapes;
    for (const Grid::Target &target : grid.targets)
        shapes[target.parameter].emplace(target.key, withShapeAdded(read(target.form), rest, -1));
    for (auto &[parameter, forms] : shapes) {
        forms[0] = withShapeAdded(rest, rest, -1);
        keyed.shapes.push_back(
            {{parameter, mapped(forms, [](const auto &key) { return key.first; })},
             static_cast<int>(std::distance(forms.begin(), forms.find(0))),
             mapped(forms, [](const auto &key) { return key.second; }),
             grid.limits.contains(parameter) ? grid.limits.at(parameter) : std::vector<ShapeLimit>()});
    }
    return keyed;
}

template Keyed<Look> keyedOf(const Grid &, const Rig &, const Units &, std::size_t);
template Keyed<PartForm> keyedOf(const Grid &, const Rig &, const Units &, std::size_t);
template Keyed<GlueForm> keyedOf(const Grid &, const Rig &, const Units &, std::size_t);
template Keyed<WarpForm> keyedOf(const Grid &, const Rig &, const Units &, std::size_t);
template Keyed<RotationForm> keyedOf(const Grid &, const Rig &, const Units &, std::size_t);
template Keyed<MeshForm> keyedOf(const Grid &, const Rig &, const Units &, std::size_t);

} // namespace furiko::cmo3
