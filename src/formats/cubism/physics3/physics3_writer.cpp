#include "furiko/formats/cubism/physics3.h"

#include "cubism/physics3/physics3_names.h"
#include "furiko/formats/cubism/cubism_json.h"
#include "furiko/formats/text/json.h"
#include "text/readable.h"

namespace furiko {

namespace {

void writePoint(CubismJson &json, std::string_view key, Vec2 point)
{
    json.object(key, [&] {
        json.number("X", point.x);
        json.number("Y", point.y);
    });
}

void writeWireEnd(CubismJson &json, std::string_view key, const std::string &parameter)
{
    json.object(key, [&] {
        json.text("Target", "Parameter");
        json.text("Id", parameter);
    });
}

/// Writes the members that inputs and outputs both end with.
void writeWireTail(CubismJson &json, const auto &wire)
{
    json.number("Weight", wire.weight);
    json.text("Type", physics3Channels[static_cast<int>(wire.type)]);
    json.flag("Reflect", wire.reflect);
}

void writeRange(CubismJson &json, std::string_view key, const Normalization &range)
{
    json.object(key, [&] {
        json.number("Minimum", range.minimum);
        json.number("Default", range.centre);
        json.number("Maximum", range.maximum);
    });
}

void writeSetting(CubismJson &json, const Group &group)
{
    json.text("Id", group.id);
    json.objects("Input", group.inputs, [&](const Input &input) {
        writeWireEnd(json, "Source", input.parameter);
        writeWireTail(json, input);
    });
    json.objects("Output", group.outputs, [&](const Output &output) {
        writeWireEnd(json, "Destination", output.parameter);
        json.integer("VertexIndex", output.vertex);
        json.number("Scale", output.scale);
        writeWireTail(json, output);
    });

    std::vector<Segment> vertices{group.root};
    vertices.insert(vertices.end(), group.segments.begin(), group.segments.end());
    json.objects("Vertices", vertices, [&](const Segment &vertex) {
        writePoint(json, "Position", vertex.position);
        json.number("Mobility", vertex.mobility);
        json.number("Delay", vertex.delay);
        json.number("Acceleration", vertex.acceleration);
        json.number("Radius", vertex.length);
    });
    json.object("Normalization", [&] {
        writeRange(json, "Position", group.position);
        writeRange(json, "Angle", group.angle);
    });
}

void writeMeta(CubismJson &json, const PhysicsSet &physics)
{
    for (const auto &[key, count] : metaCounts(physics.groups))
        json.integer(key, count);
    if (physics.fps != unlimitedFps)
        json.number("Fps", physics.fps);
    json.object("EffectiveForces", [&] {
        writePoint(json, "Gravity", physics.forces.gravity);
        writePoint(json, "Wind", physics.forces.wind);
    });
    json.objects("PhysicsDictionary", physics.groups, [&](const Group &group) {
        json.text("Id", group.id);
        json.text("Name", group.name);
    });
}

} // namespace

std::string writePhysics3(const PhysicsSet &physics)
{
    CubismJson json;
    json.object({}, [&] {
        json.integer("Version", 3);
        json.object("Meta", [&] { writeMeta(json, physics); });
        json.objects("PhysicsSettings", physics.groups,
                     [&](const Group &group) { writeSetting(json, group); });
    });
    return requireReadable(json.take(), physics3SizeLimit, JsonFile::valueLimit);
}

} // namespace furiko
