#include "furiko/authoring/skeleton.h"
#include "furiko/authoring/swing.h"
#include "furiko/document/edits.h"
#include "furiko/document/families.h"
#include "furiko/document/model_edits.h"
#include "furiko/formats/project/project.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/structure_edits.h"
#include "furiko/storage/open.h"
#include "furiko/tuning/response.h"
#include "support/art.h"
#include "support/catch.h"
#include "support/rigs.h"
#include "support/samples.h"
#include "support/test_files.h"

#include <numeric>

using namespace furiko;
using namespace furiko::test;

namespace {

struct ArmSwing {
    const ObjectRef arm = meshOf(demo(), "Arm L");
    Swing swing = orThrow(proposeSwing(demo(), std::array{arm}));
};

std::vector<Vec2> restingVertices(const Document &document)
{
    return Poser(document.loadedModel()->rig).drawList().vertices;
}

/// Any edit of the rig that the window offers.
Result<Document> randomRigEdit(Random &random, const Document &document)
{
    const Rig &rig = *document.loadedModel()->rig;
    const ObjectRef mesh{ObjectRef::MeshKind, random.pick(rig.meshes)->id};
    const ObjectRef deformer =
        rig.deformers.empty() ? mesh : ObjectRef{ObjectRef::DeformerKind, random.pick(rig.deformers)->id};
    const ObjectRef &object = random.oneIn(2) ? mesh : deformer;
    const int parameter = random.below(rig.parameters.size());
    std::vector<float> pose = document.parameters->defaultPose();
    pose[parameter] = random.between(rig.parameters[parameter].minimum, rig.parameters[parameter].maximum);
    const std::string id = freeId(rig, ObjectRef::DeformerKind, "New");

    const std::vector<std::function<Result<Rig>()>> edits{
        [&] { return wrapInWarp(rig, std::array{object}, id); },
        [&] { return wrapInRotation(rig, std::array{object}, id); },
        [&] { return reparent(rig, object, deformer.id); },
        [&] { return removeDeformer(rig, deformer.id); },
        [&] { return removeMesh(rig, mesh.id); },
        [&] { return setMask(rig, mesh.id, random.pick(rig.meshes)->id, true); },
        [&] { return setShown(rig, object, random.oneIn(2)); },
        [&] { return addKey(rig, object, parameter, pose[parameter]); },
        [&] { return removeKey(rig, object, parameter, rig.parameters[parameter].maximum); },
        [&] { return mirrorKeyform(rig, object, pose, parameter); },
        [&] {
            return movePoints(rig,
                              std::array{PointMove{object, std::vector(pointsAt(document, object).size(),
                                                                       Vec2{0.01f, -0.02f})}},
                              pose);
        },
        [&] { return turnRotation(rig, object, pose, 20, 1.1f); },
        [&] { return setOrder(rig, object, {}, static_cast<float>(random.below(1001))); },
        [&] { return rig.parameters.size() > 1 ? removeParameter(rig, parameter) : rig; }};
    if (!random.oneIn(5))
        return random.pick(edits)().map(std::bind_front(withHandEdit, document));
    if (const Swing *swing = swingOf(document, object))
        return random.oneIn(2) ? removeSwing(document, swing->id)
                               : putSwing(document, withPreset(*swing, SwingPreset::Cloth));
    if (random.oneIn(2))
        return proposeSwing(document, std::array{object}).and_then(std::bind_front(putSwing, document));
    return proposeSkeleton(document, std::array{mesh.id}, Limb::Tail)
        .and_then(std::bind_front(putSkeleton, document));
}

} // namespace

TEST_CASE("a swing's tip goes as far as its reach, and its centre line keeps its length")
{
    for (const int segments : {1, 2, 3}) {
        const SwingShape shape(
            withPreset({.bounds = {{0, 0}, {0.2f, 1}}, .segments = segments}, SwingPreset::Hair));
        const std::vector<float> full(segments, 1);
        CHECK(shape.map({0.1f, 1}, full, {}).x == Approx(0.1f + 0.22f).margin(1e-3));
        CHECK(shape.map({0.1f, 1}, {}, full).y == Approx(1.1f));
        CHECK(shape.map({0.2f, 0}, full, full) == Vec2{0.2f, 0});
        float length = 0;
        for (int i = 0; i < 50; ++i)
            length += norm(shape.map({0.1f, static_cast<float>(i + 1) / 50}, full, {})
                           - shape.map({0.1f, static_cast<float>(i) / 50}, full, {}));
        CHECK(length == Approx(1).margin(5e-3));
    }
}

TEST_CASE_METHOD(ArmSwing, "a swing brings parameters and a measured group, and leaves the rest pose alone")
{
    swing.segments = 2;
    const Document swung = orThrow(putSwing(demo(), swing));
    CHECK(swung.parameters->size() == demo().parameters->size() + 2);
    CHECK(gapBetween(restingVertices(swung), restingVertices(demo())) < 1e-4f);
    CHECK(gapBetween(pointsAt(swung, arm), pointsAt(swung, arm, {{"ParamSwing_ArmL_X1", 1}})) > 0.005f);

    const GroupEntry &entry = *swung.groups.back();
    CHECK(entry.origin == Origin::Swing);
    CHECK(swingOf(swung, entry) == swingOf(swung, arm));
    for (const auto &output : measureResponse(swung, Status(swung), entry.key, TestMotion::Pull).outputs)
        CHECK((output.peakPercent > 30 && output.peakPercent < 100));

    const Document removed = orThrow(removeSwing(swung, swing.id));
    CHECK(removed.groups == demo().groups);
    CHECK(removed.parameters == demo().parameters);
    CHECK(gapBetween(restingVertices(removed), restingVertices(demo())) < 1e-4f);
}

TEST_CASE_METHOD(ArmSwing, "a tuned group outlives a change of its swing, and can be restored or made plain")
{
    Document document = orThrow(putSwing(demo(), swing));
    const GroupKey key = document.groups.back()->key;
    document = orThrow(editGroup(document, key, [](Group group) {
        group.segments[0].mobility = 0.5f;
        return group;
    }));
    document = orThrow(putSwing(document, withPreset(*swingOf(document, arm), SwingPreset::Accessory)));
    CHECK(document.find(key)->group->segments[0].mobility == 0.5f);
    CHECK(orThrow(restoreGenerated(document, std::array{key})).find(key)->group->segments[0].mobility
          == 0.96f);

    const Document plain = orThrow(flattenSwing(document, swing.id));
    CHECK(plain.find(key)->origin == Origin::Custom);
    CHECK_FALSE(swingOf(plain, arm));
    CHECK((plain.loadedModel()->rig == document.loadedModel()->rig));
}

TEST_CASE("a swing can be added to a model that was opened, which the project then holds")
{
    const Document doll = dollDocument();
    const Document swung = orThrow(
        putSwing(doll, orThrow(proposeSwing(doll, std::array{ObjectRef{ObjectRef::MeshKind, "Tip"}}))));
    CHECK(swung.model->isOwned);
    const Document reopened = readProject(writeProject(swung, "a.furiko"), "a.furiko");
    CHECK(reopened.generators == swung.generators);
    CHECK(restingVertices(reopened) == restingVertices(swung));
}

TEST_CASE("what stands on the head is held at its bottom, and what hangs at its top")
{
    for (const auto &[layer, root] : {std::pair("Ear L", Side::Bottom),
                                      {"Ahoge", Side::Bottom},
                                      {"Front hair", Side::Top},
                                      {"Back hair", Side::Top},
                                      {"Skirt", Side::Top},
                                      {"Tail", Side::Left}}) {
        INFO(layer);
        CHECK(orThrow(proposeSwing(demo(), std::array{meshOf(demo(), layer)})).root == root);
    }
}

TEST_CASE("a bone bends what is beyond its joint, wherever that is dragged")
{
    const ObjectRef tail = meshOf(demo(), "Tail");
    Skeleton skeleton = *skeletonOf(demo(), tail.id);
    const auto movedPoints = [&](const Document &document) {
        const std::vector<Vec2> rest = pointsAt(document, tail);
        const std::vector<Vec2> bent = pointsAt(document, tail, {{"ParamBone_Tail_3", 90}});
        return std::inner_product(rest.begin(), rest.end(), bent.begin(), 0, std::plus(),
                                  [](Vec2 a, Vec2 b) { return norm(a - b) > 1e-3f; });
    };
    skeleton.joints[2] = mix(skeleton.joints[2], skeleton.joints[1], 0.6f);
    const Document moved = orThrow(putSkeleton(demo(), skeleton));
    CHECK(movedPoints(moved) > movedPoints(demo()));
    CHECK(movedPoints(moved) < std::ssize(pointsAt(moved, tail)));
    CHECK_FALSE(orThrow(removeSkeleton(moved, skeleton.id)).parameters->contains("ParamBone_Tail_3"));
}

TEST_CASE("wrapping, moving and unwrapping objects leaves the rest pose as it was")
{
    const std::array objects{meshOf(demo(), "Ear L"), meshOf(demo(), "Arm R")};
    Rig rig = orThrow(wrapInRotation(orThrow(wrapInWarp(*demo().loadedModel()->rig, objects, "W")),
                                     std::array{objects[0]}, "R"));
    rig = orThrow(reparent(std::move(rig), meshOf(demo(), "Leg L"), "R"));
    CHECK(meshesIn(rig, {ObjectRef::DeformerKind, "W"}).size() == 3);
    CHECK(gapBetween(Poser(rig).drawList().vertices, restingVertices(demo())) < 1e-4f);
    CHECK(gapBetween(Poser(orThrow(removeDeformer(rig, "W"))).drawList().vertices, restingVertices(demo()))
          < 1e-4f);
    CHECK_THAT(refusalOf(reparent(rig, {ObjectRef::DeformerKind, "W"}, "R")), Says("itself"));
}

TEST_CASE("any sequence of rig edits gives a project that reopens with the same poses")
{
    for (unsigned seed = 0; seed < 12; ++seed) {
        INFO("seed " << seed);
        Random random(seed);
        Document document = seed % 3 == 0 ? openFile(dataFile("models/Corners6")).document : demo();
        for (int step = 0; step < 25; ++step)
            document = withoutLostMasters(randomRigEdit(random, document).value_or(document));

        const Document reopened = readProject(writeProject(document, "/a.furiko"), "/a.furiko", Pixels::Skip);
        CHECK(reopened.groups == document.groups);
        CHECK(reopened.generators == document.generators);
        CHECK(reopened.parameters == document.parameters);
        std::vector<float> pose;
        for (const Parameter &parameter : *document.parameters)
            pose.push_back(random.between(parameter.minimum, parameter.maximum));
        CHECK(gapBetween(Poser(reopened.loadedModel()->rig).pose(pose).vertices,
                         Poser(document.loadedModel()->rig).pose(pose).vertices)
              < 1e-5f);
    }
}
