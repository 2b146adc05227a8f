// Work by hand outlives every generator.

#include "furiko/authoring/bake.h"
#include "furiko/authoring/pieces.h"
#include "furiko/authoring/skeleton.h"
#include "furiko/authoring/swing.h"
#include "furiko/document/edits.h"
#include "furiko/formats/project/fields.h"
#include "furiko/formats/project/project.h"
#include "support/catch.h"
#include "support/script.h"

using namespace furiko;
using namespace furiko::test;

namespace {

/// Runs each command on two documents, of which only one gets the work by hand.
struct Sculptor : Script {
    void run(const std::string &command, const Json &arguments) { orThrow(tryTo(command, arguments)); }
    void runOnBoth(const std::string &command, const Json &arguments)
    {
        run(command, arguments);
        orThrow(plain.tryTo(command, arguments));
    }
    static Json listOf(const ObjectRef &object) { return toJson(std::vector{object}); }

    /// Moves all points of one keyform by `nudge`.
    void sculpt(const ObjectRef &object, const Values &at)
    {
        Json pose = Json::object();
        for (const auto &[id, value] : at)
            pose[id] = value;
        run("keyform_move",
            {{"object", toJson(object)},
             {"at", pose},
             {"offsets", std::vector(pointsAt(document(), object).size(), std::array{nudge.x, nudge.y})}});
    }

    /// How far the object is from being that of the plain document, moved by `shift`.
    float gapFromPlain(const ObjectRef &object, const Values &at, Vec2 shift = {}) const
    {
        std::vector<Vec2> wanted = pointsAt(plain.document(), object, at);
        for (Vec2 &point : wanted)
            point += shift;
        return gapBetween(pointsAt(document(), object, at), wanted);
    }

    /// How far a pose is from moving the whole object by `nudge`, and by nothing else.
    float gapFromNudge(const ObjectRef &object, const Values &at) const
    {
        std::vector<Vec2> wanted = pointsAt(document(), object);
        for (Vec2 &point : wanted)
            point += nudge;
        return gapBetween(pointsAt(document(), object, at), wanted);
    }

    Json movedJoint(int joint) const
    {
        Skeleton skeleton = *skeletonOf(document(), tail.id);
        skeleton.joints[joint] = mix(skeleton.joints[joint], skeleton.joints[joint - 1], 0.5f);
        return {{"id", skeleton.id}, {"joints", toJson(skeleton)["joints"]}};
    }

    ObjectRef addArmSwing(int segments = 1)
    {
        runOnBoth("swing_put", {{"objects", listOf(arm)}, {"segments", segments}});
        return {ObjectRef::DeformerKind, swingOf(document(), arm)->warps.at(0)};
    }

    /// Gives an object keys on new parameters, which each triple its keyforms.
    void addKeys(const ObjectRef &object, int parameters)
    {
        for (int i = 0; i < parameters; ++i) {
            const std::string id = "Own" + std::to_string(i);
            run("parameter_put", {{"id", id}, {"min", -1}, {"max", 1}});
            run("key_add", {{"objects", listOf(object)}, {"parameter", id}, {"value", 1}});
        }
    }

    static constexpr Vec2 nudge{0.004f, 0.02f};
    static constexpr float sameness = 1e-4f; // A tenth of a pixel.
    Script plain;
    const ObjectRef tail = meshOf(demo(), "Tail"), arm = meshOf(demo(), "Arm L"),
                    skirt = meshOf(demo(), "Skirt");
};

} // namespace

TEST_CASE_METHOD(Sculptor, "moving a joint keeps the sculpting on a bone's keyform")
{
    const Values bent{{"ParamBone_Tail_3", 20}};
    sculpt(tail, bent);
    runOnBoth("skeleton_put", movedJoint(2));
    REQUIRE(gapBetween(pointsAt(plain.document(), tail, bent), pointsAt(demo(), tail, bent)) > 0.003f);
    CHECK(gapFromPlain(tail, bent, nudge) < sameness);
    CHECK(gapFromPlain(tail, {{"ParamBone_Tail_3", -20}}) < sameness);
}

TEST_CASE_METHOD(Sculptor, "a changed swing keeps its sculpting, its added keys and its tuned group")
{
    const ObjectRef warp = addArmSwing();
    const Values swung{{"ParamSwing_ArmL_X1", 1}}, halfway{{"ParamSwing_ArmL_X1", -0.5f}};
    run("key_add", {{"objects", listOf(warp)}, {"parameter", "ParamSwing_ArmL_X1"}, {"value", -0.5}});
    sculpt(warp, swung);
    sculpt(warp, halfway);
    const GroupKey key = document().groups.back()->key;
    session = OpenDocument(Opened{orThrow(editGroup(document(), key, [](Group group) {
        group.segments[0].mobility = 0.5f;
        return group;
    }))});

    for (const Json &change : {Json{{"reach", 0.4}}, Json{{"segments", 2}}, Json{{"up_and_down", true}},
                               Json{{"segments", 1}, {"up_and_down", false}}}) {
        INFO(change);
        Json arguments = change;
        arguments["id"] = "ArmL";
        runOnBoth("swing_put", arguments);
        CHECK(gapFromPlain(warp, swung, nudge) < sameness);
        CHECK(gapFromPlain(warp, halfway, nudge) < sameness);
        CHECK(document().parameters == plain.document().parameters);
        REQUIRE(document().find(key));
        CHECK(document().find(key)->group->segments[0].mobility == 0.5f);
    }
}

TEST_CASE_METHOD(Sculptor, "removing a generator leaves what was shaped by hand, and says so")
{
    SECTION("a swing")
    {
        const ObjectRef warp = addArmSwing(2);
        sculpt(warp, {{"ParamSwing_ArmL_X2", 1}});
        CHECK(codesOf(orThrow(tryTo("swing_delete", {{"id", "ArmL"}})).notes) == Strings{"parameter-kept"});
        CHECK(gapFromNudge(arm, {{"ParamSwing_ArmL_X2", 1}}) < sameness);
        CHECK_FALSE(document().parameters->contains("ParamSwing_ArmL_X1"));
    }
    SECTION("a swing with keys of the rigger's on its warp")
    {
        const ObjectRef warp = addArmSwing();
        addKeys(warp, 1);
        sculpt(warp, {{"Own0", 1}});
        CHECK(orThrow(tryTo("swing_delete", {{"id", "ArmL"}})).notes.empty());
        CHECK(gapFromNudge(arm, {{"Own0", 1}}) < sameness);
    }
    SECTION("a skeleton")
    {
        sculpt(tail, {{"ParamBone_Tail_3", 20}});
        CHECK(codesOf(orThrow(tryTo("skeleton_delete", {{"id", "Tail"}})).notes)
              == Strings{"parameter-kept"});
        CHECK(gapFromNudge(tail, {{"ParamBone_Tail_3", 20}}) < sameness);
    }
    SECTION("a bake, whose parameter another mesh has keys on")
    {
        const std::string mode = bakeOf(document(), "Skirt")->parameters.front();
        run("key_add", {{"objects", listOf(arm)}, {"parameter", mode}, {"value", 30}});
        sculpt(arm, {{mode, 30}});
        CHECK(codesOf(orThrow(tryTo("simulation_delete", {{"id", "Skirt"}})).notes)
              == Strings{"parameter-kept"});
        CHECK(gapFromNudge(arm, {{mode, 30}}) < sameness);
        CHECK(pointsAt(document(), skirt, {{mode, 30}}) == pointsAt(document(), skirt));
    }
}

TEST_CASE_METHOD(Sculptor, "other edits are not taken for sculpting, so a removed generator leaves nothing")
{
    const int variant = GENERATE(range(1, 4));
    CAPTURE(variant);
    if (variant == 1) { // New meshes.
        run("art_density", {{"density", 1.5}});
    }
    if (variant == 2) { // A new shape at rest.
        sculpt(tail, {});
        sculpt(skirt, {});
    }
    if (variant == 3) { // A moved deformer.
        sculpt({ObjectRef::DeformerKind, "BodyTurn"}, {});
    }
    CHECK(orThrow(tryTo("skeleton_delete", {{"id", "Tail"}})).notes.empty());
    CHECK(orThrow(tryTo("simulation_delete", {{"id", "Skirt"}})).notes.empty());
}

TEST_CASE_METHOD(Sculptor, "a shape that is changed at rest is changed in the generated keyforms too")
{
    sculpt(skirt, {});
    CHECK(gapFromPlain(skirt, {{bakeOf(document(), "Skirt")->parameters.front(), 30}}, nudge) < sameness);

    sculpt(tail, {});
    const Skeleton &skeleton = *skeletonOf(document(), tail.id);
    std::vector<Vec2> turnedPoints = pointsAt(document(), tail);
    for (Vec2 &point : turnedPoints)
        point = skeleton.joints[0] + turned(point - skeleton.joints[0], radians(20));
    CHECK(gapBetween(pointsAt(document(), tail, {{"ParamBone_Tail_1", 20}}), turnedPoints) < sameness);
}

TEST_CASE_METHOD(Sculptor, "a stale bake is a finding, and its fix bakes again with the sculpting on top")
{
    const auto staleFindings = [&] {
        Json findings = call("check")["findings"];
        std::erase_if(findings.get_ref<Json::array_t &>(),
                      [](const Json &finding) { return finding["code"] != "stale-bake"; });
        return findings;
    };
    const Values swung{{bakeOf(document(), "Skirt")->parameters.front(), 30}};
    sculpt(skirt, swung);
    session = OpenDocument(Opened{readProject(writeProject(document(), "a.furiko"), "a.furiko")});
    CHECK(staleFindings().empty());

    runOnBoth("simulation_put", {{"id", "Skirt"}, {"material", "denim"}});
    const Json findings = staleFindings();
    REQUIRE(findings.size() == 1);
    CHECK(findings[0]["fix"]["label"] == "Bake Again");
    run("check_fix", findings[0]["finding"]);
    plain.call("simulation_bake");
    CHECK(staleFindings().empty());
    REQUIRE(gapBetween(pointsAt(plain.document(), skirt, swung), pointsAt(demo(), skirt, swung)) > 0.002f);
    CHECK(gapFromPlain(skirt, swung, nudge) < sameness);
}

TEST_CASE_METHOD(Sculptor, "sculpting on a bake is still known after the mesh was made anew")
{
    const Values swung{{bakeOf(document(), "Skirt")->parameters.front(), 30}};
    sculpt(skirt, swung);
    run("art_density", {{"density", 1.5}});
    run("simulation_delete", {{"id", "Skirt"}});
    CHECK(gapFromNudge(skirt, swung) < sameness);
}

TEST_CASE_METHOD(Sculptor, "a generator with no room for its keyforms is refused, and names the object")
{
    const ObjectRef leg = meshOf(demo(), "Leg L");
    addKeys(leg, 7);
    const std::vector<std::pair<std::string, Json>> attempts{
        {"art_role", {{"objects", listOf(leg)}, {"role", "iris"}}},
        {"art_role", {{"objects", listOf(leg)}, {"role", "tail"}}},
        {"skeleton_put", {{"meshes", {meshOf(demo(), "Leg R").id, leg.id}}}}};
    for (const auto &[command, arguments] : attempts) {
        INFO(arguments);
        CHECK_THAT(refusalOf(tryTo(command, arguments)), Says("Leg L") && Says("too many keyforms"));
    }
}

TEST_CASE_METHOD(Script, "a mesh that is deleted from an opened model is not in its exported texture")
{
    const auto paintIn = [&](const std::string &name) {
        const Document opened = openFile(*this / name).document;
        return std::ranges::count_if(opened.loadedModel()->textures.at(0)->levels().front().pixels, &Rgba::a);
    };
    call("export", R"({"path": )" + pathOf("whole/girl.model3.json") + "}");
    open(*this / "whole/girl.model3.json");
    const SourceLayer &skirt = *std::ranges::find(demo().generators->layers, "Skirt", &SourceLayer::path);
    orThrow(tryTo("rig_delete", {{"objects", toJson(std::vector{meshOf(demo(), "Skirt")})}}));
    call("export", R"({"path": )" + pathOf("less/girl.model3.json") + "}");
    CHECK(static_cast<float>(paintIn("whole/girl.model3.json") - paintIn("less/girl.model3.json"))
          == Approx(skirt.paintedArea).epsilon(0.03));
    CHECK((pictureOf(openFile(*this / "less/girl.model3.json").document) == pictureOf(document())));
}

TEST_CASE_METHOD(Sculptor, "a deleted automatic group does not come back with a new role")
{
    const int count = document().groupCount();
    Document without = document();
    REQUIRE(without.groups.front()->origin == Origin::Preset);
    without.groups.erase(without.groups.begin());
    session = OpenDocument(Opened{without});
    run("art_role", {{"objects", listOf(meshOf(demo(), "Leg L"))}, {"role", "arm"}});
    CHECK(document().groupCount() == count - 1);
}

TEST_CASE_METHOD(Sculptor, "the first rebuild of an old project keeps every keyform that it does not concern")
{
    open(dataFile("versions/rigged-project-1.furiko"));
    plain.open(dataFile("versions/rigged-project-1.furiko"));
    const ObjectRef lash = meshOf(document(), "eyelash L"), body = meshOf(document(), "body");
    const ObjectRef skin{ObjectRef::DeformerKind, "HeadSkin"};
    const Values shut{{"ParamEyeLOpen", 0}}, turnedAside{{"ParamAngleX", 30}};
    sculpt(lash, shut);
    sculpt(skin, turnedAside);
    const Document edited = document();

    SECTION("with a slider")
    {
        runOnBoth("art_face", {{"turn_depth", 1.5}});
        CHECK(gapBetween(pointsAt(document(), lash, turnedAside), pointsAt(edited, lash, turnedAside))
              > 0.003f);
        CHECK(gapFromPlain(skin, turnedAside, nudge) < sameness);
    }
    SECTION("with a role")
    {
        run("art_role", {{"objects", listOf(body)}, {"role", "nose"}});
        CHECK(gapBetween(pointsAt(document(), body), pointsAt(document(), body, {{"ParamAngleZ", 30}}))
              > 0.01f);
    }
    CHECK(gapBetween(pointsAt(document(), lash, shut), pointsAt(edited, lash, shut)) < sameness);
    CHECK(gapBetween(pointsAt(document(), body), pointsAt(edited, body)) < sameness);
}
