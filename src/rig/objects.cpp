#include "furiko/rig/objects.h"

namespace furiko {

std::optional<int> indexOf(const Rig &rig, const ObjectRef &object)
{
    const auto among = [&](const auto &list) {
        const auto found =
            std::ranges::find_if(list, [&](const auto &item) { return item->id == object.id; });
        return found == list.end() ? std::nullopt : std::optional(static_cast<int>(found - list.begin()));
    };
    return object.kind == ObjectRef::PartKind       ? among(rig.parts)
           : object.kind == ObjectRef::DeformerKind ? among(rig.deformers)
                                                    : among(rig.meshes);
}

const std::string &labelOf(const Rig &rig, const ObjectRef &object)
{
    return readObject(rig, object, [](const auto &own) -> const std::string & {
        return own.name.empty() ? own.id : own.name;
    });
}

int parentDeformerOf(const Rig &rig, const ObjectRef &object)
{
    return object.kind == ObjectRef::PartKind
               ? noIndex
               : readObject(rig, object, [](const auto &own) { return own.parent; });
}

int partOf(const Rig &rig, const ObjectRef &object)
{
    return readObject(rig, object, [](const auto &own) {
        if constexpr (requires { own.part; })
            return own.part;
        else
            return own.parent;
    });
}

bool isLocked(const Rig &rig, const ObjectRef &object)
{
    bool locked = readObject(rig, object, [](const auto &own) { return own.locked; });
    for (int part = partOf(rig, object); part != noIndex; part = rig.parts[part]->parent)
        locked |= rig.parts[part]->locked;
    return locked;
}

bool isShown(const Rig &rig, const ObjectRef &object)
{
    return readObject(rig, object, [](const auto &own) {
        if constexpr (requires { own.visible; })
            return own.visible && own.enabled;
        else
            return own.enabled;
    });
}

Rig setShown(Rig rig, const ObjectRef &object, bool shown)
{
    changeObject(rig, object, [&](auto &own) {
        if constexpr (requires { own.visible; })
            std::tie(own.visible, own.enabled) = std::pair(shown, own.enabled || shown);
        else
            own.enabled = shown;
    });
    return rig;
}

std::vector<Axis> axesOf(const Rig &rig, const ObjectRef &object)
{
    std::vector<Axis> axes;
    readObject(rig, object,
               [&](const auto &own) { withShape(own, [&](const auto &keyed) { axes = keyed.axes; }); });
    return axes;
}

std::vector<int> meshesIn(const Rig &rig, const ObjectRef &object)
{
    const int index = *indexOf(rig, object);
    if (object.kind == ObjectRef::MeshKind)
        return {index};

    const bool isPart = object.kind == ObjectRef::PartKind;
    std::vector<int> meshes;
    for (int i = 0; i < std::ssize(rig.meshes); ++i) {
        int holder = isPart ? rig.meshes[i]->part : rig.meshes[i]->parent;
        while (holder > index)
            holder = isPart ? rig.parts[holder]->parent : rig.deformers[holder]->parent;
        if (holder == index)
            meshes.push_back(i);
    }
    return meshes;
}

std::vector<Vec2> posedPoints(const Poser &poser, const ObjectRef &object)
{
    const DrawList &list = poser.drawList();
    const int index = *indexOf(*list.rig, object);
    if (object.kind == ObjectRef::MeshKind && list.meshes[index].on)
        return {list.verticesOf(index).begin(), list.verticesOf(index).end()};
    const Space *space = object.kind == ObjectRef::DeformerKind ? poser.spaceOf(index) : nullptr;
    if (!space)
        return {};
    if (!space->grid().empty())
        return {space->grid().begin(), space->grid().end()};
    return {space->map({})};
}

Box boundsOf(const Poser &poser, ObjectRefs objects)
{
    const DrawList &list = poser.drawList();
    Box box;
    for (const ObjectRef &object : objects) {
        for (const int mesh : meshesIn(*list.rig, object)) {
            if (list.meshes[mesh].on)
                box.include(list.verticesOf(mesh));
        }
    }
    return box;
}

std::string freeId(const Rig &rig, ObjectRef::Kind kind, const std::string &stem)
{
    std::string id = stem;
    for (int number = 2; indexOf(rig, {kind, id}); ++number)
        id = stem + std::to_string(number);
    return id;
}

} // namespace furiko
