#include "furiko/rig/structure_edits.h"

#include "furiko/core/math.h"
#include "furiko/rig/keyforms.h"

#include <numeric>
#include <ranges>

namespace furiko {
namespace {

constexpr Message holdsItself{Severity::Error, "cycle", FURIKO_TEXT("“%1” cannot go inside itself")};
constexpr Message partInDeformer{
    Severity::Error, "wrong-kind",
    FURIKO_TEXT("“%1” is a part, and only meshes and deformers go into a deformer")};
constexpr Message masksItself{Severity::Error, "cycle", FURIKO_TEXT("a mesh cannot mask itself")};

/// Puts parents before their children again, and returns each one's new place.
template <typename Object>
std::vector<int> sortByParent(std::vector<Shared<Object>> &list)
{
    std::vector<int> places(list.size(), noIndex);
    std::vector<Shared<Object>> sorted;
    for (int i = 0; i < std::ssize(list); ++i) {
        std::vector<int> ancestors;
        for (int at = i; at != noIndex && places[at] == noIndex; at = list[at]->parent)
            ancestors.push_back(at);
        for (const int at : std::views::reverse(ancestors)) {
            places[at] = static_cast<int>(sorted.size());
            sorted.push_back(list[at]);
        }
    }
    list = std::move(sorted);
    return places;
}

template <typename Object>
void renumber(std::vector<Shared<Object>> &list, int Object::*member, const std::vector<int> &places)
{
    for (Shared<Object> &shared : list) {
        if (const int old = (*shared).*member; old != noIndex && places[old] != old)
            change(shared, [&](Object &object) { object.*member = places[old]; });
    }
}

/// Returns the new index of each of `count` items after one is removed.
std::vector<int> placesWithout(std::size_t count, int removed)
{
    std::vector<int> places(count);
    std::iota(places.begin(), places.begin() + removed, 0);
    std::iota(places.begin() + removed + 1, places.end(), removed);
    places[removed] = noIndex;
    return places;
}

void renumberDeformers(Rig &rig, const std::vector<int> &places)
{
    renumber(rig.deformers, &Deformer::parent, places);
    renumber(rig.meshes, &Mesh::parent, places);
}

template <typename Object>
bool isWithin(const std::vector<Shared<Object>> &list, int inner, int outer)
{
    while (inner != noIndex && inner != outer)
        inner = list[inner]->parent;
    return inner == outer;
}

/// A rotation takes its turn and its scale from those above it, which may have changed.
void keepRotations(Rig &rig, const Poser &before)
{
    const auto headingOf = [](const Space &space) {
        const Vec2 across = space.map({100, 0}) - space.map({});
        return degrees(math::atan2(across.y, across.x));
    };
    Poser now(rig);
    for (int i = 0; i < std::ssize(rig.deformers); ++i) {
        const std::optional<int> old =
            indexOf(*before.drawList().rig, {ObjectRef::DeformerKind, rig.deformers[i]->id});
        const Space *was = old ? before.spaceOf(*old) : nullptr;
        const Space *is = now.spaceOf(i);
        if (!was || !is || !is->grid().empty())
            continue;
        const float factor = was->scale() / is->scale();
        const float turn = std::remainder(headingOf(*was) - headingOf(*is), 360.0f);
        if (!std::isfinite(factor) || (std::abs(factor - 1) < 1e-4f && std::abs(turn) < 0.01f))
            continue;
        change(rig.deformers[i], [&](Deformer &deformer) {
            auto &rotation = std::get<Rotation>(deformer.kind);
            rotation.baseAngle += turn;
            for (RotationForm &form : rotation.keyed.forms)
                form.scale *= factor;
        });
        now = Poser(rig);
    }
}

/// Reparents an object without sorting the lists. Returns false if a space that it needs is off.
bool moveInto(Rig &rig, const Poser &poser, const ObjectRef &object, int parent)
{
    const Space *from = poser.spaceOf(parentDeformerOf(rig, object));
    const Space *to = poser.spaceOf(parent);
    if (!from || !to)
        return false;
    const std::vector<float> rest = rig.parameterTable().defaultPose();
    const auto convert = [&](Vec2 point) { return to->unmap(from->map(point)); };
    changeObject(rig, object, [&](auto &own) {
        own.parent = parent;
        withShape(own, [&](auto &keyed) { convertPoints(keyed, rest, convert); });
    });
    return true;
}

/// `makeKind(box, space)` is given the objects' bounds at all their keys, in the new deformer's parent space.
Result<Rig> wrap(const Rig &original, ObjectRefs wanted, const std::string &id, const auto &makeKind)
{
    const std::vector<ObjectRef> objects = outermostOf(original, wanted);
    const Poser before(original);
    const int parent = objects.empty() ? noIndex : parentDeformerOf(original, objects.front());
    if (objects.empty() || !before.spaceOf(parent))
        return refuse(nothingIsDrawn);

    Rig rig = original;
    Box box;
    for (const ObjectRef &object : objects) {
        if (parentDeformerOf(rig, object) != parent && !moveInto(rig, before, object, parent))
            return refuse(deformerIsOff, {labelOf(rig, object)});
        readObject(rig, object, [&](const auto &own) {
            withShape(own, [&](const auto &keyed) {
                for (const auto &form : keyed.forms)
                    box.include(pointsOf(form));
            });
        });
    }
    const Space &space = *before.spaceOf(parent);
    if (const Box drawn = boundsOf(before, objects);
        !(box.size().x > 0 && box.size().y > 0) && !drawn.isEmpty()) // A rotation is only a point.
        box.include(std::array{space.unmap(drawn.min), space.unmap(drawn.max)});
    if (!(box.size().x > 0 && box.size().y > 0))
        return refuse(nothingIsDrawn);

    const auto added = static_cast<int>(rig.deformers.size());
    Rig sortedRig = original; // This copy stays sorted, so that it can be posed.
    sortedRig.deformers.emplace_back(Deformer{
        .id = id, .part = partOf(rig, objects.front()), .parent = parent, .kind = makeKind(box, space)});
    rig.deformers.push_back(sortedRig.deformers.back());
    const Poser between(sortedRig);
    for (const ObjectRef &object : objects)
        moveInto(rig, between, object, added);
    renumberDeformers(rig, sortByParent(rig.deformers));
    keepRotations(rig, before);
    return rig;
}

} // namespace

std::vector<ObjectRef> outermostOf(const Rig &rig, ObjectRefs objects)
{
    std::vector<ObjectRef> kept;
    for (const ObjectRef &object : objects) {
        const auto holdsIt = [&](const ObjectRef &other) {
            return other.kind == ObjectRef::DeformerKind && indexOf(rig, other)
                   && isWithin(rig.deformers, parentDeformerOf(rig, object), *indexOf(rig, other));
        };
        if (object.kind != ObjectRef::PartKind && indexOf(rig, object)
            && std::ranges::none_of(objects, holdsIt))
            kept.push_back(object);
    }
    return kept;
}

std::vector<Vec2> latticeOver(const Box &box, int columns, int rows)
{
    std::vector<Vec2> points;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column)
            points.push_back(box.at({static_cast<float>(column) / static_cast<float>(columns),
                                     static_cast<float>(row) / static_cast<float>(rows)}));
    }
    return points;
}

Result<Rig> reparent(Rig rig, const ObjectRef &object, const std::optional<std::string> &deformer)
{
    const std::optional<int> index = indexOf(rig, object);
    const std::optional<int> parent = deformer ? indexOf(rig, {ObjectRef::DeformerKind, *deformer}) : noIndex;
    if (!index || !parent)
        return refuse(noSuchObject, {index ? *deformer : object.id});
    if (object.kind == ObjectRef::PartKind)
        return refuse(partInDeformer, {labelOf(rig, object)});
    if (object.kind == ObjectRef::DeformerKind && isWithin(rig.deformers, *parent, *index))
        return refuse(holdsItself, {labelOf(rig, object)});
    if (parent == parentDeformerOf(rig, object))
        return rig;

    const Poser before(rig);
    if (!moveInto(rig, before, object, *parent))
        return refuse(deformerIsOff, {labelOf(rig, object)});
    renumberDeformers(rig, sortByParent(rig.deformers));
    keepRotations(rig, before);
    return rig;
}

Result<Rig> moveToPart(Rig rig, const ObjectRef &object, const std::optional<std::string> &part)
{
    const std::optional<int> index = indexOf(rig, object);
    const std::optional<int> holder = part ? rig.partIndex(*part) : noIndex;
    if (!index || !holder)
        return refuse(noSuchObject, {index ? *part : object.id});
    if (object.kind == ObjectRef::PartKind && isWithin(rig.parts, *holder, *index))
        return refuse(holdsItself, {labelOf(rig, object)});
    changeObject(rig, object, [&](auto &own) {
        if constexpr (requires { own.part; })
            own.part = *holder;
        else
            own.parent = *holder;
    });

    const std::vector<int> places = sortByParent(rig.parts);
    renumber(rig.parts, &Part::parent, places);
    renumber(rig.deformers, &Deformer::part, places);
    renumber(rig.meshes, &Mesh::part, places);
    for (DrawGroup &group : rig.groups) {
        for (DrawGroup::Item &item : group.items)
            item.index = item.group == noIndex ? item.index : places[item.index];
    }
    if (object.kind == ObjectRef::DeformerKind || rig.groups.size() < 2)
        return rig;

    // Where parts are sorted as blocks, the object is drawn in the block of its new part.
    const DrawGroup::Item *own = nullptr;
    int block = 0;
    int blockPart = noIndex;
    for (const DrawGroup &group : rig.groups) {
        for (const DrawGroup::Item &item : group.items) {
            if ((item.group == noIndex) == (object.kind == ObjectRef::MeshKind)
                && item.index == indexOf(rig, object))
                own = &item;
            else if (item.group != noIndex && item.index > blockPart
                     && isWithin(rig.parts, partOf(rig, object), item.index))
                std::tie(block, blockPart) = std::pair(item.group, item.index);
        }
    }
    if (own && (own->group == noIndex || own->group > block)
        && std::ranges::count(rig.groups[block].items, *own) == 0) {
        const DrawGroup::Item item = *own;
        for (DrawGroup &group : rig.groups)
            std::erase(group.items, item);
        rig.groups[block].items.push_back(item);
    }
    return rig;
}

Result<Rig> wrapInNeutralWarp(const Rig &rig, ObjectRefs objects, const std::string &id, int cells)
{
    const std::vector<ObjectRef> outermost = outermostOf(rig, objects);
    const int index = outermost.empty() ? noIndex : parentDeformerOf(rig, outermost.front());
    const Warp *parent = index == noIndex ? nullptr : std::get_if<Warp>(&rig.deformers[index]->kind);
    if (!parent)
        return wrapInWarp(rig, objects, id, cells);
    return wrap(rig, objects, id, [&](const Box &box, const Space &) {
        // Each cell of the parent is cut into whole cells. Triangles stay whole only if it is cut alike both
        // ways.
        const Vec2 across{static_cast<float>(parent->columns), static_cast<float>(parent->rows)};
        const auto cutsFor = [&](float spanned) {
            return std::clamp(std::round(static_cast<float>(cells) / spanned), 1.0f, 1000.0f);
        };
        Vec2 cuts{cutsFor(box.size().x * across.x), cutsFor(box.size().y * across.y)};
        if (!parent->bilinear)
            cuts.x = cuts.y = std::min(std::max(cuts.x, cuts.y), 2 * std::min(cuts.x, cuts.y));
        const Vec2 step{1 / (across.x * cuts.x), 1 / (across.y * cuts.y)};
        const Vec2 first{std::floor(box.min.x / step.x), std::floor(box.min.y / step.y)};
        const Vec2 last{std::floor(box.max.x / step.x) + 1, std::floor(box.max.y / step.y) + 1};
        const auto countOf = [&](float spanned) {
            return static_cast<int>(std::clamp(spanned, 1.0f, 4.0f * static_cast<float>(cells)));
        };
        Warp warp{countOf(last.x - first.x), countOf(last.y - first.y), parent->bilinear};
        warp.keyed.forms = {
            {.points = latticeOver({{first.x * step.x, first.y * step.y}, {last.x * step.x, last.y * step.y}},
                                   warp.columns, warp.rows)}};
        return warp;
    });
}

Result<Rig> wrapInWarp(const Rig &rig, ObjectRefs objects, const std::string &id, int cells)
{
    return wrap(rig, objects, id, [&](const Box &box, const Space &) {
        return Warp{
            .columns = cells,
            .rows = cells,
            .keyed = {.forms = {{.points = latticeOver(box.grown(box.size() * 0.04f), cells, cells)}}}};
    });
}

Result<Rig> wrapInRotation(const Rig &rig, ObjectRefs objects, const std::string &id)
{
    return wrap(rig, objects, id, [&](const Box &box, const Space &space) {
        // By custom what is in a rotation is measured in pixels.
        return Rotation{.keyed = {.forms = {{.origin = box.at({0.5f, 0}),
                                             .scale = 1 / (rig.canvas.pixelsPerUnit * space.scale())}}}};
    });
}

Result<Rig> removeDeformer(Rig rig, const std::string &id)
{
    const std::optional<int> index = indexOf(rig, {ObjectRef::DeformerKind, id});
    const Poser before(rig);
    if (!index)
        return refuse(noSuchObject, {id});
    if (!before.spaceOf(*index))
        return refuse(deformerIsOff, {labelOf(rig, {ObjectRef::DeformerKind, id})});

    const Rig &original = *before.drawList().rig;
    const auto release = [&](const auto &list, ObjectRef::Kind kind) {
        for (const auto &object : list) {
            if (object->parent == *index)
                moveInto(rig, before, {kind, object->id}, original.deformers[*index]->parent);
        }
    };
    release(original.deformers, ObjectRef::DeformerKind);
    release(original.meshes, ObjectRef::MeshKind);
    rig.deformers.erase(rig.deformers.begin() + *index);
    renumberDeformers(rig, placesWithout(original.deformers.size(), *index));
    keepRotations(rig, before);
    return rig;
}

Result<Rig> removeMesh(Rig rig, const std::string &id)
{
    const std::optional<int> index = indexOf(rig, {ObjectRef::MeshKind, id});
    if (!index)
        return refuse(noSuchObject, {id});
    const std::vector<int> places = placesWithout(rig.meshes.size(), *index);
    const auto renumberAll = [&](auto &indices) {
        std::ranges::transform(indices, indices.begin(), [&](int old) { return places[old]; });
    };
    const auto forget = [&](Compositing &compositing) {
        std::erase(compositing.masks, *index);
        renumberAll(compositing.masks);
    };

    rig.meshes.erase(rig.meshes.begin() + *index);
    for (Shared<Mesh> &mesh : rig.meshes)
        change(mesh, [&](Mesh &own) { forget(own.compositing); });
    for (Shared<Part> &part : rig.parts) {
        if (part->offscreen)
            change(part, [&](Part &own) { forget(own.offscreen->compositing); });
    }
    std::erase_if(rig.glues,
                  [&](const Shared<Glue> &glue) { return std::ranges::count(glue->meshes, *index) > 0; });
    for (Shared<Glue> &glue : rig.glues)
        change(glue, [&](Glue &own) { renumberAll(own.meshes); });
    for (DrawGroup &group : rig.groups) {
        std::erase(group.items, DrawGroup::Item{*index});
        for (DrawGroup::Item &item : group.items)
            item.index = item.group == noIndex ? places[item.index] : item.index;
    }
    return rig;
}

Result<Rig> setMask(Rig rig, const std::string &mesh, const std::string &mask, bool masks)
{
    const std::optional<int> target = indexOf(rig, {ObjectRef::MeshKind, mesh});
    const std::optional<int> source = indexOf(rig, {ObjectRef::MeshKind, mask});
    if (!target || !source)
        return refuse(noSuchObject, {target ? mask : mesh});
    if (target == source)
        return refuse(masksItself);
    change(rig.meshes[*target], [&](Mesh &own) {
        std::erase(own.compositing.masks, *source);
        if (masks)
            own.compositing.masks.push_back(*source);
    });
    return rig;
}

} // namespace furiko
