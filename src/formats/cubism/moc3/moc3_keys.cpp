#include "cubism/moc3/moc3_keys.h"

namespace furiko::moc3 {

namespace {

constexpr Message badOwner{Severity::Error, "bad-keys",
                           FURIKO_TEXT("keys must belong to exactly one parameter")};
constexpr Message badKeys{Severity::Error, "bad-keys", FURIKO_TEXT("keys are missing or do not ascend")};
constexpr Message tooManyAxes{Severity::Error, "too-many",
                              FURIKO_TEXT("an object has keys on more than 16 parameters")};
constexpr Message wrongFormCount{Severity::Error, "bad-count",
                                 FURIKO_TEXT("the number of keyforms does not fit the keys")};

constexpr int axisLimit = 16;

} // namespace

KeyReader::KeyReader(File &file)
    : m_file(file)
    , m_axisOwners(ownersOf(Count::Axes, ParameterAxes))
    , m_shapeAxisOwners(file.version() >= 4 ? ownersOf(Count::ShapeAxes, ParameterShapeAxes)
                                            : std::vector<int>())
{
    noteShaped(ShapedWarp, Count::Warps);
    noteShaped(ShapedMesh, Count::Meshes);
    noteShaped(ShapedPart, Count::Parts);
    noteShaped(ShapedRotation, Count::Rotations);
    noteShaped(ShapedGlue, Count::Glues);
    noteShaped(ShapedOffscreen, Count::Offscreens);
}

std::vector<int> KeyReader::ownersOf(Count axes, int section) const
{
    std::vector<int> owners(m_file.count(axes), noIndex);
    for (int parameter = 0; parameter < m_file.count(Count::Parameters); ++parameter) {
        const Range own = m_file.range(axes, section, parameter);
        for (int axis = own.first; axis < own.end(); ++axis)
            m_file.require(std::exchange(owners[axis], parameter) == noIndex, badOwner, section, parameter);
    }
    return owners;
}

void KeyReader::noteShaped(int section, Count targets)
{
    for (int record = 0; record < m_file.count(countOf(section)); ++record) {
        std::vector<int> &bindings = m_shapeBindings[{section, m_file.index(targets, section, record)}];
        const Range own = m_file.range(Count::ShapeBindings, section + 1, record);
        m_file.spend(sizeof(int) * own.size);
        for (int binding = own.first; binding < own.end(); ++binding)
            bindings.push_back(binding);
    }
}

Axis KeyReader::readAxis(int owner, int section, int axis)
{
    m_file.require(owner != noIndex, badOwner, section, axis);
    const Range keys = m_file.range(Count::Keys, section, axis);
    m_file.spend(sizeof(Axis) + sizeof(float) * keys.size);
    Axis result{.parameter = owner};
    for (int key = keys.first; key < keys.end(); ++key)
        result.keys.push_back(m_file.real(Keys, key));
    m_file.require(keys.size > 0
                       && std::ranges::adjacent_find(result.keys, std::greater_equal()) == result.keys.end(),
                   badKeys, section, axis);
    return result;
}

std::vector<Axis> KeyReader::axesOf(int section, int object)
{
    const int binding = m_file.index(Count::Bindings, section, object);
    const Range references = m_file.range(Count::AxisRefs, BindingAxes, binding);
    m_file.require(references.size <= axisLimit, tooManyAxes, BindingAxes, binding);
    std::vector<Axis> axes;
    for (int reference = references.first; reference < references.end(); ++reference) {
        const int axis = m_file.index(Count::Axes, AxisRefs, reference);
        axes.push_back(readAxis(m_axisOwners[axis], AxisKeys, axis));
    }
    return axes;
}

Range KeyReader::gridOf(const KeySections &sections, int object, const std::vector<Axis> &axes) const
{
    const Range forms = m_file.range(sections.formTable, sections.forms, object);
    std::int64_t size = 1;
    for (const Axis &axis : axes)
        size = std::min<std::int64_t>(size * std::ssize(axis.keys), std::int64_t{forms.size} + 1);
    m_file.require(size == forms.size, wrongFormCount, sections.forms + 1, object);
    return forms;
}

/// Returns the shape's keyforms.
Range KeyReader::readShapeKeys(int binding, Count formTable, Axis &axis, int &base)
{
    const int index = m_file.index(Count::ShapeAxes, ShapeBindingAxis, binding);
    axis = readAxis(m_shapeAxisOwners[index], ShapeAxisKeys, index);
    base = m_file.below(static_cast<int>(axis.keys.size()), ShapeAxisBase, index);
    const Range forms = m_file.range(formTable, ShapeBindingForms, binding);
    m_file.require(forms.size == std::ssize(axis.keys), wrongFormCount, ShapeBindingForms + 1, binding);
    return forms;
}

std::vector<ShapeLimit> KeyReader::limitsOf(int binding)
{
    std::vector<ShapeLimit> limits;
    const Range references = m_file.range(Count::LimitRefs, ShapeBindingLimits, binding);
    for (int reference = references.first; reference < references.end(); ++reference) {
        const int index = m_file.index(Count::Limits, LimitRefs, reference);
        const Range points = m_file.range(Count::LimitPoints, LimitPoints, index);
        m_file.spend(sizeof(ShapeLimit) + sizeof(Vec2) * points.size);
        ShapeLimit &limit =
            limits.emplace_back(ShapeLimit{m_file.index(Count::Parameters, LimitParameter, index)});
        for (int point = points.first; point < points.end(); ++point)
            limit.points.push_back({m_file.real(LimitPointKey, point), m_file.real(LimitPointWeight, point)});
        m_file.require(points.size > 0 && std::ranges::is_sorted(limit.points, {}, &Vec2::x), badKeys,
                       LimitPoints, index);
    }
    return limits;
}

} // namespace furiko::moc3
