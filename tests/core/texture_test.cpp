#include "furiko/core/random.h"
#include "furiko/core/texture.h"
#include "support/catch.h"

using namespace furiko;

TEST_CASE("a texture is decoded once, when it is first needed, and again after a cancel")
{
    int calls = 0;
    const Textures textures{Texture([&](Progress &progress) {
        ++calls;
        progress.report(0.5);
        return Image(4, 2, {1, 2, 3, 255});
    })};
    Progress cancelled;
    cancelled.cancel();
    CHECK_THROWS_AS(decodeAll(textures, cancelled), Cancelled);
    CHECK_FALSE(areDecoded(textures));
    CHECK(textures[0]->levels().size() == 3);
    CHECK(textures[0]->levels().back() == Image(1, 1, {1, 2, 3, 255}));
    CHECK(areDecoded(textures));
    CHECK(calls == 2);
}

TEST_CASE("premultiplying and halving give what their sums give pixel by pixel")
{
    Random random(1);
    const auto byte = [&] { return static_cast<std::uint8_t>(random.below(256)); };
    for (int round = 0; round < 50; ++round) {
        Image straight(2 + random.below(70), 2 + random.below(5));
        std::uint8_t alpha = 0;
        for (Rgba &pixel : straight.pixels) {
            alpha = random.below(25) > 0 ? alpha : random.pick(std::array<std::uint8_t, 3>{0, 255, byte()});
            pixel = {byte(), byte(), byte(), alpha};
        }
        REQUIRE(
            std::ranges::equal(premultipliedImage(straight).pixels, straight.pixels, {}, {}, premultiplied));
        const Image half = halved(straight);
        const int x = random.below(half.width), y = random.below(half.height);
        for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a}) {
            int sum = 2;
            for (int i = 0; i < 4; ++i)
                sum += straight.row(2 * y + i / 2)[2 * x + i % 2].*channel;
            REQUIRE(half.row(y)[x].*channel == sum / 4);
        }
    }
}
