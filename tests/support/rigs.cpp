#include "support/rigs.h"

#include "furiko/model/motion.h"
#include "furiko/rig/structure_edits.h"
#include "support/samples.h"

namespace furiko::test {
namespace {

Texture gradientTexture(bool fades)
{
    Image image(64, 64);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const auto wave = [](int at, double rate, double least) {
                return static_cast<std::uint8_t>(least + (250 - least) * (0.5 - 0.5 * std::cos(at * rate)));
            };
            image.row(y)[x] =
                premultiplied({wave(x, 0.0982, 30), wave(y, 0.1963, 30), wave(x + y, 0.0982, 30),
                               fades ? wave(y, 0.0982, 90) : wave(x, 0.1963, 180)});
        }
    }
    return Texture(std::move(image));
}

} // namespace

Mesh quad(std::string id, const Box &box, int texture)
{
    return {
        .id = std::move(id),
        .texture = texture,
        .doubleSided = false,
        .uvs = {{0, 0}, {1, 0}, {0, 1}, {1, 1}},
        .triangles = {{0, 1, 2}, {1, 3, 2}},
        .keyed = {.forms = {{.points = {box.min, {box.max.x, box.min.y}, {box.min.x, box.max.y}, box.max}}}}};
}

Mesh sheet(std::string id, const Box &box, int columns, int rows)
{
    Mesh mesh{.id = std::move(id),
              .uvs = latticeOver({{0, 0}, {1, 1}}, columns - 1, rows - 1),
              .keyed = {.forms = {{.points = latticeOver(box, columns - 1, rows - 1)}}}};
    for (int corner = 0; corner < columns * (rows - 1); ++corner) {
        const auto at = [&](int offset) { return static_cast<std::uint16_t>(corner + offset); };
        if (corner % columns < columns - 1)
            mesh.triangles.insert(mesh.triangles.end(),
                                  {{at(0), at(1), at(columns)}, {at(1), at(columns + 1), at(columns)}});
    }
    return mesh;
}

Mesh shiftedBy(Mesh mesh, int parameter, Vec2 shift)
{
    mesh.keyed.axes = {{parameter, {-1, 1}}};
    mesh.keyed.forms.push_back(mesh.keyed.forms.front());
    for (std::size_t i = 0; i < mesh.uvs.size(); ++i) {
        mesh.keyed.forms[0].points[i] += shift * -1;
        mesh.keyed.forms[1].points[i] += shift;
    }
    return mesh;
}

Rig rigOf(std::vector<Mesh> meshes, const std::vector<std::string> &parameters)
{
    Rig rig{.canvas = {.size = {200, 200}, .origin = {100, 100}, .pixelsPerUnit = 100}, .groups = {{}}};
    for (const std::string &id : parameters)
        rig.parameters.push_back({{id}});
    for (Mesh &mesh : meshes) {
        rig.groups[0].items.push_back({static_cast<int>(rig.meshes.size())});
        rig.meshes.emplace_back(std::move(mesh));
    }
    return rig;
}

Rig withLayer(Rig rig, int first, Offscreen offscreen)
{
    std::vector<DrawGroup::Item> &outer = rig.groups.back().items;
    const auto from = std::ranges::find(outer, first, &DrawGroup::Item::index);
    DrawGroup inner{.items = {from, outer.end()}};
    outer.erase(from, outer.end());
    outer.push_back({static_cast<int>(rig.parts.size()), static_cast<int>(rig.groups.size())});
    rig.groups.push_back(std::move(inner));
    rig.parts.emplace_back(Part{.id = "Layer" + std::to_string(first), .offscreen = std::move(offscreen)});
    return rig;
}

Texture plainTexture(Rgba straight)
{
    return Texture(Image(2, 2, premultiplied(straight)));
}

Document dollDocument()
{
    const std::vector<std::string> parameters{"ParamAngleX", "ParamHairFront", "ParamTip", "ParamEyeLOpen"};
    Rig rig = rigOf({shiftedBy(quad("Face", {{-0.3f, -0.3f}, {0.3f, 0.3f}}), 0, {0.02f, 0}),
                     shiftedBy(quad("Fringe", {{-0.3f, -0.8f}, {0.3f, -0.2f}}, 1), 1, {0.2f, 0}),
                     shiftedBy(quad("Tip", {{-0.3f, 0.4f}, {0.3f, 0.8f}}, 1), 2, {0.2f, 0})},
                    parameters);
    rig.parameters[3] = {{"ParamEyeLOpen", 0, 1, 1}};

    Document document = documentOf({simpleGroup("Hair", "ParamAngleX", {"ParamHairFront"}),
                                    simpleGroup("End", "ParamHairFront", {"ParamTip"})});
    document.parameters = rig.parameterTable();
    const Motion turn{.name = "Turn",
                      .duration = 2,
                      .loops = true,
                      .fadeIn = 0,
                      .fadeOut = 0,
                      .curves = {{.id = "ParamAngleX", .keys = {{{0, 0}}, {{1, 1}}}}}};
    const Expression squint{"Squint", 0.2f, 0.2f, {{"ParamEyeLOpen", 0.5f, Expression::Blend::Multiply}}};
    document.model = {
        "/doll/doll.model3.json",
        Model{rig, {plainTexture({0, 0, 255, 255}), plainTexture({255, 0, 0, 255})}, {turn}, {squint}}};
    return document;
}

Model blendingSampler()
{
    constexpr int colorModes = static_cast<int>(ColorBlend::Color) + 1;
    constexpr int alphaModes = static_cast<int>(AlphaBlend::DisjointOver) + 1;
    const auto tile = [](int place) {
        const int row = place / 10;
        const Vec2 corner = Vec2{static_cast<float>(place % 10), static_cast<float>(row)} * 0.2f - Vec2{1, 1};
        return Box{corner, corner + Vec2{0.18f, 0.18f}};
    };

    std::vector meshes{quad("Ground", {{-1, -1}, {1, 1}})};
    for (int i = 0; i < colorModes * alphaModes; ++i) {
        meshes.push_back(quad("Mode", tile(i), 1));
        meshes.back().compositing = {static_cast<ColorBlend>(i / alphaModes),
                                     static_cast<AlphaBlend>(i % alphaModes)};
    }
    for (int i = 0; i < 10; ++i) {
        Mesh mesh = quad("Extra", tile(90 + i), 1);
        mesh.keyed.forms[0].look = {0.9f, {1, 0.5f, 0.8f}, {0.3f, 0, 0.1f}};
        mesh.doubleSided = i % 2 == 0;
        if (i < 2)
            mesh.triangles[0] = {0, 2, 1};
        else if (i < 6)
            mesh.compositing = {.masks = {0}, .invertedMask = i % 2 == 0};
        meshes.push_back(std::move(mesh));
    }
    const int count = static_cast<int>(meshes.size());
    Rig rig =
        withLayer(rigOf(std::move(meshes)), count - 4, {{.color = ColorBlend::Screen}, {.forms = {{0.8f}}}});
    rig = withLayer(std::move(rig), count - 2, {{.masks = {0}}, {.forms = {{1, {0.5f, 1, 1}}}}});
    return {std::move(rig), {gradientTexture(false), gradientTexture(true)}};
}

} // namespace furiko::test
