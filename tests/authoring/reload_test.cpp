// What Reload Art does with duplicated, edited, deleted and hidden layers.

#include "furiko/authoring/art_rig.h"
#include "furiko/authoring/skeleton.h"
#include "furiko/document/model_edits.h"
#include "furiko/formats/project/project.h"
#include "furiko/rig/mesh_edits.h"
#include "furiko/rig/structure_edits.h"
#include "furiko/rig/symmetry.h"
#include "furiko/storage/art_files.h"
#include "support/art.h"
#include "support/catch.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;

namespace {

constexpr Rgba bagColor{10, 20, 250, 255};

/// The figure, with a bag beside it that nothing else overlaps.
struct FigureWithBag {
    static Art drawing()
    {
        Art art = figure();
        art.layers.push_back(blob("bag", {{30, 380}, {90, 460}}, bagColor));
        return art;
    }

    const Rig &rig() const { return *document.loadedModel()->rig; }
    const Mesh &meshNamed(const ObjectRef &mesh) const { return *rig().meshes[indexOf(rig(), mesh).value()]; }
    void reload() { document = orThrow(reloadArt(document, art, notes, progress)); }
    void reopen() { document = readProject(writeProject(document, "/a.furiko"), "/a.furiko"); }
    void remove(const ObjectRef &mesh) { document = orThrow(removeObjects(document, std::array{mesh})); }

    /// The copy is mirrored to the other side of the figure.
    ObjectRef duplicateBag()
    {
        std::vector<ObjectRef> copies;
        document = withHandEdit(document, orThrow(duplicate(rig(), std::array{bag}, 0.0f, copies)));
        return copies.at(0);
    }

    static double bagPixelsIn(const Image &image)
    {
        return static_cast<double>(std::ranges::count_if(image.pixels, [](Rgba pixel) {
            return pixel.a > 127 && pixel.b > 2 * pixel.g && pixel.b > 4 * pixel.r;
        }));
    }

    /// How many pixels of the bag a mesh draws when it is alone.
    double bagPixelsOf(const ObjectRef &mesh) const
    {
        Rig alone = rig();
        for (const Shared<Mesh> &other : rig().meshes)
            alone = setShown(alone, {ObjectRef::MeshKind, other->id}, other->id == mesh.id);
        return bagPixelsIn(pictureOf(withRig(document, alone)));
    }

    bool texturesHold(Rgba color) const
    {
        return std::ranges::any_of(document.loadedModel()->textures, [&](const Shared<Texture> &texture) {
            return std::ranges::count(texture->levels().front().pixels, color) > 0;
        });
    }

    Diagnostics notes;
    Progress progress;
    Art art = drawing();
    Document document = rigged(art);
    const ObjectRef bag = meshOf(document, "bag");
    const ArtLayer grownBag = blob("bag", {{20, 370}, {100, 500}}, bagColor);
};

ArtLayer hiddenLayer(ArtLayer layer)
{
    layer.visible = false;
    return layer;
}

ArtLayer rectangle(std::string name, int left, int top, int width, int height, Rgba color)
{
    return {.name = std::move(name), .left = left, .top = top, .image = Image(width, height, color)};
}

/// Paints copies of the layer, shifted by up to `across` and `down` pixels, behind it.
ArtLayer spread(const ArtLayer &layer, int across, int down)
{
    ArtLayer grown{.name = layer.name,
                   .opacity = layer.opacity,
                   .left = layer.left - across,
                   .top = layer.top,
                   .image = Image(layer.image.width + 2 * across, layer.image.height + down)};
    const auto moreOpaque = [](Rgba a, Rgba b) { return a.a > b.a ? a : b; };
    for (int shift = 0; shift <= std::max(2 * across, down); ++shift) {
        for (int y = 0; y < layer.image.height; ++y) {
            Rgba *row = grown.image.row(y + std::min(shift, down)) + std::min(shift, 2 * across);
            std::transform(layer.image.row(y), layer.image.row(y + 1), row, row, moreOpaque);
        }
    }
    return grown;
}

} // namespace

TEST_CASE("a mesh of the rigger's own is extended over locks, cloth and limbs that have grown")
{
    Diagnostics notes;
    Progress progress;
    const Art drawing = readArt(resourceFile("demo/demo.ora"), notes, progress);
    for (const char *name : {"Front hair", "Back hair", "Tail", "Skirt", "Ahoge", "Arm L"}) {
        ArtLayer layer = *std::ranges::find(drawing.layers, name, &ArtLayer::name);
        // It is half opaque, so that triangles which overlap would show.
        std::tie(layer.name, layer.folder, layer.opacity) = std::tuple("thing", noIndex, 0.5f);
        const Document plain = rigged({drawing.width, drawing.height, {layer}});
        const Document own = orThrow(remesh(plain, std::array{meshOf(plain, "thing")}, 1.2f, progress));
        for (const auto &[across, down] : {std::pair(12, 0), {0, 80}}) {
            INFO(name << ' ' << across << ' ' << down);
            const Art art{drawing.width, drawing.height, {spread(layer, across, down)}};
            const Document reloaded = orThrow(reloadArt(own, art, notes, progress));
            CHECK(differenceOf(pictureOf(reloaded), pictureOf(rigged(art))) < 1e-4);
        }
    }
}

TEST_CASE_METHOD(FigureWithBag, "a duplicate shows all of a layer that has grown")
{
    const ObjectRef copy = duplicateBag();
    const int variant = GENERATE(range(0, 4));
    CAPTURE(variant);
    if (variant == 1) { // After the meshes were made finer.
        document = orThrow(withDensity(document, 2, progress));
    }
    if (variant == 2) { // After its vertices were edited.
        const Vec2 place = pointsAt(document, copy).at(meshNamed(copy).triangles[0][0]) * 0.4f
                           + pointsAt(document, copy).at(meshNamed(copy).triangles[0][1]) * 0.3f
                           + pointsAt(document, copy).at(meshNamed(copy).triangles[0][2]) * 0.3f;
        document = withHandEdit(
            document, orThrow(addVertex(rig(), *indexOf(rig(), copy), poseWith(document, {}), place)));
    }
    if (variant == 3) { // After the original was deleted.
        remove(bag);
        reopen();
    }
    art.layers.back() = grownBag;
    reload();
    CHECK(bagPixelsOf(copy) == Approx(bagPixelsIn(grownBag.image)).epsilon(0.01));
    CHECK(boundsOf(Poser(rig()), std::array{copy}).min.x > 0);
}

TEST_CASE_METHOD(FigureWithBag,
                 "a mesh that was cut by hand keeps its vertices and its cut when its layer grows")
{
    // Only the lower half stays.
    const float middle = boundsOf(Poser(rig()), std::array{bag}).centre().y;
    const std::vector<Vec2> points = pointsAt(document, bag);
    Rig cut = rig();
    change(cut.meshes[*indexOf(cut, bag)], [&](Mesh &mesh) {
        std::erase_if(mesh.triangles,
                      [&](const Triangle &triangle) { return points[triangle[0]].y < middle; });
    });
    document = withHandEdit(document, cut);
    const std::size_t triangleCount = meshNamed(bag).triangles.size();

    art.layers.back() = grownBag;
    reload();
    CHECK(gapBetween(points, std::span<const Vec2>(pointsAt(document, bag)).first(points.size())) < 1e-4f);
    CHECK(meshNamed(bag).triangles.size() > triangleCount);
    const Image picture = pictureOf(document);
    CHECK(picture.row(495)[60] == bagColor);
    CHECK(picture.row(390)[60] == Rgba());
    CHECK(picture.row(374)[60] == Rgba());
}

TEST_CASE_METHOD(FigureWithBag, "a deleted layer stays deleted however it is renamed")
{
    remove(bag);
    reopen();
    const std::size_t meshCount = rig().meshes.size();
    art.layers.back().name = "purse";
    reload();
    CHECK(codesOf(notes) == Strings{"layer-stays-deleted"});
    art.layers.back() = blob("Layer 9", {{31, 381}, {90, 462}}, {1, 2, 3, 255});
    reload();
    CHECK(rig().meshes.size() == meshCount);

    art.layers.pop_back();
    reload();
    art.layers.push_back(blob("lantern", {{30, 380}, {90, 460}}, {9, 9, 9, 255}));
    reload();
    CHECK(rig().meshes.size() == meshCount + 1);
}

TEST_CASE_METHOD(FigureWithBag, "a deleted inside of a mouth stays deleted when the mouth is renamed")
{
    remove(meshOf(document, "mouth/inside"));
    const std::size_t meshCount = rig().meshes.size();
    std::ranges::find(art.layers, "mouth", &ArtLayer::name)->name = "lips";
    reload();
    CHECK(rig().meshes.size() == meshCount);
}

TEST_CASE_METHOD(FigureWithBag, "a skeleton goes along with its layer")
{
    const ObjectRef tail = meshOf(document, "tail");
    const Vec2 root = skeletonOf(document, tail.id)->joints.front();
    art.layers.front().top += 40;
    reload();
    CHECK(norm(skeletonOf(document, tail.id)->joints.front() - root - Vec2{0, 0.1f}) < 1e-5f);
}

TEST_CASE_METHOD(FigureWithBag, "a deleted mesh takes its pixels and its toggle out of the project")
{
    constexpr Rgba hatColor{250, 1, 2, 255};
    art.layers.push_back(hiddenLayer(blob("hat", {{120, 10}, {280, 60}}, hatColor)));
    const std::size_t expressionCount = document.loadedModel()->expressions.size();
    reload();
    REQUIRE((texturesHold(hatColor) && document.parameters->contains("ParamShowHat")));
    const Image picture = pictureOf(document);

    remove(meshOf(document, "hat"));
    reopen();
    CHECK_FALSE(texturesHold(hatColor));
    CHECK_FALSE(document.parameters->contains("ParamShowHat"));
    CHECK(document.loadedModel()->expressions.size() == expressionCount);
    CHECK((pictureOf(document) == picture));

    document = changeGenerators(document, [](Generators &generators) { generators.deletedLayers.clear(); });
    reload();
    CHECK(pictureOf(document, {{"ParamShowHat", 1}}).row(20)[200] == hatColor);
}

TEST_CASE_METHOD(FigureWithBag, "hidden working material is left out, and hidden variants are not")
{
    constexpr Rgba color{250, 1, 2, 255};
    const std::vector<std::pair<ArtLayer, bool>> cases{
        {blob("reference photo", {{150, 100}, {250, 200}}, color), false},
        {blob("face ref", {{150, 100}, {250, 200}}, color), false},
        {blob("下書き", {{150, 100}, {250, 200}}, color), false},
        {blob("背景", {{150, 100}, {250, 200}}, color), false},
        {rectangle("Layer 1", 0, 0, 400, 600, color), false},
        {rectangle("DSC 2041", 150, 100, 80, 60, color), false},
        {blob("Layer 2", {{20, 30}, {395, 520}}, color), false},
        {blob("Layer 3", {{300, 540}, {380, 590}}, color), false},
        {blob("hat", {{120, 0}, {280, 30}}, color), true},
        {blob("heart", {{250, 260}, {290, 300}}, color), true},
        {rectangle("sign variant", 300, 540, 80, 50, color), true}};
    for (const auto &[layer, isVariant] : cases) {
        INFO(layer.name);
        Art more = art;
        more.layers.push_back(hiddenLayer(layer));
        notes.clear();
        document = rigArt(more, {}, notes, progress);
        CHECK(texturesHold(color) == isVariant);
        CHECK(document.generators->toggles.size() == (isVariant ? 1 : 0));
        CHECK(std::ranges::count(codesOf(notes), "layer-left-out") == (isVariant ? 0 : 1));
    }
}

TEST_CASE_METHOD(FigureWithBag,
                 "a hidden folder of references leaves no part, and a ground goes once it is hidden")
{
    constexpr Rgba color{250, 1, 2, 255};
    art.layers.insert(art.layers.begin(), rectangle("Layer 1", 0, 0, 400, 600, color));
    art.layers.push_back({.name = "references", .isFolder = true, .visible = false});
    art.layers.push_back(blob("arm", {{150, 100}, {250, 200}}, color));
    art.layers.back().folder = static_cast<int>(art.layers.size()) - 2;
    document = rigged(art);
    CHECK(rig().parts.empty());

    art.layers.front().visible = false;
    reload();
    CHECK_FALSE(texturesHold(color));
}
