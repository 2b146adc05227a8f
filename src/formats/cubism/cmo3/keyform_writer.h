#pragma once

#include "cubism/cmo3/project_rig.h"
#include "cubism/cmo3/xml_patch.h"

namespace furiko::cmo3 {

/// Writes the forms and the grid of one mesh or deformer. Numbers that have not changed stay the project's
/// own.
class KeyformWriter
{
public:
    /// Holds what is the same for all objects.
    struct Context {
        XmlPatch &patch;
        const Rig &rig;               ///< This is the wanted rig.
        std::vector<Guid> parameters; ///< Each of its parameters has one.
        bool hasColors = false;       ///< The project's forms have fields for them.
    };

    /// The object has that type, and is pooled under `poolId`.
    KeyformWriter(const Context &context, std::string_view type, std::string poolId, int parent);

    /// Changes an object's forms into `keyed`. The axes of `grid` must have the numbers of the wanted rig.
    template <typename Form>
    void update(const Object &source, const Grid &grid, const Keyed<Form> &keyed);

    /// Writes the list of forms of a new object into `forms`, and its field for the grid into `grid`.
    template <typename Form>
    void create(const Keyed<Form> &keyed, XmlText &forms, XmlText &grid);

private:
    template <typename Form>
    Guid writeForm(XmlText &text, const Form &form, const std::optional<Object> &like);
    template <typename Form>
    void updateForm(const Object &source, const Form &form);
    void writeColor(XmlText &text, const char *field, const Rgb &color) const;
    void writeSpace(XmlText &text) const;
    std::string spelledPoints(std::span<const Vec2> points, std::span<const Vec2> earlier) const;
    std::vector<std::pair<const char *, std::string>> attributesOf(const RotationForm &form,
                                                                   const std::optional<Object> &like) const;

    std::string pooledAxis(const Axis &axis, const std::string &gridId);
    void writeCells(XmlText &text, const std::vector<Axis> &axes, const std::vector<std::string> &axisIds,
                    const std::vector<Guid> &forms) const;
    void writeNewGrid(XmlText &text, const std::vector<Axis> &axes, const std::vector<Guid> &forms);
    void updateGrid(const Object &source, const Grid &grid, const std::vector<Axis> &axes,
                    const std::vector<Guid> &forms);

    const Context &m_context;
    XmlPatch &m_patch;
    std::string_view m_type;
    std::string m_poolId;
    Units m_units;
};

} // namespace furiko::cmo3
