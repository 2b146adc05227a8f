#include "furiko/authoring/skeleton.h"

#include "furiko/core/math.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"
#include "furiko/document/model_edits.h"
#include "furiko/model/motion.h"
#include "furiko/rig/key_edits.h"
#include "generators/arm.h"
#include "generators/generated_groups.h"
#include "generators/keyform_generator.h"

#include <queue>

namespace furiko {
namespace {

constexpr Message noSuchSkeleton{Severity::Error, "unknown-skeleton", FURIKO_TEXT("there is no skeleton %1")};
constexpr Message badJoints{Severity::Error, "bad-value",
                            FURIKO_TEXT("a skeleton takes from 2 to %1 joints")};

// The bends of a chain add up, so each leaves more room than a swing does.
constexpr float bonePeakPercent = 75;

int boneCount(const Skeleton &skeleton)
{
    return static_cast<int>(skeleton.joints.size()) - 1;
}

std::string boneId(const std::string &skeleton, int bone)
{
    return skeleton + '_' + std::to_string(bone + 1);
}

/// Returns each vertex's distance from `start` along the mesh's edges. Islands are infinitely far.
std::vector<float> distancesFrom(int start, std::span<const Vec2> points, std::span<const Triangle> triangles)
{
    std::vector<std::vector<int>> neighbours(points.size());
    for (const Triangle &triangle : triangles) {
        for (int i = 0; i < 3; ++i)
            neighbours[triangle[i]].insert(neighbours[triangle[i]].end(),
                                           {triangle[(i + 1) % 3], triangle[(i + 2) % 3]});
    }
    std::vector distances(points.size(), std::numeric_limits<float>::infinity());
    std::priority_queue<std::pair<float, int>, std::vector<std::pair<float, int>>, std::greater<>> open;
    for (open.emplace(0, start); !open.empty();) {
        const auto [distance, vertex] = open.top();
        open.pop();
        if (!(distance < distances[vertex]))
            continue;
        distances[vertex] = distance;
        for (const int next : neighbours[vertex])
            open.emplace(distance + norm(points[next] - points[vertex]), next);
    }
    return distances;
}

/// Each joint is the middle of the vertices that are about as far from the root.
std::vector<Vec2> centreLine(std::span<const Vec2> points, std::span<const float> distances, int bones)
{
    float length = 0;
    for (const float distance : distances)
        length = std::isfinite(distance) ? std::max(length, distance) : length;
    std::vector<Vec2> joints;
    for (int joint = 0; joint <= bones && length > 0; ++joint) {
        Vec2 sum;
        float total = 0;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const float weight = math::exp(-math::pow(
                (distances[i] / length - static_cast<float>(joint) / static_cast<float>(bones)) / 0.07f,
                2.0f));
            sum += points[i] * weight;
            total += weight;
        }
        joints.push_back(total > 0 ? sum / total : points.front());
    }
    return joints;
}

/// From the tip inward, each joint turns what is beyond it, easing in across the joint.
Vec2 bent(const std::vector<Vec2> &joints, Vec2 point, std::span<const float> angles, float easedBones)
{
    const float place = placeAlong(joints, point);
    for (auto bone = std::ssize(angles) - 1; bone >= 0; --bone) {
        const float share =
            bone == 0 ? 1 : smoothStep((place - static_cast<float>(bone)) / easedBones + 0.5f);
        point = joints[bone] + turned(point - joints[bone], radians(angles[bone]) * share);
    }
    return point;
}

IdFilter boneGroupsOf(const std::string &skeleton, int fromBone = 0)
{
    return [=](const std::string &id) {
        bool matches = false;
        for (int bone = fromBone; bone < Skeleton::mostBones; ++bone)
            matches |= id == "PhysicsSkel_" + boneId(skeleton, bone);
        return matches;
    };
}

Result<Document> putBoneGroups(Document document, const Skeleton &skeleton)
{
    if (skeleton.isArm)
        return document;
    const std::vector<Parameter> parameters = boneParameters(skeleton);
    const int first = boneCount(skeleton) == 1 ? 0 : 1;
    for (int bone = first; bone < boneCount(skeleton); ++bone) {
        Group group =
            replaceSegments({.id = "PhysicsSkel_" + boneId(skeleton.id, bone), .name = parameters[bone].name},
                            {{10, 0.55f, 0.65f, 0.8f}});
        if (bone > 0)
            group.inputs.push_back({parameters[bone - 1].id, 100, Channel::Angle});
        // Nothing drives the bone before the first that swings, so the body does: by its roll, and by its
        // turn.
        for (const auto &[standard, type] :
             {std::pair(Standard::BodyAngleZ, Channel::Angle), {Standard::BodyAngleX, Channel::X}}) {
            if (const std::optional<std::string> id = document.usableId(standardId(standard));
                id && bone == first)
                group.inputs.push_back({*id, type == Channel::X ? 60.0f : 100.0f, type});
        }
        // A pendulum bends against the way that bones are measured.
        group.outputs.push_back({.parameter = parameters[bone].id, .reflect = bone == first});
        Result<Document> next =
            putMeasured(std::move(document), Origin::Skeleton, std::move(group), bonePeakPercent);
        if (!next)
            return next;
        document = std::move(*next);
    }
    return removeGenerated(std::move(document), Origin::Skeleton,
                           boneGroupsOf(skeleton.id, boneCount(skeleton)));
}

/// A bone that a motion has keys for keeps its parameter, so that new bones play that motion.
Rig withoutBones(Rig rig, std::vector<Parameter> bones, const Document &document)
{
    std::erase_if(bones, [&](const Parameter &bone) {
        const auto keysIt = [&](const Shared<Motion> &motion) {
            return motion->curve(Curve::Target::Parameter, bone.id) != nullptr;
        };
        return std::ranges::any_of(document.loadedModel()->motions, keysIt)
               || std::ranges::any_of(document.takes, keysIt);
    });
    return withoutUnusedAmong(std::move(rig), bones);
}

const Skeleton *findSkeleton(const Document &document, const std::string &id)
{
    return findIn(document.generators->skeletons, id, &Skeleton::id);
}

} // namespace

KeyformGenerator generatorOf(const Skeleton &skeleton, const Rig &rig)
{
    KeyformGenerator generator;
    for (const std::string &mesh : skeleton.isArm ? skeleton.bent : skeleton.meshes)
        generator.objects.push_back({ObjectRef::MeshKind, mesh});
    const ParameterTable table = rig.parameterTable();
    // An arm's shoulder is a rotation, and needs no keyforms.
    const std::vector<Parameter> bones = boneParameters(skeleton);
    for (const Parameter &parameter : std::span(bones).subspan(skeleton.isArm ? 1 : 0)) {
        const std::optional<int> index = table.indexOf(parameter.id);
        if (!index)
            return {};
        // A straight blend between keys shrinks a bone, but by less than 1% if they are this many degrees
        // apart.
        constexpr float keyDegrees = 15;
        const int steps = skeleton.isArm || boneCount(skeleton) == 1
                              ? 2 * static_cast<int>(parameter.maximum / keyDegrees)
                              : 2;
        Axis &axis = generator.axes.emplace_back(Axis{*index});
        for (int step = 0; step <= steps; ++step)
            axis.keys.push_back(std::lerp(table[*index].minimum, table[*index].maximum,
                                          static_cast<float>(step) / static_cast<float>(steps)));
        generator.neutral.push_back(0);
    }
    generator.shape = [joints = skeleton.joints, isArm = skeleton.isArm](std::size_t, const Space &parent,
                                                                         std::span<Vec2> points,
                                                                         std::span<const float> values) {
        std::vector<float> angles(isArm ? 1 : 0);
        angles.insert(angles.end(), values.begin(), values.end());
        for (Vec2 &point : points)
            point = parent.unmap(bent(joints, parent.map(point), angles, isArm ? 0.5f : 1.6f), point);
    };
    return generator;
}

Result<Skeleton> proposeSkeleton(const Document &document, std::span<const std::string> meshes, Limb limb)
{
    const Shared<Rig> rig = document.loadedModel()->rig;
    const Poser rest(rig);
    std::optional<ObjectRef> largest;
    Box bounds{{}, {}};
    for (const std::string &id : meshes) {
        const ObjectRef mesh{ObjectRef::MeshKind, id};
        if (const Box box = boundsOf(rest, {&mesh, 1});
            !box.isEmpty() && norm(box.size()) > norm(bounds.size()))
            std::tie(largest, bounds) = std::pair(mesh, box);
    }
    if (!largest)
        return refuse(nothingIsDrawn);

    Box body;
    for (const SourceLayer &source : document.generators->layers) {
        if (const ObjectRef mesh{ObjectRef::MeshKind, source.mesh};
            source.role == Role::Top || (source.role == Role::Bottom && limb == Limb::Tail))
            body.include(boundsOf(rest, {&mesh, 1}));
    }
    const Vec2 centre = (body.isEmpty() ? rest.drawList().framing() : body).centre();
    const std::vector<Vec2> points = posedPoints(rest, *largest);
    const std::vector<Triangle> &triangles = rig->meshes[*indexOf(*rig, *largest)]->triangles;
    const auto farthestFrom = [&](int start) {
        const std::vector<float> distances = distancesFrom(start, points, triangles);
        return static_cast<int>(
            std::ranges::max_element(distances, {}, [](float d) { return std::isfinite(d) ? d : -1; })
            - distances.begin());
    };
    // A tail's two ends are the vertices farthest apart. A wing is as wide as it is long, so has no such
    // ends.
    int root = static_cast<int>(
        std::ranges::min_element(points, {}, [&](Vec2 point) { return norm(point - centre); })
        - points.begin());
    if (const int tip = farthestFrom(root), other = farthestFrom(tip); limb == Limb::Tail)
        root = norm(points[tip] - centre) < norm(points[other] - centre) ? tip : other;

    const bool isLong = std::max(bounds.size().x, bounds.size().y) > rest.drawList().framing().size().y / 4;
    Skeleton skeleton{.name = labelOf(*rig, *largest),
                      .meshes = {meshes.begin(), meshes.end()},
                      .joints = centreLine(points, distancesFrom(root, points, triangles),
                                           limb == Limb::Wing ? 1
                                           : isLong           ? 4
                                                              : 3)};
    const ParameterTable used =
        withoutUnusedParameters(*rig, [](const std::string &) { return true; }).parameterTable();
    skeleton.id = idFrom(skeleton.name,
                         limb == Limb::Wing  ? "Wing"
                         : limb == Limb::Arm ? "Arm"
                                             : "Tail",
                         [&](const std::string &id) {
                             return findSkeleton(document, id) || used.contains("ParamBone_" + boneId(id, 0));
                         });
    if (limb == Limb::Arm) {
        skeleton.isArm = true;
        skeleton.joints = armJointsOf(
            rest, meshes, body.isEmpty() ? rest.drawList().framing().at({0.5f, 0.2f}) : body.at({0.5f, 0}));
    }
    if (skeleton.joints.empty())
        return refuse(nothingIsDrawn);
    return skeleton;
}

Result<Document> putSkeleton(Document document, Skeleton skeleton)
{
    const auto isFinite = [](Vec2 joint) { return std::isfinite(norm(joint)); };
    if (boneCount(skeleton) < 1 || boneCount(skeleton) > Skeleton::mostBones
        || !std::ranges::all_of(skeleton.joints, isFinite))
        return refuse(badJoints, {std::to_string(Skeleton::mostBones + 1)});
    const Skeleton *old = findSkeleton(document, skeleton.id);
    Result<Rig> rig =
        withParametersAdded(*document.loadedModel()->rig, boneParameters(skeleton))
            .and_then([&](Rig own) {
                return skeleton.isArm && !skeleton.meshes.empty()
                           ? withArmRotations(std::move(own), skeleton, old, *document.generators)
                           : own;
            })
            .and_then([&](const Rig &own) {
                return regenerated(own, old ? generatorOf(*old, own) : KeyformGenerator(),
                                   generatorOf(skeleton, own), *document.generators);
            });
    if (!rig)
        return refuse(rig.error());
    std::vector<Parameter> dropped = old ? boneParameters(*old) : std::vector<Parameter>();
    dropped.erase(dropped.begin(),
                  dropped.begin() + std::min<std::ptrdiff_t>(boneCount(skeleton), std::ssize(dropped)));
    document = withRig(document, withoutBones(std::move(*rig), dropped, document));
    change(document.generators, [&](Generators &generators) {
        const auto place = std::ranges::find(generators.skeletons, skeleton.id, &Skeleton::id);
        (place == generators.skeletons.end() ? generators.skeletons.emplace_back() : *place) = skeleton;
    });
    return putBoneGroups(std::move(document), skeleton);
}

Result<Document> removeSkeleton(Document document, const std::string &id)
{
    const Skeleton *skeleton = findSkeleton(document, id);
    if (!skeleton)
        return refuse(noSuchSkeleton, {id});
    const Rig &before = *document.loadedModel()->rig;
    if (Skeleton emptyHanded = *skeleton;
        !std::exchange(emptyHanded.props, {}).empty() && !skeleton->meshes.empty())
        return putSkeleton(document, emptyHanded).and_then([&](Document own) {
            return removeSkeleton(std::move(own), id);
        });
    Rig rig = withoutArmRotations(
        orThrow(regenerated(before, generatorOf(*skeleton, before), {}, *document.generators)), *skeleton);
    Document result = withRig(document, withoutBones(std::move(rig), boneParameters(*skeleton), document));
    result = changeGenerators(std::move(result),
                              [&](Generators &generators) { std::erase(generators.skeletons, *skeleton); });
    return removeGenerated(std::move(result), Origin::Skeleton, boneGroupsOf(id));
}

const Skeleton *skeletonOf(const Document &document, const std::string &mesh)
{
    const auto found = std::ranges::find_if(document.generators->skeletons, [&](const Skeleton &skeleton) {
        return findIn(skeleton.meshes, mesh) || findIn(skeleton.props, mesh);
    });
    return found == document.generators->skeletons.end() ? nullptr : &*found;
}

} // namespace furiko
