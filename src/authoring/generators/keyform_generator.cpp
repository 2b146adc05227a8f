#include "generators/keyform_generator.h"

#include "furiko/document/generator_results.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/rest_spaces.h"

#include <set>

namespace furiko {

namespace {

/// Remeshing leaves keyforms slightly off those that a generator would make for the new vertices. A
/// difference below this share of the generated motion is no reason to keep a parameter.
constexpr float negligibleShare = 0.01f;

/// Returns how far apart two forms' points are at most. Forms that look different are infinitely far apart.
template <typename Form>
float distanceBetween(const Form &first, const Form &second)
{
    constexpr float faintest = 1e-3f;
    const Form gap = summed(first, second, -1);
    const auto shows = [](float value) { return std::abs(value) > faintest; };
    bool looksDifferent = shows(gap.look.opacity) || std::ranges::any_of(gap.look.multiply, shows)
                          || std::ranges::any_of(gap.look.screen, shows);
    if constexpr (requires { gap.order; })
        looksDifferent |= shows(gap.order);
    float distance = looksDifferent ? std::numeric_limits<float>::infinity() : 0;
    for (const Vec2 point : pointsOf(gap))
        distance = std::max(distance, norm(point));
    return distance;
}

/// Computes a generator's part in the keyforms of one object. It is empty for an object of another generator.
class GeneratedPart
{
public:
    GeneratedPart(const KeyformGenerator &generator, const ObjectRef &object, const Space &parent)
        : m_generator(generator)
        , m_object(std::ranges::find(generator.objects, object) - generator.objects.begin())
        , m_parent(parent)
    {}

    std::vector<Axis> axes() const
    {
        return m_object < m_generator.objects.size() ? m_generator.axes : std::vector<Axis>();
    }

    /// Returns those of its axes that the rigger has left on the object.
    std::vector<Axis> axesAmong(const std::vector<Axis> &present) const
    {
        std::vector<Axis> left = axes();
        std::erase_if(left, [&](const Axis &axis) { return !axisOn(present, axis.parameter); });
        return left;
    }

    float neutralOf(const Axis &axis) const { return m_generator.neutral[placeOf(axis)]; }

    template <typename Form>
    Keyed<Form> removedFrom(Keyed<Form> keyed) const
    {
        for (const Axis &axis : axes())
            dropAxis(keyed, axis.parameter, neutralOf(axis));
        return keyed;
    }

    /// Adds keyforms on some of its axes. The others count as neutral.
    template <typename Form>
    Keyed<Form> addedTo(Keyed<Form> plain, const std::vector<Axis> &chosen) const
    {
        std::vector<float> values = m_generator.neutral;
        addAxes(plain, chosen, [&](Form &form, std::span<const float> keys) {
            for (std::size_t i = 0; i < keys.size(); ++i)
                values[placeOf(chosen[i])] = keys[i];
            if (values != m_generator.neutral)
                m_generator.shape(m_object, m_parent, pointsOf(form), values);
        });
        return plain;
    }

private:
    int placeOf(const Axis &axis) const { return *axisOn(m_generator.axes, axis.parameter); }

    const KeyformGenerator &m_generator;
    std::size_t m_object;
    const Space &m_parent;
};

/// Holds what the rigger has done to an object's generated keyforms, as a difference.
template <typename Form>
class Sculpting
{
public:
    Sculpting(const Keyed<Form> &current, const Keyed<Form> &plain, const GeneratedPart &part,
              std::span<const float> rest)
        : m_rest(rest)
    {
        const Keyed<Form> generated = part.addedTo(plain, part.axesAmong(current.axes));
        m_difference = sumOf(current, generated, -1, unionOf(current.axes, generated.axes), rest);
        for (std::size_t i = 0; i < generated.forms.size(); ++i)
            m_travel =
                std::max(m_travel, distanceBetween(generated.forms[i], plain.forms[i % plain.forms.size()]));
    }

    /// Forgets an axis, unless a keyform away from its neutral value has sculpting of its own. Keyforms on
    /// the `ignored` parameters do not count, as other generators made those.
    void dropIfUnused(int parameter, float neutral, std::span<const int> ignored)
    {
        Keyed<Form> own = m_difference;
        for (const int other : ignored)
            dropAxis(own, other, m_rest[other]);
        Keyed<Form> level = own;
        dropAxis(level, parameter, neutral);
        const auto addsNothing = [this](const Form &form, const Form &atNeutral) {
            return std::min(distanceBetween(form, atNeutral), distanceBetween(form, summed(form, form, -1)))
                   <= negligibleShare * m_travel;
        };
        if (std::ranges::equal(own.forms, onAxes(std::move(level), own.axes, m_rest).forms, addsNothing))
            dropAxis(m_difference, parameter, neutral);
    }

    std::vector<Axis> axesWith(const std::vector<Axis> &others) const
    {
        return unionOf(others, m_difference.axes);
    }

    Keyed<Form> laidOn(Keyed<Form> keyed) const
    {
        const std::vector<Axis> axes = axesWith(keyed.axes);
        keyed = onAxes(std::move(keyed), axes, m_rest);
        std::ranges::transform(keyed.forms, onAxes(m_difference, axes, m_rest).forms, keyed.forms.begin(),
                               [](const Form &form, const Form &added) {
                                   const Form sum = summed(form, added, 1);
                                   return sum.look == form.look ? sum : withinRange(sum);
                               });
        return keyed;
    }

private:
    std::span<const float> m_rest;
    Keyed<Form> m_difference;
    float m_travel = 0; ///< The generator moves a point at most this far, in the parent's space.
};

/// Returns false if the object would get too many keyforms.
template <typename Form>
bool regenerate(Keyed<Form> &keyed, const GeneratedPart &old, const GeneratedPart &next,
                std::span<const float> rest, std::span<const int> otherGenerated)
{
    const Keyed<Form> plain = next.removedFrom(old.removedFrom(keyed));
    const std::vector<Axis> left = old.axesAmong(keyed.axes);
    std::vector<Axis> wanted = next.axes();
    // An axis that the rigger has taken off the object stays off, unless none is left.
    std::erase_if(wanted, [&](const Axis &axis) {
        return !left.empty() && axisOn(old.axes(), axis.parameter) && !axisOn(left, axis.parameter);
    });

    Sculpting sculpting(keyed, plain, old, rest);
    for (const Axis &axis : left) {
        if (!axisOn(wanted, axis.parameter))
            sculpting.dropIfUnused(axis.parameter, old.neutralOf(axis), otherGenerated);
    }
    if (!wanted.empty() && !isWithinKeyformLimit(sculpting.axesWith(unionOf(plain.axes, wanted))))
        return false;
    keyed = sculpting.laidOn(next.addedTo(plain, wanted));
    return true;
}

/// Returns the parameters of all skeletons and bakes, except those of `own`.
std::vector<int> otherGeneratedParameters(const Rig &rig, const Generators &generators,
                                          const KeyformGenerator &own)
{
    std::vector<std::string> ids;
    for (const Skeleton &skeleton : generators.skeletons)
        std::ranges::transform(boneParameters(skeleton), std::back_inserter(ids), &Parameter::id);
    for (const Bake &bake : generators.bakes)
        std::ranges::copy(bake.allParameters(), std::back_inserter(ids));
    std::vector<int> parameters = rig.parameterTable().indicesOf(ids);
    std::erase_if(parameters, [&](int parameter) { return axisOn(own.axes, parameter).has_value(); });
    return parameters;
}

template <typename Form>
bool differsOnlyAtNeutral(const Keyed<Form> &first, const Keyed<Form> &second, const GeneratedPart &part)
{
    if (first.axes != second.axes || first.forms == second.forms
        || pointsOf(first.forms[0]).size() != pointsOf(second.forms[0]).size())
        return false;
    const std::vector<Axis> generated = part.axesAmong(first.axes);
    for (std::size_t form = 0; form < first.forms.size(); ++form) {
        const auto isNeutral = [&](const Axis &axis) {
            const int place = *axisOn(first.axes, axis.parameter);
            const std::vector<float> &keys = first.axes[place].keys;
            return keys[form / strideOf(first.axes, place) % keys.size()] == part.neutralOf(axis);
        };
        if (first.forms[form] != second.forms[form] && !std::ranges::all_of(generated, isNeutral))
            return false;
    }
    return !generated.empty();
}

} // namespace

Result<Rig> regenerated(Rig rig, const KeyformGenerator &old, const KeyformGenerator &next,
                        const Generators &generators)
{
    for (const Axis &axis : next.axes) {
        if (!takesKeys(rig, axis.parameter))
            return refuse(hasBlendShapes, {rig.parameters[axis.parameter].label()});
    }
    const RestSpaces spaces(rig);
    const std::vector<int> otherGenerated = otherGeneratedParameters(rig, generators, old);
    std::set<ObjectRef> objects(old.objects.begin(), old.objects.end());
    objects.insert(next.objects.begin(), next.objects.end());
    for (const ObjectRef &object : objects) {
        if (!indexOf(rig, object))
            continue;
        const Space &parent = spaces.of(parentDeformerOf(rig, object));
        bool fits = true;
        changeShape(rig, object, [&](auto &keyed) {
            fits = regenerate(keyed, {old, object, parent}, {next, object, parent}, spaces.pose(),
                              otherGenerated);
        });
        if (!fits)
            return refuse(noRoomForKeyforms, {labelOf(rig, object)});
    }
    return rig;
}

Rig withNeutralEditsCarried(Rig edited, const Rig &before, const KeyformGenerator &generator)
{
    const RestSpaces spaces(before);
    for (const ObjectRef &object : generator.objects) {
        if (!indexOf(before, object))
            continue;
        const GeneratedPart part(generator, object, spaces.of(parentDeformerOf(before, object)));
        const auto carryFrom = [&]<typename Form>(const Keyed<Form> &was) {
            changeShape(edited, object, [&]<typename Other>(Keyed<Other> &now) {
                if constexpr (std::is_same_v<Form, Other>) {
                    if (!differsOnlyAtNeutral(was, now, part))
                        return;
                    const Sculpting sculpting(was, part.removedFrom(was), part, spaces.pose());
                    now = onAxes(
                        sculpting.laidOn(part.addedTo(part.removedFrom(now), part.axesAmong(was.axes))),
                        was.axes, spaces.pose());
                }
            });
        };
        readObject(before, object, [&](const auto &own) { withShape(own, carryFrom); });
    }
    return edited;
}

} // namespace furiko
