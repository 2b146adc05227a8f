#include "furiko/formats/cubism/cubism_json.h"
#include "furiko/formats/cubism/physics3.h"

#include <nlohmann/json.hpp>

#include <deque>
#include <map>

namespace furiko {

namespace {

/// Returns a group's id, or the parameter of an input or an output. Vertices have none, and go by order.
std::string identityOf(const Json &item)
{
    for (const char *end : {"Source", "Destination"}) {
        if (item.contains(end))
            return identityOf(item[end]);
    }
    return item.contains("Id") ? item["Id"].dump() : "";
}

void carryUnknownMembers(Json &ours, const Json &theirs)
{
    if (ours.is_object() && theirs.is_object()) {
        for (const auto &[key, value] : theirs.items()) {
            if (ours.contains(key))
                carryUnknownMembers(ours[key], value);
            else
                ours[key] = value;
        }
    } else if (ours.is_array() && theirs.is_array()) {
        std::map<std::string, std::deque<const Json *>> unmatched;
        for (const Json &item : theirs)
            unmatched[identityOf(item)].push_back(&item);
        std::vector<std::size_t> newIndices;
        for (std::size_t i = 0; i < ours.size(); ++i) {
            if (std::deque<const Json *> &same = unmatched[identityOf(ours[i])]; same.empty()) {
                newIndices.push_back(i);
            } else {
                carryUnknownMembers(ours[i], *same.front());
                same.pop_front();
            }
        }
        // An item in the place of one that has gone was renamed.
        for (const std::size_t i : newIndices) {
            if (ours.size() == theirs.size() && !unmatched[identityOf(theirs[i])].empty())
                carryUnknownMembers(ours[i], theirs[i]);
        }
    }
}

} // namespace

std::string writePhysics3Over(const PhysicsSet &physics, std::string_view earlier,
                              const std::filesystem::path &file)
{
    Json json = Json::parse(writePhysics3(physics));
    carryUnknownMembers(json, editableJson(earlier, file));
    if (physics.fps == unlimitedFps) // Fps is the only known member that Furiko may leave out.
        json["Meta"].erase("Fps");
    return cubismText(json);
}

} // namespace furiko
