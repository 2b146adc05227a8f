#pragma once

#include "cubism/cmo3/texture_reader.h"
#include "cubism/cmo3/xml.h"
#include "furiko/formats/cubism/cmo3.h"
#include "furiko/rig/keyforms.h"

namespace furiko::cmo3 {

/// An object with no parent deformer names this uuid.
inline constexpr std::string_view noDeformer = "71fae776-e218-4aee-873e-78e8ac0cb48a";

/// Holds the rig that a project exports, with the object that each of its own comes from.
struct ProjectRig {
    /// An object that cannot be understood is left out, with a note. Throws Error if no mesh is left.
    ProjectRig(const Xml &xml, const Cmo3Archive &archive, Pictures pictures, Diagnostics &notes);

    /// Returns the index of the parameter that a guid names. Throws Error.
    int parameterAt(const Object &guid) const;

    Rig rig;
    std::vector<Object> parameters, parts, deformers, meshes;
    std::unordered_map<std::string_view, int> parameterIndices; ///< The keys are uuids.
    std::vector<Shared<std::string>> textures;
};

/// Converts between the numbers of a project and those of a rig, for an object with a certain parent.
class Units
{
public:
    Units(const Rig &rig, int parent);

    bool isOnCanvas() const { return m_isOnCanvas; }
    Vec2 read(Vec2 point) const
    {
        return m_isOnCanvas ? (point - m_canvas.origin) * (1 / m_canvas.pixelsPerUnit) : point;
    }
    Vec2 written(Vec2 point) const
    {
        return m_isOnCanvas ? point * m_canvas.pixelsPerUnit + m_canvas.origin : point;
    }
    float readScale(float scale) const { return m_isInRotation ? scale : scale / m_canvas.pixelsPerUnit; }
    float writtenScale(float scale) const { return m_isInRotation ? scale : scale * m_canvas.pixelsPerUnit; }

private:
    Canvas m_canvas;
    bool m_isOnCanvas, m_isInRotation = false;
};

/// Holds where an object's forms lie in the project.
struct Grid {
    /// Holds the form of a blend shape at one key.
    struct Target {
        int parameter = 0;
        float key = 0;
        Object form;
    };

    /// Throws Error.
    Grid(const Object &source, const ProjectRig &project, Diagnostics &notes);

    std::vector<Axis> axes;
    std::vector<Object> bindings; ///< Each axis has one.
    std::vector<Object> forms;    ///< Each cell has one.
    std::vector<Target> targets;
    std::map<int, std::vector<ShapeLimit>> limits; ///< The keys are the parameters of blend shapes.
    bool isCurved = false;                         ///< The Editor has worked out forms between the keys.
};

// Each of these reads one form, in the units of the rig. They throw Error.
void readForm(const Object &form, const Units &units, Look &look);
void readForm(const Object &form, const Units &units, PartForm &part);
void readForm(const Object &form, const Units &units, GlueForm &glue);
void readForm(const Object &form, const Units &units, WarpForm &warp);
void readForm(const Object &form, const Units &units, RotationForm &rotation);
void readForm(const Object &form, const Units &units, MeshForm &mesh);

/// Reads all forms of an object, each of which must have `pointCount` points if it has any. Throws Error.
template <typename Form>
Keyed<Form> keyedOf(const Grid &grid, const Rig &rig, const Units &units, std::size_t pointCount = 0);

/// Returns `form` plus `factor` times `other`, in all that a blend shape can change.
template <typename Form>
Form withShapeAdded(Form form, const Form &other, float factor)
{
    if constexpr (std::is_same_v<Form, Look>) {
        return summed(WarpForm{form}, WarpForm{other}, factor).look;
    } else if constexpr (std::is_same_v<Form, PartForm>) {
        return {form.order + factor * other.order};
    } else if constexpr (std::is_same_v<Form, GlueForm>) {
        return {form.intensity + factor * other.intensity};
    } else {
        if constexpr (std::is_same_v<Form, RotationForm>)
            form.scale += factor * other.scale;
        return summed(std::move(form), other, factor);
    }
}

/// Returns the form that a project's blend shapes differ from.
template <typename Form>
Form restingForm(const Keyed<Form> &keyed, const Rig &rig)
{
    const std::vector<float> rest = mapped(rig.parameters, &Parameter::defaultValue);
    return onAxes(Keyed<Form>{keyed.axes, keyed.forms}, {}, rest).forms.front();
}

/// Returns the text with the rig changed into `wanted`. Throws Error, which is cannotGoBack if an edit has no
/// place.
std::string withRig(const Xml &xml, const ProjectRig &project, const Rig &wanted);

/// Names what a rig has or lacks, against the project's, that Furiko does not write.
Diagnostics obstaclesBetween(const Rig &own, const Rig &wanted);

/// Returns the keyforms with the numbers that their parameters have in another rig.
template <typename Form>
Keyed<Form> renumbered(Keyed<Form> keyed, std::span<const int> numbers)
{
    for (Axis &axis : keyed.axes)
        axis.parameter = numbers[axis.parameter];
    for (BlendShape<Form> &shape : keyed.shapes) {
        shape.axis.parameter = numbers[shape.axis.parameter];
        for (ShapeLimit &limit : shape.limits)
            limit.parameter = numbers[limit.parameter];
    }
    return keyed;
}

/// Returns the index in `wanted` of each parameter of `own`, or `noIndex`.
std::vector<int> parameterNumbers(const Rig &own, const Rig &wanted);

std::set<std::string> graphFaultsOf(const Xml &xml, const Cmo3Archive &archive);

} // namespace furiko::cmo3
