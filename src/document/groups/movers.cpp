#include "furiko/document/movers.h"
#include "furiko/core/standard_parameters.h"

#include <algorithm>
#include <map>
#include <set>

namespace furiko {
namespace {

/// Turns "Lock 3-1" and "Lock 3 [1]" into "Lock 3". "Param7" stays, as its number is all that it says.
std::string withoutLastNumber(const std::string &label)
{
    std::size_t end = label.size() - 1;
    for (const char *skipped : {" ])", "0123456789", " _-.[("})
        end = end == std::string::npos ? end : label.find_last_not_of(skipped, end);
    const std::string stem = label.substr(0, end + 1);
    return stem.empty() || stem == "Param"
                   || label.find_first_of("0123456789", stem.size()) == std::string::npos
               ? label
               : stem;
}

} // namespace

std::vector<GroupKey> groupsMoving(const Document &document, const Status &status, const Influence &influence,
                                   int mesh)
{
    std::set<int> positions;
    for (const int parameter : influence.parametersOf(mesh)) {
        const std::span<const int> drivers = status.driversOf((*document.parameters)[parameter].id);
        positions.insert(drivers.begin(), drivers.end());
    }
    std::multimap<std::size_t, GroupKey> byBreadth;
    for (const int position : positions) {
        const GroupKey key = document.groups[position]->key;
        byBreadth.emplace(meshesMovedBy(document, status, influence, {&key, 1}).size(), key);
    }
    return mapped(byBreadth, [](const auto &entry) { return entry.second; });
}

std::vector<GroupKey> groupsFeeding(const Document &document, const Status &status, GroupKeys keys)
{
    std::vector found(keys.begin(), keys.end());
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const Input &input : document.find(found[next])->group->inputs) {
            for (const int driver : status.driversOf(input.parameter)) {
                if (std::ranges::count(found, document.groups[driver]->key) == 0)
                    found.push_back(document.groups[driver]->key);
            }
        }
    }
    return {found.begin() + std::ssize(keys), found.end()};
}

std::vector<int> meshesDrivenBy(const Group &group, const ParameterTable &parameters,
                                const Influence &influence)
{
    std::set<int> meshes;
    for (const Output &output : group.outputs) {
        if (const std::optional<int> parameter = parameters.indexOf(output.parameter))
            meshes.insert(influence.meshesOf(*parameter).begin(), influence.meshesOf(*parameter).end());
    }
    return {meshes.begin(), meshes.end()};
}

std::vector<int> meshesOfTheFace(const ParameterTable &parameters, const Influence &influence)
{
    using enum Standard;
    Group face;
    for (const Standard standard : {EyeLOpen, EyeROpen, EyeBallX, MouthOpenY})
        face.outputs.push_back({standardId(standard, spellingOf(parameters))});
    return meshesDrivenBy(face, parameters, influence);
}

int mainPartOf(const Rig &rig, const std::vector<int> &meshes)
{
    std::map<int, std::size_t, std::greater<>> counts; // Children come after their parents.
    for (const int mesh : meshes) {
        for (int part = rig.meshes[mesh]->part; part != noIndex; part = rig.parts[part]->parent)
            ++counts[part];
    }
    const auto main =
        std::ranges::find_if(counts, [&](const auto &count) { return 2 * count.second > meshes.size(); });
    return main == counts.end() ? noIndex : main->first;
}

std::vector<int> meshesMovedBy(const Document &document, const Status &status, const Influence &influence,
                               GroupKeys keys)
{
    const std::set<GroupKey> chosen(keys.begin(), keys.end());
    std::set<std::string> moved;
    const auto isMoved = [&](const Input &input) {
        return input.weight != 0 && moved.contains(input.parameter);
    };
    for (int i = 0; i < document.groupCount(); ++i) {
        const GroupEntry &entry = *document.groups[i];
        if (chosen.contains(entry.key)
            || (status[i].isActive() && std::ranges::any_of(entry.group->inputs, isMoved))) {
            for (const Output &output : entry.group->outputs)
                moved.insert(output.parameter);
        }
    }

    std::set<int> meshes;
    for (const int parameter : document.parameters->indicesOf(std::vector(moved.begin(), moved.end())))
        meshes.insert(influence.meshesOf(parameter).begin(), influence.meshesOf(parameter).end());
    return {meshes.begin(), meshes.end()};
}

std::string whatItMoves(const Group &group, const ParameterTable &parameters)
{
    constexpr std::size_t mostNamed = 3;
    std::vector<std::string> stems;
    for (const Output &output : group.outputs) {
        const Parameter *parameter = parameters.find(output.parameter);
        const std::string &label = parameter ? parameter->label() : output.parameter;
        std::string stem = group.outputs.size() > 1 ? withoutLastNumber(label) : label;
        if (stems.size() <= mostNamed && std::ranges::count(stems, stem) == 0)
            stems.push_back(std::move(stem));
    }
    std::string text;
    for (std::size_t i = 0; i < stems.size(); ++i)
        text += (i == 0 ? "" : ", ") + (i < mostNamed ? stems[i] : "…");
    return text;
}

std::string tellingName(const Group &group, const ParameterTable &parameters)
{
    const std::string moved = group.hasTellingName() ? "" : whatItMoves(group, parameters);
    return moved.empty() ? group.label() : group.label() + " (" + moved + ')';
}

} // namespace furiko
