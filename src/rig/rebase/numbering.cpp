#include "rebase/numbering.h"

#include "furiko/rig/objects.h"
#include "furiko/rig/rig_rebase.h"

namespace furiko {

namespace {

void moveTo(const std::vector<int> &places, int &index)
{
    index = index == noIndex ? noIndex : places[index];
}

template <typename Form>
void applyNumbering(const Numbering &numbering, Keyed<Form> &keyed)
{
    for (Axis &axis : keyed.axes)
        moveTo(numbering.parameters, axis.parameter);
    for (BlendShape<Form> &shape : keyed.shapes) {
        moveTo(numbering.parameters, shape.axis.parameter);
        for (ShapeLimit &limit : shape.limits)
            moveTo(numbering.parameters, limit.parameter);
    }
}

void applyNumbering(const Numbering &numbering, Compositing &compositing)
{
    for (int &mask : compositing.masks)
        moveTo(numbering.meshes, mask);
    std::erase(compositing.masks, noIndex);
}

void applyNumbering(const Numbering &, RigParameter &) {}

void applyNumbering(const Numbering &numbering, Part &part)
{
    moveTo(numbering.parts, part.parent);
    applyNumbering(numbering, part.keyed);
    if (part.offscreen) {
        applyNumbering(numbering, part.offscreen->compositing);
        applyNumbering(numbering, part.offscreen->keyed);
    }
}

void applyNumbering(const Numbering &numbering, Deformer &deformer)
{
    moveTo(numbering.parts, deformer.part);
    moveTo(numbering.deformers, deformer.parent);
    withShape(deformer, [&](auto &keyed) { applyNumbering(numbering, keyed); });
}

void applyNumbering(const Numbering &numbering, Mesh &mesh)
{
    moveTo(numbering.parts, mesh.part);
    moveTo(numbering.deformers, mesh.parent);
    applyNumbering(numbering, mesh.compositing);
    applyNumbering(numbering, mesh.keyed);
}

void applyNumbering(const Numbering &numbering, Glue &glue)
{
    for (int &mesh : glue.meshes)
        moveTo(numbering.meshes, mesh);
    applyNumbering(numbering, glue.keyed);
}

void applyNumbering(const Numbering &numbering, std::vector<DrawGroup> &groups)
{
    for (DrawGroup &group : groups) {
        for (DrawGroup::Item &item : group.items)
            moveTo(item.group == noIndex ? numbering.meshes : numbering.parts, item.index);
        std::erase_if(group.items, [](const DrawGroup::Item &item) { return item.index == noIndex; });
    }
}

void applyNumbering(const Numbering &numbering, SparseRig &rig)
{
    const auto applyToEach = [&](auto &list) {
        for (auto &object : list) {
            if (object)
                applyNumbering(numbering, *object);
        }
    };
    applyToEach(rig.parameters);
    applyToEach(rig.parts);
    applyToEach(rig.deformers);
    applyToEach(rig.meshes);
    applyToEach(rig.glues);
    applyNumbering(numbering, rig.groups);
}

template <typename Object>
auto objectIn(const Object &object)
{
    if constexpr (std::is_same_v<Object, RigParameter>)
        return &object;
    else
        return &*object;
}

/// Returns the positions of the objects that are there, with each parent before its children.
template <typename Object>
std::vector<int> orderOf(const std::vector<std::optional<Object>> &list)
{
    std::vector<int> order;
    std::vector<bool> isPlaced(list.size());
    for (int i = 0; i < std::ssize(list); ++i) {
        std::vector<int> ancestors;
        for (int at = i; at != noIndex && list[at] && !isPlaced[at];) {
            if (ancestors.size() == list.size())
                throw Error({editsDoNotFit});
            ancestors.push_back(at);
            if constexpr (std::is_same_v<Object, Part> || std::is_same_v<Object, Deformer>)
                at = list[at]->parent;
            else
                at = noIndex;
        }
        order.insert(order.end(), ancestors.rbegin(), ancestors.rend());
        for (const int at : ancestors)
            isPlaced[at] = true;
    }
    return order;
}

template <typename Object>
std::vector<int> closedPlacesOf(const std::vector<std::optional<Object>> &list)
{
    std::vector<int> places(list.size(), noIndex);
    for (int place = 0; const int index : orderOf(list))
        places[index] = place++;
    return places;
}

} // namespace

std::array<AlignedRig, 3> aligned(const Rig &base, const Rig &mine, const Rig &theirs)
{
    const std::array rigs{&base, &mine, &theirs};
    std::array<AlignedRig, 3> sides;
    const auto align = [&](auto list, auto sparseList, std::vector<int> Numbering::*places) {
        const auto rows = lineUp(base.*list, mine.*list, theirs.*list,
                                 [](const auto &object) { return objectIn(object)->id; });
        for (std::size_t side = 0; side < sides.size(); ++side) {
            const auto &objects = rigs[side]->*list;
            std::vector<int> own(objects.size());
            (sides[side].*sparseList).resize(rows.size());
            for (int row = 0; row < std::ssize(rows); ++row) {
                if (const auto *object = std::array{rows[row].base, rows[row].mine, rows[row].theirs}[side]) {
                    (sides[side].*sparseList)[row] = *objectIn(*object);
                    own[object - objects.data()] = row;
                }
            }
            if (places)
                sides[side].numbering.*places = std::move(own);
        }
    };
    align(&Rig::parameters, &SparseRig::parameters, &Numbering::parameters);
    align(&Rig::parts, &SparseRig::parts, &Numbering::parts);
    align(&Rig::deformers, &SparseRig::deformers, &Numbering::deformers);
    align(&Rig::meshes, &SparseRig::meshes, &Numbering::meshes);
    align(&Rig::glues, &SparseRig::glues, nullptr);
    for (std::size_t side = 0; side < sides.size(); ++side) {
        sides[side].groups = rigs[side]->groups;
        applyNumbering(sides[side].numbering, sides[side]);
    }
    return sides;
}

Rig compacted(SparseRig sparse)
{
    for (std::optional<Glue> &glue : sparse.glues) {
        if (glue && !(sparse.meshes[glue->meshes[0]] && sparse.meshes[glue->meshes[1]]))
            glue.reset();
    }
    const Numbering numbering{closedPlacesOf(sparse.parameters), closedPlacesOf(sparse.parts),
                              closedPlacesOf(sparse.deformers), closedPlacesOf(sparse.meshes)};
    const auto close = [&](auto &from, auto &to) {
        for (const int index : orderOf(from)) {
            applyNumbering(numbering, *from[index]);
            to.emplace_back(std::move(*from[index]));
        }
    };
    Rig rig{.groups = std::move(sparse.groups)};
    close(sparse.parameters, rig.parameters);
    close(sparse.parts, rig.parts);
    close(sparse.deformers, rig.deformers);
    close(sparse.meshes, rig.meshes);
    close(sparse.glues, rig.glues);
    applyNumbering(numbering, rig.groups);
    return rig;
}

} // namespace furiko
