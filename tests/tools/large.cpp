// Writes a model and a PSD of the size that a VTuber's are, for the benchmarks.

#include "furiko/commands/open_document.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/core/text.h"
#include "furiko/document/group_edits.h"
#include "furiko/document/model_edits.h"
#include "furiko/rig/keyforms.h"
#include "furiko/rig/structure_edits.h"
#include "support/art.h"
#include "support/rigs.h"
#include "support/samples.h"

#include <png.h>

#include "furiko/commands/file_commands.h"
#include "furiko/document/conversion.h"
#include "support/cmo3_project.h"
#include "support/cmo3_sample.h"
#include <fstream>
#include <iostream>

using namespace furiko;
using namespace furiko::test;

namespace {

/// An ellipse with a soft edge, a gradient and strokes, so that it packs about as well as paint does.
void paintLock(Image &image, int left, int top, int width, int height, Random &random)
{
    const std::array color{random.between(60, 250), random.between(60, 250), random.between(60, 250)};
    const float strokes = random.between(6, 24);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Vec2 at{2 * static_cast<float>(x) / static_cast<float>(width) - 1,
                          2 * static_cast<float>(y) / static_cast<float>(height) - 1};
            const float alpha = std::clamp((0.96f - norm(at)) * 60, 0.0f, 1.0f);
            const float stroke = std::max(0.0f, std::sin(strokes * (at.x + 0.3f * at.y * at.y)) - 0.8f);
            const auto shade = [&](int channel) {
                return static_cast<std::uint8_t>(color[channel] * (0.85f - 0.15f * at.y - 1.5f * stroke));
            };
            if (alpha > 0)
                image.row(top + y)[left + x] = {shade(0), shade(1), shade(2),
                                                static_cast<std::uint8_t>(255 * alpha)};
        }
    }
}

constexpr int textureSide = 8192, cellsAcross = 19, meshesInTexture = 350;

/// Filtered and packed as libpng does by default, which is what paint programs write.
Texture atlas(Random &random)
{
    constexpr int side = textureSide / cellsAcross;
    Image image(textureSide, textureSide);
    for (int cell = 0; cell < meshesInTexture; ++cell)
        paintLock(image, cell % cellsAcross * side, cell / cellsAcross * side, side, side, random);
    png_image header{
        .version = PNG_IMAGE_VERSION, .width = textureSide, .height = textureSide, .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    std::string file(size, '\0');
    if (png_image_write_to_memory(&header, file.data(), &size, 0, image.pixels.data(), 0, nullptr) == 0)
        throw std::runtime_error(header.message);
    return Texture(premultipliedImage(std::move(image)), file.substr(0, size));
}

/// With 100 locks, the model has 700 meshes with 60,400 vertices, 233 deformers, 300 parameters, 100 groups
/// and 30 lists of masks. It always has two textures.
class LargeModel
{
public:
    Document build(int locks)
    {
        m_rig.canvas = {.size = {5000, 8000}, .origin = {2500, 4000}, .pixelsPerUnit = 4000};
        for (int i = 0; i < standardCount; ++i)
            m_rig.parameters.push_back({guessParameter(standardId(static_cast<Standard>(i)))});
        while (m_rig.parameters.size() < 60)
            addParameter("ParamFace");
        const int body = addWarp(noIndex, {{-0.5f, -0.95f}, {0.5f, 0.95f}}, 8, {3, 4, 5}, 0.02f);
        const int chest = addWarp(body, whole, 8, {static_cast<int>(Standard::Breath)}, 0.005f);
        const int head = addWarp(chest, {{0.15f, 0}, {0.85f, 0.45f}}, 10, {0, 1, 2}, 0.03f);
        for (int lock = 0; lock < locks; ++lock) {
            addLock(lock % 100 < 60 ? head : chest, lock % 5 < 3 ? 2 : 3);
            if (lock % 10 < 3)
                addFeature(lock % 100 < 70 ? head : chest);
        }
        Document document = documentOf(m_groups);
        document.model.emplace();
        return withModel(std::move(document), {m_rig, {atlas(m_random), atlas(m_random)}});
    }

private:
    static constexpr Box whole{{0, 0}, {1, 1}};

    int addParameter(const std::string &stem)
    {
        m_rig.parameters.push_back({Parameter{stem + std::to_string(m_rig.parameters.size()), -1, 1}});
        return static_cast<int>(m_rig.parameters.size()) - 1;
    }

    /// Within the whole, and clear of its edges.
    Box anyBox(Vec2 size)
    {
        const Vec2 corner{m_random.between(0.05f, 0.95f - size.x), m_random.between(0.05f, 0.95f - size.y)};
        return {corner, corner + size};
    }

    /// Three keys on each parameter, at which the points are bent one way or another.
    template <typename Form>
    void addKeys(Keyed<Form> &keyed, const std::vector<int> &parameters, float reach)
    {
        std::vector<Axis> axes;
        for (const int index : parameters) {
            const Parameter &parameter = m_rig.parameters[index];
            axes.push_back({index, {parameter.minimum, parameter.middle(), parameter.maximum}});
        }
        addAxes(keyed, axes, [&](Form &form, std::span<const float>) {
            const Vec2 shift{m_random.between(-reach, reach), m_random.between(-reach, reach) / 2};
            for (Vec2 &point : form.points)
                point += shift * (0.3f + 0.7f * std::abs(point.y));
        });
    }

    int addWarp(int parent, const Box &box, int cells, const std::vector<int> &parameters, float reach)
    {
        Warp warp{cells, cells, true, {.forms = {{.points = latticeOver(box, cells, cells)}}}};
        addKeys(warp.keyed, parameters, reach);
        m_rig.deformers.emplace_back(
            Deformer{.id = "Warp" + std::to_string(m_rig.deformers.size()), .parent = parent, .kind = warp});
        return static_cast<int>(m_rig.deformers.size()) - 1;
    }

    void addMesh(int parent, Vec2 size, int columns, int rows, const std::vector<int> &parameters,
                 std::vector<int> masks = {})
    {
        const auto index = static_cast<int>(m_rig.meshes.size());
        const std::div_t cell = std::div(index % meshesInTexture, cellsAcross);
        Mesh mesh = sheet("ArtMesh" + std::to_string(index), anyBox(size), columns, rows);
        std::tie(mesh.parent, mesh.texture, mesh.compositing.masks) =
            std::tuple(parent, index / meshesInTexture % 2, std::move(masks));
        for (Vec2 &uv : mesh.uvs)
            uv = (Vec2{static_cast<float>(cell.rem) + 0.01f, static_cast<float>(cell.quot) + 0.01f}
                  + uv * 0.98f)
                 / cellsAcross;
        addKeys(mesh.keyed, parameters, 0.04f);
        m_rig.groups[0].items.push_back({index});
        m_rig.meshes.emplace_back(std::move(mesh));
    }

    void addLock(int parent, int segments)
    {
        std::vector<int> parameters(segments);
        std::ranges::generate(parameters, [this] { return addParameter("ParamHair"); });
        std::vector<std::string> outputs(segments);
        std::ranges::transform(parameters, outputs.begin(),
                               [this](int index) { return m_rig.parameters[index].id; });
        m_groups.push_back(
            simpleGroup("PhysicsSetting" + std::to_string(m_groups.size() + 1), "ParamAngleX", outputs));
        const int swing = addWarp(addWarp(parent, anyBox({0.22f, 0.35f}), 5, {0, 1}, 0.02f),
                                  whole.grown({-0.05f, -0.05f}), 6, parameters, 0.04f);
        for (int i = 0; i < 4; ++i)
            addMesh(swing, {0.6f, 0.7f}, 8, 11, {});
    }

    /// An eye, a mouth or a pattern, with keys on each mesh, of which four are clipped to the first.
    void addFeature(int parent)
    {
        const int warp = addWarp(parent, anyBox({0.25f, 0.2f}), 5, {0, 1}, 0.02f);
        const auto first = static_cast<int>(m_rig.meshes.size());
        const int parameter = standardCount + m_random.below(41);
        for (int i = 0; i < 10; ++i)
            addMesh(warp, {0.6f, 0.6f}, 7, 12, {parameter, parameter + 1 + i % 2},
                    std::vector(i >= 1 && i <= 4 ? 1 : 0, first));
    }

    Random m_random{1};
    Rig m_rig = rigOf({});
    std::vector<Group> m_groups;
};

/// 300 layers on 8192², with the picture that a paint program stores of them.
Art largeArt(float longestDetail)
{
    Art art = figure(13);
    art.width = art.height = textureSide;
    for (Random random(1); art.layers.size() < 300;) {
        const auto side = [&] { return static_cast<int>(random.between(150, longestDetail)); };
        ArtLayer layer{.name = "detail",
                       .left = random.below(6000),
                       .top = random.below(6000),
                       .image = Image{side(), side()}};
        paintLock(layer.image, 0, 0, layer.image.width, layer.image.height, random);
        premultiply(layer.image.pixels);
        art.layers.push_back(std::move(layer));
    }
    art.merged = Image(art.width, art.height, {255, 255, 255, 255});
    std::int64_t pixels = 0;
    for (const ArtLayer &layer : art.layers) {
        pixels += std::ssize(layer.image.pixels);
        for (int y = 0; y < layer.image.height; ++y) {
            Rgba *row = art.merged.row(layer.top + y) + layer.left;
            std::transform(row, row + layer.image.width, layer.image.row(y), row,
                           [](Rgba below, Rgba above) { return above.a == 255 ? above : below; });
        }
    }
    std::cout << "The layers have " << pixels / 1'000'000 << " megapixels.\n";
    return art;
}

} // namespace

int main(int argc, char **argv)
try {
    if (argc != 2) {
        std::cerr << "Usage: furiko-large FOLDER\n";
        return 2;
    }
    const std::filesystem::path folder = argv[1];
    const auto exported = [&](int locks, const char *name) {
        std::filesystem::create_directories(folder / name);
        Progress progress;
        Document model = LargeModel().build(locks);
        orThrow(runCommand(Export{folder / name / "large.model3.json"},
                           OpenDocument(Opened{model}).snapshot(), progress));
        return model;
    };
    exported(1000, "tenfold");
    const Document model = exported(100, "model");
    std::ofstream(folder / "large.cmo3", std::ios::binary)
        << withPhysics(cmo3Of(*model.loadedModel()), physicsOf(model).physics);
    std::ofstream(folder / "large.psd", std::ios::binary) << psdOf(largeArt(1000));
    std::ofstream(folder / "huge.psd", std::ios::binary) << psdOf(largeArt(1500));
    return 0;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
