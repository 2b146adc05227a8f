#include "furiko/formats/cubism/motion3.h"

#include "cubism/motion3/motion3_names.h"
#include "furiko/formats/cubism/cubism_json.h"
#include "furiko/model/motion.h"
#include "text/readable.h"

namespace furiko {
namespace {

std::vector<float> numbersOf(const Curve &curve)
{
    std::vector<float> numbers;
    for (const CurveKey &key : curve.keys) {
        if (!numbers.empty())
            numbers.push_back(static_cast<float>(key.easing));
        if (!numbers.empty() && key.easing == Easing::Bezier)
            numbers.insert(numbers.end(), {key.leaving.x, key.leaving.y, key.arriving.x, key.arriving.y});
        numbers.insert(numbers.end(), {key.point.x, key.point.y});
    }
    return numbers;
}

/// Runtimes size their arrays by these counts, unchecked.
void writeMotionMeta(CubismJson &json, const Motion &motion)
{
    int segments = 0;
    int points = 0;
    for (const Curve &curve : motion.curves) {
        segments += static_cast<int>(curve.keys.size()) - 1;
        points += static_cast<int>(curve.keys.size()
                                   + 2 * std::ranges::count(curve.keys, Easing::Bezier, &CurveKey::easing));
    }
    json.number("Duration", motion.duration);
    json.number("Fps", motion.fps);
    json.flag("Loop", motion.loops);
    json.flag("AreBeziersRestricted", motion.restrictedBeziers);
    json.number("FadeInTime", motion.fadeIn);
    json.number("FadeOutTime", motion.fadeOut);
    json.integer("CurveCount", static_cast<int>(motion.curves.size()));
    json.integer("TotalSegmentCount", segments);
    json.integer("TotalPointCount", points);
    int size = 0;
    for (const MotionEvent &event : motion.events)
        size += static_cast<int>(event.text.size());
    json.integer("UserDataCount", static_cast<int>(motion.events.size()));
    json.integer("TotalUserDataSize", size);
}

} // namespace

std::string writeMotion3(const Motion &motion)
{
    CubismJson json;
    json.object({}, [&] {
        json.integer("Version", 3);
        json.object("Meta", [&] { writeMotionMeta(json, motion); });
        json.objects("Curves", motion.curves, [&](const Curve &curve) {
            json.text("Target", curveTargetNames[static_cast<int>(curve.target)]);
            json.text("Id", curve.id);
            if (curve.fadeIn)
                json.number("FadeInTime", *curve.fadeIn);
            if (curve.fadeOut)
                json.number("FadeOutTime", *curve.fadeOut);
            json.list("Segments", numbersOf(curve), [&](float number) { json.number({}, number); });
        });
        if (!motion.events.empty()) {
            json.objects("UserData", motion.events, [&](const MotionEvent &event) {
                json.number("Time", event.time);
                json.text("Value", event.text);
            });
        }
    });
    return requireReadable(json.take(), motion3SizeLimit, motion3ValueLimit);
}

std::string writeExp3(const Expression &expression)
{
    CubismJson json;
    json.object({}, [&] {
        json.text("Type", "Live2D Expression");
        json.number("FadeInTime", expression.fadeIn);
        json.number("FadeOutTime", expression.fadeOut);
        json.objects("Parameters", expression.changes, [&](const Expression::Change &change) {
            json.text("Id", change.parameter);
            json.number("Value", change.value);
            json.text("Blend", expressionBlendNames[static_cast<int>(change.blend)]);
        });
    });
    return json.take();
}

std::string writePose3(const PartSets &sets)
{
    CubismJson json;
    json.object({}, [&] {
        json.text("Type", "Live2D Pose");
        json.number("FadeInTime", sets.fadeIn);
        json.list("Groups", sets.sets, [&](const std::vector<PartSets::Member> &set) {
            json.objects({}, set, [&](const PartSets::Member &member) {
                json.text("Id", member.part);
                json.texts("Link", member.followers);
            });
        });
    });
    return json.take();
}

} // namespace furiko
