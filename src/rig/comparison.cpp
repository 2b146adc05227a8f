#include "furiko/rig/comparison.h"

#include "furiko/core/lists.h"
#include "furiko/core/random.h"
#include "furiko/rig/keyforms.h"
#include "furiko/rig/poser.h"

#include <map>

namespace furiko {
namespace {

/// Returns the index in `others` of each id, or an id that only one list has.
std::variant<std::vector<int>, std::string> twinsOf(const std::vector<std::string> &ids,
                                                    const std::vector<std::string> &others)
{
    std::map<std::string, int> left;
    for (int index = 0; const std::string &id : others)
        left.emplace(id, index++);
    std::vector<int> twins;
    for (const std::string &id : ids) {
        const auto twin = left.extract(id);
        if (!twin)
            return id;
        twins.push_back(twin.mapped());
    }
    if (!left.empty())
        return left.begin()->first;
    return twins;
}

bool looksAlike(const Look &a, const Look &b)
{
    const auto isNear = [](float x, float y) { return std::abs(x - y) <= 1e-5f; };
    return isNear(a.opacity, b.opacity) && std::ranges::equal(a.multiply, b.multiply, isNear)
           && std::ranges::equal(a.screen, b.screen, isNear);
}

std::optional<int> meshThatDiffers(const DrawList &a, const DrawList &b, std::span<const int> twins,
                                   float units)
{
    for (int mesh = 0; mesh < std::ssize(twins); ++mesh) {
        const DrawList::State &own = a.meshes[mesh], &other = b.meshes[twins[mesh]];
        const auto isNear = [&](Vec2 p, Vec2 q) {
            return !(std::abs(p.x - q.x) > units || std::abs(p.y - q.y) > units);
        };
        if (own.on != other.on
            || (own.on
                && (own.renderOrder != other.renderOrder || !looksAlike(own.look, other.look)
                    || !std::ranges::equal(a.verticesOf(mesh), b.verticesOf(twins[mesh]), isNear))))
            return mesh;
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> firstDifference(const Shared<Rig> &first, const Shared<Rig> &second, float pixels)
{
    const auto idOf = [](const Shared<Mesh> &mesh) { return mesh->id; };
    const auto parameters =
        twinsOf(mapped(first->parameters, &Parameter::id), mapped(second->parameters, &Parameter::id));
    const auto meshes = twinsOf(mapped(first->meshes, idOf), mapped(second->meshes, idOf));
    for (const auto *twins : {&parameters, &meshes}) {
        if (const std::string *lone = std::get_if<std::string>(twins))
            return *lone;
    }

    Poser own(first), other(second);
    std::vector<float> theirs(first->parameters.size());
    std::optional<int> found;
    const auto compareAt = [&](const std::vector<float> &pose) {
        for (std::size_t i = 0; i < pose.size(); ++i)
            theirs[std::get<0>(parameters)[i]] = pose[i];
        found = found ? found
                      : meshThatDiffers(own.pose(pose), other.pose(theirs), std::get<0>(meshes),
                                        pixels / first->canvas.pixelsPerUnit);
    };

    constexpr std::size_t mostAlone =
        400; // The random poses cover the rest, so that the cost grows in step with the rig.
    std::vector<float> pose = mapped(first->parameters, &Parameter::defaultValue);
    std::vector<std::vector<float>> keys = mapped(pose, [](float rest) { return std::vector{rest}; });
    forEachKeyed(*first, [&](const auto &keyed) {
        for (const Axis &axis : keyed.axes)
            std::ranges::copy(axis.keys, std::back_inserter(keys[axis.parameter]));
    });
    compareAt(pose);
    for (std::size_t i = 0; i < std::min(pose.size(), mostAlone); ++i) {
        for (const float end : {first->parameters[i].minimum, first->parameters[i].maximum}) {
            pose[i] = end;
            compareAt(pose);
        }
        pose[i] = first->parameters[i].defaultValue;
    }
    Random random(1);
    for (int round = 0; round < 80; ++round) {
        for (std::size_t i = 0; i < pose.size(); ++i)
            pose[i] = round % 2 == 0
                          ? random.pick(keys[i])
                          : random.between(first->parameters[i].minimum, first->parameters[i].maximum);
        compareAt(pose);
    }
    return found ? std::optional(first->meshes[*found]->id) : std::nullopt;
}

} // namespace furiko
