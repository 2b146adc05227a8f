#include "furiko/rig/symmetry.h"

#include "furiko/core/standard_parameters.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/picking.h"
#include "furiko/rig/rest_spaces.h"

#include <map>

namespace furiko {

namespace {

constexpr Message hasNoTwin{Severity::Error, "no-twin",
                            FURIKO_TEXT("“%1” has no twin of its kind, with the other side in its name")};
constexpr Message nothingToCopy{Severity::Error, "wrong-kind",
                                FURIKO_TEXT("only meshes and deformers can be duplicated")};

/// Returns whether a higher value means further to one side, as in a turn or a sway, and not wider or higher.
bool runsSideways(const Parameter &parameter)
{
    const std::string_view id =
        std::string_view(parameter.id).substr(0, parameter.id.find_last_not_of("0123456789") + 1);
    const bool isSway = (id.find("Hair") != std::string_view::npos || id.starts_with("PARAM_HAIR"))
                        && standardOf(parameter.id) != Standard::HairFluffy;
    return parameter.minimum == -parameter.maximum && (id.ends_with('X') || id.ends_with('Z') || isSway);
}

void negateKeys(Axis &axis)
{
    std::ranges::reverse(axis.keys);
    std::ranges::transform(axis.keys, axis.keys.begin(), [](float key) { return 0 - key; });
}

/// Makes a blend shape and its limits run the other way on those of their parameters that run sideways.
template <typename Form>
void reverseSideways(BlendShape<Form> &shape, const ParameterTable &table)
{
    if (runsSideways(table[shape.axis.parameter])) {
        negateKeys(shape.axis);
        std::ranges::reverse(shape.forms);
        shape.base = static_cast<int>(shape.forms.size()) - 1 - shape.base;
    }
    for (ShapeLimit &limit : shape.limits) {
        if (!runsSideways(table[limit.parameter]))
            continue;
        std::ranges::reverse(limit.points);
        for (Vec2 &point : limit.points)
            point.x = 0 - point.x;
    }
}

/// Moves the keys to the twin parameters, and reverses those that run sideways. Points are not touched.
template <typename Form>
Keyed<Form> withMirroredKeys(Keyed<Form> keyed, const Rig &rig)
{
    const ParameterTable table = rig.parameterTable();
    const auto twinParameter = [&](int own) {
        for (const std::string &id : withSideSwapped(table[own].id)) {
            if (const auto twin = table.indexOf(id); twin && table[*twin].minimum == table[own].minimum
                                                     && table[*twin].maximum == table[own].maximum
                                                     && takesKeys(rig, *twin) == takesKeys(rig, own))
                return *twin;
        }
        return own;
    };
    for (std::size_t i = 0; i < keyed.axes.size(); ++i) {
        Axis &axis = keyed.axes[i];
        if (runsSideways(table[axis.parameter])) {
            const std::vector<Form> forms = keyed.forms;
            const std::size_t stride = strideOf(keyed.axes, i), count = axis.keys.size();
            for (std::size_t form = 0; form < forms.size(); ++form)
                keyed.forms[form] = forms[form + (count - 1 - 2 * (form / stride % count)) * stride];
            negateKeys(axis);
        }
        axis.parameter = twinParameter(axis.parameter);
    }
    for (BlendShape<Form> &shape : keyed.shapes) {
        reverseSideways(shape, table);
        shape.axis.parameter = twinParameter(shape.axis.parameter);
        for (ShapeLimit &limit : shape.limits)
            limit.parameter = twinParameter(limit.parameter);
    }
    return keyed;
}

/// Mirrors an object in model units. A lattice is renumbered, so that it still runs from left to right.
template <typename Kind>
void flip(Kind &kind, std::span<const float> rest, float middle)
{
    convertPoints(kind.keyed, rest, [=](Vec2 point) { return Vec2{2 * middle - point.x, point.y}; });
    if constexpr (std::is_same_v<Kind, Warp>) {
        forEachForm(kind.keyed, [&](WarpForm &form) {
            for (auto row = form.points.begin(); row != form.points.end(); row += kind.columns + 1)
                std::reverse(row, row + kind.columns + 1);
        });
    } else if constexpr (std::is_same_v<Kind, Rotation>) {
        kind.baseAngle = 0 - kind.baseAngle;
        forEachForm(kind.keyed, [](RotationForm &form) { form.angle = 0 - form.angle; });
    } else {
        std::ranges::for_each(kind.triangles, std::ranges::reverse);
    }
}

/// Calls `use` with the Mesh, the Warp or the Rotation.
void withKind(auto &object, const auto &use)
{
    if constexpr (requires { object.kind; })
        std::visit(use, object.kind);
    else if constexpr (requires { object.uvs; })
        use(object);
}

std::vector<Triangle> trianglesOf(const Mesh &mesh)
{
    return mesh.triangles;
}

std::vector<Triangle> trianglesOf(const Warp &warp)
{
    std::vector<Triangle> triangles;
    for (int cell = 0; cell < warp.columns * warp.rows; ++cell) {
        const auto at = [&](int across, int down) {
            return static_cast<std::uint16_t>(cell + cell / warp.columns + across
                                              + down * (warp.columns + 1));
        };
        triangles.insert(triangles.end(), {{at(0, 0), at(1, 0), at(0, 1)}, {at(1, 0), at(1, 1), at(0, 1)}});
    }
    return triangles;
}

/// Moves each point of `twin` as the same place of the flipped `model` moves. Both are in model units.
template <typename Kind>
void copyDeformation(Kind &twin, const Kind &model, std::span<const float> rest)
{
    const auto own = onAxes(twin.keyed, {}, rest).forms.front(),
               still = onAxes(model.keyed, {}, rest).forms.front();
    std::vector<Anchor> anchors(pointsOf(own).size(), Anchor{{}, {1, 0, 0}});
    if constexpr (!std::is_same_v<Kind, Rotation>) {
        Box from, to;
        from.include(own.points);
        to.include(still.points);
        const std::vector<Triangle> triangles = trianglesOf(model);
        std::ranges::transform(own.points, anchors.begin(), [&](Vec2 point) {
            return anchorOf(point + (to.centre() - from.centre()), still.points, triangles);
        });
    }
    const auto resample = [&]([[maybe_unused]] auto &form) {
        if constexpr (!std::is_same_v<Kind, Rotation>) {
            const std::vector<Vec2> shifts = std::exchange(form.points, std::vector<Vec2>(anchors.size()));
            std::ranges::transform(anchors, form.points.begin(),
                                   [&](const Anchor &anchor) { return anchor.among(shifts); });
        }
    };
    twin.keyed = model.keyed;
    for (auto &form : twin.keyed.forms)
        form = summed(form, still, -1);
    forEachForm(twin.keyed, resample);
    for (auto &form : twin.keyed.forms) {
        const auto moved = withinRange(summed(own, form, 1));
        if constexpr (std::is_same_v<Kind, Rotation>)
            form = {moved.look,  moved.origin,
                    moved.angle, own.scale * (still.scale != 0 ? form.scale / still.scale : 1),
                    own.flipX,   own.flipY};
        else
            form = moved;
    }
}

/// Returns the bounds of each mesh at rest.
std::vector<Box> restBoundsOf(const Rig &rig)
{
    const Poser rest(rig);
    std::vector<Box> boxes(rig.meshes.size());
    for (int mesh = 0; mesh < std::ssize(boxes); ++mesh) {
        if (rest.drawList().meshes[mesh].on)
            boxes[mesh].include(rest.drawList().verticesOf(mesh));
    }
    return boxes;
}

/// Returns whether two boxes have about the same size and lie side by side.
bool lookLikeTwins(const Box &one, const Box &other)
{
    const float slack = 0.12f * norm(one.size());
    return !one.isEmpty() && !other.isEmpty() && norm(one.size() - other.size()) < slack
           && std::abs(one.centre().y - other.centre().y) < slack
           && std::abs(one.centre().x - other.centre().x) > one.size().x / 2;
}

class Duplicator
{
public:
    Duplicator(Rig rig, std::optional<float> middle)
        : m_rig(std::move(rig))
        , m_before(m_rig)
        , m_middle(middle)
    {}

    Result<Rig> run(ObjectRefs objects, std::vector<ObjectRef> &copies)
    {
        const auto copyAll = [&](auto &list, ObjectRef::Kind kind, std::map<int, int> &places) {
            for (int i = 0, count = static_cast<int>(list.size()); i < count; ++i) {
                const bool isChosen = std::ranges::count(objects, ObjectRef{kind, list[i]->id}) > 0;
                if (!isChosen && !m_deformers.contains(list[i]->parent))
                    continue;
                auto copy = copyOf(*list[i], kind);
                places[i] = static_cast<int>(list.size());
                if (isChosen)
                    copies.push_back({kind, copy.id});
                list.emplace_back(std::move(copy));
            }
        };
        copyAll(m_rig.deformers, ObjectRef::DeformerKind, m_deformers);
        copyAll(m_rig.meshes, ObjectRef::MeshKind, m_meshes);
        for (const auto &[original, copy] : m_meshes) {
            change(m_rig.meshes[copy], [&](Mesh &own) {
                std::ranges::for_each(own.compositing.masks, [&](int &mask) { mask = maskFor(mask); });
            });
            for (DrawGroup &group : m_rig.groups) {
                if (const auto item = std::ranges::find(group.items, DrawGroup::Item{original});
                    item != group.items.end())
                    group.items.insert(item + 1, {copy});
            }
        }
        return copies.empty() ? refuse(nothingToCopy) : Result<Rig>(std::move(m_rig));
    }

private:
    int maskFor(int mask) const
    {
        if (m_meshes.contains(mask))
            return m_meshes.at(mask);
        const std::optional<ObjectRef> twin =
            m_middle ? twinOf(m_rig, {ObjectRef::MeshKind, m_rig.meshes[mask]->id}) : std::nullopt;
        if (twin || !m_middle)
            return twin ? *indexOf(m_rig, *twin) : mask;
        const auto gapOf = [&](const Box &box) {
            const Box &own = m_restBounds[mask];
            return box.isEmpty() ? std::numeric_limits<float>::max()
                                 : norm(box.centre() - Vec2{2 * *m_middle - own.centre().x, own.centre().y})
                                       + norm(box.size() - own.size());
        };
        const auto nearest = std::ranges::min_element(m_restBounds, {}, gapOf);
        return lookLikeTwins(m_restBounds[mask], *nearest) ? static_cast<int>(nearest - m_restBounds.begin())
                                                           : mask;
    }

    std::string mirroredName(const std::string &name) const
    {
        const std::vector<std::string> swapped = withSideSwapped(name);
        return m_middle && !swapped.empty() ? swapped.back() : name;
    }

    template <typename Object>
    Object copyOf(Object object, ObjectRef::Kind kind) const
    {
        constexpr std::size_t longestStem = 52; // A number must still fit into a moc3's id.
        const int oldParent = object.parent;
        const std::string stem = object.id.size() > longestStem ? "Copy" : mirroredName(object.id);
        const bool isCopy = indexOf(m_rig, {kind, stem}).has_value();
        object.id = freeId(m_rig, kind, isCopy ? stem + "_Copy" : stem);
        object.name = mirroredName(object.name) + (isCopy && !object.name.empty() ? " copy" : "");
        object.parent = m_deformers.contains(oldParent) ? m_deformers.at(oldParent) : oldParent;
        if (m_middle) {
            withKind(object, [&](auto &own) {
                own.keyed = withMirroredKeys(m_before.inModelUnits(std::move(own.keyed), oldParent), m_rig);
                flip(own, m_before.pose(), *m_middle);
                own.keyed = RestSpaces(m_rig).inSpaceOf(std::move(own.keyed), object.parent);
            });
        }
        return object;
    }

    Rig m_rig;
    const RestSpaces m_before;
    const std::vector<Box> m_restBounds = restBoundsOf(m_rig);
    std::optional<float> m_middle;
    std::map<int, int> m_deformers, m_meshes; ///< These map each original's index to its copy's.
};

} // namespace

std::optional<ObjectRef> twinOf(const Rig &rig, const ObjectRef &object)
{
    std::optional<ObjectRef> twin;
    const std::vector<std::string> ids = withSideSwapped(object.id),
                                   names = withSideSwapped(labelOf(rig, object));
    const auto search = [&](const auto &list) {
        for (const auto &other : list) {
            if (other->id != object.id
                && (std::ranges::count(ids, other->id) > 0
                    || (!twin && std::ranges::count(names, other->name) > 0)))
                twin = ObjectRef{object.kind, other->id};
        }
    };
    if (object.kind != ObjectRef::PartKind && !(ids.empty() && names.empty()))
        object.kind == ObjectRef::MeshKind ? search(rig.meshes) : search(rig.deformers);
    return twin;
}

float middleOf(const Rig &rig)
{
    const Poser rest(rig);
    std::vector<float> middles;
    for (const Shared<Mesh> &mesh : rig.meshes) {
        const ObjectRef object{ObjectRef::MeshKind, mesh->id};
        if (const std::optional<ObjectRef> twin = twinOf(rig, object))
            middles.push_back(boundsOf(rest, std::array{object, *twin}).centre().x);
    }
    const std::vector<Box> places =
        middles.empty() ? restBoundsOf(rig) : std::vector<Box>(); // No name tells a side.
    for (std::size_t one = 0; one < places.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            if (lookLikeTwins(places[one], places[other]))
                middles.push_back((places[one].centre().x + places[other].centre().x) / 2);
        }
    }
    std::ranges::sort(middles);
    return middles.empty() ? rest.drawList().framing().centre().x : middles[middles.size() / 2];
}

Result<Rig> mirrorOntoTwin(Rig rig, const ObjectRef &object, float middle,
                           const std::optional<ObjectRef> &chosen)
{
    const std::optional<ObjectRef> twin = chosen ? chosen : twinOf(rig, object);
    const RestSpaces spaces(rig);
    const Rig before = rig;
    bool isMirrored = false;
    const auto mirror = [&]<typename Kind>(Kind model) {
        model.keyed = withMirroredKeys(
            spaces.inModelUnits(std::move(model.keyed), parentDeformerOf(before, object)), before);
        flip(model, spaces.pose(), middle);
        changeObject(rig, *twin, [&](auto &holder) {
            withKind(holder, [&]<typename Other>(Other &own) {
                if constexpr (std::is_same_v<Kind, Other>) {
                    own.keyed = spaces.inModelUnits(std::move(own.keyed), holder.parent);
                    copyDeformation(own, model, spaces.pose());
                    own.keyed = spaces.inSpaceOf(std::move(own.keyed), holder.parent);
                    isMirrored = true;
                }
            });
        });
    };
    if (twin)
        readObject(before, object, [&](const auto &own) { withKind(own, mirror); });
    return isMirrored ? Result<Rig>(std::move(rig)) : refuse(hasNoTwin, {labelOf(before, object)});
}

Result<Rig> duplicate(Rig rig, ObjectRefs objects, std::optional<float> middle,
                      std::vector<ObjectRef> &copies)
{
    return Duplicator(std::move(rig), middle).run(objects, copies);
}

} // namespace furiko
