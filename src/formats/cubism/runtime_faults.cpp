#include "furiko/formats/cubism/runtime_faults.h"

#include "cubism/motion3/motion3_names.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/cubism_json.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/formats/cubism/runtime_faults.h"
#include "text/readable.h"

#include <nlohmann/json.hpp>

namespace furiko {

namespace {

// These helpers treat a member that is missing, or is of another type, as empty.

template <typename Value>
const Value &memberAt(const Value &object, const char *key)
{
    static const Value none;
    return object.contains(key) ? object[key] : none;
}

template <typename Value>
const Value &listAt(const Value &object, const char *key)
{
    static const Value none;
    return memberAt(object, key).is_array() ? object[key] : none;
}

/// Returns the index of a curve's target. An unknown target comes last.
template <typename Value>
std::ptrdiff_t rankOf(const Value &curve)
{
    const Value &target = memberAt(curve, "Target");
    return std::ranges::find(curveTargetNames, target.is_string() ? target.template get<std::string>() : "")
           - curveTargetNames.begin();
}

bool isOnePoint(const auto &curve)
{
    const auto &numbers = listAt(curve, "Segments");
    return numbers.size() == 2 && numbers[1].is_number();
}

void giveEachCurveASegment(Json &motion)
{
    const Json &stated = memberAt(memberAt(motion, "Meta"), "Duration");
    const float duration = stated.is_number() ? narrowed(stated.get<double>()).value_or(0) : 0;
    for (Json &curve : motion["Curves"]) {
        if (!isOnePoint(curve))
            continue;
        const Json value = curve["Segments"][1];
        const double end = widened(heldKeys(0, duration).back().point.x);
        curve["Segments"] = {0, value, static_cast<int>(Easing::Linear), end, value};
    }
}

using Counts = std::vector<std::pair<const char *, int>>;

Counts motionCountsOf(const auto &motion)
{
    int segments = 0;
    int points = 0;
    for (const auto &curve : listAt(motion, "Curves")) {
        const auto &numbers = listAt(curve, "Segments");
        // Runtimes read a segment after the first point, whether or not there is one.
        const int impliedSegments = isOnePoint(curve) ? 1 : 0;
        points += 1 + impliedSegments;
        segments += impliedSegments;
        for (std::size_t at = 2; at < numbers.size(); ++segments) {
            const int added = numbers[at] == static_cast<int>(Easing::Bezier) ? 3 : 1;
            points += added;
            at += 1 + 2 * added;
        }
    }
    return {{"CurveCount", listAt(motion, "Curves").size()},
            {"TotalSegmentCount", segments},
            {"TotalPointCount", points}};
}

Counts countsOf(const auto &file, JsonKind kind)
{
    if (kind == JsonKind::Manifest || kind == JsonKind::Other || !memberAt(file, "Meta").is_object())
        return {};
    if (kind == JsonKind::Motion)
        return motionCountsOf(file);
    if (kind == JsonKind::UserData)
        return {{"UserDataCount", listAt(file, "UserData").size()}};
    const auto totalOf = [&](const char *key) {
        int total = 0;
        for (const auto &setting : listAt(file, "PhysicsSettings"))
            total += static_cast<int>(listAt(setting, key).size());
        return total;
    };
    return {{"PhysicsSettingCount", listAt(file, "PhysicsSettings").size()},
            {"TotalInputCount", totalOf("Input")},
            {"TotalOutputCount", totalOf("Output")},
            {"VertexCount", totalOf("Vertices")}};
}

} // namespace

void recount(Json &file, JsonKind kind)
{
    for (const auto &[key, count] : countsOf(file, kind))
        file["Meta"][key] = count;
}

RuntimeFaults runtimeFaultsOf(std::string_view bytes, const std::filesystem::path &file, JsonKind kind)
{
    const int mostValues = kind == JsonKind::Motion ? motion3ValueLimit : JsonFile::valueLimit;
    JsonFile parsed(bytes, file, mostValues);
    RuntimeFaults faults{.syntax = parsed.notes()};
    const nlohmann::json &json = parsed.value();
    for (const auto &[key, actual] : countsOf(json, kind)) {
        const nlohmann::json &stated = memberAt(memberAt(json, "Meta"), key);
        const auto count = static_cast<int>(std::clamp<double>(stated.is_number() ? stated.get<double>() : 0,
                                                               0, std::numeric_limits<int>::max()));
        // Other counts that are too high only make a runtime reserve too much.
        const bool mustBeExact = kind == JsonKind::Motion || std::string_view(key) == "PhysicsSettingCount";
        if (count < actual && !faults.lowCount)
            faults.lowCount = {key, count, actual};
        if (count > actual && mustBeExact && !faults.highCount)
            faults.highCount = {key, count, actual};
    }
    faults.hasUngroupedMotions =
        kind == JsonKind::Manifest && !listAt(memberAt(json, "FileReferences"), "Motions").empty();

    faults.hasShortDictionary =
        listAt(memberAt(json, "Meta"), "PhysicsDictionary").size() < listAt(json, "PhysicsSettings").size();

    std::ptrdiff_t reached = 0;
    for (const nlohmann::json &curve : listAt(json, kind == JsonKind::Motion ? "Curves" : "")) {
        if (const std::ptrdiff_t rank = rankOf(curve); rank == std::ssize(curveTargetNames))
            faults.unknownTargets.push_back(memberAt(curve, "Target").dump());
        else
            faults.hasCurvesOutOfOrder |= rank < std::exchange(reached, rank);
        if (isOnePoint(curve) && memberAt(curve, "Id").is_string())
            faults.onePointCurves.push_back(curve["Id"]);
    }
    for (const nlohmann::json &datum : listAt(json, kind == JsonKind::UserData ? "UserData" : "")) {
        if (memberAt(datum, "Target") == "ArtMesh" && memberAt(datum, "Id").is_string())
            faults.meshes.push_back(datum["Id"]);
    }
    return faults;
}

std::string repairedJson(std::string_view bytes, const std::filesystem::path &file, JsonKind kind)
{
    Json json = editableJson(bytes, file, motion3ValueLimit);
    if (kind == JsonKind::Motion && !listAt(json, "Curves").empty()) {
        std::ranges::stable_sort(json["Curves"].get_ref<Json::array_t &>(), {}, rankOf<Json>);
        giveEachCurveASegment(json);
    }
    recount(json, kind);
    return requireReadable(cubismText(json), motion3SizeLimit, motion3ValueLimit);
}

} // namespace furiko
