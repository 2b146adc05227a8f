#include "furiko/formats/cubism/motion3.h"

#include "cubism/motion3/motion3_names.h"
#include "furiko/core/lists.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/cubism_json.h"
#include "furiko/formats/cubism/runtime_faults.h"
#include "text/readable.h"

#include <nlohmann/json.hpp>

#include <map>

namespace furiko {
namespace {

Json segmentsOf(const Curve &curve)
{
    Json numbers = Json::array();
    const auto add = [&](Vec2 point) {
        numbers.push_back(widened(point.x));
        numbers.push_back(widened(point.y));
    };
    for (const CurveKey &key : curve.keys) {
        if (!numbers.empty())
            numbers.push_back(static_cast<int>(key.easing));
        if (!numbers.empty() && key.easing == Easing::Bezier) {
            add(key.leaving);
            add(key.arriving);
        }
        add(key.point);
    }
    return numbers;
}

/// An edit and its reverse may leave rounding behind, which is no reason to write a curve anew.
bool haveOneShape(const Curve &one, const Curve &other, bool restrictedBeziers)
{
    const auto areNear = [](float a, float b, float slack) {
        return std::abs(a - b) <= slack * (1 + std::abs(a));
    };
    const auto areSameHandle = [&](Vec2 a, Vec2 b) {
        return areNear(a.y, b.y, 1e-4f) && (restrictedBeziers || areNear(a.x, b.x, 2e-5f));
    };
    return std::ranges::equal(one.keys, other.keys, [&](const CurveKey &a, const CurveKey &b) {
        return a.easing == b.easing && areNear(a.point.x, b.point.x, 1e-6f)
               && areNear(a.point.y, b.point.y, 2e-6f) && areSameHandle(a.leaving, b.leaving)
               && areSameHandle(a.arriving, b.arriving);
    });
}

/// Brings the JSON of a motion up to date. `before` is what that JSON held.
class MotionPatcher
{
public:
    MotionPatcher(Json &json, const Motion &before, const Motion &motion, bool isForRuntimes)
        : m_json(json)
        , m_before(before)
        , m_motion(motion)
        , m_isForRuntimes(isForRuntimes)
    {}

    void patch()
    {
        Json &meta = m_json["Meta"];
        if (m_motion.duration != m_before.duration)
            meta["Duration"] = widened(m_motion.duration);
        if (m_motion.fps != m_before.fps)
            meta["Fps"] = widened(m_motion.fps);
        if (m_motion.loops != m_before.loops)
            meta["Loop"] = m_motion.loops;
        if (m_motion.restrictedBeziers != m_before.restrictedBeziers)
            meta["AreBeziersRestricted"] = m_motion.restrictedBeziers;
        putFade(meta, "FadeInTime", m_motion.fadeIn, m_before.fadeIn);
        putFade(meta, "FadeOutTime", m_motion.fadeOut, m_before.fadeOut);
        patchCurves();
        patchEvents();
    }

private:
    void patchCurve(Json &json, const Curve &curve, const Curve &before) const
    {
        putFade(json, "FadeInTime", curve.fadeIn, before.fadeIn);
        putFade(json, "FadeOutTime", curve.fadeOut, before.fadeOut);
        const bool restricted = m_motion.restrictedBeziers;
        if (m_motion.duration == m_before.duration && haveOneShape(curve, before, restricted))
            return;
        const Curve written = m_isForRuntimes ? curve.between(0, m_motion.duration, restricted) : curve;
        if (!haveOneShape(written, before, restricted))
            json["Segments"] = segmentsOf(written);
    }

    /// Curves stay in their places, even those of an unknown target. A new one follows the last of its
    /// target.
    void patchCurves()
    {
        std::multimap<CurveName, const Curve *> earlier, left;
        for (const Curve &curve : m_before.curves)
            earlier.emplace(CurveName::of(curve), &curve);
        for (const Curve &curve : m_motion.curves)
            left.emplace(CurveName::of(curve), &curve);
        const auto takeFirst = [](auto &curves, const CurveName &name) -> const Curve * {
            const auto found = curves.lower_bound(name);
            return found != curves.end() && found->first == name ? curves.extract(found).mapped() : nullptr;
        };
        Json::array_t curves;
        std::array<std::size_t, curveTargetNames.size()> ends{};
        for (Json &json : m_json["Curves"]) {
            const std::optional<int> target =
                indexIn(curveTargetNames, lowerCase(json.value("Target", "")), lowerCase);
            if (target) {
                const CurveName name{static_cast<Curve::Target>(*target), json.value("Id", "")};
                const Curve *curve = takeFirst(left, name), *before = takeFirst(earlier, name);
                if (!curve)
                    continue;
                patchCurve(json, *curve, before ? *before : Curve());
                std::fill(ends.begin() + *target, ends.end(), curves.size() + 1);
            }
            curves.push_back(std::move(json));
        }
        for (const Curve &curve : m_motion.curves) {
            const auto [first, end] = left.equal_range(CurveName::of(curve));
            if (std::none_of(first, end, [&](const auto &entry) { return entry.second == &curve; }))
                continue;
            const auto target = static_cast<std::size_t>(curve.target);
            Json json{{"Target", curveTargetNames[target]}, {"Id", curve.id}};
            patchCurve(json, curve, {});
            curves.insert(curves.begin() + static_cast<std::ptrdiff_t>(ends[target]), std::move(json));
            for (std::size_t &later : std::span(ends).subspan(target))
                ++later;
        }
        m_json["Curves"] = std::move(curves);
    }

    /// An event keeps the unknown members of the one that had its text.
    void patchEvents()
    {
        if (m_motion.events == m_before.events)
            return;
        Json events = Json::array();
        std::size_t size = 0;
        for (const MotionEvent &event : m_motion.events) {
            const std::optional<int> old = indexIn(m_before.events, event.text, &MotionEvent::text);
            Json &json = events.emplace_back(old ? m_json["UserData"][*old] : Json::object());
            json["Time"] = widened(event.time);
            json["Value"] = event.text;
            size += event.text.size();
        }
        m_json["UserData"] = std::move(events);
        m_json["Meta"]["UserDataCount"] = m_motion.events.size();
        m_json["Meta"]["TotalUserDataSize"] = size;
        if (m_motion.events.empty())
            m_json.erase("UserData");
    }

    Json &m_json;
    const Motion &m_before, &m_motion;
    bool m_isForRuntimes;
};

std::string newMotion3(const Motion &motion, bool isForRuntimes)
{
    Json json{
        {"Version", 3},
        {"Meta", {{"Duration", 0}, {"Fps", Motion().fps}, {"Loop", false}, {"AreBeziersRestricted", false}}},
        {"Curves", Json::array()}};
    MotionPatcher(json, {}, motion, isForRuntimes).patch();
    recount(json, JsonKind::Motion);
    json["Meta"].emplace("UserDataCount", 0);
    json["Meta"].emplace("TotalUserDataSize", 0);
    return requireReadable(cubismText(json), motion3SizeLimit, motion3ValueLimit);
}

} // namespace

void putFade(Json &owner, const char *key, std::optional<float> fade, std::optional<float> before)
{
    if (fade != before && fade)
        owner[key] = widened(*fade);
    else if (fade != before)
        owner.erase(key);
}

std::string writeMotion3(const Motion &motion)
{
    if (!motion.original)
        return newMotion3(motion, true);
    const std::string &original = **motion.original;
    const Json before = editableJson(original, {}, motion3ValueLimit);
    Json after = before;
    MotionPatcher(after, readMotion3(original, {}), motion, true).patch();
    if (after != before)
        recount(after, JsonKind::Motion);
    return requireReadable(cubismTextOver(original, before, after), motion3SizeLimit, motion3ValueLimit);
}

std::string writeStoredMotion3(const Motion &motion)
{
    return newMotion3(motion, false);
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
