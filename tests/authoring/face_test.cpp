#include "furiko/authoring/art_rig.h"
#include "furiko/commands/file_commands.h"
#include "furiko/document/expressions.h"
#include "furiko/document/status.h"
#include "furiko/rig/key_edits.h"
#include "support/art.h"
#include "support/catch.h"
#include "support/test_files.h"

#include <numeric>

using namespace furiko;
using namespace furiko::test;

namespace {

constexpr Rgba lineColor{60, 20, 20, 255}, insideColor{150, 30, 50, 255}, skinColor{255, 220, 200, 255};

/// A stroke from the left of the box to its right, which hangs by `sag` pixels in the middle.
ArtLayer stroke(std::string name, const Box &box, float sag, Rgba color = lineColor)
{
    ArtLayer layer = blob(std::move(name), box.grown({0, std::abs(sag)}), {});
    for (int x = 0; x < layer.image.width; ++x) {
        const float across = 2 * (static_cast<float>(x) + 0.5f) / box.size().x - 1;
        const auto top = static_cast<int>(std::abs(sag) + sag * (1 - across * across));
        for (int y = top; y < top + static_cast<int>(box.size().y); ++y)
            layer.image.row(y)[x] = color;
    }
    layer.trim(400, 400);
    return layer;
}

ArtLayer hidden(ArtLayer layer)
{
    layer.visible = false;
    return layer;
}

/// With one eye, and those layers on top.
Art faceWith(const std::vector<ArtLayer> &layers)
{
    Art art{400,
            400,
            {blob("face", {{40, 20}, {360, 390}}, skinColor),
             blob("eye white L", {{230, 130}, {310, 200}}, {255, 255, 255, 255}),
             blob("iris L", {{250, 138}, {290, 192}}, {0, 0, 255, 255}),
             stroke("lash L", {{226, 150}, {314, 158}}, -24, {0, 0, 0, 255})}};
    art.layers.insert(art.layers.end(), layers.begin(), layers.end());
    return art;
}

/// Around the pixels within `area` that `counts`.
Box extentOf(const Image &image, const Box &area, const auto &counts)
{
    Box box;
    for (Vec2 at = area.min; at.y < area.max.y; ++at.y) {
        for (at.x = area.min.x; at.x < area.max.x; ++at.x) {
            if (counts(image.row(static_cast<int>(at.y))[static_cast<int>(at.x)]))
                box.include(Box{at, at + Vec2{1, 1}});
        }
    }
    return box;
}

Box shownMouth(const Document &document, float open, float form, const Box &area = {{130, 240}, {270, 365}})
{
    return extentOf(pictureOf(document, {{"ParamMouthOpenY", open}, {"ParamMouthForm", form}}), area,
                    [](Rgba pixel) { return pixel.g < 190; });
}

Box columnAt(float x, float top, float bottom)
{
    return {{x, top}, {x + 1, bottom}};
}

std::vector<float> areasOf(const DrawList &list, int mesh)
{
    const std::span<const Vec2> points = list.verticesOf(mesh);
    std::vector<float> areas;
    for (const auto &[a, b, c] : list.rig->meshes[mesh]->triangles)
        areas.push_back(cross(points[b] - points[a], points[c] - points[a]));
    return areas;
}

/// The poses in which a triangle has turned over. An eye that is shut to a line has no sides, and nor have
/// the corners of the inside of a mouth.
Strings foldsOf(const Document &document)
{
    std::vector<Values> poses;
    for (const Parameter &parameter : *document.parameters) {
        // A flat arm that is bent double has to overlap itself inside the elbow.
        const float most = parameter.id.starts_with("ParamBone_Arm") ? 60 : parameter.maximum;
        poses.insert(poses.end(),
                     {{{parameter.id, std::max(-most, parameter.minimum)}}, {{parameter.id, most}}});
    }
    for (int corner = 0; corner < 8; ++corner) {
        const auto end = [=](int bit) { return (corner & bit) != 0 ? 30.0f : -30.0f; };
        poses.push_back({{"ParamAngleX", end(1)}, {"ParamAngleY", end(2)}, {"ParamAngleZ", end(4)}});
    }
    Poser poser(document.loadedModel()->rig);
    const DrawList rest = poser.drawList();
    const auto sum = [](const std::vector<float> &areas) { return std::reduce(areas.begin(), areas.end()); };
    Strings folds;
    for (const Values &pose : poses) {
        const DrawList &list = poser.pose(poseWith(document, pose));
        for (int mesh = 0; mesh < std::ssize(list.meshes); ++mesh) {
            const std::vector<float> areas = areasOf(list, mesh);
            if (document.generators->layers[mesh].role != Role::MouthInside && std::ranges::min(areas) < 0
                && sum(areas) > 0.2f * sum(areasOf(rest, mesh)))
                folds.push_back(pose.front().first + " " + list.rig->meshes[mesh]->name);
        }
    }
    return folds;
}

/// The figures are those of a professional's rig, as percentages of the face's width. The character's left
/// turns away.
void checkTurn(const Document &document)
{
    const auto boxOf = [&](Role role, LayerSide side, const Values &values) {
        const std::vector<LayerSide> sides = sidesOf(document);
        Box box;
        for (std::size_t i = 0; i < sides.size(); ++i) {
            if (const SourceLayer &layer = document.generators->layers[i];
                layer.role == role && (side == LayerSide::Both || side == sides[i]))
                box.include(pointsAt(document, {ObjectRef::MeshKind, layer.mesh}, values));
        }
        return box;
    };
    using enum LayerSide;
    const Values turned{{"ParamAngleX", 30}};
    float before = 100;
    for (const auto &[role, side, wanted] : {std::tuple(Role::Nose, Both, 11.8f),
                                             {Role::EyeWhite, Right, 7.7f},
                                             {Role::UpperLip, Both, 6.6f},
                                             {Role::EyeWhite, Left, 3.9f},
                                             {Role::Face, Both, 1.6f},
                                             {Role::Ear, Left, -2.7f},
                                             {Role::BackHair, Both, -4.8f}}) {
        if (role == Role::Nose && boxOf(role, side, {}).isEmpty())
            continue;
        const float shift = 100 * (boxOf(role, side, turned).centre().x - boxOf(role, side, {}).centre().x)
                            / boxOf(Role::Face, Both, {}).size().x;
        INFO(roleNames[static_cast<int>(role)] << " shifts by " << shift);
        CHECK((shift * wanted > 0 && std::abs(shift - wanted) < 4 && shift < std::exchange(before, shift)));
    }
    CHECK(boxOf(Role::EyeWhite, Left, turned).size().x
          < 0.9f * boxOf(Role::EyeWhite, Right, turned).size().x);
    const Values rolled{{"ParamAngleZ", 30}};
    const Vec2 eyeLine =
        boxOf(Role::EyeWhite, Left, rolled).centre() - boxOf(Role::EyeWhite, Right, rolled).centre();
    CHECK(degrees(std::atan2(eyeLine.y, eyeLine.x)) == Approx(15).margin(1));
}

float opacityOf(const Document &document, const std::string &layer, std::span<const float> pose)
{
    return opacityAt(*document.loadedModel()->rig, meshOf(document, layer), pose);
}

} // namespace

TEST_CASE("the head turns in depth, and nothing folds")
{
    checkTurn(demo());
    CHECK_THAT(foldsOf(demo()), Catch::Equals(Strings()));
    CHECK_THAT(foldsOf(rigged(figure())), Catch::Equals(Strings()));
}

TEST_CASE("so does that of a sample PSD", "[.reference]")
{
    Progress progress;
    const Opened mark = openOrRig(referenceDirOrSkip() / "psd/mark_free_Import.psd", Pixels::Load, progress);
    CHECK(codesOf(mark.notes) == Strings{"shut-eyelids"});
    checkTurn(mark.document);
    CHECK_THAT(foldsOf(mark.document), Catch::Equals(Strings()));
}

TEST_CASE("a lash comes down as a hanging arc, or in a smile as a standing one, and hides the whole eye")
{
    const Document document = rigged(faceWith({}));
    const float smile = GENERATE(0.0f, 1.0f);
    const Values shut{{"ParamEyeLOpen", 0}, {"ParamEyeLSmile", smile}};
    const Image picture = pictureOf(document, shut);
    const auto lashAt = [&](float x) {
        return extentOf(picture, columnAt(x, 110, 230), [](Rgba pixel) { return pixel.r < 128; });
    };

    CHECK(extentOf(picture, {{215, 110}, {325, 230}}, [](Rgba pixel) { return pixel.b > 220; }).isEmpty());
    CHECK(lashAt(270).size().y == Approx(8).margin(2));
    const std::vector<Vec2> white = pointsAt(document, meshOf(document, "eye white L"), shut);
    CHECK(gapBetween(white, std::vector(white.size(), white.front())) == 0);
    CHECK((lashAt(270).centre().y - lashAt(232).centre().y) * (1 - 2 * smile) > 8);
    CHECK(pointsAt(document, meshOf(document, "iris L"), shut)
          == pointsAt(document, meshOf(document, "iris L")));
}

TEST_CASE("an eye that is drawn shut is faded in")
{
    const Document document =
        rigged(faceWith({hidden(stroke("closed eye L", {{226, 170}, {314, 178}}, 12))}));
    for (const float open : {0.0f, 1.0f}) {
        CHECK(opacityOf(document, "closed eye L", poseWith(document, {{"ParamEyeLOpen", open}})) == 1 - open);
        CHECK(opacityOf(document, "lash L", poseWith(document, {{"ParamEyeLOpen", open}})) == open);
    }
}

TEST_CASE("a mouth is shut at rest, opens, smiles and frowns, whichever way it was drawn")
{
    const Box line{{160, 290}, {240, 294}}, open{{162, 280}, {238, 326}};
    const std::map<std::string, std::vector<ArtLayer>> drawings{
        {"open lips",
         {blob("mouth inside", open, insideColor),
          blob("tongue", {{180, 308}, {220, 330}}, {240, 120, 130, 255}),
          stroke("lower lip", {{160, 301}, {240, 305}}, 23),
          stroke("upper lip", {{160, 301}, {240, 305}}, -23)}},
        {"shut lips",
         {blob("mouth inside", {{166, 280}, {234, 316}}, insideColor),
          stroke("lower lip", {{160, 294}, {240, 322}}, 2, skinColor),
          stroke("upper lip skin", {{160, 272}, {240, 290}}, 2, skinColor), stroke("upper lip", line, 2)}},
        {"one open mouth", {blob("mouth", open, insideColor)}},
        {"one line", {stroke("mouth", line, 4)}},
        {"several mouths",
         {stroke("mouth closed", line, 4), hidden(blob("mouth a", open, insideColor)),
          hidden(blob("mouth o", {{182, 284}, {218, 322}}, insideColor))}}};
    for (const auto &[name, layers] : drawings) {
        INFO(name);
        const Document document = rigged(faceWith(layers));
        const Box middle = columnAt(200, 240, 365), corner = columnAt(170, 240, 365);
        const auto sagAt = [&](float form) {
            return shownMouth(document, 0, form, middle).centre().y
                   - shownMouth(document, 0, form, corner).centre().y;
        };

        CHECK(document.parameters->find("ParamMouthOpenY")->defaultValue == 0);
        for (const float form : {-1.0f, 0.0f, 1.0f}) {
            INFO("form " << form);
            CHECK(shownMouth(document, 0, form, middle).size().y == Approx(5).margin(3));
            CHECK(shownMouth(document, 1, form, middle).size().y > 25);
        }
        CHECK(sagAt(1) > 3);
        CHECK(sagAt(-1) < -1);
        CHECK(shownMouth(document, 1, 1).size().x > 1.2f * shownMouth(document, 1, -1).size().x);
    }
}

TEST_CASE("variants are off at rest and have expressions, and alternatives exclude each other")
{
    const Box left{{20, 300}, {70, 395}};
    const Document document = rigged(
        faceWith({blob("涙", {{260, 205}, {280, 235}}, lineColor),
                  hidden(blob("hat", {{100, 0}, {300, 60}}, lineColor)), blob("arm A", left, lineColor),
                  hidden(blob("arm B", left, insideColor)), stroke("mouth", {{160, 290}, {240, 294}}, 4)}));
    const auto shownWith = [&](const std::vector<float> &pose) {
        Strings shown;
        for (const char *layer : {"涙", "hat", "arm A", "arm B"}) {
            if (opacityOf(document, layer, pose) > 0)
                shown.emplace_back(layer);
        }
        return shown;
    };
    const auto poseNamed = [&](const char *name) {
        REQUIRE(findExpression(document, name));
        return poseOf(*findExpression(document, name), *document.parameters);
    };
    CHECK(shownWith(poseWith(document, {})) == Strings{"arm A"});
    CHECK(shownWith(poseNamed("涙")) == Strings{"涙", "arm A"});
    CHECK(shownWith(poseNamed("hat")) == Strings{"hat", "arm A"});
    CHECK(shownWith(poseNamed("arm B")) == Strings{"arm B"});
    for (const char *mood : {"smile", "sad", "angry", "surprised"})
        CHECK(poseNamed(mood) != poseWith(document, {}));
    CHECK_FALSE(document.parameters->contains("ParamBrowLY")); // Nothing would follow it.
}

TEST_CASE("each lock and each accessory swings by itself, and like ones are a family")
{
    const auto swingOn = [](const std::string &layer) {
        const auto &swings = demo().generators->swings;
        const auto found = std::ranges::find(swings, std::vector{meshOf(demo(), layer)}, &Swing::objects);
        REQUIRE(found != swings.end());
        return *found;
    };
    CHECK(swingOn("Side hair L").segments > 1);
    CHECK(swingOn("Side hair L").id != swingOn("Side hair R").id);
    CHECK(swingOn("Earring L").root == Side::Top);
    CHECK(swingOn("Ahoge").root == Side::Bottom);
    CHECK(std::ranges::count_if(demo().groups, [](const auto &entry) { return entry->family.has_value(); })
          >= 2);
    CHECK(Status(demo()).activeCount() == demo().groupCount());
}
