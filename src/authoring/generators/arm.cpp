#include "generators/arm.h"

#include "furiko/authoring/skeleton.h"
#include "furiko/core/math.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/document/generator_results.h"
#include "furiko/rig/deformer_edits.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyforms.h"
#include "furiko/rig/rest_spaces.h"
#include "furiko/rig/structure_edits.h"
#include <numeric>

namespace furiko {
namespace {

constexpr Message cannotReach{Severity::Error, "wrong-kind",
                              FURIKO_TEXT("only an arm that is shown can reach for a point")};

ObjectRef deformerNamed(const std::string &id)
{
    return {ObjectRef::DeformerKind, id};
}

/// Returns the bone that a mesh lies along, or nothing if it lies across a joint.
std::optional<int> boneOf(std::span<const Vec2> points, const std::vector<Vec2> &joints)
{
    constexpr float overlap = 0.25f; // Layers reach this share of a bone under their neighbours.
    const std::vector<float> places = mapped(points, [&](Vec2 point) { return placeAlong(joints, point); });
    if (places.empty())
        return 0;
    const auto [from, to] = std::ranges::minmax(places);
    const float bone = std::min(std::floor(std::midpoint(from, to)), static_cast<float>(joints.size() - 2));
    return from > bone - overlap && to < bone + 1 + overlap ? std::optional(static_cast<int>(bone))
                                                            : std::nullopt;
}

/// A mesh that swings is moved together with its swing's warp.
ObjectRef carrierOf(const Rig &rig, const std::string &mesh, const Generators &generators)
{
    const ObjectRef own{ObjectRef::MeshKind, mesh};
    const int parent = parentDeformerOf(rig, own);
    const auto holdsIt = [&](const Swing &swing) {
        return findIn(swing.warps, rig.deformers[parent]->id) != nullptr;
    };
    return parent != noIndex && std::ranges::any_of(generators.swings, holdsIt)
               ? deformerNamed(rig.deformers[parent]->id)
               : own;
}

/// Returns the deformer that the automatic rig gave a mesh, to which it goes back when the hand lets it go.
std::optional<std::string> formerParentOf(const std::string &mesh, const Rig &rig,
                                          const Generators &generators,
                                          const std::optional<std::string> &otherwise)
{
    const ObjectRef object{ObjectRef::MeshKind, mesh};
    const Rig *automatic = generators.automatic ? &**generators.automatic : nullptr;
    const int parent =
        automatic && indexOf(*automatic, object) ? parentDeformerOf(*automatic, object) : noIndex;
    return parent != noIndex && indexOf(rig, deformerNamed(automatic->deformers[parent]->id))
               ? automatic->deformers[parent]->id
               : otherwise;
}

/// Makes a rotation turn by as many degrees as its bone's parameter says. A shoulder also hangs back a little
/// as the body leans.
void keyRotation(Rig &rig, const std::string &id, const Parameter &bone, bool isShoulder)
{
    constexpr float leanDegrees = -3;
    const ParameterTable table = rig.parameterTable();
    const std::optional<int> lean = isShoulder ? indexOf(table, Standard::BodyAngleZ) : std::nullopt;
    change(rig.deformers[*indexOf(rig, deformerNamed(id))], [&](Deformer &own) {
        Keyed<RotationForm> &keyed = std::get<Rotation>(own.kind).keyed;
        addAxes(keyed, {{*table.indexOf(bone.id), {bone.minimum, 0, bone.maximum}}},
                [](RotationForm &form, std::span<const float> values) { form.angle += values[0]; });
        if (lean && table[*lean].minimum < 0 && table[*lean].defaultValue == 0 && table[*lean].maximum > 0
            && takesKeys(rig, *lean))
            addAxes(keyed, {{*lean, {table[*lean].minimum, 0, table[*lean].maximum}}},
                    [&](RotationForm &form, std::span<const float> values) {
                        form.angle += leanDegrees * values[0] / table[*lean].halfRange();
                    });
        own.name = bone.name;
    });
}

float angleFrom(Vec2 from, Vec2 to)
{
    return degrees(angleBetween(from, to));
}

} // namespace

float placeAlong(const std::vector<Vec2> &joints, Vec2 point)
{
    double sum = 0;
    double total = 0;
    for (std::size_t i = 0; i + 1 < joints.size(); ++i) {
        const Vec2 bone = joints[i + 1] - joints[i];
        const float share = nearestShare(point, joints[i], joints[i + 1]);
        const double weight = std::pow(norm(joints[i] + bone * share - point) + 0.25 * norm(bone) + 1e-9, -4);
        sum += weight * (static_cast<double>(i) + share);
        total += weight;
    }
    return static_cast<float>(sum / total);
}

std::vector<Vec2> armJointsOf(const Poser &rest, std::span<const std::string> meshes, Vec2 neck)
{
    constexpr float shoulderShare = 0.06f, usualElbowShare = 0.46f, elbowLeeway = 0.15f, bandShare = 0.06f;
    const auto layers =
        mapped(meshes, [&](const std::string &id) { return posedPoints(rest, {ObjectRef::MeshKind, id}); });
    std::vector<Vec2> points;
    for (const std::vector<Vec2> &layer : layers)
        points.insert(points.end(), layer.begin(), layer.end());
    if (points.empty())
        return {};
    const auto farthestFrom = [&](Vec2 start) {
        return std::ranges::max(points, {}, [&](Vec2 point) { return norm(point - start); });
    };
    const Vec2 tip = farthestFrom(neck), root = farthestFrom(tip);
    const auto shareOf = [&](Vec2 point) {
        return dot(point - root, tip - root) / std::max(dot(tip - root, tip - root), 1e-12f);
    };

    // Where a layer begins about halfway down, that is the forearm.
    float elbow = usualElbowShare, miss = elbowLeeway;
    for (const std::vector<Vec2> &layer : layers) {
        const float start = layer.empty() ? 0 : std::ranges::min(mapped(layer, shareOf)) + bandShare / 2;
        if (std::abs(start - usualElbowShare) < miss)
            std::tie(elbow, miss) = std::pair(start, std::abs(start - usualElbowShare));
    }
    return mapped(std::array{shoulderShare, elbow, 1 - shoulderShare}, [&](float share) {
        Vec2 sum;
        float total = 0;
        for (const Vec2 point : points) {
            const float weight = 1 / (1 + math::pow(std::abs(shareOf(point) - share) / bandShare, 6.0f));
            sum += point * weight;
            total += weight;
        }
        // The points only tell how far aside the arm is there.
        return sum / total + (tip - root) * (share - shareOf(sum / total));
    });
}

Result<Rig> withArmRotations(Rig rig, Skeleton &arm, const Skeleton *old, const Generators &generators)
{
    return attempt<Rig>([&] {
        const std::vector<Parameter> bones = boneParameters(arm);
        const std::vector<float> pose = rig.parameterTable().defaultPose();
        const auto moveInto = [&](const std::string &mesh, const std::optional<std::string> &deformer) {
            const ObjectRef carrier = carrierOf(rig, mesh, generators);
            if (const int parent = parentDeformerOf(rig, carrier);
                parent == noIndex || rig.deformers[parent]->id != deformer)
                rig = orThrow(reparent(rig, carrier, deformer));
        };
        arm.rotations.clear();
        for (std::size_t bone = 0; bone < bones.size(); ++bone) {
            const bool isThere =
                old && bone < old->rotations.size() && indexOf(rig, deformerNamed(old->rotations[bone]));
            const std::string id = isThere ? old->rotations[bone]
                                           : freeId(rig, ObjectRef::DeformerKind,
                                                    "Bone_" + arm.id + '_' + std::to_string(bone + 1));
            if (!isThere) {
                if (bone > 0)
                    moveInto(arm.meshes.front(), arm.rotations.back());
                rig = orThrow(
                    wrapInRotation(rig, std::array{carrierOf(rig, arm.meshes.front(), generators)}, id));
            }
            const int rotation = *indexOf(rig, deformerNamed(id));
            const Vec2 origin = RestSpaces(rig, rotation).of(rotation).map({});
            if (norm(arm.joints[bone] - origin) * rig.canvas.pixelsPerUnit > 0.01f)
                rig = orThrow(movePivot(rig, deformerNamed(id), pose, arm.joints[bone] - origin));
            if (!isThere)
                keyRotation(rig, id, bones[bone], bone == 0);
            arm.rotations.push_back(id);
        }

        const Poser rest(rig);
        arm.bent.clear();
        for (const std::string &mesh : arm.meshes) {
            // A mesh that has been bent stays so, since the pieces of a split one must not part at their
            // seam.
            const std::optional<int> bone =
                old && findIn(old->bent, mesh)
                    ? std::nullopt
                    : boneOf(posedPoints(rest, {ObjectRef::MeshKind, mesh}), arm.joints);
            if (!bone)
                arm.bent.push_back(mesh);
            moveInto(mesh, arm.rotations[bone.value_or(0)]);
        }
        for (const std::string &prop : arm.props)
            moveInto(prop, arm.rotations.back());
        const int around = parentDeformerOf(rig, deformerNamed(arm.rotations.front()));
        const std::optional<std::string> outside =
            around == noIndex ? std::nullopt : std::optional(rig.deformers[around]->id);
        for (const std::string &prop : old ? old->props : std::vector<std::string>()) {
            if (!findIn(arm.props, prop) && !findIn(arm.meshes, prop))
                moveInto(prop, formerParentOf(prop, rig, generators, outside));
        }
        return old ? withoutArmRotations(rig, *old, bones.size()) : rig;
    });
}

Rig withoutArmRotations(Rig rig, const Skeleton &arm, std::size_t fromBone)
{
    for (std::size_t bone = arm.rotations.size(); bone > fromBone; --bone)
        rig = removeDeformer(rig, arm.rotations[bone - 1]).value_or(rig);
    return rig;
}

std::vector<Vec2> posedJointsOf(const Skeleton &arm, const Poser &poser)
{
    const Rig &rig = *poser.drawList().rig;
    std::vector<Vec2> joints;
    const Space *last = nullptr;
    for (const std::string &id : arm.rotations) {
        const std::optional<int> index = indexOf(rig, deformerNamed(id));
        if (last = index ? poser.spaceOf(*index) : nullptr; !last)
            return {};
        joints.push_back(last->map({}));
    }
    if (!last || joints.size() + 1 != arm.joints.size())
        return {};
    const int forearm = *indexOf(rig, deformerNamed(arm.rotations.back()));
    joints.push_back(last->map(RestSpaces(rig, forearm).of(forearm).unmap(arm.joints.back())));
    return joints;
}

Result<std::map<std::string, float>> reachingFor(const Skeleton &arm, const Shared<Rig> &rig,
                                                 std::span<const float> pose, Vec2 target)
{
    const ParameterTable table = rig->parameterTable();
    const std::vector<int> bones = table.indicesOf(mapped(boneParameters(arm), &Parameter::id));
    Poser poser(rig);
    poser.pose(pose);
    const std::vector<Vec2> joints = posedJointsOf(arm, poser);
    if (joints.size() != bones.size() + 1 || bones.empty())
        return refuse(cannotReach);

    std::map<std::string, float> values;
    const auto turn = [&](int bone, float by) {
        const float value = table[bone].clamped(rounded(std::remainder(pose[bone] + by, 360.0f), 1));
        return (values[table[bone].id] = value) - pose[bone];
    };
    const Vec2 shoulder = joints.front();
    Vec2 hand = joints.back();
    if (bones.size() > 1) {
        // The law of cosines gives the bend. Of its two sides, the one that the elbow is bent to already is
        // kept, and a straight arm bends toward the target.
        const Vec2 upper = joints[1] - shoulder, lower = hand - joints[1];
        const float cosine =
            (dot(target - shoulder, target - shoulder) - dot(upper, upper) - dot(lower, lower))
            / std::max(2 * norm(upper) * norm(lower), 1e-12f);
        constexpr float straightDegrees = 15;
        const float present = angleFrom(upper, lower);
        const float side =
            std::abs(present) > straightDegrees ? present : angleFrom(hand - shoulder, target - shoulder);
        const float bend = std::copysign(degrees(std::acos(std::clamp(cosine, -1.0f, 1.0f))), side);
        hand = joints[1] + turned(lower, radians(turn(bones[1], bend - present)));
    }
    turn(bones[0], angleFrom(hand - shoulder, target - shoulder));
    return values;
}

} // namespace furiko
