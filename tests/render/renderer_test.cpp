#include "furiko/render/cpu_renderer.h"
#include "furiko/rig/poser.h"
#include "support/catch.h"
#include "support/rigs.h"
#include "support/samples.h"

using namespace furiko;
using namespace furiko::test;

namespace {

constexpr Box whole{{-1, -1}, {1, 1}};
constexpr Box leftHalf{{-1, -1}, {0, 1}};
constexpr Rgba red{255, 0, 0, 255};
constexpr Rgba blank{};

Image drawn(const Rig &rig, const Textures &textures, const Backdrop &backdrop = {}, int side = 80)
{
    Image image(side, side, {1, 2, 3, 4});
    const auto size = static_cast<float>(side);
    CpuRenderer().draw(Poser(rig).drawList(), textures, View::fitting(whole, {size, size}), backdrop, image);
    return image;
}

Rgba onLeft(const Image &image)
{
    return image.row(50)[20];
}

Rgba onRight(const Image &image)
{
    return image.row(50)[60];
}

void checkNear(Rgba actual, std::array<double, 4> expected)
{
    const std::array channels{actual.r, actual.g, actual.b, actual.a};
    for (int c = 0; c < 4; ++c)
        CHECK(channels[c] == Approx(expected[c] * 255).margin(1.5));
}

Rgba blendOf(Rgba source, Rgba target, const Compositing &compositing)
{
    Mesh front = quad("Front", whole, 1);
    front.compositing = compositing;
    return onLeft(drawn(rigOf({quad("Back", whole), front}), {plainTexture(target), plainTexture(source)}));
}

} // namespace

TEST_CASE("the three classic modes blend in premultiplied alpha")
{
    constexpr Rgba source{255, 102, 0, 102};  // Premultiplied: 0.4, 0.16, 0, 0.4.
    constexpr Rgba target{51, 255, 255, 204}; // 0.16, 0.8, 0.8, 0.8.
    checkNear(blendOf(source, target, {}), {0.496, 0.64, 0.48, 0.88});
    checkNear(blendOf(source, target, {ColorBlend::Additive}), {0.56, 0.96, 0.8, 0.8});
    checkNear(blendOf(source, target, {ColorBlend::Multiplicative}), {0.16, 0.608, 0.48, 0.8});
}

TEST_CASE("each extended colour mode gives the colour worked out on paper")
{
    using enum ColorBlend;
    const std::vector<std::pair<ColorBlend, std::array<double, 4>>> cases{
        // The source is 0.8, 0.4, 0.2 and the target 0.2, 0.6, 0.4.
        {Add, {1, 1, 0.6, 1}},
        {AddGlow, {1, 1, 0.6, 1}},
        {Darken, {0.2, 0.4, 0.2, 1}},
        {Multiply, {0.16, 0.24, 0.08, 1}},
        {ColorBurn, {0, 0, 0, 1}},
        {LinearBurn, {0, 0, 0, 1}},
        {Lighten, {0.8, 0.6, 0.4, 1}},
        {Screen, {0.84, 0.76, 0.52, 1}},
        {ColorDodge, {1, 1, 0.5, 1}},
        {Overlay, {0.32, 0.52, 0.16, 1}},
        {SoftLight, {0.3488, 0.552, 0.256, 1}},
        {HardLight, {0.68, 0.48, 0.16, 1}},
        {LinearLight, {0.8, 0.4, 0, 1}},
        {Hue, {0.6593, 0.3927, 0.2593, 1}},
        {Color, {0.76, 0.36, 0.16, 1}}};
    for (const auto &[mode, expected] : cases) {
        INFO(static_cast<int>(mode));
        checkNear(blendOf({204, 102, 51, 255}, {51, 153, 102, 255}, {mode}), expected);
    }
    checkNear(blendOf({204, 204, 204, 255}, {153, 153, 255, 255}, {ColorBurn}), {0.5, 0.5, 1, 1});
    checkNear(blendOf({204, 204, 204, 255}, {153, 153, 255, 255}, {LinearBurn}), {0.4, 0.4, 0.8, 1});
}

TEST_CASE("each alpha mode shares a pixel out as it should")
{
    const auto blend = [](AlphaBlend mode) {
        return blendOf({255, 0, 0, 153}, {0, 0, 255, 204}, {.alpha = mode});
    };
    checkNear(blend(AlphaBlend::Atop), {0.48, 0, 0.32, 0.8});
    checkNear(blend(AlphaBlend::Out), {0, 0, 0.32, 0.32});
    checkNear(blend(AlphaBlend::ConjointOver), {0.6, 0, 0.2, 0.8});
    checkNear(blend(AlphaBlend::DisjointOver), {0.6, 0, 0.4, 1});
}

TEST_CASE("multiply and screen colours and opacity are applied in that order")
{
    Mesh mesh = quad("A", whole);
    mesh.keyed.forms[0].look = {0.5f, {0.5f, 1, 1}, {0.5f, 0.5f, 0}};
    checkNear(onLeft(drawn(rigOf({mesh}), {plainTexture({255, 0, 102, 255})})), {0.375, 0.25, 0.2, 0.5});
}

TEST_CASE("a mask clips by its texture's alpha, whatever its own opacity")
{
    Mesh mask = quad("Mask", leftHalf);
    mask.keyed.forms[0].look.opacity = 0;
    Mesh mesh = quad("Masked", whole);
    mesh.compositing.masks = {0};
    const auto picture = [&] { return drawn(rigOf({mask, mesh}), {plainTexture(red)}); };
    CHECK((onLeft(picture()) == red && onRight(picture()) == blank));

    mesh.compositing.invertedMask = true;
    CHECK((onLeft(picture()) == blank && onRight(picture()) == red));

    mask.enabled = false;
    CHECK(onLeft(picture()) == red);
}

TEST_CASE("a back face shows only on a double-sided mesh")
{
    Mesh mirrored = quad("A", {{1, -1}, {-1, 1}});
    CHECK(onLeft(drawn(rigOf({mirrored}), {plainTexture(red)})) == blank);
    mirrored.doubleSided = true;
    CHECK(onLeft(drawn(rigOf({mirrored}), {plainTexture(red)})) == red);
}

TEST_CASE("a layer fades as one picture, and keeps blend modes from the background")
{
    const Offscreen half{.keyed = {.forms = {{0.5f}}}};
    checkNear(onLeft(drawn(withLayer(rigOf({quad("A", whole), quad("B", leftHalf)}), 0, half),
                           {plainTexture(red)})),
              {0.5, 0, 0, 0.5});

    Mesh shadow = quad("Shadow", whole);
    shadow.compositing.color = ColorBlend::Multiplicative;
    constexpr Rgba white{255, 255, 255, 255};
    CHECK(onLeft(drawn(rigOf({shadow}), {plainTexture(red)}, {white, white})) == red);
    CHECK(onLeft(drawn(withLayer(rigOf({shadow}), 0, half), {plainTexture(red)}, {white, white})) == white);
}

TEST_CASE("triangles that share edges cover each pixel once")
{
    for (unsigned seed = 0; seed < 40; ++seed) {
        Random random(seed);
        Mesh fan = quad("Fan", whole);
        fan.uvs.push_back({0.5f, 0.5f});
        // Every other centre is on a pixel's centre, where ties happen.
        fan.keyed.forms[0].points.push_back(
            seed % 2 == 0 ? Vec2{0.0125f, 0.0125f}
                          : Vec2{random.between(-0.9f, 0.9f), random.between(-0.9f, 0.9f)});
        fan.triangles = {{0, 1, 4}, {1, 3, 4}, {3, 2, 4}, {2, 0, 4}};
        REQUIRE(drawn(rigOf({fan}), {plainTexture({0, 0, 0, 128})}) == Image(80, 80, {0, 0, 0, 128}));
    }
}

TEST_CASE("a texture is exact at its own size, and averaged when it is small")
{
    Image stripes(128, 128, {0, 0, 0, 255});
    for (std::size_t i = 0; i < stripes.pixels.size(); i += 4)
        stripes.pixels[i] = red;
    const Rig rig = rigOf({quad("A", whole)});
    CHECK(drawn(rig, {Texture(stripes)}, {}, 128) == stripes);
    for (const Rgba pixel : drawn(rig, {Texture(stripes)}, {}, 23).pixels)
        REQUIRE(pixel.r == Approx(64).margin(1));
}

TEST_CASE("a mesh with no texture is grey, and one with wild points harms nothing")
{
    CHECK(onLeft(drawn(rigOf({quad("A", whole, 7)}), {})).a > 0);

    Random random(1);
    constexpr std::array wild{0.0f, 0.3f, -1.0f, 1e-30f, 1e9f, -3e38f, 3e38f, NAN, INFINITY};
    for (int round = 0; round < 200; ++round) {
        Mesh mesh = quad("Wild", whole);
        mesh.doubleSided = true;
        for (Vec2 &point : mesh.keyed.forms[0].points)
            point = {random.pick(wild), random.pick(wild)};
        for (const Rgba pixel : drawn(rigOf({mesh}), {plainTexture(red)}, {}, 8).pixels)
            REQUIRE((pixel == red || pixel == blank));
    }
}
