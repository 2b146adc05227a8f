#include "furiko/authoring/art_rig.h"
#include "furiko/authoring/rig_review.h"
#include "furiko/authoring/swing.h"
#include "furiko/core/packing.h"
#include "furiko/document/expressions.h"
#include "furiko/model/motion.h"
#include "support/art.h"
#include "support/catch.h"

#include <random>

using namespace furiko;
using namespace furiko::test;

namespace {

constexpr Rgba inkColor{50, 20, 20, 255}, peachColor{255, 220, 200, 255};

/// Paints one layer over another, which grows to hold it.
ArtLayer joined(const ArtLayer &under, const ArtLayer &over)
{
    ArtLayer both{.name = under.name, .image = Image(400, 600)};
    for (const ArtLayer *layer : {&under, &over}) {
        for (int y = 0; y < layer->image.height; ++y) {
            for (int x = 0; x < layer->image.width; ++x) {
                if (const Rgba pixel = layer->image.row(y)[x]; pixel.a > 0)
                    both.image.row(layer->top + y)[layer->left + x] = pixel;
            }
        }
    }
    both.trim(400, 600);
    return both;
}

ArtLayer pairOfBlobs(const char *name, const Box &left, Rgba color)
{
    return joined(blob(name, left, color),
                  blob(name, {{400 - left.max.x, left.min.y}, {400 - left.min.x, left.max.y}}, color));
}

Art bust()
{
    return {400,
            600,
            {blob("body", {{130, 230}, {270, 590}}, {40, 120, 60, 255}),
             blob("face", {{110, 60}, {290, 260}}, peachColor),
             pairOfBlobs("eye white", {{135, 140}, {180, 175}}, {255, 255, 255, 255}),
             pairOfBlobs("iris", {{148, 144}, {168, 172}}, {0, 0, 200, 255}),
             pairOfBlobs("lash", {{132, 135}, {183, 145}}, inkColor),
             blob("mouth", {{180, 212}, {220, 217}}, inkColor)}};
}

const SourceLayer &layerAt(const Document &document, const std::string &path)
{
    return *findIn(document.generators->layers, meshOf(document, path).id, &SourceLayer::mesh);
}

int pixelsOf(const Image &image, Rgba color)
{
    return static_cast<int>(std::ranges::count(image.pixels, color));
}

std::vector<std::string> faultCodesOf(const Document &document)
{
    return mapped(reviewRig(document).faults,
                  [](const RigReview::Fault &fault) { return std::string(fault.what.message.code); });
}

} // namespace

TEST_CASE("specks and haze, wherever they are, do not move a layer")
{
    const Document clean = rigged(bust());
    std::mt19937 random(GENERATE(7u));
    for (int round = 0; round < 6; ++round) {
        Art art = bust();
        const Vec2 at{static_cast<float>(random() % 390), static_cast<float>(400 + random() % 150)};
        art.layers[5] = joined(art.layers[5], blob("", {at, at + Vec2{2, 2}}, inkColor));
        art.layers[1] = joined(art.layers[1], blob("", {{10, at.y}, {390, at.y + 40}}, {3, 3, 3, 4}));
        const Document dirty = rigged(art);
        for (const char *path : {"mouth", "face"})
            CHECK(layerAt(dirty, path).onCanvas == layerAt(clean, path).onCanvas);
    }
}

TEST_CASE("freckles and a faint blush are no stray paint")
{
    Art art = bust();
    art.layers.push_back(pairOfBlobs("freckles", {{140, 190}, {143, 193}}, inkColor));
    art.layers.push_back(blob("glow", {{150, 180}, {250, 200}}, {8, 2, 2, 8}));
    const Document document = rigged(art);
    CHECK(layerAt(document, "freckles").onCanvas.size().x > 115);
    CHECK(layerAt(document, "glow").onCanvas.size().x > 95);
}

TEST_CASE("a layer with both eyes becomes two meshes, and a wink shows only the drawn shut eye")
{
    constexpr Rgba shutColor{200, 0, 200, 255};
    Art art = bust();
    art.layers.push_back(pairOfBlobs("closed eye", {{132, 158}, {183, 166}}, shutColor));
    const Document document = rigged(art);
    CHECK(layerAt(document, "lash (L)").onCanvas.min.x > 200);
    const Image rest = pictureOf(document), wink = pictureOf(document, {{"ParamEyeLOpen", 0}});
    const Image blink = pictureOf(document, {{"ParamEyeLOpen", 0}, {"ParamEyeROpen", 0}});
    CHECK(pixelsOf(rest, shutColor) == 0);
    CHECK(pixelsOf(wink, shutColor) * 2 == Approx(pixelsOf(blink, shutColor)).epsilon(0.1));
    CHECK(pixelsOf(blink, shutColor) > 300);
    CHECK(pixelsOf(blink, inkColor)
          <= pixelsOf(pictureOf(rigged({400, 600, {art.layers[1], art.layers[5]}})), inkColor));

    Diagnostics notes;
    Progress progress;
    CHECK(orThrow(reloadArt(document, art, notes, progress)).generators->layers.size()
          == document.generators->layers.size());
    CHECK(notes.empty());
}

TEST_CASE("both eyes shut to lines of one weight, even if one lash lies deep over its white")
{
    Art art = bust();
    art.layers[4] = joined(blob("lash", {{132, 133}, {183, 143}}, inkColor),
                           blob("", {{217, 141}, {268, 151}}, inkColor));
    const Document document = rigged(art);
    const auto weightOf = [&](const char *layer) {
        Box box;
        for (const Vec2 point :
             pointsAt(document, meshOf(document, layer), {{"ParamEyeLOpen", 0}, {"ParamEyeROpen", 0}}))
            box.include(std::abs(std::abs(point.x) - 42.5f / 400) < 0.01f ? Box{point, point} : Box());
        return box.size().y;
    };
    CHECK(weightOf("lash (L)") == Approx(weightOf("lash (R)")).epsilon(0.2));
}

TEST_CASE("shut lips are told from an open mouth by their pixels, and look at rest as they were drawn")
{
    constexpr Rgba lipColor{230, 130, 130, 255};
    Art art = bust();
    art.layers[5] = joined(blob("mouth", {{175, 205}, {225, 227}}, lipColor),
                           blob("", {{175, 214}, {225, 218}}, inkColor));
    const Document lips = rigged(art);
    CHECK(layerAt(lips, "mouth").role == Role::ShutMouth);
    CHECK(faultCodesOf(lips).empty());
    CHECK(pixelsOf(pictureOf(lips), lipColor)
          == Approx(pixelsOf(art.layers[5].image, lipColor)).epsilon(0.03));
    CHECK(differenceOf(pictureOf(lips), pictureOf(lips, {{"ParamMouthOpenY", 1}})) > 0.001);

    art.layers[5] = blob("mouth", {{175, 205}, {225, 227}}, {120, 20, 40, 255});
    CHECK(layerAt(rigged(art), "mouth").role == Role::Mouth);
}

TEST_CASE("each vowel opens the mouth in its own way, and the shut mouth takes a width and a curve")
{
    const Document document = rigged(bust());
    const auto sizeAt = [](const Document &own, const char *layer, const Values &values) {
        Box box;
        box.include(pointsAt(own, meshOf(own, layer), values));
        return box.size();
    };
    const auto spoken = [&](const char *vowel) { return sizeAt(document, "mouth/inside", {{vowel, 1}}); };
    CHECK(spoken("ParamA").y > 2 * spoken("ParamI").y);
    CHECK(spoken("ParamE").y > spoken("ParamI").y);
    CHECK(spoken("ParamO").y > spoken("ParamU").y);
    CHECK(spoken("ParamU").x < 0.6f * spoken("ParamI").x);

    const Document changed = orThrow(withFace(document, {.mouthWidth = 0.5f, .mouthCurve = 1.6f}));
    CHECK(sizeAt(changed, "mouth", {}).x == Approx(sizeAt(document, "mouth", {}).x / 2).epsilon(0.01));
    CHECK(sizeAt(changed, "mouth", {}).y > 1.3f * sizeAt(document, "mouth", {}).y);
    CHECK(sizeAt(changed, "mouth", {{"ParamMouthOpenY", 1}}).x
          == Approx(sizeAt(document, "mouth", {{"ParamMouthOpenY", 1}}).x));
}

TEST_CASE("the paper is left out, and of many starred layers one shows")
{
    const auto colorOf = [](int i) { return Rgba{static_cast<std::uint8_t>(10 * i), 7, 250, 255}; };
    constexpr int choices = 14;
    Art art = bust();
    art.layers.insert(art.layers.begin(),
                      {.name = "Layer 1", .image = Image(400, 600, {255, 255, 255, 255})});
    for (int i = 0; i < choices; ++i) {
        const Vec2 corner{140, 280 + 20 * static_cast<float>(i)};
        art.layers.push_back(
            blob(("*badge " + std::to_string(i)), {corner, corner + Vec2{30, 18}}, colorOf(i)));
        art.layers.back().visible = i == 0;
    }
    art.layers.push_back(blob("!belt", {{200, 400}, {260, 420}}, {1, 2, 3, 255}));
    art.layers.back().visible = false;
    const Document document = rigged(art);
    CHECK(pictureOf(document).row(0)->a == 0);
    CHECK(pixelsOf(pictureOf(document), {1, 2, 3, 255}) > 0);
    for (int chosen = 1; chosen < choices; ++chosen) {
        const Image picture =
            pictureOf(document, {{document.generators->toggles.at(chosen - 1).parameter, 1}});
        for (int i = 0; i < choices; ++i)
            CHECK((pixelsOf(picture, colorOf(i)) > 0) == (i == chosen));
    }
}

TEST_CASE("the coats of a lock and its shadow on the face swing with it")
{
    Art art = bust();
    art.layers.insert(art.layers.begin() + 2,
                      blob("side hair R shadow", {{112, 110}, {132, 260}}, {0, 0, 0, 80}));
    art.layers[2].clipped = true;
    art.layers.push_back(blob("side hair R", {{100, 90}, {128, 300}}, inkColor));
    const int folder = static_cast<int>(art.layers.size());
    art.layers.push_back({.name = "side hair L", .isFolder = true});
    for (const auto &[name, box] : {std::pair("fill", Box{{272, 90}, {300, 300}}),
                                    {"shine", {{280, 120}, {288, 150}}},
                                    {"shade", {{282, 250}, {292, 285}}}})
        art.layers.emplace_back(blob(name, box, peachColor)).folder = folder;
    art.layers.push_back(blob("badge", {{190, 400}, {210, 420}}, inkColor));
    const Document document = rigged(art);
    CHECK(partOf(*document.loadedModel()->rig, meshOf(document, "badge")) == noIndex);
    const auto swingAt = [&](const char *path) { return swingOf(document, meshOf(document, path)); };
    REQUIRE(document.generators->swings.size() == 2);
    CHECK(swingAt("side hair R shadow") == swingAt("side hair R"));
    CHECK(swingAt("side hair L/shine") == swingAt("side hair L/fill"));
    CHECK(swingAt("side hair L/shade") == swingAt("side hair L/fill"));
}

TEST_CASE("the review finds what does not move, and mends a hole by moving a layer less")
{
    CHECK(faultCodesOf(rigged(bust())).empty());
    Art art = bust();
    art.layers[5].name = "squiggle";
    CHECK(faultCodesOf(rigged(art)) == std::vector<std::string>{"stays-still"});

    // The hair is a ring that is painted only a little way behind the face.
    art = bust();
    ArtLayer ring = joined(blob("back hair", {{70, 20}, {330, 300}}, inkColor),
                           blob("", {{114, 64}, {286, 256}}, peachColor));
    std::ranges::replace(ring.image.pixels, peachColor, Rgba());
    art.layers.insert(art.layers.begin(), ring);
    const Document document = rigged(art);
    CHECK(layerAt(document, "back hair").travel < 1);
    CHECK(faultCodesOf(document).empty());
    Progress progress;
    const std::array hair{meshOf(document, "back hair")};
    CHECK(
        std::ranges::count(faultCodesOf(orThrow(withRole(document, hair, {}, {}, progress, 1))), "hole-opens")
        > 0);
}

TEST_CASE("no hair comes through a hat in a turn")
{
    Art art = bust();
    art.layers.insert(art.layers.begin(), blob("back hair", {{98, 34}, {302, 330}}, inkColor));
    art.layers.push_back(joined(blob("hat", {{100, 22}, {300, 150}}, {200, 0, 0, 255}),
                                blob("", {{60, 85}, {340, 125}}, {200, 0, 0, 255})));
    CHECK(std::ranges::count(faultCodesOf(rigged(art)), "breaks-through") == 0);
}

TEST_CASE("an atlas is filled to 70%")
{
    std::mt19937 random(GENERATE(3u));
    for (int round = 0; round < 40; ++round) {
        std::vector<ImageSize> sizes(40 + random() % 200);
        for (ImageSize &size : sizes)
            size = {static_cast<int>(20 + random() % 280), static_cast<int>(20 + random() % 280)};
        const Packing packing = packed(sizes);
        std::int64_t used = 0, room = 0;
        for (const ImageSize size : sizes)
            used += size.pixelCount();
        for (const ImageSize page : packing.pages)
            room += page.pixelCount();
        CHECK(100 * used >= 70 * room);
    }
}
