#include "furiko/rig/rig_merge.h"

#include "furiko/rig/deformer_edits.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyforms.h"
#include "furiko/rig/mesh_edits.h"
#include "furiko/rig/rest_spaces.h"
#include "furiko/rig/structure_edits.h"

#include <ranges>
#include <set>

namespace furiko {

namespace {

constexpr float roundingError = 2e-5f; // In model units, a fiftieth of a pixel or less.

template <typename Form>
bool isNear(const Form &first, const Form &second)
{
    const Form gap = summed(first, second, -1);
    const auto isSmall = [](float value) { return std::abs(value) <= roundingError; };
    bool near =
        std::ranges::all_of(pointsOf(gap), [&](Vec2 point) { return isSmall(point.x) && isSmall(point.y); })
        && isSmall(gap.look.opacity) && std::ranges::all_of(gap.look.multiply, isSmall)
        && std::ranges::all_of(gap.look.screen, isSmall);
    if constexpr (requires { gap.order; })
        near &= isSmall(gap.order);
    if constexpr (requires { gap.angle; })
        near &= isSmall(gap.angle);
    return near;
}

template <typename Form>
bool isNear(const Keyed<Form> &first, const Keyed<Form> &second)
{
    return first.axes == second.axes
           && std::ranges::equal(first.forms, second.forms,
                                 [](const Form &a, const Form &b) { return isNear(a, b); });
}

/// A warp may come to cover another area. What was done by hand then stays with its place in the picture, and
/// not with its point of the lattice.
void followLattice(Keyed<WarpForm> &byHand, const Warp &shape, std::span<const Vec2> from,
                   std::span<const Vec2> to)
{
    Box box;
    box.include(from);
    for (WarpForm &form : byHand.forms) {
        const std::vector<Vec2> shifts = form.points;
        const Space between(shape, shifts, {});
        std::ranges::transform(to, form.points.begin(), [&](Vec2 point) {
            const Vec2 shares = box.sharesOf(point);
            return between.map({std::clamp(shares.x, 0.0f, 1.0f), std::clamp(shares.y, 0.0f, 1.0f)});
        });
    }
}

template <typename Form>
std::optional<float> soleOpacityOf(const Keyed<Form> &keyed)
{
    const float opacity = keyed.forms.front().look.opacity;
    return std::ranges::all_of(keyed.forms, [=](const Form &form) { return form.look.opacity == opacity; })
               ? std::optional(opacity)
               : std::nullopt;
}

/// Merges keyforms that are all in model units. Returns nothing if that would take too many keyforms.
template <typename Kind, typename Form>
std::optional<Keyed<Form>> mergedForms(const Kind &shape, const Keyed<Form> &current, const Keyed<Form> &base,
                                       Keyed<Form> next, std::span<const float> rest)
{
    Keyed<Form> byHand = sumOf(current, base, -1, current.axes, rest);
    if constexpr (std::is_same_v<Kind, Warp>) {
        if (const WarpForm from = onAxes(base, {}, rest).forms.front(),
            to = onAxes(next, {}, rest).forms.front();
            !isNear(from, to))
            followLattice(byHand, shape, from.points, to.points);
    }
    for (const Axis &axis : base.axes) {
        if (!axisOn(current.axes, axis.parameter)) { // The rigger took its keys away.
            dropAxis(next, axis.parameter, rest[axis.parameter]);
        } else if (std::ranges::count(current.axes, axis) > 0) {
            Keyed<Form> level = byHand;
            dropAxis(level, axis.parameter, rest[axis.parameter]);
            if (isNear(onAxes(level, byHand.axes, rest), byHand))
                byHand = std::move(level);
        }
    }
    const std::vector<Axis> axes = unionOf(next.axes, byHand.axes);
    if (!isWithinKeyformLimit(axes))
        return std::nullopt;
    Keyed<Form> merged = sumOf(std::move(byHand), next, 1, axes, rest);
    std::ranges::transform(merged.forms, merged.forms.begin(), withinRange<Form>);
    if (const std::optional<float> setInAll = soleOpacityOf(current); setInAll && !soleOpacityOf(base)) {
        for (Form &form : merged.forms)
            form.look.opacity = *setInAll;
    }
    return merged;
}

/// Returns the rig with exactly these parameters, in their order and with their ranges.
Rig onParameters(Rig rig, const std::vector<RigParameter> &parameters)
{
    const ParameterTable table({parameters.begin(), parameters.end()});
    for (auto i = static_cast<int>(rig.parameters.size()) - 1; i >= 0; --i) {
        if (const Parameter *wanted = table.find(rig.parameters[i].id))
            rig = changeParameter(rig, i, *wanted).value_or(rig);
        else
            rig = removeParameter(std::move(rig), i);
    }
    const auto renumber = [&](auto &object) {
        withShape(object, [&](auto &keyed) {
            for (Axis &axis : keyed.axes)
                axis.parameter = *table.indexOf(rig.parameters[axis.parameter].id);
        });
    };
    for (Shared<Deformer> &deformer : rig.deformers)
        change(deformer, renumber);
    for (Shared<Mesh> &mesh : rig.meshes)
        change(mesh, renumber);
    rig.parameters = parameters;
    return rig;
}

Rig withNewParameters(Rig rig, const Rig &base, const Rig &next)
{
    const ParameterTable known = base.parameterTable();
    for (const RigParameter &parameter : next.parameters) {
        if (!known.contains(parameter.id))
            rig = addParameter(rig, parameter).value_or(rig);
    }
    return rig;
}

/// One side of the merge.
struct Version {
    explicit Version(Rig given)
        : rig(std::move(given))
        , spaces(rig)
    {}

    const Mesh *mesh(const std::string &id) const
    {
        const std::optional<int> index = indexOf(rig, {ObjectRef::MeshKind, id});
        return index ? &*rig.meshes[*index] : nullptr;
    }
    const Deformer *deformer(const std::string &id) const
    {
        const std::optional<int> index = indexOf(rig, {ObjectRef::DeformerKind, id});
        return index ? &*rig.deformers[*index] : nullptr;
    }

    const Rig rig;
    const RestSpaces spaces;
};

std::optional<std::string> parentIdOf(const Rig &rig, const ObjectRef &object)
{
    const int parent = parentDeformerOf(rig, object);
    return parent == noIndex ? std::nullopt : std::optional(rig.deformers[parent]->id);
}

class RigMerger
{
public:
    RigMerger(Rig current, const Rig &base, const Rig &next)
        : m_rig(withNewParameters(std::move(current), base, next))
        , m_base(onParameters(base, m_rig.parameters))
        , m_next(onParameters(next, m_rig.parameters))
        , m_before(m_rig)
    {}

    Result<Rig> run()
    {
        for (int i = 0; i < std::ssize(m_rig.deformers); ++i)
            mergeDeformer(i);
        for (int i = 0; i < std::ssize(m_rig.meshes); ++i)
            mergeMesh(i);
        for (const Shared<Deformer> &deformer : m_next.rig.deformers)
            m_base.deformer(deformer->id) ? followParent({ObjectRef::DeformerKind, deformer->id})
                                          : add(*deformer);
        for (const Shared<Mesh> &mesh : m_next.rig.meshes)
            followParent({ObjectRef::MeshKind, mesh->id});
        for (const ObjectRef &gone : std::views::reverse(m_obsoleteDeformers)) {
            if (meshesIn(m_rig, gone).empty())
                m_rig = removeDeformer(m_rig, gone.id).value_or(m_rig);
        }
        return m_refusal ? refuse(*m_refusal) : Result<Rig>(std::move(m_rig));
    }

private:
    /// Returns the present rest spaces, which are rebuilt after a deformer or its parent has moved at rest.
    const RestSpaces &spacesNow() { return m_now ? *m_now : m_now.emplace(m_rig); }

    /// `base` and `next` are in model units, if the generator has the object. Returns whether its place at
    /// rest, or its parent's, has changed.
    template <typename Form>
    bool mergeKeyed(const ObjectRef &object, auto &kind, int parent, const std::optional<Keyed<Form>> &base,
                    const std::optional<Keyed<Form>> &next)
    {
        const bool hasChanged = base && next && !isNear(*base, *next);
        if (!hasChanged && !m_moved.contains(parent))
            return false;
        const std::span<const float> rest = m_before.pose();
        const Keyed<Form> was = m_before.inModelUnits(kind.keyed, parent);
        const std::optional<Keyed<Form>> merged =
            hasChanged ? mergedForms(kind, was, *base, *next, rest) : was;
        if (!merged) {
            m_refusal = {noRoomForKeyforms, {labelOf(m_rig, object)}};
            return false;
        }
        requireNoBlendShapes(merged->axes);
        kind.keyed = spacesNow().inSpaceOf(*merged, parent);
        return !isNear(onAxes(was, {}, rest), onAxes(*merged, {}, rest));
    }

    void requireNoBlendShapes(const std::vector<Axis> &axes)
    {
        for (const Axis &axis : axes) {
            if (!takesKeys(m_rig, axis.parameter))
                m_refusal = {hasBlendShapes, {m_rig.parameters[axis.parameter].label()}};
        }
    }

    void mergeDeformer(int index)
    {
        Deformer own = *m_rig.deformers[index];
        const bool hasMoved = std::visit(
            [&]<typename Kind>(Kind &kind) {
                const auto in = [&](const Version &version) -> std::optional<decltype(kind.keyed)> {
                    const Deformer *other = version.deformer(own.id);
                    if (!other || !std::holds_alternative<Kind>(other->kind))
                        return std::nullopt;
                    Kind alike = std::get<Kind>(other->kind);
                    if constexpr (std::is_same_v<Kind, Warp>)
                        alike = divided(std::move(alike), kind.columns, kind.rows);
                    return version.spaces.inModelUnits(std::move(alike.keyed), other->parent);
                };
                const auto base = in(m_base);
                if (base && !m_next.deformer(own.id)
                    && isNear(*base, m_before.inModelUnits(kind.keyed, own.parent)))
                    m_obsoleteDeformers.push_back({ObjectRef::DeformerKind, own.id});
                return mergeKeyed({ObjectRef::DeformerKind, own.id}, kind, own.parent, base, in(m_next));
            },
            own.kind);
        if (hasMoved || m_moved.contains(own.parent))
            m_now.reset();
        if (hasMoved)
            m_moved.insert(index);
        change(m_rig.deformers[index], [&](Deformer &deformer) { deformer = own; });
    }

    void mergeMesh(int index)
    {
        Mesh own = *m_rig.meshes[index];
        const auto in = [&](const Version &version) -> std::optional<Keyed<MeshForm>> {
            const Mesh *other = version.mesh(own.id);
            if (!other)
                return std::nullopt;
            return version.spaces.inModelUnits(retiled(*other, own.uvs, own.triangles).keyed, other->parent);
        };
        mergeKeyed({ObjectRef::MeshKind, own.id}, own, own.parent, in(m_base), in(m_next));
        if (const Mesh *base = m_base.mesh(own.id), *next = m_next.mesh(own.id); base && next) {
            const std::set<int> had = masksOf(m_base, *base), has = masksOf(m_next, *next);
            std::erase_if(own.compositing.masks,
                          [&](int mask) { return had.contains(mask) && !has.contains(mask); });
            for (const int mask : has) {
                if (!had.contains(mask) && std::ranges::count(own.compositing.masks, mask) == 0)
                    own.compositing.masks.push_back(mask);
            }
            if (own.compositing.color == base->compositing.color)
                own.compositing.color = next->compositing.color;
        }
        change(m_rig.meshes[index], [&](Mesh &mesh) { mesh = own; });
    }

    std::set<int> masksOf(const Version &version, const Mesh &mesh) const
    {
        std::set<int> masks;
        for (const int mask : mesh.compositing.masks) {
            if (const std::optional<int> index =
                    indexOf(m_rig, {ObjectRef::MeshKind, version.rig.meshes[mask]->id}))
                masks.insert(*index);
        }
        return masks;
    }

    /// Returns the object's nearest enclosing deformer in `version` that the rigger has not removed.
    std::optional<std::string> keptParentIn(const Version &version, const ObjectRef &object) const
    {
        std::optional<std::string> parent = parentIdOf(version.rig, object);
        while (parent && !indexOf(m_rig, {ObjectRef::DeformerKind, *parent}))
            parent = parentIdOf(version.rig, {ObjectRef::DeformerKind, *parent});
        return parent;
    }

    void add(Deformer deformer)
    {
        const ObjectRef object{ObjectRef::DeformerKind, deformer.id};
        if (indexOf(m_rig, object))
            return;
        const std::optional<std::string> holder = keptParentIn(m_next, object);
        const int parent = holder ? *indexOf(m_rig, {ObjectRef::DeformerKind, *holder}) : noIndex;
        withShape(deformer, [&](auto &keyed) {
            requireNoBlendShapes(keyed.axes);
            keyed = RestSpaces(m_rig).inSpaceOf(m_next.spaces.inModelUnits(keyed, deformer.parent), parent);
        });
        deformer.parent = parent;
        m_rig.deformers.emplace_back(std::move(deformer));
    }

    /// Moves an object to its new parent with the rigger's deformers around it, unless those hold what stays.
    void followParent(const ObjectRef &object)
    {
        if (!indexOf(m_rig, object) || !indexOf(m_base.rig, object))
            return;
        const std::optional<std::string> from = keptParentIn(m_base, object),
                                         to = keptParentIn(m_next, object);
        const auto goesThereToo = [&](int mesh) {
            const ObjectRef other{ObjectRef::MeshKind, m_rig.meshes[mesh]->id};
            return !indexOf(m_next.rig, other) || keptParentIn(m_next, other) == to;
        };
        ObjectRef outermost = object;
        for (std::optional<std::string> around; from != to && (around = parentIdOf(m_rig, outermost))
                                                && !m_base.deformer(*around) && !m_next.deformer(*around);) {
            outermost = {ObjectRef::DeformerKind, *around};
            if (!std::ranges::all_of(meshesIn(m_rig, outermost), goesThereToo))
                return;
        }
        if (from == to || parentIdOf(m_rig, outermost) != from)
            return;
        // Where the rigger has nested two deformers the other way round, they stay so.
        if (Result<Rig> moved = reparent(m_rig, outermost, to))
            m_rig = std::move(*moved);
        else if (moved.error().message == deformerIsOff)
            m_refusal = moved.error();
    }

    Rig m_rig;
    const Version m_base, m_next;
    const RestSpaces m_before;
    std::optional<RestSpaces> m_now;
    std::set<int> m_moved;
    std::optional<Diagnostic> m_refusal;
    std::vector<ObjectRef> m_obsoleteDeformers; ///< The generator dropped these unedited deformers.
};

} // namespace

Result<Rig> withChangesOf(Rig current, const Rig &base, const Rig &next)
{
    const ParameterTable had = base.parameterTable(), has = next.parameterTable();
    return RigMerger(std::move(current), base, next).run().map([&](Rig merged) {
        return withoutUnusedParameters(
            std::move(merged), [&](const std::string &id) { return had.contains(id) && !has.contains(id); });
    });
}

} // namespace furiko
