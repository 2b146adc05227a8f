#pragma once

#include "cubism/moc3/moc3_file.h"

#include <map>

namespace furiko::moc3 {

/// Names the sections in which one kind of object has its keys.
struct KeySections {
    int binding;
    int forms;
    Count formTable;
    int shaped; ///< The records in this section give such objects their blend shapes.
};

/// Reads what parameters do to objects: axes, the grids of keyforms, and blend shapes.
class KeyReader
{
public:
    explicit KeyReader(File &file);

    std::vector<Axis> axesOf(int section, int object);

    /// `readForm(form, place)` reads a row of the kind's keyform table. `place` is its number in the grid, or
    /// nothing if it belongs to a blend shape.
    template <typename Form>
    Keyed<Form> read(const KeySections &sections, int object, const auto &readForm)
    {
        Keyed<Form> keyed{.axes = axesOf(sections.binding, object)};
        const Range forms = gridOf(sections, object, keyed.axes);
        m_file.spend(sizeof(Form) * forms.size);
        for (int place = 0; place < forms.size; ++place)
            keyed.forms.push_back(readForm(forms.first + place, place));
        keyed.shapes = readShapes<Form>(sections.shaped, sections.formTable, object, readForm);
        return keyed;
    }

    template <typename Form>
    std::vector<BlendShape<Form>> readShapes(int shaped, Count formTable, int object, const auto &readForm)
    {
        std::vector<BlendShape<Form>> shapes;
        for (const int binding : m_shapeBindings[{shaped, object}]) {
            BlendShape<Form> &shape = shapes.emplace_back();
            const Range forms = readShapeKeys(binding, formTable, shape.axis, shape.base);
            shape.limits = limitsOf(binding);
            m_file.spend(sizeof(shape) + sizeof(Form) * forms.size);
            for (int form = forms.first; form < forms.end(); ++form)
                shape.forms.push_back(readForm(form, std::optional<int>()));
        }
        return shapes;
    }

private:
    std::vector<int> ownersOf(Count axes, int section) const;
    void noteShaped(int section, Count targets);
    Axis readAxis(int owner, int section, int axis);
    Range gridOf(const KeySections &sections, int object, const std::vector<Axis> &axes) const;
    Range readShapeKeys(int binding, Count formTable, Axis &axis, int &base);
    std::vector<ShapeLimit> limitsOf(int binding);

    File &m_file;
    std::vector<int> m_axisOwners;
    std::vector<int> m_shapeAxisOwners;
    std::map<std::pair<int, int>, std::vector<int>> m_shapeBindings; ///< Keys are record section and object.
};

} // namespace furiko::moc3
