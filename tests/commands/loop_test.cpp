#include "furiko/formats/cubism/motion3.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/take_playing.h"
#include "support/catch.h"
#include "support/script.h"

using namespace furiko;
using namespace furiko::test;

TEST_CASE_METHOD(Script, "a baked loop keeps its settings, and swings on through its seam")
{
    const float duration = GENERATE(2.0f, 0.77f);
    const bool neverRests = GENERATE(false, true);
    if (neverRests)
        call("segment_set", R"({"ids": ["#3"], "mobility": 1, "delay": 0.3})");
    const Motion sway{
        .duration = duration,
        .loops = true,
        .fadeIn = 0.25f,
        .fadeOut = 0.5f,
        .curves = {{.id = "ParamAngleX",
                    .keys = {{{0, 0}}, {{duration / 4, 12}}, {{0.8f * duration, -12}}, {{duration, 0}}},
                    .fadeIn = 0.125f}},
        .events = {{0.5f, "拍手"}}};
    write("sway.motion3.json", writeMotion3(sway));
    call("take_import", R"({"path": )" + pathOf("sway.motion3.json") + "}");
    call("take_export", R"({"take": "sway", "path": )" + pathOf("baked.motion3.json") + "}");
    const Motion baked = readMotion3(contentOf(*this / "baked.motion3.json"), {});
    CHECK((std::tie(baked.duration, baked.fps, baked.loops, baked.fadeIn, baked.fadeOut, baked.events)
           == std::tie(sway.duration, sway.fps, sway.loops, sway.fadeIn, sway.fadeOut, sway.events)));
    CHECK(baked.curves.front() == sway.curves.front());

    // The same motion is written out thirty times, and played once.
    Motion laps{.duration = 30 * duration, .curves = {{.id = "ParamAngleX"}}};
    for (int lap = 0; lap < 30; ++lap) {
        for (const CurveKey &key : sway.curves[0].keys)
            laps.curves[0].keys.push_back({key.point + Vec2{static_cast<float>(lap) * duration, 0}});
    }
    const BakedTake played(sceneOf(document(), Status(document())), laps);
    float widest = 0;
    for (const Curve &curve : std::span(baked.curves).subspan(1)) {
        INFO(curve.id << ' ' << duration << ' ' << neverRests);
        const int index = *document().parameters->indexOf(curve.id);
        const float half = (*document().parameters)[index].halfRange(), frame = 1.0f / 60;
        CHECK(curve.valueAt(duration) == Approx(curve.valueAt(0)).margin(1e-5 * half));
        const auto looped = [&](float time) { return curve.valueAt(time < 0 ? time + duration : time); };
        const auto bendAt = [&](float time) {
            return std::abs(looped(time + frame) - 2 * looped(time) + looped(time - frame));
        };
        float sharpest = 0;
        for (int i = 2; static_cast<float>(i + 2) * frame < duration; ++i) {
            const float time = static_cast<float>(i) * frame;
            sharpest = std::max(sharpest, bendAt(time));
            if (!neverRests && duration == 2)
                REQUIRE(curve.valueAt(time) == Approx(played.pose(28 * 120 + i)[index]).margin(0.02 * half));
        }
        CHECK(bendAt(0) <= 1.5f * sharpest + 0.002f * half);
        widest = std::max(widest, std::abs(curve.valueAt(0)) / half);
    }
    CHECK(widest > 0.1f); // The seam lies in the middle of a swing.
}
