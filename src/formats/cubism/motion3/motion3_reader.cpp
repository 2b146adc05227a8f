#include "furiko/formats/cubism/motion3.h"

#include "cubism/live2d_kind.h"
#include "cubism/motion3/motion3_names.h"
#include "furiko/core/text.h"
#include "furiko/formats/text/json.h"

#include "furiko/core/result.h"
#include "furiko/model/motion.h"
#include <algorithm>

namespace furiko {
namespace {

constexpr Message segmentsCutOff{Severity::Error, "cut-off",
                                 FURIKO_TEXT("the list ends in the middle of a segment")};
constexpr Message unknownSegment{Severity::Error, "bad-value",
                                 FURIKO_TEXT("a segment's kind must be 0, 1, 2 or 3")};
constexpr Message timeRunsBack{Severity::Error, "bad-value",
                               FURIKO_TEXT("this time is before that of the key before it")};

constexpr int curveLimit = 10'000;

std::vector<CurveKey> readKeys(const JsonNode &list)
{
    const std::vector<JsonNode> numbers = list.elements(motion3ValueLimit);
    std::size_t next = 0;
    const auto takePoint = [&] {
        next += 2;
        if (next > numbers.size())
            list.fail(segmentsCutOff);
        return Vec2{numbers[next - 2].toFloat(), numbers[next - 1].toFloat()};
    };

    std::vector<CurveKey> keys{{takePoint()}};
    while (next < numbers.size()) {
        const int kind = numbers[next].toInt();
        if (kind < 0 || kind > static_cast<int>(Easing::InverseStepped))
            numbers[next].fail(unknownSegment);
        ++next;

        CurveKey key{.easing = static_cast<Easing>(kind)};
        if (key.easing == Easing::Bezier) {
            key.leaving = takePoint();
            key.arriving = takePoint();
        }
        key.point = takePoint();
        if (key.point.x < keys.back().point.x)
            numbers[next - 2].fail(timeRunsBack);
        keys.push_back(key);
    }
    return keys;
}

} // namespace

std::optional<float> readFade(const JsonNode &node, std::string_view key)
{
    const float seconds = node.floatOr(key, -1);
    return seconds < 0 ? std::nullopt : std::optional(seconds);
}

std::vector<CurveKey> heldKeys(float value, float duration)
{
    return {{{0, value}}, {{duration > 0 ? duration : 1, value}}};
}

Motion readStoredMotion3(std::string_view bytes, const std::filesystem::path &file)
{
    JsonFile json(bytes, file, motion3ValueLimit);
    refuseOtherKinds(json.root(), "motion3.json");
    const JsonNode meta = json.root()["Meta"];

    Motion motion{.name = bareName(file)};
    motion.fps = meta.floatOr("Fps", motion.fps);
    motion.loops = meta.boolOr("Loop", false);
    motion.restrictedBeziers = meta.boolOr("AreBeziersRestricted", false);
    motion.fadeIn = readFade(meta, "FadeInTime");
    motion.fadeOut = readFade(meta, "FadeOutTime");
    for (const JsonNode &node : json.root()["Curves"].elements(curveLimit)) {
        const std::optional<int> target = node["Target"].findChoice(curveTargetNames);
        if (!target)
            continue;
        motion.curves.push_back({static_cast<Curve::Target>(*target), node["Id"].toText(),
                                 readKeys(node["Segments"]), readFade(node, "FadeInTime"),
                                 readFade(node, "FadeOutTime")});
        motion.duration = std::max(motion.duration, motion.curves.back().keys.back().point.x);
    }
    // An event that a runtime could not read does not keep the motion from playing.
    const auto events =
        attempt<std::vector<JsonNode>>([&] { return json.root().elementsOf("UserData", motion3ValueLimit); });
    for (const JsonNode &node : events.value_or(std::vector<JsonNode>())) {
        if (Result<MotionEvent> event = attempt<MotionEvent>(
                [&] { return MotionEvent{node["Time"].toFloat(), node["Value"].toText()}; }))
            motion.events.push_back(std::move(*event));
        else
            break;
    }
    std::ranges::stable_sort(motion.curves, {}, &Curve::target);
    if (const float stated = meta.floatOr("Duration", 0); stated > 0)
        motion.duration = stated;
    motion.numberKeys();
    return motion;
}

Motion readMotion3(std::string_view bytes, const std::filesystem::path &file)
{
    Motion motion = readStoredMotion3(bytes, file);
    for (Curve &curve : motion.curves) {
        if (curve.keys.size() == 1)
            curve.keys = heldKeys(curve.keys.front().point.y, motion.duration);
    }
    motion.numberKeys();
    return motion;
}

Expression readExp3(std::string_view bytes, const std::filesystem::path &file)
{
    JsonFile json(bytes, file);
    const JsonNode root = json.root();
    if (!root.find("Parameters")) // Some have a Version, and so would pass for a cdi3.json.
        refuseOtherKinds(root, "exp3.json");

    Expression expression{.name = bareName(file)};
    expression.fadeIn = readFade(root, "FadeInTime").value_or(expression.fadeIn);
    expression.fadeOut = readFade(root, "FadeOutTime").value_or(expression.fadeOut);
    for (const JsonNode &node : root["Parameters"].elements(curveLimit)) {
        // To runtimes, any Blend that they do not know is Add.
        const std::optional<JsonNode> blend = node.find("Blend");
        expression.changes.push_back({node["Id"].toText(), node["Value"].toFloat(),
                                      static_cast<Expression::Blend>(
                                          blend ? blend->findChoice(expressionBlendNames).value_or(0) : 0)});
    }
    return expression;
}

PartSets readPose3(std::string_view bytes, const std::filesystem::path &file)
{
    JsonFile json(bytes, file);
    refuseOtherKinds(json.root(), "pose3.json");

    PartSets result;
    result.fadeIn = readFade(json.root(), "FadeInTime").value_or(result.fadeIn);
    for (const JsonNode &set : json.root()["Groups"].elements(curveLimit)) {
        std::vector<PartSets::Member> &members = result.sets.emplace_back();
        for (const JsonNode &node : set.elements(curveLimit)) {
            members.push_back({node["Id"].toText()});
            for (const JsonNode &follower : node.elementsOf("Link", curveLimit))
                members.back().followers.push_back(follower.toText());
        }
    }
    return result;
}

} // namespace furiko
