#include "furiko/formats/cubism/physics3.h"

#include "cubism/live2d_kind.h"
#include "cubism/physics3/physics3_names.h"
#include "furiko/core/text.h"

#include <deque>
#include <unordered_map>

namespace furiko {

namespace {

constexpr Message noRootVertex{Severity::Error, "no-vertices",
                               FURIKO_TEXT("a group needs at least its root vertex")};
constexpr Message fpsTooHigh{Severity::Error, "fps-range",
                             FURIKO_TEXT("the frame rate %1 is too high; the limit is %2")};

constexpr Message otherVersion{Severity::Notice, "version",
                               FURIKO_TEXT("Version is not 3; the file is read as version 3")};
constexpr Message wrongCount{
    Severity::Notice, "wrong-count",
    FURIKO_TEXT(
        "%1 should be %2; Cubism runtimes trust the counts and may crash until the file is exported again")};
constexpr Message fpsNotPositive{Severity::Notice, "fps-unset",
                                 FURIKO_TEXT("an Fps of %1 is the same as none")};
constexpr Message noForces{Severity::Notice, "no-forces",
                           FURIKO_TEXT("there are no EffectiveForces; an export has the usual ones")};
constexpr Message unnamedGroup{
    Severity::Notice, "no-name",
    FURIKO_TEXT("PhysicsDictionary has no name for %1, so its id serves as its name")};
constexpr Message noPosition{Severity::Notice, "no-position",
                             FURIKO_TEXT("a vertex has no Position; an export has it from the lengths")};
constexpr Message otherTarget{
    Severity::Notice, "target",
    FURIKO_TEXT("Target is not Parameter; it is read as Parameter, as Cubism runtimes do")};

Vec2 readPoint(const JsonNode &node)
{
    node.expectOnly({"X", "Y"});
    return {node["X"].toFloat(), node["Y"].toFloat()};
}

std::string readWireEnd(const JsonNode &node)
{
    node.expectOnly({"Target", "Id"});
    if (node.textOr("Target", "Parameter") != "Parameter")
        node.note(otherTarget);
    return node["Id"].toText();
}

Channel readChannel(const JsonNode &node)
{
    return static_cast<Channel>(node.toChoice(physics3Channels));
}

Input readInput(const JsonNode &node)
{
    node.expectOnly({"Source", "Weight", "Type", "Reflect"});
    return {readWireEnd(node["Source"]), node["Weight"].toFloat(), readChannel(node["Type"]),
            node["Reflect"].toBool()};
}

Output readOutput(const JsonNode &node)
{
    node.expectOnly({"Destination", "VertexIndex", "Scale", "Weight", "Type", "Reflect"});
    return {readWireEnd(node["Destination"]), node["VertexIndex"].toInt(), node["Scale"].toFloat(),
            node["Weight"].toFloat(),         readChannel(node["Type"]),   node["Reflect"].toBool()};
}

void readVertices(const JsonNode &list, Group &group)
{
    const std::vector<JsonNode> nodes = list.elements(limits::segments + 1);
    if (nodes.empty())
        list.fail(noRootVertex);
    double depth = 0;
    for (const JsonNode &node : nodes) {
        node.expectOnly({"Position", "Mobility", "Delay", "Acceleration", "Radius"});
        const bool isRoot = &node == &nodes.front();
        Segment &vertex = isRoot ? group.root : group.segments.emplace_back();
        vertex = {node["Radius"].toFloat(), node["Mobility"].toFloat(), node["Delay"].toFloat(),
                  node["Acceleration"].toFloat()};
        depth += isRoot ? 0 : widened(vertex.length);
        if (const std::optional<JsonNode> position = node.find("Position")) {
            vertex.position = readPoint(*position);
        } else {
            vertex.position = {0, rounded(depth, 6)};
            node.note(noPosition);
        }
    }
}

Normalization readRange(const JsonNode &node)
{
    node.expectOnly({"Minimum", "Default", "Maximum"});
    return {node["Minimum"].toFloat(), node["Default"].toFloat(), node["Maximum"].toFloat()};
}

Group readSetting(const JsonNode &node)
{
    node.expectOnly({"Id", "Input", "Output", "Vertices", "Normalization"});
    Group group{.id = node["Id"].toText()};
    for (const JsonNode &input : node["Input"].elements(limits::wires))
        group.inputs.push_back(readInput(input));
    for (const JsonNode &output : node["Output"].elements(limits::wires))
        group.outputs.push_back(readOutput(output));
    readVertices(node["Vertices"], group);
    const JsonNode normalization = node["Normalization"];
    normalization.expectOnly({"Position", "Angle"});
    group.position = readRange(normalization["Position"]);
    group.angle = readRange(normalization["Angle"]);
    return group;
}

/// Names go by id; where an id repeats, its names go to its groups in order.
void nameGroups(const JsonNode &root, const std::optional<JsonNode> &meta, std::vector<Group> &groups)
{
    std::unordered_map<std::string, std::deque<std::string>> names;
    for (const JsonNode &entry :
         meta ? meta->elementsOf("PhysicsDictionary", 2 * limits::groups) : std::vector<JsonNode>()) {
        entry.expectOnly({"Id", "Name"});
        names[entry["Id"].toText()].push_back(entry.textOr("Name"));
    }
    for (Group &group : groups) {
        std::deque<std::string> &queue = names[group.id];
        if (queue.empty()) {
            meta.value_or(root).note(unnamedGroup, {group.id});
            group.name = group.id;
        } else {
            group.name = std::move(queue.front());
            queue.pop_front();
        }
    }
}

void checkCounts(const JsonNode &root, const std::optional<JsonNode> &meta, const std::vector<Group> &groups)
{
    for (const auto &[key, count] : metaCounts(groups)) {
        if (!meta || meta->floatOr(key, -1) != static_cast<float>(count))
            meta.value_or(root).note(wrongCount, {std::string(key), std::to_string(count)});
    }
}

float readFps(const JsonNode &meta)
{
    const std::optional<JsonNode> node = meta.find("Fps");
    if (!node)
        return unlimitedFps;
    const float fps = node->toFloat();
    if (fps > limits::fps)
        node->fail(fpsTooHigh, {formatNumber(fps), formatNumber(limits::fps)});
    if (fps > 0)
        return fps;
    node->note(fpsNotPositive, {formatNumber(fps)});
    return unlimitedFps;
}

Forces readForces(const JsonNode &meta)
{
    Forces forces;
    const std::optional<JsonNode> node = meta.find("EffectiveForces");
    if (!node) {
        meta.note(noForces);
        return forces;
    }
    node->expectOnly({"Gravity", "Wind"});
    if (const std::optional<JsonNode> gravity = node->find("Gravity"))
        forces.gravity = readPoint(*gravity);
    if (const std::optional<JsonNode> wind = node->find("Wind"))
        forces.wind = readPoint(*wind);
    return forces;
}

} // namespace

PhysicsSet readPhysics3(std::string_view bytes, const std::filesystem::path &file, Diagnostics &notes)
{
    JsonFile json(bytes, file);
    const JsonNode root = json.root();
    refuseOtherKinds(root, "physics3.json");
    root.expectOnly({"Version", "Meta", "PhysicsSettings"});
    if (root.floatOr("Version", 0) != 3)
        root.note(otherVersion);

    PhysicsSet physics;
    for (const JsonNode &setting : root["PhysicsSettings"].elements(limits::groups))
        physics.groups.push_back(readSetting(setting));

    const std::optional<JsonNode> meta = root.find("Meta");
    if (meta) {
        meta->expectOnly({"PhysicsSettingCount", "TotalInputCount", "TotalOutputCount", "VertexCount", "Fps",
                          "EffectiveForces", "PhysicsDictionary"});
        physics.fps = readFps(*meta);
        physics.forces = readForces(*meta);
    }
    checkCounts(root, meta, physics.groups);
    nameGroups(root, meta, physics.groups);

    notes.insert(notes.end(), json.notes().begin(), json.notes().end());
    return physics;
}

} // namespace furiko
