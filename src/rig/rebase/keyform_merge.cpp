#include "rebase/keyform_merge.h"

#include "furiko/rig/key_edits.h"

namespace furiko {

namespace {

/// Returns pointers to the numbers of a form, with the coordinates of its points first.
template <typename Form>
auto numbersOf(Form &form)
{
    std::vector<decltype(&form.look.opacity)> numbers;
    const auto add = [&](auto &...more) { (numbers.push_back(&more), ...); };
    for (auto &point : pointsOf(form))
        add(point.x, point.y);
    add(form.look.opacity);
    for (std::size_t i = 0; i < form.look.multiply.size(); ++i)
        add(form.look.multiply[i], form.look.screen[i]);
    if constexpr (requires { form.order; })
        add(form.order);
    if constexpr (requires { form.angle; })
        add(form.angle, form.scale);
    return numbers;
}

/// Compares the numbers of one object's forms, allowing for the rounding that a change of space brings.
class FormComparer
{
public:
    template <typename Form>
    explicit FormComparer(const Keyed<Form> &keyed)
        : m_coordinateCount(2 * pointsOf(keyed.forms.front()).size())
    {
        Box box;
        box.include(pointsOf(keyed.forms.front()));
        if (!box.isEmpty())
            m_pointTolerance += share * std::max(norm(box.size()), norm(box.max) / 10);
    }

    /// `index` is the place of both among numbersOf().
    bool areNear(std::size_t index, float a, float b) const
    {
        return std::abs(a - b)
               <= (index < m_coordinateCount ? m_pointTolerance : least + share * std::abs(a));
    }

    template <typename Form>
    bool areNear(const std::vector<Form> &first, const std::vector<Form> &second) const
    {
        return std::ranges::equal(first, second, [this](const Form &a, const Form &b) {
            if constexpr (requires { a.flipX; }) {
                if (a.flipX != b.flipX || a.flipY != b.flipY)
                    return false;
            }
            std::size_t index = 0;
            return std::ranges::equal(numbersOf(a), numbersOf(b), [&](const float *x, const float *y) {
                return areNear(index++, *x, *y);
            });
        });
    }

private:
    static constexpr float least = 1e-7f;
    static constexpr float share = 1e-4f;

    std::size_t m_coordinateCount;
    float m_pointTolerance = least;
};

/// Returns the axes of `axes` that `others` has too, each with the keys that both have.
std::vector<Axis> sharedAxes(std::vector<Axis> axes, const std::vector<Axis> &others)
{
    for (Axis &axis : axes) {
        const std::optional<int> other = axisOn(others, axis.parameter);
        std::erase_if(axis.keys,
                      [&](float key) { return !other || std::ranges::count(others[*other].keys, key) == 0; });
    }
    std::erase_if(axes, [](const Axis &axis) { return axis.keys.empty(); });
    return axes;
}

/// Returns `theirs` on `axes` with the user's changes added. Sets `clashes` if both changed the same number.
template <typename Form>
Keyed<Form> withChangesLaidOn(const Keyed<Form> &base, const Keyed<Form> &mine, const Keyed<Form> &theirs,
                              const std::vector<Axis> &axes, std::span<const float> rest, bool &clashes)
{
    const FormComparer comparer(base);
    const std::vector<Form> before = onAxes(base, axes, rest).forms, edited = onAxes(mine, axes, rest).forms;
    Keyed<Form> merged = onAxes(theirs, axes, rest);
    for (std::size_t i = 0; i < merged.forms.size(); ++i) {
        Form &form = merged.forms[i];
        const auto was = numbersOf(before[i]), wanted = numbersOf(edited[i]);
        for (std::size_t n = 0; float *number : numbersOf(form)) {
            if (!comparer.areNear(n, *was[n], *wanted[n]) && !comparer.areNear(n, *number, *wanted[n])) {
                clashes |= !comparer.areNear(n, *was[n], *number);
                *number += *wanted[n] - *was[n];
            }
            ++n;
        }
        if constexpr (requires { form.flipX; }) {
            for (bool Form::*flip : {&Form::flipX, &Form::flipY})
                form.*flip = (edited[i].*flip == before[i].*flip ? form : edited[i]).*flip;
        }
        form = withinRange(std::move(form));
    }
    return merged;
}

template <typename Form>
std::vector<BlendShape<Form>> mergeBlendShapes(FieldMerger &merger, const Keyed<Form> &base,
                                               const Keyed<Form> &mine, const Keyed<Form> &theirs)
{
    using Shape = BlendShape<Form>;
    const FormComparer comparer(base);
    const auto areAlike = [&](const Shape *a, const Shape *b) {
        return !a || !b ? a == b
                        : std::tie(a->axis, a->base, a->limits) == std::tie(b->axis, b->base, b->limits)
                              && comparer.areNear(a->forms, b->forms);
    };
    std::vector<Shape> shapes;
    for (const Versions<Shape> &row : lineUp(base.shapes, mine.shapes, theirs.shapes,
                                             [](const Shape &shape) { return shape.axis.parameter; })) {
        const bool keepsMine =
            !areAlike(row.mine, row.base) && !areAlike(row.mine, row.theirs)
            && (areAlike(row.theirs, row.base) || merger.clash(FURIKO_TEXT("a blend shape")));
        if (const Shape *kept = keepsMine ? row.mine : row.theirs)
            shapes.push_back(*kept);
    }
    return shapes;
}

template <typename Form>
Keyed<Form> mergeGrids(FieldMerger &merger, const Keyed<Form> &base, const Keyed<Form> &mine,
                       const Keyed<Form> &theirs, std::span<const float> rest, bool isRetiled)
{
    const auto areAlike = [comparer = FormComparer(base)](const Keyed<Form> &a, const Keyed<Form> &b) {
        return a.axes == b.axes && comparer.areNear(a.forms, b.forms);
    };
    if (areAlike(mine, base) || areAlike(mine, theirs))
        return theirs;
    if (areAlike(theirs, base))
        return mine;

    const std::vector<Axis> axes = unionOf(theirs.axes, mine.axes);
    const std::vector<Axis> common = sharedAxes(mine.axes, theirs.axes);
    bool clashes = false, isAddedUp = false;
    if (!isRetiled)
        withChangesLaidOn(base, mine, theirs, common, rest, clashes);
    const bool hasLostKeys = sharedAxes(base.axes, common) != base.axes;
    if (clashes || hasLostKeys || axes.size() > axesPerObject || strideOf(axes, axes.size()) > keyformLimit)
        return merger.clash(FURIKO_TEXT("its keyforms")) ? mine : theirs;
    // At a key that only one side has, the changes of both are meant to add up.
    return withChangesLaidOn(base, mine, theirs, axes, rest, isAddedUp);
}

} // namespace

template <typename Form>
Keyed<Form> mergeKeyforms(FieldMerger &merger, const Keyed<Form> &base, const Keyed<Form> &mine,
                          const Keyed<Form> &theirs, std::span<const float> rest, bool isRetiled)
{
    Keyed<Form> merged = mergeGrids(merger, base, mine, theirs, rest, isRetiled);
    merged.shapes = mergeBlendShapes(merger, base, mine, theirs);
    return merged;
}

template Keyed<MeshForm> mergeKeyforms(FieldMerger &, const Keyed<MeshForm> &, const Keyed<MeshForm> &,
                                       const Keyed<MeshForm> &, std::span<const float>, bool);
template Keyed<WarpForm> mergeKeyforms(FieldMerger &, const Keyed<WarpForm> &, const Keyed<WarpForm> &,
                                       const Keyed<WarpForm> &, std::span<const float>, bool);
template Keyed<RotationForm> mergeKeyforms(FieldMerger &, const Keyed<RotationForm> &,
                                           const Keyed<RotationForm> &, const Keyed<RotationForm> &,
                                           std::span<const float>, bool);

} // namespace furiko
