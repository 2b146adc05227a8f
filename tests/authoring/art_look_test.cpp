#include "furiko/commands/file_commands.h"
#include "support/art.h"
#include "support/catch.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;

namespace {

constexpr Rgba whitePaint{255, 255, 255, 255}, redPaint{220, 40, 40, 255}, bluePaint{40, 40, 220, 255};

Opened openedArt(const std::filesystem::path &file)
{
    Progress progress;
    return openOrRig(file, Pixels::Load, progress);
}

bool showsAt(const Document &document, int x, int y, Rgba wanted)
{
    const Rgba pixel = pictureOf(document).row(y)[x];
    UNSCOPED_INFO("it shows " << +pixel.r << ' ' << +pixel.g << ' ' << +pixel.b);
    return std::abs(pixel.r - wanted.r) + std::abs(pixel.g - wanted.g) + std::abs(pixel.b - wanted.b) <= 4;
}

/// A red disc on white paper.
struct Disc : TempDir {
    Opened open(const PsdStyle &style = {}) const { return openedArt(write("art.psd", psdOf(art, style))); }

    Art art{
        64,
        64,
        {{.name = "paper", .image = Image(64, 64, whitePaint)}, blob("disc", {{8, 8}, {40, 56}}, redPaint)}};
};

} // namespace

TEST_CASE("folders, clipping and vector masks look as they do in a paint program")
{
    struct Spot {
        const char *file;
        int x, y;
        Rgba color;
    };
    for (const Spot &spot : std::initializer_list<Spot>{{"clip-in-clipped-folder", 16, 32, {40, 200, 40}},
                                                        {"clip-in-clipped-folder", 16, 14, redPaint},
                                                        {"clip-in-clipped-folder", 48, 32, whitePaint},
                                                        {"clip-to-hidden-folder", 16, 32, whitePaint},
                                                        {"folder-opacity", 16, 32, {237, 147, 147}},
                                                        {"folder-opacity", 32, 32, {147, 147, 237}},
                                                        {"isolated-folder", 16, 32, {128, 128, 128}},
                                                        {"isolated-folder", 48, 32, {128, 128, 128}},
                                                        {"vector-mask", 16, 32, redPaint},
                                                        {"vector-mask", 48, 32, whitePaint}}) {
        INFO(spot.file << " at " << spot.x << ", " << spot.y);
        CHECK(showsAt(openedArt(dataFile("art/" + std::string(spot.file) + ".psd")).document, spot.x, spot.y,
                      spot.color));
    }
}

TEST_CASE("a layer goes on beyond the canvas")
{
    const Document document = openedArt(dataFile("art/beyond-canvas.psd")).document;
    CHECK(document.generators->layers.front().onCanvas.size() == Vec2{32, 80});
}

TEST_CASE_METHOD(Disc, "a mask hides only as much as its density says")
{
    const std::string hidesAllAtHalfDensity = std::string(17, '\0') + "\x10\x01\x80";
    CHECK(showsAt(open({.mask = hidesAllAtHalfDensity}).document, 24, 32, {237, 147, 147}));
}

TEST_CASE_METHOD(Disc, "a fill layer of one colour covers the canvas, and any other is named")
{
    art.layers.push_back({.name = "tint", .opacity = 0.5f});
    const auto channel = [](const char *key, const char *head) {
        return key + std::string("doub") + head + std::string(6, '\0');
    };
    const std::string color = channel("Rd  ", "\x40\x44") + channel("Grn ", "\x40\x44")
                              + channel("Bl  ", "\x40\x69"); // 40, 40, 200
    CHECK(showsAt(open({.blocks = {{"SoCo", color}}}).document, 60, 4, {147, 147, 227}));
    CHECK(codesOf(open({.blocks = {{"GdFl", "none"}}}).notes) == Strings{"fill-layer"});
}

TEST_CASE_METHOD(Disc, "what is clipped takes the opacity of its base, but not its fill")
{
    art.layers.push_back({.name = "shade", .clipped = true, .top = 32, .image = Image(64, 32, bluePaint)});
    const bool isFill = GENERATE(false, true);
    (isFill ? art.layers[1].fill : art.layers[1].opacity) = isFill ? 0 : 0.5f;
    const Document document = rigged(art);
    CHECK(showsAt(document, 24, 20, isFill ? whitePaint : Rgba{237, 147, 147}));
    CHECK(showsAt(document, 24, 44, isFill ? bluePaint : Rgba{147, 147, 237}));
    CHECK(showsAt(document, 56, 44, whitePaint));
}

TEST_CASE_METHOD(Disc, "a layer that looks different from the file's own picture is named")
{
    art.merged = pictureOf(rigged(art));
    CHECK(open().notes.empty());
    std::ranges::replace(art.merged.pixels, redPaint, bluePaint);
    const Diagnostics notes = open().notes;
    REQUIRE(codesOf(notes) == Strings{"looks-different"});
    CHECK_THAT(describe(notes.front()), Says("“disc”"));
}

TEST_CASE("the textures are sized to the art, and meshes have their layers' names")
{
    float painted = 0, room = 0;
    for (const SourceLayer &layer : demo().generators->layers) {
        painted += layer.onCanvas.size().x * layer.onCanvas.size().y;
        CHECK(labelOf(*demo().loadedModel()->rig, {ObjectRef::MeshKind, layer.mesh}) == layer.path);
    }
    for (const Shared<Texture> &texture : demo().loadedModel()->textures)
        room += static_cast<float>(texture->levels().front().pixels.size());
    CHECK(painted > room / 3);
}
