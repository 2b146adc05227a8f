#include "furiko/core/random.h"
#include "furiko/render/moving_picture.h"
#include "furiko/rig/poser.h"
#include "support/art.h"
#include "support/rigs.h"
#include "support/targets.h"

using namespace furiko;
using namespace furiko::test;

namespace {

struct Stage {
    void update() { picture.update(poser.drawList(), model.textures, view, backdrop, {200, 300}); }
    Image drawnAnew() const
    {
        Image image(200, 300);
        CpuRenderer().draw(poser.drawList(), model.textures, view, backdrop, image);
        for (Rgba &pixel : image.pixels)
            std::swap(pixel.r, pixel.b);
        return image;
    }

    const Model &model = *demo().loadedModel();
    Poser poser{model.rig};
    View view = View::fitting(poser.drawList().framing(), {200, 300});
    Backdrop backdrop{{200, 200, 200, 255}, {90, 90, 90, 255}, 7};
    MovingPicture picture;
};

} // namespace

TEST_CASE_METHOD(Stage, "a picture that is drawn only where it changes is like one that is drawn anew")
{
    Random random(1);
    std::vector<float> pose = poseWith(demo(), {});
    for (int round = 0; round < 60; ++round) {
        const int index = random.below(pose.size());
        pose[index] =
            random.between(model.rig->parameters[index].minimum, model.rig->parameters[index].maximum);
        poser.pose(pose);
        view.origin.x += round % 20 == 19 ? 3.0f : 0.0f;
        update();
        REQUIRE(differenceOf(picture.image(), drawnAnew()) == 0);
    }
}

TEST_CASE_METHOD(Stage, "a blink changes a small part of the picture, and the same pose changes none")
{
    const DrawList before = poser.drawList();
    CHECK(changesBetween(before, poser.pose(poseWith(demo(), {}))).isEmpty());
    const Box changed = changesBetween(before, poser.pose(poseWith(demo(), {{"ParamEyeLOpen", 0}})));
    CHECK_FALSE(changed.isEmpty());
    const Vec2 whole = before.framing().size();
    CHECK(changed.size().x * changed.size().y < whole.x * whole.y / 10);
}

TEST_CASE_METHOD(Stage, "slow frames get fewer pixels, until frames are quick again or the model rests")
{
    const auto widthAfter = [this](int frames, double seconds) {
        for (int frame = 0; frame < frames; ++frame)
            picture.noteTime(seconds);
        update();
        return picture.image().width;
    };
    CHECK(widthAfter(3, 0.5) == 200); // A hiccup.
    CHECK(widthAfter(100, 0.02) == 200);
    CHECK(widthAfter(16, 0.05) == 100);
    CHECK(widthAfter(100, 0.02) == 100);
    CHECK(widthAfter(30, 0.005) == 140);
    picture.noteRest();
    CHECK_FALSE(picture.isSharp());
    update();
    CHECK(picture.image() == drawnAnew());
}

TEST_CASE("every instruction set draws the same picture")
{
    const Model model = blendingSampler();
    const Poser poser(model.rig);
    std::optional<Image> widest;
    onEveryTarget([&] {
        Image image(257, 255);
        CpuRenderer().draw(poser.drawList(), model.textures,
                           View::fitting(poser.drawList().framing(), {257, 255}), {}, image);
        CHECK(differenceOf(image, widest ? *widest : widest.emplace(image)) == 0);
    });
}
