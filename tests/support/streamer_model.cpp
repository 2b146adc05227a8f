#include "support/streamer_model.h"

#include "furiko/core/standard_parameters.h"
#include "furiko/document/model_edits.h"
#include "furiko/tuning/fit.h"
#include "support/rigs.h"
#include "support/samples.h"

namespace furiko::test {
namespace {

/// Sixteen locks, whose roots lie along a line and which fan out.
struct Bunch {
    const char *name;
    Vec2 firstRoot;
    Vec2 lastRoot;
    float fan; ///< Degrees either way.
    float length;
    bool isOnHead;
    Rgba color;
};

// From back to front. The skin is drawn after the second.
constexpr std::array<Bunch, 6> bunches{{
    {"Back hair", {-0.17f, -0.2f}, {0.17f, -0.2f}, 14, 0.85f, true, {74, 84, 150, 255}},
    {"Skirt", {-0.15f, -0.45f}, {0.15f, -0.45f}, 24, 0.4f, false, {196, 72, 96, 255}},
    {"Side hair L", {0.14f, -0.28f}, {0.2f, -0.18f}, 3, 0.45f, true, {112, 128, 204, 255}},
    {"Side hair R", {-0.2f, -0.18f}, {-0.14f, -0.28f}, 3, 0.45f, true, {112, 128, 204, 255}},
    {"Front hair", {-0.14f, -0.35f}, {0.14f, -0.35f}, 16, 0.17f, true, {142, 160, 228, 255}},
    {"Ribbon", {-0.04f, -0.86f}, {0.04f, -0.86f}, 20, 0.22f, false, {240, 196, 84, 255}},
}};
constexpr int locksInBunch = 16;

/// A rounded shape with a darker rim.
Texture blob(Rgba color, float squareness)
{
    constexpr int side = 64;
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const auto across = [&](int at) {
                return std::pow(std::abs((static_cast<float>(at) + 0.5f) * 2 / side - 1), squareness);
            };
            const float reach = std::pow(across(x) + across(y), 1 / squareness);
            const auto scaled = [](std::uint8_t value, float share) {
                return static_cast<std::uint8_t>(static_cast<float>(value) * share);
            };
            const float light = 1 - 0.22f * std::min(across(x), 1.0f);
            image.row(y)[x] =
                premultiplied({scaled(color.r, light), scaled(color.g, light), scaled(color.b, light),
                               scaled(255, std::clamp((1 - reach) * 24, 0.0f, 1.0f))});
        }
    }
    return Texture(std::move(image));
}

class FigureBuilder
{
public:
    int addParameter(Parameter parameter)
    {
        rig.parameters.push_back({std::move(parameter)});
        return static_cast<int>(rig.parameters.size()) - 1;
    }

    /// At either end of the parameter it has turned by `turn` and moved by `shift`.
    int addJoint(int parent, Vec2 origin, float angle, int parameter, float turn, Vec2 shift = {})
    {
        const Parameter &range = rig.parameters[parameter];
        const Rotation joint{.keyed = {.axes = {{parameter, {range.minimum, range.maximum}}},
                                       .forms = {{.origin = origin - shift, .angle = angle - turn},
                                                 {.origin = origin + shift, .angle = angle + turn}}}};
        rig.deformers.emplace_back(
            Deformer{.id = "Joint" + std::to_string(rig.deformers.size()), .parent = parent, .kind = joint});
        return static_cast<int>(rig.deformers.size()) - 1;
    }

    void beginPart(const std::string &name)
    {
        rig.parts.emplace_back(Part{.id = "Part" + std::to_string(rig.parts.size()), .name = name});
    }

    /// In the latest part, with the latest texture.
    void addMesh(int joint, const Box &box)
    {
        Mesh mesh =
            quad("ArtMesh" + std::to_string(rig.meshes.size()), box, static_cast<int>(textures.size()) - 1);
        mesh.parent = joint;
        mesh.part = static_cast<int>(rig.parts.size()) - 1;
        rig.groups[0].items.push_back({static_cast<int>(rig.meshes.size())});
        rig.meshes.emplace_back(std::move(mesh));
    }

    void addLock(const Group &group, const Bunch &bunch, int number, int joint)
    {
        const float share = static_cast<float>(number) / (locksInBunch - 1);
        const auto count = static_cast<float>(group.outputs.size());
        const float link = bunch.length / count;
        for (const Output &output : group.outputs) {
            const std::string name =
                bunch.name + (' ' + std::to_string(number + 1) + '-' + std::to_string(output.vertex));
            const int parameter = addParameter({.id = output.parameter, .name = name, .folder = bunch.name});
            joint = output.vertex == 1 ? addJoint(joint, mix(bunch.firstRoot, bunch.lastRoot, share),
                                                  bunch.fan * (1 - 2 * share), parameter, -45 / count)
                                       : addJoint(joint, {0, link}, 0, parameter, -45 / count);
            const float width = 0.026f * (1 - 0.5f * static_cast<float>(output.vertex) / count);
            addMesh(joint, {{-width, -0.3f * link}, {width, 1.3f * link}});
        }
    }

    Rig rig = rigOf({});
    Textures textures;
};

} // namespace

Document streamerModel()
{
    Document document = streamerRig();
    FigureBuilder figure;
    figure.rig.canvas = {.size = {1200, 2000}, .origin = {600, 1000}, .pixelsPerUnit = 1000};
    for (int i = 0; i <= static_cast<int>(Standard::EyeROpen); ++i)
        figure.addParameter(guessParameter(standardId(static_cast<Standard>(i))));
    const int firstSway = figure.rig.parameterTable().size();
    const int bodyGroups = document.groupCount() - static_cast<int>(bunches.size()) * locksInBunch;
    for (int i = 0; i < bodyGroups; ++i)
        figure.addParameter({.id = document.groups[i]->group->outputs[0].parameter,
                             .name = "Body sway " + std::to_string(i + 1),
                             .folder = "Body"});
    for (int i = 1; i <= 4; ++i)
        figure.addParameter({.id = "ParamSpare" + std::to_string(i), .name = "Spare " + std::to_string(i)});

    const int body = figure.addJoint(
        figure.addJoint(noIndex, {0, 0.6f}, 0, static_cast<int>(Standard::BodyAngleX), 2, {0.03f, 0}), {}, 0,
        firstSway, 1);
    const int head =
        figure.addJoint(figure.addJoint(body, {0, -0.95f}, 0, static_cast<int>(Standard::AngleZ), 12), {}, 0,
                        static_cast<int>(Standard::AngleX), 2, {0.05f, 0});
    for (int i = 0; i < std::ssize(bunches); ++i) {
        if (i == 2) {
            figure.beginPart("Body");
            figure.textures.emplace_back(blob({236, 238, 244, 255}, 4));
            figure.addMesh(body, {{-0.19f, -0.93f}, {0.19f, -0.41f}});
            figure.textures.emplace_back(blob({252, 222, 200, 255}, 2.3f));
            figure.addMesh(head, {{-0.18f, -0.36f}, {0.18f, 0.04f}});
            figure.textures.emplace_back(blob({52, 48, 84, 255}, 2));
            for (const float x : {-0.07f, 0.07f})
                figure.addMesh(head, {{x - 0.02f, -0.16f}, {x + 0.02f, -0.09f}});
        }
        figure.beginPart(bunches[i].name);
        figure.textures.emplace_back(blob(bunches[i].color, 3));
        for (int lock = 0; lock < locksInBunch; ++lock)
            figure.addLock(*document.groups[bodyGroups + i * locksInBunch + lock]->group, bunches[i], lock,
                           bunches[i].isOnHead ? head : body);
    }
    document.model.emplace();
    document = withModel(std::move(document), {figure.rig, figure.textures});
    for (const GroupKey key : document.keys())
        document = orThrow(fitToTestMotion(document, key, {80, true}));
    return document;
}

} // namespace furiko::test
