#include "furiko/authoring/bake.h"
#include "furiko/authoring/pieces.h"
#include "furiko/document/edits.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/parameter_edits.h"
#include "furiko/formats/project/project.h"
#include "furiko/model/motion.h"
#include "furiko/rig/key_edits.h"
#include "furiko/storage/export.h"
#include "furiko/storage/open.h"
#include "support/art.h"
#include "support/catch.h"
#include "support/rigs.h"
#include "support/samples.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;

namespace {

struct Skirt {
    Progress progress;
    const ObjectRef mesh = meshOf(demo(), "Skirt");
    Piece piece = *pieceOf(demo(), mesh.id);
    const Document unbaked = orThrow(putPiece(orThrow(removePiece(demo(), piece.id)), piece));

    static const GroupEntry &groupIn(const Document &document)
    {
        return **std::ranges::find(document.groups, "PhysicsSim_Skirt",
                                   [](const auto &entry) { return entry->group->id; });
    }
};

/// A square of jelly that the parameter "Move" shifts.
Document jellyMovedBy(Vec2 shift)
{
    const Rig rig =
        rigOf({shiftedBy(sheet("Square", {{-0.1f, -0.2f}, {0.1f, 0.2f}}, 5, 9), 0, shift)}, {"Move"});
    return orThrow(putPiece(withModel({}, {rig}),
                            {.id = "Blob", .meshes = {"Square"}, .material = materialNamed("jelly")}));
}

} // namespace

TEST_CASE_METHOD(Skirt, "a bake plays like its simulation from the exported files, and is the same twice")
{
    const Document baked = orThrow(bakePiece(unbaked, piece.id, progress));
    CHECK((baked == orThrow(bakePiece(unbaked, piece.id, progress))));
    CHECK(gapBetween(pointsAt(baked, mesh), pointsAt(unbaked, mesh)) == 0);
    CHECK(groupIn(baked).origin == Origin::Simulation);
    CHECK(Status(baked).activeCount() == baked.groupCount());
    const Bake &bake = *bakeOf(baked, piece.id);
    CHECK(baked.parameters->find(bake.parameters.front())->maximum == 30);

    const TempDir folder;
    const std::filesystem::path file = folder / "a.model3.json";
    orThrow(writePlan(planModel(baked, file)));
    const Likeness likeness = compareWithSimulation(baked, bake, openFile(file, Pixels::Skip).document);
    CHECK(likeness.r2 >= 0.8f);
    CHECK(likeness.r2 == Approx(bake.r2).margin(0.002));
    CHECK(likeness.amplitude == Approx(1).margin(0.15));

    Document still = baked;
    still.groups.clear();
    CHECK(compareWithSimulation(baked, bake, still).r2 == 0);
}

TEST_CASE_METHOD(Skirt, "a changed mesh, weight, material or solid makes a bake stale, and saving does not")
{
    const auto isStaleIn = [&](const Document &document) {
        return isStale(document, *bakeOf(document, piece.id));
    };
    const Document reopened = readProject(writeProject(demo(), "a.furiko"), "a.furiko", Pixels::Skip);
    CHECK(reopened.generators == demo().generators);
    CHECK_FALSE(isStaleIn(reopened));
    CHECK_FALSE(isStaleIn(setWind(demo(), {.speed = 3})));
    CHECK_FALSE(isStaleIn(orThrow(putCollider(demo(), {.id = "Eye", .mode = Collider::Sensor}))));
    CHECK(isStaleIn(orThrow(putCollider(demo(), {.id = "Knee"}))));

    std::vector<Vec2> offsets(pointsAt(demo(), mesh).size());
    offsets.back() = {0.002f, 0};
    CHECK(isStaleIn(withHandEdit(
        demo(), orThrow(movePoints(*demo().loadedModel()->rig, std::array{PointMove{mesh, offsets}},
                                   demo().parameters->defaultPose())))));
    Piece painted = piece;
    painted.pins.push_back({{}, 0.1f, 1});
    CHECK(isStaleIn(orThrow(putPiece(demo(), painted))));
    piece.material.drag += 1;
    CHECK(isStaleIn(orThrow(putPiece(demo(), piece))));
}

TEST_CASE_METHOD(Skirt, "a re-bake keeps the user's edits and a renamed parameter")
{
    const std::string id = bakeOf(demo(), piece.id)->parameters.front();
    Document document = orThrow(changeModelParameter(demo(), id, {"Hem", -30, 30}));
    document = orThrow(editGroup(document, groupIn(document).key, [](Group group) {
        group.outputs[0].scale /= 2;
        return group;
    }));
    piece.material = materialNamed("denim");
    document = orThrow(bakePiece(orThrow(putPiece(document, piece)), piece.id, progress));

    const GroupEntry &entry = groupIn(document);
    CHECK(entry.group->outputs[0].parameter == "Hem");
    CHECK(entry.group->outputs[0].scale == Approx((*entry.generated)->outputs[0].scale / 2));
    CHECK(entry.group->segments == (*entry.generated)->segments);
    CHECK_FALSE(isStale(document, *bakeOf(document, piece.id)));
}

TEST_CASE_METHOD(Skirt, "what cannot swing is refused in words, and a cancelled bake stops")
{
    piece.pins = {{{}, 10, 1}};
    CHECK_THROWS_WITH(orThrow(bakePiece(orThrow(putPiece(unbaked, piece)), piece.id, progress)),
                      Says("hardly swings"));
    progress.cancel();
    CHECK_THROWS_AS(orThrow(bakePiece(unbaked, piece.id, progress)), Cancelled);
}

TEST_CASE("jelly that bounces gets a group of its own for up and down")
{
    Progress progress;
    const Document baked = orThrow(bakePiece(jellyMovedBy({0, 0.1f}), "Blob", progress));
    CHECK(idsOf(baked) == Strings{"PhysicsSim_Blob_y"});
    CHECK(baked.groups[0]->group->inputs.at(0).type == Channel::X);
    CHECK(bakeOf(baked, "Blob")->r2 > 0.8f);
}

TEST_CASE("a piece that stands out sideways holds itself up, and bakes well")
{
    const Piece tail = orThrow(proposePiece(demo(), {meshOf(demo(), "Tail").id}));
    REQUIRE(tail.root == Side::Left);
    Progress progress;
    CHECK(bakeOf(orThrow(bakePiece(orThrow(putPiece(demo(), tail)), tail.id, progress)), tail.id)->r2 > 0.8f);
}

TEST_CASE("a sensor tells when in a take the piece reaches it")
{
    const Document document =
        orThrow(putCollider(jellyMovedBy({0.5f, 0}),
                            {.id = "Side", .from = {0.5f, 0}, .to = {0.5f, 0}, .mode = Collider::Sensor}));
    const Take take{
        .duration = 3,
        .curves = {{.id = "Move", .keys = {{{0, 0}}, {{1, 0}}, {{1.5f, 1}}, {{2, 1}}, {{2.5f, 0}}}}}};
    Progress progress;
    const std::vector<ContactSpan> spans = contactsDuring(document, take, progress);
    REQUIRE_FALSE(spans.empty());
    // The rig alone would touch it from 1.35 s to 2.15 s, and jelly trails behind.
    CHECK((spans.front().from > 1.33f && spans.front().from < 1.6f));
    CHECK((spans.back().to > 2.13f && spans.back().to < 2.4f));
}
