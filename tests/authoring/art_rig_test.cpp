#include "furiko/authoring/art_rig.h"
#include "furiko/authoring/mesher.h"
#include "furiko/authoring/roles.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/status.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/structure_edits.h"
#include "support/art.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/test_files.h"

#include <numeric>

using namespace furiko;
using namespace furiko::test;

namespace {

struct Figure {
    Diagnostics notes;
    Progress progress;
    Art art = figure();
    const Document document = rigArt(art, "/art/figure.psd", notes, progress);

    float travelOf(const std::string &layer, const std::string &parameter, float value) const
    {
        const ObjectRef mesh = meshOf(document, layer);
        return gapBetween(pointsAt(document, mesh), pointsAt(document, mesh, {{parameter, value}}));
    }
};

} // namespace

TEST_CASE("a role is found in four languages, whatever the case, width, side and number")
{
    using enum Role;
    const std::vector<std::pair<Role, Strings>> cases{
        {FrontHair, {"Front Hair", "hair_front", "BANGS 2", "前髪", "刘海", "앞머리"}},
        {SideHair, {"side hair L copy", "もみあげ左"}},
        {TopHair, {"ａｈｏｇｅ", "アホ毛"}},
        {Pupil, {"Pupil L", "瞳孔"}},
        {UpperLip, {"lip_upper", "上唇"}},
        {MouthInside, {"Inner Mouth", "口内"}},
        {ShutEye, {"eye closed R", "閉じ目"}},
        {Cheek, {"blush", "照れ", "脸红"}},
        {BackHair, {"back hair", "Twintail_R", "後ろ髪3", "ポニーテール", "马尾"}},
        {Iris, {"irides", "目玉", "眼珠"}},
        {EyeWhite, {"eyewhite", "白目 右", "眼白"}},
        {Lash, {"eyelid", "まつげ", "目ライン", "睫毛"}},
        {Bottom, {"skirt", "スカート", "裙"}},
        {Tail, {"tail", "しっぽ", "尾巴"}},
        {Wing, {"wing R", "翼", "翅膀"}},
        {Other, {"Layer 7", "detail", "drawing", ""}}};
    for (const auto &[role, names] : cases) {
        for (const std::string &name : names) {
            INFO(name);
            CHECK(roleOfName(name) == role);
        }
    }
}

TEST_CASE("a mesh covers every painted pixel of any shape with well-shaped triangles")
{
    for (unsigned seed = 0; seed < 20; ++seed) {
        INFO("seed " << seed);
        Random random(seed);
        Image image = blob("", {{}, {random.between(3, 120), random.between(3, 120)}}, {9, 9, 9, 255}).image;
        for (int y = random.below(image.height); y < image.height && !random.oneIn(20); ++y)
            std::fill_n(image.row(y), random.below(image.width), Rgba());
        image.row(0)[0].a = 1;

        const Tiling tiling = meshOver(image, random.between(6, 40));
        for (const Triangle &t : tiling.triangles) {
            for (int corner = 0; corner < 3; ++corner) {
                const Vec2 a = tiling.points[t[(corner + 1) % 3]] - tiling.points[t[corner]];
                const Vec2 b = tiling.points[t[(corner + 2) % 3]] - tiling.points[t[corner]];
                REQUIRE(degrees(std::atan2(cross(a, b), dot(a, b))) >= 20);
            }
        }
        int uncovered = 0;
        for (int i = 0; i < std::ssize(image.pixels); ++i) {
            const int row = i / image.width;
            const Vec2 centre{static_cast<float>(i % image.width) + 0.5f, static_cast<float>(row) + 0.5f};
            const auto covers = [&](const Triangle &t) {
                const auto isInside = [&](int from, int to) {
                    return cross(tiling.points[t[to]] - tiling.points[t[from]],
                                 centre - tiling.points[t[from]])
                           >= -1e-3f;
                };
                return isInside(0, 1) && isInside(1, 2) && isInside(2, 0);
            };
            uncovered += image.pixels[i].a > 0 && std::ranges::none_of(tiling.triangles, covers) ? 1 : 0;
        }
        CHECK(uncovered == 0);
    }
}

TEST_CASE_METHOD(Figure, "rigged art looks as it was drawn")
{
    Image drawn(art.width, art.height);
    for (const ArtLayer &layer : art.layers) {
        for (int y = 0; y < layer.image.height; ++y) {
            Rgba *row = drawn.row(layer.top + y) + layer.left;
            std::transform(layer.image.row(y), layer.image.row(y + 1), row, row,
                           [](Rgba over, Rgba under) { return over.a > 0 ? over : under; });
        }
    }
    CHECK(differenceOf(pictureOf(document), drawn) < 0.002);
}

TEST_CASE_METHOD(Figure,
                 "the automatic rig turns the head, blinks, and has active groups for hair, eyes and tail")
{
    CHECK(travelOf("iris L", "ParamAngleX", 30) > 0.01f);
    CHECK(travelOf("body", "ParamAngleX", 30) == 0);
    CHECK(travelOf("eyelash L", "ParamEyeLOpen", 0) > 0.02f);
    CHECK(travelOf("back hair", "ParamHairBack", 1) > 0.02f);
    CHECK(travelOf("front hair", "ParamHairBack", 1) == 0);
    CHECK(travelOf("iris L", "ParamEyeBallForm", 1) > 0);

    const Strings ids = idsOf(document);
    CHECK(Strings(ids.begin(), ids.begin() + 3)
          == Strings{"PhysicsHairFront", "PhysicsHairBack", "PhysicsEyeJelly"});
    CHECK(document.groups.back()->origin == Origin::Skeleton);
    CHECK(document.groups.back()->group->reads(
        document.groups[document.groupCount() - 2]->group->outputs[0].parameter));
    CHECK(Status(document).activeCount() == document.groupCount());
}

TEST_CASE_METHOD(Figure, "reloading takes the new pixels and layers, and keeps the rig with its hand edits")
{
    const ObjectRef skirt = meshOf(document, "skirt");
    const Document edited =
        withHandEdit(document, orThrow(setOpacity(*document.loadedModel()->rig, skirt, {}, 0.5f)));
    art.layers[3] = blob("body", {{130, 240}, {270, 420}}, {255, 0, 0, 255});
    art.layers.erase(art.layers.begin() + 8);
    art.layers.push_back(blob("nose", {{195, 190}, {205, 200}}, {0, 0, 0, 255}));

    const Document reloaded = orThrow(reloadArt(edited, art, notes, progress));
    CHECK(codesOf(notes) == Strings{"layer-repainted", "layer-added", "layer-removed", "layer-removed"});
    CHECK(pictureOf(reloaded).row(330)[133] == Rgba{255, 0, 0, 255});
    CHECK(opacityAt(*reloaded.loadedModel()->rig, skirt, reloaded.parameters->defaultPose()) == 0.5f);
    CHECK(reloaded.groups == edited.groups);
    const ObjectRef nose = meshOf(reloaded, "nose");
    CHECK(gapBetween(pointsAt(reloaded, nose), pointsAt(reloaded, nose, {{"ParamAngleX", 30}})) > 0.01f);
}

TEST_CASE_METHOD(Figure, "a finer mesh looks the same, and a new role moves in the new way")
{
    const ObjectRef skirt = meshOf(document, "skirt");
    const Document finer = orThrow(withDensity(document, 2, progress));
    CHECK(pointsAt(finer, skirt).size() > 2 * pointsAt(document, skirt).size());
    CHECK(differenceOf(pictureOf(finer), pictureOf(document)) < 0.002);

    const Document hairy = orThrow(withRole(document, std::array{skirt}, Role::BackHair, {}, progress));
    CHECK(travelOf("skirt", "ParamHairBack", 1) == 0);
    CHECK(gapBetween(pointsAt(hairy, skirt), pointsAt(hairy, skirt, {{"ParamHairBack", 1}})) > 0.01f);
}

TEST_CASE_METHOD(Figure, "blank art is refused, and a cancelled import stops")
{
    CHECK_THROWS_WITH(rigArt({10, 10}, "blank.psd", notes, progress), Says("blank.psd") && Says("no layer"));
    progress.cancel();
    CHECK_THROWS_AS(rigArt(art, {}, notes, progress), Cancelled);
}

TEST_CASE_METHOD(Figure, "a deleted mesh takes its skeleton with it, and does not come back with the art")
{
    const Document deleted = withoutEmptyGenerators(withHandEdit(
        document, orThrow(removeMesh(*document.loadedModel()->rig, meshOf(document, "tail").id))));
    CHECK(deleted.groupCount() == 4);
    CHECK(orThrow(reloadArt(deleted, art, notes, progress)).generators->layers.size()
          == document.generators->layers.size() - 1);
    CHECK(notes.empty());
}
