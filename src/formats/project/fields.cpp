#include "furiko/formats/project/fields.h"

#include "project/project_model.h"

namespace furiko {

namespace {

constexpr Message invertedRange{Severity::Error, "parameter-range",
                                FURIKO_TEXT("min (%1) is above max (%2)")};

// As many as the groups of one document can name.
constexpr int parameterLimit = limits::groups * limits::wires * 2;
constexpr std::array<std::string_view, 3> channelNames{"x", "y", "angle"};
constexpr const char *aboutPoint =
    "[x, y] in model units at rest, with +y down, as the bounds of inspect's scope “rig” are";

void listBounded(FieldList &fields, auto &owner, const auto &numbers)
{
    for (const auto &number : numbers)
        fields(number.name, owner.*number.value).within(number.least, number.most);
}

} // namespace

void listFields(FieldList &fields, Input &input)
{
    fields("parameter*", input.parameter);
    fields("weight", input.weight, "Percent, from 0 to 100; 100 in a new one").usually(0, 100);
    fields("type", input.type, "x pushes the root sideways, and angle tilts gravity; x in a new one")
        .oneOf(channelNames);
    fields("reflect", input.reflect, "Inverts it");
    fields.requireAllIfStored();
}

void listFields(FieldList &fields, Output &output)
{
    fields("parameter*", output.parameter);
    fields("vertex", output.vertex, "The segment that it reads, from 1").usually(1, limits::segments);
    fields("scale", output.scale, "Parameter units per radian").usually(-hugeValue, hugeValue);
    fields("weight", output.weight, "Percent, from 0 to 100; 100 in a new one").usually(0, 100);
    fields("type", output.type, "Runtimes play only angle, the default").oneOf(channelNames);
    fields("reflect", output.reflect, "Inverts it");
    fields.requireAllIfStored();
}

void listFields(FieldList &fields, Segment &segment)
{
    fields("length", segment.length, "Usually 1 to 30; longer swings slower").usually(0, hugeValue);
    fields("mobility", segment.mobility, "The share of its speed that survives a step; usually 0.7 to 1")
        .usually(0, hugeValue);
    fields("delay", segment.delay, "How fast its time runs; usually 0.3 to 2").usually(0, hugeValue);
    fields("acceleration", segment.acceleration, "Its gravity; usually 0.5 to 3").usually(0, hugeValue);
    fields.requireAllIfStored();
}

void listFields(FieldList &fields, Normalization &range)
{
    fields("min*", range.minimum);
    fields("default*", range.centre);
    fields("max*", range.maximum);
}

void listFields(FieldList &fields, Parameter &parameter)
{
    fields("id*", parameter.id);
    fields("min*", parameter.minimum);
    fields("max*", parameter.maximum);
    fields("default*", parameter.defaultValue, "It is brought into the range");
    fields("name", parameter.name).is(fields.context().given ? 0 : Field::Sparse);
    fields("folder", parameter.folder).is(fields.context().given ? 0 : Field::Sparse);
    if (!fields.context().given) // No command sets it.
        fields("guessed", parameter.guessed).is(Field::Sparse);
}

void listFields(FieldList &fields, Swing &swing)
{
    fields("id*", swing.id);
    fields("name", swing.name);
    fields("objects", swing.objects, "As inspect lists them, with the scope “rig”").atMost(generatorLimit);
    fields("root", swing.root, "The side that it is held at").oneOf(sideNames);
    fields("preset", swing.preset).oneOf(swingPresetNames);
    fields("sideways", swing.sideways);
    fields("up_and_down", swing.upAndDown);
    fields("segments", swing.segments).within(1, Swing::mostSegments);
    fields("reach", swing.reach, "Of the tip sideways, as a share of the length")
        .within(0, 1)
        .usually(0, Swing::mostReach);
    fields("lift", swing.lift, "Of the tip up and down, as a share of the length")
        .within(0, 1)
        .usually(0, Swing::mostLift);
    fields("softness", swing.softness).within(0, 1);
    fields("parallel", swing.parallel).within(0, 1);
}

void listFields(FieldList &fields, Skeleton &skeleton)
{
    fields("id*", skeleton.id);
    fields("name*", skeleton.name);
    fields("meshes*", skeleton.meshes, "Their ids").is(Field::MeshIds).atMost(generatorLimit);
    fields("joints*", skeleton.joints,
           "From the root to the tip, each [x, y] in model units at rest, with +y down")
        .atMost(Skeleton::mostBones + 1);
    fields("props", skeleton.props, "Of an arm: the ids of meshes that its hand holds")
        .is(Field::MeshIds)
        .atMost(generatorLimit);
}

void listFields(FieldList &fields, Dab &dab)
{
    fields("at*", dab.at, aboutPoint);
    fields("radius*", dab.radius).within(0, hugeValue);
    fields("value*", dab.value).within(0, 1);
}

void listFields(FieldList &fields, Material &material)
{
    fields("kind", material.kind).oneOf({"springs", "elements"});
    listBounded(fields, material, materialFields);
}

void listFields(FieldList &fields, Piece &piece)
{
    static const std::string aboutMaterial = [] {
        std::string text = "Values to change, or one of: ";
        for (const NamedMaterial &named : materials)
            text.append(&named == materials.data() ? "" : ", ").append(named.name);
        return text;
    }();
    fields("id*", piece.id);
    fields("name", piece.name);
    fields("enabled", piece.enabled);
    fields("meshes", piece.meshes, "Their ids").is(Field::MeshIds).atMost(generatorLimit);
    fields("material", piece.material, aboutMaterial).readText = [&piece](const JsonNode &name) {
        std::array<std::string_view, materials.size()> names;
        std::ranges::transform(materials, names.begin(), &NamedMaterial::name);
        piece.material = materials[name.toChoice(names)].material;
    };
    fields("root", piece.root, "The side that it is held at").oneOf(sideNames);
    fields("pins", piece.pins, "Touches of a brush, in order").atMost(Piece::dabLimit);
    fields("stiffness", piece.stiffness, "Touches of a brush, in order").atMost(Piece::dabLimit);
    fields("ignored", piece.ignored, "Colliders").atMost(Setup::limit);
    listBounded(fields, piece, pieceFields);
}

void listFields(FieldList &fields, Collider &collider)
{
    fields("id*", collider.id);
    fields("name", collider.name);
    fields("anchor", collider.anchor).is(Field::Nullable);
    fields("from", collider.from, aboutPoint);
    fields("to", collider.to, aboutPoint);
    fields("mode", collider.mode).oneOf(colliderModeNames);
    fields("ignored", collider.ignored, "Simulations").atMost(Setup::limit);
    listBounded(fields, collider, colliderFields);
}

void listFields(FieldList &fields, Wind &wind)
{
    fields("seed", wind.seed);
    fields("octaves", wind.octaves).within(1, Wind::mostOctaves);
    listBounded(fields, wind, windFields);
}

Json toJson(const Normalization &position, const Normalization &angle)
{
    return {{"position", toJson(position)}, {"angle", toJson(angle)}};
}

InputPreset readInputPreset(const JsonNode &owner)
{
    return {storedValue<std::vector<Input>>(owner["inputs"], nullptr, limits::wires),
            storedValue<Normalization>(owner["normalization"]["position"]),
            storedValue<Normalization>(owner["normalization"]["angle"])};
}

ParameterTable readParameters(const JsonNode &list)
{
    std::vector<Parameter> parameters;
    for (const JsonNode &node : list.elements(parameterLimit)) {
        if (const Parameter &own = parameters.emplace_back(storedValue<Parameter>(node));
            own.minimum > own.maximum)
            node.fail(invertedRange, {formatNumber(own.minimum), formatNumber(own.maximum)});
    }
    return ParameterTable(std::move(parameters));
}

std::string knownId(const JsonNode &node, const Rig &rig, ObjectRef::Kind kind)
{
    node.within([&] { field::checkReference({kind, node.toText()}, {.context = {.rig = &rig}}); });
    return node.toText();
}

ParameterTable readParameterFile(std::string_view bytes, const std::filesystem::path &file)
{
    JsonFile json(bytes, file);
    return readParameters(json.root()["parameters"]);
}

} // namespace furiko
