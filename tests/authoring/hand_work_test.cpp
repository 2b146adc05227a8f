#include "furiko/authoring/art_rig.h"
#include "furiko/authoring/migration.h"
#include "furiko/document/model_edits.h"
#include "furiko/formats/project/project.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/structure_edits.h"
#include "furiko/storage/open.h"
#include "furiko/storage/project_file.h"
#include "support/art.h"
#include "support/catch.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;

namespace {

/// The figure, with the keyform of its shut lash moved by hand.
struct MendedFigure {
    MendedFigure()
    {
        const Rig &rig = *plain.loadedModel()->rig;
        const std::array moves{PointMove{lash, std::vector(pointsAt(plain, lash).size(), nudge)}};
        mended = withHandEdit(plain, orThrow(movePoints(rig, moves, poseWith(plain, shut))));
    }

    /// How far the shut lash of `document` is from being that of `automatic`, nudged.
    float lossOf(const Document &document, const Document &automatic) const
    {
        std::vector<Vec2> wanted = pointsAt(automatic, lash, shut);
        for (Vec2 &point : wanted)
            point += nudge;
        return gapBetween(pointsAt(document, lash, shut), wanted);
    }

    Document reloaded(const Document &document) { return orThrow(reloadArt(document, art, notes, progress)); }

    ArtLayer &layer(const char *name) { return *std::ranges::find(art.layers, name, &ArtLayer::name); }

    static constexpr Vec2 nudge{0.004f, 0.02f};
    static constexpr float sameness = 1e-4f; // A twenty-fifth of a pixel.
    const Values shut{{"ParamEyeLOpen", 0}};
    Diagnostics notes;
    Progress progress;
    Art art = figure();
    const Document plain = rigged(art);
    const ObjectRef lash = meshOf(plain, "eyelash L");
    Document mended;
};

const Mesh &meshIn(const Document &document, const ObjectRef &mesh)
{
    const Rig &rig = *document.loadedModel()->rig;
    return *rig.meshes[indexOf(rig, mesh).value()];
}

} // namespace

TEST_CASE_METHOD(MendedFigure,
                 "a new role leaves alone what it does not concern, also after the project was saved")
{
    const TempDir folder;
    const Document saved = projectAt(folder / "a.furiko", projectBytesFor(folder / "a.furiko", mended));
    const Document recast =
        orThrow(withRole(saved, std::array{meshOf(saved, "skirt")}, Role::Trousers, {}, progress));
    CHECK(meshIn(recast, lash) == meshIn(mended, lash));
    CHECK(recast.generators->swings.size() == mended.generators->swings.size() - 1);
}

TEST_CASE_METHOD(MendedFigure, "work by hand lies on top of a face that is built anew")
{
    const FaceSettings face{.turnDepth = 1.4f, .eyeCurve = 0.3f};
    const Document automatic = orThrow(withFace(plain, face));
    REQUIRE(gapBetween(pointsAt(automatic, lash, shut), pointsAt(plain, lash, shut)) > 0.005f);
    CHECK(lossOf(orThrow(withFace(mended, face)), automatic) < sameness);
    CHECK(lossOf(orThrow(withFace(orThrow(withFace(mended, face)), {})), plain) < sameness);
}

TEST_CASE_METHOD(MendedFigure,
                 "a deformer made by hand keeps its mesh when that goes from the body to the head")
{
    const std::array body{meshOf(plain, "body")};
    const Document wrapped =
        withHandEdit(plain, orThrow(wrapInWarp(*plain.loadedModel()->rig, body, "Mine")));
    const Document recast = orThrow(withRole(wrapped, body, Role::Nose, {}, progress));
    CHECK(recast.loadedModel()->rig->deformers[meshIn(recast, body[0]).parent]->id == "Mine");
    CHECK(gapBetween(pointsAt(recast, body[0]), pointsAt(plain, body[0])) < sameness);
    CHECK(gapBetween(pointsAt(recast, body[0]), pointsAt(recast, body[0], {{"ParamAngleZ", 30}})) > 0.01f);
}

TEST_CASE_METHOD(MendedFigure, "a renamed layer is known by its pixels, and keeps its rig")
{
    layer("eyelash L").name = "Layer 12";
    const Document document = reloaded(mended);
    CHECK(codesOf(notes) == Strings{"layer-renamed"});
    CHECK(meshOf(document, "Layer 12") == lash);
    CHECK(lossOf(document, plain) < sameness);
}

TEST_CASE_METHOD(MendedFigure, "a layer that is renamed, repainted and moved is known by its id")
{
    layer("tail").id = 7;
    const Document before = rigged(art);
    layer("tail") = blob("Layer 12", {{300, 420}, {390, 500}}, {1, 2, 3, 255});
    layer("Layer 12").id = 7;
    CHECK(meshOf(reloaded(before), "Layer 12") == meshOf(before, "tail"));
    CHECK(codesOf(notes) == Strings{"layer-renamed", "layer-repainted"});
}

TEST_CASE_METHOD(MendedFigure, "a layer that is moved takes its keyforms and its swing along")
{
    layer("eyelash L").top -= 6;
    layer("skirt").top += 90;
    const Document document = reloaded(mended), fresh = rigged(art);
    CHECK(codesOf(notes) == Strings{"layer-moved", "layer-moved"});
    CHECK(lossOf(document, fresh) < sameness);
    const Values swung{{"ParamSwing_Skirt_X1", 1}};
    CHECK(gapBetween(pointsAt(document, meshOf(fresh, "skirt"), swung),
                     pointsAt(fresh, meshOf(fresh, "skirt"), swung))
          < 10 * sameness);
}

TEST_CASE_METHOD(MendedFigure, "a layer that is hidden is named, and keeps its toggle when it is renamed")
{
    layer("tail").visible = false;
    const Document before = reloaded(plain);
    layer("tail").name = "brush";
    const Document document = reloaded(before);
    CHECK(codesOf(notes) == Strings{"layer-restyled", "layer-renamed"});
    CHECK(document.parameters == before.parameters);
    CHECK(document.loadedModel()->expressions == before.loadedModel()->expressions);
    CHECK(meshIn(document, meshOf(document, "brush")).name == "brush");
}

TEST_CASE_METHOD(MendedFigure, "the rig follows a canvas that is extended")
{
    art.width += 100;
    art.height += 40;
    for (ArtLayer &own : art.layers)
        std::tie(own.left, own.top) = std::pair(own.left + 70, own.top + 30);
    const Document document = reloaded(mended);
    CHECK(codesOf(notes) == Strings{"canvas-resized"});
    CHECK(lossOf(document, plain) < sameness);
    CHECK(differenceOf(pictureOf(document), pictureOf(rigged(art))) < 0.001);
}

TEST_CASE_METHOD(MendedFigure, "the rig follows art that is scaled up")
{
    art = figure(2);
    const Document document = reloaded(mended);
    CHECK(differenceOf(pictureOf(document), pictureOf(rigged(art))) < 0.001);
    const auto centreOf = [&](const Document &which) {
        Box box;
        box.include(pointsAt(which, lash, shut));
        return box.centre();
    };
    CHECK(norm(centreOf(document) - centreOf(reloaded(plain)) - nudge) < 10 * sameness);
}

TEST_CASE("a project from before the automatic rig was kept opens as it was, and can be built anew")
{
    const Document old = openFile(dataFile("versions/rigged-project-1.furiko")).document;
    REQUIRE_FALSE(old.generators->automatic);
    const Document document = orThrow(withFace(migrated(old), {.turnDepth = 1.1f}));
    CHECK(document.generators->swings == old.generators->swings);
    CHECK(document.groups == old.groups);
    CHECK(document.parameters->contains("ParamMouthForm"));
}

TEST_CASE("migrating a project of any version leaves its model and its groups, and is done once")
{
    const std::string name = GENERATE("project-1", "rigged-project-1", "project-2", "project-3", "project-4",
                                      "project-5", "project-6");
    CAPTURE(name);
    const Document old = openFile(dataFile("versions/" + name + ".furiko")).document;
    Document document = migrated(old);
    CHECK(document.generators->automatic.has_value() == !document.generators->layers.empty());
    CHECK(migrated(document) == document);

    const Document reopened = readProject(writeProject(document, "/a.furiko"), "/a.furiko");
    CHECK(reopened.generators->layers == document.generators->layers);
    CHECK(migrated(reopened) == reopened);

    if (name == "rigged-project-1")
        document.generators = old.generators;
    CHECK(document == old);
}

TEST_CASE("migrating recognises a deleted inside of a mouth by its path")
{
    Document old = openFile(dataFile("versions/project-4.furiko")).document;
    change(old.generators, [](Generators &generators) {
        const auto inside = std::ranges::find(generators.layers, true, &SourceLayer::isGenerated);
        generators.deletedLayers = {{inside->path}, {"bag/inside"}};
    });
    const Document document = migrated(old);
    CHECK(document.generators->deletedLayers.at(0).isGenerated);
    CHECK_FALSE(document.generators->deletedLayers.at(1).isGenerated);
}

TEST_CASE("a migrated project takes new art, and keeps its swings")
{
    const Document old = migrated(openFile(dataFile("versions/rigged-project-1.furiko")).document);
    Diagnostics notes;
    Progress progress;
    const Document document = orThrow(reloadArt(old, figure(), notes, progress));
    CHECK(document.generators->swings.at(0).id == old.generators->swings.at(0).id);
    CHECK(document.parameters->contains("ParamMouthForm"));
}
